//! The C way in: [`HEADER`] declares the adapter's operations as C functions, and [`Library`]
//! drives a shared library that defines them.

mod abi;
mod exports;
mod library;

pub use exports::OpenError;
pub use library::Library;

/// The text of `heapspec.h`.
pub const HEADER: &str = include_str!("../include/heapspec.h");
