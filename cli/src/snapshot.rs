//! `heapspec snapshot`: what a heap shows, as text to keep and to diff.

use std::process::ExitCode;

use anyhow::{Result, ensure};
use heapspec_harness::printable;

use crate::{heaps, output, selection};

const EXAMPLE: &str = "\
Example:
  diff <(heapspec snapshot mine.yaml) <(heapspec snapshot mine.yaml --library ./libmyheap.so)";

#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub(crate) struct Args {
    #[command(flatten)]
    selection: selection::Args,
    #[command(flatten)]
    heap: heaps::Args,
}

pub(crate) fn run(Args { selection, heap }: Args) -> Result<ExitCode> {
    let cases = selection.filtered(&selection.suite()?)?;
    let heap = heap.open()?;
    let cases = heap.select(&cases, &selection.profiles());
    ensure!(!cases.is_empty(), "no case is selected");
    let mut status = ExitCode::SUCCESS;
    for case in &cases {
        let text = heap.snapshot(case).unwrap_or_else(|reason| {
            status = ExitCode::FAILURE;
            format!("# {case}\n\n{reason}\n")
        });
        output::print(printable(&text) + "\n")?;
    }
    Ok(status)
}
