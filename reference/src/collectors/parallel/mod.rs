//! The Parallel collector: where an object goes, and what is tried when it fits nowhere.

pub(crate) mod adaptive;
mod compaction;
pub(crate) mod forecast;
mod goals;
mod overhead;
mod pause;

use heapspec_spec::{Bytes, Kind, Observation};

use self::{adaptive::Adaptive, compaction::Compaction, forecast::Forecast, pause::Why};
use super::{
    Request,
    generational::{Policy, StoppedHeap, Trigger, Workers},
};
use crate::{
    memory::Block,
    policy::{plab, pretenuring::Pretenuring, resizing::Growth},
    profile::parallel::{Behaviour, Ladder},
    spaces::{Generations, Reserved, Space},
    startup::{plan::Plan, state::Flag},
    tracing::evacuate::{Buffering, Copying, Shortage},
    units::Address,
};

const YOUNG_FIRST: Flag<bool> = Flag::named("ScavengeBeforeFullGC");
const ALWAYS_TENURE: Flag<bool> = Flag::named("AlwaysTenure");
const NEVER_TENURE: Flag<bool> = Flag::named("NeverTenure");
const MAX_THRESHOLD: Flag<u64> = Flag::named("MaxTenuringThreshold");
const INITIAL_THRESHOLD: Flag<u64> = Flag::named("InitialTenuringThreshold");

/// How many objects a death march sends to old.
const DEATH_MARCH: u32 = 63;

#[derive(Clone)]
pub(super) struct Parallel {
    release: Behaviour,
    copying: Copying,
    forecast: Forecast,
    growth: Growth,
    compaction: Compaction,
    adaptive: Option<Adaptive>,
    young_first: bool,
    /// How many more small objects may go to old, if a full collection has left no room in eden
    /// (`parallel.death-march`).
    death_march: Option<u32>,
    young_collections: u64,
    full_collections: u64,
}

impl Policy for Parallel {
    fn new(plan: &Plan) -> Self {
        let (release, flags, adaptive) = (plan.release.parallel, &plan.flags, Adaptive::new(plan));
        // `parallel.threshold`
        let threshold = match (flags.get(ALWAYS_TENURE), flags.get(NEVER_TENURE), &adaptive) {
            (true, ..) => 0,
            (_, true, _) => 16,
            (.., Some(_)) => flags.get(INITIAL_THRESHOLD) as u32,
            (.., None) => flags.get(MAX_THRESHOLD) as u32,
        };
        let [survivors, old] = plab::sizes(plan).map(|size| buffering(plan, size));
        Self {
            release,
            copying: Copying { threshold, survivors, old },
            forecast: Forecast::new(plan),
            growth: Growth::new(plan, plan.sizes.generation_alignment),
            compaction: Compaction::new(plan),
            adaptive,
            young_first: flags.get(YOUNG_FIRST),
            death_march: None,
            young_collections: 0,
            full_collections: 0,
        }
    }

    fn arrange(plan: &Plan, bottom: Address) -> Reserved {
        Reserved::old_first(plan, bottom)
    }

    fn workers(plan: &Plan) -> Workers {
        if Compaction::new(plan).is_parallel() { Workers::InBoth } else { Workers::InYoung }
    }

    fn pretenuring(&self) -> Pretenuring {
        Pretenuring::NONE
    }

    /// `parallel.large-objects`, `parallel.death-march`
    fn allocate(&mut self, heap: &Generations, size: Bytes) -> Option<Block> {
        heap.bump(Space::Eden, size).or_else(|| {
            if !is_large(heap, size) {
                self.death_march = self.death_march?.checked_sub(1);
                self.death_march?;
            }
            self.in_old(heap, size)
        })
    }

    /// Old grows if it must (`resizing.on-demand`).
    fn in_old(&mut self, heap: &Generations, size: Bytes) -> Option<Block> {
        let block = heap.old.bump(size).or_else(|| self.growth.and_bump(&heap.old, size))?;
        self.forecast.record_allocation(size);
        Some(block)
    }

    fn collect_and_allocate(&mut self, heap: &mut StoppedHeap, size: Bytes) -> Option<Block> {
        let block = match self.release.ladder {
            Ladder::EdenBeforeOld => self.eden_before_old(heap, size),
            Ladder::BySize => self.by_size(heap, size),
        };
        if self.adaptive.as_mut().is_some_and(Adaptive::take_excess_overhead) {
            block.into_iter().for_each(|block| heap.abandon(block));
            return None;
        }
        block
    }

    fn collect(&mut self, heap: &mut StoppedHeap, request: Request) {
        match request {
            Request::Young => _ = self.young_or_full(heap, Trigger::ExplicitYoung),
            Request::Full => self.full_pause(heap, Why::Common(Trigger::ExplicitFull)),
        }
    }

    fn make_resident(&mut self, heap: &mut Generations, size: Bytes) -> Option<Block> {
        heap.old.bump(size).or_else(|| self.growth.and_bump(&heap.old, size))
    }

    fn observe(&self, seen: &mut Observation) {
        seen.collections.young = Some(self.young_collections);
        seen.collections.full = Some(self.full_collections);
        seen.tenuring_threshold = Some(self.copying.threshold);
    }
}

/// The two ladders of `parallel.ladder`.
impl Parallel {
    fn eden_before_old(&mut self, heap: &mut StoppedHeap, size: Bytes) -> Option<Block> {
        let ran_full = self.young_or_full(heap, Trigger::EdenFull { size });
        if !ran_full && size > heap.occupancy(Space::Eden).free() {
            self.full_pause(heap, Why::Large { size });
        }
        let in_eden = heap.bump(Space::Eden, size);
        if in_eden.is_some() {
            self.death_march = None;
        } else if !is_large(heap, size) {
            self.death_march.get_or_insert(DEATH_MARCH);
        }
        in_eden.or_else(|| self.in_old(heap, size)).or_else(|| {
            self.full_pause(heap, Why::Common(Trigger::LastResort { size }));
            heap.bump(Space::Eden, size).or_else(|| self.in_old(heap, size))
        })
    }

    fn by_size(&mut self, heap: &mut StoppedHeap, size: Bytes) -> Option<Block> {
        if is_large(heap, size) {
            self.full_pause(heap, Why::Large { size });
        } else {
            self.young_or_full(heap, Trigger::EdenFull { size });
        }
        heap.bump(Space::Eden, size).or_else(|| self.in_old(heap, size)).or_else(|| {
            self.full_pause(heap, Why::Common(Trigger::LastResort { size }));
            heap.bump(Space::Eden, size).or_else(|| self.in_old(heap, size))
        })
    }
}

/// `parallel.large-objects`
fn is_large(heap: &Generations, size: Bytes) -> bool {
    size >= heap.occupancy(Space::Eden).capacity / 2
}

/// An object of up to half a buffer opens one (`parallel.buffers`).
fn buffering(plan: &Plan, size: Bytes) -> Buffering {
    let reserve = match plan.release.parallel.reserves_an_object {
        true => plan.model.instance(None, []).size(),
        false => plan.model.array(Kind::Int).size(0),
    };
    let largest_opener = (size / 2).min(size.saturating_sub(reserve));
    Buffering { size, reserve, largest_opener, shortage: Shortage::GiveUp }
}
