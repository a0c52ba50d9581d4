//! What a collector knows of a class: its objects' size, and where they hold references.

use std::{iter, ops::Range};

use heapspec_spec::{Bytes, Kind};

use crate::{
    Error, Result,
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

/// How to find the size and the references of one class's objects.
pub(crate) enum Descriptor {
    /// An instance, with its reference map.
    Instance { size: Bytes, references: Vec<u32> },
    /// An array of primitives.
    Values(ArrayLayout),
    /// An array of references.
    References(ArrayLayout),
}

impl Descriptor {
    fn instance(layout: &InstanceLayout) -> Result<Self> {
        let fields = layout.fields().iter().filter(|field| field.kind == Kind::Ref);
        let mut references = Vec::new();
        references.try_reserve_exact(fields.clone().count()).map_err(Error::no_memory)?;
        references.extend(fields.map(|field| field.offset.0 as u32));
        references.sort_unstable();
        Ok(Self::Instance { size: layout.size(), references })
    }
}

/// The descriptors of a heap's classes, by class number.
pub(crate) struct Descriptors {
    header: Header,
    pub(crate) filler: Filler,
    descriptors: Vec<Descriptor>,
}

impl Descriptors {
    pub(crate) fn new(model: &DataModel) -> Self {
        let filler = Filler::new(model);
        let size = model.instance(None, []).size();
        let fillers = [
            Descriptor::Instance { size, references: Vec::new() },
            Descriptor::Values(filler.array),
        ];
        let arrays = Kind::ALL.iter().map(|&kind| match kind {
            Kind::Ref => Descriptor::References(model.array(kind)),
            _ => Descriptor::Values(model.array(kind)),
        });
        Self {
            header: Header::of(model),
            filler,
            descriptors: fillers.into_iter().chain(arrays).collect(),
        }
    }

    /// The number that the next class will have, unless there are too many.
    pub(crate) fn next_number(&self) -> Result<ClassNumber> {
        let number = self.descriptors.len();
        if number < ClassNumber::LIMIT {
            Ok(ClassNumber(number as u32))
        } else {
            Err(Error::TooMany)
        }
    }

    /// Describes the class with the [next number](Self::next_number).
    pub(crate) fn add(&mut self, layout: &InstanceLayout) -> Result<()> {
        self.descriptors.try_reserve(1).map_err(Error::no_memory)?;
        self.descriptors.push(Descriptor::instance(layout)?);
        Ok(())
    }

    /// Whether an object's class pointer names a class.
    pub(crate) fn knows(&self, object: ObjectRef) -> bool {
        self.header.class(object).index() < self.descriptors.len()
    }

    #[inline(always)]
    pub(crate) fn of(&self, object: ObjectRef) -> &Descriptor {
        &self.descriptors[self.header.class(object).index()]
    }

    #[inline(always)]
    pub(crate) fn size(&self, object: ObjectRef) -> Bytes {
        self.size_as(self.of(object), object)
    }

    /// The size of an object whose descriptor is already known.
    #[inline(always)]
    pub(crate) fn size_as(&self, descriptor: &Descriptor, object: ObjectRef) -> Bytes {
        match descriptor {
            Descriptor::Instance { size, .. } => *size,
            Descriptor::Values(array) | Descriptor::References(array) => {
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

    /// Visits each reference slot of an object whose descriptor is already known.
    #[inline(always)]
    pub(crate) fn each_slot<W: Width>(
        &self,
        descriptor: &Descriptor,
        object: ObjectRef,
        mut visit: impl FnMut(Slot),
    ) {
        match descriptor {
            Descriptor::Instance { references, .. } => {
                for &offset in references {
                    visit(object.slot(Bytes(offset.into())));
                }
            }
            Descriptor::References(array) => {
                slots::<W>(self.elements(array, object)).for_each(visit)
            }
            Descriptor::Values(_) => {}
        }
    }

    /// The objects that lie end to end in `range`, with their sizes. Each size is read before its
    /// object is handed out, which may then be overwritten.
    #[inline(always)]
    pub(crate) fn walk(
        &self,
        range: Range<Address>,
    ) -> impl Iterator<Item = (ObjectRef, Bytes)> + Clone {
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

/// Finds descriptors faster where objects of one class come in a row, as they mostly do. The processor
/// guesses that the class is the last one, and goes on without waiting for the header.
#[derive(Clone, Copy)]
pub(crate) struct Recent<'a> {
    descriptors: &'a Descriptors,
    class_word: u32,
    descriptor: &'a Descriptor,
}

impl<'a> Recent<'a> {
    pub(crate) fn new(descriptors: &'a Descriptors) -> Self {
        let first = ClassNumber::FILLER_OBJECT;
        Self {
            descriptors,
            class_word: descriptors.header.word_for(first),
            descriptor: &descriptors.descriptors[first.index()],
        }
    }

    #[inline(always)]
    pub(crate) fn descriptor_of(&mut self, object: ObjectRef) -> &'a Descriptor {
        let class_word = self.descriptors.header.class_word(object);
        if class_word != self.class_word {
            (self.class_word, self.descriptor) = (class_word, self.descriptors.of(object));
        }
        self.descriptor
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
