//! A size as a log gives it: rounded, worked out from others, or not at all.

use std::{
    fmt,
    ops::{Add, Sub},
};

use heapspec_spec::Bytes;
use thousands::Separable;

/// More than any heap has. No figure of a log is larger, so sums cannot overflow.
pub(crate) const VAST: u64 = 1 << 50;

/// The least and the most that a number of bytes can be. The default is any number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub(crate) low: u64,
    pub(crate) high: u64,
}

impl Default for Size {
    fn default() -> Self {
        Self::ANY
    }
}

impl Size {
    pub(crate) const ANY: Self = Self { low: 0, high: VAST };
    pub(crate) const ZERO: Self = Self::exact(0);

    /// Just so many bytes.
    pub const fn exact(bytes: u64) -> Self {
        Self { low: bytes, high: bytes }
    }

    pub(crate) fn between(one: Bytes, other: Bytes) -> Self {
        Self { low: one.min(other).0.min(VAST), high: one.max(other).0.min(VAST) }
    }

    /// The least and the most.
    pub fn ends(self) -> [Bytes; 2] {
        [Bytes(self.low), Bytes(self.high)]
    }

    pub(crate) fn is_known(self) -> bool {
        self.high < VAST / 2
    }

    pub(crate) fn is_exact(self) -> bool {
        self.low == self.high
    }

    /// One figure to show for it, if it is known.
    pub fn estimate(self) -> Option<Bytes> {
        let bytes = if self.is_narrow() { self.low } else { self.low.midpoint(self.high) };
        self.is_known().then_some(Bytes(bytes))
    }

    fn is_narrow(self) -> bool {
        self.high - self.low <= (self.high / 50).max(4096)
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.low <= other.high && other.low <= self.high
    }

    /// As much of it as lies within `other`, or all of it if none does.
    pub(crate) fn within(self, other: Self) -> Self {
        let (low, high) = (self.low.max(other.low), self.high.min(other.high));
        if low <= high { Self { low, high } } else { self }
    }

    /// `other`, unless this is known.
    pub(crate) fn or(self, other: Self) -> Self {
        if self.is_known() { self } else { other }
    }

    pub(crate) fn hull(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub(crate) fn or_more(self) -> Self {
        Self { high: VAST, ..self }
    }

    pub(crate) fn or_less(self) -> Self {
        Self { low: 0, ..self }
    }

    pub(crate) fn times(self, factor: u64) -> Self {
        let [low, high] = self.ends().map(|end| Bytes(end.0.saturating_mul(factor)));
        Self::between(low, high)
    }
}

impl Add for Size {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { low: (self.low + other.low).min(VAST), high: (self.high + other.high).min(VAST) }
    }
}

/// Never below zero.
impl Sub for Size {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { low: self.low.saturating_sub(other.high), high: self.high.saturating_sub(other.low) }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = if self.is_known() { self.high } else { self.low };
        let (unit, shift) = match shown {
            _ if self.is_exact() && !shown.is_multiple_of(1024) => ("bytes", 0),
            ..100_000_000 => ("KiB", 10),
            _ => ("MiB", 20),
        };
        let [low, high] = [self.low, self.high].map(|end| (end >> shift).separate_with_commas());
        match (self.is_known(), self.is_narrow()) {
            (false, _) if self.low == 0 => f.write_str("an unknown size"),
            (false, _) => write!(f, "{low} {unit} or more"),
            (true, true) => write!(f, "{low} {unit}"),
            (true, false) => write!(f, "{low}–{high} {unit}"),
        }
    }
}
