//! The slow path of allocation: where an object goes, and what is tried when it fits nowhere.

mod pause;

use heapspec_spec::{Bytes, Collections, Space};

use crate::{
    flags::Flag,
    full::dead_space::DeadSpace,
    generations::Generations,
    guarantee::Guarantee,
    history::Cause,
    plan::Plan,
    profile::serial::{Behaviour, Fallback},
    resizing::{OldSizer, YoungSizer},
    tenuring::Tenuring,
    units::{Address, Alignment},
    world::World,
};

const PRETENURE_THRESHOLD: Flag<Bytes> = Flag::named("PretenureSizeThreshold");
const DISABLE_EXPLICIT_GC: Flag<bool> = Flag::named("DisableExplicitGC");
const EXIT_ON_EXHAUSTION: Flag<bool> = Flag::named("ExitOnOutOfMemoryError");
const CRASH_ON_EXHAUSTION: Flag<bool> = Flag::named("CrashOnOutOfMemoryError");

impl Plan {
    /// Whether a JVM with these flags ends its process when the heap is exhausted
    /// (`allocation.last-resort`). A [`Heap`](crate::Heap) leaves that to its caller.
    pub fn exits_when_exhausted(&self) -> bool {
        self.flags.get(EXIT_ON_EXHAUSTION) || self.flags.get(CRASH_ON_EXHAUSTION)
    }
}

/// The size from which objects skip the young generation.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pretenuring {
    threshold: Bytes,
}

impl Pretenuring {
    pub(crate) fn new(plan: &Plan) -> Self {
        match Alignment::WORD.down(plan.flags.get(PRETENURE_THRESHOLD)) {
            Bytes::ZERO => Self { threshold: Bytes(u64::MAX) },
            threshold => Self { threshold },
        }
    }

    /// Whether the young generation may take an object of `size` (`allocation.pretenure`).
    #[inline]
    pub(crate) fn admits(self, size: Bytes) -> bool {
        size < self.threshold
    }
}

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

/// Every decision of the Serial collector, and the history that they depend on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Policy {
    release: Behaviour,
    pretenuring: Pretenuring,
    tenuring: Tenuring,
    guarantee: Guarantee,
    dead_space: DeadSpace,
    old_sizer: OldSizer,
    young_sizer: YoungSizer,
    young_first: bool,
    ignores_full_requests: bool,
    pressure: Pressure,
    young_collections: u64,
    full_collections: u64,
}

impl Policy {
    pub(crate) fn new(plan: &Plan) -> Self {
        let release = plan.release.serial;
        Self {
            release,
            pretenuring: Pretenuring::new(plan),
            tenuring: Tenuring::new(plan),
            guarantee: Guarantee::new(&plan.flags),
            dead_space: DeadSpace::new(&plan.flags),
            old_sizer: OldSizer::new(plan),
            young_sizer: YoungSizer::new(plan),
            young_first: release.young_first.and_then(|flag| plan.flags.given(flag)) == Some(true),
            ignores_full_requests: plan.flags.get(DISABLE_EXPLICIT_GC),
            pressure: Pressure::Normal,
            young_collections: 0,
            full_collections: 0,
        }
    }

    /// Finds room without collecting (`allocation.eden-first`, `allocation.larger-than-eden`).
    pub(crate) fn allocate(&self, heap: &mut Generations, size: Bytes) -> Option<Address> {
        let may_go_to_old = !self.pretenuring.admits(size)
            || size > heap.occupancy(Space::Eden).capacity
            || self.pressure >= Pressure::High;
        if may_go_to_old { self.anywhere(heap, size) } else { self.in_young(heap, size) }
    }

    /// Collects to make room, as hard as it takes. None means that the heap is exhausted
    /// (`allocation.after-collection`, `allocation.last-resort`).
    pub(crate) fn collect_and_allocate(
        &mut self,
        world: &mut World,
        size: Bytes,
    ) -> Option<Address> {
        self.collect_for(world, size);
        self.anywhere(world, size).or_else(|| self.in_grown_old(world, size)).or_else(|| {
            self.full_pause(world, Cause::LastResort { size });
            let may_grow = self.release.grows_after_last_resort;
            self.anywhere(world, size)
                .or_else(|| may_grow.then(|| self.in_grown_old(world, size))?)
        })
    }

    /// Finds room in old for the objects that a case starts with, and sizes the generations as a
    /// full collection would.
    pub(crate) fn make_resident(&mut self, heap: &mut Generations, size: Bytes) -> Option<Address> {
        let before = heap.occupancy(Space::Old).capacity;
        let address = heap.bump(Space::Old, size).or_else(|| self.in_grown_old(heap, size))?;
        self.resize_old(heap, before);
        self.resize_young(heap);
        Some(address)
    }

    /// The collections so far, as the release counts them.
    pub(crate) fn collections(&self) -> Collections {
        let mut collections = Collections::default();
        collections.young = Some(self.young_collections);
        collections.full = Some(self.full_collections);
        collections
    }

    pub(crate) fn tenuring_threshold(&self) -> u32 {
        self.tenuring.threshold().0
    }

    fn anywhere(&self, heap: &mut Generations, size: Bytes) -> Option<Address> {
        self.in_young(heap, size).or_else(|| heap.bump(Space::Old, size))
    }

    fn in_young(&self, heap: &mut Generations, size: Bytes) -> Option<Address> {
        let spaces: &[Space] = match self.pressure {
            _ if !self.pretenuring.admits(size) => &[],
            Pressure::Normal | Pressure::High => &[Space::Eden],
            Pressure::Extreme => &[Space::Eden, Space::From],
        };
        spaces.iter().find_map(|&space| heap.bump(space, size))
    }

    /// Old grows even if the object then does not fit (`resizing.on-demand`). If the system refuses
    /// that much, it may still grant what the object lacks.
    fn in_grown_old(&self, heap: &mut Generations, size: Bytes) -> Option<Address> {
        let old = heap.occupancy(Space::Old);
        if !heap.resize_old(self.old_sizer.for_object(old, size)) {
            heap.resize_old(self.old_sizer.grown(old, size.saturating_sub(old.free())));
        }
        heap.bump(Space::Old, size)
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
