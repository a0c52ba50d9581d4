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

// Each module uses only those that are listed before it, and a test keeps it so.

// Foundations.
pub mod units;

mod error;
mod os;

// From a release and flags to a plan.
mod profile;
mod startup;

// Objects, and what refers to them.
mod memory;

mod classes;
mod roots;
mod safepoint;

// The parts that collectors are made of.
mod history;
mod spaces;
mod tracing;

mod policy;

mod collectors;

// The library's interface.
pub mod rules;
mod thread;

mod heap;
mod mutator;

pub use self::{
    classes::{Class, Field, Primitive, Ref, Reference, Shifted, Typed},
    error::{Error, Fault, Result, StartError},
    heap::Heap,
    history::Pauses,
    mutator::{
        Definition, Frame, Global, Local, Mutator, Object, Pin, ReferenceMap, ReferenceObject,
        Target, Weak,
    },
    startup::{flags, layout, oops, plan, reservation, review, sizing},
};
