//! A thread's allocation buffer (TLAB).

use std::ops::Range;

use heapspec_spec::Bytes;

use crate::{memory, shape::Filler, units::Address};

/// How much is zeroed at a time: little enough to stay in the nearest cache until it is used.
const STRIDE: Bytes = Bytes::kib(4);

/// A piece of eden, or by default none.
#[derive(Default)]
pub(super) struct Buffer {
    top: Address,
    /// The end of what has been zeroed.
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

    /// The fast path: takes memory that is zero already.
    #[inline(always)]
    pub(super) fn take(&mut self, size: Bytes) -> Option<Address> {
        let start = self.top;
        (start + size <= self.limit).then(|| {
            self.top = start + size;
            start
        })
    }

    /// Zeroes enough for `size` bytes and some more, and takes them, if they are free.
    #[inline]
    pub(super) fn zero_and_take(&mut self, size: Bytes) -> Option<Address> {
        if size > self.free() {
            return None;
        }
        let limit = self.end.min(self.top + size + STRIDE);
        zero(self.limit..limit, self.stale_until);
        self.limit = limit;
        self.take(size)
    }

    pub(super) fn free(&self) -> Bytes {
        self.end - self.top
    }

    /// Puts a filler over what is left, so that eden can be walked. The buffer stays usable.
    pub(super) fn cover(&mut self, filler: &Filler) {
        filler.fill(self.top..self.hard_end);
        (self.limit, self.stale_until) = (self.top, self.hard_end);
    }

    /// Gives up what is left.
    pub(super) fn retire(&mut self, filler: &Filler) {
        self.cover(filler);
        *self = Self::default();
    }
}

/// Zeroes a newly taken block. Memory that has never been used is left alone, and so costs nothing
/// until the program writes it.
#[inline]
pub(super) fn zero(block: Range<Address>, stale_until: Address) {
    let end = block.end.min(stale_until);
    if block.start < end {
        memory::zero(block.start, end - block.start);
    }
}
