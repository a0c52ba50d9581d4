//! What a collector knows of a class: its objects' size, and where they hold references.

use std::{iter, ops::Range};

use heapspec_spec::{Bytes, Kind};

use crate::{
    layout::{ArrayLayout, DataModel, InstanceLayout},
    memory::{ClassNumber, Header, ObjectRef, Slot, Width},
    units::Address,
};

/// The classes that every heap starts with: two of fillers, then one array class for each kind.
impl ClassNumber {
    const FILLER_OBJECT: Self = Self(0);
    const FILLER_ARRAY: Self = Self(1);

    #[inline(always)]
    pub(crate) const fn array(element: Kind) -> Self {
        Self(2 + element as u32)
    }

    /// The element type, if it is an array class.
    #[inline]
    pub(crate) fn element(self) -> Option<Kind> {
        Kind::ALL.get(self.index().wrapping_sub(2)).copied()
    }
}

/// A gap longer than this takes several fillers, so that each has a length that fits.
const LONGEST_FILLER: Bytes = Bytes::gib(1);

/// The shape of one class's objects.
pub(crate) enum Shape {
    /// An instance, with its reference map.
    Instance { size: Bytes, references: Box<[u32]> },
    /// An array of primitives.
    Values(ArrayLayout),
    /// An array of references.
    References(ArrayLayout),
}

impl Shape {
    fn instance(layout: &InstanceLayout) -> Self {
        let references = layout.references().map(|offset| offset.0 as u32).collect();
        Self::Instance { size: layout.size(), references }
    }
}

/// The shapes of a heap's classes, by class number.
pub(crate) struct Shapes {
    header: Header,
    pub(crate) filler: Filler,
    shapes: Vec<Shape>,
}

impl Shapes {
    pub(crate) fn new(model: &DataModel) -> Self {
        let filler = Filler::new(model);
        let fillers = [Shape::instance(&model.instance(None, [])), Shape::Values(filler.array)];
        let arrays = Kind::ALL.iter().map(|&kind| match kind {
            Kind::Ref => Shape::References(model.array(kind)),
            _ => Shape::Values(model.array(kind)),
        });
        Self {
            header: Header::of(model),
            filler,
            shapes: fillers.into_iter().chain(arrays).collect(),
        }
    }

    /// Numbers a new class, unless there are too many.
    pub(crate) fn define(&mut self, layout: &InstanceLayout) -> Option<ClassNumber> {
        let number = self.shapes.len();
        (number < ClassNumber::LIMIT).then(|| {
            self.shapes.push(Shape::instance(layout));
            ClassNumber(number as u32)
        })
    }

    /// Whether an object's class pointer names a class.
    pub(crate) fn knows(&self, object: ObjectRef) -> bool {
        self.header.class(object).index() < self.shapes.len()
    }

    #[inline(always)]
    pub(crate) fn of(&self, object: ObjectRef) -> &Shape {
        &self.shapes[self.header.class(object).index()]
    }

    #[inline(always)]
    pub(crate) fn size(&self, object: ObjectRef) -> Bytes {
        self.size_as(self.of(object), object)
    }

    /// The size of an object whose shape is already known.
    #[inline(always)]
    pub(crate) fn size_as(&self, shape: &Shape, object: ObjectRef) -> Bytes {
        match shape {
            Shape::Instance { size, .. } => *size,
            Shape::Values(array) | Shape::References(array) => {
                array.size(self.header.length(object))
            }
        }
    }

    /// The addresses that an array's elements take.
    #[inline(always)]
    pub(crate) fn elements(&self, layout: &ArrayLayout, array: ObjectRef) -> Range<Address> {
        array.address() + layout.base()..array.address() + layout.offset(self.header.length(array))
    }

    /// The part of an array's elements that lies in `range`.
    #[inline(always)]
    pub(crate) fn elements_within(
        &self,
        layout: &ArrayLayout,
        array: ObjectRef,
        range: &Range<Address>,
    ) -> Range<Address> {
        let all = self.elements(layout, array);
        all.start.max(range.start)..all.end.min(range.end)
    }

    /// Visits each reference slot of an object whose shape is already known.
    #[inline(always)]
    pub(crate) fn each_slot<W: Width>(
        &self,
        shape: &Shape,
        object: ObjectRef,
        mut visit: impl FnMut(Slot),
    ) {
        match shape {
            Shape::Instance { references, .. } => {
                for &offset in references {
                    visit(object.slot(Bytes(offset.into())));
                }
            }
            Shape::References(array) => slots::<W>(self.elements(array, object)).for_each(visit),
            Shape::Values(_) => {}
        }
    }

    /// The objects that lie end to end in `range`, with their sizes. Each size is read before its
    /// object is handed out, which may then be overwritten.
    #[inline(always)]
    pub(crate) fn walk(&self, range: Range<Address>) -> impl Iterator<Item = (ObjectRef, Bytes)> {
        let mut next = range.start;
        iter::from_fn(move || {
            let object = (next < range.end).then(|| ObjectRef::at(next))?;
            let size = self.size(object);
            next = next + size;
            Some((object, size))
        })
    }

    pub(crate) fn is_filler(&self, object: ObjectRef) -> bool {
        matches!(self.header.class(object), ClassNumber::FILLER_OBJECT | ClassNumber::FILLER_ARRAY)
    }
}

/// Finds shapes faster where objects of one class come in a row, as they mostly do. The processor
/// guesses that the class is the last one, and goes on without waiting for the header.
#[derive(Clone, Copy)]
pub(crate) struct Recent<'a> {
    shapes: &'a Shapes,
    class_word: u32,
    shape: &'a Shape,
}

impl<'a> Recent<'a> {
    pub(crate) fn new(shapes: &'a Shapes) -> Self {
        let first = ClassNumber::FILLER_OBJECT;
        Self {
            shapes,
            class_word: shapes.header.word_for(first),
            shape: &shapes.shapes[first.index()],
        }
    }

    #[inline(always)]
    pub(crate) fn shape_of(&mut self, object: ObjectRef) -> &'a Shape {
        let class_word = self.shapes.header.class_word(object);
        if class_word != self.class_word {
            (self.class_word, self.shape) = (class_word, self.shapes.of(object));
        }
        self.shape
    }
}

/// Makes fillers: dead objects whose only job is to take up room.
#[derive(Clone, Copy)]
pub(crate) struct Filler {
    header: Header,
    array: ArrayLayout,
}

impl Filler {
    pub(crate) fn new(model: &DataModel) -> Self {
        Self { header: Header::of(model), array: model.array(Kind::Int) }
    }

    /// Covers a gap with objects that hold no references, so that a walk can cross it.
    pub(crate) fn fill(&self, gap: Range<Address>) {
        let mut next = gap.start;
        while next < gap.end {
            let left = gap.end - next;
            let size = if left > LONGEST_FILLER * 2 { LONGEST_FILLER } else { left };
            if size < self.array.size(0) {
                self.header.make_instance(next, ClassNumber::FILLER_OBJECT);
            } else {
                let length = (size - self.array.base()).0 / self.array.element().0;
                self.header.make_array(next, ClassNumber::FILLER_ARRAY, length as u32);
            }
            next = next + size;
        }
    }
}

/// The slots that lie end to end in `range`.
#[inline(always)]
pub(crate) fn slots<W: Width>(range: Range<Address>) -> impl Iterator<Item = Slot> {
    let count = range.end.0.saturating_sub(range.start.0) / W::SIZE.0;
    (0..count).map(move |index| Slot(range.start + W::SIZE * index))
}
