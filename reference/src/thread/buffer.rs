//! A thread's allocation buffer (TLAB).

use heapspec_spec::Bytes;

use crate::{
    classes::Filler,
    memory::{self, Block, OVERRUN},
    units::Address,
};

/// How much the fast path hands out before the slow one comes round to poll.
const STRIDE: Bytes = Bytes::kib(32);

/// A piece of eden, or by default none.
#[derive(Default)]
pub(crate) struct Buffer {
    top: Address,
    /// The end of what the fast path may take.
    limit: Address,
    /// The end of what objects may use.
    end: Address,
    /// The end of the reserve that follows.
    hard_end: Address,
    /// From here on the memory has never been used.
    stale_until: Address,
}

impl Buffer {
    pub(crate) fn new(memory: Block, reserve: Bytes) -> Self {
        let (start, end, stale_until) = (memory.start(), memory.end(), memory.stale_until());
        Self { top: start, limit: start, end: end - reserve, hard_end: end, stale_until }
    }

    /// Whether the fast path has room.
    #[inline(always)]
    pub(crate) fn fits(&self, size: Bytes) -> bool {
        self.top + size <= self.limit
    }

    /// Takes memory, if it [fits](Self::fits). The [`OVERRUN`] after it is free too.
    #[inline(always)]
    pub(crate) fn take(&mut self, size: Bytes) -> Option<Block> {
        self.fits(size).then(|| self.advance(size))
    }

    /// Takes memory if it is free, and lets the fast path have the next stride.
    pub(crate) fn take_slowly(&mut self, size: Bytes) -> Option<Block> {
        let block = (size <= self.free()).then(|| self.advance(size))?;
        self.limit = (self.top + STRIDE).min(self.end).min(self.hard_end - OVERRUN);
        Some(block.zero_from(self.stale_until))
    }

    #[inline(always)]
    fn advance(&mut self, size: Bytes) -> Block {
        let start = self.top;
        self.top = start + size;
        memory::prefetch(start + memory::WRITE_AHEAD);
        // SAFETY: both callers have seen that the buffer has this much, and it gives each part once.
        unsafe { Block::new(start..self.top) }
    }

    pub(crate) fn free(&self) -> Bytes {
        self.end - self.top
    }

    /// Puts a filler over what is left, so that eden can be walked. The buffer stays usable.
    pub(crate) fn cover(&mut self, filler: &Filler) {
        // SAFETY: the buffer has not handed this out, and uses it again only once the pause is over.
        filler.fill(unsafe { Block::new(self.top..self.hard_end) });
        self.stale_until = self.hard_end;
    }

    /// Gives up what is left (`tlab.retire`).
    pub(crate) fn retire(&mut self, filler: &Filler) {
        self.cover(filler);
        *self = Self::default();
    }
}
