//! Which collections a pause runs, and what the policy learns from each.

use heapspec_spec::{Bytes, Gc, Space};

use super::{Policy, Pressure};
use crate::{
    generations::Generations, profile::serial::Escalation, tenuring::AgeTable, world::World,
};

/// Old with less free than this is collected after any young collection (`full.after-young`).
const NEARLY_FULL: Bytes = Bytes(10_000);

/// Why a collection runs: in a few words, and by which rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cause(&'static str, &'static str);

impl Cause {
    const EDEN_FULL: Self = Self("eden is full", "allocation.eden-full");
    const EXPLICIT_YOUNG: Self = Self("requested", "young.explicit");
    const YOUNG_FIRST: Self = Self("before a full collection", "full.young-first");
    const EXPLICIT_FULL: Self = Self("requested", "full.explicit");
    const PRETENURED: Self = Self("no room in old", "allocation.pretenure");
    const PRESSURE: Self = Self("no room anywhere", "allocation.under-pressure");
    const DECLINED: Self = Self("the guarantee failed", "guarantee.declined");
    const FAILED: Self = Self("a promotion failed", "guarantee.failure");
    const TOO_LARGE: Self = Self("larger than eden", "full.after-young");
    const OLD_FULL: Self = Self("old is nearly full", "full.after-young");
    const OLD_GREW: Self = Self("old had to grow", "full.after-young");
    pub(super) const LAST_RESORT: Self = Self("the last resort", "allocation.last-resort");
}

/// A collection that has run but for its resizing, and the rules that have shaped it.
struct Record {
    cause: Cause,
    rules: Vec<&'static str>,
}

impl Record {
    fn new(cause: Cause) -> Self {
        Self { cause, rules: vec![cause.1] }
    }

    fn cite_if(&mut self, applies: bool, rule: &'static str) {
        self.rules.extend(applies.then_some(rule));
    }
}

/// What came of trying a young collection.
struct Attempt {
    /// None if the guarantee declined it.
    record: Option<Record>,
    promoted: Bytes,
    /// Why it did not empty eden, if it did not.
    setback: Option<Cause>,
}

impl Policy {
    /// An explicit collection (`young.explicit`, `full.explicit`).
    pub(crate) fn collect(&mut self, world: &mut World, kind: Gc) {
        match (kind, self.release.escalation) {
            (Gc::Young, Escalation::WhenOldIsShort) => self.young_alone(world),
            (Gc::Young, Escalation::OnFailure) => self.young_or_full(world, Cause::EXPLICIT_YOUNG),
            _ if self.ignores_full_requests => {}
            _ => self.full_pause(world, Cause::EXPLICIT_FULL),
        }
    }

    /// The first pause for an object that found no room (`allocation.eden-full`).
    pub(super) fn collect_for(&mut self, world: &mut World, size: Bytes) {
        match self.release.escalation {
            Escalation::WhenOldIsShort if self.pressure > Pressure::Normal => {
                self.full_pause(world, Cause::PRESSURE);
            }
            _ if !self.pretenuring.admits(size) => {
                self.full(world, Cause::PRETENURED, old_capacity(world));
            }
            Escalation::WhenOldIsShort => self.young_then_full(world, size),
            Escalation::OnFailure => self.young_or_full(world, Cause::EDEN_FULL),
        }
    }

    /// A pause that is meant as a full collection from the start (`full.young-first`).
    pub(super) fn full_pause(&mut self, world: &mut World, cause: Cause) {
        let before = old_capacity(world);
        if self.young_first {
            let attempt = self.young(world, Cause::YOUNG_FIRST);
            self.conclude(world, attempt.record);
        }
        self.full(world, cause, before);
    }

    /// A young collection that nothing follows, whatever comes of it (`young.explicit`).
    fn young_alone(&mut self, world: &mut World) {
        let attempt = self.young(world, Cause::EXPLICIT_YOUNG);
        if attempt.setback.is_some() {
            self.pressure = self.pressure.max(Pressure::High);
        }
        self.resize_and_conclude(world, attempt.record);
    }

    /// A young collection, and a full one too if old looks short of room (`full.after-young`).
    fn young_then_full(&mut self, world: &mut World, size: Bytes) {
        let before = old_capacity(world);
        let attempt = self.young(world, Cause::EDEN_FULL);
        self.guarantee.record(attempt.promoted);
        let (eden, old) = (world.occupancy(Space::Eden), world.occupancy(Space::Old));
        let shortage = (attempt.setback)
            .or((size > eden.free()).then_some(Cause::TOO_LARGE))
            .or((old.free() < NEARLY_FULL).then_some(Cause::OLD_FULL))
            .or((old.capacity > before).then_some(Cause::OLD_GREW));
        match shortage {
            Some(cause) => {
                self.conclude(world, attempt.record);
                self.full(world, cause, before);
            }
            None => self.resize_and_conclude(world, attempt.record),
        }
    }

    /// A young collection, or a full one if that is declined or fails (`guarantee.samples`).
    fn young_or_full(&mut self, world: &mut World, cause: Cause) {
        let attempt = self.young(world, cause);
        if attempt.record.is_some() {
            self.resize_and_conclude(world, attempt.record);
        }
        match attempt.setback {
            Some(setback) => self.full(world, setback, old_capacity(world)),
            None => {
                self.guarantee.record(attempt.promoted);
                self.pressure = Pressure::Normal;
            }
        }
    }

    /// Copies the young generation's survivors, if the guarantee allows (`guarantee.declined`,
    /// `guarantee.failure`).
    fn young(&mut self, world: &mut World, cause: Cause) -> Attempt {
        let allowed = self.guarantee.holds(world);
        self.young_collections += u64::from(allowed || self.release.counts_declined);
        if !allowed {
            return Attempt { record: None, promoted: Bytes::ZERO, setback: Some(Cause::DECLINED) };
        }
        let grow = |old, size| self.old_sizer.for_object(old, size);
        let outcome = world.scavenge(self.tenuring_threshold(), &grow);
        let mut record = Record::new(cause);
        record.cite_if(outcome.overflowed, "young.survivor-overflow");
        record.cite_if(outcome.grew, "resizing.on-demand");
        record.cite_if(outcome.failed, "guarantee.failure");
        if !outcome.failed {
            let survivor_space = world.occupancy(Space::To).capacity;
            let lowered = self.tenuring.adjust(&AgeTable(outcome.survivors), survivor_space);
            record.cite_if(lowered, "tenuring.dynamic-threshold");
        } else if self.release.swaps_after_failure {
            world.swap_survivors();
        }
        let setback = outcome.failed.then_some(Cause::FAILED);
        Attempt { record: Some(record), promoted: outcome.promoted, setback }
    }

    /// Compacts and resizes the heap, in a pause that began with old's capacity at `before`.
    fn full(&mut self, world: &mut World, cause: Cause, before: Bytes) {
        self.full_collections += 1;
        let old = world.occupancy(Space::Old);
        let allowance = match cause {
            Cause::LAST_RESORT => Bytes::ZERO,
            _ => self.dead_space.allowance(self.full_collections, old.capacity),
        };
        let outcome = world.compact(allowance);
        if self.release.samples_full_collections {
            self.guarantee.record(world.occupancy(Space::Old).used.saturating_sub(old.used));
        }
        let mut record = Record::new(cause);
        record.cite_if(outcome.dead_space > Bytes::ZERO, "full.dead-space");
        record.cite_if(outcome.spilled, "full.spill");
        record.rules.extend(self.resize_old(world, before));
        self.resize_and_conclude(world, Some(record));
        self.pressure = self.pressure_after_full(world);
    }

    /// Gives the rule by which old changed, if it did.
    pub(super) fn resize_old(
        &mut self,
        heap: &mut Generations,
        before: Bytes,
    ) -> Option<&'static str> {
        let old = heap.occupancy(Space::Old);
        let (capacity, rule) = self.old_sizer.after_full(old, before)?;
        (capacity != old.capacity && heap.resize_old(capacity)).then_some(rule)
    }

    /// Gives the rule by which the young generation changed, if it did.
    pub(super) fn resize_young(&self, heap: &mut Generations) -> Option<&'static str> {
        let spaces = self.young_sizer.after_collection(heap)?;
        heap.resize_young(spaces.eden, spaces.survivor).then_some("resizing.young")
    }

    fn resize_and_conclude(&self, world: &mut World, mut record: Option<Record>) {
        let resized = self.resize_young(world);
        if let Some(record) = &mut record {
            record.rules.extend(resized);
        }
        self.conclude(world, record);
    }

    fn conclude(&self, world: &mut World, record: Option<Record>) {
        if let Some(Record { cause, rules }) = record {
            world.conclude(cause.0, &rules, self.tenuring_threshold());
        }
    }
}

fn old_capacity(heap: &Generations) -> Bytes {
    heap.occupancy(Space::Old).capacity
}
