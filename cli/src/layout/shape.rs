//! An object as a list of parts that accounts for every byte.

use std::fmt;

use heapspec_classes::{LayoutId, Layouts, Mirror, Placed};
use heapspec_reference::layout::{ClassPointer, DataModel};
use heapspec_spec::{Bytes, Kind};
use serde::Serialize;

use super::grid::printable;

/// The layout of one type under one data model.
#[derive(Debug, PartialEq)]
pub(super) struct Shape<'a> {
    pub(super) size: Bytes,
    /// The bytes of all gaps and padding.
    pub(super) unused: Bytes,
    pub(super) parts: Vec<Part<'a>>,
}

#[derive(Debug, PartialEq, Serialize)]
pub(super) struct Part<'a> {
    pub(super) offset: Bytes,
    pub(super) size: Bytes,
    #[serde(flatten)]
    pub(super) content: Content<'a>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "part", rename_all = "kebab-case")]
pub(super) enum Content<'a> {
    MarkWord,
    CompactHeader,
    ClassPointer,
    Length,
    Field(Field<'a>),
    /// A field that the JVM keeps for itself.
    Injected(Field<'a>),
    /// In a mirror, all the fields of `java.lang.Class`.
    ClassFields,
    Elements {
        r#type: Kind,
        length: u32,
    },
    Gap,
    Padding,
}

#[derive(Debug, PartialEq, Serialize)]
pub(super) struct Field<'a> {
    name: &'a str,
    r#type: Kind,
    inherited_from: Option<&'a str>,
}

impl<'a> Shape<'a> {
    pub(super) fn of_instance(model: &DataModel, layouts: &'a Layouts, id: LayoutId) -> Self {
        let part = |field: Placed<'a>| {
            let owner = (field.owner != id).then(|| &*layouts[field.owner].declaration().name);
            Part::of_field(field, owner)
        };
        Self::new(model, layouts.fields(id).into_iter().map(part).collect(), layouts[id].size())
    }

    pub(super) fn of_mirror(model: &DataModel, mirror: Mirror<'a>) -> Self {
        let mut body = vec![Part::new(model.header(), mirror.start, Content::ClassFields)];
        body.extend(mirror.fields.into_iter().map(|field| Part::of_field(field, None)));
        Self::new(model, body, mirror.size)
    }

    pub(super) fn of_array(model: &DataModel, element: Kind, length: u32) -> Self {
        let layout = model.array(element);
        let length_end = model.length_offset() + model.width(Kind::Int);
        let elements = Content::Elements { r#type: element, length };
        let parts = vec![
            Part::new(model.length_offset(), length_end, Content::Length),
            Part::new(layout.base(), layout.offset(length), elements),
        ];
        Self::new(model, parts, layout.size(length))
    }

    /// Puts the header before `body`, and names the bytes that neither takes.
    fn new(model: &DataModel, mut body: Vec<Part<'a>>, size: Bytes) -> Self {
        let mut parts = Vec::with_capacity(body.len() + 4);
        if model.class_pointer() == ClassPointer::InMark {
            parts.push(Part::new(Bytes::ZERO, model.word(), Content::CompactHeader));
        } else {
            parts.push(Part::new(Bytes::ZERO, model.word(), Content::MarkWord));
            parts.push(Part::new(model.word(), model.header(), Content::ClassPointer));
        }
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

impl<'a> Part<'a> {
    fn new(offset: Bytes, end: Bytes, content: Content<'a>) -> Self {
        Self { offset, size: end - offset, content }
    }

    fn of_field(placed: Placed<'a>, inherited_from: Option<&'a str>) -> Self {
        let field = Field { name: placed.name, r#type: placed.kind, inherited_from };
        let content =
            if placed.is_injected { Content::Injected(field) } else { Content::Field(field) };
        Self { offset: placed.offset, size: placed.width, content }
    }
}

impl fmt::Display for Content<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MarkWord => f.write_str("mark word"),
            Self::CompactHeader => f.write_str("mark word, class"),
            Self::ClassPointer => f.write_str("class pointer"),
            Self::Length => f.write_str("length"),
            Self::Field(field) => field.fmt(f),
            Self::Injected(field) => write!(f, "{field} (injected)"),
            Self::ClassFields => f.write_str("fields of Class"),
            Self::Elements { r#type, length } => write!(f, "{type}[{length}]"),
            Self::Gap => f.write_str("(gap)"),
            Self::Padding => f.write_str("(padding)"),
        }
    }
}

/// An inherited field has its class's name before it, without the package.
impl fmt::Display for Field<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(class) = self.inherited_from {
            write!(f, "{}.", printable(class.rsplit_once('.').map_or(class, |(_, name)| name)))?;
        }
        write!(f, "{}: {}", printable(self.name), self.r#type)
    }
}
