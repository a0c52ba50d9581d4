//! A contiguous space that is filled from the bottom up.

use std::{
    ops::Range,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use heapspec_spec::Bytes;

use super::Verifier;
use crate::{
    error::Fault,
    memory::{Block, Run, Stopped},
    units::Address,
};

/// An address that mutators may read without a lock. Safepoints order every change that matters
/// to them, so no access needs an ordering of its own.
#[derive(Default)]
struct Shared(AtomicU64);

impl Shared {
    #[inline]
    fn get(&self) -> Address {
        Address(self.0.load(Relaxed))
    }

    fn set(&self, address: Address) {
        self.0.store(address.0, Relaxed);
    }
}

/// The memory of one space. Objects lie end to end from `bottom` to `top`.
#[derive(Default)]
pub(crate) struct ContiguousSpace {
    bottom: Shared,
    top: Shared,
    end: Shared,
    /// Above both this and `top`, nothing has ever been written, so it needs no zeroing.
    stale: Shared,
}

impl ContiguousSpace {
    pub(super) fn new(range: Range<Address>) -> Self {
        let space = Self::default();
        space.move_to(range);
        space
    }

    #[inline]
    pub(crate) fn bottom(&self) -> Address {
        self.bottom.get()
    }

    #[inline]
    pub(crate) fn top(&self) -> Address {
        self.top.get()
    }

    #[inline]
    pub(crate) fn end(&self) -> Address {
        self.end.get()
    }

    /// The addresses that have been taken.
    pub(crate) fn filled(&self) -> Range<Address> {
        self.bottom()..self.top()
    }

    pub(crate) fn objects(&self, _: Stopped) -> Run {
        // SAFETY: in a pause, all that mutators have taken has become objects.
        unsafe { Run::new(self.filled()) }
    }

    pub(crate) fn used(&self) -> Bytes {
        self.top() - self.bottom()
    }

    pub(crate) fn capacity(&self) -> Bytes {
        self.end() - self.bottom()
    }

    /// Takes `size` bytes from the top by compare-and-swap, if they are free.
    #[inline]
    pub(crate) fn bump(&self, size: Bytes) -> Option<Block> {
        let end = self.end();
        let raised = |top: u64| top.checked_add(size.0).filter(|&top| top <= end.0);
        let start = Address(self.top.0.fetch_update(Relaxed, Relaxed, raised).ok()?);
        // SAFETY: the space is committed up to its end, and gives each address once.
        Some(unsafe { Block::new(start..start + size) }.zero_from(self.stale.get()))
    }

    /// All that is free, for one thread that then moves the top past what it has used.
    ///
    /// # Safety
    ///
    /// Nothing else takes from the space until then.
    pub(crate) unsafe fn free_part(&self) -> Block {
        // SAFETY: the space is committed up to its end, and has no objects above its top.
        unsafe { Block::new(self.top()..self.end()) }
    }

    /// Moves the top, while the world is stopped.
    pub(crate) fn set_top(&self, top: Address) {
        self.dirty_below(self.top());
        self.top.set(top);
    }

    pub(crate) fn clear(&self) {
        self.set_top(self.bottom());
    }

    /// Notes that anything below `address` may have been written.
    pub(super) fn dirty_below(&self, address: Address) {
        self.stale.set(self.stale.get().max(address));
    }

    pub(super) fn set_end(&self, end: Address) {
        assert!(end >= self.top(), "a space cannot shrink below its objects");
        self.end.set(end);
    }

    /// Gives an empty space other addresses.
    pub(super) fn move_to(&self, range: Range<Address>) {
        assert_eq!(self.used(), Bytes::ZERO, "only an empty space can move");
        self.bottom.set(range.start);
        self.top.set(range.start);
        self.end.set(range.end);
    }

    pub(super) fn check(&self, verifier: &mut Verifier) -> Result<(), Fault> {
        Fault::unless(self.top() <= self.end(), "a space overruns its end", self.top())?;
        verifier.check_headers(self.filled())
    }
}
