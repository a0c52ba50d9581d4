//! A thread's allocation buffer (TLAB).

use std::ops::Range;

use heapspec_spec::Bytes;

use crate::{
    descriptor::Filler,
    memory::{self, OVERRUN},
    units::Address,
};

/// How much the fast path hands out before the slow one comes round to poll.
const STRIDE: Bytes = Bytes::kib(32);

/// A piece of eden, or by default none.
#[derive(Default)]
pub(super) struct Buffer {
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
    pub(super) fn new(memory: Range<Address>, reserve: Bytes, stale_until: Address) -> Self {
        let Range { start, end } = memory;
        Self { top: start, limit: start, end: end - reserve, hard_end: end, stale_until }
    }

    /// Whether the fast path has room.
    #[inline(always)]
    pub(super) fn fits(&self, size: Bytes) -> bool {
        self.top + size <= self.limit
    }

    /// Takes memory that [fits](Self::fits). It is not zeroed, and the [`OVERRUN`] after it is free.
    #[inline(always)]
    pub(super) fn take(&mut self, size: Bytes) -> Address {
        let start = self.top;
        self.top = start + size;
        start
    }

    /// Takes zeroed memory if it is free, and lets the fast path have the next stride.
    pub(super) fn take_zeroed(&mut self, size: Bytes) -> Option<Address> {
        let start = (size <= self.free()).then_some(self.top)?;
        self.top = start + size;
        self.limit = (self.top + STRIDE).min(self.end).min(self.hard_end - OVERRUN);
        zero(start..self.top, self.stale_until);
        Some(start)
    }

    pub(super) fn free(&self) -> Bytes {
        self.end - self.top
    }

    /// Puts a filler over what is left, so that eden can be walked. The buffer stays usable.
    pub(super) fn cover(&mut self, filler: &Filler) {
        filler.fill(self.top..self.hard_end);
        self.stale_until = self.hard_end;
    }

    /// Gives up what is left (`tlab.retire`).
    pub(super) fn retire(&mut self, filler: &Filler) {
        self.cover(filler);
        *self = Self::default();
    }
}

/// Zeroes a newly taken block. Memory that has never been used is left alone, and so costs nothing
/// until the program writes it.
pub(super) fn zero(block: Range<Address>, stale_until: Address) {
    let end = block.end.min(stale_until);
    if block.start < end {
        memory::zero(block.start, end - block.start);
    }
}
