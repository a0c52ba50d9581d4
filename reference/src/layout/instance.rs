//! Instances: a header, then fields, the inherited ones where the superclass has them.

use std::cmp::Reverse;

use heapspec_spec::{Bytes, Kind};

use super::choices::{FieldAlgorithm, References};
use super::model::{DataModel, aligned};
use super::{first_fit, groups};

/// Where one field is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FieldLayout {
    /// Its type.
    pub kind: Kind,
    /// Its distance from the start of the object.
    pub offset: Bytes,
    /// Its width.
    pub width: Bytes,
}

impl FieldLayout {
    /// The offset just past it.
    pub fn end(&self) -> Bytes {
        self.offset + self.width
    }
}

/// The layout of a class's instances.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InstanceLayout {
    fields: Vec<FieldLayout>,
    size: Bytes,
}

impl InstanceLayout {
    /// The whole object, padding included (`layout.instance-size`).
    pub fn size(&self) -> Bytes {
        self.size
    }

    /// Every field in declaration order, inherited ones first.
    pub fn fields(&self) -> &[FieldLayout] {
        &self.fields
    }

    /// The offsets of the reference fields, lowest first: the class's reference map.
    pub fn references(&self) -> impl Iterator<Item = Bytes> + use<> {
        by_offset(&self.fields).filter(|field| field.kind == Kind::Ref).map(|field| field.offset)
    }
}

impl DataModel {
    /// Lays out a class that adds `declared` to the fields of `superclass`, which keep their
    /// offsets (`layout.inheritance`).
    pub fn instance(
        &self,
        superclass: Option<&InstanceLayout>,
        declared: impl IntoIterator<Item = Kind>,
    ) -> InstanceLayout {
        let inherited = superclass.map_or(&[][..], InstanceLayout::fields);
        let unplaced = |kind| FieldLayout { kind, offset: Bytes::ZERO, width: self.width(kind) };
        let mut own: Vec<_> = declared.into_iter().map(unplaced).collect();

        let queue = self.placing_order(inherited, &mut own);
        match self.algorithm {
            FieldAlgorithm::Groups { fills_gap } => {
                groups::place(self, inherited, queue, fills_gap)
            }
            FieldAlgorithm::FirstFit { fills_inherited_gaps } => {
                first_fit::place(self, inherited, queue, fills_inherited_gaps)
            }
        }
        let fields = [inherited, &own].concat();
        InstanceLayout { size: self.alignment().up(self.end_of(&fields)), fields }
    }

    /// Primitives widest first, references before or after them all, and otherwise as declared
    /// (`layout.field-order`, `layout.allocation-style`, `layout.references-adjoin`).
    fn placing_order<'a>(
        &self,
        inherited: &[FieldLayout],
        own: &'a mut [FieldLayout],
    ) -> Vec<&'a mut FieldLayout> {
        let references_first = match self.references {
            References::First => true,
            References::Last => false,
            References::Adjoining => {
                by_offset(inherited).last().is_some_and(|last| last.kind == Kind::Ref)
            }
        };
        let mut queue: Vec<_> = own.iter_mut().collect();
        queue.sort_by_key(|it| ((it.kind == Kind::Ref) != references_first, Reverse(it.width)));
        queue
    }

    /// The offset just past the header and all of `fields`.
    fn end_of(&self, fields: &[FieldLayout]) -> Bytes {
        fields.iter().map(FieldLayout::end).max().unwrap_or(self.header())
    }

    /// Where a class starts if it keeps out of its superclass (`layout.superclass-padding`).
    pub(super) fn padded_end_of(&self, inherited: &[FieldLayout]) -> Bytes {
        aligned(self.end_of(inherited), self.reference())
    }
}

/// The fields in the order that they have in memory.
pub(super) fn by_offset(fields: &[FieldLayout]) -> impl Iterator<Item = FieldLayout> + use<> {
    let mut fields = fields.to_vec();
    fields.sort_by_key(|field| field.offset);
    fields.into_iter()
}
