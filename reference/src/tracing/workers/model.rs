//! The workers' protocols under loom, which tries the interleavings of their threads one by one. It
//! fails a test that deadlocks, or in which two threads touch a task with nothing to order them.

#![expect(clippy::duplicate_mod, reason = "these copies take loom's locks")]

#[path = "gang.rs"]
mod gang;
#[path = "stealing.rs"]
mod stealing;

mod sync {
    pub(super) use loom::{
        sync::{Arc, Condvar, Mutex, MutexGuard, atomic::AtomicBool},
        thread,
    };
}

use std::sync::atomic::Ordering::Relaxed;

use loom::{cell::UnsafeCell, sync::atomic::AtomicBool};

use self::{gang::Gang, stealing::Queues};

/// A binary tree whose nodes count their visits. Node `n` has the children `2n + 1` and `2n + 2`.
struct Tree(Vec<UnsafeCell<u32>>);

// SAFETY: loom panics if two accesses to a node can race.
unsafe impl Sync for Tree {}

/// Has a gang trace a tree `pauses` times, with each worker giving away all that it can.
fn check(workers: usize, nodes: usize, pauses: u32, preemptions: usize) {
    let mut model = loom::model::Builder::new();
    model.preemption_bound = Some(preemptions);
    model.check(move || {
        let (mut gang, queues) = (Gang::new(workers).unwrap(), Queues::new(workers));
        assert_eq!(gang.size(), workers);
        let tree = &Tree((0..nodes).map(|_| UnsafeCell::new(0)).collect());
        for pause in 1..=pauses {
            let is_root_taken = AtomicBool::new(false);
            gang.run(&|number| {
                let mut member = queues.join(number);
                let mut stack = Vec::from_iter((!is_root_taken.swap(true, Relaxed)).then_some(0));
                while !stack.is_empty() || member.steal(|node| stack.push(node)) {
                    let node: usize = stack.pop().unwrap();
                    // SAFETY: see `Tree`.
                    tree.0[node].with_mut(|visits| unsafe { *visits += 1 });
                    stack.extend((2 * node + 1..nodes).take(2));
                    if !stack.is_empty() && member.is_unstocked() {
                        member.stock(|tasks| tasks.push(stack.remove(0)));
                    }
                }
            });
            // SAFETY: see `Tree`.
            assert!(tree.0.iter().all(|node| node.with(|visits| unsafe { *visits }) == pause));
        }
    });
}

#[test]
fn each_task_is_done_once_before_the_pause_ends() {
    check(2, 5, 1, 3);
}

#[test]
fn three_workers_agree_that_the_work_is_done() {
    check(3, 3, 1, 2);
}

#[test]
fn a_helper_that_wakes_late_joins_the_right_pause() {
    check(2, 2, 2, 3);
}
