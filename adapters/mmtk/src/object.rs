//! The objects that MMTk manages here: a header, then references, then primitive data.

use heapspec_spec::{Class, Kind};
use mmtk::{
    util::{Address, ObjectReference},
    vm::slot::SimpleSlot,
};

const WORD: usize = size_of::<usize>();

/// The first word is MMTk's, for forwarding. The second holds the [`Shape`].
const HEADER: usize = 2 * WORD;

/// All that the collector needs to know of an object.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    references: u32,
    data_words: u32,
}

impl Shape {
    pub(crate) fn new(class: &Class, length: u32) -> Self {
        match class.element.map(Kind::width) {
            Some(None) => Self { references: length, data_words: 0 },
            Some(Some(width)) => {
                Self { references: 0, data_words: length.div_ceil(WORD as u32 / width) }
            }
            None => {
                let references = class.fields.iter().filter(|field| field.kind == Kind::Ref);
                let references = references.count() as u32;
                Self { references, data_words: class.slots(0) - references }
            }
        }
    }

    pub(crate) fn of(object: ObjectReference) -> Self {
        // SAFETY: `initialize` wrote it, and MMTk changes only the word before it.
        unsafe { (object.to_raw_address() + WORD).load() }
    }

    pub(crate) fn size(self) -> usize {
        HEADER + WORD * (self.references as usize + self.data_words as usize)
    }

    /// Makes an object of this shape. MMTk has zeroed the memory.
    ///
    /// # Safety
    /// `start` is a new allocation of [`size`](Self::size) bytes.
    pub(crate) unsafe fn initialize(self, start: Address) -> ObjectReference {
        // SAFETY: the header lies within the allocation, whose address is not null.
        unsafe {
            (start + WORD).store(self);
            ObjectReference::from_raw_address_unchecked(start)
        }
    }
}

/// An object's reference slots.
pub(crate) fn references(object: ObjectReference) -> impl Iterator<Item = SimpleSlot> {
    let first = object.to_raw_address() + HEADER;
    let count = Shape::of(object).references as usize;
    (0..count).map(move |index| SimpleSlot::from_address(first + WORD * index))
}

/// Where slot `index` of `class` lies in an object. Each primitive field has a word to itself.
pub(crate) fn offset(class: &Class, index: u32) -> usize {
    let (kind, index) = (class.kind(index), index as usize);
    if class.element.is_some() {
        return HEADER + index * kind.width().map_or(WORD, |width| width as usize);
    }
    let rank = |index: usize| (class.fields[index].kind != Kind::Ref, index);
    HEADER + WORD * (0..class.fields.len()).filter(|&other| rank(other) < rank(index)).count()
}
