//! How many regions the young generation and the heap have.

use std::{ops::Range, time::Duration};

use heapspec_spec::Bytes;

use crate::{
    history::Note,
    policy::average::{Average, PaddedAverage},
    spaces::{RegionKind, Regions},
    startup::{plan::Plan, state::Flag},
};

const PAUSE_GOAL: Flag<u64> = Flag::named("MaxGCPauseMillis");
const TIME_RATIO: Flag<u64> = Flag::named("GCTimeRatio");
const LEAST_PERCENT: Flag<u64> = Flag::named("G1NewSizePercent");
const MOST_PERCENT: Flag<u64> = Flag::named("G1MaxNewSizePercent");
const RESERVE_PERCENT: Flag<u64> = Flag::named("G1ReservePercent");
const GROWTH_PERCENT: Flag<u64> = Flag::named("G1ExpandByPercentOfAvailable");
const MIN_FREE_RATIO: Flag<u64> = Flag::named("MinHeapFreeRatio");
const MAX_FREE_RATIO: Flag<u64> = Flag::named("MaxHeapFreeRatio");
const MAX_NEW_SIZE: Flag<Bytes> = Flag::named("MaxNewSize");
const NEW_RATIO: Flag<u64> = Flag::named("NewRatio");

/// The weight of the latest collection in the averages, in percent.
const WEIGHT: u64 = 30;

/// All its sizes are in regions.
#[derive(Clone)]
pub(crate) struct Sizer {
    initial: u64,
    max: u64,
    /// Young's least and most at the start.
    young: [u64; 2],
    /// The same in percent of the heap, where they follow it.
    percents: [u64; 2],
    new_ratio: Option<u64>,
    reserve_percent: u64,
    spares_reserve: bool,
    free_percents: [u64; 2],
    growth_percent: u64,
    pause_goal: f32,
    /// The share of time that pauses may take.
    cost_goal: f32,
    seconds_per_region: PaddedAverage,
    cost: Average,
    latest_end: Duration,
    /// What young should have by the next collection, and eden's part of that.
    length: u64,
    eden: u64,
}

impl Sizer {
    pub(crate) fn new(Plan { sizes, flags, release, .. }: &Plan) -> Self {
        let regions = |size: Bytes| size.0 >> sizes.generation_alignment.log2();
        let is_bounded = flags.on_command_line(MAX_NEW_SIZE).is_some();
        let young = [sizes.young.initial, sizes.young.max].map(|size| regions(size).max(1));
        let mut sizer = Self {
            initial: regions(sizes.heap_alignment.up(sizes.heap.initial).min(sizes.old.max)),
            max: regions(sizes.old.max),
            young,
            percents: [
                flags.get(LEAST_PERCENT),
                if is_bounded { u64::from(u32::MAX) } else { flags.get(MOST_PERCENT) },
            ],
            new_ratio: flags.on_command_line(NEW_RATIO).filter(|_| !is_bounded),
            reserve_percent: flags.get(RESERVE_PERCENT).min(50),
            spares_reserve: release.g1.spares_reserve,
            free_percents: [MIN_FREE_RATIO, MAX_FREE_RATIO].map(|flag| flags.get(flag).min(100)),
            growth_percent: flags.get(GROWTH_PERCENT).min(100),
            pause_goal: flags.given(PAUSE_GOAL).unwrap_or(200) as f32 / 1000.0,
            cost_goal: 1.0
                / (1.0 + flags.given(TIME_RATIO).unwrap_or(release.g1.time_ratio) as f32),
            seconds_per_region: PaddedAverage::new(WEIGHT, 1),
            cost: Average::new(WEIGHT),
            latest_end: Duration::ZERO,
            length: young[0],
            eden: 0,
        };
        sizer.plan(sizer.initial, 0, sizer.max);
        sizer
    }

    /// The heap's regions at the start, which are also its fewest.
    pub(super) fn initial(&self) -> u64 {
        self.initial
    }

    pub(super) fn young_length(&self) -> u64 {
        self.length
    }

    pub(super) fn eden_length(&self) -> u64 {
        self.eden
    }

    /// Whether no clock has a say in any size.
    pub(super) fn is_fixed(&self) -> bool {
        self.young[0] == self.young[1] && self.initial == self.max
    }

    /// Learns from a young collection of so many regions, and makes the heap grow if collections cost
    /// too much (`g1.growth`).
    pub(super) fn after_young(
        &mut self,
        regions: &Regions,
        collected: u64,
        pause: Range<Duration>,
    ) -> Option<Note> {
        let (took, period) = (pause.end - pause.start, pause.end.saturating_sub(self.latest_end));
        self.seconds_per_region.add(took.as_secs_f32() / collected.max(1) as f32);
        self.cost.add(took.as_secs_f32() / period.max(took).as_secs_f32().max(f32::MIN_POSITIVE));
        self.latest_end = pause.end;
        let before = regions.committed();
        if self.cost.value() <= self.cost_goal || before == self.max {
            return None;
        }
        regions.resize(before + ((self.max - before) * self.growth_percent / 100).clamp(1, before));
        let text = "pauses take too much of the time, so the heap goes from {} to {} regions";
        Some(Note::new("g1.growth", text, &[Bytes(before), Bytes(regions.committed())]))
    }

    /// The fewest and the most regions of this size that leave the right share free.
    pub(crate) fn suitable(&self, used: Bytes, region: Bytes) -> [u64; 2] {
        let regions = |free| used.0 as f64 / (1.0 - free as f64 / 100.0) / region.0 as f64;
        self.free_percents.map(|free| (regions(free).ceil() as u64).min(self.max))
    }

    /// Keeps the heap's free share within its bounds (`g1.resizing`).
    pub(super) fn after_full(&self, regions: &Regions, used: Bytes) -> Option<Note> {
        let (suitable, before) = (self.suitable(used, regions.size.bytes()), regions.committed());
        let [least, most] = suitable.map(|count| count.max(self.initial));
        regions.resize(before.clamp(least, most.max(least)));
        let (after, text) =
            (regions.committed(), "with {used} in use, the heap goes from {} to {} regions");
        (after != before)
            .then(|| Note::new("g1.resizing", text, &[used, Bytes(before), Bytes(after)]))
    }

    /// Sets how many regions eden gets before the next collection.
    pub(super) fn plan_eden(&mut self, regions: &Regions) {
        let free = regions.count([RegionKind::Free, RegionKind::Uncommitted]);
        self.plan(regions.committed(), regions.count([RegionKind::Survivor]), free);
    }

    /// `g1.young-length`, `g1.pause-goal`, `g1.reserve`
    fn plan(&mut self, committed: u64, survivors: u64, free: u64) {
        let [least, most] = match self.new_ratio {
            Some(ratio) => [(committed / ratio.saturating_add(1)).max(1); 2],
            None => self.percents.map(|percent| {
                (committed * percent / 100).clamp(self.young[0], self.young[1].max(self.young[0]))
            }),
        };
        let reserve = (committed * self.reserve_percent).div_ceil(100);
        let per_region = self.seconds_per_region.value();
        let affordable = if per_region > 0.0 { (self.pause_goal / per_region) as u64 } else { 0 };
        let wanted =
            affordable.min(survivors + free.saturating_sub(reserve)).clamp(least, most.max(least));
        self.eden = wanted.saturating_sub(survivors).max(1);
        if self.spares_reserve {
            let room = free.saturating_sub(reserve) + reserve.div_ceil(2).min(least);
            self.eden = self.eden.min(room.min(free)).max(1);
        }
        self.length = survivors + self.eden;
    }
}
