//! The old generation: one space, with its cards and block offsets.

use std::{io, ops::Range, sync::Arc};

use heapspec_spec::Bytes;

use super::{Backing, BlockOffsets, Cards, ContiguousSpace, Occupancy};
use crate::units::Address;

pub(crate) struct Old {
    pub(crate) space: ContiguousSpace,
    pub(crate) cards: Arc<Cards>,
    pub(crate) offsets: BlockOffsets,
    max: Bytes,
    backing: Arc<Backing>,
}

impl Old {
    pub(super) fn new(
        backing: Arc<Backing>,
        reserved: Range<Address>,
        initial: Bytes,
        cards: Cards,
        offsets: BlockOffsets,
    ) -> io::Result<Self> {
        let committed = reserved.start..reserved.start + initial;
        backing.commit(committed.clone())?;
        Ok(Self {
            space: ContiguousSpace::new(committed),
            cards: Arc::new(cards),
            offsets,
            max: reserved.end - reserved.start,
            backing,
        })
    }

    pub(crate) fn occupancy(&self) -> Occupancy {
        Occupancy { used: self.space.used(), capacity: self.space.capacity(), max: self.max }
    }

    pub(super) fn bump(&mut self, size: Bytes) -> Option<Address> {
        self.space.bump(size).inspect(|&start| self.offsets.record(start, size))
    }

    /// Commits memory or gives it back. False if the system refuses.
    pub(crate) fn resize(&mut self, capacity: Bytes) -> bool {
        let within = (self.space.used()..=self.max).contains(&capacity);
        assert!(within, "old cannot be {capacity}: {:?}", self.occupancy());
        let end = self.space.bottom() + capacity;
        let resized = self.backing.move_end(self.space.end(), end);
        if resized {
            self.space.set_end(end);
        }
        resized
    }
}
