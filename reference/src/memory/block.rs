//! Blocks: memory that has been taken from a space, and has yet to become objects.

use std::ops::Range;

use heapspec_spec::{Bytes, Kind};

use super::{ClassNumber, Header, ObjectRef, raw};
use crate::units::Address;

/// Committed memory that holds no object, and that only its owner can reach. By default it is empty.
#[derive(Debug, Default)]
pub(crate) struct Block {
    start: Address,
    end: Address,
    /// From here on the memory has never been written.
    stale_until: Address,
}

impl Block {
    /// # Safety
    ///
    /// The range is committed, and from now on nothing else reads or writes it.
    #[inline(always)]
    pub(crate) unsafe fn new(Range { start, end }: Range<Address>) -> Self {
        Self { start, end, stale_until: end }
    }

    /// Notes that the memory from `address` on is zero already.
    #[inline(always)]
    pub(crate) fn zero_from(self, address: Address) -> Self {
        Self { stale_until: address, ..self }
    }

    #[inline(always)]
    pub(crate) fn start(&self) -> Address {
        self.start
    }

    #[inline(always)]
    pub(crate) fn end(&self) -> Address {
        self.end
    }

    #[inline(always)]
    pub(crate) fn size(&self) -> Bytes {
        self.end - self.start
    }

    pub(crate) fn stale_until(&self) -> Address {
        self.stale_until
    }

    /// Splits off its first `size` bytes, if it has that many.
    #[inline(always)]
    pub(crate) fn take(&mut self, size: Bytes) -> Option<Self> {
        let (start, end) = (self.start, self.start + size);
        (end <= self.end).then(|| {
            self.start = end;
            Self { start, end, ..*self }
        })
    }

    /// Joins on a block that ends where this one starts, or else gives it back.
    pub(crate) fn prepend(&mut self, block: Self) -> Result<(), Self> {
        if block.end != self.start {
            return Err(block);
        }
        self.start = block.start;
        Ok(())
    }

    /// Memory that has never been used is left alone, and so costs nothing until it is written.
    #[inline(always)]
    fn zero(&mut self) {
        let end = self.end.min(self.stale_until);
        if self.start < end {
            // SAFETY: the range is part of the block.
            unsafe { raw::zero(self.start, end - self.start) }
        }
    }
}

/// An object that is to be made.
#[derive(Clone, Copy)]
pub(crate) struct Blank {
    header: Header,
    class: ClassNumber,
    /// None for an instance.
    length: Option<u32>,
    size: Bytes,
}

impl Blank {
    /// # Safety
    ///
    /// An object of this class and length takes `size` bytes in the heap whose header this is.
    #[inline(always)]
    pub(crate) unsafe fn new(
        header: Header,
        class: ClassNumber,
        length: Option<u32>,
        size: Bytes,
    ) -> Self {
        Self { header, class, length, size }
    }

    #[inline(always)]
    pub(crate) fn size(&self) -> Bytes {
        self.size
    }

    /// Whether it is an array of primitives.
    pub(crate) fn holds_values(&self) -> bool {
        self.class.element().is_some_and(|kind| kind != Kind::Ref)
    }

    /// Makes the object, with every slot zero or null.
    #[inline(always)]
    pub(crate) fn make(&self, mut block: Block) -> ObjectRef {
        block.zero();
        self.make_unzeroed(block)
    }

    /// Makes the object with whatever the block holds, which must be zero if it has references.
    #[inline(always)]
    pub(crate) fn make_unzeroed(&self, block: Block) -> ObjectRef {
        assert!(block.size() >= self.size, "the block is too small for the object");
        // SAFETY: the block is ours, and has room for the object.
        unsafe { self.header.write(block.start, self.class, self.length) }
    }
}
