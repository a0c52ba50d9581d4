//! Where an object keeps its header, fields and elements: pure functions of a [`DataModel`].
//!
//! ```
//! use heapspec_reference::plan::Plan;
//! use heapspec_spec::{Bytes, Host, Kind, Profile};
//!
//! let model = Plan::new(Profile::Jdk17, &["-Xmx1g"], &Host::default())?.model;
//! let node = model.instance(None, [Kind::Ref, Kind::Long]);
//! assert_eq!(node.fields()[0].offset, Bytes(12));
//! assert_eq!(node.size(), Bytes(24));
//! assert_eq!(model.array(Kind::Int).size(3), Bytes(32));
//! # Ok::<(), heapspec_reference::plan::Error>(())
//! ```

mod added;
mod array;
mod choices;
mod class;
mod declared;
mod first_fit;
mod groups;
mod instance;
mod model;
mod statics;

pub use added::AddedField;
pub use array::ArrayLayout;
pub use choices::ClassPointer;
pub(crate) use choices::{USE_COMPRESSED_OOPS, object_alignment};
pub use class::{ClassLayout, FieldLayout};
pub use declared::{Declared, DeclaredField};
pub use instance::InstanceLayout;
pub use model::DataModel;
