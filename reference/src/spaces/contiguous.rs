//! A contiguous space that is filled from the bottom up.

use std::{
    ops::Range,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use heapspec_spec::Bytes;

use crate::units::Address;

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

    pub(crate) fn objects(&self) -> Range<Address> {
        self.bottom()..self.top()
    }

    pub(crate) fn used(&self) -> Bytes {
        self.top() - self.bottom()
    }

    pub(crate) fn capacity(&self) -> Bytes {
        self.end() - self.bottom()
    }

    /// Takes `size` bytes from the top by compare-and-swap, if they are free.
    #[inline]
    pub(crate) fn bump(&self, size: Bytes) -> Option<Address> {
        let end = self.end();
        let raised = |top: u64| (size <= end - Address(top)).then(|| top + size.0);
        self.top.0.fetch_update(Relaxed, Relaxed, raised).ok().map(Address)
    }

    /// The address from which a newly taken block is known to be zero.
    #[inline]
    pub(crate) fn stale_until(&self) -> Address {
        self.stale.get()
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
}
