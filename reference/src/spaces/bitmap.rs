//! The mark bitmap: a bit for every word of every live object.

use std::{
    io, iter,
    ops::Range,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use heapspec_spec::Bytes;

use super::Backing;
use crate::{
    memory::{self, Run, Table},
    units::Address,
};

const WORD: Bytes = Bytes(8);
const BITS: u64 = u64::BITS as u64;

/// The memory that one word of the bitmap stands for.
pub(crate) const BLOCK: Bytes = Bytes(WORD.0 * BITS);

/// Between uses it is clear, and holds no memory.
pub(crate) struct Bitmap {
    bottom: Address,
    blocks: Table<AtomicU64>,
}

impl Bitmap {
    pub(crate) fn covering(backing: &mut Backing, heap: Range<Address>) -> io::Result<Self> {
        Ok(Self { bottom: heap.start, blocks: backing.table(heap, BLOCK)? })
    }

    pub(crate) fn clear(&mut self) {
        self.blocks.clear();
    }

    #[inline(always)]
    fn bits(&self, block: usize) -> u64 {
        self.blocks[block].load(Relaxed)
    }

    /// Whether it has a bit for an address.
    pub(super) fn has(&self, address: Address) -> bool {
        address >= self.bottom && self.position(address).0 < self.blocks.len()
    }

    /// The block of an address, and its bit there.
    #[inline(always)]
    pub(crate) fn position(&self, address: Address) -> (usize, u64) {
        let word = (address - self.bottom).0 / WORD.0;
        ((word / BITS) as usize, word % BITS)
    }

    #[inline(always)]
    pub(crate) fn covers(&self, address: Address) -> bool {
        let (block, bit) = self.position(address);
        self.bits(block) >> bit & 1 != 0
    }

    /// Asks for the bits of an address ahead of their use.
    #[inline(always)]
    pub(crate) fn prefetch(&self, address: Address) {
        let word = self.blocks.as_ptr().wrapping_add(self.position(address).0);
        memory::prefetch(Address(word.addr() as u64));
    }

    /// Marks `size` bytes as alive, while no other thread marks.
    #[inline(always)]
    pub(crate) fn cover(&self, start: Address, size: Bytes) {
        let set = |block: usize, bits| self.blocks[block].store(self.bits(block) | bits, Relaxed);
        self.each_block(start, size, |block, bits| {
            set(block, bits);
            true
        });
    }

    /// The same while others mark too. False if one of them has been first.
    #[inline(always)]
    pub(crate) fn claim(&self, start: Address, size: Bytes) -> bool {
        self.each_block(start, size, |block, bits| {
            self.blocks[block].fetch_or(bits, Relaxed) & bits == 0
        })
    }

    /// Clears the bits of some whole blocks, and writes only those that have any.
    pub(crate) fn uncover(&self, range: Range<Address>) {
        let (first, count) =
            (self.position(range.start).0, (range.end - range.start).0.div_ceil(BLOCK.0));
        let blocks = self.blocks[first..][..count as usize].iter();
        blocks.filter(|it| it.load(Relaxed) != 0).for_each(|block| block.store(0, Relaxed));
    }

    /// The live bytes in some whole blocks.
    pub(crate) fn live_within(&self, range: Range<Address>) -> Bytes {
        let (first, count) =
            (self.position(range.start).0, (range.end - range.start).0.div_ceil(BLOCK.0));
        (first..first + count as usize).map(|block| self.live_in(block)).sum()
    }

    /// Has `set` mark the object's part of its first and last blocks, and marks those between. It
    /// stops if the first call fails.
    #[inline(always)]
    fn each_block(&self, start: Address, size: Bytes, set: impl Fn(usize, u64) -> bool) -> bool {
        let (first, low) = self.position(start);
        let (last, high) = self.position(start + size - WORD);
        let (from_low, up_to_high) = (u64::MAX << low, u64::MAX >> (BITS - 1 - high));
        if first == last {
            return set(first, from_low & up_to_high);
        }
        set(first, from_low) && {
            self.blocks[first + 1..last].iter().for_each(|block| block.store(u64::MAX, Relaxed));
            set(last, up_to_high)
        }
    }

    #[inline(always)]
    pub(crate) fn any_in(&self, block: usize) -> bool {
        self.bits(block) != 0
    }

    /// The live bytes in a block.
    #[inline(always)]
    pub(crate) fn live_in(&self, block: usize) -> Bytes {
        WORD * u64::from(self.bits(block).count_ones())
    }

    /// The block of an address, and the live bytes before it in that block.
    #[inline(always)]
    pub(crate) fn live_before(&self, address: Address) -> (usize, Bytes) {
        let (block, bit) = self.position(address);
        (block, WORD * u64::from((self.bits(block) & !(u64::MAX << bit)).count_ones()))
    }

    /// The first address in `range` that is alive, or dead, or else the range's end.
    #[inline(always)]
    fn seek(&self, range: Range<Address>, alive: bool) -> Address {
        let mut next = range.start;
        while next < range.end {
            let (block, bit) = self.position(next);
            let matches = (if alive { self.bits(block) } else { !self.bits(block) }) >> bit;
            if matches != 0 {
                return range.end.min(next + WORD * u64::from(matches.trailing_zeros()));
            }
            next = next + WORD * (BITS - bit);
        }
        range.end
    }

    #[inline(always)]
    fn first_run(&self, range: Range<Address>, alive: bool) -> Option<Range<Address>> {
        let start = self.seek(range.clone(), alive);
        (start < range.end).then(|| start..self.seek(start..range.end, !alive))
    }

    /// The first run of dead objects in `range`.
    pub(crate) fn first_gap(&self, range: Range<Address>) -> Option<Range<Address>> {
        self.first_run(range, false)
    }

    /// The runs of live objects in `range`.
    ///
    /// # Safety
    ///
    /// Only whole objects are covered, and none straddles the start of the range.
    #[inline(always)]
    pub(crate) unsafe fn runs(&self, mut range: Range<Address>) -> impl Iterator<Item = Run> {
        iter::from_fn(move || {
            let run = self.first_run(range.clone(), true)?;
            range.start = run.end;
            // SAFETY: what is covered after a gap is an object, and so is what follows that.
            Some(unsafe { Run::new(run) })
        })
    }
}
