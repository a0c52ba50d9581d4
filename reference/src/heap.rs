//! The heap that mutators share.

use std::{
    fmt,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use heapspec_spec::{Bytes, Collection, Collector, Kind, Observation};

use crate::{
    Class, Error, Mutator, Result, StartError,
    allocation::Policy,
    class::Classes,
    flags::Flag,
    generations::{Cards, Generations, Region},
    key::HeapId,
    mutator::Thread,
    plan::Plan,
    reservation::Reservation,
    roots::Globals,
    safepoint::Safepoints,
    shape::Shapes,
    world::History,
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
    pub(crate) eden: Arc<Region>,
    pub(crate) cards: Arc<Cards>,
    pub(crate) classes: Classes,
    pub(crate) safepoints: Safepoints<Thread>,
    state: Mutex<State>,
}

/// What is changed by one thread at a time. No thread waits for a safepoint while it holds this.
pub(crate) struct State {
    pub(crate) generations: Generations,
    pub(crate) policy: Policy,
    pub(crate) shapes: Shapes,
    pub(crate) globals: Globals,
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
    /// Reserves the heap that `plan` describes, and commits its initial size.
    ///
    /// The heap follows the plan as it was derived: assigning to a plan's fields changes nothing.
    pub fn new(plan: &Plan) -> Result<Self, StartError> {
        let plan = plan.original();
        if plan.collector != Collector::Serial {
            return Err(StartError::Unsupported(format!("the {} collector", plan.collector)));
        }
        if plan.host.bits != u64::BITS {
            return Err(StartError::Unsupported(format!("as a {}-bit machine", plan.host.bits)));
        }
        let reservation = Arc::new(Reservation::new(&plan.request)?);
        let generations = Generations::new(plan, reservation.clone())?;
        let heap = Self(Arc::new(Shared {
            id: HeapId::unused(),
            plan: plan.clone(),
            reservation,
            eden: generations.young.eden.clone(),
            cards: generations.old.cards.clone(),
            classes: Classes::default(),
            safepoints: Safepoints::new(),
            state: Mutex::new(State {
                generations,
                policy: Policy::new(plan),
                shapes: Shapes::new(&plan.model),
                globals: Globals::default(),
                history: History::default(),
                hashes: 0,
            }),
        }));
        if plan.flags.get(HUGE_PAGES) {
            heap.prefer_huge_pages();
        }
        if plan.flags.get(PRETOUCH) {
            for region in heap.0.state().generations.regions() {
                // If the system declines, the pages are backed on first use as usual.
                let _ = heap.0.reservation.pretouch(region.bottom()..region.end());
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
        let Shared { id, plan, classes, .. } = &*self.0;
        if superclass.is_some_and(|class| class.heap() != *id) {
            return Err(Error::Foreign);
        }
        let layout = plan.model.instance(superclass.map(Class::layout), fields);
        if layout.size() > Bytes(u32::MAX.into()) {
            return Err(Error::TooMany);
        }
        let number = self.0.state().shapes.define(&layout).ok_or(Error::TooMany)?;
        let class = Class::new(&self.0, number, superclass, layout);
        classes.add(class.clone());
        Ok(class)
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
        let spaces = state.generations.spaces();
        (seen.eden, seen.from, seen.to, seen.old) =
            (spaces.eden, spaces.from, spaces.to, spaces.old);
        seen.collections = state.policy.collections();
        seen.tenuring_threshold = Some(state.policy.tenuring_threshold());
        seen
    }

    /// What [`observe`](Self::observe) would give for a new heap, without mapping one. It works
    /// under any collector, though only the Serial one has a policy to show.
    pub fn observe_unstarted(plan: &Plan) -> Observation {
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

    /// Keeps an account of each collection from now on. Call it before the first, since whether an
    /// outcome is open depends on those before.
    pub fn keep_history(&self) {
        self.0.state().history.keep();
    }

    /// The collections since the last call, if their history is kept.
    pub fn take_history(&self) -> Vec<Collection> {
        self.0.state().history.take()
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
