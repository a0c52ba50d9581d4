//! Whether a young collection has left Serial's old generation short of room (`full.after-young`).

use heapspec_spec::Bytes;

use crate::spaces::Occupancy;

const NEARLY_FULL: Bytes = Bytes(10_000);

/// Why a full collection follows a young one that has succeeded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shortage {
    /// Old has next to nothing free.
    NearlyFull {
        /// What it should have.
        least: Bytes,
    },
    /// Old had to grow for the promotions.
    Grew,
}

impl Shortage {
    /// That of `old`, whose capacity was `before` when the collection began.
    pub(crate) fn of(old: Occupancy, before: Bytes) -> Option<Self> {
        (old.free() < NEARLY_FULL)
            .then_some(Self::NearlyFull { least: NEARLY_FULL })
            .or((old.capacity > before).then_some(Self::Grew))
    }
}
