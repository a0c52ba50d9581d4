//! Counts the objects in a JVM's heap dump or class histogram.
//!
//! This library serves the `heapspec` command, and is no interface for other programs.

#![forbid(unsafe_code)]
