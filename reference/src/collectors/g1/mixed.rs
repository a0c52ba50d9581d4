//! The old regions that a cycle has found worth collecting, and how many go into each collection.

use heapspec_spec::Bytes;

use crate::{
    history::Note,
    spaces::{Region, RegionKind, Regions},
    startup::{plan::Plan, state::Flag},
};

const LIVE_PERCENT: Flag<u64> = Flag::named("G1MixedGCLiveThresholdPercent");
const WASTE_PERCENT: Flag<u64> = Flag::named("G1HeapWastePercent");
const COUNT_TARGET: Flag<u64> = Flag::named("G1MixedGCCountTarget");

pub(super) struct Candidates {
    live_percent: u64,
    waste_percent: u64,
    count_target: u64,
    prunes: bool,
    /// Each region with its live bytes, the best last. There is room for every region.
    regions: Vec<(Bytes, usize)>,
    per_collection: usize,
    /// Whether the one plain young collection that comes first has yet to run.
    is_unprepared: bool,
}

/// What a young collection does about them.
pub(super) enum Mix {
    None,
    Prepare,
    Collect(Note),
}

impl Candidates {
    pub(super) fn new(Plan { flags, release, .. }: &Plan, regions: usize) -> Self {
        Self {
            live_percent: flags.get(LIVE_PERCENT).min(100),
            waste_percent: flags.get(WASTE_PERCENT).min(100),
            count_target: flags.get(COUNT_TARGET).max(1),
            prunes: release.g1.prunes_candidates,
            regions: Vec::with_capacity(regions),
            per_collection: 0,
            is_unprepared: false,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.regions.is_empty()
    }

    /// Takes an old region if little enough of it is alive, and starts to track it (`g1.candidates`).
    pub(super) fn offer(&mut self, region: Region, live: Bytes) {
        if live > Bytes::ZERO && live < region.space().capacity() * self.live_percent / 100 {
            region.set(RegionKind::Old, true);
            self.regions.push((live, region.index));
        }
    }

    /// Ends a cycle: garbage first, unless there is too little of it.
    pub(super) fn rank(&mut self, regions: &Regions) -> Note {
        self.regions.sort_unstable_by_key(|&candidate| std::cmp::Reverse(candidate));
        if self.prunes {
            self.prune(regions);
        }
        self.per_collection = self.share();
        self.is_unprepared = true;
        let (count, (garbage, allowed)) = (Bytes(self.regions.len() as u64), self.garbage(regions));
        self.give_up_if_poor(regions);
        let text =
            "{} old regions are candidates, with {garbage} to gain, where {allowed} may be wasted";
        Note::new("g1.candidates", text, &[count, garbage, allowed])
            .shaping_outcome(!self.is_empty())
    }

    /// Adds the next few to the collection set (`g1.mixed`).
    pub(super) fn condemn(&mut self, regions: &Regions) -> Mix {
        if self.is_empty() {
            return Mix::None;
        } else if std::mem::take(&mut self.is_unprepared) {
            return Mix::Prepare;
        }
        let kept = self.regions.len().saturating_sub(self.per_collection);
        let count = Bytes((self.regions.len() - kept) as u64);
        let live = self.regions[kept..].iter().map(|&(live, _)| live).sum();
        self.regions.drain(kept..).for_each(|(_, index)| regions.get(index).condemn());
        self.give_up_if_poor(regions);
        Mix::Collect(Note::new(
            "g1.mixed",
            "it takes {} old regions, in which {live} was alive",
            &[count, live],
        ))
    }

    pub(super) fn clear(&mut self, regions: &Regions) {
        self.regions
            .drain(..)
            .for_each(|(_, index)| regions.get(index).set(RegionKind::Old, false));
    }

    /// What one collection takes, for the target count of them to take all.
    fn share(&self) -> usize {
        (self.regions.len() as u64).div_ceil(self.count_target) as usize
    }

    fn prune(&mut self, regions: &Regions) {
        let (allowed, mut wasted) = (self.garbage(regions).1, Bytes::ZERO);
        let spare = self.regions[..self.regions.len() - self.share()].iter();
        let poor = spare.take_while(|&&(live, _)| {
            wasted += regions.size.bytes() - live;
            wasted <= allowed
        });
        let poor = ..poor.count();
        self.regions
            .drain(poor)
            .for_each(|(_, index)| regions.get(index).set(RegionKind::Old, false));
    }

    fn give_up_if_poor(&mut self, regions: &Regions) {
        let (garbage, allowed) = self.garbage(regions);
        if garbage <= allowed && !self.prunes {
            self.clear(regions);
        }
    }

    /// What collecting them all would gain, and what is not worth it.
    fn garbage(&self, regions: &Regions) -> (Bytes, Bytes) {
        let size = regions.size.bytes();
        let garbage = self.regions.iter().map(|&(live, _)| size - live).sum();
        (garbage, size * regions.committed() * self.waste_percent / 100)
    }
}
