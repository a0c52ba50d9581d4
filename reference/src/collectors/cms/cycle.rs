//! The phases of a cycle (`cms.cycle`).

use std::time::Duration;

use heapspec_spec::{Bytes, Gc};

use super::Cms;
use crate::{
    classes::{Classes, Encoded, Ref},
    collectors::{
        Cycle, Pace, Phase, World,
        generational::{Generational, StoppedHeap},
        serial::Serial,
    },
    history::{Cause, Note},
    spaces::{FreeLists, Generations, Space},
    tracing::{Pause, marking},
};

pub(super) fn lists(heap: &Generations) -> &FreeLists {
    heap.old.free_lists.as_ref().expect("CMS's old generation has free lists")
}

impl Cycle for Generational<Serial<Cms>> {
    fn phase(&self) -> Phase {
        self.running(|_, _, policy| policy.variant.phase)
    }

    fn begin(&self, world: &mut World) {
        self.stopped(world, |heap, policy| {
            if policy.variant.phase == Phase::Idle {
                policy.young_alone(heap);
                policy.initial_mark(heap, Cause::requested("cms.explicit"));
            }
        });
    }

    fn begin_for_metadata(&self, world: &mut World) {
        self.stopped(world, |heap, policy| {
            if policy.variant.phase == Phase::Idle {
                policy.initial_mark(heap, Cause::requested("metaspace.threshold-cycle"));
            }
        });
    }

    fn is_due(&self) -> bool {
        self.running(|heap, _, policy| policy.due(heap).is_some())
    }

    fn patience(&self) -> Option<Duration> {
        self.running(|_, _, policy| policy.variant.trigger.patience)
    }

    fn work(&self, classes: &Classes, pace: Pace) {
        self.running(|heap, markers, policy| {
            let (phase, lists) = (&mut policy.variant.phase, lists(heap));
            match phase {
                Phase::Marking if marking::trace(&lists.marks, classes, markers, pace.amount()) => {
                    preclean(heap, classes);
                    *phase = Phase::Precleaning;
                }
                Phase::Precleaning
                    if marking::trace(&lists.marks, classes, markers, pace.amount()) =>
                {
                    *phase = Phase::Marked;
                }
                Phase::Sweeping if lists.sweep(&heap.old.space, classes, pace.amount()) => {
                    *phase = Phase::Swept;
                }
                _ => {}
            }
        });
    }

    fn pause(&self, world: &mut World) {
        self.stopped(world, |heap, policy| match policy.variant.phase {
            Phase::Idle => {
                if let Some(cause) = policy.due(heap) {
                    policy.initial_mark(heap, cause);
                }
            }
            Phase::Marked => policy.remark(heap),
            Phase::Swept => policy.reset(heap),
            Phase::Marking | Phase::Precleaning | Phase::Sweeping => {}
        });
    }
}

impl Serial<Cms> {
    fn due(&self, heap: &Generations) -> Option<Cause> {
        let Cms { phase, trigger, .. } = &self.variant;
        trigger.cause(heap, self.guarantee.check(heap)).filter(|_| *phase == Phase::Idle)
    }

    fn initial_mark(&mut self, heap: &mut StoppedHeap, cause: Cause) {
        heap.begin(Gc::Cycle, cause);
        heap.in_cycle("Pause Initial Mark", |pause, heap, _| {
            lists(heap).start_marking(&heap.old.reserved);
            shade_from_outside(pause, heap);
        });
        self.variant.trigger.cycle_has_begun();
        self.count_and_enter(heap, Phase::Marking);
    }

    fn remark(&mut self, heap: &mut StoppedHeap) {
        if self.variant.collects_young_before_remark && !heap.has_pins() {
            self.young_alone(heap);
        }
        let text = "marking has found all that it can while the program runs";
        heap.begin(Gc::Cycle, Cause::new("marked", Note::new("cms.cycle", text, &[])));
        heap.in_cycle("Pause Remark", |pause, heap, workers| {
            let marks = &lists(heap).marks;
            shade_from_outside(pause, heap);
            preclean(heap, pause.classes);
            let spaces = heap.all_spaces().into_iter().map(|space| space.filled());
            marking::finish((pause, Gc::Cycle), marks, workers, spaces);
            lists(heap).start_sweeping(&heap.old.space);
        });
        self.variant.used_before_sweep = heap.occupancy(Space::Old).used;
        self.count_and_enter(heap, Phase::Sweeping);
    }

    fn reset(&mut self, heap: &mut StoppedHeap) {
        let (old, text) =
            (heap.occupancy(Space::Old), "the sweep took old from {before} to {after}");
        let figures: [Bytes; 2] = [self.variant.used_before_sweep, old.used];
        heap.begin(Gc::Cycle, Cause::new("swept", Note::new("cms.cycle", text, &figures)));
        heap.in_cycle("Concurrent Sweep", |_, heap, _| lists(heap).end_cycle(&heap.old.space));
        if let Some((capacity, rule)) = self.old_sizer.after_cycle(old)
            && capacity > old.capacity
            && heap.old.resize(capacity)
        {
            heap.note([Note::new(
                rule,
                "old grows from {before} to {after}",
                &[old.capacity, capacity],
            )]);
        }
        self.variant.phase = Phase::Idle;
        heap.conclude(self.threshold());
    }

    /// `cms.counts`
    fn count_and_enter(&mut self, heap: &mut StoppedHeap, phase: Phase) {
        self.full_collections += u64::from(self.variant.release.counts_pauses);
        self.variant.phase = phase;
        heap.conclude(self.threshold());
    }
}

/// The roots, and every young object, dead or alive (`cms.young-is-root`).
fn shade_from_outside(pause: &mut Pause, heap: &Generations) {
    let marks = &lists(heap).marks;
    marking::shade_roots(marks, pause);
    for space in &heap.all_spaces()[1..] {
        marking::shade_targets(marks, pause.classes, space.objects(pause.stopped));
    }
}

/// Shades what has been stored in old since marking began, or since the last call.
fn preclean(heap: &Generations, classes: &Classes) {
    let FreeLists { marks, modified, .. } = lists(heap);
    modified.drain(heap.old.space.filled(), |slot| {
        Ref::load(&classes.oops, slot).inspect(|&target| marks.shade(classes, target));
    });
}
