//! Fillers: dead objects whose only job is to take up room.

use heapspec_spec::{Bytes, Kind};

use crate::{
    memory::{Blank, Block, ClassNumber, Header, ObjectRef, Run},
    startup::layout::{ArrayLayout, DataModel},
};

/// A gap longer than this takes several fillers, so that each has a length that fits.
const LONGEST: Bytes = Bytes::gib(1);

#[derive(Clone, Copy)]
pub(crate) struct Filler {
    header: Header,
    array: ArrayLayout,
    smallest: Bytes,
}

impl Filler {
    pub(crate) fn new(model: &DataModel) -> Self {
        let smallest = model.instance(None, []).size();
        Self { header: Header::of(model), array: model.array(Kind::Int), smallest }
    }

    /// The size of the smallest gap that can be filled.
    pub(crate) fn smallest(&self) -> Bytes {
        self.smallest
    }

    pub(crate) fn size_of(&self, filler: ObjectRef) -> Bytes {
        match self.header.class(filler) {
            ClassNumber::FILLER_OBJECT => self.smallest,
            _ => self.array.size(self.header.length(filler)),
        }
    }

    /// Covers a gap with objects that hold no references, so that a walk can cross it. The gap is
    /// empty, or has room for the smallest object.
    pub(crate) fn fill(&self, mut gap: Block) -> Run {
        let range = gap.start()..gap.end();
        while gap.size() > Bytes::ZERO {
            let size = if gap.size() > LONGEST * 2 { LONGEST } else { gap.size() };
            let (class, length) = if size < self.array.size(0) {
                (ClassNumber::FILLER_OBJECT, None)
            } else {
                let length = (size - self.array.base()).0 / self.array.element().0;
                (ClassNumber::FILLER_ARRAY, Some(length as u32))
            };
            // SAFETY: the class and the length are chosen to have this size.
            let filler = unsafe { Blank::new(self.header, class, length, size) };
            filler.make_unzeroed(gap.take(size).expect("it is no larger than the gap"));
        }
        // SAFETY: the fillers lie end to end.
        unsafe { Run::new(range) }
    }
}
