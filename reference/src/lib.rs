//! A generational heap that behaves as HotSpot's does, to the byte.
//!
//! A [`Plan`](plan::Plan) is what a JDK makes of some flags, and a [`Heap`] is that plan on mapped
//! memory. Each thread uses the heap through its own [`Mutator`]. The whole interface is safe: an
//! object that may have moved does not compile, and any other misuse is an [`Error`].
//!
//! ```
//! use heapspec_reference::{Heap, Ref, plan::Plan};
//! use heapspec_spec::{Gc, Host, Kind, Profile, Space};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let plan = Plan::new(Profile::Jdk25, &["-XX:+UseSerialGC", "-Xmx64m"], &Host::default())?;
//! let heap = Heap::new(&plan)?;
//! let node = heap.define(None, [Kind::Ref, Kind::Long])?;
//! let (next, value) = (node.field::<Ref>(0)?, node.field::<i64>(1)?);
//!
//! heap.attach()?.scope(|mutator, [list]| {
//!     for number in 1..=100 {
//!         let head = mutator.allocate(&node)?;
//!         head.set(&value, number)?;
//!         head.store(&next, list)?;
//!         head.keep(list);
//!     }
//!     mutator.collect(Gc::Young);
//!
//!     let head = mutator.get(list)?;
//!     assert_eq!(head.location().space, Some(Space::From));
//!     assert_eq!(head.get(&value)?, 100);
//!     Ok(())
//! })
//! # }
//! ```

// Start-up: pure functions from a release, flags and a host to a plan.
mod collector;
pub mod flags;
pub mod layout;
pub mod oops;
pub mod plan;
mod profile;
pub mod reservation;
mod sharing;
pub mod sizing;
pub mod units;

// Decisions: where an object goes, which collection runs, and how the heap is resized.
mod allocation;
mod average;
mod guarantee;
mod resizing;
mod tenuring;
mod tlab;

// Mechanisms: memory, the collectors, and stopping the world for them.
mod descriptor;
mod full;
mod generations;
mod history;
mod memory;
mod os;
mod roots;
mod safepoint;
mod work_stack;
mod world;
mod young;

// The library's interface.
mod class;
mod error;
mod heap;
mod key;
mod mutator;
mod value;

pub use self::{
    class::{Class, Field},
    error::{Error, Result, StartError},
    heap::{Heap, Pauses},
    mutator::{Frame, Global, Local, Mutator, Object, ReferenceMap, Target, Weak},
    value::{Primitive, Ref, Reference, Shifted, Typed},
    world::Fault,
};
