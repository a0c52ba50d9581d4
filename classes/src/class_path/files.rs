//! Class files that lie in no archive.

use std::{
    fs,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use crate::{
    Error,
    catalog::{Container, Read, class_name},
    limits,
};

pub(super) struct Files(pub(super) Vec<PathBuf>);

impl Files {
    /// The class files in and below a folder, in the order of their paths.
    pub(super) fn under(folder: &Path) -> Result<Self, Error> {
        let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
        let mut paths = Vec::new();
        for entry in walk.filter_entry(|it| it.depth() == 0 || it.file_name() != "META-INF") {
            let entry = match entry {
                Ok(entry) => entry,
                // A link that leads back up, or nowhere, hides no class.
                Err(error) if error.path().is_some_and(Path::is_symlink) => continue,
                Err(error) => return Err(Error::unreadable(folder.display(), error)),
            };
            if entry.file_type().is_file()
                && class_name(&entry.file_name().to_string_lossy()).is_some()
            {
                paths.push(entry.into_path());
            }
            if paths.len() > limits::CLASSES {
                let cause = format!("there are over {} classes", limits::CLASSES);
                return Err(Error::unreadable(folder.display(), cause));
            }
        }
        Ok(Self(paths))
    }
}

impl Container for Files {
    fn open(&self) -> Read<'_> {
        Box::new(|item| {
            let size = self.0[item].metadata().map_err(|error| error.to_string())?.len();
            limits::check_class_file(size)?;
            fs::read(&self.0[item]).map_err(|error| error.to_string())
        })
    }

    fn place(&self, item: usize) -> String {
        self.0[item].display().to_string()
    }
}

/// Where a loader seeks a class, relative to the folder of the unnamed package.
pub(super) fn relative_path(class: &str) -> String {
    class.replace('.', "/") + ".class"
}
