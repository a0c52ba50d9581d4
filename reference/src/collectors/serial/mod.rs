//! The Serial collector: where an object goes, and what is tried when it fits nowhere. ParNew and
//! CMS are the same but for their [`Variant`].

mod pause;
mod reasons;
mod variant;

use heapspec_spec::{Bytes, Observation};

use self::reasons::Why;
pub(super) use self::variant::{DefNew, Variant};
use super::{
    Cycle, Request,
    generational::{Generational, Policy, StoppedHeap, Trigger, Workers},
};
use crate::{
    memory::Block,
    policy::{
        dead_space::DeadSpace,
        guarantee::Guarantee,
        pretenuring::Pretenuring,
        resizing::{OldSizer, YoungSizer},
        tenuring::Tenuring,
    },
    profile::serial::{Behaviour, Escalation, Fallback},
    spaces::{Generations, Reserved, Space},
    startup::{plan::Plan, state::Flag},
    units::Address,
};

/// How short of room the last collection left the heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Pressure {
    /// Eden is where objects go.
    Normal,
    /// What does not fit in eden may go to old without a collection (`allocation.under-pressure`).
    High,
    /// Before old, it may go to the survivor space (`allocation.survivor-space`).
    Extreme,
}

#[derive(Clone)]
pub(crate) struct Serial<V> {
    pub(super) variant: V,
    release: Behaviour,
    pretenuring: Pretenuring,
    tenuring: Tenuring,
    pub(super) guarantee: Guarantee,
    dead_space: DeadSpace,
    pub(super) old_sizer: OldSizer,
    young_sizer: YoungSizer,
    young_first: bool,
    pressure: Pressure,
    young_collections: u64,
    pub(super) full_collections: u64,
}

impl<V: Variant> Policy for Serial<V> {
    fn new(plan: &Plan) -> Self {
        let release = plan.release.serial;
        Self {
            variant: V::new(plan),
            release,
            pretenuring: Pretenuring::new(plan),
            tenuring: Tenuring::new(plan),
            guarantee: Guarantee::new(plan),
            dead_space: DeadSpace::new(&plan.flags),
            old_sizer: OldSizer::new(plan),
            young_sizer: YoungSizer::new(plan),
            young_first: release.young_first.and_then(|name| plan.flags.given(Flag::named(name)))
                == Some(true),
            pressure: Pressure::Normal,
            young_collections: 0,
            full_collections: 0,
        }
    }

    fn arrange(plan: &Plan, bottom: Address) -> Reserved {
        Reserved::young_first(plan, bottom)
    }

    fn workers(plan: &Plan) -> Workers {
        V::workers(plan)
    }

    fn cycle(collector: &Generational<Self>) -> Option<&dyn Cycle> {
        V::cycle(collector)
    }

    fn pretenuring(&self) -> Pretenuring {
        self.pretenuring
    }

    /// `allocation.eden-first`, `allocation.larger-than-eden`
    fn allocate(&mut self, heap: &Generations, size: Bytes) -> Option<Block> {
        let may_go_to_old = !self.pretenuring.admits(size)
            || size > heap.occupancy(Space::Eden).capacity
            || self.pressure >= Pressure::High;
        if may_go_to_old { self.anywhere(heap, size) } else { self.in_young(heap, size) }
    }

    fn in_old(&mut self, heap: &Generations, size: Bytes) -> Option<Block> {
        heap.bump(Space::Old, size).or_else(|| self.in_grown_old(heap, size))
    }

    /// `allocation.after-collection`, `allocation.last-resort`
    fn collect_and_allocate(&mut self, heap: &mut StoppedHeap, size: Bytes) -> Option<Block> {
        self.collect_for(heap, size);
        self.anywhere(heap, size).or_else(|| self.in_grown_old(heap, size)).or_else(|| {
            heap.give_up_soft_references();
            self.full_pause(heap, Why::Common(Trigger::LastResort { size }));
            let may_grow = self.release.grows_after_last_resort;
            self.anywhere(heap, size).or_else(|| may_grow.then(|| self.in_grown_old(heap, size))?)
        })
    }

    /// `young.explicit`, `full.explicit`
    fn collect(&mut self, heap: &mut StoppedHeap, request: Request) {
        match (request, self.release.escalation) {
            (Request::Young, Escalation::WhenOldIsShort) => self.young_alone(heap),
            (Request::Young, Escalation::OnFailure) => {
                self.young_or_full(heap, Trigger::ExplicitYoung);
            }
            (Request::Full, _) => self.full_pause(heap, Why::Common(Trigger::ExplicitFull)),
        }
    }

    fn make_resident(&mut self, heap: &mut Generations, size: Bytes) -> Option<Block> {
        let before = heap.occupancy(Space::Old).capacity;
        let block = self.in_old(heap, size)?;
        self.resize_old(heap, before, false);
        self.resize_young(heap);
        Some(block)
    }

    fn observe(&self, seen: &mut Observation) {
        seen.collections.young = Some(self.young_collections);
        seen.collections.full = Some(self.full_collections);
        seen.tenuring_threshold = Some(self.threshold());
    }
}

impl<V: Variant> Serial<V> {
    pub(super) fn threshold(&self) -> u32 {
        self.tenuring.threshold().0
    }

    fn anywhere(&self, heap: &Generations, size: Bytes) -> Option<Block> {
        self.in_young(heap, size).or_else(|| heap.bump(Space::Old, size))
    }

    fn in_young(&self, heap: &Generations, size: Bytes) -> Option<Block> {
        let spaces: &[Space] = match self.pressure {
            _ if !self.pretenuring.admits(size) => &[],
            Pressure::Normal | Pressure::High => &[Space::Eden],
            Pressure::Extreme => &[Space::Eden, Space::From],
        };
        spaces.iter().find_map(|&space| heap.bump(space, size))
    }

    fn in_grown_old(&self, heap: &Generations, size: Bytes) -> Option<Block> {
        self.old_sizer.growth.and_bump(&heap.old, size)
    }

    /// The pressure that a full collection leaves (`allocation.under-pressure`).
    fn pressure_after_full(&self, heap: &Generations) -> Pressure {
        match self.release.fallback {
            _ if heap.occupancy(Space::Eden).used == Bytes::ZERO => Pressure::Normal,
            Fallback::SurvivorSpaceThenOld if self.guarantee.check(heap).holds() => {
                Pressure::Normal
            }
            Fallback::SurvivorSpaceThenOld => Pressure::Extreme,
            Fallback::Old => Pressure::High,
        }
    }
}
