//! The declaration in a class file (JVMS, chapter 4). Methods are skipped unread.

use heapspec_spec::{Kind, Loader};
use noak::{
    AccessFlags, MStr,
    error::{DecodeError, DecodeErrorKind},
    reader::{
        Attribute, AttributeContent, Class, DecodeMany,
        attributes::annotations::{Annotation, ElementValue},
        cpool::{self, ConstantPool, Index, Item},
    },
};

use crate::{Category, Contended, ContendedPackage, Declaration, Field, OBJECT, limits::Budget};

/// How many arrays and annotations the annotations of a field may hold. The parser recurses on each.
const NESTED_VALUES: usize = 1_000;

/// What is wrong with a class file.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("it is not a class file")]
    NotAClassFile,
    #[error("it is truncated or corrupt: {0}")]
    Corrupt(DecodeError),
    #[error("the field `{0}` has no valid type")]
    Descriptor(String),
    #[error("{0}")]
    Limit(String),
}

impl From<DecodeError> for Fault {
    fn from(error: DecodeError) -> Self {
        match error.kind() {
            DecodeErrorKind::InvalidPrefix => Self::NotAClassFile,
            _ => Self::Corrupt(error),
        }
    }
}

/// Reads a class that `loader` would define, and charges the memory that it takes to `memory`.
pub(crate) fn parse(bytes: &[u8], loader: Loader, memory: &Budget) -> Result<Declaration, Fault> {
    let class = Class::new(bytes)?;
    let pool = class.pool();
    let text = |index: Index<cpool::Utf8>, overhead: usize| {
        let text = pool.get(index)?.content;
        memory.spend((text.len() + overhead) as u64).map_err(Fault::Limit)?;
        Ok::<_, Fault>(unicode(text))
    };
    let class_name = |index: Index<cpool::Class>, overhead| {
        Ok::<_, Fault>(text(pool.get(index)?.name, overhead)?.replace('/', "."))
    };
    let names_contended =
        |item: &Item| matches!(item, Item::Utf8(text) if package(text.content).is_some());
    let may_be_contended = pool.iter().any(names_contended);
    let contended =
        |attributes| if may_be_contended { contended(pool, attributes) } else { Ok(None) };

    let mut fields = Vec::new();
    for field in class.fields() {
        let field = field?;
        let name = text(field.name(), 2 * size_of::<Field>())?;
        let Some(kind) = kind(pool.get(field.descriptor())?.content.as_bytes()) else {
            return Err(Fault::Descriptor(name));
        };
        let is_static = field.access_flags().contains(AccessFlags::STATIC);
        fields.push(Field { name, kind, is_static, contended: contended(field.attributes())? });
    }
    fields.shrink_to_fit();
    let name = class_name(class.this_class(), size_of::<Declaration>())?;
    let superclass = class.super_class().map(|index| class_name(index, 0)).transpose()?;
    Ok(Declaration {
        // No program's loader may define a class in `java`, so this is a copy of the JDK's.
        loader: if loader == Loader::Application && name.starts_with("java.") {
            Loader::Boot
        } else {
            loader
        },
        name,
        superclass: superclass.filter(|name| name != OBJECT),
        category: category(class.access_flags()),
        contended: contended(class.attributes())?,
        fields,
    })
}

/// The version of the class file format, which goes up by one with each release of Java.
pub(crate) fn major_version(bytes: &[u8]) -> Result<u16, Fault> {
    Ok(Class::new(bytes)?.version().major)
}

fn unicode(text: &MStr) -> String {
    text.to_str().map_or_else(|| text.chars_lossy().collect(), str::to_owned)
}

fn category(flags: AccessFlags) -> Category {
    if flags.contains(AccessFlags::INTERFACE) {
        Category::Interface
    } else if flags.contains(AccessFlags::ABSTRACT) {
        Category::Abstract
    } else {
        Category::Concrete
    }
}

fn kind(descriptor: &[u8]) -> Option<Kind> {
    Some(match descriptor {
        b"Z" => Kind::Boolean,
        b"B" => Kind::Byte,
        b"C" => Kind::Char,
        b"S" => Kind::Short,
        b"I" => Kind::Int,
        b"F" => Kind::Float,
        b"J" => Kind::Long,
        b"D" => Kind::Double,
        [b'L', .., b';'] | [b'[', _, ..] => Kind::Ref,
        _ => return None,
    })
}

/// Which `@Contended` a descriptor names, if either.
fn package(descriptor: &MStr) -> Option<ContendedPackage> {
    let name = descriptor.as_bytes().strip_suffix(b"/Contended;")?.strip_prefix(b"L")?;
    ContendedPackage::of(&(String::from_utf8_lossy(name).replace('/', ".") + ".Contended"))
}

fn contended<'a>(
    pool: &ConstantPool<'a>,
    attributes: DecodeMany<'a, Attribute<'a>, u16>,
) -> Result<Option<Contended>, Fault> {
    let mut found: Option<Contended> = None;
    for attribute in attributes {
        let attribute = attribute?;
        if pool.get(attribute.name())?.content.as_bytes() != b"RuntimeVisibleAnnotations" {
            continue;
        }
        if attribute.content().iter().filter(|tag| b"[@".contains(tag)).count() > NESTED_VALUES {
            return Err(Fault::Limit(format!("an annotation nests over {NESTED_VALUES} values")));
        }
        let AttributeContent::RuntimeVisibleAnnotations(all) = attribute.read_content(pool)? else {
            continue;
        };
        for annotation in all.annotations() {
            let annotation = annotation?;
            let Some(package) = package(pool.get(annotation.type_())?.content) else { continue };
            let package = if found.is_some() { ContendedPackage::Either } else { package };
            found = Some(Contended { package, group: group(pool, &annotation)? });
        }
    }
    Ok(found)
}

/// The position of the group's name in the constant pool, or 0 if the name is absent or empty.
fn group<'a>(pool: &ConstantPool<'a>, annotation: &Annotation<'a>) -> Result<u32, Fault> {
    let Some(pair) = annotation.pairs().iter().next().transpose()? else { return Ok(0) };
    Ok(match pair.value() {
        ElementValue::String(name) if !pool.get(name)?.content.is_empty() => name.as_u16().into(),
        _ => 0,
    })
}
