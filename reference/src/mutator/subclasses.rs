//! The subclass tests that a mutator has lately passed. Each use of an inherited field makes one.

use std::cell::Cell;

use crate::{classes::Classes, memory::ClassNumber};

const ENTRIES: usize = 128;

/// Classes, each with an ancestor. Numbers are never reused, so no entry becomes wrong.
pub(super) struct Subclasses([Cell<[u32; 2]>; ENTRIES]);

/// Every entry says that the first class extends itself.
impl Default for Subclasses {
    fn default() -> Self {
        Self([const { Cell::new([0; 2]) }; ENTRIES])
    }
}

impl Subclasses {
    #[inline(always)]
    pub(super) fn extends(&self, all: &Classes, class: ClassNumber, ancestor: ClassNumber) -> bool {
        let (entry, pair) =
            (&self.0[(class.index() + 37 * ancestor.index()) % ENTRIES], [class.0, ancestor.0]);
        entry.get() == pair || all.extends(class, ancestor).then(|| entry.set(pair)).is_some()
    }
}
