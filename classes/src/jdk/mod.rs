//! The JDK's own classes: from an installed JDK, or else from the built-in table.

mod image;
mod shared_strings;
pub mod table;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use heapspec_spec::{Loader, Profile};

use self::image::Image;
use crate::{
    Error, OBJECT,
    catalog::{Catalog, Entry},
    class_file,
    class_path::{ClassPath, jars_in},
};

/// A class file's major version, less this, is the release of Java that introduced it.
const VERSION_OF_RELEASE_0: u32 = 44;
/// Where the home may be within an installation: on macOS, and in a conda environment.
const HOMES: [&str; 3] = ["", "Contents/Home", "lib/jvm"];

/// An installed JDK or JRE.
pub(crate) struct JavaHome {
    pub(crate) catalog: Catalog,
    /// Its feature release: 8, 21 and so on.
    pub(crate) release: u32,
}

impl JavaHome {
    pub(crate) fn open(folder: &Path) -> Result<Self, Error> {
        let unreadable = |cause: &dyn std::fmt::Display| Error::unreadable(folder.display(), cause);
        folder.read_dir().map_err(|error| unreadable(&error))?;
        let existing = |file: &str| {
            HOMES.iter().map(|home| folder.join(home).join(file)).find(|path| path.is_file())
        };
        let catalog = if let Some(modules) = existing("lib/modules") {
            modules_in(&modules)?
        } else if let Some(rt) = existing("jre/lib/rt.jar").or_else(|| existing("lib/rt.jar")) {
            jars_beside(&rt, existing("lib/tools.jar"))?
        } else {
            return Err(unreadable(&"it is no Java home: it has neither lib/modules nor rt.jar"));
        };
        // Not every build has a `release` file, but each compiles `Object` for itself.
        let object = catalog.entry(OBJECT, Profile::Jdk7);
        let object = object.ok_or_else(|| unreadable(&"it lacks java.lang.Object"))?;
        let version = class_file::major_version(&object.bytes()?).map_err(|it| unreadable(&it))?;
        Ok(Self { catalog, release: u32::from(version).saturating_sub(VERSION_OF_RELEASE_0) })
    }
}

fn modules_in(path: &Path) -> Result<Catalog, Error> {
    let (image, classes) = Image::open(path).map_err(|it| Error::unreadable(path.display(), it))?;
    let (image, mut catalog) = (Arc::new(image), Catalog::default());
    for (item, (name, loader)) in classes.into_iter().enumerate() {
        catalog.add(name, Entry::new(image.clone(), item, loader))?;
    }
    Ok(catalog)
}

/// The boot class path, the extensions and the tools of a release without modules.
fn jars_beside(rt: &Path, tools: Option<PathBuf>) -> Result<Catalog, Error> {
    let mut path = ClassPath::default();
    // Vendors add jars of their own to the boot class path.
    for jar in [rt.to_owned()].into_iter().chain(jars_in(&rt.with_file_name("."))?) {
        path.push(&jar, Loader::Boot)?;
    }
    for jar in jars_in(&rt.with_file_name("ext")).unwrap_or_default() {
        path.push(&jar, Loader::Platform)?;
    }
    tools.map_or(Ok(()), |jar| path.push(&jar, Loader::Application))?;
    Ok(path.catalog)
}

/// A loader under which a module's classes have their true layout. Outside `java.base` it matters
/// only whether a module is the JDK's, since `jlink` may have added an application's.
pub(crate) fn loader_of_module(module: &str) -> Loader {
    match module.split_once('.') {
        Some(("java", "base")) => Loader::Boot,
        Some(("java" | "jdk", _)) => Loader::Platform,
        _ => Loader::Application,
    }
}
