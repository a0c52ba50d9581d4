//! Young collections, mixed ones, and those that start a cycle.

use heapspec_spec::{Bytes, Gc, Kind};

use super::{StoppedHeap, exactness, mixed::Mix};
use crate::{
    classes::Classes,
    collectors::Phase,
    history::{Cause, Note},
    policy::{
        plab,
        tenuring::{AgeTable, Tenuring},
    },
    spaces::{CARD, Region, RegionKind},
    startup::{plan::Plan, state::Flag},
    tracing::{
        Scavenged,
        evacuate::{self, Buffering, Copying, Series, Shortage},
    },
};

const SURVIVOR_RATIO: Flag<u64> = Flag::named("SurvivorRatio");
const WASTE_PERCENT: Flag<u64> = Flag::named("ParallelGCBufferWastePct");

/// Whether a young collection starts a cycle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Start {
    /// If the last one left old over the threshold.
    IfDue,
    ByItself,
    OnRequest,
}

/// Where survivors are copied to.
#[derive(Clone)]
pub(super) struct Evacuator {
    tenuring: Tenuring,
    /// What the last young collection left. A full one does not clear it (`g1.threshold`).
    ages: AgeTable,
    survivor_ratio: u64,
    buffers: [Buffering; 2],
    /// The old region that promotions go on filling.
    pub(super) open_old: Option<usize>,
    /// Why the next young collection is to start a cycle.
    pub(super) due: Option<Note>,
}

impl Evacuator {
    pub(super) fn new(plan: &Plan) -> Self {
        let (percent, reserve) =
            (plan.flags.get(WASTE_PERCENT).min(100), plan.model.array(Kind::Int).size(0));
        let buffers = plab::sizes(plan).map(|size| {
            let size = size.min(plan.sizes.generation_alignment.bytes() / 2);
            let largest_opener =
                Bytes((size * percent).0.saturating_sub(1) / 100).min(size.saturating_sub(reserve));
            Buffering { size, reserve, largest_opener, shortage: Shortage::PlaceAlone }
        });
        let (tenuring, survivor_ratio) =
            (Tenuring::new(plan), plan.flags.get(SURVIVOR_RATIO).max(1));
        Self {
            tenuring,
            ages: AgeTable::default(),
            survivor_ratio,
            buffers,
            open_old: None,
            due: None,
        }
    }

    pub(super) fn threshold(&self) -> u32 {
        self.tenuring.threshold().0
    }

    /// `g1.survivors`
    fn survivor_regions(&self, young_length: u64) -> u64 {
        young_length.div_ceil(self.survivor_ratio)
    }

    /// Sets the threshold for a young generation of this length (`g1.threshold`).
    pub(super) fn adjust(&mut self, young_length: u64, region: Bytes) -> Option<Note> {
        let desired = self.tenuring.desired(region * self.survivor_regions(young_length))?;
        Some(self.tenuring.adjust(&self.ages, desired))
    }
}

impl StoppedHeap<'_, '_> {
    /// `g1.young`
    pub(super) fn young(&mut self, cause: Cause, start: Start) {
        let (began, regions) = (self.begin(Gc::Young, cause), self.regions);
        self.state.policy.young_collections += 1;
        let due = self.state.policy.evacuator.due.take();
        let starts = self.state.phase == Phase::Idle && (start != Start::IfDue || due.is_some());
        let mix = match self.state.phase {
            _ if starts => {
                self.note(due.filter(|_| start == Start::IfDue));
                self.take_snapshot(began);
                Mix::None
            }
            Phase::Idle => self.state.candidates.condemn(regions),
            _ => Mix::None,
        };
        let young = regions.iter().filter(|region| region.is_young());
        let collected = young.inspect(|region| region.condemn()).count() as u64;
        self.evacuate();
        self.reclaim_humongous();
        if starts {
            self.start_marking();
        }

        let pause = self.time(Gc::Young, began);
        let policy = &mut self.state.policy;
        policy.ihop.after_young(regions, policy.sizer.young_length(), pause.end);
        let growth = policy.sizer.after_young(regions, collected, pause);
        self.note(growth);
        self.plan_next_young();
        self.state.policy.evacuator.due = self.state.cycle_cause(regions, Bytes::ZERO);
        if starts && start != Start::OnRequest {
            self.world.history.leave_unspecified("g1.cycle");
        }
        let name = match mix {
            Mix::None if starts => "Pause Young (Concurrent Start)",
            Mix::None => "Pause Young (Normal)",
            Mix::Prepare => "Pause Young (Prepare Mixed)",
            Mix::Collect(note) => {
                self.note([note]);
                "Pause Young (Mixed)"
            }
        };
        self.conclude(name);
    }

    /// Sets eden's length and the threshold, once a collection has emptied eden.
    pub(super) fn plan_next_young(&mut self) {
        let policy = &mut self.state.policy;
        policy.eden.clear();
        policy.sizer.plan_eden(self.regions);
        let note = policy.evacuator.adjust(policy.sizer.young_length(), self.regions.size.bytes());
        self.note(note);
    }

    fn evacuate(&mut self) {
        let (regions, state) = (self.regions, &mut *self.state);
        let (policy, workers) = (&mut state.policy, state.gang.size());
        let evacuator = &mut policy.evacuator;
        let [survivors, old] = evacuator.buffers;
        let copying = Copying { threshold: evacuator.threshold(), survivors, old };
        let open = evacuator.open_old.filter(|&index| !regions.get(index).is_condemned());
        let allowed = evacuator.survivor_regions(policy.sizer.young_length());
        let series = [
            Series { allowed, ..Series::default() },
            Series { open, allowed: u64::MAX, ..Series::default() },
        ];
        let crew = (&mut state.gang, &state.evacuator);
        let (outcome, [survived, promoted]) =
            evacuate::collect_regions(&mut self.world.pause, regions, crew, copying, series);

        (evacuator.ages, evacuator.open_old) = (AgeTable(outcome.survivors), promoted.open);
        if let Some(index) = promoted.open.filter(|_| policy.release.pads_old) {
            pad(regions.get(index), self.world.pause.classes);
        }
        policy.exactness.after_young(promoted, open.is_some(), policy.release.pads_old);
        let is_buffered = workers > 1 || survivors.largest_opener > Bytes::ZERO;
        let unspecified = if outcome.failed {
            Some("g1.evacuation-failure")
        } else if outcome.overflow > Bytes::ZERO {
            Some("g1.survivors")
        } else {
            let is_exact =
                exactness::count_is_exact(survived.taken, Bytes::ZERO, regions.size.bytes());
            (!is_exact || is_buffered && survived.taken.count + promoted.taken.count > 0)
                .then_some("g1.packing")
        };
        if let Some(record) = &mut self.world.history.current {
            (record.survivors, record.promoted, record.unspecified) =
                (outcome.survivors, outcome.promoted, unspecified);
        }
        self.note(reasons(&outcome, allowed));
    }

    /// Frees each tracked humongous array that the evacuation has met no reference to
    /// (`g1.eager-reclaim`). While remembered sets are being rebuilt, some are not whole.
    fn reclaim_humongous(&mut self) {
        let (regions, is_rebuilding) = (self.regions, self.state.phase == Phase::Sweeping);
        let mut freed = Bytes::ZERO;
        for region in regions.iter() {
            let is_unreached = !region.take_reached() && region.kind() == RegionKind::Humongous;
            if is_unreached
                && region.is_tracked()
                && !(is_rebuilding && self.marking.is_new(region))
            {
                freed += Bytes(region.run().count() as u64);
                region.free();
            }
        }
        let text = "it frees {} regions of humongous arrays that nothing refers to";
        self.note((freed > Bytes::ZERO).then(|| Note::new("g1.eager-reclaim", text, &[freed])));
    }
}

/// Raises a region's top to a card's boundary.
fn pad(region: Region, classes: &Classes) {
    let (top, least) = (region.space().top().0, classes.filler.smallest());
    let gap = Bytes(top.next_multiple_of(CARD.0) - top);
    let padding = gap.max(least).min(region.free_bytes());
    if let Some(block) =
        (gap > Bytes::ZERO && padding >= least).then(|| region.space().bump(padding)).flatten()
    {
        classes.filler.fill(block);
    }
}

fn reasons(outcome: &Scavenged, survivor_regions: u64) -> impl Iterator<Item = Note> + use<> {
    let overflow = (outcome.overflow > Bytes::ZERO).then(|| {
        let text = "{overflow} found no room in {} survivor regions";
        Note::new("g1.survivors", text, &[outcome.overflow, Bytes(survivor_regions)])
    });
    let failure = outcome.smallest_failure.map(|size| {
        Note::new(
            "g1.evacuation-failure",
            "an object of {object} found no region, and its own becomes old",
            &[size],
        )
    });
    overflow.into_iter().chain(failure)
}
