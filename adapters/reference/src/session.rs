//! What the adapters of one case's threads share: the plan, the heap, the classes and the roots.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use heapspec_reference::{Heap, plan::Plan};
use heapspec_spec::{Collector, Error, Observation, Result};

use crate::{classes::Classes, roots::Roots};

/// No thread holds a lock across anything that can collect, or it would keep others from a safepoint.
pub(crate) struct Session {
    pub(crate) plan: Plan,
    verify: bool,
    heap: OnceLock<Result<Heap>>,
    classes: Mutex<Classes>,
    roots: Mutex<Roots>,
}

impl Session {
    pub(crate) fn new(plan: Plan, verify: bool) -> Self {
        let (heap, classes, roots) = Default::default();
        Self { plan, verify, heap, classes, roots }
    }

    pub(crate) fn classes(&self) -> MutexGuard<'_, Classes> {
        self.classes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn roots(&self) -> MutexGuard<'_, Roots> {
        self.roots.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The heap, which the first call maps.
    pub(crate) fn heap(&self) -> Result<&Heap> {
        let start = || {
            let heap = Heap::new(&self.plan).map_err(|why| Error::Unsupported(why.to_string()))?;
            heap.keep_history();
            // A case is so short that page faults would be most of its time.
            heap.prefer_huge_pages();
            if self.verify {
                heap.verify_collections();
            }
            Ok(heap)
        };
        self.heap.get_or_init(start).as_ref().map_err(Error::clone)
    }

    /// Whether a background thread may hold the heap's addresses after the last mutator has gone.
    pub(crate) fn may_linger(&self) -> bool {
        self.heap.get().is_some() && matches!(self.plan.collector, Collector::Cms | Collector::G1)
    }

    /// A simulated host shows where the heap would lie there, wherever it lies here.
    pub(crate) fn observe(&self) -> Observation {
        let mut seen = match self.heap.get() {
            Some(Ok(heap)) => heap.observe(),
            _ => Heap::observe_unstarted(&self.plan),
        };
        if self.plan.host.is_simulated() {
            (seen.reservation, seen.oops) = self.plan.placement.observe();
        }
        seen
    }
}
