//! `heapspec layout` on whole heaps. The dumps are built here; `cargo xtask dumps` takes real ones.

mod bad_files;
mod histograms;
mod sizes;
mod writer;

use heapspec_tests::{Ended, Folder};
use serde_json::Value;

/// Runs `heapspec layout` on a file whose name does not say what it is.
fn layout(file: impl AsRef<[u8]>, options: &str) -> Ended {
    let folder = Folder::default().with("heap", file);
    folder.heapspec(["layout", "heap"].into_iter().chain(options.split_whitespace()))
}

#[track_caller]
fn report(file: impl AsRef<[u8]>, options: &str) -> Value {
    layout(file, &format!("--format json {options}")).with_status(0).json()
}

#[track_caller]
fn class<'a>(report: &'a Value, name: &str) -> &'a Value {
    let mut classes = report["classes"].as_array().into_iter().flatten();
    classes.find(|class| class["name"] == name).unwrap_or_else(|| panic!("no {name} in {report:#}"))
}
