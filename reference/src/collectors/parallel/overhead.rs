//! The GC overhead limit: giving up on a program that does little but collect.

use crate::{
    spaces::{Generations, Space},
    startup::state::{Flag, Flags},
};

const USE_LIMIT: Flag<bool> = Flag::named("UseGCOverheadLimit");
const TIME_PERCENT: Flag<u64> = Flag::named("GCTimeLimit");
const FREE_PERCENT: Flag<u64> = Flag::named("GCHeapFreeLimit");

/// How many futile full collections in a row pass the limit.
const PATIENCE: u32 = 5;

#[derive(Clone)]
pub(super) struct OverheadLimit {
    time_percent: u64,
    free_percent: u64,
    futile: u32,
}

impl OverheadLimit {
    pub(super) fn new(flags: &Flags) -> Option<Self> {
        let (time_percent, free_percent) = (flags.get(TIME_PERCENT), flags.get(FREE_PERCENT));
        flags.get(USE_LIMIT).then_some(Self { time_percent, free_percent, futile: 0 })
    }

    /// Counts a full collection, after which collecting takes the share `cost` of all time
    /// (`parallel.overhead-limit`).
    pub(super) fn count(&mut self, heap: &Generations, cost: f32) {
        let [old, eden, ..] = Space::ALL.map(|space| heap.occupancy(space));
        let is_scarce =
            |used: u64, whole: u64| (whole - used) * 100 < whole.saturating_mul(self.free_percent);
        let is_futile = cost * 100.0 > self.time_percent as f32
            && is_scarce(old.used.0, old.max.0)
            && is_scarce(eden.used.0, eden.capacity.0);
        self.futile = if is_futile { self.futile + 1 } else { 0 };
    }

    /// Whether the allocation under way is to fail. The count then starts again.
    pub(super) fn take_excess(&mut self) -> bool {
        let is_exceeded = self.futile >= PATIENCE;
        if is_exceeded {
            self.futile = 0;
        }
        is_exceeded
    }
}
