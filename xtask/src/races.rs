//! `cargo xtask races`: the runtime's tests under ThreadSanitizer.

use anyhow::Result;
use xshell::cmd;

use crate::workspace;

/// These limit memory, or place the heap where the sanitizer keeps its own.
const SKIPPED: [&str; 3] = ["allocator", "system_limits", "any_program_keeps_its_graph"];

/// A Rust with its library's source. That is built too, so that the sanitizer sees its locks.
const TOOLCHAIN: [&str; 3] =
    ["rust=1.95.0", "rust-src=1.95.0", "rust-std-x86_64-unknown-linux-gnu=1.95.0"];

pub(crate) fn run() -> Result<()> {
    let (shell, folder) = (workspace::shell()?, workspace::root().join("target/races"));
    let [cargo, rustc] = ["cargo", "rustc"].map(|it| folder.join("toolchain/bin").join(it));
    if !cargo.is_file() {
        workspace::install(&folder.join("toolchain"), &TOOLCHAIN, &["--no-deps"])?;
    }
    let test = cmd!(shell, "{cargo} test -Zbuild-std --target x86_64-unknown-linux-gnu");
    let test = test.args(["-p", "heapspec-tests", "--test", "runtime", "--"]);
    let test = test.args(SKIPPED.iter().flat_map(|name| ["--skip", name]));
    let test = test.env("CARGO_TARGET_DIR", folder).env("RUSTC", rustc);
    let suppressions = workspace::root().join("xtask/src/races.supp");
    let test = test.env("TSAN_OPTIONS", format!("suppressions='{}'", suppressions.display()));
    // With the path that `cargo run` sets, the compiler would take another toolchain's libraries.
    let test = test.env_remove("LD_LIBRARY_PATH");
    Ok(test.env("RUSTC_BOOTSTRAP", "1").env("RUSTFLAGS", "-Zsanitizer=thread").run()?)
}
