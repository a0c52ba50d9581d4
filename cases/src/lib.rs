//! The heapspec conformance suite, embedded: the YAML files beside this crate's manifest.

#![forbid(unsafe_code)]

use std::path::Path;

/// Each case file's path in the suite, and its contents, in the order of the paths.
pub fn files() -> Vec<(&'static Path, &'static [u8])> {
    let files: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
    files.iter().map(|&(path, bytes)| (Path::new(path), bytes)).collect()
}
