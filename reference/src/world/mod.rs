//! The heap while every mutator is stopped: what the policy runs collections on.

mod history;
mod order;
mod verify;

use std::{
    ops::{Deref, DerefMut},
    time::Instant,
};

use heapspec_spec::{Bytes, Gc};

pub(crate) use self::history::History;
pub use self::verify::Fault;
use crate::{
    full::{self, Compacted},
    generations::Generations,
    memory::Wide,
    oops::Encoding,
    roots::Roots,
    shape::Shapes,
    young::{self, Grow, Scavenged},
};

/// A stopped heap, all of whose spaces can be walked.
pub(crate) struct World<'a> {
    pub(crate) generations: &'a mut Generations,
    pub(crate) shapes: &'a Shapes,
    pub(crate) roots: Roots<'a>,
    pub(crate) history: &'a mut History,
    pub(crate) encoding: Option<Encoding>,
}

impl World<'_> {
    /// A young collection. `grow` must be pure: it is also asked what another order would give.
    pub(crate) fn scavenge(&mut self, threshold: u32, grow: Grow) -> Scavenged {
        let Self { generations, shapes, roots, history, encoding } = self;
        let (start, old_before) = (Instant::now(), generations.old.occupancy());
        history.begin(Gc::Young, generations);
        let outcome = match *encoding {
            Some(narrow) => young::collect(narrow, generations, shapes, roots, threshold, grow),
            None => young::collect(Wide, generations, shapes, roots, threshold, grow),
        };
        history.pauses.young += start.elapsed();
        if let Some((record, order)) = history.current() {
            let oldest = outcome.survivors.iter().rposition(|&bytes| bytes > Bytes::ZERO);
            record.ages = outcome.survivors[1..=oldest.unwrap_or(0)].to_vec();
            let open = order.after_young(generations, shapes, old_before, &outcome, grow);
            record.open = open.map(String::from);
        }
        outcome
    }

    /// A full collection, which may leave `dead_space` bytes of garbage at the bottom of old.
    pub(crate) fn compact(&mut self, dead_space: Bytes) -> Compacted {
        let Self { generations, shapes, roots, history, encoding } = self;
        let start = Instant::now();
        history.begin(Gc::Full, generations);
        let before = history.order.ranges(generations);
        let marks = &mut history.order.unordered;
        let outcome = match *encoding {
            Some(narrow) => full::collect(narrow, generations, shapes, roots, dead_space, marks),
            None => full::collect(Wide, generations, shapes, roots, dead_space, marks),
        };
        history.pauses.full += start.elapsed();
        if let Some((record, order)) = history.current() {
            let open = order.after_full(generations, shapes, &before, dead_space, &outcome);
            record.open = open.map(String::from);
        }
        outcome
    }

    /// Ends the account of the last collection, once the generations are resized.
    pub(crate) fn conclude(&mut self, cause: &str, rules: &[&str], tenuring_threshold: u32) {
        if let Some((record, _)) = self.history.current() {
            record.cause = cause.to_owned();
            record.rules = rules.iter().map(|&rule| rule.to_owned()).collect();
            record.after = self.generations.spaces();
            record.tenuring_threshold = Some(tenuring_threshold);
        }
        if self.history.verifies
            && let Err(fault) = self.verify()
        {
            panic!("the heap is corrupt after a collection ({cause}): {fault}");
        }
    }

    /// How many objects the spaces hold, dead or alive, fillers apart.
    pub(crate) fn census(&self) -> u64 {
        let objects =
            self.regions().into_iter().flat_map(|region| self.shapes.walk(region.objects()));
        objects.filter(|&(object, _)| !self.shapes.is_filler(object)).count() as u64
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
