//! Where an object keeps its header, fields and elements: pure functions of a [`DataModel`].
//!
//! ```
//! use heapspec_reference::layout::{Choices, DataModel};
//! use heapspec_spec::{Bytes, Kind, Profile};
//!
//! let model = DataModel::new(Profile::Jdk17, &Choices::default());
//! let node = model.instance(None, [Kind::Ref, Kind::Long]);
//! assert_eq!(node.fields()[0].offset, Bytes(12));
//! assert_eq!(node.size(), Bytes(24));
//! assert_eq!(model.array(Kind::Int).size(3), Bytes(32));
//! ```

mod array;
mod best_fit;
mod groups;
mod instance;
mod model;

pub use array::ArrayLayout;
pub use instance::{FieldLayout, InstanceLayout};
pub use model::{AllocationStyle, Choices, ClassPointer, DataModel};
