//! Which collections a pause runs, and what the policy learns from each.

use heapspec_spec::{Bytes, Gc};

use super::{Pressure, Serial, Variant, reasons::Why};
use crate::{
    collectors::generational::{StoppedHeap, Trigger},
    history::Note,
    policy::{shortage::Shortage, tenuring::AgeTable},
    profile::serial::Escalation,
    spaces::{Generations, Space},
    tracing::compact::Packing,
};

/// What came of trying a young collection.
struct Attempt {
    promoted: Bytes,
    /// Why it did not empty eden, if it did not.
    setback: Option<Why>,
}

impl<V: Variant> Serial<V> {
    /// The first pause for an object that found no room (`allocation.eden-full`).
    pub(super) fn collect_for(&mut self, heap: &mut StoppedHeap, size: Bytes) {
        match self.release.escalation {
            Escalation::WhenOldIsShort if self.pressure > Pressure::Normal => {
                self.full_pause(heap, Why::Pressure { size });
            }
            _ if !self.pretenuring.admits(size) => {
                self.full(heap, Why::Pretenured { size }, old_capacity(heap));
            }
            Escalation::WhenOldIsShort => self.young_then_full(heap, size),
            Escalation::OnFailure => self.young_or_full(heap, Trigger::EdenFull { size }),
        }
    }

    /// A pause that is meant as a full collection from the start (`full.young-first`).
    pub(super) fn full_pause(&mut self, heap: &mut StoppedHeap, why: Why) {
        let before = old_capacity(heap);
        if self.young_first {
            self.young(heap, Trigger::YoungFirst);
            self.conclude(heap);
        }
        self.full(heap, why, before);
    }

    /// A young collection that nothing follows, whatever comes of it (`young.explicit`).
    pub(crate) fn young_alone(&mut self, heap: &mut StoppedHeap) {
        if self.young(heap, Trigger::ExplicitYoung).setback.is_some() {
            self.pressure = self.pressure.max(Pressure::High);
        }
        self.resize_and_conclude(heap);
    }

    /// A young collection, and a full one too if old looks short of room (`full.after-young`).
    fn young_then_full(&mut self, heap: &mut StoppedHeap, size: Bytes) {
        let before = old_capacity(heap);
        let attempt = self.young(heap, Trigger::EdenFull { size });
        self.guarantee.record(attempt.promoted);
        let (eden, old) = (heap.occupancy(Space::Eden), heap.occupancy(Space::Old));
        let in_old = Shortage::of(old, before).map(|shortage| match shortage {
            Shortage::NearlyFull { least } => Why::OldNearlyFull { least },
            Shortage::Grew => Why::OldGrew { before },
        });
        let shortage = (attempt.setback)
            .or((size > eden.free()).then_some(Why::LargerThanEden { size }))
            .or(in_old.filter(|_| V::HAS_SERIAL_OLD));
        match shortage {
            Some(why) => {
                self.conclude(heap);
                self.full(heap, why, before);
            }
            None => self.resize_and_conclude(heap),
        }
    }

    /// A young collection, or a full one if that is declined or fails (`guarantee.samples`).
    pub(super) fn young_or_full(&mut self, heap: &mut StoppedHeap, trigger: Trigger) {
        let attempt = self.young(heap, trigger);
        if !matches!(attempt.setback, Some(Why::Declined(_))) {
            self.resize_and_conclude(heap);
        }
        match attempt.setback {
            Some(setback) => self.full(heap, setback, old_capacity(heap)),
            None => {
                self.guarantee.record(attempt.promoted);
                self.pressure = Pressure::Normal;
            }
        }
    }

    /// Copies the young generation's survivors, if the guarantee allows (`guarantee.declined`,
    /// `guarantee.failure`). The history has a record of it just if the release counts it.
    fn young(&mut self, heap: &mut StoppedHeap, trigger: Trigger) -> Attempt {
        let check = self.guarantee.check(heap);
        if check.holds() || self.release.counts_declined {
            self.young_collections += 1;
            heap.begin(Gc::Young, Why::Common(trigger).cause(heap));
            heap.note([check.note()]);
            self.variant.review(heap, &self.guarantee);
        }
        if !check.holds() {
            return Attempt { promoted: Bytes::ZERO, setback: Some(Why::Declined(check)) };
        }
        let (threshold, growth) = (self.threshold(), self.old_sizer.growth);
        let outcome =
            self.variant.collect(heap, threshold, &|old, size| growth.for_object(old, size));
        if outcome.failed && self.release.swaps_after_failure {
            heap.swap_survivors();
        }
        if (!outcome.failed || V::tenures_after_failure(&self.release))
            && let Some(desired) = self.tenuring.desired(heap.occupancy(Space::To).capacity)
        {
            heap.note([self.tenuring.adjust(&AgeTable(outcome.survivors), desired)]);
        }
        let setback = outcome.failed.then_some(Why::Common(Trigger::PromotionFailed));
        Attempt { promoted: outcome.promoted, setback }
    }

    /// Compacts and resizes the heap, in a pause that began with old's capacity at `before`.
    fn full(&mut self, heap: &mut StoppedHeap, why: Why, before: Bytes) {
        self.full_collections += 1;
        heap.begin(Gc::Full, why.cause(heap));
        self.variant.review(heap, &self.guarantee);
        self.variant.before_full(heap);
        let old = heap.occupancy(Space::Old);
        let allowance = match why {
            _ if !V::HAS_SERIAL_OLD => Bytes::ZERO,
            Why::Common(Trigger::LastResort { .. }) => Bytes::ZERO,
            _ => self.dead_space.allowance(self.full_collections, old.capacity),
        };
        heap.compact(Packing::serial(allowance));
        let is_empty = |space| heap.occupancy(space).used == Bytes::ZERO;
        if is_empty(Space::From) && !is_empty(Space::To) {
            heap.swap_survivors();
        }
        let compacted = heap.occupancy(Space::Old);
        if self.release.samples_full_collections {
            self.guarantee.record(compacted.used.saturating_sub(old.used));
        }
        let young_failed = matches!(why, Why::Declined(_) | Why::Common(Trigger::PromotionFailed));
        let rule = self.resize_old(heap, before, young_failed);
        heap.note(self.old_sizer.note(compacted, old_capacity(heap), rule));
        self.resize_and_conclude(heap);
        self.pressure = self.pressure_after_full(heap);
    }

    /// Returns the rule by which old changed, if it did.
    pub(super) fn resize_old(
        &mut self,
        heap: &Generations,
        before: Bytes,
        young_failed: bool,
    ) -> Option<&'static str> {
        let old = heap.occupancy(Space::Old);
        let (capacity, rule) =
            self.variant.old_capacity(&mut self.old_sizer, (old, before), young_failed)?;
        (capacity != old.capacity && heap.old.resize(capacity)).then_some(rule)
    }

    /// Returns whether the young generation changed.
    pub(super) fn resize_young(&self, heap: &mut Generations) -> bool {
        let spaces = self.young_sizer.after_collection(heap);
        spaces.is_some_and(|spaces| heap.young.resize(spaces.eden, spaces.survivor))
    }

    fn conclude(&mut self, heap: &mut StoppedHeap) {
        self.variant.review(heap, &self.guarantee);
        heap.conclude(self.threshold());
    }

    fn resize_and_conclude(&mut self, heap: &mut StoppedHeap) {
        let before = heap.occupancy(Space::Eden).capacity;
        if self.resize_young(heap) {
            let [eden, survivor] = [Space::Eden, Space::From].map(|it| heap.occupancy(it).capacity);
            let text = "to follow old, eden goes from {before} to {after}, and a survivor space to {survivor}";
            heap.note([Note::new("resizing.young", text, &[before, eden, survivor])]);
        }
        self.conclude(heap);
    }
}

fn old_capacity(heap: &Generations) -> Bytes {
    heap.occupancy(Space::Old).capacity
}
