//! Stepping the concurrent plan, which has no interface for it. A cycle begins when the runtime
//! takes enough memory of its own, and its marker then waits for leave to scan each object.

use std::sync::{Condvar, Mutex, MutexGuard};

use mmtk::{
    memory_manager,
    util::{VMMutatorThread, constants::BYTES_IN_PAGE},
};

use crate::binding::instance;

#[derive(Clone, Copy, PartialEq)]
enum Marker {
    Free,
    /// It is to be stepped from the end of the next pause on.
    Awaited,
    /// It may scan this many more objects.
    Stepped(usize),
}

static MARKER: Mutex<Marker> = Mutex::new(Marker::Free);
static CHANGED: Condvar = Condvar::new();

fn marker() -> MutexGuard<'static, Marker> {
    MARKER.lock().unwrap()
}

pub(crate) fn is_marking() -> bool {
    instance().get_plan().concurrent().is_some_and(|plan| plan.concurrent_work_in_progress())
}

/// The plan begins to mark once half of the heap has been taken since the last collection. If that
/// overfills the heap, it does a full collection instead.
pub(crate) fn provoke(thread: VMMutatorThread) {
    let size = memory_manager::total_bytes(instance()) / 2 + BYTES_IN_PAGE;
    let block = memory_manager::counted_malloc(instance(), size);
    *marker() = Marker::Awaited;
    memory_manager::gc_poll(instance(), thread);
    memory_manager::free_with_size(instance(), block, size);
}

pub(crate) fn note_pause() {
    let mut marker = marker();
    let is_stepped = *marker == Marker::Awaited && is_marking();
    *marker = if is_stepped { Marker::Stepped(0) } else { Marker::Free };
}

pub(crate) fn await_step() {
    let mut marker = CHANGED.wait_while(marker(), |it| *it == Marker::Stepped(0)).unwrap();
    if let Marker::Stepped(steps) = &mut *marker {
        *steps -= 1;
    }
}

pub(crate) fn step() {
    if let Marker::Stepped(steps) = &mut *marker() {
        *steps += 1;
    }
    CHANGED.notify_all();
}

pub(crate) fn let_run() {
    let mut marker = marker();
    if let Marker::Stepped(_) = *marker {
        *marker = Marker::Free;
    }
    CHANGED.notify_all();
}
