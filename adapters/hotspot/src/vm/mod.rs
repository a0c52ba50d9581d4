//! The inside of the loaded VM: its library, and the tables in which it describes itself.

mod address;
mod counters;
mod flags;
mod library;
mod structs;

pub(crate) use self::{
    address::{Address, Plain},
    counters::Counters,
    flags::{Flags, Override},
    library::Library,
    structs::Structs,
};

/// The answer when this build of the JVM does not show something.
fn lacks(what: &str) -> heapspec_spec::Error {
    heapspec_spec::Error::Unsupported(format!("this JVM does not show `{what}`"))
}
