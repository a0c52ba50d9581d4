//! What G1 shows of itself, and keeps of each pause.

use std::{ops::Range, time::Duration};

use heapspec_spec::{Bytes, Gc, Observation, Spaces};

use super::StoppedHeap;
use crate::{
    history::{Cause, Note},
    spaces::{
        RegionKind::{self, Continuation, Eden, Free, Humongous, Old, Survivor, Uncommitted},
        Regions,
    },
};

pub(super) fn used<const N: usize>(regions: &Regions, kinds: [RegionKind; N]) -> Bytes {
    regions.of_kinds(kinds).map(|region| region.space().used()).sum()
}

/// A space's capacity is its regions. Old has the humongous and the free ones too.
pub(super) fn spaces(regions: &Regions) -> Spaces {
    let (mut spaces, size) = (unstarted(regions.count([Free])), regions.size.bytes());
    let counts = &mut spaces.regions;
    [counts.eden, counts.survivor, counts.old] =
        [Eden, Survivor, Old].map(|kind| Some(regions.count([kind])));
    counts.humongous = Some(regions.count([Humongous, Continuation]));
    spaces.eden.used = Some(used(regions, [Eden]));
    spaces.from.used = Some(used(regions, [Survivor]));
    spaces.old.used = Some(used(regions, [Old, Humongous, Continuation]));
    [spaces.eden.capacity, spaces.from.capacity] =
        [Eden, Survivor].map(|kind| Some(size * regions.count([kind])));
    spaces.old.capacity = Some(size * regions.count([Old, Humongous, Continuation, Free]));
    spaces
}

pub(super) fn unstarted(free: u64) -> Spaces {
    let mut spaces = Spaces::default();
    let counts = &mut spaces.regions;
    [counts.eden, counts.survivor, counts.old, counts.humongous, counts.free] =
        [0, 0, 0, 0, free].map(Some);
    [spaces.eden.used, spaces.from.used, spaces.old.used] = [Some(Bytes::ZERO); 3];
    spaces
}

pub(super) fn show(spaces: &Spaces, seen: &mut Observation) {
    (seen.eden.used, seen.from.used, seen.old.used) =
        (spaces.eden.used, spaces.from.used, spaces.old.used);
    seen.regions = spaces.regions;
}

fn letter(kind: RegionKind) -> char {
    match kind {
        Uncommitted => '-',
        Free => 'F',
        Eden => 'E',
        Survivor => 'S',
        Old => 'O',
        Humongous => 'H',
        Continuation => 'C',
    }
}

impl StoppedHeap<'_, '_> {
    /// Starts the record of a pause, and gives the time.
    pub(super) fn begin(&mut self, kind: Gc, cause: Cause) -> Duration {
        self.world.history.begin(kind, cause, spaces(self.regions));
        self.world.history.now()
    }

    pub(super) fn note(&mut self, notes: impl IntoIterator<Item = Note>) {
        notes.into_iter().for_each(|note| self.world.history.note(note));
    }

    /// Counts the time since `start`.
    pub(super) fn time(&mut self, kind: Gc, start: Duration) -> Range<Duration> {
        let end = self.world.history.now().max(start);
        let pauses = &mut self.world.history.pauses;
        *match kind {
            Gc::Young => &mut pauses.young,
            Gc::Full => &mut pauses.full,
            _ => &mut pauses.cycle,
        } += end - start;
        start..end
    }

    /// Ends the record of the pause that a GC log calls `name`.
    pub(super) fn conclude(&mut self, name: &'static str) {
        let (history, policy, regions) =
            (&mut *self.world.history, &self.state.policy, self.regions);
        history.name(name);
        if !policy.sizer.is_fixed() {
            history.leave_unspecified("g1.pause-goal");
        }
        if let Some(record) = &mut history.current {
            record.old_regions_unspecified = !policy.exactness.count_is_exact(regions.size.bytes());
            if record.region_map.try_reserve_exact(regions.iter().len()).is_ok() {
                record.region_map.extend(regions.iter().map(|region| letter(region.kind())));
            }
        }
        history.conclude(spaces(regions), policy.evacuator.threshold());
        if history.verifies
            && let Err(fault) = self.state.verify(regions, &mut self.world.pause)
        {
            panic!("the heap is corrupt after a collection: {fault}");
        }
    }
}
