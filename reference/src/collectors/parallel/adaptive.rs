//! The adaptive size policy: it sets the sizes of the spaces and the tenuring threshold by what
//! collections have found and cost.

use heapspec_spec::Bytes;

use super::{
    goals::{Generation, Goal, Goals},
    overhead::OverheadLimit,
};
use crate::{
    collectors::generational::StoppedHeap,
    history::Note,
    policy::average::PaddedAverage,
    spaces::Space,
    startup::{plan::Plan, sizing::Sizes, state::Flag},
    tracing::Scavenged,
};

const ADAPTIVE: Flag<bool> = Flag::named("UseAdaptiveSizePolicy");
const ON_REQUEST: Flag<bool> = Flag::named("UseAdaptiveSizePolicyWithSystemGC");
const SURVIVORS: Flag<bool> = Flag::named("UsePSAdaptiveSurvivorSizePolicy");
const WEIGHT: Flag<u64> = Flag::named("AdaptiveSizePolicyWeight");
const SURVIVOR_PADDING: Flag<u64> = Flag::named("SurvivorPadding");
const TOLERANCE: Flag<u64> = Flag::named("ThresholdTolerance");
const MAX_THRESHOLD: Flag<u64> = Flag::named("MaxTenuringThreshold");
const ALWAYS_TENURE: Flag<bool> = Flag::named("AlwaysTenure");
const NEVER_TENURE: Flag<bool> = Flag::named("NeverTenure");

#[derive(Clone)]
pub(super) struct Adaptive {
    sizes: Sizes,
    goals: Goals,
    heeds_requests: bool,
    /// What young collections leave in the survivor space. None keeps its size and the threshold.
    survived: Option<PaddedAverage>,
    /// None pins the threshold.
    max_threshold: Option<u32>,
    /// How many times the cost of the other a kind of collection must have to move the threshold.
    tolerance: f32,
    /// What eden should be, which it may take two collections to become.
    eden: Bytes,
    /// What old should have free after a full collection, beside the forecast.
    old_free: Bytes,
    overhead: Option<OverheadLimit>,
}

impl Adaptive {
    pub(super) fn new(plan: &Plan) -> Option<Self> {
        let flags = &plan.flags;
        let survived = PaddedAverage::new(flags.get(WEIGHT), flags.get(SURVIVOR_PADDING));
        let is_pinned = flags.get(ALWAYS_TENURE) || flags.get(NEVER_TENURE);
        let eden = plan.split(plan.sizes.young.initial).eden;
        flags.get(ADAPTIVE).then(|| Self {
            sizes: plan.sizes,
            goals: Goals::new(flags),
            heeds_requests: flags.get(ON_REQUEST),
            survived: flags.get(SURVIVORS).then_some(survived),
            max_threshold: (!is_pinned).then(|| flags.get(MAX_THRESHOLD) as u32),
            tolerance: 1.0 + flags.get(TOLERANCE) as f32 / 100.0,
            eden,
            old_free: eden.min(plan.sizes.old.initial),
            overhead: OverheadLimit::new(flags),
        })
    }

    /// Resizes the young generation after a collection that has succeeded, and gives the next
    /// threshold.
    pub(super) fn after_young(
        &mut self,
        heap: &mut StoppedHeap,
        outcome: &Scavenged,
        threshold: u32,
        is_needed: bool,
    ) -> u32 {
        heap.leave_unspecified("parallel.adaptive-goals");
        let steered = (is_needed || self.heeds_requests).then(|| {
            self.goals.record(Generation::Young, heap.latest());
            self.goals.steer(Generation::Young, self.eden)
        });
        let (survivor, threshold) = self.survivors(heap, outcome, threshold);
        let (goal, eden) = steered.flatten().unzip();

        // `parallel.adaptive-limits`
        let (grain, young) = (self.sizes.space_alignment, self.sizes.young);
        let [least, most] = [young.initial, young.max].map(|it| it.saturating_sub(survivor * 2));
        let eden =
            eden.map_or(self.eden, |it| if it > self.eden { grain.up(it) } else { grain.down(it) });
        self.eden = eden.clamp(least, most).max(grain.bytes());
        let before = heap.occupancy(Space::Eden).capacity;
        heap.young.resize_around_survivors(self.eden, survivor);
        let after = heap.occupancy(Space::Eden).capacity;
        heap.note(
            goal.filter(|_| after != before)
                .map(|goal| note(goal, Generation::Young, [before, after])),
        );
        threshold
    }

    /// The next survivor space's size and the next threshold (`parallel.adaptive-survivors`).
    fn survivors(
        &mut self,
        heap: &mut StoppedHeap,
        outcome: &Scavenged,
        threshold: u32,
    ) -> (Bytes, u32) {
        let (from, present) = (heap.occupancy(Space::From), heap.occupancy(Space::To).capacity);
        let Some(survived) = &mut self.survived else { return (present, threshold) };
        let overflowed = outcome.lacked_buffer;
        survived
            .add((from.used + if overflowed { outcome.promoted } else { Bytes::ZERO }).0 as f32);
        if !self.goals.is_warm() {
            return (present, threshold);
        }
        let (grain, expected) = (self.sizes.space_alignment, Bytes(survived.value() as u64));
        let wanted = grain.up(expected).max(grain.bytes());
        let [young, full] = [Generation::Young, Generation::Old].map(|it| self.goals.share(it));
        let threshold = match self.max_threshold {
            None => threshold,
            Some(max) if overflowed || wanted > from.max || young > full * self.tolerance => {
                threshold_steps(threshold, max)[0]
            }
            Some(max) if full > young * self.tolerance => threshold_steps(threshold, max)[1],
            Some(_) => threshold,
        };
        let size = wanted.min(from.max);
        let text = "survivors are expected to take {expected}: their space is to be {survivor}, and the threshold {}";
        let figures = [expected, size, Bytes(threshold.into())];
        heap.note([Note::new("parallel.adaptive-survivors", text, &figures)
            .shaping_outcome(size != present)]);
        (size, threshold)
    }

    /// Resizes old after a full collection, so that it has room for the `forecast` and more.
    pub(super) fn after_full(&mut self, heap: &mut StoppedHeap, forecast: Bytes, is_needed: bool) {
        if !is_needed && !self.heeds_requests {
            return;
        }
        heap.leave_unspecified("parallel.adaptive-goals");
        self.goals.record(Generation::Old, heap.latest());
        let (grain, old) = (self.sizes.generation_alignment, heap.occupancy(Space::Old));
        let (goal, old_free) = self.goals.steer(Generation::Old, self.old_free).unzip();
        self.old_free =
            old_free.unwrap_or(self.old_free).min(old.max - old.used).max(grain.bytes());
        let young = Space::ALL[1..].iter().map(|&space| heap.occupancy(space).used).sum::<Bytes>();
        let wanted = grain.up(old.used + forecast.max(young) + self.old_free);
        let capacity = wanted.clamp(self.sizes.old.initial, old.max);
        if capacity != old.capacity && heap.old.resize(capacity) {
            let goal = goal.unwrap_or(Goal::Throughput);
            heap.note([note(goal, Generation::Old, [old.capacity, capacity])]);
        }
        if let Some(overhead) = self.overhead.as_mut().filter(|_| is_needed) {
            overhead.count(heap, self.goals.total_share());
        }
    }

    /// Whether the allocation under way is to fail by `parallel.overhead-limit`.
    pub(super) fn take_excess_overhead(&mut self) -> bool {
        self.overhead.as_mut().is_some_and(OverheadLimit::take_excess)
    }
}

/// The threshold if it falls, and if it rises (`parallel.adaptive-survivors`).
pub(crate) fn threshold_steps(threshold: u32, max: u32) -> [u32; 2] {
    [threshold - u32::from(threshold > 1), threshold + u32::from(threshold < max)]
}

fn note(goal: Goal, generation: Generation, capacities: [Bytes; 2]) -> Note {
    let text = match (generation, goal) {
        (Generation::Young, Goal::Pause) => {
            "for shorter pauses, eden goes from {before} to {after}"
        }
        (Generation::Young, Goal::Throughput) => {
            "for throughput, eden goes from {before} to {after}"
        }
        (Generation::Young, Goal::Footprint) => {
            "with both goals met, eden goes from {before} to {after}"
        }
        (Generation::Old, Goal::Pause) => "for shorter pauses, old goes from {before} to {after}",
        (Generation::Old, Goal::Throughput) => "for throughput, old goes from {before} to {after}",
        (Generation::Old, Goal::Footprint) => {
            "with both goals met, old goes from {before} to {after}"
        }
    };
    Note::new("parallel.adaptive-goals", text, &capacities)
}
