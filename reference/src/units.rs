//! Addresses and alignments: numbers that must not be taken for sizes.

use std::{fmt, ops};

use heapspec_spec::Bytes;

/// A place in an address space, real or simulated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address(pub u64);

impl Address {
    /// The bottom of the address space.
    pub const ZERO: Self = Self(0);
}

impl ops::Add<Bytes> for Address {
    type Output = Self;

    #[inline]
    fn add(self, distance: Bytes) -> Self {
        Self(self.0 + distance.0)
    }
}

impl ops::Sub<Bytes> for Address {
    type Output = Self;

    #[inline]
    fn sub(self, distance: Bytes) -> Self {
        Self(self.0 - distance.0)
    }
}

impl ops::Sub for Address {
    type Output = Bytes;

    #[inline]
    fn sub(self, lower: Self) -> Bytes {
        Bytes(self.0 - lower.0)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:#x}", self.0))
    }
}

/// A range of addresses in a heap, kept so that a test takes one comparison.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Span {
    start: Address,
    size: Bytes,
}

impl Span {
    pub(crate) fn new(range: &ops::Range<Address>) -> Self {
        Self { start: range.start, size: range.end - range.start }
    }

    #[inline(always)]
    pub(crate) fn contains(self, address: Address) -> bool {
        address.0.wrapping_sub(self.start.0) < self.size.0
    }
}

/// A power of two that sizes and addresses are rounded to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Alignment {
    log2: u32,
}

impl Alignment {
    /// A heap word, in which flags' sizes are counted.
    pub(crate) const WORD: Self = Self::from_log2(3);

    /// The alignment to `size`, if that is a power of two.
    pub const fn new(size: Bytes) -> Option<Self> {
        if size.0.is_power_of_two() { Some(Self::from_log2(size.0.ilog2())) } else { None }
    }

    /// The alignment to `1 << log2` bytes.
    pub(crate) const fn from_log2(log2: u32) -> Self {
        Self { log2 }
    }

    /// Its size.
    #[inline]
    pub const fn bytes(self) -> Bytes {
        Bytes(1 << self.log2)
    }

    /// The number of low bits that are zero in an aligned value.
    #[inline]
    pub const fn log2(self) -> u32 {
        self.log2
    }

    /// The largest aligned size that is at most `size`.
    #[inline]
    pub const fn down(self, size: Bytes) -> Bytes {
        Bytes(size.0 >> self.log2 << self.log2)
    }

    /// The smallest aligned size that is at least `size`, or the largest there is.
    #[inline]
    pub const fn up(self, size: Bytes) -> Bytes {
        self.down(Bytes(size.0.saturating_add(self.bytes().0 - 1)))
    }

    /// The last aligned address at or below `address`.
    #[inline]
    pub const fn floor(self, address: Address) -> Address {
        Address(self.down(Bytes(address.0)).0)
    }

    /// The first aligned address at or above `address`, or the last there is.
    #[inline]
    pub const fn ceil(self, address: Address) -> Address {
        Address(self.up(Bytes(address.0)).0)
    }
}
