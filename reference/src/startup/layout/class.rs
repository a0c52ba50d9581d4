//! Laying out one class: its own fields, given what its superclass leaves free.

use std::{cmp::Reverse, ops::Range};

use heapspec_spec::{Bytes, Kind};

use super::choices::{FieldAlgorithm, References};
use super::{AddedField, DataModel, Declared, DeclaredField, first_fit, groups, statics};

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

/// Where a class has its own fields. It repeats nothing of its superclass, whose fields keep their
/// offsets (`layout.inheritance`), so its cost does not grow with its ancestry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassLayout {
    pub(super) declared: Vec<FieldLayout>,
    pub(super) added: Vec<AddedField>,
    pub(super) footprint: Footprint,
    /// The offset just past the static fields, counted from their start.
    pub(super) statics_end: Bytes,
    size: Bytes,
}

/// All that a subclass needs to know of its superclasses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Footprint {
    /// The field at the highest offset.
    pub(super) highest: Option<FieldLayout>,
    /// The offset just past the header, the fields and any padding for `@Contended`.
    pub(super) end: Bytes,
    /// What a subclass may fill, lowest first. There are never more than a few.
    pub(super) gaps: Vec<Range<Bytes>>,
    /// Whether a `@Contended` counted, anywhere in the class or its superclasses.
    pub(super) is_contended: bool,
    /// Whether subclasses are events of the flight recorder.
    is_event: bool,
}

/// A class's own instance fields, sorted for placing.
pub(super) struct Queues<'a> {
    /// Whether the class as a whole is padded.
    pub(super) is_contended: bool,
    /// The fields without `@Contended`, in `layout.field-order`.
    pub(super) plain: Vec<&'a mut FieldLayout>,
    /// The others with their groups, in the order of their declaration.
    pub(super) contended: Vec<(u32, &'a mut FieldLayout)>,
}

impl ClassLayout {
    /// The size of an instance, padding included (`layout.instance-size`).
    pub fn size(&self) -> Bytes {
        self.size
    }

    /// The place of each of [`Declared::fields`]. A static field's offset counts from the start of
    /// the static fields, which is the size of an instance of `java.lang.Class`.
    pub fn declared(&self) -> &[FieldLayout] {
        &self.declared
    }

    /// The fields that the JVM added.
    pub fn added(&self) -> &[AddedField] {
        &self.added
    }
}

impl DataModel {
    /// Lays out `class`, which extends `superclass` or else `Object`.
    pub fn class(&self, superclass: Option<&ClassLayout>, class: &Declared) -> ClassLayout {
        let object = Footprint {
            highest: None,
            end: self.header(),
            gaps: Vec::new(),
            is_contended: false,
            is_event: false,
        };
        let inherited = superclass.map_or(&object, |superclass| &superclass.footprint);
        let added =
            if inherited.is_event { self.event_fields(class) } else { self.injected_fields(class) };
        let fields = || class.fields.iter().chain(&added);
        let unplaced = |&DeclaredField { kind, .. }| FieldLayout {
            kind,
            offset: Bytes::ZERO,
            width: self.width(kind),
        };
        let mut layouts: Vec<_> = fields().map(unplaced).collect();

        let heeds_contended = self.contention.applies_to(class.loader);
        let is_contended = heeds_contended && class.is_contended;
        let mut queues = Queues { is_contended, plain: Vec::new(), contended: Vec::new() };
        let mut static_fields = Vec::new();
        for (field, layout) in fields().zip(&mut layouts) {
            match field.contended {
                _ if field.is_static => static_fields.push(layout),
                Some(group) if heeds_contended => queues.contended.push((group, layout)),
                _ => queues.plain.push(layout),
            }
        }
        let statics_end = statics::place(static_fields);
        let (end, gaps) = self.place(inherited, class, queues);

        let own = fields().zip(&layouts).filter(|(field, _)| !field.is_static).map(|(_, it)| *it);
        let has_contended_field = heeds_contended && fields().any(|it| it.contended.is_some());
        let footprint = Footprint {
            highest: own.chain(inherited.highest).max_by_key(|field| field.offset),
            end,
            gaps,
            is_contended: inherited.is_contended || is_contended || has_contended_field,
            is_event: inherited.is_event || self.is_root_of_events(class),
        };
        let added = added.iter().zip(layouts.split_off(class.fields.len()));
        let added = added.map(|(&DeclaredField { name, is_static, .. }, layout)| AddedField {
            name,
            is_static,
            is_injected: !inherited.is_event,
            layout,
        });
        let size = self.alignment().up(end);
        ClassLayout { declared: layouts, added: added.collect(), footprint, statics_end, size }
    }

    /// Gives each instance field its offset. Returns the end of the last or of the padding after it,
    /// and the gaps that are left.
    fn place(
        &self,
        inherited: &Footprint,
        class: &Declared,
        mut queues: Queues,
    ) -> (Bytes, Vec<Range<Bytes>>) {
        let has_fixed_order =
            class.boot_name().is_some_and(|it| self.release.fixed_order.contains(&it));
        match self.algorithm {
            FieldAlgorithm::Groups { fills_gap } => {
                let start = groups::start(self, inherited, queues.is_contended);
                let adjoins = |field: FieldLayout| field.kind == Kind::Ref && field.end() == start;
                let references_first = has_fixed_order
                    || self.references_first(inherited.highest.is_some_and(adjoins));
                sort(&mut queues.plain, references_first);
                (groups::place(self, start, queues, fills_gap && !has_fixed_order), Vec::new())
            }
            FieldAlgorithm::FirstFit { fills_inherited_gaps } => {
                let adjoins = inherited.highest.is_some_and(|field| field.kind == Kind::Ref);
                sort(&mut queues.plain, self.references_first(adjoins));
                first_fit::place(self, inherited, queues, fills_inherited_gaps)
            }
        }
    }

    /// `layout.allocation-style`, `layout.references-adjoin`
    fn references_first(&self, would_adjoin: bool) -> bool {
        match self.references {
            References::First => true,
            References::Last => false,
            References::Adjoining => would_adjoin,
        }
    }
}

/// Primitives widest first, references before or after them all, and otherwise as declared
/// (`layout.field-order`).
pub(super) fn sort(fields: &mut [&mut FieldLayout], references_first: bool) {
    fields.sort_by_key(|it| ((it.kind == Kind::Ref) != references_first, Reverse(it.width)));
}
