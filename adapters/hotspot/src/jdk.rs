//! Finding a JDK's JVM, and telling which release it is.

use std::path::{Path, PathBuf};

use heapspec_spec::Profile;

use crate::vm::{Flags, Library, Structs};

/// Where a Java home may be: the folder itself, or inside it if it is a conda prefix.
const HOMES: [&str; 2] = ["", "lib/jvm"];

/// Where a Java home keeps the server VM: since JDK 9, in an older JDK, and in an older JRE.
const LIBRARIES: [&str; 3] =
    ["lib/server/libjvm.so", "jre/lib/amd64/server/libjvm.so", "lib/amd64/server/libjvm.so"];

/// Why a folder gives no JVM to run.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum JdkError {
    /// The folder holds no server VM.
    #[error("{0} is not a JDK: it has no server/libjvm.so")]
    NotAJdk(PathBuf),
    /// The VM cannot be loaded, or is not HotSpot.
    #[error("cannot load {0} as a HotSpot JVM: {1}")]
    Unloadable(PathBuf, String),
    /// The VM is of a release that has no profile.
    #[error("{0} holds HotSpot {1}; only JDK 7, 8, 11, 17, 21 and 25 have a profile")]
    OtherRelease(PathBuf, String),
}

/// A JDK whose JVM is loaded into this process.
pub(crate) struct Jdk {
    pub(crate) home: PathBuf,
    pub(crate) profile: Profile,
    /// The update, written as [`Profile::pinned_version`] writes it.
    pub(crate) version: String,
    pub(crate) library: Library,
    pub(crate) structs: Structs,
    pub(crate) flags: Flags,
}

impl Jdk {
    pub(crate) fn open(folder: &Path) -> Result<Self, JdkError> {
        let (home, path) = (HOMES.iter().map(|home| folder.join(home)))
            .flat_map(|home| LIBRARIES.map(|library| (home.clone(), home.join(library))))
            .find(|(_, path)| path.is_file())
            .ok_or_else(|| JdkError::NotAJdk(folder.to_owned()))?;
        let unloadable =
            |error: heapspec_spec::Error| JdkError::Unloadable(path.clone(), error.to_string());

        let library = Library::load(&path).map_err(unloadable)?;
        let structs = Structs::read(&library).map_err(unloadable)?;
        let release = structs.global(&["Abstract_VM_Version::_s_vm_release"]);
        let release = release.map_err(unloadable)?.pointer().text();
        let numbered_as_jdk = structs.has("Abstract_VM_Version::_vm_security_version");
        let (profile, version) = identify(release, numbered_as_jdk)
            .ok_or_else(|| JdkError::OtherRelease(folder.to_owned(), release.to_owned()))?;
        let flags = Flags::read(&structs).map_err(unloadable)?;
        Ok(Self { home, profile, version, library, structs, flags })
    }
}

/// The profile and version of a VM. Until JDK 9 HotSpot had version numbers of its own, so
/// `25.472` is JDK 8u472.
fn identify(release: &str, numbered_as_jdk: bool) -> Option<(Profile, String)> {
    let numbers = release.split(|c: char| !c.is_ascii_digit() && c != '.').next()?;
    let (major, update) = numbers.split_once('.').unwrap_or((numbers, "0"));
    match (numbered_as_jdk, major) {
        (true, _) => Some((format!("jdk{major}").parse().ok()?, numbers.to_owned())),
        (false, "24") => Some((Profile::Jdk7, format!("7u{update}"))),
        (false, "25") => Some((Profile::Jdk8, format!("8u{update}"))),
        (false, _) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hotspot_25_is_jdk_8_or_jdk_25() {
        assert_eq!(identify("25.472-b08", false), Some((Profile::Jdk8, "8u472".into())));
        assert_eq!(identify("25+36", true), Some((Profile::Jdk25, "25".into())));
    }

    #[test]
    fn the_version_leaves_out_the_vendors_suffix() {
        let version = identify("17.0.3-internal+0-adhoc..src", true);
        assert_eq!(version, Some((Profile::Jdk17, "17.0.3".into())));
    }

    #[test]
    fn other_releases_have_no_profile() {
        assert_eq!(identify("24.0.2+12", true), None);
        assert_eq!(identify("20.45-b01", false), None);
    }
}
