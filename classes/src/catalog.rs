//! Classes by name, each read from its container when it is first asked for.

use std::{
    collections::HashMap,
    sync::{Arc, OnceLock},
};

use heapspec_spec::{Loader, Profile};
use rayon::prelude::*;

use crate::{
    Declaration, Error, class_file,
    limits::{self, Budget},
};

/// A file that holds class files, which it knows by number.
pub(crate) trait Container: Send + Sync {
    /// Opens it for any number of reads.
    fn open(&self) -> Read<'_>;

    /// Where a class file is, for a message.
    fn place(&self, item: usize) -> String;
}

/// Gives the bytes of the class file with this number, or says why not.
pub(crate) type Read<'a> = Box<dyn FnMut(usize) -> Result<Vec<u8>, String> + 'a>;

/// One version of one class.
pub(crate) struct Entry {
    pub(crate) container: Arc<dyn Container>,
    pub(crate) item: usize,
    pub(crate) loader: Loader,
    /// The first release of Java that takes this version from a multi-release jar; otherwise 0.
    pub(crate) since: u32,
    declaration: OnceLock<Result<Arc<Declaration>, Box<Error>>>,
}

impl Entry {
    pub(crate) fn new(container: Arc<dyn Container>, item: usize, loader: Loader) -> Self {
        Self { container, item, loader, since: 0, declaration: OnceLock::new() }
    }

    /// The same, with the result of having read it.
    pub(crate) fn with(self, declaration: Result<Arc<Declaration>, Error>) -> Self {
        Self { declaration: declaration.map_err(Box::new).into(), ..self }
    }

    /// The bytes of its class file.
    pub(crate) fn bytes(&self) -> Result<Vec<u8>, Error> {
        self.container.open()(self.item).map_err(|cause| self.unreadable(cause))
    }

    fn unreadable(&self, cause: impl std::fmt::Display) -> Error {
        Error::unreadable(self.container.place(self.item), cause)
    }
}

/// The classes of a class path or a JDK. Of two with one name, the one that was added first counts.
pub(crate) struct Catalog {
    by_name: HashMap<Arc<str>, Vec<Entry>>,
    entries: usize,
    class_files: Budget,
    declarations: Budget,
}

impl Default for Catalog {
    fn default() -> Self {
        Self {
            by_name: HashMap::new(),
            entries: 0,
            class_files: Budget::new(
                "the class files, with 16m for each that is corrupt,",
                limits::CLASS_FILES,
            ),
            declarations: Budget::new("the classes' names and fields", limits::DECLARATIONS),
        }
    }
}

impl Catalog {
    pub(crate) fn add(&mut self, name: Arc<str>, entry: Entry) -> Result<(), Error> {
        self.entries += 1;
        if self.entries > limits::CLASSES {
            return Err(entry.unreadable(format!("there are over {} classes", limits::CLASSES)));
        }
        self.by_name.entry(name).or_insert_with(|| Vec::with_capacity(1)).push(entry);
        Ok(())
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.by_name.keys().map(|name| &**name)
    }

    pub(crate) fn contains(&self, name: &str) -> bool {
        self.by_name.contains_key(name)
    }

    /// The version of the class that `profile` would load.
    pub(crate) fn entry(&self, name: &str, profile: Profile) -> Option<&Entry> {
        self.by_name.get(name)?.iter().find(|entry| entry.since <= profile.number())
    }

    pub(crate) fn find(
        &self,
        name: &str,
        profile: Profile,
    ) -> Result<Option<Arc<Declaration>>, Error> {
        let Some(entry) = self.entry(name, profile) else { return Ok(None) };
        let read = || self.load(name, entry, &mut entry.container.open());
        entry.declaration.get_or_init(read).clone().map(Some).map_err(|error| *error)
    }

    /// Reads these classes on all processors, so that finding them later costs nothing.
    pub(crate) fn preload(&self, names: &[&str], profiles: &[Profile]) {
        let versions =
            |name| profiles.iter().filter_map(move |&it| Some((name, self.entry(name, it)?)));
        let mut entries: Vec<_> = names.iter().copied().flat_map(versions).collect();
        let container = |entry: &Entry| Arc::as_ptr(&entry.container).addr();
        entries.sort_unstable_by_key(|(_, entry)| (container(entry), entry.item));
        entries.par_chunk_by(|a, b| container(a.1) == container(b.1)).for_each(|entries| {
            let open = || entries[0].1.container.open();
            entries.par_iter().for_each_init(open, |read, (name, entry)| {
                entry.declaration.get_or_init(|| self.load(name, entry, read));
            });
        });
    }

    fn load(
        &self,
        name: &str,
        entry: &Entry,
        read: &mut Read,
    ) -> Result<Arc<Declaration>, Box<Error>> {
        let class = self.read(entry, read)?;
        if class.name != name {
            let place = entry.container.place(entry.item);
            return Err(self.kept(Error::Misplaced { place, class: class.name.clone() }).into());
        }
        Ok(class)
    }

    /// Reads and parses a class file, within the limits on all of them.
    pub(crate) fn read(&self, entry: &Entry, read: &mut Read) -> Result<Arc<Declaration>, Error> {
        let class = self.charged(|| read(entry.item)).and_then(|bytes| {
            class_file::parse(&bytes, entry.loader, &self.declarations).map_err(|it| it.to_string())
        });
        class.map(Arc::new).map_err(|cause| self.kept(entry.unreadable(cause)))
    }

    /// Reads a file, and counts it towards the limit on all. One that fails may have been the largest.
    pub(crate) fn charged(
        &self,
        read: impl FnOnce() -> Result<Vec<u8>, String>,
    ) -> Result<Vec<u8>, String> {
        let bytes = self.class_files.spend(0).and(self.declarations.spend(0)).and_then(|()| read());
        let size = bytes.as_ref().map_or(limits::CLASS_FILE.0, |bytes| bytes.len() as u64);
        self.class_files.spend(size).and(bytes)
    }

    /// An error takes memory as a class does. Past a limit on all classes, it is no single one's fault.
    fn kept(&self, error: Error) -> Error {
        let memory = self.declarations.spend(error.to_string().len() as u64);
        self.class_files.spend(0).and(memory).map_or_else(Error::TooMany, |()| error)
    }
}

/// The binary name of the class that a loader seeks at this relative path, if it would seek one.
pub(crate) fn class_name(path: &str) -> Option<Arc<str>> {
    let name = path.strip_suffix(".class")?;
    let is_class = !name.starts_with("META-INF/")
        && !name.ends_with("module-info")
        && !name.ends_with("package-info");
    is_class.then(|| name.replace('/', ".").into())
}
