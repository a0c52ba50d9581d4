//! Writes dumps record by record.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};

/// A type's number in a dump.
pub(crate) type Type = u8;

pub(crate) const REF: Type = 2;
pub(crate) const BOOLEAN: Type = 4;
pub(crate) const CHAR: Type = 5;
pub(crate) const BYTE: Type = 8;
pub(crate) const INT: Type = 10;
pub(crate) const LONG: Type = 11;

pub(crate) struct Writer {
    id_size: usize,
    /// The header, and the records that come before the heap.
    pub(crate) head: Vec<u8>,
    /// The heap's records.
    pub(crate) heap: Vec<Vec<u8>>,
    last_id: u64,
    /// The address of the next object.
    pub(crate) top: u64,
    pub(crate) object: Class,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Class {
    pub(crate) id: u64,
    /// The bytes of an instance's fields in the dump.
    pub(crate) length: usize,
}

impl Default for Writer {
    fn default() -> Self {
        Self::new(8)
    }
}

impl Writer {
    pub(crate) fn new(id_size: usize) -> Self {
        let head =
            [&b"JAVA PROFILE 1.0.2\0"[..], &(id_size as u32).to_be_bytes(), &[0; 8]].concat();
        let (heap, object) = Default::default();
        let mut writer = Self { id_size, head, heap, last_id: 0, top: 0x7000_0008, object };
        writer.object = writer.class("java/lang/Object", object, &[]);
        writer
    }

    /// The boot loader defines a class of the JDK's. A field is static if its name starts so.
    pub(crate) fn class(
        &mut self,
        name: &str,
        superclass: Class,
        fields: &[(&str, Type)],
    ) -> Class {
        let (symbol, id) = (self.symbol(name), self.new_id());
        self.head
            .extend(record(0x02, &[&[0; 4][..], &self.id(id), &[0; 4], &self.id(symbol)].concat()));
        let loader = !(name.starts_with("java/") || name.starts_with("jdk/"));
        let mut class = self.start(0x20, id);
        class.extend([superclass.id, loader.into(), 0, 0, 0, 0].iter().flat_map(|&it| self.id(it)));
        class.extend([0; 4 + 2]);
        let mut length = superclass.length;
        for is_static in [true, false] {
            let list = fields.iter().filter(|it| it.0.starts_with("static ") == is_static);
            class.extend((list.clone().count() as u16).to_be_bytes());
            for &(name, kind) in list {
                let symbol = self.symbol(name.trim_start_matches("static "));
                class.extend(self.id(symbol).into_iter().chain([kind]));
                if is_static {
                    class.extend(vec![0; self.width(kind)]);
                } else {
                    length += self.width(kind);
                }
            }
        }
        self.heap.push(class);
        Class { id, length }
    }

    /// Adds `count` instances that lie `spacing` bytes apart.
    pub(crate) fn instances(&mut self, class: Class, count: usize, spacing: u64) {
        (0..count).for_each(|_| self.instance(class, &vec![0; class.length], spacing));
    }

    pub(crate) fn instance(&mut self, class: Class, fields: &[u8], size: u64) {
        let length = (fields.len() as u32).to_be_bytes();
        self.object(0x21, &[&self.id(class.id), &length[..], fields].concat(), size);
    }

    pub(crate) fn array(&mut self, element: Type, length: u32) {
        let elements = vec![0; length as usize * self.width(element)];
        let size = (16 + elements.len() as u64).next_multiple_of(8);
        self.object(0x23, &[&length.to_be_bytes()[..], &[element], &elements].concat(), size);
    }

    pub(crate) fn object_array(&mut self, class: Class, length: u32) {
        let elements = vec![0; length as usize * self.id_size];
        let size = (16 + 4 * u64::from(length)).next_multiple_of(8);
        self.object(
            0x22,
            &[&length.to_be_bytes()[..], &self.id(class.id), &elements].concat(),
            size,
        );
    }

    /// The dump, with its heap in segments of a few records.
    pub(crate) fn finish(&self) -> Vec<u8> {
        let segments = self.heap.chunks(7).flat_map(|records| record(0x1c, &records.concat()));
        self.head.iter().copied().chain(segments).chain(record(0x2c, &[])).collect()
    }

    fn object(&mut self, tag: u8, rest: &[u8], size: u64) {
        self.heap.push([&self.start(tag, self.top), rest].concat());
        self.top += size;
    }

    fn start(&self, tag: u8, id: u64) -> Vec<u8> {
        [&[tag][..], &self.id(id), &[0; 4]].concat()
    }

    fn symbol(&mut self, text: &str) -> u64 {
        // A JVM has each symbol once, so the id follows from the text.
        let id = text.bytes().fold(7_u32, |id, byte| id.wrapping_mul(131) ^ u32::from(byte)).into();
        self.head.extend(record(0x01, &[&self.id(id), text.as_bytes()].concat()));
        id
    }

    fn new_id(&mut self) -> u64 {
        self.last_id += 128;
        self.last_id
    }

    fn id(&self, id: u64) -> Vec<u8> {
        id.to_be_bytes()[8 - self.id_size..].into()
    }

    fn width(&self, kind: Type) -> usize {
        if kind == REF { self.id_size } else { 1 << (kind % 4) }
    }
}

pub(crate) fn record(tag: u8, body: &[u8]) -> Vec<u8> {
    [&[tag, 0, 0, 0, 0][..], &(body.len() as u32).to_be_bytes(), body].concat()
}

/// Compresses each `block` of bytes as a member of its own, as HotSpot does.
pub(crate) fn gzip(bytes: &[u8], block: usize) -> Vec<u8> {
    let member = |block| {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(block).and_then(|()| encoder.finish()).expect("memory is writable")
    };
    bytes.chunks(block).flat_map(member).collect()
}
