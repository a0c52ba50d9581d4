//! Pins, and the collections that they put off.

use std::{thread, time::Duration};

use triomphe::Arc;

use super::{Mutator, Object};
use crate::{
    collectors::Request,
    error::Result,
    history::{Cause, Note},
    roots::SharedRoot,
};

/// While it lasts, an object is alive and does not move.
///
/// jdk25's G1 collects round it. Every other collector puts its collections off, as HotSpot's do.
/// Objects then go wherever there is room. If there is none, a thread that has made a pin finds the
/// heap exhausted, and any other waits.
#[derive(Debug)]
#[must_use = "dropping a pin ends it"]
pub struct Pin {
    _root: Arc<SharedRoot>,
}

impl Object<'_> {
    /// Pins the object, until the result is dropped or given to [`unpin`](Mutator::unpin).
    pub fn pin(self) -> Result<Pin> {
        Ok(Pin { _root: self.mutator.heap.0.state().globals.pins.add(self.raw)? })
    }
}

impl Mutator {
    /// Ends a pin. If it was the last, and a collection has been put off, that runs now.
    pub fn unpin(&mut self, pin: Pin) {
        drop(pin);
        let put_off = {
            let state = &mut *self.heap.0.state();
            state.globals.pins.prune();
            state.put_off.take_if(|_| state.globals.pins.is_empty())
        };
        if let Some(request) = put_off {
            let note = Note::new("pinning.leaves-no-trace", "a pin had put a collection off", &[]);
            self.request(request, Some(Cause::new("a pin has ended", note)));
        }
    }

    pub(super) fn put_off(&self, request: Request) {
        let resumes = self.heap.0.plan.release.references.resumes_full_collections;
        let put_off = &mut self.heap.0.state().put_off;
        *put_off = (*put_off).max(Some(if resumes { request } else { Request::Young }));
    }

    /// Gives other threads a moment to end their pins. False means that this one has made some.
    pub(super) fn wait_for_pins(&mut self) -> bool {
        let may_wait = !self.heap.0.state().globals.pins.has_any_of_this_thread();
        if may_wait {
            self.safe_region(|| thread::sleep(Duration::from_millis(1)));
        }
        may_wait
    }
}
