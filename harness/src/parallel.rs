//! Work shared among threads.

use std::{
    num::NonZeroUsize,
    sync::{Condvar, Mutex, PoisonError},
    thread,
};

/// Applies `work` to the items, `jobs` at a time or one per processor, keeping their order.
pub(crate) fn map<T: Sync, R: Send>(
    items: &[T],
    jobs: Option<NonZeroUsize>,
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let mut results: Vec<Option<R>> = items.iter().map(|_| None).collect();
    for_each(
        items.iter().zip(&mut results),
        (jobs, 0),
        |_| false,
        |(item, result)| *result = Some(work(item)),
    );
    results.into_iter().flatten().collect()
}

/// Calls `work` with each item, `jobs` at a time. Without that number it is one per processor, not
/// counting `most_idle` items that are idle for most of their time. The caller's thread is one of the
/// workers, so the work gets done even if the system will start no other.
pub(crate) fn for_each<I: Iterator + Send>(
    items: I,
    (jobs, most_idle): (Option<NonZeroUsize>, usize),
    is_idle: impl Fn(&I::Item) -> bool + Sync,
    work: impl Fn(I::Item) + Sync,
) {
    let most_busy = jobs.or(thread::available_parallelism().ok()).map_or(1, usize::from);
    let workers = most_busy + if jobs.is_some() { 0 } else { most_idle };
    let workers = items.size_hint().1.map_or(workers, |items| workers.min(items));
    let queue = Queue { state: Mutex::new((items, most_busy)), freed: Condvar::new() };
    let drain = || {
        while let Some((item, place)) = queue.next() {
            let _place = (!is_idle(&item)).then_some(place);
            work(item);
        }
    };
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, drain).ok();
        (1..workers).map_while(spawn).for_each(drop);
        drain();
    });
}

/// The items that are left, and how many places among the busy workers are free.
struct Queue<I> {
    state: Mutex<(I, usize)>,
    freed: Condvar,
}

/// A place among the busy workers, until it is dropped.
struct Place<'a, I>(&'a Queue<I>);

impl<I: Iterator> Queue<I> {
    fn next(&self) -> Option<(I::Item, Place<'_, I>)> {
        let state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let state = self.freed.wait_while(state, |(_, free)| *free == 0);
        let (items, free) = &mut *state.unwrap_or_else(PoisonError::into_inner);
        let Some(item) = items.next() else {
            self.freed.notify_all();
            return None;
        };
        *free -= 1;
        Some((item, Place(self)))
    }
}

impl<I> Drop for Place<'_, I> {
    fn drop(&mut self) {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner).1 += 1;
        self.0.freed.notify_one();
    }
}
