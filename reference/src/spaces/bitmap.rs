//! The mark bitmap: a bit for every word of every live object.

use std::{io, iter, ops::Range};

use heapspec_spec::Bytes;

use crate::{
    generations::Backing,
    memory::{self, Table},
    units::Address,
};

const WORD: Bytes = Bytes(8);
const BITS: u64 = u64::BITS as u64;

/// The memory that one word of the bitmap stands for.
pub(super) const BLOCK: Bytes = Bytes(WORD.0 * BITS);

/// Between uses it is clear, and holds no memory.
pub(crate) struct Bitmap {
    bottom: Address,
    blocks: Table<u64>,
}

impl Bitmap {
    pub(super) fn covering(backing: &mut Backing, heap: Range<Address>) -> io::Result<Self> {
        Ok(Self { bottom: heap.start, blocks: backing.table(heap, BLOCK)? })
    }

    pub(crate) fn clear(&mut self) {
        self.blocks.clear();
    }

    pub(super) fn blocks(&self) -> &[u64] {
        &self.blocks
    }

    /// The block of an address, and its bit there.
    #[inline(always)]
    pub(super) fn position(&self, address: Address) -> (usize, u64) {
        let word = (address - self.bottom).0 / WORD.0;
        ((word / BITS) as usize, word % BITS)
    }

    #[inline(always)]
    pub(crate) fn covers(&self, address: Address) -> bool {
        let (block, bit) = self.position(address);
        self.blocks[block] >> bit & 1 != 0
    }

    /// Asks for the bits of an address ahead of their use.
    #[inline(always)]
    pub(super) fn prefetch(&self, address: Address) {
        let word = self.blocks.as_ptr().wrapping_add(self.position(address).0);
        memory::prefetch(Address(word.addr() as u64));
    }

    /// Marks `size` bytes as alive.
    #[inline(always)]
    pub(crate) fn cover(&mut self, start: Address, size: Bytes) {
        let (first, low) = self.position(start);
        let (last, high) = self.position(start + size - WORD);
        let (from_low, up_to_high) = (u64::MAX << low, u64::MAX >> (BITS - 1 - high));
        if first == last {
            self.blocks[first] |= from_low & up_to_high;
        } else {
            self.blocks[first] |= from_low;
            self.blocks[first + 1..last].fill(u64::MAX);
            self.blocks[last] |= up_to_high;
        }
    }

    /// The live bytes in a block.
    #[inline(always)]
    pub(super) fn live_in(&self, block: usize) -> Bytes {
        WORD * u64::from(self.blocks[block].count_ones())
    }

    /// The block of an address, and the live bytes before it in that block.
    #[inline(always)]
    pub(super) fn live_before(&self, address: Address) -> (usize, Bytes) {
        let (block, bit) = self.position(address);
        (block, WORD * u64::from((self.blocks[block] & !(u64::MAX << bit)).count_ones()))
    }

    /// The first address in `range` that is alive, or dead, or else the range's end.
    #[inline(always)]
    fn seek(&self, range: Range<Address>, alive: bool) -> Address {
        let mut next = range.start;
        while next < range.end {
            let (block, bit) = self.position(next);
            let matches = (if alive { self.blocks[block] } else { !self.blocks[block] }) >> bit;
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

    /// The first run of live objects in `range`.
    pub(super) fn first_live(&self, range: Range<Address>) -> Option<Range<Address>> {
        self.first_run(range, true)
    }

    /// The first run of dead objects in `range`.
    pub(super) fn first_gap(&self, range: Range<Address>) -> Option<Range<Address>> {
        self.first_run(range, false)
    }

    /// The runs of live objects in `range`.
    #[inline(always)]
    pub(super) fn runs(&self, mut range: Range<Address>) -> impl Iterator<Item = Range<Address>> {
        iter::from_fn(move || {
            self.first_run(range.clone(), true).inspect(|run| range.start = run.end)
        })
    }
}
