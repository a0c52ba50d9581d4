//! How releases differ under the Parallel collector.

use heapspec_spec::Profile::{self, Jdk7, Jdk8, Jdk11, Jdk17, Jdk21, Jdk25};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Behaviour {
    pub(crate) ladder: Ladder,
    /// Old's room reaches to its maximum, and not to its capacity (`parallel.declined`).
    pub(crate) room_counts_growth: bool,
    /// A forecast above old's free bytes brings a full collection (`parallel.full-after-young`).
    pub(crate) full_follows_forecast: bool,
    /// The forecast allows for objects that were allocated in old (`parallel.forecast`).
    pub(crate) forecasts_old_allocation: bool,
    /// A buffer's reserve is the smallest object, and not the smallest array (`parallel.buffers`).
    pub(crate) reserves_an_object: bool,
    /// The compaction moves whole regions, and keeps the ages of what moves (`parallel.spill`,
    /// `parallel.ages`).
    pub(crate) compacts_by_region: bool,
    /// `HeapMaximumCompactionInterval` applies to old (`parallel.dead-wood`).
    pub(crate) heeds_compaction_interval: bool,
}

/// What is tried for an object that fits nowhere (`parallel.ladder`).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ladder {
    /// A young collection always comes first, and a full one before old is tried.
    EdenBeforeOld,
    /// The object's size picks one collection, and then old is tried.
    BySize,
}

impl Behaviour {
    pub(super) fn of(profile: Profile) -> Self {
        Self {
            ladder: if profile < Jdk25 { Ladder::EdenBeforeOld } else { Ladder::BySize },
            room_counts_growth: profile >= Jdk21,
            full_follows_forecast: profile <= Jdk11,
            forecasts_old_allocation: profile <= Jdk8,
            reserves_an_object: profile > Jdk17,
            compacts_by_region: profile < Jdk25,
            heeds_compaction_interval: profile > Jdk7,
        }
    }
}
