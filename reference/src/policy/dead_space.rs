//! How much garbage a full collection may leave in place, to save moving what lies above it.

use heapspec_spec::Bytes;

use crate::startup::state::{Flag, Flags};

const DEAD_RATIO: Flag<u64> = Flag::named("MarkSweepDeadRatio");
const ALWAYS_COMPACT_COUNT: Flag<u64> = Flag::named("MarkSweepAlwaysCompactCount");

#[derive(Clone, Copy, Debug)]
pub(crate) struct DeadSpace {
    percent: u64,
    period: u64,
}

impl DeadSpace {
    pub(crate) fn new(flags: &Flags) -> Self {
        Self { percent: flags.get(DEAD_RATIO), period: flags.get(ALWAYS_COMPACT_COUNT) }
    }

    /// The allowance of the `nth` full collection, counted from 1 (`full.dead-space`,
    /// `full.dead-space-cycle`).
    pub(crate) fn allowance(self, nth: u64, old_capacity: Bytes) -> Bytes {
        if nth.is_multiple_of(self.period) {
            Bytes::ZERO
        } else {
            Bytes(old_capacity.0.saturating_mul(self.percent) / 100)
        }
    }
}
