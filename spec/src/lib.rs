//! The contract between a heap and the suite: the rules, their vocabulary, and the [`Adapter`]
//! through which any heap is driven.
//!
//! The normative text is the Markdown in `chapters/`; [`Rule`] indexes it.

#![forbid(unsafe_code)]

mod adapter;
mod bytes;
mod class;
mod description;
mod history;
mod level;
mod observation;
mod profile;
pub mod protocol;
mod rule;
mod setup;

pub use adapter::{
    Adapter, Attach, Error, Finalizer, Gc, Handle, Point, ReferenceKind, Result, Slot, Weak,
};
pub use bytes::{Bytes, ParseBytesError};
pub use class::{Class, ClassId, Field, Kind, Loader};
pub use description::Description;
pub use history::{Collection, Reason, Spaces};
pub use level::{Level, Trait};
pub use observation::{
    Collections, Collector, HeapSizes, Layout, Location, Metaspace, Observation, OopMode, Oops,
    Regions, Reservation, Space, Usage, YoungSizes,
};
pub use profile::{ParseProfilesError, Profile};
pub use rule::{Rule, Strength};
pub use setup::{Extent, Host, Setup};
