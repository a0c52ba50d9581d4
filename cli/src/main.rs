//! The `heapspec` command.

#![forbid(unsafe_code)]

mod explain;
mod fuzz;
mod layout;
mod record;
mod trace;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
enum Command {
    /// Show the heap that a JDK makes of some flags, and why
    Explain(explain::Args),
    /// Show the field offsets, padding and sizes of classes
    Layout(layout::Args),
    /// Show each collection of a case, and why it ran
    Trace(trace::Args),
    /// Fill in the expectations of cases from real JDKs
    Record(record::Args),
    /// Run random programs, flags or classes against one heap, or compare two
    Fuzz(fuzz::Args),
}

fn main() -> anyhow::Result<ExitCode> {
    match Command::parse() {
        Command::Explain(args) => explain::run(args),
        Command::Layout(args) => layout::run(args),
        Command::Trace(args) => trace::run(args),
        Command::Record(args) => record::run(args),
        Command::Fuzz(args) => fuzz::run(args),
    }
}
