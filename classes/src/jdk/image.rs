//! The jimage file, `lib/modules`, in which releases from 9 on keep their classes.
//!
//! It has a header, two tables with a 32-bit word for each resource, the resources' attributes, a
//! table of strings, and then the resources. Only little-endian images are read.

use std::{
    fs::File,
    io::Read as _,
    os::unix::fs::FileExt,
    path::{Path, PathBuf},
    sync::Arc,
};

use flate2::read::ZlibDecoder;
use heapspec_spec::Loader;

use super::{loader_of_module, shared_strings};
use crate::{
    catalog::{Container, Read, class_name},
    limits::{self, Budget},
};

const MAGIC: u32 = 0xCAFE_DADA;
const MAJOR_VERSION: u32 = 1;
const HEADER_SIZE: usize = 28;

/// Opens a compressed resource: this, two 64-bit sizes, the method's name, and five more bytes.
const COMPRESSED_MAGIC: [u8; 4] = 0xCAFE_FAFA_u32.to_le_bytes();
const COMPRESSED_HEADER_SIZE: usize = 29;
const METHOD_AT: usize = 20;
/// How many methods may have been applied, one after the other.
const METHODS: usize = 4;

const CORRUPT: &str = "it is truncated or corrupt";

pub(super) struct Image {
    path: PathBuf,
    file: File,
    strings: Strings,
    /// Where the resources start in the file.
    start: u64,
    classes: Vec<Location>,
}

/// Texts that end in a zero byte, known by their offsets.
pub(super) struct Strings(Vec<u8>);

/// A resource's attributes. The first four are strings, which make `/module/parent/base.extension`.
#[derive(Clone, Copy)]
struct Location {
    module: u64,
    parent: u64,
    base: u64,
    extension: u64,
    offset: u64,
    /// 0 if it is not compressed.
    compressed_size: u64,
    size: u64,
}

/// A class's name and loader.
pub(super) type Listed = (Arc<str>, Loader);

impl Image {
    /// Reads the index, and lists the classes in the order of their numbers.
    pub(super) fn open(path: &Path) -> Result<(Self, Vec<Listed>), String> {
        let file = File::open(path).map_err(|error| error.to_string())?;
        let header = read_at(&file, 0, HEADER_SIZE)?;
        let [magic, version, _flags, _resources, table_length, attributes_size, strings_size] =
            std::array::from_fn(|index| word(&header[4 * index..]));
        if magic != MAGIC || version >> 16 != MAJOR_VERSION {
            return Err("it is not a little-endian jimage file of version 1".into());
        }
        let table_size = 4 * table_length as usize;
        let index_size = 2 * table_size + attributes_size as usize + strings_size as usize;
        let memory = Budget::new("its index and names", limits::DIRECTORIES);
        memory.spend(index_size as u64)?;
        let mut index = read_at(&file, HEADER_SIZE as u64, index_size)?;
        let strings = Strings(index.split_off(index_size - strings_size as usize));
        let (offsets, attributes) = index[table_size..].split_at(table_size);

        let start = (HEADER_SIZE + index_size) as u64;
        let length = file.metadata().map_err(|error| error.to_string())?.len();
        let mut classes = Vec::new();
        for offset in offsets.chunks_exact(4) {
            let location = attributes.get(word(offset) as usize..).and_then(Location::parse);
            let location = location.filter(|it| it.end(start) <= length).ok_or(CORRUPT)?;
            let path = location.path(&strings).ok_or(CORRUPT)?;
            memory.spend(path.len() as u64)?;
            let (module, path) = path.split_once('/').unwrap_or_default();
            if let Some(name) =
                class_name(path).filter(|_| !["modules", "packages"].contains(&module))
            {
                classes.push((location, (name, loader_of_module(module))));
            }
        }
        classes.sort_by_key(|(location, _)| location.offset);
        let (classes, listed) = classes.into_iter().unzip();
        Ok((Self { path: path.to_owned(), file, strings, start, classes }, listed))
    }

    fn read(&self, location: Location) -> Result<Vec<u8>, String> {
        limits::check_class_file(location.size.max(location.compressed_size))?;
        let mut bytes =
            read_at(&self.file, self.start + location.offset, location.stored() as usize)?;
        for _ in 0..METHODS {
            if location.compressed_size > 0 && bytes.starts_with(&COMPRESSED_MAGIC) {
                bytes = self.expand(&bytes)?;
            }
        }
        Ok(bytes)
    }

    /// Undoes one of the compressions of `jlink --compress`.
    fn expand(&self, resource: &[u8]) -> Result<Vec<u8>, String> {
        let (header, body) = resource.split_at_checked(COMPRESSED_HEADER_SIZE).ok_or(CORRUPT)?;
        match self.strings.get(word(&header[METHOD_AT..]).into()).ok_or(CORRUPT)? {
            b"zip" => {
                let mut bytes = Vec::new();
                let read =
                    ZlibDecoder::new(body).take(limits::CLASS_FILE.0).read_to_end(&mut bytes);
                read.map(|_| bytes).map_err(|error| format!("{CORRUPT}: {error}"))
            }
            b"compact-cp" => Ok(shared_strings::expand(body, &self.strings).ok_or(CORRUPT)?),
            other => {
                Err(format!("it is compressed by an unknown method, `{}`", other.escape_ascii()))
            }
        }
    }
}

impl Container for Image {
    fn open(&self) -> Read<'_> {
        Box::new(|item| self.read(self.classes[item]))
    }

    fn place(&self, item: usize) -> String {
        let path = self.classes[item].path(&self.strings).unwrap_or_default();
        format!("{}!/{path}", self.path.display())
    }
}

impl Strings {
    pub(super) fn get(&self, offset: u64) -> Option<&[u8]> {
        self.0.get(offset as usize..)?.split(|&byte| byte == 0).next()
    }
}

impl Location {
    /// Each attribute is a byte that gives its kind and length, and a big-endian number.
    fn parse(mut bytes: &[u8]) -> Option<Self> {
        let mut values = [0; 8];
        for _ in 0..values.len() {
            let head = *bytes.split_off_first()?;
            let (kind, length) = (usize::from(head >> 3), usize::from(head & 7) + 1);
            if kind == 0 {
                let [_, module, parent, base, extension, offset, compressed_size, size] = values;
                return Some(Self {
                    module,
                    parent,
                    base,
                    extension,
                    offset,
                    compressed_size,
                    size,
                });
            }
            *values.get_mut(kind)? = big_endian(bytes.split_off(..length)?);
        }
        None
    }

    fn stored(self) -> u64 {
        if self.compressed_size > 0 { self.compressed_size } else { self.size }
    }

    fn end(self, start: u64) -> u64 {
        start.saturating_add(self.offset).saturating_add(self.stored())
    }

    /// `module/parent/base.extension`
    fn path(self, strings: &Strings) -> Option<String> {
        let text = |offset| strings.get(offset).map(String::from_utf8_lossy);
        let (module, parent) = (text(self.module)?, text(self.parent)?);
        let slash = if parent.is_empty() { "" } else { "/" };
        Some(format!("{module}/{parent}{slash}{}.{}", text(self.base)?, text(self.extension)?))
    }
}

pub(super) fn big_endian(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// The word that `bytes` start with.
fn word(bytes: &[u8]) -> u32 {
    u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]])
}

fn read_at(file: &File, offset: u64, length: usize) -> Result<Vec<u8>, String> {
    let mut bytes = vec![0; length];
    file.read_exact_at(&mut bytes, offset).map_err(|error| format!("{CORRUPT}: {error}"))?;
    Ok(bytes)
}
