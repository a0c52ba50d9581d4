//! The collectors. Each owns its spaces, its policy and its lock, and is reached only on slow paths.

pub(crate) mod cms;
mod cycle;
pub(crate) mod g1;
mod generational;
pub(crate) mod parallel;
mod parnew;
mod serial;

use std::{
    ops::Range,
    panic::{RefUnwindSafe, UnwindSafe},
    sync::Arc,
};

use heapspec_spec::{Bytes, Location, Observation};

pub(crate) use self::cycle::{Cycle, Pace, Phase};
use self::{
    cms::Cms,
    g1::G1,
    generational::Generational,
    parallel::Parallel,
    parnew::ParNew,
    serial::{DefNew, Serial},
};
use crate::{
    error::{Fault, StartError},
    history::History,
    memory::{Blank, Block, ObjectRef},
    spaces::{Barrier, Occupancy},
    startup::{plan::Plan, reservation::Reservation, state::Flag},
    tracing::Pause,
    units::Address,
};

const EXIT_ON_EXHAUSTION: Flag<bool> = Flag::named("ExitOnOutOfMemoryError");
const CRASH_ON_EXHAUSTION: Flag<bool> = Flag::named("CrashOnOutOfMemoryError");

/// A collection that a program asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Request {
    Young,
    Full,
}

/// A stopped world, and the record of what is done to it.
pub(crate) struct World<'a> {
    pub(crate) pause: Pause<'a>,
    pub(crate) history: &'a mut History,
}

/// What mutators need of a collector. No method waits for a safepoint.
pub(crate) trait Collector: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// The barrier that mutators are to use until the next pause.
    fn barrier(&self) -> Barrier;

    /// How full eden is.
    fn eden(&self) -> Occupancy;

    /// The largest TLAB that it would give.
    fn buffer_room(&self) -> Bytes {
        self.eden().free()
    }

    /// Some more addresses that the barrier can exempt, if eden has grown since the last pause.
    fn new_eden(&self) -> Option<Range<Address>> {
        None
    }

    /// Takes a TLAB from eden, if there is room.
    fn take_buffer(&self, size: Bytes) -> Option<Block>;

    /// Makes an object outside any TLAB, if that takes no collection.
    fn allocate(&self, blank: &Blank) -> Option<ObjectRef>;

    /// Collects to make an object, as hard as it takes. None means that the heap is exhausted.
    fn collect_and_allocate(&self, world: &mut World, blank: &Blank) -> Option<ObjectRef>;

    /// Makes an object wherever there is room or the heap can grow, while pins put collections off.
    fn allocate_anywhere(&self, blank: &Blank) -> Option<ObjectRef>;

    /// Whether it can collect round a pinned object.
    fn collects_round_pins(&self) -> bool {
        false
    }

    fn collect(&self, world: &mut World, request: Request);

    /// Its cycles, if it can collect while mutators run.
    fn cycle(&self) -> Option<&dyn Cycle>;

    /// Makes an object in old, to stand for those that a JVM starts with, and forgets all counts
    /// and statistics.
    fn settle(&self, world: &mut World, blank: &Blank) -> Option<ObjectRef>;

    /// Adds the spaces, the counts of collections and the tenuring threshold.
    fn observe(&self, seen: &mut Observation);

    /// An object's space, and its offset there.
    fn locate(&self, object: ObjectRef) -> Location;

    /// How many objects the spaces hold, dead or alive, fillers apart.
    fn census(&self, pause: &Pause) -> u64;

    /// Checks every object, dead or alive, every side table and every root.
    fn verify(&self, pause: &mut Pause) -> Result<(), Fault>;
}

/// What can be had of one kind of collector before there is a heap.
pub(crate) struct Kind {
    /// Commits the initial heap.
    pub(crate) start: Start,
    /// What [`Collector::observe`] would add for a new heap.
    pub(crate) observe_unstarted: fn(&Plan, &mut Observation),
}

type Start = fn(&Plan, Arc<Reservation>) -> Result<Box<dyn Collector>, StartError>;

impl Kind {
    /// The collector of a plan, if it is one that runs.
    pub(crate) fn of(plan: &Plan) -> Option<Self> {
        match plan.collector {
            heapspec_spec::Collector::Serial => Some(Generational::<Serial<DefNew>>::KIND),
            heapspec_spec::Collector::ParNew => Some(Generational::<Serial<ParNew>>::KIND),
            heapspec_spec::Collector::Parallel => Some(Generational::<Parallel>::KIND),
            heapspec_spec::Collector::Cms => Some(Generational::<Serial<Cms>>::KIND),
            heapspec_spec::Collector::G1 => Some(G1::KIND),
            _ => None,
        }
    }
}

impl Plan {
    /// Whether a JVM with these flags ends its process when the heap is exhausted
    /// (`allocation.last-resort`). A [`Heap`](crate::Heap) leaves that to its caller.
    pub fn exits_when_exhausted(&self) -> bool {
        self.flags.get(EXIT_ON_EXHAUSTION) || self.flags.get(CRASH_ON_EXHAUSTION)
    }
}

impl dyn Collector + '_ {
    /// Whether no pin puts collections off.
    pub(crate) fn may_move(&self, world: &World) -> bool {
        world.pause.roots.globals.pins.is_empty() || self.collects_round_pins()
    }

    /// The bytes in use in all spaces.
    pub(crate) fn used(&self) -> Bytes {
        let mut seen = Observation::default();
        self.observe(&mut seen);
        [seen.eden, seen.from, seen.to, seen.old].iter().filter_map(|space| space.used).sum()
    }
}
