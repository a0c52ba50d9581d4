//! `cargo xtask examples`: the suite through each of the three ways in.

use std::path::Path;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::workspace;

#[derive(clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(Args {}: Args) -> Result<()> {
    let (shell, heapspec) = (workspace::shell()?, workspace::build_heapspec()?);
    let target = heapspec.ancestors().nth(2).context("heapspec lies in a target folder")?;
    let test = cmd!(shell, "cargo test --manifest-path examples/rust/Cargo.toml");
    test.arg("--target-dir").arg(target).args(["--", "--quiet"]).run()?;
    run_c_and_python(&shell, &heapspec)
}

/// Runs those two examples of the checkout that the shell stands in.
pub(crate) fn run_c_and_python(shell: &Shell, heapspec: &Path) -> Result<()> {
    let library = heapspec.with_file_name("libheapspec_toy.so");
    let cc = cmd!(shell, "cc -O2 -Wall -Wextra -Werror -shared -fPIC -Iadapters/library/include");
    cc.args(["examples/c/adapter.c", "examples/c/heap.c", "-o"]).arg(&library).run()?;
    cmd!(shell, "{heapspec} run --strict --library {library}").run()?;
    Ok(cmd!(shell, "{heapspec} run --strict --command 'python3 examples/python/adapter.py'")
        .run()?)
}
