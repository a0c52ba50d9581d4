//! The real JDKs, installed from conda-forge into the ignored folder `.jdks`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use heapspec_spec::Profile;
use xshell::cmd;

use crate::workspace;

/// The Java home of the JDK that `profile` describes. The first call installs it.
pub(crate) fn home(profile: Profile) -> Result<PathBuf> {
    let release = profile.to_string().replace("jdk", "");
    let prefix = workspace::root().join(".jdks").join(&release);
    let homes = [prefix.join("lib/jvm"), prefix.clone()];
    let installed = || homes.iter().find(|home| home.join("bin/java").is_file()).cloned();
    if let Some(home) = installed() {
        return Ok(home);
    }

    let shell = workspace::shell()?;
    ensure!(
        cmd!(shell, "micromamba --version").quiet().ignore_stdout().run().is_ok(),
        "installing JDK {release} takes micromamba, which is not on the PATH: get it from \
         https://mamba.readthedocs.io, or put a JDK of your own at {}",
        prefix.display()
    );
    eprintln!("Installing JDK {release} into {}", prefix.display());
    let create = cmd!(shell, "micromamba create --yes --quiet --prefix {prefix} --no-deps");
    let create = create.args(["--override-channels", "--channel", "conda-forge"]);
    create.arg(format!("openjdk={release}")).quiet().ignore_stdout().run()?;
    installed().with_context(|| format!("micromamba left no JDK in {}", prefix.display()))
}
