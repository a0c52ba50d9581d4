//! Which of two compactions a full collection is, and how it packs.

use heapspec_spec::Bytes;

use crate::{
    policy::dead_space::DeadSpace,
    spaces::{Generations, Space},
    startup::{plan::Plan, state::Flag},
    tracing::compact::{Ages, Packing, Spill},
    units::Alignment,
};

const PARALLEL_OLD: Flag<bool> = Flag::named("UseParallelOldGC");
const INTERVAL: Flag<u64> = Flag::named("HeapMaximumCompactionInterval");
const ON_REQUEST: Flag<bool> = Flag::named("UseMaximumCompactionOnSystemGC");
const LIMITER_MEAN: Flag<u64> = Flag::named("ParallelOldDeadWoodLimiterMean");
const DEAD_RATIO: Flag<u64> = Flag::named("MarkSweepDeadRatio");

/// What the older compaction moves as a whole: 512k.
const REGION: Alignment = Alignment::from_log2(19);

/// How badly a full collection is to free all garbage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Urgency {
    Usual,
    Requested,
    LastResort,
}

#[derive(Clone)]
pub(super) struct Compaction {
    /// Serial's compaction, under `-XX:-UseParallelOldGC` (`parallel.serial-old`).
    serial: Option<DeadSpace>,
    by_region: bool,
    is_always_maximal: bool,
    is_maximal_on_request: bool,
}

impl Compaction {
    pub(super) fn new(Plan { flags, release, .. }: &Plan) -> Self {
        let is_serial = flags.given(PARALLEL_OLD) == Some(false);
        Self {
            serial: is_serial.then(|| DeadSpace::new(flags)),
            by_region: release.parallel.compacts_by_region,
            is_always_maximal: match release.parallel.heeds_compaction_interval {
                true => flags.get(INTERVAL) == 0,
                false => flags.get(LIMITER_MEAN) == 100 && flags.get(DEAD_RATIO) == 0,
            },
            is_maximal_on_request: flags.get(ON_REQUEST),
        }
    }

    pub(super) fn is_parallel(&self) -> bool {
        self.serial.is_none()
    }

    /// How the `nth` full collection packs the heap.
    pub(super) fn packing(&self, urgency: Urgency, nth: u64, heap: &Generations) -> Packing {
        let Some(dead_space) = self.serial else {
            let (unit, ages) = match self.by_region {
                true => (REGION, Ages::Kept),
                false => (Alignment::WORD, Ages::LostIfMoved),
            };
            return Packing {
                spill: Spill::InPlace { unit },
                ages,
                ..Packing::serial(Bytes::ZERO)
            };
        };
        let [old, young_allowances @ ..] = Space::ALL.map(|space| match urgency {
            Urgency::LastResort => Bytes::ZERO,
            Urgency::Usual | Urgency::Requested => {
                dead_space.allowance(nth, heap.occupancy(space).capacity)
            }
        });
        Packing { young_allowances, ..Packing::serial(old) }
    }

    /// Whether a JVM may leave garbage in old that the reference does not (`parallel.dead-wood`).
    pub(super) fn may_leave_dead_wood(&self, urgency: Urgency) -> bool {
        self.is_parallel() && !self.is_always_maximal && !self.is_maximal(urgency)
    }

    fn is_maximal(&self, urgency: Urgency) -> bool {
        urgency == Urgency::LastResort
            || urgency == Urgency::Requested && self.is_maximal_on_request
    }
}
