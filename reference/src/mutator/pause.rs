//! A mutator's side of safepoints: stopping for other threads, and stopping them.

use std::{iter, mem};

use heapspec_spec::{Gc, Space};

use super::{Mutator, Thread};
use crate::{
    Fault,
    allocation::Policy,
    heap::{Shared, State},
    roots::{Roots, Stack, Stacks},
    safepoint::Ticket,
    world::World,
};

/// What a pause does with the threads' allocation buffers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Buffers {
    Retire,
    Keep,
}

impl Mutator {
    /// Stops here if another thread is waiting to collect. A loop that can run for long without
    /// allocating should call it; it only tests a flag.
    #[inline(always)]
    pub fn poll(&mut self) {
        if self.heap.0.safepoints.is_requested() {
            self.let_pause_pass();
        }
    }

    /// Calls `wait` in a safe region: other threads can collect meanwhile, and leaving it waits
    /// until they are done. Anything that may block belongs in one.
    pub fn safe_region<R>(&mut self, wait: impl FnOnce() -> R) -> R {
        let ticket = self.heap.0.safepoints.park(mem::take(&mut self.thread));
        let _parked = Parked { mutator: self, ticket };
        wait()
    }

    /// Collects now, as `System.gc()` or HotSpot's WhiteBox interface would.
    pub fn collect(&mut self, kind: Gc) {
        self.until_stopped(|policy, world| policy.collect(world, kind));
    }

    /// How many objects the heap holds, dead or alive. This stops the world.
    pub fn census(&mut self) -> u64 {
        self.inspect(|world| world.census())
    }

    /// Checks every header, reference, card, block offset and root. This stops the world.
    pub fn verify(&mut self) -> Result<(), Fault> {
        self.inspect(|world| world.verify())
    }

    #[cold]
    fn let_pause_pass(&mut self) {
        self.safe_region(|| ());
    }

    /// Calls `work` with the world stopped and no buffers, unless another thread's pause comes first.
    pub(super) fn try_collecting<R>(
        &mut self,
        work: impl FnOnce(&mut Policy, &mut World) -> R,
    ) -> Option<R> {
        self.try_pause(Buffers::Retire, work)
    }

    /// Calls `work` with the world stopped and no buffers, after any other threads' pauses.
    pub(super) fn until_stopped<R>(&mut self, work: impl Fn(&mut Policy, &mut World) -> R) -> R {
        loop {
            if let Some(result) = self.try_collecting(&work) {
                return result;
            }
        }
    }

    fn inspect<R>(&mut self, look: impl Fn(&mut World) -> R) -> R {
        loop {
            if let Some(result) = self.try_pause(Buffers::Keep, |_, world| look(world)) {
                return result;
            }
        }
    }

    fn try_pause<R>(
        &mut self,
        buffers: Buffers,
        work: impl FnOnce(&mut Policy, &mut World) -> R,
    ) -> Option<R> {
        let (heap, own) = (&self.heap.0, &mut self.thread);
        let result = heap
            .safepoints
            .stop_the_world(|parked| pause(heap, Threads { own, parked }, buffers, work));
        if result.is_none() {
            self.let_pause_pass();
        }
        result
    }
}

/// Every mutator of a stopped world.
struct Threads<'a> {
    own: &'a mut Thread,
    parked: &'a mut [(Ticket, Thread)],
}

impl Threads<'_> {
    fn iter(&mut self) -> impl Iterator<Item = &mut Thread> {
        iter::once(&mut *self.own).chain(self.parked.iter_mut().map(|(_, thread)| thread))
    }
}

impl Stacks for Threads<'_> {
    fn each(&mut self, visit: &mut dyn FnMut(&mut Stack)) {
        self.iter().for_each(|thread| visit(&mut thread.stack));
    }
}

fn pause<R>(
    heap: &Shared,
    mut threads: Threads,
    buffers: Buffers,
    work: impl FnOnce(&mut Policy, &mut World) -> R,
) -> R {
    let State { generations, policy, descriptors, globals, workspaces, history, .. } =
        &mut *heap.state();
    for Thread { buffer, sizer, .. } in threads.iter() {
        match (buffers, sizer) {
            (Buffers::Retire, Some(sizer)) => {
                buffer.retire(&descriptors.filler);
                sizer.before_collection(generations.occupancy(Space::Eden));
            }
            _ => buffer.cover(&descriptors.filler),
        }
    }
    let roots = Roots::new(&mut threads, globals);
    let encoding = heap.reservation.placement().encoding;
    let result =
        work(policy, &mut World { generations, descriptors, roots, workspaces, history, encoding });
    if buffers == Buffers::Retire {
        for sizer in threads.iter().filter_map(|thread| thread.sizer.as_mut()) {
            sizer.after_collection(generations.occupancy(Space::Eden));
        }
    }
    result
}

/// A mutator in a safe region, which leaves it when this is dropped, even by a panic.
struct Parked<'a> {
    mutator: &'a mut Mutator,
    ticket: Ticket,
}

impl Drop for Parked<'_> {
    fn drop(&mut self) {
        self.mutator.thread = self.mutator.heap.0.safepoints.unpark(&self.ticket);
    }
}
