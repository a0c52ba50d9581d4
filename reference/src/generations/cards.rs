//! The card table: which parts of the old generation may refer to the young one.

use std::{
    io,
    ops::Range,
    sync::atomic::{AtomicU8, Ordering::Relaxed},
};

use heapspec_spec::Bytes;

use crate::{
    memory::{Slot, Table},
    units::Address,
};

/// The memory that one card stands for.
pub(crate) const CARD: Bytes = Bytes(512);

/// Clean is zero, so the table takes memory only where it has been dirty.
const CLEAN: u8 = 0;
const DIRTY: u8 = 1;
const CARDS_PER_WORD: usize = 8;

/// A byte for each card of the old generation. Every old slot with a young target is on a dirty card.
pub(crate) struct Cards {
    bottom: Address,
    table: Table<AtomicU8>,
}

impl Cards {
    pub(super) fn covering(old: Range<Address>) -> io::Result<Self> {
        let cards = (old.end - old.start).0.div_ceil(CARD.0) as usize;
        let table = Table::zeroed(cards.next_multiple_of(CARDS_PER_WORD))?;
        Ok(Self { bottom: old.start, table })
    }

    #[inline(always)]
    fn index(&self, address: Address) -> usize {
        ((address - self.bottom).0 / CARD.0) as usize
    }

    /// Notes that an old slot may have a young target.
    #[inline(always)]
    pub(crate) fn dirty(&self, slot: Slot) {
        self.table[self.index(slot.0)].store(DIRTY, Relaxed);
    }

    pub(crate) fn is_dirty(&self, slot: Slot) -> bool {
        self.table[self.index(slot.0)].load(Relaxed) == DIRTY
    }

    /// Dirties every card below `top`.
    pub(crate) fn dirty_below(&self, top: Address) {
        let cards = (top - self.bottom).0.div_ceil(CARD.0) as usize;
        self.table[..cards].iter().for_each(|card| card.store(DIRTY, Relaxed));
    }

    /// Cleans the cards below `top`, and gives the memory of each run that was dirty.
    pub(crate) fn take_dirty(&self, top: Address) -> Vec<Range<Address>> {
        let words = (top - self.bottom).0.div_ceil(CARD.0 * CARDS_PER_WORD as u64) as usize;
        let mut runs = Vec::<Range<Address>>::new();
        for (index, word) in self.table.words()[..words].iter().enumerate() {
            let cards = word.load(Relaxed);
            if cards == 0 {
                continue;
            }
            word.store(0, Relaxed);
            let cards = (index * CARDS_PER_WORD..).zip(cards.to_ne_bytes());
            for (card, _) in cards.filter(|&(_, state)| state != CLEAN) {
                let start = self.bottom + CARD * card as u64;
                let end = top.min(start + CARD);
                match runs.last_mut() {
                    Some(run) if run.end == start => run.end = end,
                    _ => runs.push(start..end),
                }
            }
        }
        runs
    }
}
