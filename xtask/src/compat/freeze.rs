//! Making the archive of a release.

use std::fs;

use anyhow::{Context, Result};
use heapspec_harness::write_file;
use xshell::{Shell, cmd};

use super::{CRATES, IDS, api};
use crate::workspace;

/// What a user may have stored, or written a program like.
const KEPT: [&str; 8] = [
    IDS,
    ":(glob)cases/**/*.yaml",
    ":(glob)adapters/*/known-failures.yaml",
    ":(glob)adapters/*/known-failures/*",
    "adapters/library/include",
    "examples",
    "reference/examples",
    "bench/src",
];

pub(super) fn run(shell: &Shell, commit: &str) -> Result<()> {
    let name = cmd!(shell, "git rev-parse --short=7 --verify --end-of-options {commit}").read()?;
    let checkout = shell.create_temp_dir()?;
    let checkout = checkout.path();
    let whole = cmd!(shell, "git archive {name}").output()?.stdout;
    cmd!(shell, "tar --extract --directory {checkout}").stdin(whole).run()?;

    // Rustdoc's JSON is unstable, which is why the archive holds a program made from it.
    let (manifest, target) = (checkout.join("Cargo.toml"), workspace::root().join("target/freeze"));
    let packages = CRATES.map(|(name, _)| format!("--package={name}"));
    cmd!(shell, "cargo doc --quiet --no-deps --lib --manifest-path {manifest} {packages...}")
        .envs([
            ("RUSTC_BOOTSTRAP", "1"),
            ("RUSTDOCFLAGS", "-Zunstable-options --output-format=json"),
        ])
        .env("CARGO_TARGET_DIR", &target)
        .run()?;
    let read = |(name, _): &(&str, _)| {
        let json = fs::read(target.join(format!("doc/{}.json", name.replace('-', "_"))))?;
        serde_json::from_slice(&json).context("rustdoc-types must match this toolchain's rustdoc")
    };
    let program = checkout.join("api.rs");
    write_file(&program, api::program(&CRATES.iter().map(read).collect::<Result<Vec<_>>>()?))?;

    let archive =
        cmd!(shell, "git archive --format=tar.gz -9 --add-file={program} {name} {KEPT...}");
    let file = shell.create_dir("compat")?.join(format!("{name}.tar.gz"));
    Ok(write_file(&file, archive.output()?.stdout)?)
}
