//! Compiling against the Boehm collector: the system's, or else one from conda-forge.

use std::path::Path;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::workspace;

/// Compiles and links one C file, with further `options` for the compiler.
pub(crate) fn compile(shell: &Shell, source: &Path, output: &Path, options: &[&str]) -> Result<()> {
    let compile =
        cmd!(shell, "cc -O2 -Wall -Wextra -Werror {options...} {source} -o {output}").quiet();
    Ok(compile.args(search_paths(shell)?).args(["-lgc", "-lm", "-pthread"]).run()?)
}

fn search_paths(shell: &Shell) -> Result<Vec<String>> {
    let probe = cmd!(shell, "cc -E -x c -").stdin("#include <gc.h>");
    if probe.quiet().ignore_stdout().ignore_stderr().run().is_ok() {
        return Ok(Vec::new());
    }
    let prefix = workspace::root().join("target/boehm");
    if !prefix.join("include/gc.h").is_file() {
        eprintln!("Installing the Boehm collector into {}", prefix.display());
        let create = cmd!(shell, "micromamba create --yes --quiet --prefix {prefix} --no-deps");
        let create = create.args(["--override-channels", "--channel", "conda-forge", "bdw-gc"]);
        create.quiet().ignore_stdout().run().context("Boehm takes libgc-dev, or micromamba")?;
    }
    let prefix = prefix.display();
    Ok(vec![
        format!("-I{prefix}/include"),
        format!("-L{prefix}/lib"),
        format!("-Wl,-rpath,{prefix}/lib"),
    ])
}
