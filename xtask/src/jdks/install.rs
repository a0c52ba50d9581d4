//! The real JDKs, installed from conda-forge into the ignored folder `.jdks`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use heapspec_spec::Profile;

use crate::workspace;

/// The conda-forge package of a profile's pinned update, by version and build. Vendors' builds of
/// one update differ, in the collectors and archives that they come with.
fn package(profile: Profile) -> Result<String> {
    let build = match profile {
        Profile::Jdk7 => "zulu7.21.0.3_0",
        Profile::Jdk8 => "h4d9bdce_0",
        Profile::Jdk11 | Profile::Jdk21 => "ha668962_0",
        Profile::Jdk17 => "h1602c4f_18",
        Profile::Jdk25 => "h1602c4f_26",
        _ => bail!("no build of {profile} is pinned"),
    };
    Ok(format!("openjdk={}={build}", profile.pinned_version().replace('u', ".0.")))
}

/// The Java home of the JDK that `profile` describes. The first call installs it.
pub(crate) fn home(profile: Profile) -> Result<PathBuf> {
    let release = profile.to_string().replace("jdk", "");
    let prefix = workspace::root().join(".jdks").join(&release);
    let homes = [prefix.join("lib/jvm"), prefix.clone()];
    let installed = || homes.iter().find(|home| home.join("bin/java").is_file()).cloned();
    if let Some(home) = installed() {
        return Ok(home);
    }

    workspace::install(&prefix, &[&package(profile)?], &["--no-deps"])?;
    installed().with_context(|| format!("micromamba left no JDK in {}", prefix.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_profile_has_a_package_of_its_pinned_update() {
        assert!(Profile::ALL.iter().all(|&profile| package(profile).is_ok()));
        assert_eq!(package(Profile::Jdk8).unwrap(), "openjdk=8.0.472=h4d9bdce_0");
        assert_eq!(package(Profile::Jdk17).unwrap(), "openjdk=17.0.18=h1602c4f_18");
    }
}
