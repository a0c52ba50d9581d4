//! The strong roots, handed out in parts to several workers.

use std::{
    mem,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use super::{RootTable, Roots, Stacks};
use crate::memory::ObjectRef;

/// How many global roots a worker takes at a time.
const BATCH: usize = 64;

pub(crate) struct SplitRoots<'a> {
    stacks: Mutex<&'a mut dyn Stacks>,
    next_stack: AtomicUsize,
    globals: &'a RootTable,
    next_batch: AtomicUsize,
}

impl Roots<'_> {
    pub(crate) fn split(&mut self) -> SplitRoots<'_> {
        let (next_stack, next_batch) = Default::default();
        let (stacks, globals) = (Mutex::new(&mut *self.stacks as _), &self.globals.strong);
        SplitRoots { stacks, next_stack, globals, next_batch }
    }
}

impl<'a> SplitRoots<'a> {
    /// Takes parts until none is left, and replaces the target of each root that has one.
    pub(crate) fn update(&self, mut update: impl FnMut(ObjectRef) -> ObjectRef) {
        loop {
            let index = self.next_stack.fetch_add(1, Relaxed);
            let Some(mut stack) = self.stacks().get(index).map(mem::take) else { break };
            stack.update(&mut update);
            *self.stacks().get(index).expect("it was there") = stack;
        }
        while let Some(batch) =
            self.globals.0.chunks(BATCH).nth(self.next_batch.fetch_add(1, Relaxed))
        {
            batch.iter().for_each(|root| root.set(root.get().map(&mut update)));
        }
    }

    fn stacks(&self) -> MutexGuard<'_, &'a mut dyn Stacks> {
        self.stacks.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
