//! Allocating large objects straight in old.

use heapspec_spec::Bytes;

use crate::{
    startup::{plan::Plan, state::Flag},
    units::Alignment,
};

const PRETENURE_THRESHOLD: Flag<Bytes> = Flag::named("PretenureSizeThreshold");

/// The size from which objects skip the young generation.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pretenuring {
    threshold: Bytes,
}

impl Pretenuring {
    pub(crate) const NONE: Self = Self { threshold: Bytes(u64::MAX) };

    pub(crate) fn new(plan: &Plan) -> Self {
        match Alignment::WORD.down(plan.flags.get(PRETENURE_THRESHOLD)) {
            Bytes::ZERO => Self::NONE,
            threshold => Self { threshold },
        }
    }

    /// Whether the young generation may take an object of `size` (`allocation.pretenure`).
    #[inline]
    pub(crate) fn admits(self, size: Bytes) -> bool {
        size < self.threshold
    }
}
