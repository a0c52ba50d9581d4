//! Which collections a pause runs, and what the policy learns from each.

use heapspec_spec::{Bytes, Gc};

use super::{Parallel, compaction::Urgency};
use crate::{
    collectors::generational::{Buffered, StoppedHeap, Trigger},
    history::{Cause, Note},
    spaces::{Generations, Space},
};

/// Why a collection runs.
#[derive(Clone)]
pub(super) enum Why {
    Common(Trigger),
    /// An object of `size` fits neither old nor, for all that a young collection can do, eden.
    Large {
        size: Bytes,
    },
    Declined(Note),
    Forecast(Note),
}

impl Why {
    fn cause(self, heap: &Generations) -> Cause {
        match self {
            Self::Common(trigger) => trigger.cause(rule(trigger), heap),
            Self::Large { size } => {
                let [old, eden, ..] = Space::ALL.map(|space| heap.occupancy(space).free());
                let text = "no room for an object of {object}: eden has {eden_free} free, and old {old_free}";
                let note = Note::new("parallel.ladder", text, &[size, eden, old]);
                Cause { summary: "no room anywhere", note }
            }
            Self::Declined(note) => Cause { summary: "old looks too full", note },
            Self::Forecast(note) => Cause { summary: "old is nearly full", note },
        }
    }

    fn urgency(&self) -> Urgency {
        match self {
            Self::Common(Trigger::ExplicitFull) => Urgency::Requested,
            Self::Common(Trigger::LastResort { .. }) => Urgency::LastResort,
            Self::Common(_) | Self::Large { .. } | Self::Declined(_) | Self::Forecast(_) => {
                Urgency::Usual
            }
        }
    }
}

fn rule(trigger: Trigger) -> &'static str {
    match trigger {
        Trigger::EdenFull { .. } | Trigger::LastResort { .. } => "parallel.ladder",
        Trigger::ExplicitYoung | Trigger::ExplicitFull => "parallel.explicit",
        Trigger::YoungFirst => "parallel.young-first",
        Trigger::PromotionFailed => "parallel.failure",
    }
}

impl Parallel {
    /// A young collection, and a full one if that is declined, fails, or leaves old short of room.
    /// Says whether the full one ran.
    pub(super) fn young_or_full(&mut self, heap: &mut StoppedHeap, trigger: Trigger) -> bool {
        let setback = self.young(heap, trigger, true).err();
        let why = setback.or_else(|| self.forecast.shortage(heap).map(Why::Forecast));
        why.map(|why| self.full(heap, why)).is_some()
    }

    /// A pause that is meant as a full collection from the start (`parallel.young-first`).
    pub(super) fn full_pause(&mut self, heap: &mut StoppedHeap, why: Why) {
        if why.urgency() == Urgency::LastResort {
            heap.give_up_soft_references();
        }
        if self.young_first {
            _ = self.young(heap, Trigger::YoungFirst, why.urgency() != Urgency::Requested);
        }
        self.full(heap, why);
    }

    /// `is_needed` is false for a collection that says nothing of how the program runs.
    fn young(
        &mut self,
        heap: &mut StoppedHeap,
        trigger: Trigger,
        is_needed: bool,
    ) -> Result<(), Why> {
        let permit = self.forecast.check(heap).map_err(Why::Declined)?;
        self.young_collections += 1;
        heap.begin(Gc::Young, Why::Common(trigger).cause(heap));
        heap.note([permit]);
        let (copying, growth) = (self.copying, self.growth);
        let buffered =
            Buffered { copying, rule: "parallel.buffer-order", failure_leaves_no_trace: true };
        let outcome = heap.evacuate(buffered, &|old, size| growth.for_object(old, size));
        if !outcome.failed {
            self.forecast.record_promotion(outcome.promoted);
            if let Some(adaptive) = &mut self.adaptive {
                self.copying.threshold =
                    adaptive.after_young(heap, &outcome, copying.threshold, is_needed);
            }
        }
        heap.conclude(self.copying.threshold);
        if outcome.failed { Err(Why::Common(Trigger::PromotionFailed)) } else { Ok(()) }
    }

    fn full(&mut self, heap: &mut StoppedHeap, why: Why) {
        self.full_collections += 1;
        let urgency = why.urgency();
        heap.begin(Gc::Full, why.cause(heap));
        let packing = self.compaction.packing(urgency, self.full_collections, heap);
        let outcome = heap.compact(packing);
        if outcome.first_gap.is_some() && self.compaction.may_leave_dead_wood(urgency) {
            heap.leave_unspecified("parallel.dead-wood");
        }
        if let Some(adaptive) = &mut self.adaptive {
            adaptive.after_full(heap, self.forecast.bytes(), urgency != Urgency::Requested);
        }
        heap.conclude(self.copying.threshold);
    }
}
