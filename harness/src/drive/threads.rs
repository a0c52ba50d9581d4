//! The `threads` step. Each thread's steps are played on the model in turn and written down as a
//! program; the heap then runs the programs at once. That is sound because they cannot race.

use std::collections::{BTreeSet, HashMap};

use heapspec_spec::protocol::Request;

use super::{At, Driver, Result, check::Check, model::ObjectId};
use crate::{
    case::step::{Step, Threads},
    limits,
    yaml::Invalid,
};

/// The thread whose program is being written.
#[derive(Default)]
pub(super) struct Thread<'a> {
    number: u32,
    /// The operations of all the threads so far.
    pub(super) operations: u64,
    /// The slots of their new objects that are checked.
    pub(super) slots: u64,
    pub(super) requests: Vec<Request>,
    pub(super) checks: Vec<(At, Check)>,
    /// The roots that it has made. The rest were there before, and are shared.
    pub(super) roots: BTreeSet<&'a str>,
    /// For each slot that a thread has used: the first to do so, and whether one has set it.
    users: HashMap<(ObjectId, u32), (u32, bool)>,
}

impl<'a> Driver<'a> {
    pub(super) fn threads(&mut self, step: &'a Step, counts: &Threads) -> Result {
        let &Threads { threads, parked, polling, .. } = counts;
        let mutators: u64 = [threads, parked, polling].map(u64::from).iter().sum();
        if threads == 0 || mutators > limits::THREADS {
            Err(Invalid::new(format_args!("there must be 1 to {} threads", limits::THREADS)))?;
        }
        let (mut programs, mut checks) = (Vec::new(), Vec::new());
        let mut free = std::mem::take(&mut self.handles.free);
        self.spend_time(threads.into())?;
        self.thread = Some(Thread::default());
        self.take_turns(step, |driver| {
            while let Some(&name) = driver.thread.as_ref().and_then(|thread| thread.roots.first()) {
                let root = driver.unbind(name)?;
                driver.release(root.handle)?;
            }
            // No thread takes a handle that another has had.
            free.append(&mut driver.handles.free);
            let thread = driver.thread.as_mut().expect("it is set above");
            thread.number += 1;
            programs.push(std::mem::take(&mut thread.requests));
            checks.push(std::mem::take(&mut thread.checks));
            Ok(())
        })?;
        (self.thread, self.handles.free, self.walks.is_due) = (None, free, true);
        self.send(Request::Threads { programs, parked, polling }, Check::Threads(checks))?;
        self.walk_if_affordable()
    }

    /// Notes that the current thread uses a slot, and refuses a race.
    pub(super) fn claim(&mut self, object: ObjectId, slot: u32, sets: bool) -> Result {
        let Some(thread) = &mut self.thread else { return Ok(()) };
        let (first, is_set) = thread.users.entry((object, slot)).or_insert((thread.number, sets));
        *is_set |= sets;
        if *is_set && *first != thread.number {
            Err(Invalid::new("two threads use this slot, and one of them sets it"))?;
        }
        self.spend_time(2)
    }
}
