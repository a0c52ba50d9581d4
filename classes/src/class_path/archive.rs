//! Zip archives: jars, wars, jmods, and the archives within them.

use std::{io::Read as _, path::Path, sync::Arc};

use zip::{CompressionMethod, ZipArchive, result::ZipError};

use super::{manifest::Manifest, section::Section};
use crate::{
    Error,
    catalog::{Catalog, Container, Read, class_name},
    limits::{self, Budget},
};

/// Where Spring Boot's jars and wars keep their own classes.
const CLASS_FOLDERS: [&str; 2] = ["BOOT-INF/classes/", "WEB-INF/classes/"];
const JMOD_MAGIC: &[u8] = b"JM\x01\x00";
const ENTRY_MAGIC: &[u8] = b"PK\x03\x04";
const END_MAGIC: &[u8] = b"PK\x05\x06";
/// The record that ends an archive, without the comment that may follow it.
const END_SIZE: u64 = 22;
/// How much of an entry's name a message shows.
const LONGEST_NAME: usize = 200;

/// An archive whose directory has been read.
pub(super) struct Archive {
    pub(super) place: String,
    section: Section,
    zip: ZipArchive<Section>,
    pub(super) is_jmod: bool,
}

/// A class file in an archive.
pub(super) struct Member {
    pub(super) name: Arc<str>,
    pub(super) item: usize,
    /// The first release that takes it; 0 for any.
    pub(super) since: u32,
}

impl Archive {
    pub(super) fn of_file(path: &Path, directories: &Arc<Budget>) -> Result<Self, Error> {
        let section = Section::of_file(path).map_err(|it| Error::unreadable(path.display(), it))?;
        Self::new(path.display().to_string(), section, directories)
    }

    fn new(place: String, section: Section, directories: &Arc<Budget>) -> Result<Self, Error> {
        let unreadable = |cause: String| Error::unreadable(&place, cause);
        let part = |start, length| {
            let mut bytes = Vec::new();
            let read = section.part(start, length).read_to_end(&mut bytes);
            read.map(|_| bytes).map_err(|cause| unreadable(cause.to_string()))
        };
        let truncated = || unreadable("it is not a zip archive, or is truncated".into());
        let longest_end = END_SIZE + u64::from(u16::MAX);
        let tail = part(section.length().saturating_sub(longest_end), longest_end)?;
        if !holds(&tail, END_MAGIC) {
            return Err(truncated());
        }
        let zip = ZipArchive::new(section.charged_to(directories));
        directories.spend(0).map_err(unreadable)?;
        let zip = zip.map_err(|error| unreadable(describe(error)))?;
        // A truncated archive may still hold the whole of a nested one, and must not pass for that.
        // What precedes an archive may be a launch script, but not the start of another archive.
        if holds(&part(0, zip.offset().min(longest_end))?, ENTRY_MAGIC) {
            return Err(truncated());
        }
        let is_jmod = part(0, 4)? == JMOD_MAGIC;
        // The clone has its file closed.
        Ok(Self { place, zip: zip.clone(), section, is_jmod })
    }

    pub(super) fn manifest(&self, catalog: &Catalog) -> Result<Manifest, Error> {
        let is_manifest = |name: &[u8]| name.eq_ignore_ascii_case(b"META-INF/MANIFEST.MF");
        let Some(item) = self.zip.file_names_raw().position(is_manifest) else {
            return Ok(Manifest::default());
        };
        let bytes = catalog
            .charged(|| self.open()(item))
            .map_err(|cause| Error::unreadable(self.place(item), cause))?;
        Ok(Manifest::parse(&String::from_utf8_lossy(&bytes)))
    }

    /// Its class files. A class's newer versions come before its older ones.
    pub(super) fn members(&self, is_multi_release: bool) -> Vec<Member> {
        let member = |(item, path)| {
            let path = &*String::from_utf8_lossy(path);
            let folders = if self.is_jmod { &["classes/"][..] } else { &CLASS_FOLDERS };
            let path = folders.iter().find_map(|it| path.strip_prefix(it)).unwrap_or(path);
            let (since, path) = versioned(path).filter(|_| is_multi_release).unwrap_or((0, path));
            Some(Member { name: class_name(path)?, item, since })
        };
        let mut members: Vec<_> =
            self.zip.file_names_raw().enumerate().filter_map(member).collect();
        members.sort_by_key(|member| std::cmp::Reverse(member.since));
        members
    }

    /// The entries that are archives themselves.
    pub(super) fn nested_items(&self) -> impl Iterator<Item = usize> {
        let is_archive = |name: &[u8]| name.ends_with(b".jar") || name.ends_with(b".war");
        let names = self.zip.file_names_raw().enumerate();
        names.filter(move |(_, name)| is_archive(name)).map(|(item, _)| item)
    }

    /// A nested archive: read in place if it is stored, and otherwise inflated into `memory`.
    pub(super) fn nested(
        &self,
        item: usize,
        directories: &Arc<Budget>,
        memory: &Budget,
    ) -> Result<Self, Error> {
        let mut zip = self.zip.clone();
        let mut section = || {
            let entry = zip.by_index(item).map_err(describe)?;
            match (entry.compression(), entry.data_start(), entry.size()) {
                (CompressionMethod::Stored, Some(start), size) => {
                    Ok(self.section.part(start, size))
                }
                (.., size) => {
                    memory.spend(size).and_then(|()| contents(entry, size)).map(Section::of_bytes)
                }
            }
        };
        let section = section().map_err(|cause| Error::unreadable(self.place(item), cause))?;
        Self::new(self.place(item), section, directories)
    }
}

impl Container for Archive {
    fn open(&self) -> Read<'_> {
        let mut zip = self.zip.clone();
        Box::new(move |item| {
            let entry = zip.by_index(item).map_err(describe)?;
            let size = entry.size();
            limits::check_class_file(size).and_then(|()| contents(entry, size))
        })
    }

    fn place(&self, item: usize) -> String {
        let name = self.zip.name_for_index(item).and_then(Result::ok).unwrap_or_default();
        format!("{}!/{name:.LONGEST_NAME$}", self.place)
    }
}

/// All of an entry, which must be no longer than the `size` that the directory gives it.
fn contents(entry: impl std::io::Read, size: u64) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::with_capacity(size as usize + 1);
    let length = entry.take(size + 1).read_to_end(&mut bytes);
    match length.map_err(|error| format!("it is corrupt: {error}"))? as u64 {
        length if length == size => Ok(bytes),
        _ => Err(format!("it is corrupt: it does not hold the {size} bytes that it claims")),
    }
}

/// The release and the rest of a path under `META-INF/versions`. No release before 9 looks there.
fn versioned(path: &str) -> Option<(u32, &str)> {
    let (release, path) = path.strip_prefix("META-INF/versions/")?.split_once('/')?;
    let release: u32 = release.parse().ok().filter(|&release| release >= 8)?;
    Some((release.max(9), path))
}

fn holds(bytes: &[u8], magic: &[u8]) -> bool {
    bytes.windows(magic.len()).rev().any(|window| window == magic)
}

fn describe(error: ZipError) -> String {
    match error {
        ZipError::Io(error) => format!("it is truncated or corrupt: {error}"),
        error => error.to_string(),
    }
}
