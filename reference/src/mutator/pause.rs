//! A mutator's side of safepoints: stopping for other threads, and stopping them.

use std::{mem, time::Instant};

use heapspec_spec::Gc;

use super::Mutator;
use crate::{
    collectors::{Collector, Phase, Request, World},
    error::Fault,
    heap::{Shared, State},
    history::Cause,
    memory::Stopped,
    roots::Roots,
    safepoint::Ticket,
    thread::{Thread, Threads},
    tracing::Pause,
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
        let request = match if kind == Gc::Full { self.heap.0.explicit } else { Some(kind) } {
            None => return,
            Some(Gc::Young) => Request::Young,
            Some(Gc::Full) => Request::Full,
            Some(_) => {
                self.begin_cycle();
                return self.finish_cycle();
            }
        };
        self.request(request, None);
        self.assist();
    }

    /// Runs a collection, unless pins put it off. The runtime's own has a `motive`.
    pub(super) fn request(&mut self, request: Request, motive: Option<Cause>) {
        let has_run = self.until_stopped(|collector, world| {
            world.history.motive.clone_from(&motive);
            collector.may_move(world).then(|| collector.collect(world, request))
        });
        if has_run.is_none() {
            self.put_off(request);
        }
    }

    /// How many objects the heap holds, dead or alive. This stops the world.
    pub fn census(&mut self) -> u64 {
        self.inspect(|collector, world| collector.census(&world.pause))
    }

    /// Checks every header, reference, card, block offset and root. This stops the world.
    pub fn verify(&mut self) -> Result<(), Fault> {
        self.inspect(|collector, world| collector.verify(&mut world.pause))
    }

    #[cold]
    fn let_pause_pass(&mut self) {
        self.safe_region(|| ());
    }

    /// Calls `work` with the world stopped and no buffers, unless another thread's pause comes first.
    pub(super) fn try_collecting<R>(
        &mut self,
        work: impl FnOnce(&dyn Collector, &mut World) -> R,
    ) -> Option<R> {
        self.try_pause(Buffers::Retire, work)
    }

    /// Calls `work` with the world stopped and no buffers, after any other threads' pauses.
    pub(super) fn until_stopped<R>(&mut self, work: impl Fn(&dyn Collector, &mut World) -> R) -> R {
        loop {
            if let Some(result) = self.try_collecting(&work) {
                return result;
            }
        }
    }

    /// The same with the buffers kept, for work that leaves eden alone.
    pub(super) fn inspect<R>(&mut self, look: impl Fn(&dyn Collector, &mut World) -> R) -> R {
        loop {
            if let Some(result) = self.try_pause(Buffers::Keep, &look) {
                return result;
            }
        }
    }

    fn try_pause<R>(
        &mut self,
        buffers: Buffers,
        work: impl FnOnce(&dyn Collector, &mut World) -> R,
    ) -> Option<R> {
        let (heap, own, asked) = (&self.heap.0, &mut self.thread, Instant::now());
        let result = heap
            .safepoints
            .stop_the_world(|parked| pause(heap, Threads { own, parked }, buffers, work));
        if result.is_none() {
            self.let_pause_pass();
        } else if let Some(observer) = &mut self.heap.0.state().history.observer {
            observer(asked.elapsed());
        }
        result
    }
}

fn pause<R>(
    heap: &Shared,
    mut threads: Threads,
    buffers: Buffers,
    work: impl FnOnce(&dyn Collector, &mut World) -> R,
) -> R {
    let (collector, classes) = (&*heap.collector, &heap.classes);
    let State { globals, history, metaspace, .. } = &mut *heap.state();
    for Thread { buffer, sizer, barrier, .. } in threads.iter() {
        barrier.flush(classes);
        match (buffers, sizer) {
            (Buffers::Retire, Some(sizer)) => {
                buffer.retire(&classes.filler);
                sizer.before_collection(collector.eden());
            }
            (Buffers::Retire, None) | (Buffers::Keep, _) => buffer.cover(&classes.filler),
        }
    }
    let is_collection = buffers == Buffers::Retire;
    // SAFETY: every other mutator is parked, and fillers cover what is left of the buffers.
    let stopped = unsafe { Stopped::new() };
    let (roots, unloading) = (Roots::new(&mut threads, globals), metaspace.unloading);
    let pause = Pause { stopped, classes, roots, unloading, clears_soft: false, traced: None };
    let mut world = World { pause, history };
    let result = work(collector, &mut world);
    let traced = world.pause.traced;
    history.motive = None;
    if let Some(has_marked_all) = traced {
        globals.references.set_clock(history.latest);
        if has_marked_all {
            globals.references.free = heap.plan.sizes.heap.max.saturating_sub(collector.used());
            metaspace.after_collection(globals.loaders.used);
        }
    }
    for Thread { sizer, barrier, .. } in threads.iter() {
        *barrier = collector.barrier();
        if let (Buffers::Retire, Some(sizer)) = (buffers, sizer) {
            sizer.after_collection(collector.eden());
        }
    }
    if collector
        .cycle()
        .is_some_and(|cycle| cycle.phase() == Phase::Marking || is_collection && cycle.is_due())
    {
        heap.alarm.ring();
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

#[cfg(test)]
mod tests {
    use std::sync::atomic::Ordering::Relaxed;

    use heapspec_spec::{Bytes, Gc, Host, Kind, Profile};

    use crate::{heap::Heap, memory::Scalar, startup::plan::Plan, units::Address};

    /// The verifier's verdict after `damage` is done to an old array of 800 bytes, whose first element
    /// holds a young one.
    fn verdict(damage: impl Fn(Address, Address)) -> String {
        let flags = ["-XX:+UseSerialGC", "-Xmx16m", "-XX:-UseCompressedOops"];
        let heap =
            Heap::new(&Plan::new(Profile::Jdk25, &flags, &Host::default()).unwrap()).unwrap();
        let mutator = &mut heap.attach().unwrap();
        let holder = mutator.allocate_array(Kind::Ref, 98).unwrap().to_global();
        mutator.collect(Gc::Full);
        let young = mutator.allocate_array(Kind::Long, 8).unwrap();
        let old = young.mutator().get(&holder).unwrap();
        old.store_element(0, young).unwrap();
        damage(old.raw.address(), young.raw.address());
        mutator.verify().err().map(|fault| fault.to_string()).unwrap_or_default()
    }

    fn poke(address: Address, offset: u64, value: impl Scalar) {
        // SAFETY: the address is in an object, and only the verifier looks at it afterwards.
        unsafe { value.store(address + Bytes(offset), Relaxed) }
    }

    #[test]
    fn the_verifier_finds_each_kind_of_damage() {
        assert_eq!(verdict(|_, _| ()), "");
        let shorten = |old| {
            // Two arrays take the place of the one, so the second card leads to the wrong one.
            poke(old, 12, 2u32);
            poke(old, 32, 1u64);
            poke(old, 40, 2 + Kind::Ref as u32);
            poke(old, 44, 94u32);
        };
        for (found, expected) in [
            (verdict(|_, young| poke(young, 0, 0u64)), "a bad mark word"),
            (verdict(|_, young| poke(young, 8, 999u32)), "a bad class pointer"),
            (verdict(|old, _| poke(old, 12, 99u32)), "an object overruns its space"),
            (verdict(|old, young| poke(old, 16, young.0 + 8)), "a dangling slot"),
            (verdict(|old, young| poke(old, 512, young.0)), "a clean card hides"),
            (verdict(|old, _| shorten(old)), "a bad block offset"),
        ] {
            assert!(found.starts_with(expected), "expected {expected}, found {found:?}");
        }
    }
}
