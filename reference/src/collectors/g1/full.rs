//! Full collections.

use heapspec_spec::Gc;

use super::{StoppedHeap, record};
use crate::{
    collectors::Phase,
    history::Cause,
    spaces::RegionKind::{Continuation, Eden, Humongous, Old, Survivor},
    tracing::{
        evacuate::Taken,
        repack::{self, Repacking},
    },
};

/// A chain leaves its last region part empty, so each needs this many to be worth it.
const REGIONS_PER_CHAIN: u64 = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Urgency {
    Usual,
    LastResort,
}

impl StoppedHeap<'_, '_> {
    /// `g1.full`
    pub(super) fn full(&mut self, cause: Cause, urgency: Urgency) {
        let (began, regions, size) =
            (self.begin(Gc::Full, cause), self.regions, self.regions.size.bytes());
        let state = &mut *self.state;
        state.candidates.clear(regions);
        state.phase = Phase::Idle;
        let (policy, is_usual) = (&mut state.policy, urgency == Urgency::Usual);
        let (release, in_use) = (policy.release, regions.count([Eden, Survivor, Old]));
        let workers = if is_usual && release.compacts_in_parallel { state.gang.size() } else { 1 };
        let dead_percent =
            if is_usual && release.spares_dense_regions { policy.dead_percent } else { 0 };
        let repacking = Repacking {
            chains: workers.min((in_use / REGIONS_PER_CHAIN).max(1) as usize),
            dense: size * (100 - dead_percent) / 100,
            moves_humongous: !is_usual && release.moves_humongous,
        };
        repack::collect(
            &mut self.world.pause,
            regions,
            (&mut state.gang, &mut state.repacker),
            repacking,
        );

        policy.full_collections += 1;
        (policy.evacuator.open_old, policy.evacuator.due) = (None, None);
        if release.tracks_after_full {
            self.track_humongous_arrays();
            self.rebuild_all();
        }
        if self.world.history.current.is_some() {
            self.review(repacking);
        }
        let used = match release.sizes_by_regions {
            true => size * regions.count([Old, Humongous, Continuation]),
            false => record::used(regions, [Old, Humongous, Continuation]),
        };
        let resizing = self.state.policy.sizer.after_full(regions, used);
        self.note(resizing);
        self.plan_next_young();
        self.time(Gc::Full, began);
        self.conclude("Pause Full");
    }

    /// Works out whether order could have changed the count of old regions.
    fn review(&mut self, Repacking { chains, dense, .. }: Repacking) {
        let (pause, size) = (&self.world.pause, self.regions.size.bytes());
        let objects = self
            .regions
            .of_kinds([Old])
            .flat_map(|it| pause.classes.walk(it.objects(pause.stopped)));
        let mut moved = Taken::default();
        // An object that fills a region is the resident one, at the bottom of the heap.
        objects.map(|(_, size)| size).filter(|&it| it < size).for_each(|it| moved.add(it));
        self.state.policy.exactness.after_full(moved, chains, size);
        if dense < size && moved.bytes > dense {
            self.world.history.leave_unspecified("g1.dense-regions");
        }
    }
}
