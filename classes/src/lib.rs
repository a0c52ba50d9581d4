//! Reads the fields of Java classes from class files, archives, JDKs and source.
//!
//! A [`Library`] finds a class's [`Declaration`] by name, and [`Layouts`] lays it out for one
//! profile and set of flags. This crate serves the `heapspec` command, and is no interface for
//! other programs.

#![forbid(unsafe_code)]

mod catalog;
mod class_file;
mod class_path;
mod declaration;
mod error;
mod jdk;
mod layouts;
mod library;
pub mod limits;
pub mod source;

pub use declaration::{Category, Contended, ContendedPackage, Declaration, Field, OBJECT};
pub use error::Error;
pub use jdk::table;
pub use layouts::{Layout, LayoutId, Layouts, Mirror, Placed};
pub use library::{Library, Written};
