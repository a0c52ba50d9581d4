//! `cargo xtask platforms`: the oldest Rust that is promised, macOS, and Arm.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::workspace;

const OLDEST: &str = env!("CARGO_PKG_RUST_VERSION");

/// A release for which conda-forge has the standard libraries of both targets.
const CROSS: &str = "1.94.0";
const MACOS: &str = "aarch64-apple-darwin";
const ARM: &str = "aarch64-unknown-linux-gnu";

const ARM_PACKAGES: &str = "qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross";
const QEMU: [&str; 3] = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"];

/// Commands that must print on Arm what they print here.
const COMMANDS: [&str; 3] = [
    "explain --profile 8,25 --memory 8g --cpus 4 -- -Xmx2g -XX:+UseConcMarkSweepGC",
    "layout --profile 8,25 java.lang.Thread",
    "log examples/javac-gc.log",
];

/// The levels that are run under emulation.
const LEVELS: [&str; 6] = ["weak", "threads", "finalize", "sizing", "layout", "parnew"];

pub(crate) fn run() -> Result<()> {
    let shell = workspace::shell()?;
    cargo(&shell, &toolchain(OLDEST, &[])?, "check").run()?;
    println!("Rust {OLDEST}: it type-checks");

    // Nothing is linked, so the C parts need no compiler for macOS.
    let cross = toolchain(CROSS, &[MACOS, ARM])?;
    let check = cargo(&shell, &cross, "check").args(["--target", MACOS]);
    check.env("TARGET_CC", "true").env("TARGET_AR", "true").run()?;
    println!("{MACOS}: it type-checks");

    let probe = cmd!(shell, "qemu-aarch64 --version").quiet().ignore_stdout().run();
    probe.with_context(|| format!("this needs Debian's packages {ARM_PACKAGES}"))?;
    let build = cargo(&shell, &cross, "build").args(["--target", ARM]);
    build.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc").run()?;
    emulate(&shell, &cross.join("built").join(ARM).join("debug/heapspec"))
}

/// Runs the harness and the reference, both for Arm.
fn emulate(shell: &Shell, arm: &Path) -> Result<()> {
    let (native, [qemu, options @ ..]) = (workspace::build_heapspec()?, QEMU);
    for command in COMMANDS {
        let words = &Vec::from_iter(command.split(' '));
        let theirs = cmd!(shell, "{qemu} {options...} {arm} {words...}").quiet().ignore_status();
        let ours = cmd!(shell, "{native} {words...}").quiet().ignore_status().read()?;
        ensure!(!ours.is_empty() && theirs.read()? == ours, "`heapspec {command}` differs on Arm");
    }
    let path = arm.to_str().context("the checkout's path is not UTF-8")?;
    let heap = shlex::try_join(QEMU.into_iter().chain([path, "serve", "--batches"]))?;
    let run = cmd!(shell, "{qemu} {options...} {arm} run --strict --command {heap}");
    Ok(run.args(LEVELS.into_iter().flat_map(|level| ["--level", level])).quiet().run()?)
}

/// Installs a release of Rust, with the standard libraries of some other targets.
fn toolchain(version: &str, targets: &[&str]) -> Result<PathBuf> {
    let prefix = workspace::root().join(format!("target/rust-{version}"));
    if !prefix.join("bin/cargo").is_file() {
        let libraries = targets.iter().map(|target| format!("rust-std-{target}"));
        let names = ["rust".into(), "rust-std-x86_64-unknown-linux-gnu".into()].into_iter();
        let packages = Vec::from_iter(names.chain(libraries).map(|it| format!("{it}={version}")));
        let packages = Vec::from_iter(packages.iter().map(String::as_str));
        workspace::install(&prefix, &packages, &["--no-deps"])?;
    }
    Ok(prefix)
}

fn cargo<'a>(shell: &'a Shell, toolchain: &Path, action: &str) -> Cmd<'a> {
    let (cargo, built) = (toolchain.join("bin/cargo"), toolchain.join("built"));
    let cargo = cmd!(shell, "{cargo} {action} --quiet --locked -p heapspec --target-dir {built}");
    cargo.env("RUSTC", toolchain.join("bin/rustc")).env("CARGO_PROFILE_DEV_OPT_LEVEL", "0").quiet()
}
