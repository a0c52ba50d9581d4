//! `heapspec log`. The logs in `recorded/` are real JVMs', of a program that fills a small heap from
//! two threads; `cargo xtask logs` takes those of real programs.

mod checking;
mod forms;
mod properties;
mod reports;

use std::{fs::File, io::Read};

use flate2::read::GzDecoder;
use heapspec_tests::{Ended, Folder, root};
use serde_json::Value;

/// Each log's name, with what a unified one does not say of itself.
const LOGS: [(&str, &str); 12] = [
    ("parnew-7", ""),
    ("cms-7", ""),
    ("serial-8", ""),
    ("parallel-8", ""),
    ("cms-8", ""),
    ("g1-8", ""),
    ("serial-11", FLAGS),
    ("cms-11", FLAGS),
    ("serial-17", FLAGS),
    ("parallel-17", FLAGS),
    ("g1-21", FLAGS),
    ("serial-25", FLAGS),
];

const FLAGS: &str = "-- -Xms16m -Xmx64m";

fn recorded(name: &str) -> String {
    let file = File::open(root().join(format!("tests/tests/log/recorded/{name}.log.gz"))).unwrap();
    let mut text = String::new();
    GzDecoder::new(file).read_to_string(&mut text).unwrap();
    text
}

fn log(text: impl AsRef<[u8]>, options: &str) -> Ended {
    let folder = Folder::default().with("gc.log", text);
    folder.heapspec(["log", "gc.log"].into_iter().chain(options.split_whitespace()))
}

/// The report on a log in which nothing disagrees.
#[track_caller]
fn report(text: impl AsRef<[u8]>, options: &str) -> Value {
    log(text, &format!("--format json {options}")).with_status(0).json()
}

/// The young and the full collections.
fn counts(report: &Value) -> [u64; 2] {
    ["young", "full"].map(|kind| report["summary"][kind].as_u64().unwrap())
}

fn decisions(report: &Value) -> impl Iterator<Item = &Value> {
    let collections = report["collections"].as_array().unwrap();
    collections.iter().flat_map(|it| it["decisions"].as_array().unwrap())
}
