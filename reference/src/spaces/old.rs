//! The old generation: one space, with its cards and block offsets.

use std::{io, ops::Range, sync::Arc};

use heapspec_spec::Bytes;

use super::{Backing, BlockOffsets, Cards, ContiguousSpace, FreeLists, Occupancy};
use crate::{
    memory::{Block, Run, Stopped},
    units::Address,
};

/// What free lists keep from any object that is allocated in old (`cms.small-object-block`).
const SMALL_OBJECT_BLOCK: Bytes = Bytes::kib(128);

/// Whether old is only ever compacted, or is also swept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OldKind {
    Contiguous,
    FreeLists,
}

pub(crate) struct Old {
    pub(crate) space: ContiguousSpace,
    pub(crate) cards: Arc<Cards>,
    pub(crate) offsets: BlockOffsets,
    /// If it has these, their remembered set takes the place of the cards.
    pub(crate) free_lists: Option<Arc<FreeLists>>,
    pub(crate) reserved: Range<Address>,
    backing: Arc<Backing>,
}

impl Old {
    pub(super) fn new(
        backing: Arc<Backing>,
        reserved: Range<Address>,
        initial: Bytes,
        (cards, offsets): (Cards, BlockOffsets),
        free_lists: Option<FreeLists>,
    ) -> io::Result<Self> {
        let committed = reserved.start..reserved.start + initial;
        backing.commit(committed.clone())?;
        Ok(Self {
            space: ContiguousSpace::new(committed),
            cards: Arc::new(cards),
            offsets,
            free_lists: free_lists.map(Arc::new),
            reserved,
            backing,
        })
    }

    pub(crate) fn occupancy(&self) -> Occupancy {
        let max = self.reserved.end - self.reserved.start;
        let capacity = self.space.capacity();
        let used = self.free_lists.as_ref().map_or(self.space.used(), |it| it.used().min(capacity));
        Occupancy { used, capacity, max }
    }

    /// Takes room for one object, if it is free.
    pub(crate) fn bump(&self, size: Bytes) -> Option<Block> {
        let block = match &self.free_lists {
            None => self.space.bump(size),
            Some(_) if size + SMALL_OBJECT_BLOCK > self.occupancy().free() => None,
            Some(lists) => {
                lists.take(&self.space, size).inspect(|it| lists.mark_new(it.start(), size))
            }
        };
        block.inspect(|block| self.offsets.record(block.start(), size))
    }

    /// The objects that overlap some whole cards, which were in use when the pause began.
    #[inline]
    pub(crate) fn objects_on(&self, cards: &Range<Address>, _: Stopped) -> Run {
        debug_assert!(cards.end <= self.space.top());
        // SAFETY: the block offsets lead to an object, and objects follow it up to the top.
        unsafe { Run::new(self.offsets.start_at(cards.start)..cards.end) }
    }

    /// Commits memory or gives it back, one thread at a time. False if the system refuses.
    pub(crate) fn resize(&self, capacity: Bytes) -> bool {
        let within = (self.space.used()..=self.occupancy().max).contains(&capacity);
        assert!(within, "old cannot be {capacity}: {:?}", self.occupancy());
        let end = self.space.bottom() + capacity;
        let resized = self.backing.move_end(self.space.end(), end);
        if resized {
            self.space.set_end(end);
        }
        resized
    }
}
