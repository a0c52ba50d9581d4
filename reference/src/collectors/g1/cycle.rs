//! The phases of a cycle (`g1.cycle`).

#![allow(unsafe_code)]

use std::{io, ops::Range, time::Duration};

use heapspec_spec::{Bytes, Gc};

use super::{G1, GC_THREADS, StoppedHeap, young::Start};
use crate::{
    classes::Classes,
    collectors::{Cycle, Pace, Phase, World, cycle},
    history::{Cause, Note},
    memory::{Block, Run},
    spaces::{
        Region,
        RegionKind::{Humongous, Old, Survivor},
        Regions,
    },
    startup::plan::Plan,
    tracing::{Gang, marking},
    units::Address,
};

/// What the concurrent phases work with.
pub(super) struct Marking {
    markers: Gang,
    began: Duration,
    /// What has yet to be scrubbed and scanned. There is room for every region.
    unscanned: Vec<Range<Address>>,
    /// The humongous arrays that were not tracked before the remark.
    newly_tracked: Vec<usize>,
}

impl Marking {
    pub(super) fn new(Plan { flags, .. }: &Plan, regions: usize) -> io::Result<Self> {
        let markers = Gang::new(cycle::markers(flags, (flags.get(GC_THREADS) + 2) / 4))?;
        let (unscanned, newly_tracked) = (Vec::with_capacity(regions), Vec::with_capacity(regions));
        Ok(Self { markers, began: Duration::ZERO, unscanned, newly_tracked })
    }

    pub(super) fn is_new(&self, region: Region) -> bool {
        self.newly_tracked.binary_search(&region.index).is_ok()
    }
}

impl Cycle for G1 {
    fn phase(&self) -> Phase {
        self.state().phase
    }

    fn begin(&self, world: &mut World) {
        self.stopped(world, |heap| {
            if heap.state.phase == Phase::Idle {
                heap.young(Cause::requested("g1.explicit"), Start::OnRequest);
            }
        });
    }

    fn work(&self, classes: &Classes, pace: Pace) {
        let (Marking { markers, unscanned, .. }, regions) = (&mut *self.marking(), &*self.regions);
        let next = match self.phase() {
            Phase::Marking if marking::trace(&regions.marks, classes, markers, pace.amount()) => {
                Phase::Marked
            }
            Phase::Sweeping => match unscanned.pop() {
                Some(objects) => return rebuild(regions, classes, objects),
                None => Phase::Swept,
            },
            _ => return,
        };
        self.state().phase = next;
    }

    fn pause(&self, world: &mut World) {
        self.stopped(world, |heap| match heap.state.phase {
            Phase::Marked => heap.remark(),
            Phase::Swept => heap.cleanup(),
            Phase::Idle | Phase::Marking | Phase::Precleaning | Phase::Sweeping => {}
        });
    }
}

impl StoppedHeap<'_, '_> {
    /// All that is old before the evacuation is to be marked (`g1.snapshot`).
    pub(super) fn take_snapshot(&mut self, now: Duration) {
        self.state.candidates.clear(self.regions);
        self.marking.began = now;
        self.set_limits();
    }

    fn set_limits(&self) {
        for region in self.regions.of_kinds([Old, Humongous]) {
            self.regions.marks.set_limit(region.index, region.space().top());
        }
    }

    /// What the evacuation has left young or promoted counts as a root.
    pub(super) fn start_marking(&mut self) {
        if self.state.policy.release.marks_first_promotions {
            self.set_limits();
        }
        let (marks, pause) = (&self.regions.marks, &mut self.world.pause);
        marking::shade_roots(marks, pause);
        for region in self.regions.of_kinds([Survivor, Old]) {
            // SAFETY: the limit was the region's top, and objects have been added since.
            let newer = unsafe { Run::new(above_limit(self.regions, region)) };
            marking::shade_targets(marks, pause.classes, newer);
        }
        self.state.phase = Phase::Marking;
    }

    fn remark(&mut self) {
        let text = "marking has found all that it can while the program runs";
        let began = self.begin(Gc::Cycle, Cause::new("marked", Note::new("g1.cycle", text, &[])));
        let (regions, marks, pause) = (self.regions, &self.regions.marks, &mut self.world.pause);
        let spaces = regions.in_use().map(Region::extent);
        marking::finish((pause, Gc::Cycle), marks, &mut self.state.gang, spaces);

        let (policy, mut has_garbage) = (&mut self.state.policy, false);
        for region in regions.of_kinds([Old]) {
            let live = live(regions, region);
            has_garbage |= live < region.space().used();
            if policy.evacuator.open_old != Some(region.index) {
                self.state.candidates.offer(region, live);
            }
        }
        if has_garbage || !self.state.candidates.is_empty() {
            let open = policy.evacuator.open_old.map(|index| regions.get(index));
            let kept =
                open.filter(|&it| live(regions, it) > Bytes::ZERO).map(|it| it.space().used());
            policy.exactness.after_cycle(kept.unwrap_or_default());
        }
        self.track_humongous_arrays();
        self.state.phase = Phase::Sweeping;
        self.time(Gc::Cycle, began);
        self.conclude("Pause Remark");
    }

    /// Starts to track every humongous array of primitives, and lists what must be scanned for the
    /// remembered sets to be whole.
    pub(super) fn track_humongous_arrays(&mut self) {
        let Marking { unscanned, newly_tracked, .. } = self.marking;
        let classes = self.world.pause.classes;
        unscanned.clear();
        newly_tracked.clear();
        for region in self.regions.of_kinds([Old, Humongous]) {
            if region.humongous().is_none_or(|object| !classes.holds_values(object)) {
                unscanned.push(region.extent());
            } else if !region.is_tracked() && self.state.policy.reclaims_eagerly {
                region.set(Humongous, true);
                newly_tracked.push(region.index);
            }
        }
    }

    /// Does that scanning at once, if it can find anything.
    pub(super) fn rebuild_all(&mut self) {
        let is_needed = !self.marking.newly_tracked.is_empty();
        let unscanned = self.marking.unscanned.drain(..).filter(|_| is_needed);
        unscanned.for_each(|objects| rebuild(self.regions, self.world.pause.classes, objects));
    }

    /// Frees the regions in which nothing is alive (`g1.cleanup`).
    fn cleanup(&mut self) {
        let text = "the remembered sets of the candidates are whole";
        let began = self.begin(Gc::Cycle, Cause::new("rebuilt", Note::new("g1.cycle", text, &[])));
        let (regions, open, mut freed) =
            (self.regions, &mut self.state.policy.evacuator.open_old, Bytes::ZERO);
        for region in regions.of_kinds([Old, Humongous]) {
            let is_dead = match region.humongous() {
                Some(object) => regions.marks.is_white(object.address()),
                None => live(regions, region) == Bytes::ZERO,
            };
            if is_dead {
                open.take_if(|index| *index == region.index);
                freed += Bytes(region.run().count() as u64);
                region.free();
            }
        }
        regions.marks.reset(regions.of_kinds([Old, Humongous]).map(Region::extent));
        self.state.phase = Phase::Idle;
        let notes = [
            Note::new("g1.cleanup", "it frees {} regions in which nothing is alive", &[freed])
                .shaping_outcome(freed > Bytes::ZERO),
            self.state.candidates.rank(regions),
        ];
        self.note(notes);
        let end = self.time(Gc::Cycle, began).end;
        self.state.policy.ihop.after_cycle(end.saturating_sub(self.marking.began));
        self.conclude("Pause Cleanup");
    }
}

/// What a region has gained since the snapshot.
fn above_limit(regions: &Regions, region: Region) -> Range<Address> {
    regions.marks.limit(region.index).max(region.space().bottom())..region.space().top()
}

fn live(regions: &Regions, region: Region) -> Bytes {
    let newer = above_limit(regions, region);
    regions.marks.bitmap.live_within(region.space().filled()) + (newer.end - newer.start)
}

/// Turns the garbage among some objects of one region into fillers, and remembers the slots of the
/// others that refer to tracked regions. Mutators may be running.
fn rebuild(regions: &Regions, classes: &Classes, objects: Range<Address>) {
    let (marks, states, region) = (&regions.marks, regions.states(), regions.of(objects.start));
    let mut snapshot = objects.start..marks.limit(region.index).max(objects.start);
    if region.kind() == Humongous && marks.is_white(objects.start) {
        return regions.remembered.remove(objects);
    }
    while let Some(gap) = marks.bitmap.first_gap(snapshot.clone()) {
        snapshot.start = gap.end;
        regions.remembered.remove(gap.clone());
        // SAFETY: nothing that is alive refers to these objects.
        classes.filler.fill(unsafe { Block::new(gap) });
    }
    // SAFETY: they were whole objects at the remark, and only a full collection frees any before the
    // cleanup, which ends the cycle.
    for (object, _) in classes.walk(unsafe { Run::new(objects) }) {
        object.each_target(|slot, target| {
            if states.must_remember(slot, target.address()) {
                regions.remembered.insert(slot);
            }
        });
    }
}
