//! Every class that can be named: those that the user wrote, a class path's, and the JDK's.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use heapspec_spec::{Loader, Profile};

use crate::{
    Declaration, Error,
    class_path::ClassPath,
    jdk::{JavaHome, table},
    limits::{self, Budget},
};

/// Finds classes by their binary names. The default has only the built-in table of the JDK's.
pub struct Library {
    /// Each with the number of its batch.
    written: Vec<(Arc<Declaration>, usize)>,
    written_by_name: HashMap<String, Vec<Written>>,
    class_path: ClassPath,
    java_home: Option<JavaHome>,
    pub(crate) layouts: Budget,
}

impl Default for Library {
    fn default() -> Self {
        Self {
            written: Vec::new(),
            written_by_name: HashMap::new(),
            class_path: ClassPath::default(),
            java_home: None,
            layouts: Budget::new("the layouts", limits::LAYOUTS),
        }
    }
}

/// A class that was given to [`Library::declare`]. Several may have one name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Written(usize);

impl Library {
    /// Lists the classes of a class path and of an installed JDK, which then replaces the table.
    ///
    /// An element is a folder, a class file, an archive, or `FOLDER/*` for every jar in a folder.
    pub fn open(class_path: &[PathBuf], java_home: Option<&Path>) -> Result<Self, Error> {
        let java_home = java_home.map(JavaHome::open).transpose()?;
        let mut library = Self { java_home, ..Self::default() };
        for element in class_path {
            library.class_path.push(element, Loader::Application)?;
        }
        Ok(library)
    }

    /// Adds the classes of one text or file, which come before any others of their names.
    pub fn declare(&mut self, batch: Vec<Declaration>) -> Vec<Written> {
        let first = self.written.len();
        for class in batch {
            let written = Written(self.written.len());
            self.written_by_name.entry(class.name.clone()).or_default().push(written);
            self.written.push((class.into(), first));
        }
        (first..self.written.len()).map(Written).collect()
    }

    /// What was declared.
    pub fn declaration(&self, class: Written) -> &Arc<Declaration> {
        &self.written[class.0].0
    }

    /// The written class that `name` means to `user`, another: the latest in its batch or an earlier
    /// one, or else the first in a later one. To anything else it means the latest.
    pub(crate) fn written(&self, name: &str, user: Option<Written>) -> Option<Written> {
        let all = self.written_by_name.get(name)?;
        let batch = |class: Written| self.written[class.0].1;
        let visible = all.partition_point(|&it| user.is_none_or(|user| batch(it) <= batch(user)));
        let (earlier, later) = all.split_at(visible);
        earlier.iter().rev().chain(later).copied().find(|&class| Some(class) != user)
    }

    /// The class as `profile` would load it. A JDK's own classes come before a class path's.
    pub fn find(&self, name: &str, profile: Profile) -> Result<Option<Arc<Declaration>>, Error> {
        if let Some(class) = self.written(name, None) {
            return Ok(Some(self.declaration(class).clone()));
        }
        self.find_compiled(name, profile)
    }

    pub(crate) fn find_compiled(
        &self,
        name: &str,
        profile: Profile,
    ) -> Result<Option<Arc<Declaration>>, Error> {
        match &self.java_home {
            Some(home) if home.catalog.contains(name) => home.catalog.find(name, profile),
            Some(_) => self.class_path.find(name, profile),
            None => {
                let class = self.class_path.find(name, profile)?;
                Ok(class.or_else(|| table::find(name, profile).map(Arc::new)))
            }
        }
    }

    /// Whether any profile has a class of this name.
    pub fn knows(&self, name: &str) -> bool {
        let home = self.java_home.as_ref();
        self.written_by_name.contains_key(name)
            || home.map_or_else(|| table::contains(name), |home| home.catalog.contains(name))
            || self.class_path.contains(name)
    }

    /// The classes in one element of the class path, by name, without those that its manifest adds.
    pub fn classes_in(&self, element: &Path) -> Vec<&str> {
        sorted(self.class_path.listed.get(element).into_iter().flatten().map(|name| &**name))
    }

    /// The classes in all elements of the class path, by name.
    pub fn classes(&self) -> Vec<&str> {
        sorted(self.class_path.listed.values().flatten().map(|name| &**name))
    }

    /// The classes of the installed JDK, or else of the table, by name.
    pub fn jdk_classes(&self) -> Vec<&str> {
        match &self.java_home {
            Some(home) => sorted(home.catalog.names()),
            None => sorted(table::names()),
        }
    }

    /// Reads these classes on all processors, so that finding them later costs nothing.
    pub fn preload(&self, names: &[&str], profiles: &[Profile]) {
        self.class_path.catalog.preload(names, profiles);
        if let Some(home) = &self.java_home {
            home.catalog.preload(names, &[Profile::Jdk25]);
        }
    }

    /// The feature release of the installed JDK: 8, 21 and so on.
    pub fn release(&self) -> Option<u32> {
        self.java_home.as_ref().map(|home| home.release)
    }

    /// The profile of the installed JDK, if its release has one.
    pub fn profile(&self) -> Option<Profile> {
        Profile::ALL.iter().copied().find(|profile| Some(profile.number()) == self.release())
    }
}

fn sorted<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut names: Vec<_> = names.collect();
    names.sort_unstable();
    names.dedup();
    names
}
