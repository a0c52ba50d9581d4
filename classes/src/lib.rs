//! Reads the fields of Java classes from class files, archives, JDKs and source.
//!
//! This library serves the `heapspec` command, and is no interface for other programs.

#![forbid(unsafe_code)]

pub mod source;
