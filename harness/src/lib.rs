//! Runs the heapspec conformance suite against any heap.
//!
//! Implement [`Adapter`](spec::Adapter) for your heap. Then [`Tests`] makes the suite part of your
//! `cargo test`, and [`serve`] makes a program for `heapspec run --command`.
//!
//! A case flows one way: a [`Suite`] loads it, a [`Heap`] selects and runs it, and a [`Report`]
//! counts its [`Outcome`].

#![forbid(unsafe_code)]

mod batch;
mod case;
mod drive;
mod file;
#[doc(hidden)]
pub mod fuzz;
mod heap;
mod known;
mod launcher;
mod limits;
mod link;
mod outcome;
mod parallel;
#[doc(hidden)]
pub mod record;
mod report;
mod serve;
mod snapshot;
mod suite;
mod trials;
mod yaml;

pub use case::Case;
pub use heap::{Heap, Options};
pub use heapspec_spec as spec;
pub use known::KnownFailures;
pub use launcher::{DescribeError, Launcher};
pub use outcome::{Difference, Event, Failure, Fault, Outcome, Sighting, Turn, Verdict};
pub use report::{Conformance, Report, Status};
pub use serve::{serve, serve_batches};
pub use suite::{Filter, Suite};
pub use trials::Tests;
pub use yaml::{LoadError, Place};
// What the `heapspec` command alone needs. Hidden items are no part of the stable interface.
#[doc(hidden)]
pub use {
    case::{
        classes::{load_classes, parse_classes},
        schema::case_schema,
    },
    file::write_file,
    report::printable,
    suite::{find_rule, is_within},
    yaml::{load_yaml, to_yaml},
};
