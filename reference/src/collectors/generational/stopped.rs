//! The generations while every mutator is stopped: what a policy runs collections on.

use std::{
    io,
    ops::{Deref, DerefMut},
    sync::Arc,
    time::Instant,
};

use heapspec_spec::{Bytes, Gc};

use super::{order::Order, reasons};
use crate::{
    collectors::World,
    error::Fault,
    history::{Cause, Note},
    spaces::{Backing, Generations, Occupancy, Reserved, Verifier},
    startup::{plan::Plan, reservation::Reservation},
    tracing::{Grow, Pause, Scavenged, compact, scavenge},
};

/// The generations, and all that collecting them takes.
pub(super) struct Memory {
    pub(super) generations: Generations,
    scavenger: scavenge::Workspace,
    compactor: compact::Workspace,
    order: Order,
}

impl Memory {
    pub(super) fn new(
        plan: &Plan,
        reservation: Arc<Reservation>,
        reserved: Reserved,
    ) -> io::Result<Self> {
        let mut backing = Backing::new(reservation);
        let scavenger = scavenge::Workspace::new()?;
        let compactor = compact::Workspace::new(&mut backing, &reserved)?;
        let generations = Generations::new(plan, reserved, backing)?;
        Ok(Self { generations, scavenger, compactor, order: Order::default() })
    }

    pub(super) fn verify(&mut self, pause: &mut Pause) -> Result<(), Fault> {
        let mut verifier = Verifier::new(pause.stopped, pause.classes, &mut self.compactor.live);
        self.generations.check(&mut verifier)?;
        verifier.check_roots(&mut pause.roots)
    }
}

pub(crate) struct StoppedHeap<'a, 'w> {
    pub(super) memory: &'a mut Memory,
    pub(super) world: &'a mut World<'w>,
}

impl StoppedHeap<'_, '_> {
    /// Starts the record of a collection.
    pub(crate) fn begin(&mut self, kind: Gc, cause: Cause) {
        self.world.history.begin(kind, cause, self.memory.generations.usage());
    }

    /// Adds to the record.
    pub(crate) fn note(&mut self, notes: impl IntoIterator<Item = Note>) {
        notes.into_iter().for_each(|note| self.world.history.note(note));
    }

    /// Ends the record, once the generations are resized.
    pub(crate) fn conclude(&mut self, tenuring_threshold: u32) {
        self.world.history.conclude(self.memory.generations.usage(), tenuring_threshold);
        if self.world.history.verifies
            && let Err(fault) = self.memory.verify(&mut self.world.pause)
        {
            panic!("the heap is corrupt after a collection: {fault}");
        }
    }

    /// A young collection. `grow` must be pure: it is also asked what another order would give.
    pub(crate) fn scavenge(&mut self, threshold: u32, grow: Grow) -> Scavenged {
        let Memory { generations, scavenger, .. } = self.memory;
        let (start, before) = (Instant::now(), generations.old.occupancy());
        let outcome =
            scavenge::collect(&mut self.world.pause, generations, scavenger, threshold, grow);
        self.world.history.pauses.young += start.elapsed();
        self.record_young(before, &outcome, grow);
        outcome
    }

    fn record_young(&mut self, old_before: Occupancy, outcome: &Scavenged, grow: Grow) {
        let (Memory { generations, order, .. }, World { pause, history }) =
            (&mut *self.memory, &mut *self.world);
        let Some(record) = &mut history.current else { return };
        (record.survivors, record.promoted) = (outcome.survivors, outcome.promoted);
        record.unspecified = order.after_young(generations, pause, old_before, outcome, grow);
        reasons::of_young(generations, old_before, outcome).for_each(|note| history.note(note));
    }

    /// A full collection, which may leave `allowance` bytes of garbage at the bottom of old.
    pub(crate) fn compact(&mut self, allowance: Bytes) {
        let (Memory { generations, compactor, order, .. }, World { pause, history }) =
            (&mut *self.memory, &mut *self.world);
        let (start, unordered) = (Instant::now(), order.ranges(generations));
        let outcome =
            compact::collect(pause, generations, compactor, allowance, &mut order.unordered);
        history.pauses.full += start.elapsed();
        let Some(record) = &mut history.current else { return };
        record.promoted = outcome.promoted;
        record.unspecified = order.after_full(generations, pause, &unordered, allowance, &outcome);
        reasons::of_full(generations, allowance, &outcome).for_each(|note| history.note(note));
    }
}

impl Deref for StoppedHeap<'_, '_> {
    type Target = Generations;

    fn deref(&self) -> &Generations {
        &self.memory.generations
    }
}

impl DerefMut for StoppedHeap<'_, '_> {
    fn deref_mut(&mut self) -> &mut Generations {
        &mut self.memory.generations
    }
}
