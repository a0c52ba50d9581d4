//! Remembered sets that name single slots.
//!
//! A card says only that some slot near an address matters, so finding it means walking objects.
//! Free lists and regions change under such a walk, and have a bit for each slot instead.

use std::{
    io, iter,
    ops::Range,
    sync::atomic::{
        AtomicU64,
        Ordering::{AcqRel, Relaxed},
    },
};

use heapspec_spec::Bytes;

use super::Backing;
use crate::{
    memory::{self, Slot, Table},
    units::Address,
};

const BITS: u64 = u64::BITS as u64;
const NARROW_SLOT: Bytes = Bytes(4);
const PER_WORD: Bytes = Bytes(NARROW_SLOT.0 * BITS);

/// What one word of the summary stands for: 16k.
const PER_SUMMARY: Bytes = Bytes(PER_WORD.0 * BITS);

/// Its owner removes a range before the objects there are freed or moved.
pub(crate) struct SlotSet {
    bottom: Address,
    words: Table<AtomicU64>,
    /// A bit for each word that may have any.
    summary: Table<AtomicU64>,
}

impl SlotSet {
    pub(super) fn covering(backing: &mut Backing, heap: Range<Address>) -> io::Result<Self> {
        let (bottom, words) = (heap.start, backing.table(heap.clone(), PER_WORD)?);
        Ok(Self { bottom, words, summary: backing.table(heap, PER_SUMMARY)? })
    }

    #[inline(always)]
    fn position(&self, address: Address) -> (usize, u64) {
        let index = (address - self.bottom).0 / NARROW_SLOT.0;
        ((index / BITS) as usize, index % BITS)
    }

    #[inline(always)]
    pub(crate) fn contains(&self, slot: Slot) -> bool {
        let (word, bit) = self.position(slot.address());
        self.words[word].load(Relaxed) >> bit & 1 != 0
    }

    /// Asks for a slot's bit ahead of its use.
    #[inline(always)]
    pub(crate) fn prefetch(&self, slot: Slot) {
        let word = self.words.as_ptr().wrapping_add(self.position(slot.address()).0);
        memory::prefetch(Address(word.addr() as u64));
    }

    #[inline(always)]
    pub(crate) fn insert(&self, slot: Slot) {
        let (word, bit) = self.position(slot.address());
        if !self.contains(slot) && self.words[word].fetch_or(1 << bit, AcqRel) == 0 {
            self.summary[word / BITS as usize].fetch_or(1 << (word as u64 % BITS), AcqRel);
        }
    }

    /// Takes out each slot of a range that starts at a multiple of 16k, and up to the next after it.
    /// One that is inserted meanwhile is either visited or kept.
    #[inline]
    pub(crate) fn drain(&self, range: Range<Address>, mut visit: impl FnMut(Slot)) {
        let [first, end] =
            [range.start, range.end].map(|it| (it - self.bottom).0.div_ceil(PER_SUMMARY.0));
        for group in first..end {
            for word in take_bits(&self.summary[group as usize]).map(|bit| group * BITS + bit) {
                for bit in take_bits(&self.words[word as usize]) {
                    // SAFETY: the bit was set for a slot, whose object is still there.
                    visit(unsafe { Slot::at(self.bottom + NARROW_SLOT * (word * BITS + bit)) });
                }
            }
        }
    }

    pub(crate) fn remove(&self, range: Range<Address>) {
        let mut next = range.start;
        while next < range.end {
            let (word, bit) = self.position(next);
            if self.summary[word / BITS as usize].load(Relaxed) == 0 {
                next = self.bottom + PER_SUMMARY * (word as u64 / BITS + 1);
                continue;
            }
            let count = ((range.end - next).0 / NARROW_SLOT.0).min(BITS - bit);
            let bits = u64::MAX >> (BITS - count) << bit;
            if self.words[word].load(Relaxed) & bits != 0 {
                self.words[word].fetch_and(!bits, Relaxed);
            }
            next = next + NARROW_SLOT * count;
        }
    }
}

/// Clears a word, and gives the places of its ones. One that is clear is not written.
#[inline(always)]
fn take_bits(word: &AtomicU64) -> impl Iterator<Item = u64> {
    let mut bits = if word.load(Relaxed) == 0 { 0 } else { word.swap(0, AcqRel) };
    iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros().into())?;
        bits &= bits - 1;
        Some(lowest)
    })
}
