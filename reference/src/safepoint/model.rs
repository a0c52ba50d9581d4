//! The protocol under loom, which tries the interleavings of its threads one by one. It fails a test
//! that deadlocks, or in which a pause and a mutator touch the heap with nothing to order them.

#![allow(unsafe_code)]

#[path = "protocol.rs"]
#[expect(clippy::duplicate_mod, reason = "this copy takes loom's locks")]
mod protocol;

mod sync {
    pub(super) use loom::sync::{Condvar, Mutex, MutexGuard, atomic::AtomicBool};
}

use loom::{cell::UnsafeCell, sync::Arc, thread};

use self::protocol::Safepoints;

/// A heap that holds only its count of collections. A mutator's roots are its copy of the count,
/// which each collection must bring up to date.
struct Heap {
    safepoints: Safepoints<u32>,
    collections: UnsafeCell<u32>,
}

struct Mutator {
    heap: Arc<Heap>,
    roots: u32,
}

impl Mutator {
    fn attach(heap: &Arc<Heap>) -> Self {
        heap.safepoints.attach().unwrap();
        let mut mutator = Self { heap: heap.clone(), roots: 0 };
        mutator.roots = mutator.collections();
        mutator
    }

    fn collections(&self) -> u32 {
        // SAFETY: loom panics if a write can race with this.
        self.heap.collections.with(|count| unsafe { *count })
    }

    fn safe_region(&mut self, wait: impl FnOnce()) {
        let ticket = self.heap.safepoints.park(self.roots);
        wait();
        self.roots = self.heap.safepoints.unpark(&ticket);
        assert_eq!(self.roots, self.collections(), "a collection missed these roots");
    }

    fn poll(&mut self) {
        if self.heap.safepoints.is_requested() {
            self.safe_region(|| ());
        }
    }

    /// Collects until there have been this many collections, by this thread or by others.
    fn collect_until(&mut self, wanted: u32) {
        while self.collections() < wanted {
            let pause = self.heap.safepoints.stop_the_world(|others| {
                // SAFETY: loom panics if any access can race with this.
                self.heap.collections.with_mut(|count| unsafe { *count += 1 });
                let others = others.iter_mut().map(|(_, roots)| roots);
                others.chain([&mut self.roots]).for_each(|roots| *roots += 1);
            });
            if pause.is_none() {
                self.safe_region(|| ());
            }
        }
    }
}

impl Drop for Mutator {
    fn drop(&mut self) {
        self.heap.safepoints.detach();
    }
}

/// Runs each of `programs` on a mutator of its own, and expects this many collections in all.
fn check(programs: &'static [fn(&mut Mutator)], collections: u32) {
    let mut model = loom::model::Builder::new();
    model.preemption_bound = Some(3);
    model.check(move || {
        let heap =
            Arc::new(Heap { safepoints: Safepoints::new(), collections: UnsafeCell::new(0) });
        let spawn = |program: &'static fn(&mut Mutator)| {
            let heap = heap.clone();
            thread::spawn(move || program(&mut Mutator::attach(&heap)))
        };
        let others: Vec<_> = programs[1..].iter().map(spawn).collect();
        programs[0](&mut Mutator::attach(&heap));
        others.into_iter().for_each(|other| other.join().unwrap());
        assert_eq!(Mutator::attach(&heap).collections(), collections);
    });
}

#[test]
fn threads_that_run_out_at_once_cause_one_collection() {
    check(&[|it| it.collect_until(1), |it| it.collect_until(1), |it| it.collect_until(1)], 1);
}

#[test]
fn threads_attach_poll_and_detach_at_any_time() {
    check(&[|it| it.collect_until(1), Mutator::poll, |it| it.safe_region(|| ())], 1);
}

#[test]
fn pauses_in_a_row_lose_no_thread() {
    check(&[|it| it.collect_until(2), |it| it.collect_until(3)], 3);
}

#[test]
fn a_safe_region_does_not_hold_up_a_collection() {
    fn wait_for_a_collector(mutator: &mut Mutator) {
        let heap = mutator.heap.clone();
        let collector = thread::spawn(move || Mutator::attach(&heap).collect_until(1));
        mutator.safe_region(|| collector.join().unwrap());
    }
    check(&[wait_for_a_collector], 1);
}
