//! Promotion buffers (PLABs): the part of a space that one worker copies into with no synchronisation.

use std::mem;

use heapspec_spec::Bytes;

use crate::{memory::Block, units::Address};

/// How a collector's workers take buffers from one space.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Buffering {
    pub(crate) size: Bytes,
    /// The end of each, which is kept free for a filler.
    pub(crate) reserve: Bytes,
    /// The largest object that opens a new buffer. A larger one is placed alone.
    pub(crate) largest_opener: Bytes,
    pub(crate) shortage: Shortage,
}

impl Buffering {
    /// Each object is placed alone.
    pub(crate) const NONE: Self = Self {
        size: Bytes::ZERO,
        reserve: Bytes::ZERO,
        largest_opener: Bytes::ZERO,
        shortage: Shortage::PlaceAlone,
    };
}

/// What a worker does when the space has no room for a new buffer.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shortage {
    /// It takes no more from the space.
    GiveUp,
    /// It takes what is left as its buffer, unless that is less than this. Then it gives up.
    TakeRest { least: Bytes },
    /// It keeps the buffer that it has, and places the object alone.
    PlaceAlone,
}

/// A space that several workers take memory from at once.
pub(super) trait Destination {
    fn take(&self, size: Bytes) -> Option<Block>;

    /// What it has left, for [`Shortage::TakeRest`].
    fn free(&self) -> Bytes {
        Bytes::ZERO
    }

    /// Disposes of memory that was taken and not used.
    fn retire(&self, unused: Block);
}

pub(super) struct Plab {
    free: Block,
    rules: Buffering,
    /// The space has no room for this much, and nothing is freed while it is filled.
    refused: Bytes,
    pub(super) lacked_buffer: bool,
}

impl Plab {
    pub(super) fn new(rules: Buffering) -> Self {
        Self { free: Block::default(), rules, refused: Bytes(u64::MAX), lacked_buffer: false }
    }

    /// The start of room for a copy (`parallel.buffers`, `parnew.buffers`). A whole [`Block`] would
    /// come back through memory.
    #[inline(always)]
    pub(super) fn take(&mut self, size: Bytes, space: &impl Destination) -> Option<Address> {
        match self.in_buffer(size) {
            None if size < self.refused => self.take_slowly(size, space),
            start => start,
        }
    }

    #[inline(always)]
    fn in_buffer(&mut self, size: Bytes) -> Option<Address> {
        let fits = size + self.rules.reserve <= self.free.size();
        Some(fits.then(|| self.free.take(size))??.start())
    }

    #[inline(never)]
    fn take_slowly(&mut self, size: Bytes, space: &impl Destination) -> Option<Address> {
        if size > self.rules.largest_opener {
            return self.take_alone(size, space);
        }
        let whole = space.take(self.rules.size);
        self.lacked_buffer |= whole.is_none();
        let next = match (whole, self.rules.shortage) {
            (Some(whole), _) => Some(whole),
            (None, Shortage::GiveUp) => None,
            (None, Shortage::TakeRest { least }) => {
                Some(space.free()).filter(|&rest| rest >= least).and_then(|rest| space.take(rest))
            }
            (None, Shortage::PlaceAlone) => return self.take_alone(size, space),
        };
        if next.is_none() {
            self.refused = Bytes::ZERO;
        }
        space.retire(mem::replace(&mut self.free, next.unwrap_or_default()));
        self.in_buffer(size)
    }

    fn take_alone(&mut self, size: Bytes, space: &impl Destination) -> Option<Address> {
        let block = space.take(size);
        if block.is_none() {
            self.refused = size;
        }
        block.map(|block| block.start())
    }

    /// Takes back the room for a copy that another worker has made first.
    pub(super) fn give_back(&mut self, block: Block, space: &impl Destination) {
        if let Err(alone) = self.free.prepend(block) {
            space.retire(alone);
        }
    }

    /// Ends the buffer along with the collection.
    pub(super) fn retire(self, space: &impl Destination) {
        space.retire(self.free);
    }
}
