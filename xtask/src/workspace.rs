//! The checkout that the tasks work on.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

/// The top of the checkout.
pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

/// A shell at the top of the checkout.
pub(crate) fn shell() -> Result<Shell> {
    let shell = Shell::new()?;
    shell.change_dir(root());
    Ok(shell)
}

/// Builds `heapspec`, and gives the path of the binary.
pub(crate) fn build_heapspec() -> Result<PathBuf> {
    // With the features of the whole workspace, the tests and the tasks share what is built.
    build(&["--workspace", "--bin", "heapspec"])
}

/// Builds the one program that `selection` picks, and gives its path.
pub(crate) fn build(selection: &[&str]) -> Result<PathBuf> {
    let shell = shell()?;
    let build = cmd!(shell, "cargo build {selection...} --message-format json-render-diagnostics");
    let messages = build.quiet().read()?;
    let mut messages = serde_json::Deserializer::from_str(&messages).into_iter();
    let executable = |message: serde_json::Value| Some(message["executable"].as_str()?.into());
    messages.find_map(|message| executable(message.ok()?)).context("cargo built no executable")
}

/// Installs packages from conda-forge into a new folder.
pub(crate) fn install(prefix: &Path, packages: &[&str], options: &[&str]) -> Result<()> {
    let (shell, what) = (shell()?, format!("{} into {}", packages.join(" "), prefix.display()));
    ensure!(
        cmd!(shell, "micromamba --version").quiet().ignore_stdout().run().is_ok(),
        "installing {what} takes micromamba, which is not on the PATH: get it from \
         https://mamba.readthedocs.io"
    );
    eprintln!("Installing {what}");
    let create = cmd!(shell, "micromamba create --yes --quiet --prefix {prefix} {options...}");
    let create = create.args(["--override-channels", "--channel", "conda-forge"]);
    Ok(create.args(packages).quiet().ignore_stdout().run()?)
}
