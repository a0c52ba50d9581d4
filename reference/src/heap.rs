//! The heap that mutators share.

use std::{
    fmt,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use heapspec_spec::{Bytes, Collection, Gc, Kind, Observation};

use crate::{
    classes::{Class, Classes, Lifetime},
    collectors::{self, Collector, Request},
    error::{Result, StartError},
    history::{Clock, History, Pauses},
    policy::{metaspace::Metaspace, tlab::Sizer},
    roots::Globals,
    safepoint::{Alarm, Safepoints},
    startup::{plan::Plan, reservation::Reservation, state::Flag},
    thread::Thread,
};

const HUGE_PAGES: Flag<bool> = Flag::named("UseTransparentHugePages");
const DISABLE_EXPLICIT_GC: Flag<bool> = Flag::named("DisableExplicitGC");
const EXPLICIT_IS_CONCURRENT: Flag<bool> = Flag::named("ExplicitGCInvokesConcurrent");
const PRETOUCH: Flag<bool> = Flag::named("AlwaysPreTouch");

/// A generational heap on mapped memory. A clone is the same heap, for another thread.
///
/// It is unmapped when its last clone and its last [`Mutator`](crate::Mutator) are gone.
#[derive(Clone)]
pub struct Heap(pub(crate) Arc<Shared>);

/// What mutators use without a lock, and the locks around the rest.
pub(crate) struct Shared {
    pub(crate) plan: Plan,
    pub(crate) reservation: Arc<Reservation>,
    pub(crate) collector: Box<dyn Collector>,
    pub(crate) classes: Classes,
    pub(crate) safepoints: Safepoints<Thread>,
    /// What the thread that runs cycles sleeps on.
    pub(crate) alarm: Arc<Alarm>,
    /// What a request for a full collection gets, if anything.
    pub(crate) explicit: Option<Gc>,
    /// What each thread starts with. None if TLABs are off.
    pub(crate) sizer: Option<Sizer>,
    state: Mutex<State>,
}

/// What is changed by one thread at a time. No thread waits for a safepoint while it holds this.
pub(crate) struct State {
    pub(crate) globals: Globals,
    pub(crate) history: History,
    /// How many identity hashes have been drawn.
    pub(crate) hashes: u64,
    pub(crate) metaspace: Metaspace,
    /// What pins have put off.
    pub(crate) put_off: Option<Request>,
}

impl Shared {
    pub(crate) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("a collection panicked, and left the heap unusable")
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        self.alarm.dismiss();
    }
}

impl Heap {
    /// Reserves the heap that `plan` describes, and commits its initial size. As in HotSpot, it
    /// is an error if the system will not promise that much memory.
    ///
    /// The heap follows the plan as it was derived: assigning to a plan's fields changes nothing.
    pub fn new(plan: &Plan) -> Result<Self, StartError> {
        let plan = &plan.original();
        let Some(kind) = collectors::Kind::of(plan) else {
            return Err(StartError::Unsupported(format!("the {} collector", plan.collector)));
        };
        if plan.host.bits != u64::BITS {
            return Err(StartError::Unsupported(format!("as a {}-bit machine", plan.host.bits)));
        }
        let reservation = Arc::new(Reservation::new(&plan.request)?);
        let collector = (kind.start)(plan, reservation.clone())?;
        // `full.explicit`, `cms.explicit`, `g1.explicit`
        let is_concurrent = plan.flags.get(EXPLICIT_IS_CONCURRENT) && collector.cycle().is_some();
        let explicit = (!plan.flags.get(DISABLE_EXPLICIT_GC)).then_some(if is_concurrent {
            Gc::Cycle
        } else {
            Gc::Full
        });
        let heap = Self(Arc::new(Shared {
            plan: plan.clone(),
            collector,
            classes: Classes::new(&plan.model, reservation.placement().encoding),
            reservation,
            safepoints: Safepoints::new(),
            alarm: Arc::default(),
            explicit,
            sizer: Sizer::new(plan),
            state: Mutex::new(State {
                globals: Globals::new(plan),
                history: History::default(),
                hashes: 0,
                metaspace: Metaspace::new(plan),
                put_off: None,
            }),
        }));
        if plan.flags.get(HUGE_PAGES) {
            heap.prefer_huge_pages();
        }
        if plan.flags.get(PRETOUCH) {
            let start = heap.0.reservation.placement().start;
            for area in plan.map().iter().filter(|area| area.holds_objects()) {
                let start = start + (area.start - plan.placement.start);
                // If the system declines, the pages are backed on first use as usual.
                let _ = heap.0.reservation.pretouch(start..start + area.size);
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
    /// It lasts as long as the heap, so it cannot extend one that has a loader.
    pub fn define(
        &self,
        superclass: Option<&Class>,
        fields: impl IntoIterator<Item = Kind>,
    ) -> Result<Class> {
        self.0.classes.define(superclass, fields, Lifetime::Permanent)
    }

    /// The spaces, the counts of collections and the rest, as they are now.
    pub fn observe(&self) -> Observation {
        let mut seen = self.0.plan.observation();
        (seen.reservation, seen.oops) = self.0.reservation.placement().observe();
        self.0.collector.observe(&mut seen);
        let state = self.0.state();
        seen.metaspace = state.metaspace.observe(state.globals.loaders.used);
        seen
    }

    /// What [`observe`](Self::observe) would give for a new heap, without mapping one. It works
    /// under any collector, though only those that run have a policy to show.
    pub fn observe_unstarted(plan: &Plan) -> Observation {
        let plan = &plan.original();
        let mut seen = plan.observation();
        seen.metaspace = Metaspace::new(plan).observe(Bytes::ZERO);
        if let Some(kind) = collectors::Kind::of(plan) {
            (kind.observe_unstarted)(plan, &mut seen);
        }
        seen
    }

    /// The bytes that objects take, dead or alive, with the buffers that threads hold.
    pub fn used(&self) -> Bytes {
        self.0.collector.used()
    }

    /// The time spent in collections so far.
    pub fn pauses(&self) -> Pauses {
        self.0.state().history.pauses
    }

    /// Calls `observer` with the length of each pause from now on: from when the world is asked to
    /// stop until it is let go. It replaces any earlier one, and must not use the heap.
    pub fn on_pause(&self, observer: impl FnMut(Duration) + Send + 'static) {
        self.0.state().history.observer = Some(Box::new(observer));
    }

    /// Replaces the clock that times collections, and that adaptive sizes follow. It gives the time
    /// since the heap started, and is read as each collection begins and as it ends, with the world
    /// stopped. So it must not use the heap.
    pub fn set_clock(&self, clock: impl FnMut() -> Duration + Send + 'static) {
        self.0.state().history.clock = Clock(Box::new(clock));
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
