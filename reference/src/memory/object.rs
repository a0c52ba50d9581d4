//! References to objects, and the slots that hold them.

#![allow(unsafe_code)]

use std::{
    num::NonZeroU64,
    sync::atomic::Ordering::{Acquire, Release},
};

use heapspec_spec::Bytes;

use super::Scalar;
use crate::{
    oops::{Encoding, NarrowOop},
    units::Address,
};

/// The address of an object, which holds until the next collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ObjectRef(NonZeroU64);

impl ObjectRef {
    /// The object that starts at an address in the heap.
    #[inline(always)]
    pub(crate) fn at(address: Address) -> Self {
        debug_assert_ne!(address.0, 0);
        // SAFETY: no heap is mapped at address zero.
        Self(unsafe { NonZeroU64::new_unchecked(address.0) })
    }

    /// The object that a root holds as a whole address, with zero for null.
    #[inline(always)]
    pub(crate) fn from_bits(bits: u64) -> Option<Self> {
        NonZeroU64::new(bits).map(Self)
    }

    #[inline(always)]
    pub(crate) fn to_bits(object: Option<Self>) -> u64 {
        object.map_or(0, |object| object.0.get())
    }

    #[inline(always)]
    pub(crate) fn address(self) -> Address {
        Address(self.0.get())
    }

    /// The reference field or element at `offset`.
    #[inline(always)]
    pub(crate) fn slot(self, offset: Bytes) -> Slot {
        Slot(self.address() + offset)
    }
}

/// The address of a reference field or element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Slot(pub(crate) Address);

/// How a slot holds a reference. The collectors are compiled once for each way.
pub(crate) trait Width: Copy {
    /// What the slot holds. Its default is null.
    type Bits: Scalar + Default + PartialEq;

    /// The size of a slot.
    const SIZE: Bytes = Bytes(size_of::<Self::Bits>() as u64);

    fn encode(self, object: ObjectRef) -> Self::Bits;

    /// The address that the bits stand for. Null gives one outside the heap.
    fn decode(self, bits: Self::Bits) -> Address;

    /// The object that the bits stand for.
    #[inline(always)]
    fn object(self, bits: Self::Bits) -> Option<ObjectRef> {
        (bits != Self::Bits::default()).then(|| ObjectRef::at(self.decode(bits)))
    }

    /// Where a slot points, with no test for null, while the world is stopped.
    #[inline(always)]
    fn peek(self, slot: Slot) -> Address {
        self.decode(Scalar::read(slot.0))
    }

    /// A slot's target, while the world is stopped.
    #[inline(always)]
    fn read(self, slot: Slot) -> Option<ObjectRef> {
        self.object(Scalar::read(slot.0))
    }

    /// Sets a slot, while the world is stopped.
    #[inline(always)]
    fn write(self, slot: Slot, target: ObjectRef) {
        self.encode(target).write(slot.0);
    }

    /// A slot's target, while mutators run. It sees the header that the target's maker wrote.
    #[inline(always)]
    fn load(self, slot: Slot) -> Option<ObjectRef> {
        self.object(Scalar::load(slot.0, Acquire))
    }

    /// Sets a slot, while mutators run.
    #[inline(always)]
    fn store(self, slot: Slot, target: Option<ObjectRef>) {
        target.map(|target| self.encode(target)).unwrap_or_default().store(slot.0, Release);
    }
}

/// Slots hold narrow oops.
impl Width for Encoding {
    type Bits = u32;

    #[inline(always)]
    fn encode(self, object: ObjectRef) -> u32 {
        Encoding::encode(self, object.address()).0
    }

    #[inline(always)]
    fn decode(self, bits: u32) -> Address {
        Encoding::decode(self, NarrowOop(bits))
    }
}

/// Slots hold narrow oops whose encoding is known at compile time.
#[derive(Clone, Copy)]
pub(crate) struct ZeroBased<const SHIFT: u32>;

impl<const SHIFT: u32> Width for ZeroBased<SHIFT> {
    type Bits = u32;

    #[inline(always)]
    fn encode(self, object: ObjectRef) -> u32 {
        (object.address().0 >> SHIFT) as u32
    }

    #[inline(always)]
    fn decode(self, bits: u32) -> Address {
        Address(u64::from(bits) << SHIFT)
    }
}

/// Slots hold whole addresses.
#[derive(Clone, Copy)]
pub(crate) struct Wide;

impl Width for Wide {
    type Bits = u64;

    #[inline(always)]
    fn encode(self, object: ObjectRef) -> u64 {
        object.address().0
    }

    #[inline(always)]
    fn decode(self, bits: u64) -> Address {
        Address(bits)
    }
}
