//! Stopping and resuming the mutators.

use std::sync::{Condvar, Mutex, MutexGuard};

use mmtk::{Mutator, util::Address};

use crate::binding::Binding;

struct World {
    /// The address of each attached mutator.
    mutators: Vec<Address>,
    /// How many of them may be touching the heap.
    running: usize,
    collecting: bool,
    collections: u64,
}

static WORLD: Mutex<World> =
    Mutex::new(World { mutators: Vec::new(), running: 0, collecting: false, collections: 0 });
static CHANGED: Condvar = Condvar::new();

fn world() -> MutexGuard<'static, World> {
    WORLD.lock().unwrap()
}

fn wait_until(ready: impl Fn(&World) -> bool) -> MutexGuard<'static, World> {
    CHANGED.wait_while(world(), |world| !ready(world)).unwrap()
}

/// Lets the calling thread touch the heap, once no collection is under way.
pub(crate) fn enter() {
    wait_until(|world| !world.collecting).running += 1;
}

/// Promises that the calling thread will not touch the heap until it enters again.
pub(crate) fn leave() {
    world().running -= 1;
    CHANGED.notify_all();
}

pub(crate) fn poll() {
    if world().collecting {
        leave();
        enter();
    }
}

/// Waits for the collection that has been requested. It cannot have ended while this thread ran.
pub(crate) fn await_collection() {
    let before = world().collections;
    leave();
    wait_until(|world| world.collections > before && !world.collecting).running += 1;
}

pub(crate) fn stop() {
    world().collecting = true;
    drop(wait_until(|world| world.running == 0));
}

pub(crate) fn resume() {
    let mut world = world();
    world.collecting = false;
    world.collections += 1;
    CHANGED.notify_all();
}

pub(crate) fn add(mutator: *mut Mutator<Binding>) {
    world().mutators.push(Address::from_mut_ptr(mutator));
}

pub(crate) fn remove(mutator: *mut Mutator<Binding>) {
    world().mutators.retain(|&other| other != Address::from_mut_ptr(mutator));
}

pub(crate) fn mutators() -> Vec<Address> {
    world().mutators.clone()
}
