//! What the collectors with two contiguous generations share. They differ in their [`Policy`].

mod order;
mod reasons;
mod stopped;

use std::sync::{Arc, Mutex, MutexGuard};

use heapspec_spec::{Bytes, Location, Observation};

use self::stopped::Memory;
pub(super) use self::{
    order::Buffered,
    reasons::Trigger,
    stopped::{StoppedHeap, Workers},
};
use super::{Collector, Cycle, Kind, Request, World};
use crate::{
    error::{Fault, StartError},
    memory::{Blank, Block, ObjectRef},
    policy::pretenuring::Pretenuring,
    spaces::{Barrier, ContiguousSpace, Generations, Occupancy, Reserved},
    startup::{plan::Plan, reservation::Reservation},
    tracing::{Gang, Pause},
    units::Address,
};

/// Every decision of one collector, and the history that they depend on.
pub(crate) trait Policy: Clone + Send + 'static {
    fn new(plan: &Plan) -> Self;

    /// Where the generations lie in a heap that starts at `bottom`.
    fn arrange(plan: &Plan, bottom: Address) -> Reserved;

    fn workers(plan: &Plan) -> Workers;

    fn cycle(_: &Generational<Self>) -> Option<&dyn Cycle> {
        None
    }

    /// Which objects may go to eden without asking the policy.
    fn pretenuring(&self) -> Pretenuring;

    /// Finds room without collecting.
    fn allocate(&mut self, heap: &Generations, size: Bytes) -> Option<Block>;

    /// Finds room in old, which grows if it must.
    fn in_old(&mut self, heap: &Generations, size: Bytes) -> Option<Block>;

    /// Collects to make room, as hard as it takes.
    fn collect_and_allocate(&mut self, heap: &mut StoppedHeap, size: Bytes) -> Option<Block>;

    fn collect(&mut self, heap: &mut StoppedHeap, request: Request);

    /// Finds room in old for the objects that a case starts with, and sizes the generations as a
    /// full collection would.
    fn make_resident(&mut self, heap: &mut Generations, size: Bytes) -> Option<Block>;

    /// Adds the counts of collections, as the release counts them, and the tenuring threshold.
    fn observe(&self, seen: &mut Observation);
}

pub(crate) struct Generational<P> {
    /// Mutators take from it without the lock.
    eden: Arc<ContiguousSpace>,
    pretenuring: Pretenuring,
    state: Mutex<State<P>>,
}

struct State<P> {
    memory: Memory,
    policy: P,
    initial_policy: P,
}

impl<P: Policy> Generational<P> {
    pub(super) const KIND: Kind =
        Kind { start: Self::start, observe_unstarted: Self::observe_unstarted };

    fn start(plan: &Plan, reservation: Arc<Reservation>) -> Result<Box<dyn Collector>, StartError> {
        let reserved = P::arrange(plan, reservation.placement().start);
        let (memory, policy) =
            (Memory::new(plan, reservation, reserved, P::workers(plan))?, P::new(plan));
        Ok(Box::new(Self {
            eden: memory.generations.young.eden.clone(),
            pretenuring: policy.pretenuring(),
            state: Mutex::new(State { memory, initial_policy: policy.clone(), policy }),
        }))
    }

    fn observe_unstarted(plan: &Plan, seen: &mut Observation) {
        for space in [&mut seen.eden, &mut seen.from, &mut seen.to, &mut seen.old] {
            space.used = Some(Bytes::ZERO);
        }
        P::new(plan).observe(seen);
    }

    /// Calls `work` while mutators may be running, with the threads that mark beside them.
    pub(super) fn running<R>(&self, work: impl FnOnce(&Generations, &mut Gang, &mut P) -> R) -> R {
        let State { memory, policy, .. } = &mut *self.state();
        work(&memory.generations, &mut memory.markers, policy)
    }

    pub(super) fn stopped<R>(
        &self,
        world: &mut World,
        work: impl FnOnce(&mut StoppedHeap, &mut P) -> R,
    ) -> R {
        let State { memory, policy, .. } = &mut *self.state();
        work(&mut StoppedHeap { memory, world }, policy)
    }

    fn state(&self) -> MutexGuard<'_, State<P>> {
        self.state.lock().expect("a collection panicked, and left the heap unusable")
    }
}

impl<P: Policy> Collector for Generational<P> {
    fn barrier(&self) -> Barrier {
        self.state().memory.generations.barrier()
    }

    fn eden(&self) -> Occupancy {
        let capacity = self.eden.capacity();
        Occupancy { used: self.eden.used(), capacity, max: capacity }
    }

    fn take_buffer(&self, size: Bytes) -> Option<Block> {
        self.eden.bump(size)
    }

    fn allocate(&self, blank: &Blank) -> Option<ObjectRef> {
        let size = blank.size();
        let in_eden = self.pretenuring.admits(size).then(|| self.eden.bump(size)).flatten();
        let block = in_eden.or_else(|| self.running(|heap, _, policy| policy.allocate(heap, size)));
        block.map(|block| blank.make(block))
    }

    fn collect_and_allocate(&self, world: &mut World, blank: &Blank) -> Option<ObjectRef> {
        let block =
            self.stopped(world, |heap, policy| policy.collect_and_allocate(heap, blank.size()));
        block.map(|block| blank.make(block))
    }

    fn allocate_anywhere(&self, blank: &Blank) -> Option<ObjectRef> {
        self.running(|heap, _, policy| policy.in_old(heap, blank.size()))
            .map(|block| blank.make(block))
    }

    fn collect(&self, world: &mut World, request: Request) {
        self.stopped(world, |heap, policy| policy.collect(heap, request));
    }

    fn cycle(&self) -> Option<&dyn Cycle> {
        P::cycle(self)
    }

    fn settle(&self, world: &mut World, blank: &Blank) -> Option<ObjectRef> {
        let State { memory, policy, initial_policy } = &mut *self.state();
        memory.abandon_cycle(world.pause.classes);
        policy.clone_from(initial_policy);
        policy.make_resident(&mut memory.generations, blank.size()).map(|block| blank.make(block))
    }

    fn observe(&self, seen: &mut Observation) {
        let state = self.state();
        let spaces = state.memory.generations.usage();
        (seen.eden, seen.from, seen.to, seen.old) =
            (spaces.eden, spaces.from, spaces.to, spaces.old);
        state.policy.observe(seen);
    }

    fn locate(&self, object: ObjectRef) -> Location {
        let (generations, address) = (&self.state().memory.generations, object.address());
        let space = generations.space_of(address);
        let mut location = Location::default();
        location.space = space.map(Into::into);
        location.offset = space.map(|space| address - generations.space(space).bottom());
        location
    }

    fn census(&self, &Pause { stopped, classes, .. }: &Pause) -> u64 {
        let runs = self.state().memory.generations.all_spaces().map(|it| it.objects(stopped));
        let objects = runs.into_iter().flat_map(|run| classes.walk(run));
        objects.filter(|(object, _)| !classes.is_filler(object.object())).count() as u64
    }

    fn verify(&self, pause: &mut Pause) -> Result<(), Fault> {
        self.state().memory.verify(pause)
    }
}
