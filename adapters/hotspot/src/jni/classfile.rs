//! Class files that hold no code (JVMS, chapter 4).
//!
//! A case's names are any text, so the JVM knows classes and fields by their numbers.

use std::collections::{BTreeMap, BTreeSet};

use heapspec_spec::{Bytes, Class, Error, Kind, Result};

const MAGIC: [u8; 4] = [0xCA, 0xFE, 0xBA, 0xBE];
/// Java 6, which every release accepts.
const VERSION: u16 = 50;
const PUBLIC: u16 = 0x01;
const STATIC: u16 = 0x08;
const SUPER: u16 = 0x20;
const NATIVE: u16 = 0x100;
const ABSTRACT: u16 = 0x400;
const UTF8_TAG: u8 = 1;
const CLASS_TAG: u8 = 7;

/// The bytes of padding that one method carries. Two such blocks fill the JVM's usual chunk of
/// metaspace, so little is wasted.
const PADDING: u16 = 8000;

/// Both are written, since each release heeds one and ignores the other.
const CONTENDED: [&str; 2] = ["Lsun/misc/Contended;", "Ljdk/internal/vm/annotation/Contended;"];

pub(super) fn class_name(class: &Class) -> String {
    if class.is_jdk { class.name.replace('.', "/") } else { format!("heapspec/C{}", class.id.0) }
}

/// The name of the field at `index` in [`Class::fields`] or [`Class::statics`].
pub(super) fn field_name(index: usize, is_static: bool) -> String {
    format!("{}{index}", if is_static { 's' } else { 'f' })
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

pub(super) fn class_file(class: &Class, superclass: Option<&str>) -> Result<Vec<u8>> {
    let mut pool = Pool::default();
    let this = pool.class(&class_name(class))?;
    let parent = pool.class(superclass.unwrap_or("java/lang/Object"))?;
    let descriptors = Kind::ALL.iter().map(|&kind| pool.text(descriptor(kind)));
    let descriptors = descriptors.collect::<Result<Vec<_>>>()?;
    let own = class.fields.iter().enumerate().skip(class.inherited).map(|it| (it, false));
    let fields: Vec<_> = own.chain(class.statics.iter().enumerate().map(|it| (it, true))).collect();
    let groups = fields.iter().filter_map(|((_, field), _)| field.contended);
    let annotations =
        Annotations::new(&mut pool, groups.chain(class.is_contended.then_some(0)).collect())?;

    let (interfaces, methods) = (0, 0);
    let flags = PUBLIC | SUPER | if class.is_abstract { ABSTRACT } else { 0 };
    let mut body = big_endian(&[flags, this, parent, interfaces, fields.len() as u16]);
    for ((index, field), is_static) in fields {
        let name = pool.text(&field_name(index, is_static))?;
        let flags = PUBLIC | if is_static { STATIC } else { 0 };
        body.extend(big_endian(&[flags, name, descriptors[field.kind as usize]]));
        body.extend(annotations.attributes(field.contended));
    }
    body.extend(big_endian(&[methods]));
    body.extend(annotations.attributes(class.is_contended.then_some(0)));

    Ok(pool.file(&body))
}

/// A class that adds one static reference to its superclass. To take `metadata` bytes it has native
/// methods with blank annotations, which a JVM keeps as they are.
pub(super) fn subclass_file(name: &str, superclass: &str, metadata: Bytes) -> Result<Vec<u8>> {
    let mut pool = Pool::default();
    let (this, parent) = (pool.class(name)?, pool.class(superclass)?);
    let (field, kind) = (pool.text(&field_name(0, true))?, pool.text(descriptor(Kind::Ref))?);
    let (signature, attribute) = (pool.text("()V")?, pool.text("RuntimeVisibleAnnotations")?);
    let methods = (0..metadata.0.div_ceil(PADDING.into())).map(|it| pool.text(&format!("m{it}")));
    let methods = methods.collect::<Result<Vec<_>>>()?;

    let mut body = big_endian(&[PUBLIC | SUPER, this, parent, 0]);
    body.extend(big_endian(&[1, PUBLIC | STATIC, field, kind, 0, methods.len() as u16]));
    for name in methods {
        body.extend(big_endian(&[STATIC | NATIVE, name, signature, 1, attribute, 0, PADDING]));
        body.resize(body.len() + usize::from(PADDING), 0);
    }
    body.extend(big_endian(&[0]));
    Ok(pool.file(&body))
}

/// For each group of a class, the attribute that holds its `@Contended`.
struct Annotations(BTreeMap<u32, Vec<u8>>);

impl Annotations {
    /// Adds the groups' names to the pool in the order of their numbers.
    fn new(pool: &mut Pool, groups: BTreeSet<u32>) -> Result<Self> {
        let mut attributes = BTreeMap::new();
        if groups.is_empty() {
            return Ok(Self(attributes));
        }
        let (attribute, element) = (pool.text("RuntimeVisibleAnnotations")?, pool.text("value")?);
        let types = [pool.text(CONTENDED[0])?, pool.text(CONTENDED[1])?];
        for group in groups {
            let elements = match group {
                0 => big_endian(&[0]),
                _ => [
                    big_endian(&[1, element]),
                    vec![b's'],
                    big_endian(&[pool.text(&format!("g{group}"))?]),
                ]
                .concat(),
            };
            let both =
                types.map(|annotation| [big_endian(&[annotation]), elements.clone()].concat());
            let content = [big_endian(&[2]), both.concat()].concat();
            attributes.insert(
                group,
                [big_endian(&[attribute, 0, content.len() as u16]), content].concat(),
            );
        }
        Ok(Self(attributes))
    }

    /// The count of a field's or a class's attributes, and the attributes.
    fn attributes(&self, group: Option<u32>) -> Vec<u8> {
        group.map_or(big_endian(&[0]), |group| [&big_endian(&[1])[..], &self.0[&group]].concat())
    }
}

/// A constant pool. Its entries count from 1.
#[derive(Default)]
struct Pool {
    bytes: Vec<u8>,
    count: u16,
}

impl Pool {
    /// The class file in which `body` follows this pool.
    fn file(self, body: &[u8]) -> Vec<u8> {
        [&MAGIC[..], &big_endian(&[0, VERSION, self.count + 1]), &self.bytes, body].concat()
    }

    fn text(&mut self, ascii: &str) -> Result<u16> {
        self.add(UTF8_TAG, ascii.len() as u16, ascii.as_bytes())
    }

    fn class(&mut self, name: &str) -> Result<u16> {
        let name = self.text(name)?;
        self.add(CLASS_TAG, name, &[])
    }

    fn add(&mut self, tag: u8, number: u16, rest: &[u8]) -> Result<u16> {
        if self.count == u16::MAX - 1 {
            return Err(Error::Unsupported("a class file cannot name that many members".into()));
        }
        self.bytes.extend([&[tag][..], &number.to_be_bytes(), rest].concat());
        self.count += 1;
        Ok(self.count)
    }
}

fn big_endian(numbers: &[u16]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_be_bytes()).collect()
}
