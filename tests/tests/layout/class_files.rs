//! Class files, archives and JDK images for the tests to read, and a short form of what they get.

use std::io::{Cursor, Write};

use flate2::{Compression, write::ZlibEncoder};
use heapspec_tests::Folder;
use serde_json::Value;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

/// A class that is still to be written out.
pub(crate) struct Class {
    name: String,
    superclass: String,
    version: u16,
    flags: u16,
    pool: Vec<u8>,
    constants: u16,
    fields: Vec<Vec<u8>>,
}

fn words(numbers: &[u16]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_be_bytes()).collect()
}

/// A class from `Name` or `Name extends Superclass`, and fields such as `count:I` and `static all:[J`.
pub(crate) fn class(heading: &str, fields: &[&str]) -> Class {
    let (name, superclass) =
        heading.split_once(" extends ").unwrap_or((heading, "java.lang.Object"));
    let (name, superclass) = (name.replace('.', "/"), superclass.replace('.', "/"));
    let class = Class {
        name,
        superclass,
        version: 52,
        flags: 0x21,
        pool: Vec::new(),
        constants: 0,
        fields: Vec::new(),
    };
    fields.iter().fold(class, |class, field| class.field(field, &words(&[0])))
}

impl Class {
    fn constant(&mut self, bytes: &[u8]) -> u16 {
        self.pool.extend(bytes);
        self.constants += 1;
        self.constants
    }

    fn text(&mut self, text: &str) -> u16 {
        self.constant(&[&[1], &words(&[text.len() as u16])[..], text.as_bytes()].concat())
    }

    fn field(mut self, field: &str, attributes: &[u8]) -> Self {
        let (flags, field) = field.strip_prefix("static ").map_or((1, field), |field| (9, field));
        let (name, descriptor) = field.rsplit_once(':').unwrap();
        let head = [flags, self.text(name), self.text(descriptor)];
        self.fields.push([&words(&head), attributes].concat());
        self
    }

    /// Adds a field with an annotation whose one element has this encoded value, or with none.
    pub(crate) fn annotated(mut self, field: &str, annotation: &str, value: &[u8]) -> Self {
        let annotation = self.text(&format!("L{};", annotation.replace('.', "/")));
        let elements = if value.is_empty() { vec![0] } else { vec![1, self.text("value")] };
        let content = [&words(&[1, annotation]), &words(&elements), value].concat();
        let name = self.text("RuntimeVisibleAnnotations");
        let length = (content.len() as u32).to_be_bytes().into();
        self.field(field, &[words(&[1, name]), length, content].concat())
    }

    /// Puts a text in the constant pool, and gives its encoding as an annotation's value.
    pub(crate) fn string(&mut self, text: &str) -> Vec<u8> {
        [vec![b's'], words(&[self.text(text)])].concat()
    }

    pub(crate) fn interface(self) -> Self {
        Self { flags: 0x601, ..self }
    }

    pub(crate) fn of_release(self, release: u16) -> Self {
        Self { version: 44 + release, ..self }
    }

    pub(crate) fn bytes(mut self) -> Vec<u8> {
        let names = [self.name.clone(), self.superclass.clone()];
        let [this, superclass] = names.map(|name| {
            let name = self.text(&name);
            self.constant(&[vec![7], words(&[name])].concat())
        });
        let head = words(&[0xCAFE, 0xBABE, 0, self.version, self.constants + 1]);
        let body = words(&[self.flags, this, superclass, 0, self.fields.len() as u16]);
        [head, self.pool, body, self.fields.concat(), words(&[0, 0])].concat()
    }

    /// Its path after `prefix`, and its bytes.
    pub(crate) fn under(self, prefix: &str) -> Entry {
        (format!("{prefix}{}.class", self.name), self.bytes())
    }
}

pub(crate) type Entry = (String, Vec<u8>);

pub(crate) fn entry(path: &str, contents: impl Into<Vec<u8>>) -> Entry {
    (path.to_owned(), contents.into())
}

pub(crate) fn jar(classes: impl IntoIterator<Item = Class>) -> Vec<u8> {
    deflated(classes.into_iter().map(|class| class.under("")))
}

pub(crate) fn deflated(entries: impl IntoIterator<Item = Entry>) -> Vec<u8> {
    archive(CompressionMethod::Deflated, entries)
}

pub(crate) fn stored(entries: impl IntoIterator<Item = Entry>) -> Vec<u8> {
    archive(CompressionMethod::Stored, entries)
}

fn archive(method: CompressionMethod, entries: impl IntoIterator<Item = Entry>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in entries {
        zip.start_file(path, SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A `lib/modules` file with these classes in `java.base`, each compressed as by `--compress=2`.
pub(crate) fn image(classes: impl IntoIterator<Item = Class>) -> Vec<u8> {
    let (mut offsets, mut attributes, mut resources) = (Vec::new(), Vec::new(), Vec::new());
    let mut strings = vec![0];
    let mut string = |text: &str| {
        strings.extend([text.as_bytes(), &[0]].concat());
        strings.len() - text.len() - 1
    };
    for class in classes {
        let name = class.name.clone();
        let ((parent, base), bytes) = (name.rsplit_once('/').unwrap(), class.bytes());
        let mut body = ZlibEncoder::new(Vec::new(), Compression::fast());
        body.write_all(&bytes).unwrap();
        let body = body.finish().unwrap();
        let sizes = [body.len(), bytes.len()].map(|size| (size as u64).to_le_bytes()).concat();
        let method = (string("zip") as u32).to_le_bytes();
        let resource =
            [&0xCAFE_FAFA_u32.to_le_bytes(), &sizes[..], &method, &[0, 0, 0, 0, 1], &body].concat();

        offsets.extend((attributes.len() as u32).to_le_bytes());
        let names = ["java.base", parent, base, "class"].map(&mut string);
        for (kind, value) in
            (1..).zip(names.into_iter().chain([resources.len(), resource.len(), bytes.len()]))
        {
            attributes.extend([&[kind << 3 | 3], &(value as u32).to_be_bytes()[..]].concat());
        }
        attributes.push(0);
        resources.extend(resource);
    }
    let count = offsets.len() / 4;
    let header = [0xCAFE_DADA, 1 << 16, 0, count, count, attributes.len(), strings.len()];
    let header = header.map(|word| (word as u32).to_le_bytes()).concat();
    [header, vec![0; offsets.len()], offsets, attributes, strings, resources].concat()
}

/// Runs `layout`, which must succeed, and gives a line for each layout: `NAME SIZE FIELD@OFFSET...`.
#[track_caller]
pub(crate) fn layouts(folder: &Folder, arguments: &[&str]) -> Vec<String> {
    let ended = folder.heapspec([&["layout", "--format", "json"], arguments].concat());
    lines(&ended.with_status(0).json())
}

pub(crate) fn lines(output: &Value) -> Vec<String> {
    let all = |list: &Value| list.as_array().unwrap().clone();
    let mut lines = Vec::new();
    for class in all(&output["types"]) {
        for layout in all(&class["layouts"]) {
            let mut line = format!("{} {}", class["name"].as_str().unwrap(), layout["size"]);
            for field in all(&layout["parts"]).iter().filter(|part| part["part"] == "field") {
                line += &format!(" {}@{}", field["name"].as_str().unwrap(), field["offset"]);
            }
            lines.push(line);
        }
    }
    lines
}
