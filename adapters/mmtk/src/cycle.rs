//! Stepping the concurrent plan, which has no interface for it. A cycle begins when the runtime
//! reports enough memory of its own, and its marker then waits for leave to scan each object.

use std::sync::{Condvar, Mutex, MutexGuard};

use mmtk::{memory_manager, util::constants::BYTES_IN_PAGE};

use crate::binding::instance;

struct Cycle {
    /// The bytes to report until the next pause.
    pressure: usize,
    /// How many more objects the marker may scan, if it is being stepped.
    steps: Option<usize>,
}

static CYCLE: Mutex<Cycle> = Mutex::new(Cycle { pressure: 0, steps: None });
static CHANGED: Condvar = Condvar::new();

fn cycle() -> MutexGuard<'static, Cycle> {
    CYCLE.lock().unwrap()
}

pub(crate) fn is_marking() -> bool {
    instance().get_plan().concurrent().is_some_and(|plan| plan.concurrent_work_in_progress())
}

/// The plan begins to mark once half of the heap has been taken since the last collection.
pub(crate) fn press() {
    let half = memory_manager::total_bytes(instance()) / 2;
    cycle().pressure = half + BYTES_IN_PAGE;
}

pub(crate) fn pressure() -> usize {
    cycle().pressure
}

/// The pause that the pressure has caused begins a stepped cycle.
pub(crate) fn note_pause() {
    let mut cycle = cycle();
    cycle.steps = (std::mem::take(&mut cycle.pressure) > 0).then_some(0);
}

/// Holds up the marker, but never a pause.
pub(crate) fn await_step() {
    let must_wait = |cycle: &mut Cycle| cycle.steps == Some(0) && is_marking();
    let mut cycle = CHANGED.wait_while(cycle(), must_wait).unwrap();
    cycle.steps = cycle.steps.map(|steps| steps.saturating_sub(1));
}

pub(crate) fn step() {
    let mut cycle = cycle();
    cycle.steps = cycle.steps.map(|steps| steps + 1);
    CHANGED.notify_all();
}

pub(crate) fn let_run() {
    cycle().steps = None;
    CHANGED.notify_all();
}
