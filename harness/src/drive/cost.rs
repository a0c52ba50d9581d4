//! What steps cost, counted against the limits of a `threads` step, a case and a file.

use std::cell::Cell;

use super::{Driver, Result, model::Shape, sample::Coverage};
use crate::{
    limits,
    yaml::{Budget, Invalid},
};

/// What is left of [`limits::FILE_OPERATIONS`], which bounds the time that loading a file takes.
pub(crate) struct Allowance(Cell<u64>);

impl Default for Allowance {
    fn default() -> Self {
        Self(Cell::new(limits::FILE_OPERATIONS))
    }
}

/// What a case has cost so far.
pub(super) struct Meter<'a> {
    operations: u64,
    /// How many operations there is memory for, beside the values that are loaded.
    room: u64,
    /// A case that is run has been rehearsed, and has none.
    file: Option<&'a Allowance>,
    /// The references that have been followed by walks that could have been put off.
    optional_walking: u64,
}

impl<'a> Meter<'a> {
    pub(super) fn for_run() -> Self {
        Self { operations: 0, room: u64::MAX, file: None, optional_walking: 0 }
    }

    pub(super) fn for_rehearsal(file: &'a Allowance, budget: &Budget) -> Self {
        let room = limits::OPERATIONS_AND_VALUES - budget.spent() as u64;
        Self { room, file: Some(file), ..Self::for_run() }
    }
}

impl Driver<'_> {
    /// Counts operations: steps, turns, allocations and stores.
    pub(super) fn spend(&mut self, operations: u64) -> Result {
        if let Some(thread) = &mut self.thread {
            thread.operations = thread.operations.saturating_add(operations);
            if thread.operations > limits::THREAD_OPERATIONS {
                return excess("the threads", limits::THREAD_OPERATIONS);
            }
        }
        self.meter.operations = self.meter.operations.saturating_add(operations);
        if self.meter.operations > limits::OPERATIONS {
            excess("the steps", limits::OPERATIONS)
        } else if self.meter.operations > self.meter.room {
            excess("the steps, with the values loaded so far,", limits::OPERATIONS_AND_VALUES)
        } else {
            self.spend_time(operations)
        }
    }

    /// Counts the checking of a new object. The checks of all threads wait for a single reply.
    pub(super) fn spend_on_checks(&mut self, shape: Shape, coverage: Coverage) -> Result {
        if coverage == Coverage::EverySlot {
            self.spend(shape.length.into())?;
        }
        let Some(thread) = &mut self.thread else { return Ok(()) };
        thread.slots +=
            u64::from(coverage.at_most(&self.script.classes[shape.class], shape.length));
        if thread.slots > limits::THREAD_SLOTS {
            let limit = limits::THREAD_SLOTS;
            Err(Invalid::new(format_args!(
                "the threads have more than the limit of {limit} slots to check"
            )))?;
        }
        Ok(())
    }

    /// Counts work that takes as long as so many operations, and keeps no memory.
    pub(super) fn spend_time(&self, operations: u64) -> Result {
        let Some(Allowance(left)) = self.meter.file else { return Ok(()) };
        match left.get().checked_sub(operations) {
            Some(rest) => left.set(rest),
            None => excess("the cases of the file", limits::FILE_OPERATIONS)?,
        }
        Ok(())
    }

    /// Counts the reading of a name or a number, which is free unless it is long.
    pub(super) fn spend_on_text(&self, text: &str) -> Result {
        self.spend_time(text.len() as u64 / 16)
    }

    /// Walks the heap, unless such walks have outgrown the steps themselves. The next `gc`, or the
    /// end of the case, makes up for it. Without this, a case that keeps one more object before each
    /// `expect` would take quadratic time.
    pub(super) fn walk_if_affordable(&mut self) -> Result {
        let affordable = limits::FREE_WALKING + limits::WALKING * self.meter.operations;
        if self.meter.optional_walking <= affordable {
            let before = self.walks.followed;
            self.walk()?;
            self.meter.optional_walking += self.walks.followed - before;
        }
        Ok(())
    }
}

#[cold]
fn excess(what: &str, limit: u64) -> Result {
    Err(Invalid::new(format_args!("{what} come to more than the limit of {limit} operations"))
        .into())
}
