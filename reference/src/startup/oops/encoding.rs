//! From an address to a narrow oop, and back.

use heapspec_spec::{Bytes, OopMode};

use crate::{
    startup::state::Derivation,
    units::{Address, Alignment},
};

/// How far a narrow oop reaches with no shift.
pub(crate) const UNSCALED_REACH: Bytes = Bytes::gib(4);

/// How far a narrow oop reaches when objects have this alignment (`oops.reach`).
pub(crate) fn reach(objects: Alignment) -> Bytes {
    Bytes(UNSCALED_REACH.0 << objects.log2())
}

/// A reference in 32 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct NarrowOop(pub u32);

impl NarrowOop {
    /// Null, in every mode (`oops.encoding`).
    pub const NULL: Self = Self(0);

    /// Whether it refers to no object.
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0 == 0
    }
}

/// The mapping between a heap's addresses and narrow oops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding {
    base: Address,
    shift: u32,
}

impl Encoding {
    /// The cheapest encoding for a heap that ends at `end`. It uses `base` only if the heap is out
    /// of reach from zero (`oops.unscaled`, `oops.zero-based`, `oops.heap-based`).
    pub(crate) fn covering(end: Address, base: Address, objects: Alignment) -> Self {
        let extent = end - Address::ZERO;
        Self {
            base: if extent <= reach(objects) { Address::ZERO } else { base },
            shift: if extent <= UNSCALED_REACH { 0 } else { objects.log2() },
        }
    }

    /// The address that a narrow oop counts from.
    pub const fn base(self) -> Address {
        self.base
    }

    /// How far a narrow oop is shifted left.
    pub const fn shift(self) -> u32 {
        self.shift
    }

    /// The name for this base and shift.
    pub const fn mode(self) -> OopMode {
        match (self.base, self.shift) {
            (Address::ZERO, 0) => OopMode::Unscaled,
            (Address::ZERO, _) => OopMode::ZeroBased,
            _ if self.base.0.trailing_zeros() >= u32::BITS + self.shift => OopMode::Disjoint,
            _ => OopMode::HeapBased,
        }
    }

    /// Says why a heap that ends at `end` has this mode.
    pub(crate) fn explain(self, end: Address, derivation: &mut Derivation) {
        let (shift, reach) = (self.shift, Bytes(UNSCALED_REACH.0 << self.shift));
        let (rule, why) = match self.mode() {
            OopMode::Unscaled => {
                ("oops.unscaled", format!("the heap ends at {end}, within {reach}"))
            }
            OopMode::ZeroBased => {
                ("oops.zero-based", format!("the heap ends at {end}, within {reach}"))
            }
            OopMode::Disjoint => ("oops.disjoint", format!("the base is a multiple of {reach}")),
            _ => ("oops.heap-based", format!("the heap ends beyond {reach}")),
        };
        derivation.note(rule, "narrow oops", format_args!("{}, shift {shift}", self.mode()), why);
    }

    /// The narrow oop of the object at `address`, which is in the heap (`oops.encoding`).
    #[inline]
    pub const fn encode(self, address: Address) -> NarrowOop {
        NarrowOop(((address.0 - self.base.0) >> self.shift) as u32)
    }

    /// The address of the object that `oop` refers to. Null gives the base, where nothing is mapped.
    #[inline]
    pub const fn decode(self, oop: NarrowOop) -> Address {
        Address(self.base.0 + ((oop.0 as u64) << self.shift))
    }
}
