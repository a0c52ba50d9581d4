//! `cargo xtask conformance`: build, then run the suite.

use std::{ffi::OsString, os::unix::process::CommandExt, process::Command};

use crate::workspace;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Arguments for `heapspec run`
    #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
    args: Vec<OsString>,
}

/// Becomes `heapspec run`, so that its output, signals and exit status are the task's own.
pub(crate) fn run(Args { args }: Args) -> anyhow::Result<()> {
    Err(Command::new(workspace::build_heapspec()?).arg("run").args(args).exec().into())
}
