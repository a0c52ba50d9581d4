//! Work shared among threads.

use std::{
    iter,
    num::NonZeroUsize,
    sync::{Mutex, PoisonError},
    thread,
};

/// Applies `work` to the items, `jobs` at a time or one per processor, keeping their order.
pub(crate) fn map<T: Sync, R: Send>(
    items: &[T],
    jobs: Option<NonZeroUsize>,
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let mut results: Vec<Option<R>> = items.iter().map(|_| None).collect();
    for_each(items.iter().zip(&mut results), jobs, |(item, result)| *result = Some(work(item)));
    results.into_iter().flatten().collect()
}

/// Calls `work` with each item, `jobs` at a time or one per processor. The caller's thread is one of
/// the workers, so the work gets done even if the system will start no other.
pub(crate) fn for_each<I: Iterator + Send>(
    items: I,
    jobs: Option<NonZeroUsize>,
    work: impl Fn(I::Item) + Sync,
) {
    let jobs = jobs.or(thread::available_parallelism().ok()).map_or(1, usize::from);
    let jobs = items.size_hint().1.map_or(jobs, |items| jobs.min(items));
    let queue = Mutex::new(items);
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let drain = || iter::from_fn(next).for_each(&work);
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, drain).ok();
        (1..jobs).map_while(spawn).for_each(drop);
        drain();
    });
}
