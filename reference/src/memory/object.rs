//! References to objects, and the slots that hold them.

use std::{
    marker::PhantomData,
    num::NonZeroU64,
    ops::Range,
    sync::atomic::Ordering::{Acquire, Relaxed, Release},
};

use heapspec_spec::Bytes;

use super::Scalar;
use crate::{
    startup::oops::{Encoding, NarrowOop},
    units::{Address, Span},
};

/// The address of an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ObjectRef(NonZeroU64);

impl ObjectRef {
    /// # Safety
    ///
    /// An object starts at the address.
    #[inline(always)]
    pub(crate) unsafe fn at(address: Address) -> Self {
        debug_assert_ne!(address.0, 0);
        // SAFETY: no heap is mapped at address zero.
        Self(unsafe { NonZeroU64::new_unchecked(address.0) })
    }

    /// The object that a root holds as a whole address, with zero for null.
    ///
    /// # Safety
    ///
    /// The bits are from [`to_bits`](Self::to_bits), and each collection since has updated them.
    #[inline(always)]
    pub(crate) unsafe fn from_bits(bits: u64) -> Option<Self> {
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
}

/// The address of a reference field or element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Slot(Address);

impl Slot {
    /// # Safety
    ///
    /// An object has a reference field or element at the address.
    #[inline(always)]
    pub(crate) unsafe fn at(address: Address) -> Self {
        Self(address)
    }

    #[inline(always)]
    pub(crate) fn address(self) -> Address {
        self.0
    }
}

/// Some elements of an array of references.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slots {
    start: Address,
    end: Address,
}

impl Slots {
    /// # Safety
    ///
    /// Slots lie end to end in the range.
    #[inline(always)]
    pub(crate) unsafe fn new(Range { start, end }: Range<Address>) -> Self {
        Self { start, end }
    }

    /// The same elements of a copy of their array.
    ///
    /// # Safety
    ///
    /// The array at `from` is copied to `to` before the result is used.
    #[inline(always)]
    pub(crate) unsafe fn moved(self, from: Address, to: Address) -> Self {
        Self { start: to + (self.start - from), end: to + (self.end - from) }
    }

    /// Those in a range of whole words.
    #[inline(always)]
    pub(crate) fn within(self, window: &Range<Address>) -> Self {
        let start = self.start.max(window.start);
        Self { start, end: self.end.min(window.end).max(start) }
    }

    #[inline(always)]
    pub(crate) fn count<W: Width>(self) -> u64 {
        (self.end - self.start).0 / W::SIZE.0
    }

    /// The first `count` of them, or all if there are fewer, and the rest.
    #[inline(always)]
    pub(crate) fn split<W: Width>(self, count: u64) -> (Self, Self) {
        let middle = self.end.min(self.start + W::SIZE * count);
        (Self { end: middle, ..self }, Self { start: middle, ..self })
    }

    #[inline(always)]
    pub(crate) fn get<W: Width>(self, index: u64) -> Option<Slot> {
        let address = self.start + W::SIZE * index;
        (address < self.end).then_some(Slot(address))
    }

    #[inline(always)]
    pub(crate) fn iter<W: Width>(self) -> impl Iterator<Item = Slot> {
        (0..self.count::<W>()).map(move |index| Slot(self.start + W::SIZE * index))
    }
}

/// Objects that lie end to end. The last may reach beyond the end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    start: Address,
    end: Address,
}

impl Run {
    /// # Safety
    ///
    /// Unless the range is empty, an object starts at its start, and wherever in it one ends.
    #[inline(always)]
    pub(crate) unsafe fn new(Range { start, end }: Range<Address>) -> Self {
        Self { start, end }
    }

    #[inline(always)]
    pub(crate) fn range(self) -> Range<Address> {
        self.start..self.end
    }
}

/// Proof that the world is stopped, and that no mutator has memory that is not objects.
#[derive(Clone, Copy)]
pub(crate) struct Stopped<'a>(PhantomData<&'a ()>);

impl Stopped<'_> {
    /// # Safety
    ///
    /// It is so for as long as the result lives.
    pub(crate) unsafe fn new() -> Self {
        Self(PhantomData)
    }
}

/// How a heap's slots hold references. The tracing loops are compiled once for each way.
pub(crate) trait Width: Copy + Send + Sync {
    /// What the slot holds. Its default is null.
    type Bits: Scalar + Default + PartialEq;

    /// The size of a slot.
    const SIZE: Bytes = Bytes(size_of::<Self::Bits>() as u64);

    fn encode(self, object: ObjectRef) -> Self::Bits;

    /// The address that the bits stand for. Null gives one outside the heap.
    fn decode(self, bits: Self::Bits) -> Address;

    /// A slot's target, in a pause.
    #[inline(always)]
    fn read(self, slot: Slot) -> Option<ObjectRef> {
        // SAFETY: a slot holds null or an object, and is always accessed at this width.
        unsafe {
            let bits = Scalar::load(slot.0, Relaxed);
            (bits != Self::Bits::default()).then(|| ObjectRef::at(self.decode(bits)))
        }
    }

    /// The address that a slot stands for, in a pause. Null gives one outside the heap.
    #[inline(always)]
    fn peek(self, slot: Slot) -> Address {
        // SAFETY: as for `read`.
        self.decode(unsafe { Scalar::load(slot.0, Relaxed) })
    }

    /// A slot's target if it lies in `span`, which saves the test for null.
    #[inline(always)]
    fn read_within(self, slot: Slot, span: Span) -> Option<ObjectRef> {
        // SAFETY: as for `read`, and null is in no span.
        unsafe {
            let target = self.decode(Scalar::load(slot.0, Relaxed));
            span.contains(target).then(|| ObjectRef::at(target))
        }
    }

    /// Sets a slot, in a pause.
    #[inline(always)]
    fn write(self, slot: Slot, target: ObjectRef) {
        // SAFETY: as for `read`.
        unsafe { self.encode(target).store(slot.0, Relaxed) }
    }

    /// A slot's target, while mutators run. It sees the header that the target's maker wrote.
    #[inline(always)]
    fn load(self, slot: Slot) -> Option<ObjectRef> {
        // SAFETY: as for `read`.
        unsafe {
            let bits = Scalar::load(slot.0, Acquire);
            (bits != Self::Bits::default()).then(|| ObjectRef::at(self.decode(bits)))
        }
    }

    /// Sets a slot, while mutators run.
    #[inline(always)]
    fn store(self, slot: Slot, target: Option<ObjectRef>) {
        let bits = target.map(|target| self.encode(target)).unwrap_or_default();
        // SAFETY: as for `read`.
        unsafe { bits.store(slot.0, Release) }
    }
}

/// Evaluates an expression with the [`Width`] of a heap that has this encoding, or none.
macro_rules! with_width {
    ($encoding:expr, |$width:ident| $body:expr) => {
        match $encoding {
            Some($width) => $body,
            None => {
                let $width = $crate::memory::Wide;
                $body
            }
        }
    };
}
pub(crate) use with_width;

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

/// Slots hold narrow oops with this shift and no base.
#[derive(Clone, Copy)]
pub(crate) struct Baseless(pub(crate) u32);

impl Width for Baseless {
    type Bits = u32;

    #[inline(always)]
    fn encode(self, object: ObjectRef) -> u32 {
        object.address().0.wrapping_shr(self.0) as u32
    }

    #[inline(always)]
    fn decode(self, bits: u32) -> Address {
        Address(u64::from(bits).wrapping_shl(self.0))
    }

    /// Null needs no test.
    #[inline(always)]
    fn store(self, slot: Slot, target: Option<ObjectRef>) {
        let bits = ObjectRef::to_bits(target).wrapping_shr(self.0) as u32;
        // SAFETY: as for `read`.
        unsafe { bits.store(slot.0, Release) }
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
