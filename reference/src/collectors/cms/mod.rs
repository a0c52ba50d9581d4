//! CMS: ParNew and Serial's policy, over an old generation that cycles mark and sweep.

mod cycle;
pub(crate) mod trigger;

use heapspec_spec::Bytes;

use self::trigger::Trigger;
use super::{
    Cycle, Phase,
    generational::{Generational, StoppedHeap, Workers},
    parnew::ParNew,
    serial::{Serial, Variant},
};
use crate::{
    history::Note,
    policy::{guarantee::Guarantee, resizing::OldSizer},
    profile::{self, cms::Behaviour},
    spaces::Occupancy,
    startup::{plan::Plan, state::Flag},
    tracing::{Grow, Scavenged},
};

const GC_THREADS: Flag<u64> = Flag::named("ParallelGCThreads");
const SEVERAL_MARKERS: Flag<bool> = Flag::named("CMSConcurrentMTEnabled");
const YOUNG_BEFORE_REMARK: Flag<bool> = Flag::named("CMSScavengeBeforeRemark");

/// What a worker takes from old for its own use, with its first promotion (`cms.promotion`).
const WORKER_BLOCK: Bytes = Bytes(2096);

/// With less free than this, blocks that a JVM has set aside may decide what fits in old.
const NEARLY_FULL: Bytes = Bytes::kib(256);

#[derive(Clone)]
pub(super) struct Cms {
    young: ParNew,
    release: Behaviour,
    trigger: Trigger,
    phase: Phase,
    worker_block: Bytes,
    used_before_sweep: Bytes,
    collects_young_before_remark: bool,
}

impl Variant for Cms {
    const HAS_SERIAL_OLD: bool = false;

    fn new(plan: &Plan) -> Self {
        Self {
            young: ParNew::new(plan),
            release: plan.release.cms,
            trigger: Trigger::new(&plan.flags),
            phase: Phase::Idle,
            used_before_sweep: Bytes::ZERO,
            worker_block: plan.model.alignment().up(WORKER_BLOCK),
            collects_young_before_remark: plan.flags.get(YOUNG_BEFORE_REMARK),
        }
    }

    fn workers(Plan { flags, .. }: &Plan) -> Workers {
        let markers = super::cycle::markers(flags, flags.get(GC_THREADS).div_ceil(4));
        Workers::InYoungAndMarking(if flags.get(SEVERAL_MARKERS) { markers } else { 1 })
    }

    fn collect(&mut self, heap: &mut StoppedHeap, threshold: u32, grow: Grow) -> Scavenged {
        let mut outcome = self.young.collect(heap, threshold, grow);
        if outcome.promoted > Bytes::ZERO {
            let before = heap.old.occupancy().used;
            cycle::lists(heap).set_overhead(self.worker_block);
            outcome.promoted += heap.old.occupancy().used - before;
        }
        self.trigger.has_grown |= outcome.grew;
        outcome
    }

    fn tenures_after_failure(release: &profile::serial::Behaviour) -> bool {
        ParNew::tenures_after_failure(release)
    }

    fn cycle(collector: &Generational<Serial<Self>>) -> Option<&dyn Cycle> {
        Some(collector)
    }

    fn review(&mut self, heap: &mut StoppedHeap, guarantee: &Guarantee) {
        if self.trigger.could_fire(heap, guarantee) {
            heap.leave_unspecified("cms.trigger");
        } else if heap.old.occupancy().free() < NEARLY_FULL {
            heap.leave_unspecified("cms.small-object-block");
        }
    }

    /// `cms.concurrent-mode-failure`
    fn before_full(&mut self, heap: &mut StoppedHeap) {
        if std::mem::take(&mut self.phase) != Phase::Idle {
            heap.note([Note::new(
                "cms.concurrent-mode-failure",
                "the cycle under way is given up",
                &[],
            )]);
        }
    }

    /// `cms.resizing`
    fn old_capacity(
        &self,
        sizer: &mut OldSizer,
        (old, before): (Occupancy, Bytes),
        young_failed: bool,
    ) -> Option<(Bytes, &'static str)> {
        match (young_failed, self.release.only_grows) {
            (true, _) => Some((old.max, "cms.resizing")),
            (false, true) => sizer.after_cycle(old),
            (false, false) => sizer.after_full(old, before),
        }
    }
}
