//! Block offsets: from a card of the old generation to the object that covers its first byte.

use std::{
    io,
    ops::Range,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use heapspec_spec::Bytes;

use super::{Backing, CARD};
use crate::{
    classes::Classes,
    error::Fault,
    memory::{Run, Table},
    units::Address,
};

/// The unit of an offset. The largest array has fewer than 2^32 of them.
const WORD: Bytes = Bytes(8);

/// For each card below the old generation's top, how far back its first object starts.
pub(crate) struct BlockOffsets {
    bottom: Address,
    table: Table<AtomicU32>,
}

impl BlockOffsets {
    pub(super) fn covering(backing: &mut Backing, old: Range<Address>) -> io::Result<Self> {
        Ok(Self { bottom: old.start, table: backing.table(old, CARD)? })
    }

    /// Notes a new old object. Most cover the first byte of no card, and cost one test.
    #[inline(always)]
    pub(crate) fn record(&self, start: Address, size: Bytes) {
        let mut boundary = Address(start.0.next_multiple_of(CARD.0));
        while boundary < start + size {
            let card = ((boundary - self.bottom).0 / CARD.0) as usize;
            self.table[card].store(((boundary - start).0 / WORD.0) as u32, Relaxed);
            boundary = boundary + CARD;
        }
    }

    /// Notes some new old objects.
    pub(crate) fn record_all(&self, classes: &Classes, objects: Run) {
        classes.walk(objects).for_each(|(object, size)| self.record(object.address(), size));
    }

    /// The start of the object that covers `boundary`, the first byte of a card.
    #[inline]
    pub(super) fn start_at(&self, boundary: Address) -> Address {
        let back = self.table[((boundary - self.bottom).0 / CARD.0) as usize].load(Relaxed);
        boundary - WORD * u64::from(back)
    }

    /// Each card leads to the object that covers its first byte.
    pub(super) fn check(&self, classes: &Classes, objects: Run) -> Result<(), Fault> {
        let mut boundary = self.bottom;
        for (object, size) in classes.walk(objects) {
            while boundary < object.address() + size {
                let is_right = self.start_at(boundary) == object.address();
                Fault::unless(is_right, "a bad block offset", boundary)?;
                boundary = boundary + CARD;
            }
        }
        Ok(())
    }
}
