//! Block offsets: from a card of the old generation to the object that covers its first byte.

use std::{io, ops::Range};

use heapspec_spec::Bytes;

use super::{Backing, CARD};
use crate::{
    memory::{ObjectRef, Table},
    units::Address,
};

/// The unit of an offset. The largest array has fewer than 2^32 of them.
const WORD: Bytes = Bytes(8);

/// For each card below the old generation's top, how far back its first object starts.
pub(crate) struct BlockOffsets {
    bottom: Address,
    table: Table<u32>,
}

impl BlockOffsets {
    pub(super) fn covering(backing: &mut Backing, old: Range<Address>) -> io::Result<Self> {
        Ok(Self { bottom: old.start, table: backing.table(old, CARD)? })
    }

    /// Notes a new old object. Most cover the first byte of no card, and cost one test.
    #[inline(always)]
    pub(crate) fn record(&mut self, start: Address, size: Bytes) {
        let mut boundary = Address(start.0.next_multiple_of(CARD.0));
        while boundary < start + size {
            let card = ((boundary - self.bottom).0 / CARD.0) as usize;
            self.table[card] = ((boundary - start).0 / WORD.0) as u32;
            boundary = boundary + CARD;
        }
    }

    /// The object that covers `boundary`, the first byte of a card.
    #[inline]
    pub(crate) fn object_at(&self, boundary: Address) -> ObjectRef {
        let back = self.table[((boundary - self.bottom).0 / CARD.0) as usize];
        ObjectRef::at(boundary - WORD * u64::from(back))
    }
}
