//! `cargo xtask dist`: the archive that runs anywhere, with no checkout and no Rust.

use std::env::consts::{ARCH, OS};

use anyhow::Result;
use xshell::cmd;

use crate::workspace;

/// The files that the program itself prints, each with the arguments that make it do so.
const PRINTED: [(&str, [&str; 2]); 7] = [
    ("include/heapspec.h", ["schema", "header"]),
    ("schemas/case.schema.json", ["schema", "case"]),
    ("schemas/request.schema.json", ["schema", "request"]),
    ("schemas/reply.schema.json", ["schema", "reply"]),
    ("completions/heapspec.bash", ["completions", "bash"]),
    ("completions/_heapspec", ["completions", "zsh"]),
    ("completions/heapspec.fish", ["completions", "fish"]),
];

const COPIED: [&str; 6] =
    ["README.md", "LICENSE-APACHE", "LICENSE-MIT", "docs", "spec/chapters", "examples"];

pub(crate) fn run() -> Result<()> {
    let shell = workspace::shell()?;
    let program = workspace::build(&["--release", "--locked", "--bin", "heapspec"])?;
    let name = format!("heapspec-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let staging = shell.create_temp_dir()?;
    let (staging, top) = (staging.path(), staging.path().join(&name));

    shell.copy_file(&program, shell.create_dir(top.join("bin"))?)?;
    for (file, arguments) in PRINTED {
        shell
            .write_file(top.join(file), cmd!(shell, "{program} {arguments...}").output()?.stdout)?;
    }
    let unbuilt = ["--exclude=target", "--exclude=__pycache__"];
    let copied = cmd!(shell, "tar --create {unbuilt...} {COPIED...}").output()?.stdout;
    cmd!(shell, "tar --extract --directory {top}").stdin(copied).quiet().run()?;

    let archive = shell.create_dir("dist")?.join(format!("{name}.tar.gz"));
    let anonymous = ["--owner=0", "--group=0", "--numeric-owner", "--sort=name"];
    cmd!(shell, "tar -czf {archive} {anonymous...} --directory {staging} {name}").quiet().run()?;
    println!("{}", archive.display());
    Ok(())
}
