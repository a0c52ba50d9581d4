//! The heap while every mutator is stopped: what the policy runs collections on.

mod verify;

use std::{
    io,
    ops::{Deref, DerefMut},
    time::Instant,
};

use heapspec_spec::{Bytes, Gc};

pub use self::verify::Fault;
use crate::{
    descriptor::Descriptors,
    full,
    generations::{Backing, Generations, Reserved},
    history::{Cause, Decision, History},
    memory::Wide,
    oops::Encoding,
    roots::Roots,
    young::{self, Grow, Scavenged},
};

/// The collectors' tables and stacks.
pub(crate) struct Workspaces {
    young: young::Workspace,
    full: full::Workspace,
}

impl Workspaces {
    pub(crate) fn new(backing: &mut Backing, reserved: &Reserved) -> io::Result<Self> {
        Ok(Self { young: young::Workspace::new()?, full: full::Workspace::new(backing, reserved)? })
    }
}

/// A stopped heap, all of whose spaces can be walked.
pub(crate) struct World<'a> {
    pub(crate) generations: &'a mut Generations,
    pub(crate) descriptors: &'a Descriptors,
    pub(crate) roots: Roots<'a>,
    pub(crate) workspaces: &'a mut Workspaces,
    pub(crate) history: &'a mut History,
    pub(crate) encoding: Option<Encoding>,
}

impl World<'_> {
    /// Starts the record of a collection.
    pub(crate) fn begin(&mut self, kind: Gc, cause: Cause) {
        self.history.begin(kind, cause, self.generations.usage());
    }

    /// Adds to the record.
    pub(crate) fn note(&mut self, decision: Decision) {
        self.history.note(decision);
    }

    /// Ends the record, once the generations are resized.
    pub(crate) fn conclude(&mut self, tenuring_threshold: u32) {
        self.history.conclude(self.generations.usage(), tenuring_threshold);
        if self.history.verifies
            && let Err(fault) = self.verify()
        {
            panic!("the heap is corrupt after a collection: {fault}");
        }
    }

    /// A young collection. `grow` must be pure: it is also asked what another order would give.
    pub(crate) fn scavenge(&mut self, threshold: u32, grow: Grow) -> Scavenged {
        let Self { generations: heap, descriptors, roots, workspaces, history, encoding } = self;
        let (start, old_before, work) =
            (Instant::now(), heap.old.occupancy(), &mut workspaces.young);
        let outcome = match *encoding {
            Some(narrow) => young::collect(narrow, heap, descriptors, roots, work, threshold, grow),
            None => young::collect(Wide, heap, descriptors, roots, work, threshold, grow),
        };
        history.pauses.young += start.elapsed();
        history.scavenged(heap, descriptors, old_before, &outcome, grow);
        outcome
    }

    /// A full collection, which may leave `allowance` bytes of garbage at the bottom of old.
    pub(crate) fn compact(&mut self, allowance: Bytes) {
        let Self { generations: heap, descriptors, roots, workspaces, history, encoding } = self;
        let (start, unordered) = (Instant::now(), history.order.ranges(heap));
        let (work, marks) = (&mut workspaces.full, &mut history.order.unordered);
        let outcome = match *encoding {
            Some(narrow) => full::collect(narrow, heap, descriptors, roots, work, allowance, marks),
            None => full::collect(Wide, heap, descriptors, roots, work, allowance, marks),
        };
        history.pauses.full += start.elapsed();
        history.compacted(heap, descriptors, &unordered, allowance, &outcome);
    }

    /// How many objects the spaces hold, dead or alive, fillers apart.
    pub(crate) fn census(&self) -> u64 {
        let objects =
            self.all_spaces().into_iter().flat_map(|space| self.descriptors.walk(space.objects()));
        objects.filter(|&(object, _)| !self.descriptors.is_filler(object)).count() as u64
    }
}

impl Deref for World<'_> {
    type Target = Generations;

    fn deref(&self) -> &Generations {
        self.generations
    }
}

impl DerefMut for World<'_> {
    fn deref_mut(&mut self) -> &mut Generations {
        self.generations
    }
}
