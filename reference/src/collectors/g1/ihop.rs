//! The marking threshold: how full old may get before a cycle starts.

use std::time::Duration;

use heapspec_spec::Bytes;

use crate::{
    history::Note,
    policy::average::PaddedAverage,
    spaces::{
        RegionKind::{Continuation, Humongous, Old},
        Regions,
    },
    startup::{plan::Plan, state::Flag},
};

const PERCENT: Flag<u64> = Flag::named("InitiatingHeapOccupancyPercent");
const ADAPTIVE: Flag<bool> = Flag::named("G1UseAdaptiveIHOP");
const SAMPLES: Flag<u64> = Flag::named("G1AdaptiveIHOPNumInitialSamples");
const RESERVE_PERCENT: Flag<u64> = Flag::named("G1ReservePercent");

#[derive(Clone)]
pub(crate) struct Ihop {
    percent: u64,
    rounds: bool,
    /// How many more cycles it takes before the threshold adapts, if it ever does.
    pub(crate) samples_wanted: Option<u64>,
    reserve_percent: u64,
    /// What old gains in a second, and how long a cycle takes.
    rate: PaddedAverage,
    cycle_seconds: PaddedAverage,
    young: Bytes,
    /// The end of the last young collection, and old's size then.
    latest: (Duration, Bytes),
}

impl Ihop {
    pub(crate) fn new(Plan { flags, release, .. }: &Plan) -> Self {
        Self {
            percent: flags.get(PERCENT).min(100),
            rounds: release.g1.rounds_threshold,
            samples_wanted: flags.get(ADAPTIVE).then(|| flags.get(SAMPLES)),
            reserve_percent: flags.get(RESERVE_PERCENT).min(50),
            rate: PaddedAverage::new(30, 1),
            cycle_seconds: PaddedAverage::new(30, 1),
            young: Bytes::ZERO,
            latest: Default::default(),
        }
    }

    /// Why old, with `more` bytes, is over the threshold (`g1.marking-threshold`,
    /// `g1.adaptive-threshold`).
    pub(super) fn excess(&self, regions: &Regions, more: Bytes) -> Option<Note> {
        let (heap, old) = (regions.size.bytes() * regions.committed(), old(regions) + more);
        let (rule, threshold) = if self.samples_wanted == Some(0) {
            let needed = Bytes((self.rate.value() * self.cycle_seconds.value()) as u64).min(heap)
                + self.young;
            (
                "g1.adaptive-threshold",
                (heap * (100 - self.reserve_percent) / 100).saturating_sub(needed),
            )
        } else {
            ("g1.marking-threshold", self.given(heap))
        };
        let text = "old and humongous regions come to {old}, over the threshold of {threshold}";
        Self::is_passed(old, threshold).then(|| Note::new(rule, text, &[old, threshold]))
    }

    /// The threshold as the flag gives it.
    pub(crate) fn given(&self, heap: Bytes) -> Bytes {
        if self.rounds { heap / 100 * self.percent } else { heap * self.percent / 100 }
    }

    pub(crate) fn is_passed(old: Bytes, threshold: Bytes) -> bool {
        old > threshold
    }

    pub(super) fn after_young(&mut self, regions: &Regions, young_length: u64, now: Duration) {
        let ((then, before), old) = (self.latest, old(regions));
        let seconds = now.saturating_sub(then).as_secs_f32().max(1e-6);
        self.rate.add(old.saturating_sub(before).0 as f32 / seconds);
        (self.latest, self.young) = ((now, old), regions.size.bytes() * young_length);
    }

    pub(super) fn after_cycle(&mut self, took: Duration) {
        self.cycle_seconds.add(took.as_secs_f32());
        self.samples_wanted = self.samples_wanted.map(|wanted| wanted.saturating_sub(1));
    }
}

fn old(regions: &Regions) -> Bytes {
    regions.size.bytes() * regions.count([Old, Humongous, Continuation])
}
