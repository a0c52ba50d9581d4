//! The other forms in which a JDK's classes come: jmods, and images that `jlink` has compressed.

use anyhow::{Result, ensure};
use heapspec_classes::Library;
use heapspec_spec::Profile;
use xshell::cmd;

use crate::{jdks::install, workspace};

/// The newest JDK whose package has jmods.
const PROFILE: Profile = Profile::Jdk21;

/// Checks that each form gives the declarations that the JDK's own image does.
pub(super) fn compare() -> Result<()> {
    let (home, shell, folder) =
        (install::home(PROFILE)?, workspace::shell()?, tempfile::tempdir()?);
    let (jdk, jlink) = (Library::open(&[], Some(&home))?, home.join("bin/jlink"));
    let check = |form: &str, library: &Library, names: Vec<&str>| {
        // `jlink` generates these anew.
        let names: Vec<_> =
            names.into_iter().filter(|name| !name.contains("SystemModules")).collect();
        for name in &names {
            let class = library.find(name, PROFILE)?;
            ensure!(
                class.is_some() && class == jdk.find(name, PROFILE)?,
                "{name} differs in {form}"
            );
        }
        println!("{PROFILE} {form}: {} classes are the same", names.len());
        Ok(())
    };
    let jmod = Library::open(&[home.join("jmods/java.base.jmod")], None)?;
    check("java.base.jmod", &jmod, jmod.classes())?;
    for option in ["--compress=1", "--compress=2"] {
        let image = folder.path().join(option);
        let link = cmd!(shell, "{jlink} --add-modules java.base {option} --output {image}");
        link.quiet().ignore_stdout().ignore_stderr().run()?;
        let library = Library::open(&[], Some(&image))?;
        check(&format!("jlink {option}"), &library, library.jdk_classes())?;
    }
    Ok(())
}
