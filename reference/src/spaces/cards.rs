//! The card table: which parts of the old generation may refer to the young one.

use std::{
    io, iter,
    ops::Range,
    sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed},
};

use heapspec_spec::Bytes;

use super::Backing;
use crate::{
    error::Fault,
    memory::{Slot, Table},
    units::{Address, Span},
};

/// The memory that one card stands for.
pub(crate) const CARD: Bytes = Bytes(512);

/// Clean is zero, so the table takes memory only where it has been dirty.
const CLEAN: u8 = 0;
const DIRTY: u8 = 1;
const CARDS_PER_WORD: usize = 8;

/// The memory whose cards are cleaned together.
pub(crate) const CARD_WORD: Bytes = Bytes(CARD.0 * CARDS_PER_WORD as u64);

/// A byte for each card of the old generation. Every old slot with a young target is on a dirty card.
pub(crate) struct Cards {
    bottom: Address,
    old: Span,
    table: Table<AtomicU8>,
}

impl Cards {
    pub(super) fn covering(backing: &mut Backing, old: Range<Address>) -> io::Result<Self> {
        Ok(Self { bottom: old.start, old: Span::new(&old), table: backing.table(old, CARD)? })
    }

    #[inline(always)]
    fn index(&self, address: Address) -> usize {
        ((address - self.bottom).0 / CARD.0) as usize
    }

    /// Notes that an old slot may have a young target.
    #[inline(always)]
    pub(crate) fn dirty(&self, slot: Slot) {
        self.table[self.index(slot.address())].store(DIRTY, Relaxed);
    }

    pub(super) fn check(&self, slot: Slot, has_young_target: bool) -> Result<(), Fault> {
        let address = slot.address();
        let needs_card = has_young_target && self.old.contains(address);
        let has_card = !needs_card || self.table[self.index(address)].load(Relaxed) == DIRTY;
        Fault::unless(has_card, "a clean card hides a young reference", address)
    }

    /// Dirties every card below `top`.
    pub(crate) fn dirty_below(&self, top: Address) {
        let cards = (top - self.bottom).0.div_ceil(CARD.0) as usize;
        self.table[..cards].iter().for_each(|card| card.store(DIRTY, Relaxed));
    }

    pub(crate) fn clean_below(&self, top: Address) {
        self.take_dirty(self.bottom..top).for_each(drop);
    }

    /// Gives the memory of each run of dirty cards in a range that starts at a [`CARD_WORD`],
    /// cleaning them as it goes. A card stays dirty if that is done to it after its run was given, or
    /// for a slot above the range.
    pub(crate) fn take_dirty(&self, range: Range<Address>) -> impl Iterator<Item = Range<Address>> {
        let Range { start: bottom, end: top } = range;
        let words = (top - bottom).0.div_ceil(CARD_WORD.0) as usize;
        let table = &self.table.words()[self.index(bottom) / CARDS_PER_WORD..];
        // The last word may reach above `top`, so it is taken before anything is put there.
        let (below, last) = table[..words].split_at(words.saturating_sub(1));
        let last = last.first().map(|word| (below.len(), take(word)));
        let mut dirty = (take_each(below).chain(last))
            .flat_map(|(index, word)| (index * CARDS_PER_WORD..).zip(word.to_ne_bytes()))
            .filter(|&(_, state)| state != CLEAN)
            .map(move |(card, _)| bottom + CARD * card as u64)
            .peekable();
        iter::from_fn(move || {
            let start = dirty.next()?;
            let mut end = start + CARD;
            while dirty.next_if_eq(&end).is_some() {
                end = end + CARD;
            }
            Some(start..end.min(top))
        })
    }
}

/// Takes each word that is not clean, with its index. Most are clean, and pass in a tight loop.
fn take_each(words: &[AtomicU64]) -> impl Iterator<Item = (usize, u64)> {
    let mut next = 0;
    iter::from_fn(move || {
        let index = next + words[next..].iter().position(|word| word.load(Relaxed) != 0)?;
        next = index + 1;
        Some((index, take(&words[index])))
    })
}

/// Cleans a word of cards, and gives what it held. A clean one is not written, so takes no memory.
#[inline(always)]
fn take(word: &AtomicU64) -> u64 {
    let cards = word.load(Relaxed);
    if cards != 0 {
        word.store(0, Relaxed);
    }
    cards
}
