//! ParNew: Serial's policy, with a young collection by several workers.

use heapspec_spec::{Bytes, Kind};

use super::{
    generational::{Buffered, StoppedHeap, Workers},
    serial::Variant,
};
use crate::{
    policy::{average::Average, plab},
    profile::serial::Behaviour,
    startup::{plan::Plan, state::Flag},
    tracing::{
        Grow, Scavenged,
        evacuate::{Buffering, Copying, Shortage},
    },
    units::Alignment,
};

const WASTE_PERCENT: Flag<u64> = Flag::named("ParallelGCBufferWastePct");
const LEAST_BUFFER: Flag<Bytes> = Flag::named("MinTLABSize");
const RESIZE: Flag<bool> = Flag::named("ResizePLAB");
const WEIGHT: Flag<u64> = Flag::named("PLABWeight");
const WASTE_TARGET: Flag<u64> = Flag::named("TargetPLABWastePct");
const GC_THREADS: Flag<u64> = Flag::named("ParallelGCThreads");

#[derive(Clone)]
pub(super) struct ParNew {
    survivor_buffer: Bytes,
    old_buffer: Bytes,
    least_buffer: Bytes,
    reserve: Bytes,
    waste_percent: u64,
    alignment: Alignment,
    resizing: Option<Resizing>,
}

/// What the size of a buffer in the survivor space follows (`parnew.resizing`).
#[derive(Clone)]
struct Resizing {
    size: Average,
    /// How many buffers the workers should take in all, for the last ones to waste little.
    refills: u64,
    has_begun: bool,
}

impl Variant for ParNew {
    fn workers(_: &Plan) -> Workers {
        Workers::InYoung
    }

    fn new(plan: &Plan) -> Self {
        let (flags, alignment) = (&plan.flags, plan.model.alignment());
        let ([survivor_buffer, old_buffer], empty_array) =
            (plab::sizes(plan), plan.model.array(Kind::Int).size(0));
        let any_gap_holds_a_filler = plan.model.instance(None, []).size() == alignment.bytes();
        let reserve = if any_gap_holds_a_filler { Bytes::ZERO } else { empty_array };
        // A worker's last buffer is half empty on average.
        let refills = (50 / flags.get(WASTE_TARGET).max(1)).max(1) * flags.get(GC_THREADS).max(1);
        let resizing =
            Resizing { size: Average::new(flags.get(WEIGHT)), refills, has_begun: false };
        Self {
            survivor_buffer,
            old_buffer,
            least_buffer: alignment.up(flags.get(LEAST_BUFFER).max(empty_array).min(Bytes::gib(1)))
                + reserve,
            reserve,
            waste_percent: flags.get(WASTE_PERCENT).min(100),
            alignment,
            resizing: flags.get(RESIZE).then_some(resizing),
        }
    }

    fn collect(&mut self, heap: &mut StoppedHeap, threshold: u32, grow: Grow) -> Scavenged {
        let survivors =
            self.buffering(self.survivor_buffer, Shortage::TakeRest { least: self.least_buffer });
        let old = match heap.old.free_lists {
            None => self.buffering(self.old_buffer, Shortage::PlaceAlone),
            Some(_) => Buffering::NONE,
        };
        let copying = Copying { threshold, survivors, old };
        let buffered =
            Buffered { copying, rule: "parnew.buffer-order", failure_leaves_no_trace: false };
        let outcome = heap.evacuate(buffered, grow);
        let survived: Bytes = outcome.survivors.into_iter().sum();
        if let Some(resizing) = self.resizing.as_mut().filter(|_| self.waste_percent > 0) {
            if resizing.has_begun && survived + outcome.overflow > Bytes::ZERO {
                heap.leave_unspecified("parnew.resizing");
            }
            resizing.has_begun = true;
            resizing.size.add((survived / resizing.refills).0 as f32);
            let size = Bytes(resizing.size.value() as u64);
            self.survivor_buffer = self.alignment.up(size).max(self.least_buffer);
        }
        outcome
    }

    fn tenures_after_failure(release: &Behaviour) -> bool {
        release.parnew_tenures_after_failure
    }
}

impl ParNew {
    /// An object opens a buffer if it is under a percentage of one (`parnew.buffers`).
    fn buffering(&self, size: Bytes, shortage: Shortage) -> Buffering {
        let largest = Bytes((size * self.waste_percent).0.saturating_sub(1) / 100);
        let largest_opener = largest.min(size.saturating_sub(self.reserve));
        Buffering { size, reserve: self.reserve, largest_opener, shortage }
    }
}
