//! Class files that declare fields and nothing else (JVMS, chapter 4).
//!
//! A case's names are any text, so the JVM knows classes and fields by their numbers.

use heapspec_spec::{Class, ClassId, Error, Kind, Result};

const MAGIC: [u8; 4] = [0xCA, 0xFE, 0xBA, 0xBE];
/// Java 6, which every release accepts.
const VERSION: u16 = 50;
const PUBLIC: u16 = 0x01;
const SUPER: u16 = 0x20;
const UTF8_TAG: u8 = 1;
const CLASS_TAG: u8 = 7;

pub(super) fn class_name(id: ClassId) -> String {
    format!("heapspec/C{}", id.0)
}

/// The name of the field at `index` in [`Class::fields`].
pub(super) fn field_name(index: usize) -> String {
    format!("f{index}")
}

pub(super) fn descriptor(kind: Kind) -> &'static str {
    match kind {
        Kind::Boolean => "Z",
        Kind::Byte => "B",
        Kind::Char => "C",
        Kind::Short => "S",
        Kind::Int => "I",
        Kind::Float => "F",
        Kind::Long => "J",
        Kind::Double => "D",
        Kind::Ref => "Ljava/lang/Object;",
    }
}

pub(super) fn class_file(class: &Class) -> Result<Vec<u8>> {
    let mut pool = Pool::default();
    let this = pool.class(&class_name(class.id))?;
    let parent = pool.class(&class.extends.map_or("java/lang/Object".into(), class_name))?;
    let descriptors = Kind::ALL.iter().map(|&kind| pool.text(descriptor(kind)));
    let descriptors = descriptors.collect::<Result<Vec<_>>>()?;

    let (interfaces, methods, attributes) = (0, 0, 0);
    let mut body = vec![PUBLIC | SUPER, this, parent, interfaces, class.declared().len() as u16];
    for (index, field) in class.fields.iter().enumerate().skip(class.inherited) {
        let name = pool.text(&field_name(index))?;
        body.extend([PUBLIC, name, descriptors[field.kind as usize], attributes]);
    }
    body.extend([methods, attributes]);

    let head = big_endian(&[0, VERSION, pool.count + 1]);
    Ok([&MAGIC[..], &head, &pool.bytes, &big_endian(&body)].concat())
}

/// A constant pool. Its entries count from 1.
#[derive(Default)]
struct Pool {
    bytes: Vec<u8>,
    count: u16,
}

impl Pool {
    fn text(&mut self, ascii: &str) -> Result<u16> {
        self.add(UTF8_TAG, ascii.len() as u16, ascii.as_bytes())
    }

    fn class(&mut self, name: &str) -> Result<u16> {
        let name = self.text(name)?;
        self.add(CLASS_TAG, name, &[])
    }

    fn add(&mut self, tag: u8, number: u16, rest: &[u8]) -> Result<u16> {
        if self.count == u16::MAX - 1 {
            return Err(Error::Unsupported("a class file cannot name that many fields".into()));
        }
        self.bytes.extend([&[tag][..], &number.to_be_bytes(), rest].concat());
        self.count += 1;
        Ok(self.count)
    }
}

fn big_endian(numbers: &[u16]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_be_bytes()).collect()
}
