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
        self.entry(class, ancestor).get() == [class.0, ancestor.0]
            || self.learn(all, class, ancestor)
    }

    #[cold]
    #[inline(never)]
    fn learn(&self, all: &Classes, class: ClassNumber, ancestor: ClassNumber) -> bool {
        let extends = all.extends(class, ancestor);
        if extends {
            self.entry(class, ancestor).set([class.0, ancestor.0]);
        }
        extends
    }

    #[inline(always)]
    fn entry(&self, class: ClassNumber, ancestor: ClassNumber) -> &Cell<[u32; 2]> {
        &self.0[(class.index() + 37 * ancestor.index()) % ENTRIES]
    }
}
