//! Which collections a pause runs, and what the policy learns from each.

use heapspec_spec::{Bytes, Gc, Space};

use super::{Policy, Pressure};
use crate::{
    generations::Generations,
    history::{Cause, Decision},
    profile::serial::Escalation,
    tenuring::AgeTable,
    world::World,
};

/// Old with less free than this is collected after any young collection (`full.after-young`).
const NEARLY_FULL: Bytes = Bytes(10_000);

/// What came of trying a young collection.
struct Attempt {
    promoted: Bytes,
    /// Why it did not empty eden, if it did not.
    setback: Option<Cause>,
}

impl Policy {
    /// An explicit collection (`young.explicit`, `full.explicit`).
    pub(crate) fn collect(&mut self, world: &mut World, kind: Gc) {
        match (kind, self.release.escalation) {
            (Gc::Young, Escalation::WhenOldIsShort) => self.young_alone(world),
            (Gc::Young, Escalation::OnFailure) => self.young_or_full(world, Cause::ExplicitYoung),
            _ if self.ignores_full_requests => {}
            _ => self.full_pause(world, Cause::ExplicitFull),
        }
    }

    /// The first pause for an object that found no room (`allocation.eden-full`).
    pub(super) fn collect_for(&mut self, world: &mut World, size: Bytes) {
        match self.release.escalation {
            Escalation::WhenOldIsShort if self.pressure > Pressure::Normal => {
                self.full_pause(world, Cause::Pressure { size });
            }
            _ if !self.pretenuring.admits(size) => {
                self.full(world, Cause::Pretenured { size }, old_capacity(world));
            }
            Escalation::WhenOldIsShort => self.young_then_full(world, size),
            Escalation::OnFailure => self.young_or_full(world, Cause::EdenFull { size }),
        }
    }

    /// A pause that is meant as a full collection from the start (`full.young-first`).
    pub(super) fn full_pause(&mut self, world: &mut World, cause: Cause) {
        let before = old_capacity(world);
        if self.young_first {
            self.young(world, Cause::YoungFirst);
            world.conclude(self.tenuring_threshold());
        }
        self.full(world, cause, before);
    }

    /// A young collection that nothing follows, whatever comes of it (`young.explicit`).
    fn young_alone(&mut self, world: &mut World) {
        if self.young(world, Cause::ExplicitYoung).setback.is_some() {
            self.pressure = self.pressure.max(Pressure::High);
        }
        self.resize_and_conclude(world);
    }

    /// A young collection, and a full one too if old looks short of room (`full.after-young`).
    fn young_then_full(&mut self, world: &mut World, size: Bytes) {
        let before = old_capacity(world);
        let attempt = self.young(world, Cause::EdenFull { size });
        self.guarantee.record(attempt.promoted);
        let (eden, old) = (world.occupancy(Space::Eden), world.occupancy(Space::Old));
        let shortage = (attempt.setback)
            .or((size > eden.free()).then_some(Cause::LargerThanEden { size }))
            .or((old.free() < NEARLY_FULL).then_some(Cause::OldNearlyFull { least: NEARLY_FULL }))
            .or((old.capacity > before).then_some(Cause::OldGrew { before }));
        match shortage {
            Some(cause) => {
                world.conclude(self.tenuring_threshold());
                self.full(world, cause, before);
            }
            None => self.resize_and_conclude(world),
        }
    }

    /// A young collection, or a full one if that is declined or fails (`guarantee.samples`).
    fn young_or_full(&mut self, world: &mut World, cause: Cause) {
        let attempt = self.young(world, cause);
        if !matches!(attempt.setback, Some(Cause::Declined(_))) {
            self.resize_and_conclude(world);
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
    /// `guarantee.failure`). The history has a record of it just if the release counts it.
    fn young(&mut self, world: &mut World, cause: Cause) -> Attempt {
        let check = self.guarantee.check(world);
        if check.holds() || self.release.counts_declined {
            self.young_collections += 1;
            world.begin(Gc::Young, cause);
            world.note(Decision::Guarantee(check));
        }
        if !check.holds() {
            return Attempt { promoted: Bytes::ZERO, setback: Some(Cause::Declined(check)) };
        }
        let grow = |old, size| self.old_sizer.for_object(old, size);
        let outcome = world.scavenge(self.tenuring_threshold(), &grow);
        if outcome.failed {
            if self.release.swaps_after_failure {
                world.swap_survivors();
            }
        } else if let Some(desired) = self.tenuring.desired(world.occupancy(Space::To).capacity) {
            self.tenuring.adjust(&AgeTable(outcome.survivors), desired);
            world.note(Decision::Threshold { desired, is_lowered: self.tenuring.is_lowered() });
        }
        let setback = outcome.failed.then_some(Cause::PromotionFailed);
        Attempt { promoted: outcome.promoted, setback }
    }

    /// Compacts and resizes the heap, in a pause that began with old's capacity at `before`.
    fn full(&mut self, world: &mut World, cause: Cause, before: Bytes) {
        self.full_collections += 1;
        world.begin(Gc::Full, cause);
        let old = world.occupancy(Space::Old);
        let allowance = match cause {
            Cause::LastResort { .. } => Bytes::ZERO,
            _ => self.dead_space.allowance(self.full_collections, old.capacity),
        };
        world.compact(allowance);
        let compacted = world.occupancy(Space::Old);
        if self.release.samples_full_collections {
            self.guarantee.record(compacted.used.saturating_sub(old.used));
        }
        let rule = self.resize_old(world, before);
        world.note(Decision::OldCapacity { bounds: self.old_sizer.bounds(compacted), rule });
        self.resize_and_conclude(world);
        self.pressure = self.pressure_after_full(world);
    }

    /// Returns the rule by which old changed, if it did.
    pub(super) fn resize_old(
        &mut self,
        heap: &mut Generations,
        before: Bytes,
    ) -> Option<&'static str> {
        let old = heap.occupancy(Space::Old);
        let (capacity, rule) = self.old_sizer.after_full(old, before)?;
        (capacity != old.capacity && heap.resize_old(capacity)).then_some(rule)
    }

    /// Returns whether the young generation changed.
    pub(super) fn resize_young(&self, heap: &mut Generations) -> bool {
        let spaces = self.young_sizer.after_collection(heap);
        spaces.is_some_and(|spaces| heap.resize_young(spaces.eden, spaces.survivor))
    }

    fn resize_and_conclude(&self, world: &mut World) {
        if self.resize_young(world) {
            world.note(Decision::YoungCapacity);
        }
        world.conclude(self.tenuring_threshold());
    }
}

fn old_capacity(heap: &Generations) -> Bytes {
    heap.occupancy(Space::Old).capacity
}
