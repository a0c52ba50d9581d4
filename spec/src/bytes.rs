//! Sizes in bytes, written as cases write them: `512`, `64k`, `20m`, `4g`.

use std::{fmt, str::FromStr};

use derive_more::{Add, AddAssign, Div, Mul, Sub, SubAssign, Sum};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A number of bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Add, AddAssign, Sub, SubAssign, Mul, Div, Sum, Serialize, Deserialize, JsonSchema)]
pub struct Bytes(pub u64);

/// Each suffix with the power of two that it stands for, largest first.
const UNITS: [(char, u32); 4] = [('t', 40), ('g', 30), ('m', 20), ('k', 10)];

impl Bytes {
    /// No bytes.
    pub const ZERO: Self = Self(0);

    /// `count` kibibytes.
    pub const fn kib(count: u64) -> Self {
        Self(count << 10)
    }

    /// `count` mebibytes.
    pub const fn mib(count: u64) -> Self {
        Self(count << 20)
    }

    /// `count` gibibytes.
    pub const fn gib(count: u64) -> Self {
        Self(count << 30)
    }

    /// The difference, or zero if `other` is larger.
    #[must_use]
    pub const fn saturating_sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// Exact, in the largest unit that divides the size.
impl fmt::Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match UNITS.iter().find(|(_, shift)| self.0 != 0 && self.0.trailing_zeros() >= *shift) {
            Some((suffix, shift)) => f.pad(&format!("{}{suffix}", self.0 >> shift)),
            None => f.pad(&self.0.to_string()),
        }
    }
}

/// Why a text is not a size.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBytesError {
    /// It is not digits with an optional unit.
    #[error("`{0}` is not a size: write a whole number of bytes, or one with k, m, g or t")]
    Malformed(String),
    /// It does not fit in 64 bits.
    #[error("the size `{0}` overflows 64 bits")]
    Overflow(String),
}

impl FromStr for Bytes {
    type Err = ParseBytesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (digits, shift) = UNITS
            .iter()
            .find_map(|&(unit, shift)| {
                Some((text.strip_suffix([unit, unit.to_ascii_uppercase()])?, shift))
            })
            .unwrap_or((text, 0));
        if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
            return Err(ParseBytesError::Malformed(text.to_owned()));
        }
        let size = digits.parse::<u64>().ok().and_then(|count| count.checked_mul(1 << shift));
        size.map(Self).ok_or_else(|| ParseBytesError::Overflow(text.to_owned()))
    }
}
