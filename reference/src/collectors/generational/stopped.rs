//! The generations while every mutator is stopped: what a policy runs collections on.

use std::{
    io,
    ops::{Deref, DerefMut, Range},
    sync::Arc,
    time::Duration,
};

use heapspec_spec::Gc;

use super::{
    order::{Buffered, Order, YoungCollection},
    reasons,
};
use crate::{
    classes::Classes,
    collectors::World,
    error::Fault,
    history::{Cause, Note},
    memory::Block,
    spaces::{Backing, Generations, OldKind, Reserved, Verifier},
    startup::{plan::Plan, reservation::Reservation, state::Flag},
    tracing::{
        Gang, Grow, Pause, Scavenged,
        compact::{self, Compacted, Packing},
        evacuate, scavenge,
    },
};

const GC_THREADS: Flag<u64> = Flag::named("ParallelGCThreads");

/// Which collections several threads share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Workers {
    None,
    InYoung,
    InBoth,
    /// And this many mark an old generation of free lists.
    InYoungAndMarking(usize),
}

/// The generations, and all that collecting them takes.
pub(super) struct Memory {
    pub(super) generations: Generations,
    gang: Gang,
    pub(super) markers: Gang,
    /// A gang of one, for a full collection that the others have no part in.
    lone_compactor: Option<Gang>,
    scavenger: scavenge::Workspace,
    evacuator: evacuate::Workspace,
    compactor: compact::Workspace,
    order: Order,
    /// When the latest collection began and ended.
    latest: Range<Duration>,
}

impl Memory {
    pub(super) fn new(
        plan: &Plan,
        reservation: Arc<Reservation>,
        reserved: Reserved,
        workers: Workers,
    ) -> io::Result<Self> {
        // `parallel.workers`, `parnew.workers`
        let gang = Gang::new(if workers == Workers::None {
            1
        } else {
            plan.flags.get(GC_THREADS) as usize
        })?;
        let lone_compactor = (workers != Workers::InBoth).then(|| Gang::new(1)).transpose()?;
        let (old, markers) = match workers {
            Workers::InYoungAndMarking(markers) => (OldKind::FreeLists, markers),
            Workers::None | Workers::InYoung | Workers::InBoth => (OldKind::Contiguous, 1),
        };
        let mut backing = Backing::new(reservation);
        let compactors = lone_compactor.as_ref().unwrap_or(&gang);
        Ok(Self {
            scavenger: scavenge::Workspace::new()?,
            evacuator: evacuate::Workspace::new(&gang)?,
            compactor: compact::Workspace::new(&mut backing, &reserved, compactors)?,
            generations: Generations::new(plan, reserved, old, backing)?,
            markers: Gang::new(markers)?,
            gang,
            lone_compactor,
            order: Order::default(),
            latest: Range::default(),
        })
    }

    /// Frees the garbage of any sweep that is under way.
    fn finish_sweep(&self, classes: &Classes) {
        let old = &self.generations.old;
        old.free_lists.iter().for_each(|lists| _ = lists.sweep(&old.space, classes, u64::MAX));
    }

    pub(super) fn abandon_cycle(&self, classes: &Classes) {
        self.finish_sweep(classes);
        let old = &self.generations.old;
        old.free_lists.iter().for_each(|lists| lists.end_cycle(&old.space));
    }

    pub(super) fn verify(&mut self, pause: &mut Pause) -> Result<(), Fault> {
        let lists = self.generations.old.free_lists.as_deref();
        let marks = lists.filter(|lists| !lists.is_marking()).map(|lists| &lists.marks);
        let mut verifier =
            Verifier::new(pause.stopped, pause.classes, &mut self.compactor.live, marks);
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

    /// Says that `rule` leaves the outcome of this collection unspecified.
    pub(crate) fn leave_unspecified(&mut self, rule: &'static str) {
        self.world.history.leave_unspecified(rule);
    }

    /// Runs and times the work of one of a cycle's pauses, which a GC log calls `name`.
    pub(crate) fn in_cycle(
        &mut self,
        name: &'static str,
        work: impl FnOnce(&mut Pause, &Generations, &mut Gang),
    ) {
        let World { pause, history } = self.world;
        let start = history.now();
        work(pause, &self.memory.generations, &mut self.memory.gang);
        let took = history.now().saturating_sub(start);
        history.pauses.cycle += took;
        history.name(name);
    }

    /// Leaves room that was taken for an object as garbage.
    pub(crate) fn abandon(&self, block: Block) {
        let (classes, is_old) =
            (self.world.pause.classes, self.old.reserved.contains(&block.start()));
        let fillers = classes.filler.fill(block);
        if is_old {
            self.old.offsets.record_all(classes, fillers);
        }
    }

    pub(crate) fn has_pins(&self) -> bool {
        !self.world.pause.roots.globals.pins.is_empty()
    }

    /// Has the rest of the pause clear every soft reference that it can.
    pub(crate) fn give_up_soft_references(&mut self) {
        self.world.pause.clears_soft = true;
    }

    /// When the latest collection began and ended.
    pub(crate) fn latest(&self) -> Range<Duration> {
        self.memory.latest.clone()
    }

    /// A young collection on this thread. `grow` must be pure: it is also asked what another order
    /// would give.
    pub(crate) fn scavenge(&mut self, threshold: u32, grow: Grow) -> Scavenged {
        self.young(None, grow, |pause, Memory { generations, scavenger, .. }| {
            scavenge::collect(pause, generations, scavenger, threshold, grow)
        })
    }

    /// The same by the workers, into buffers.
    pub(crate) fn evacuate(&mut self, buffered: Buffered, grow: Grow) -> Scavenged {
        self.young(Some(buffered), grow, |pause, Memory { generations, gang, evacuator, .. }| {
            evacuate::collect(pause, generations, (gang, evacuator), buffered.copying, grow)
        })
    }

    fn young(
        &mut self,
        buffered: Option<Buffered>,
        grow: Grow,
        collect: impl FnOnce(&mut Pause, &mut Memory) -> Scavenged,
    ) -> Scavenged {
        let (memory, World { pause, history }) = (&mut *self.memory, &mut *self.world);
        let start = history.now();
        memory.finish_sweep(pause.classes);
        let old = memory.generations.old.occupancy();
        let outcome = collect(pause, memory);
        memory.latest = start..history.now().max(start);
        pause.roots.globals.references.set_clock(memory.latest.end);
        history.pauses.young += memory.latest.end - start;
        if let Some(record) = &mut history.current {
            let Memory { generations, order, gang, .. } = memory;
            let young =
                YoungCollection { old, grow, buffered, workers: gang.size(), outcome: &outcome };
            (record.survivors, record.promoted) = (outcome.survivors, outcome.promoted);
            record.unspecified = order.after_young(generations, pause, &young);
            reasons::of_young(generations, old, &outcome).for_each(|note| history.note(note));
        }
        outcome
    }

    /// A full collection.
    pub(crate) fn compact(&mut self, packing: Packing) -> Compacted {
        self.memory.abandon_cycle(self.world.pause.classes);
        let Memory { generations, gang, lone_compactor, compactor, order, latest, .. } =
            self.memory;
        let World { pause, history } = self.world;
        let (start, unordered) = (history.now(), order.ranges(generations));
        let crew = (lone_compactor.as_mut().unwrap_or(gang), compactor);
        let outcome = compact::collect(pause, generations, crew, packing, &mut order.unordered);
        *latest = start..history.now().max(start);
        history.pauses.full += latest.end - start;
        if let Some(record) = &mut history.current {
            record.promoted = outcome.promoted;
            record.unspecified =
                order.after_full(generations, pause, &unordered, packing, &outcome);
            reasons::of_full(generations, packing, &outcome).for_each(|note| history.note(note));
        }
        outcome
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
