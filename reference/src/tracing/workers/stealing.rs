//! Work stealing, and knowing when the work is done.
//!
//! A worker keeps its tasks on stacks of its own, which cost no synchronisation. Whenever its queue
//! is empty it stocks that with the oldest of them, for others to steal. Only the owner stocks a
//! queue, and it empties its own before it stops working. So once nobody works, nothing is left.

use std::{
    mem,
    sync::{PoisonError, atomic::Ordering::Relaxed},
};

use arrayvec::ArrayVec;

use super::sync::{AtomicBool, Condvar, Mutex, MutexGuard};

/// How many tasks a queue holds.
const CAPACITY: usize = 128;

pub(crate) type Tasks<T> = ArrayVec<T, CAPACITY>;

/// A queue for each worker. Between pauses all are empty.
pub(crate) struct Queues<T> {
    queues: Box<[Queue<T>]>,
    census: Mutex<Census>,
    changed: Condvar,
}

/// The flag is read all the time, so it shares its cache line with no other queue's.
#[repr(align(128))]
struct Queue<T> {
    is_stocked: AtomicBool,
    tasks: Mutex<Tasks<T>>,
}

#[derive(Default)]
struct Census {
    working: usize,
    sleeping: usize,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T> Queues<T> {
    pub(crate) fn new(workers: usize) -> Self {
        let queue =
            |_| Queue { is_stocked: AtomicBool::new(false), tasks: Mutex::new(Tasks::new()) };
        let (census, changed) = (Mutex::new(Census::default()), Condvar::new());
        Self { queues: (0..workers).map(queue).collect(), census, changed }
    }

    /// Counts a worker in, which may come at any time.
    pub(crate) fn join(&self, number: usize) -> Member<'_, T> {
        lock(&self.census).working += 1;
        let own = (self.queues.len() > 1).then(|| &self.queues[number]);
        Member { all: self, own, number, is_working: true }
    }
}

/// One worker's side of the queues.
pub(crate) struct Member<'a, T> {
    all: &'a Queues<T>,
    /// None if there is nobody to steal from it.
    own: Option<&'a Queue<T>>,
    number: usize,
    is_working: bool,
}

impl<T> Member<'_, T> {
    /// Whether it should [`stock`](Self::stock) its queue, if it has tasks to spare.
    #[inline(always)]
    pub(crate) fn is_unstocked(&self) -> bool {
        self.own.is_some_and(|own| !own.is_stocked.load(Relaxed))
    }

    #[cold]
    pub(crate) fn stock(&self, fill: impl FnOnce(&mut Tasks<T>)) {
        let Some(own) = self.own else { return };
        let mut tasks = lock(&own.tasks);
        fill(&mut tasks);
        own.is_stocked.store(!tasks.is_empty(), Relaxed);
        drop(tasks);
        if lock(&self.all.census).sleeping > 0 {
            self.all.changed.notify_one();
        }
    }

    /// Takes tasks from its own queue or another's, and waits if there are none while others work.
    /// False means that all the work is done.
    pub(crate) fn steal(&mut self, mut take: impl FnMut(T)) -> bool {
        let Queues { queues, census, changed } = self.all;
        loop {
            let (before, from_own) = queues.split_at(self.number);
            for queue in from_own.iter().chain(before).filter(|it| it.is_stocked.load(Relaxed)) {
                let mut tasks = lock(&queue.tasks);
                let count = tasks.len().div_ceil(2);
                tasks.drain(..count).for_each(&mut take);
                queue.is_stocked.store(!tasks.is_empty(), Relaxed);
                if count > 0 {
                    return true;
                }
            }
            let mut census = self.stop_working(lock(census));
            while !queues.iter().any(|queue| queue.is_stocked.load(Relaxed)) {
                if census.working == 0 {
                    return false;
                }
                census.sleeping += 1;
                census = changed.wait(census).unwrap_or_else(PoisonError::into_inner);
                census.sleeping -= 1;
            }
            (census.working, self.is_working) = (census.working + 1, true);
        }
    }

    fn stop_working<'c>(&mut self, mut census: MutexGuard<'c, Census>) -> MutexGuard<'c, Census> {
        census.working -= usize::from(mem::take(&mut self.is_working));
        if census.working == 0 && census.sleeping > 0 {
            self.all.changed.notify_all();
        }
        census
    }
}

/// A worker that panics holds nobody up.
impl<T> Drop for Member<'_, T> {
    fn drop(&mut self) {
        if self.is_working {
            drop(self.stop_working(lock(&self.all.census)));
        }
    }
}
