//! What collections cost, and which way the three goals then send a generation's size.

use std::{ops::Range, time::Duration};

use heapspec_spec::Bytes;

use crate::{
    policy::average::{Average, PaddedAverage},
    startup::state::{Flag, Flags},
};

const PAUSE_GOAL: Flag<u64> = Flag::named("MaxGCPauseMillis");
const TIME_RATIO: Flag<u64> = Flag::named("GCTimeRatio");
const FOOTPRINT_GOAL: Flag<bool> = Flag::named("UseAdaptiveSizePolicyFootprintGoal");
const TIME_WEIGHT: Flag<u64> = Flag::named("AdaptiveTimeWeight");
const PAUSE_PADDING: Flag<u64> = Flag::named("PausePadding");
const DECREMENT_DIVISOR: Flag<u64> = Flag::named("AdaptiveSizeDecrementScaleFactor");

/// The flags for each generation's increment, its early supplement, and how soon that halves.
const STEPS: [[&str; 3]; 2] = [
    [
        "YoungGenerationSizeIncrement",
        "YoungGenerationSizeSupplement",
        "YoungGenerationSizeSupplementDecay",
    ],
    [
        "TenuredGenerationSizeIncrement",
        "TenuredGenerationSizeSupplement",
        "TenuredGenerationSizeSupplementDecay",
    ],
];

/// How many young collections it takes before the averages are trusted to shrink anything.
const WARM_UP: u64 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Generation {
    Young,
    Old,
}

/// The goal that decides a size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    Pause,
    Throughput,
    Footprint,
}

#[derive(Clone)]
pub(super) struct Goals {
    pause_seconds: f32,
    /// The share of time that collecting may take.
    cost: f32,
    minds_footprint: bool,
    decrement_divisor: f32,
    /// Those of young collections, and of full ones.
    costs: [Costs; 2],
}

#[derive(Clone)]
struct Costs {
    pause_seconds: PaddedAverage,
    /// The share of the time since the last such collection that each took.
    share: Average,
    last: Range<Duration>,
    count: u64,
    increment: u64,
    supplement: u64,
    half_life: u64,
}

impl Goals {
    pub(super) fn new(flags: &Flags) -> Self {
        let costs = STEPS.map(|names| {
            let [increment, supplement, half_life] = names.map(|name| flags.get(Flag::named(name)));
            Costs {
                pause_seconds: PaddedAverage::new(flags.get(TIME_WEIGHT), flags.get(PAUSE_PADDING)),
                share: Average::new(flags.get(TIME_WEIGHT)),
                last: Range::default(),
                count: 0,
                increment,
                supplement,
                half_life,
            }
        });
        Self {
            pause_seconds: flags.get(PAUSE_GOAL) as f32 / 1000.0,
            cost: 1.0 / (1.0 + flags.get(TIME_RATIO) as f32),
            minds_footprint: flags.get(FOOTPRINT_GOAL),
            decrement_divisor: flags.get(DECREMENT_DIVISOR).max(1) as f32,
            costs,
        }
    }

    /// Takes the times at which a collection began and ended.
    pub(super) fn record(&mut self, generation: Generation, pause: Range<Duration>) {
        let costs = &mut self.costs[generation as usize];
        let (took, period) = (pause.end - pause.start, pause.end.saturating_sub(costs.last.end));
        costs.pause_seconds.add(took.as_secs_f32());
        costs.share.add(took.as_secs_f32() / period.max(took).as_secs_f32().max(f32::MIN_POSITIVE));
        (costs.last, costs.count) = (pause, costs.count + 1);
    }

    pub(super) fn is_warm(&self) -> bool {
        self.costs[Generation::Young as usize].count >= WARM_UP
    }

    /// The share of time that one kind of collection takes. It fades while none runs, since it can
    /// be no more than the last one's share of the time since.
    pub(super) fn share(&self, generation: Generation) -> f32 {
        let Costs { share, last, .. } = &self.costs[generation as usize];
        let now = self.costs.iter().map(|costs| costs.last.end).max().unwrap_or_default();
        let since = now.saturating_sub(last.start).as_secs_f32().max(f32::MIN_POSITIVE);
        share.value().min((last.end - last.start).as_secs_f32() / since)
    }

    /// The share of time that all collections take.
    pub(super) fn total_share(&self) -> f32 {
        (self.share(Generation::Young) + self.share(Generation::Old)).min(1.0)
    }

    /// The first goal that is not met, and the size that it asks for in place of `size`
    /// (`parallel.adaptive-goals`).
    pub(super) fn steer(&self, generation: Generation, size: Bytes) -> Option<(Goal, Bytes)> {
        let costs = &self.costs[generation as usize];
        let scaled = |percent: f32| Bytes((size.0 as f32 * (1.0 + percent / 100.0)) as u64);
        let shrunk = scaled(-(costs.increment as f32) / self.decrement_divisor);
        if costs.pause_seconds.value() > self.pause_seconds {
            Some((Goal::Pause, shrunk))
        } else if self.total_share() > self.cost {
            let halvings = u32::try_from(costs.count / costs.half_life.max(1)).ok();
            let supplement = halvings.and_then(|it| costs.supplement.checked_shr(it)).unwrap_or(0);
            let blame = self.share(generation) / self.total_share();
            Some((
                Goal::Throughput,
                scaled(costs.increment.saturating_add(supplement) as f32 * blame),
            ))
        } else {
            (self.minds_footprint && self.is_warm()).then_some((Goal::Footprint, shrunk))
        }
    }
}
