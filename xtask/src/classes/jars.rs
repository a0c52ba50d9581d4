//! Real jars to compare. They come with conda-forge's Groovy, installed in the ignored folder `.jdks`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use heapspec_spec::Profile;
use xshell::cmd;

use crate::workspace;

const PACKAGE: &str = "groovy=4.0.22=h4a0122a_0";
const FOLDER: &str = "libexec/groovy/lib";
/// The first is a multi-release jar.
const JARS: [&str; 4] = [
    "jackson-core-2.17.1.jar",
    "jackson-databind-2.17.1.jar",
    "ant-1.10.14.jar",
    "groovy-4.0.22.jar",
];

pub(super) struct Jar {
    pub(super) path: PathBuf,
    /// The jar, then what it needs.
    pub(super) class_path: Vec<PathBuf>,
    /// The first profile that can load it.
    pub(super) since: Profile,
}

/// The first call installs them.
pub(super) fn pinned() -> Result<Vec<Jar>> {
    let prefix = workspace::root().join(".jdks/groovy");
    let folder = prefix.join(FOLDER);
    let jars = JARS.map(|jar| folder.join(jar));
    if !jars.iter().all(|jar| jar.is_file()) {
        eprintln!("Installing {PACKAGE} into {}", prefix.display());
        let shell = workspace::shell()?;
        let create = cmd!(shell, "micromamba create --yes --quiet --prefix {prefix} --no-deps");
        let create = create.args(["--override-channels", "--channel", "conda-forge", PACKAGE]);
        create.quiet().ignore_stdout().run().context("installing the jars takes micromamba")?;
        ensure!(jars.iter().all(|jar| jar.is_file()), "{PACKAGE} lacks one of {JARS:?}");
    }
    Ok(jars.iter().map(|jar| Jar::new(jar, &[folder.join("*")])).collect())
}

pub(super) fn given(jars: &[PathBuf]) -> Result<Vec<Jar>> {
    let jars = jars.iter().map(|jar| jar.canonicalize().with_context(|| jar.display().to_string()));
    let jars = jars.collect::<Result<Vec<_>>>()?;
    Ok(jars.iter().map(|jar| Jar::new(jar, &jars)).collect())
}

impl Jar {
    fn new(path: &PathBuf, others: &[PathBuf]) -> Self {
        let class_path = [path].into_iter().chain(others).cloned().collect();
        Self { path: path.clone(), class_path, since: Profile::Jdk8 }
    }
}
