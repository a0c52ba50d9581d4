//! A worker's share of the tracing that is still to be done.

use std::{collections::TryReserveError, sync::Mutex};

use super::{
    SIBLINGS,
    work_stack::{Reserve, WorkStack},
    workers::{Member, Queues, Tasks},
};
use crate::memory::{Slots, Width};

/// How many of an array's elements are looked at in one go.
const SLICE: u64 = SIBLINGS as u64;

/// A worker with no more items than this keeps them: to hand them over would take longer.
const FEW: usize = 4;

/// What one worker can steal from another.
enum Task<T> {
    Item(T),
    Elements(Slots),
}

/// The memory for each worker's backlog of `T`s. It is made with the heap, so that no pause lacks it.
pub(super) struct Backlogs<T> {
    reserves: Box<[Mutex<Reserves<T>>]>,
    queues: Queues<Task<T>>,
}

struct Reserves<T> {
    items: Reserve<T>,
    arrays: Reserve<Slots>,
}

impl<T> Backlogs<T> {
    pub(super) fn new(workers: usize) -> Result<Self, TryReserveError> {
        let one = |_| Ok(Mutex::new(Reserves { items: Reserve::new()?, arrays: Reserve::new()? }));
        let reserves = (0..workers).map(one).collect::<Result<_, TryReserveError>>()?;
        Ok(Self { reserves, queues: Queues::new(workers) })
    }

    /// Calls `work` with the backlog of the worker with this number.
    pub(super) fn with<R>(&self, number: usize, work: impl FnOnce(Backlog<T>) -> R) -> R {
        let reserves = &mut *self.reserves[number].lock().expect("a collection panicked");
        let (items, arrays) = (reserves.items.stack(), reserves.arrays.stack());
        work(Backlog { items, arrays, member: self.queues.join(number) })
    }
}

pub(super) struct Backlog<'a, T> {
    pub(super) items: WorkStack<'a, T>,
    /// The elements of arrays that have yet to be looked at.
    pub(super) arrays: WorkStack<'a, Slots>,
    member: Member<'a, Task<T>>,
}

impl<T> Backlog<'_, T> {
    /// Some elements to look at. What is left of their array stays behind in halves, quarters and
    /// so on, so that a thief gets a large part.
    pub(super) fn next_slice<W: Width>(&mut self) -> Option<Slots> {
        let mut elements = self.arrays.pop()?;
        while elements.count::<W>() > SLICE {
            let (first, rest) = elements.split::<W>(elements.count::<W>() / 2);
            self.arrays.push(rest);
            elements = first;
        }
        Some(elements)
    }

    /// Lets other workers have some, if they have taken all that was there for them.
    #[inline(always)]
    pub(super) fn share(&mut self) {
        if self.member.is_unstocked() && self.items.len().max(self.arrays.len()) > FEW {
            self.stock();
        }
    }

    #[cold]
    fn stock(&mut self) {
        let Self { items, arrays, member } = self;
        member.stock(|tasks: &mut Tasks<_>| {
            let count = (arrays.len() / 2).min(tasks.remaining_capacity());
            tasks.extend(arrays.take_oldest(count).map(Task::Elements));
            let count = (items.len() / 2).min(tasks.remaining_capacity());
            tasks.extend(items.take_oldest(count).map(Task::Item));
        });
    }

    /// Fills an empty backlog from the queues. False means that every worker is done.
    pub(super) fn steal(&mut self) -> bool {
        self.member.steal(|task| match task {
            Task::Item(item) => self.items.push(item),
            Task::Elements(elements) => self.arrays.push(elements),
        })
    }

    /// Whether it has dropped anything for want of memory since the last call.
    pub(super) fn take_overflow(&mut self) -> bool {
        self.items.take_overflow() | self.arrays.take_overflow()
    }
}
