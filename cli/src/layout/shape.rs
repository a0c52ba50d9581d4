//! An object as a list of parts that accounts for every byte.

use std::fmt;

use anyhow::{Result, ensure};
use heapspec_reference::layout::{ClassPointer, DataModel, InstanceLayout};
use heapspec_spec::{Bytes, Class, Kind};
use serde::Serialize;

/// The layout of one type under one data model.
#[derive(Debug, PartialEq, Serialize)]
pub(super) struct Shape {
    pub(super) size: Bytes,
    /// The bytes of all gaps and padding.
    pub(super) unused: Bytes,
    pub(super) parts: Vec<Part>,
}

#[derive(Debug, PartialEq, Serialize)]
pub(super) struct Part {
    pub(super) offset: Bytes,
    pub(super) size: Bytes,
    #[serde(flatten)]
    pub(super) content: Content,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "part", rename_all = "kebab-case")]
pub(super) enum Content {
    MarkWord,
    CompactHeader,
    ClassPointer,
    Length,
    Field { name: String, r#type: Kind, inherited_from: Option<String> },
    Elements { r#type: Kind, length: u32 },
    Gap,
    Padding,
}

impl Shape {
    /// An instance of `class`, whose superclasses are among `classes`.
    pub(super) fn of_instance(model: &DataModel, class: &Class, classes: &[Class]) -> Self {
        let superclass = |class: &&Class| classes.get(class.extends?.index());
        let mut lineage: Vec<_> = std::iter::successors(Some(class), superclass).collect();
        lineage.reverse();
        let extend = |base: Option<InstanceLayout>, class: &&Class| {
            Some(model.instance(base.as_ref(), class.declared().iter().map(|field| field.kind)))
        };
        let layout = lineage.iter().fold(None, extend).expect("a lineage includes its class");
        let fields = lineage.iter().flat_map(|owner| {
            owner.declared().iter().map(|field| Content::Field {
                name: field.name.clone(),
                r#type: field.kind,
                inherited_from: (owner.id != class.id).then(|| owner.name.clone()),
            })
        });
        let parts = layout.fields().iter().zip(fields);
        let parts = parts.map(|(field, content)| Part::new(field.offset, field.end(), content));
        Self::new(model, parts, layout.size())
    }

    /// An array of `length` elements.
    pub(super) fn of_array(model: &DataModel, element: Kind, length: u32) -> Result<Self> {
        let layout = model.array(element);
        let longest = layout.max_length();
        ensure!(length <= longest, "no array has more than {longest} elements");
        let length_end = model.length_offset() + model.width(Kind::Int);
        let elements = Content::Elements { r#type: element, length };
        let parts = [
            Part::new(model.length_offset(), length_end, Content::Length),
            Part::new(layout.base(), layout.offset(length), elements),
        ];
        Ok(Self::new(model, parts, layout.size(length)))
    }

    /// Puts the header before `body`, and names the bytes that neither takes.
    fn new(model: &DataModel, body: impl IntoIterator<Item = Part>, size: Bytes) -> Self {
        let mut parts = match model.class_pointer() {
            ClassPointer::InMark => {
                vec![Part::new(Bytes::ZERO, model.word(), Content::CompactHeader)]
            }
            _ => vec![
                Part::new(Bytes::ZERO, model.word(), Content::MarkWord),
                Part::new(model.word(), model.header(), Content::ClassPointer),
            ],
        };
        let mut body: Vec<_> = body.into_iter().collect();
        body.sort_by_key(|part| part.offset);
        let (mut end, mut used) = (model.header(), model.header());
        for part in body {
            parts.extend((end < part.offset).then(|| Part::new(end, part.offset, Content::Gap)));
            end = part.offset + part.size;
            used += part.size;
            parts.push(part);
        }
        parts.extend((end < size).then(|| Part::new(end, size, Content::Padding)));
        Self { size, unused: size - used, parts }
    }
}

impl Part {
    fn new(offset: Bytes, end: Bytes, content: Content) -> Self {
        Self { offset, size: end - offset, content }
    }
}

/// Names come from the user, so their control characters are escaped.
impl fmt::Display for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MarkWord => f.write_str("mark word"),
            Self::CompactHeader => f.write_str("mark word, class"),
            Self::ClassPointer => f.write_str("class pointer"),
            Self::Length => f.write_str("length"),
            Self::Field { name, r#type, inherited_from } => {
                if let Some(class) = inherited_from {
                    write!(f, "{}.", class.escape_debug())?;
                }
                write!(f, "{}: {type}", name.escape_debug())
            }
            Self::Elements { r#type, length } => write!(f, "{type}[{length}]"),
            Self::Gap => f.write_str("(gap)"),
            Self::Padding => f.write_str("(padding)"),
        }
    }
}
