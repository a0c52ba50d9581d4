//! The tags by which a class or field of another heap is caught at next to no cost.

use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

use heapspec_spec::Bytes;

/// What no two heaps of a process have in common. It lies in bits 32 to 62, ready to make a [`Key`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HeapId(u64);

impl HeapId {
    pub(crate) fn unused() -> Self {
        static NEXT: AtomicI32 = AtomicI32::new(0);
        let number = NEXT.fetch_update(Relaxed, Relaxed, |next| next.checked_add(1));
        Self((number.expect("a process makes fewer than 2^31 heaps") as u64) << u32::BITS)
    }
}

/// A heap together with a class word or a size, so that one comparison checks both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key(u64);

impl Key {
    #[inline(always)]
    pub(crate) fn new(heap: HeapId, value: u32) -> Self {
        Self(heap.0 | u64::from(value))
    }

    pub(crate) fn heap(self) -> HeapId {
        HeapId(self.0 & !u64::from(u32::MAX))
    }

    /// The size that it holds, if it is of `heap`. Otherwise it is 4 GiB or more, which the fast
    /// path of allocation never has room for.
    #[inline(always)]
    pub(crate) fn size_in(self, heap: HeapId) -> Bytes {
        Bytes(self.0 ^ heap.0)
    }
}
