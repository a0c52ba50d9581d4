//! `heapspec schema`: the interfaces, in forms that tools read.

use std::process::ExitCode;

use heapspec_spec::protocol::{Reply, Request};
use schemars::schema_for;

use crate::output;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  heapspec schema case > case.schema.json")]
pub(crate) struct Args {
    /// Which one
    interface: Interface,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Interface {
    /// The JSON Schema of a case, for editors
    Case,
    /// The JSON Schema of the protocol's requests
    Request,
    /// The JSON Schema of the protocol's replies
    Reply,
    /// The C header, heapspec.h
    Header,
}

pub(crate) fn run(Args { interface }: Args) -> anyhow::Result<ExitCode> {
    match interface {
        Interface::Case => output::print_json(&heapspec_harness::case_schema())?,
        Interface::Request => output::print_json(&schema_for!(Request))?,
        Interface::Reply => output::print_json(&schema_for!(Reply))?,
        Interface::Header => output::print(heapspec_adapter_library::HEADER)?,
    }
    Ok(ExitCode::SUCCESS)
}
