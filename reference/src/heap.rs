//! The heap that mutators share.

use std::{
    fmt,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use heapspec_spec::{Bytes, Collection, Collector, Kind, Observation};

use crate::{
    Class, Mutator, Result, StartError,
    allocation::{Policy, Pretenuring},
    class::Classes,
    descriptor::Descriptors,
    flags::Flag,
    generations::{Backing, Cards, ContiguousSpace, Generations, Reserved},
    history::History,
    key::HeapId,
    mutator::Thread,
    plan::Plan,
    reservation::Reservation,
    roots::Globals,
    safepoint::Safepoints,
    tlab::Sizer,
    world::Workspaces,
};

const HUGE_PAGES: Flag<bool> = Flag::named("UseTransparentHugePages");
const PRETOUCH: Flag<bool> = Flag::named("AlwaysPreTouch");

/// A generational heap on mapped memory. A clone is the same heap, for another thread.
///
/// It is unmapped when its last clone and its last [`Mutator`] are gone.
#[derive(Clone)]
pub struct Heap(pub(crate) Arc<Shared>);

/// What mutators use without a lock, and the locks around the rest.
pub(crate) struct Shared {
    pub(crate) id: HeapId,
    pub(crate) plan: Plan,
    pub(crate) reservation: Arc<Reservation>,
    pub(crate) eden: Arc<ContiguousSpace>,
    pub(crate) cards: Arc<Cards>,
    pub(crate) classes: Classes,
    pub(crate) safepoints: Safepoints<Thread>,
    pub(crate) pretenuring: Pretenuring,
    /// What each thread starts with. None if TLABs are off.
    pub(crate) sizer: Option<Sizer>,
    pub(crate) initial_policy: Policy,
    state: Mutex<State>,
}

/// What is changed by one thread at a time. No thread waits for a safepoint while it holds this.
pub(crate) struct State {
    pub(crate) generations: Generations,
    pub(crate) policy: Policy,
    pub(crate) descriptors: Descriptors,
    pub(crate) globals: Globals,
    pub(crate) workspaces: Workspaces,
    pub(crate) history: History,
    /// How many identity hashes have been drawn.
    pub(crate) hashes: u64,
}

impl Shared {
    pub(crate) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("a collection panicked, and left the heap unusable")
    }
}

/// The time spent in collections.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pauses {
    /// In young ones.
    pub young: Duration,
    /// In full ones.
    pub full: Duration,
}

impl Heap {
    /// Reserves the heap that `plan` describes, and commits its initial size. As in HotSpot, it
    /// is an error if the system will not promise that much memory.
    ///
    /// The heap follows the plan as it was derived: assigning to a plan's fields changes nothing.
    pub fn new(plan: &Plan) -> Result<Self, StartError> {
        let plan = &plan.original();
        if plan.collector != Collector::Serial {
            return Err(StartError::Unsupported(format!("the {} collector", plan.collector)));
        }
        if plan.host.bits != u64::BITS {
            return Err(StartError::Unsupported(format!("as a {}-bit machine", plan.host.bits)));
        }
        let reservation = Arc::new(Reservation::new(&plan.request)?);
        let reserved = Reserved::new(plan, reservation.placement().start);
        let mut backing = Backing::new(reservation.clone());
        let workspaces = Workspaces::new(&mut backing, &reserved)?;
        let generations = Generations::new(plan, reserved, backing)?;
        let policy = Policy::new(plan);
        let heap = Self(Arc::new(Shared {
            id: HeapId::unused(),
            plan: plan.clone(),
            reservation,
            eden: generations.young.eden.clone(),
            cards: generations.old.cards.clone(),
            classes: Classes::default(),
            safepoints: Safepoints::new(),
            pretenuring: Pretenuring::new(plan),
            sizer: Sizer::new(plan),
            initial_policy: policy,
            state: Mutex::new(State {
                generations,
                policy,
                descriptors: Descriptors::new(&plan.model),
                globals: Globals::default(),
                workspaces,
                history: History::default(),
                hashes: 0,
            }),
        }));
        if plan.flags.get(HUGE_PAGES) {
            heap.prefer_huge_pages();
        }
        if plan.flags.get(PRETOUCH) {
            for space in heap.0.state().generations.all_spaces() {
                // If the system declines, the pages are backed on first use as usual.
                let _ = heap.0.reservation.pretouch(space.bottom()..space.end());
            }
        }
        Ok(heap)
    }

    /// Asks the system for transparent huge pages, which it is free to decline. Unlike
    /// `-XX:+UseTransparentHugePages`, this changes no size or alignment.
    pub fn prefer_huge_pages(&self) {
        let placement = self.0.reservation.placement();
        let _ = self.0.reservation.advise_huge_pages(placement.start..placement.end());
    }

    /// The plan that it was made from.
    pub fn plan(&self) -> &Plan {
        &self.0.plan
    }

    /// Defines a class that adds `fields` to those of its superclass. Arrays need no class.
    pub fn define(
        &self,
        superclass: Option<&Class>,
        fields: impl IntoIterator<Item = Kind>,
    ) -> Result<Class> {
        Class::define(&self.0, superclass, fields)
    }

    /// Makes the calling thread a mutator, until the result is dropped. It cannot be one of two
    /// heaps at once.
    pub fn attach(&self) -> Result<Mutator> {
        Mutator::attach(self)
    }

    /// The spaces, the counts of collections and the rest, as they are now.
    pub fn observe(&self) -> Observation {
        let mut seen = self.0.plan.observation();
        (seen.reservation, seen.oops) = self.0.reservation.placement().observe();
        let state = self.0.state();
        let spaces = state.generations.usage();
        (seen.eden, seen.from, seen.to, seen.old) =
            (spaces.eden, spaces.from, spaces.to, spaces.old);
        seen.collections = state.policy.collections();
        seen.tenuring_threshold = Some(state.policy.tenuring_threshold());
        seen
    }

    /// What [`observe`](Self::observe) would give for a new heap, without mapping one. It works
    /// under any collector, though only the Serial one has a policy to show.
    pub fn observe_unstarted(plan: &Plan) -> Observation {
        let plan = &plan.original();
        let mut seen = plan.observation();
        if plan.collector == Collector::Serial {
            for space in [&mut seen.eden, &mut seen.from, &mut seen.to, &mut seen.old] {
                space.used = Some(Bytes::ZERO);
            }
            let policy = Policy::new(plan);
            seen.collections = policy.collections();
            seen.tenuring_threshold = Some(policy.tenuring_threshold());
        }
        seen
    }

    /// The time spent in collections so far.
    pub fn pauses(&self) -> Pauses {
        self.0.state().history.pauses
    }

    /// Keeps a record of each collection from now on, as long as the system has the memory. Call it
    /// before the first, since whether an outcome is unspecified depends on those before.
    pub fn keep_history(&self) {
        self.0.state().history.keep();
    }

    /// The collections since the last call, if their history is kept.
    pub fn take_history(&self) -> Vec<Collection> {
        let records = self.0.state().history.take();
        records.iter().map(Collection::from).collect()
    }

    /// Runs the verifier after each collection from now on, and panics if it finds a fault.
    pub fn verify_collections(&self) {
        self.0.state().history.verifies = true;
    }
}

impl fmt::Debug for Heap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Heap").field("placement", self.0.reservation.placement()).finish()
    }
}
