//! Installing what each adapter needs, and building it.
//!
//! Each function gives the argument of `heapspec run` that chooses its adapter. A command finds its
//! program in `$ADAPTER`, so that no path has to be quoted.

use std::{
    env,
    ffi::OsStr,
    path::{Path, PathBuf},
};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::workspace;

const SHARED: [&str; 3] = ["-shared", "-fPIC", "-Iadapters/library/include"];

/// In the order in which they depend on one another.
const OCAML_FILES: &str =
    "json.mli json.ml roots.mli roots.ml value.ml domains.ml heap.ml adapter.ml";

/// Every warning but those against catch-all patterns, type-directed names and modules without an
/// interface.
const OCAML_WARNINGS: [&str; 4] = ["-w", "+a-4-40-41-42-70", "-warn-error", "+a"];

pub(super) fn rust(shell: &Shell, folder: &str) -> Result<String> {
    let target = workspace::root().join("target");
    let build = cmd!(shell, "cargo build --quiet --manifest-path adapters/{folder}/Cargo.toml");
    build.arg("--target-dir").arg(&target).quiet().run()?;
    Ok(command(shell, target.join(format!("debug/heapspec-adapter-{folder}")), ""))
}

pub(super) fn boehm(shell: &Shell, folder: &str) -> Result<String> {
    let library = output(shell, folder)?;
    crate::boehm::compile(shell, Path::new("adapters/boehm/adapter.c"), &library, &SHARED)?;
    Ok(format!("--library={}", library.display()))
}

pub(super) fn lua(shell: &Shell, folder: &str) -> Result<String> {
    let (lua, library) = (installed("lua", &["lua=5.4.8"], &[])?, output(shell, folder)?);
    let (include, lib) = (lua.join("include"), lua.join("lib"));
    let cc = cmd!(shell, "cc -O2 -Wall -Wextra -Werror {SHARED...} -I{include} -o {library}");
    let link = [format!("-L{}", lib.display()), format!("-Wl,-rpath,{}", lib.display())];
    cc.arg("adapters/lua/adapter.c").args(link).arg("-llua").quiet().run()?;
    Ok(format!("--library={}", library.display()))
}

pub(super) fn v8(shell: &Shell, folder: &str) -> Result<String> {
    let node = installed("node", &["nodejs=26.10.0"], &[])?.join("bin/node");
    // Otherwise each case's process spends longer on stripping the types than on the case.
    shell.set_var("NODE_COMPILE_CACHE", output(shell, folder)?);
    let flags = "--expose-gc --no-concurrent-array-buffer-sweeping";
    Ok(command(shell, node, &format!("{flags} adapters/v8/adapter.ts")))
}

pub(super) fn go(shell: &Shell, folder: &str) -> Result<String> {
    let go = installed("go", &["go-nocgo=1.26.3"], &[])?.join("bin/go");
    let program = output(shell, folder)?;
    cmd!(shell, "{go} build -C adapters/go -buildvcs=false -o {program}").quiet().run()?;
    Ok(command(shell, program, ""))
}

pub(super) fn ruby(shell: &Shell, _: &str) -> Result<String> {
    let ruby = installed("ruby", &["ruby=4.0.6"], &[])?.join("bin/ruby");
    Ok(command(shell, ruby, "adapters/ruby/adapter.rb"))
}

/// The system's C compiler serves in place of the package's own, which is most of its size.
pub(super) fn ocaml(shell: &Shell, folder: &str) -> Result<String> {
    let ocaml = installed("ocaml", &["ocaml=5.3.0", "zstd"], &["--no-deps"])?;
    let (program, scratch) = (output(shell, folder)?, shell.create_temp_dir()?);
    let files: Vec<_> = OCAML_FILES.split(' ').collect();
    for file in &files {
        shell.copy_file(format!("adapters/ocaml/{file}"), scratch.path())?;
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([ocaml.join("bin")].into_iter().chain(env::split_paths(&path)))?;
    let _inside = shell.push_dir(scratch.path());
    let compile = cmd!(shell, "{ocaml}/bin/ocamlopt {OCAML_WARNINGS...} {files...} -o {program}");
    compile.env("PATH", path).env("OCAMLLIB", ocaml.join("lib/ocaml")).quiet().run()?;
    Ok(command(shell, program, ""))
}

/// The folder in `target` that has these packages. One that has others is made anew.
fn installed(name: &str, packages: &[&str], options: &[&str]) -> Result<PathBuf> {
    let (shell, prefix) = (workspace::shell()?, workspace::root().join("target").join(name));
    let (receipt, wanted) = (prefix.join("installed"), packages.join(" "));
    if shell.read_file(&receipt).ok().as_ref() != Some(&wanted) {
        shell.remove_path(&prefix)?;
        workspace::install(&prefix, packages, options)?;
        shell.write_file(receipt, wanted)?;
    }
    Ok(prefix)
}

fn output(shell: &Shell, name: &str) -> Result<PathBuf> {
    Ok(shell.create_dir("target/peers")?.join(name))
}

fn command(shell: &Shell, program: impl AsRef<OsStr>, arguments: &str) -> String {
    shell.set_var("ADAPTER", program);
    format!(r#"--command=exec "$ADAPTER" {arguments}"#)
}
