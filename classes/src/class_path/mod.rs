//! A class path: folders, class files and archives, searched in order.

mod archive;
mod files;
mod manifest;
mod section;

use std::{
    collections::{HashMap, HashSet},
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use heapspec_spec::{Loader, Profile};
use rayon::prelude::*;

use self::{archive::Archive, files::Files};
use crate::{
    Declaration, Error,
    catalog::{Catalog, Container, Entry, class_name},
    jdk::loader_of_module,
    limits::{self, Budget},
};

pub(crate) struct ClassPath {
    pub(crate) catalog: Catalog,
    /// The classes of each element, as it was given.
    pub(crate) listed: HashMap<PathBuf, Vec<Arc<str>>>,
    /// The folders that the paths of loose class files imply, where their superclasses may be.
    roots: Vec<PathBuf>,
    /// The archives that manifests have led to, or that have been given.
    seen: HashSet<PathBuf>,
    archives: usize,
    directories: Arc<Budget>,
    nested: Budget,
}

impl Default for ClassPath {
    fn default() -> Self {
        Self {
            catalog: Catalog::default(),
            listed: HashMap::new(),
            roots: Vec::new(),
            seen: HashSet::new(),
            archives: 0,
            directories: Budget::new("the archives' directories", limits::DIRECTORIES).into(),
            nested: Budget::new("the compressed archives within others", limits::NESTED_ARCHIVES),
        }
    }
}

impl ClassPath {
    /// Appends a folder, a class file, an archive, or `FOLDER/*`, which is every jar in the folder.
    pub(crate) fn push(&mut self, element: &Path, loader: Loader) -> Result<(), Error> {
        if self.listed.contains_key(element) {
            return Ok(());
        }
        let mut names = Vec::new();
        if element.ends_with("*") && !element.exists() {
            for jar in jars_in(&element.with_file_name("."))? {
                names.extend(self.add(&jar, loader)?);
            }
        } else {
            names = self.add(element, loader)?;
        }
        self.listed.insert(element.to_owned(), names);
        Ok(())
    }

    pub(crate) fn find(
        &self,
        name: &str,
        profile: Profile,
    ) -> Result<Option<Arc<Declaration>>, Error> {
        if let Some(class) = self.catalog.find(name, profile)? {
            return Ok(Some(class));
        }
        let Some(path) = self.beside_loose_files(name) else { return Ok(None) };
        let entry = Entry::new(Arc::new(Files(vec![path])), 0, Loader::Application);
        let class = self.catalog.read(&entry, &mut entry.container.open())?;
        Ok(Some(class).filter(|class| class.name == name))
    }

    pub(crate) fn contains(&self, name: &str) -> bool {
        self.catalog.contains(name) || self.beside_loose_files(name).is_some()
    }

    fn beside_loose_files(&self, name: &str) -> Option<PathBuf> {
        let paths = self.roots.iter().map(|root| root.join(files::relative_path(name)));
        paths.filter(|_| !name.starts_with(['.', '/'])).find(|path| path.is_file())
    }

    /// Adds the classes at `path`, then those that its manifest leads to, and names the former.
    fn add(&mut self, path: &Path, loader: Loader) -> Result<Vec<Arc<str>>, Error> {
        let mut pending = Vec::new();
        let names = self.add_alone(path, loader, &mut pending)?;
        while let Some(path) = pending.pop() {
            if path.canonicalize().is_ok_and(|path| !self.seen.contains(&path)) {
                if path.is_dir() {
                    self.add_root(path);
                } else {
                    self.add_alone(&path, loader, &mut pending)?;
                }
            }
        }
        Ok(names)
    }

    fn add_alone(
        &mut self,
        path: &Path,
        loader: Loader,
        pending: &mut Vec<PathBuf>,
    ) -> Result<Vec<Arc<str>>, Error> {
        let real = path.canonicalize().map_err(|error| Error::unreadable(path.display(), error))?;
        if path.is_dir() {
            return self.add_files(Files::under(path)?, path, loader);
        } else if !path.is_file() {
            return Err(Error::unreadable(path.display(), "it is neither a file nor a folder"));
        } else if path.extension().is_some_and(|it| it == "class") {
            return self.add_files(Files(vec![path.to_owned()]), Path::new(""), loader);
        }
        let archive = Archive::of_file(path, &self.directories)?;
        let module = path.file_stem().filter(|_| archive.is_jmod).and_then(|stem| stem.to_str());
        let mut names = Vec::new();
        let more =
            self.add_archive(archive, module.map_or(loader, loader_of_module), 1, &mut names)?;
        pending
            .extend(more.iter().rev().map(|it| real.with_file_name(it)).filter(|it| it.exists()));
        self.seen.insert(real);
        Ok(names)
    }

    /// Loose files are read at once and go by the names in them, so a folder may be given at any level.
    fn add_files(
        &mut self,
        files: Files,
        folder: &Path,
        loader: Loader,
    ) -> Result<Vec<Arc<str>>, Error> {
        let files = Arc::new(files);
        let read = |item| {
            let entry = Entry::new(files.clone(), item, loader);
            (self.catalog.read(&entry, &mut files.open()), entry)
        };
        let classes: Vec<_> = (0..files.0.len()).into_par_iter().map(read).collect();
        let mut names = Vec::new();
        for ((class, entry), path) in classes.into_iter().zip(&files.0) {
            let name = match &class {
                Ok(class) => class_name(&files::relative_path(&class.name)),
                Err(_) => class_name(&path.strip_prefix(folder).unwrap_or(path).to_string_lossy()),
            };
            let Some(name) = name else { continue };
            if names.is_empty() {
                let path = path.canonicalize().unwrap_or_default();
                let root =
                    path.to_str().and_then(|it| it.strip_suffix(&files::relative_path(&name)));
                root.into_iter().for_each(|root| self.add_root(root.into()));
            }
            names.push(name.clone());
            self.catalog.add(name, entry.with(class))?;
        }
        Ok(names)
    }

    fn add_root(&mut self, root: PathBuf) {
        if !self.roots.contains(&root) {
            self.roots.push(root);
        }
    }

    /// Adds an archive's classes and those of the archives in it. Returns its manifest's class path.
    fn add_archive(
        &mut self,
        archive: Archive,
        loader: Loader,
        depth: usize,
        names: &mut Vec<Arc<str>>,
    ) -> Result<Vec<String>, Error> {
        self.archives += 1;
        let past = |what: String| Err(Error::unreadable(&archive.place, what));
        if depth > limits::NESTING {
            return past(format!("archives are nested more than {} deep", limits::NESTING));
        } else if self.archives > limits::ARCHIVES {
            return past(format!("there are over {} archives", limits::ARCHIVES));
        }
        let (manifest, archive) = (archive.manifest(&self.catalog)?, Arc::new(archive));
        for member in archive.members(manifest.is_multi_release) {
            let mut entry = Entry::new(archive.clone(), member.item, loader);
            entry.since = member.since;
            names.push(member.name.clone());
            self.catalog.add(member.name, entry)?;
        }
        // The jars in a jmod are files for a runtime image, and no part of the module.
        for item in archive.nested_items().filter(|_| !archive.is_jmod) {
            let nested = archive.nested(item, &self.directories, &self.nested)?;
            self.add_archive(nested, loader, depth + 1, names)?;
        }
        Ok(manifest.class_path)
    }
}

/// The jars and jmods directly in a folder, by name.
pub(crate) fn jars_in(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let paths = fs::read_dir(folder).and_then(|it| it.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<_> = paths.map_err(|error| Error::unreadable(folder.display(), error))?;
    let is_jar = |it: &std::ffi::OsStr| it.eq_ignore_ascii_case("jar") || it == "jmod";
    paths.retain(|path| path.extension().is_some_and(is_jar) && path.is_file());
    paths.sort();
    Ok(paths.iter().map(|path| path.components().collect()).collect())
}
