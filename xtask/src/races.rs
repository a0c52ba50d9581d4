//! `cargo xtask races`: the runtime's tests under ThreadSanitizer.

use anyhow::Result;
use xshell::cmd;

use crate::workspace;

/// The sanitizer keeps its shadow memory where these want a heap, or a limit on addresses.
const SKIPPED: [&str; 2] = ["system_limits", "any_program_keeps_its_graph"];

pub(crate) fn run() -> Result<()> {
    let shell = workspace::shell()?;
    cmd!(shell, "rustup toolchain install nightly --no-update --component rust-src").run()?;
    // The standard library is built too, so that the sanitizer sees its locks.
    let test = cmd!(shell, "cargo +nightly test -Zbuild-std --target x86_64-unknown-linux-gnu");
    let test =
        test.args(["--target-dir", "target/races", "-p", "heapspec-tests", "--test", "runtime"]);
    let skipped = SKIPPED.iter().flat_map(|name| ["--skip", name]);
    Ok(test.arg("--").args(skipped).env("RUSTFLAGS", "-Zsanitizer=thread").run()?)
}
