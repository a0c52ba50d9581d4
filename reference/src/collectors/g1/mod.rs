//! G1: a heap of regions, of which each collection evacuates some.

mod cycle;
mod eden;
mod exactness;
mod full;
pub(crate) mod ihop;
mod mixed;
mod record;
pub(crate) mod sizing;
mod young;

use std::{
    ops::Range,
    sync::{Arc, Mutex, MutexGuard},
};

use heapspec_spec::{Bytes, Location, Observation, Space};

use self::{
    cycle::Marking, eden::Eden, exactness::Exactness, full::Urgency, ihop::Ihop, mixed::Candidates,
    sizing::Sizer, young::Evacuator,
};
use super::{Collector, Cycle, Kind, Phase, Request, World};
use crate::{
    classes::Filler,
    error::{Fault, StartError},
    history::{Cause, Note},
    memory::{Blank, Block, ObjectRef},
    profile::g1::Behaviour,
    spaces::{Backing, Barrier, Bitmap, Occupancy, RegionKind, Regions, Verifier},
    startup::{plan::Plan, reservation::Reservation, state::Flag},
    tracing::{Gang, Pause, evacuate, repack},
    units::Address,
};

const GC_THREADS: Flag<u64> = Flag::named("ParallelGCThreads");
const EAGER_RECLAIM: Flag<bool> = Flag::named("G1EagerReclaimHumongousObjects");
const DEAD_RATIO: Flag<u64> = Flag::named("MarkSweepDeadRatio");

pub(super) struct G1 {
    regions: Arc<Regions>,
    pins_regions: bool,
    /// Whoever wants both locks takes this one first. Marking holds it alone, and so keeps no
    /// thread from allocating.
    marking: Mutex<Marking>,
    state: Mutex<State>,
}

struct State {
    policy: Policy,
    initial_policy: Policy,
    gang: Gang,
    evacuator: evacuate::Workspace,
    repacker: repack::Workspace,
    candidates: Candidates,
    /// For the verifier.
    starts: Bitmap,
    phase: Phase,
}

/// Every decision, and the history that they depend on.
#[derive(Clone)]
struct Policy {
    release: Behaviour,
    eden: Eden,
    sizer: Sizer,
    evacuator: Evacuator,
    ihop: Ihop,
    exactness: Exactness,
    reclaims_eagerly: bool,
    dead_percent: u64,
    young_collections: u64,
    full_collections: u64,
}

/// The heap while every mutator is stopped.
struct StoppedHeap<'a, 'w> {
    regions: &'a Regions,
    marking: &'a mut Marking,
    state: &'a mut State,
    world: &'a mut World<'w>,
}

impl G1 {
    pub(super) const KIND: Kind = Kind { start: Self::start, observe_unstarted };

    fn start(plan: &Plan, reservation: Arc<Reservation>) -> Result<Box<dyn Collector>, StartError> {
        let (bottom, size) = (reservation.placement().start, plan.sizes.generation_alignment);
        let heap = bottom..bottom + plan.sizes.old.max;
        let (mut backing, count) =
            (Backing::new(reservation), (plan.sizes.old.max.0 >> size.log2()) as usize);
        let gang = Gang::new(plan.flags.get(GC_THREADS) as usize)?;
        let (repacker, starts) = (
            repack::Workspace::new(&mut backing, heap.clone(), count)?,
            Bitmap::covering(&mut backing, heap.clone())?,
        );
        let policy = Policy::new(plan);
        let regions = Regions::new(backing, heap, size, size.bytes() * policy.sizer.initial())?;
        let state = State {
            initial_policy: policy.clone(),
            policy,
            evacuator: evacuate::Workspace::new(&gang).map_err(std::io::Error::from)?,
            gang,
            repacker,
            candidates: Candidates::new(plan, count),
            starts,
            phase: Phase::Idle,
        };
        let marking = Mutex::new(Marking::new(plan, count)?);
        Ok(Box::new(Self {
            regions: Arc::new(regions),
            pins_regions: plan.release.references.pins_regions,
            marking,
            state: Mutex::new(state),
        }))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("a collection panicked, and left the heap unusable")
    }

    fn marking(&self) -> MutexGuard<'_, Marking> {
        self.marking.lock().expect("a collection panicked, and left the heap unusable")
    }

    fn stopped<R>(&self, world: &mut World, work: impl FnOnce(&mut StoppedHeap) -> R) -> R {
        let (marking, state) = (&mut *self.marking(), &mut *self.state());
        work(&mut StoppedHeap { regions: &self.regions, marking, state, world })
    }
}

impl Policy {
    fn new(plan: &Plan) -> Self {
        let (release, sizer) = (plan.release.g1, Sizer::new(plan));
        Self {
            release,
            eden: Eden::new(plan, Filler::new(&plan.model)),
            evacuator: Evacuator::new(plan),
            ihop: Ihop::new(plan),
            exactness: Exactness::default(),
            reclaims_eagerly: release.reclaims_eagerly
                && plan.flags.find(EAGER_RECLAIM).unwrap_or(true),
            dead_percent: plan.flags.get(DEAD_RATIO).min(100),
            young_collections: 0,
            full_collections: 0,
            sizer,
        }
    }

    /// Finds room without collecting.
    fn allocate(&mut self, regions: &Regions, blank: &Blank) -> Option<Block> {
        self.allocate_within(regions, blank, self.sizer.eden_length())
    }

    fn allocate_within(
        &mut self,
        regions: &Regions,
        blank: &Blank,
        eden_length: u64,
    ) -> Option<Block> {
        if is_humongous(regions, blank.size()) {
            regions.claim_run(blank.size(), self.reclaims_eagerly && blank.holds_values())
        } else {
            self.eden.take(regions, blank.size(), eden_length)
        }
    }

    fn observe(&self, seen: &mut Observation) {
        seen.collections.young = Some(self.young_collections);
        seen.collections.full = Some(self.full_collections);
        seen.tenuring_threshold = Some(self.evacuator.threshold());
    }
}

impl State {
    /// Why a cycle should start, before old is given `more` bytes (`g1.marking-threshold`).
    fn cycle_cause(&self, regions: &Regions, more: Bytes) -> Option<Note> {
        let is_free = self.phase == Phase::Idle && self.candidates.is_empty();
        is_free.then(|| self.policy.ihop.excess(regions, more))?
    }
}

/// `g1.humongous`
fn is_humongous(regions: &Regions, size: Bytes) -> bool {
    size > regions.size.bytes() / 2
}

fn observe_unstarted(plan: &Plan, seen: &mut Observation) {
    let policy = Policy::new(plan);
    record::show(&record::unstarted(policy.sizer.initial()), seen);
    policy.observe(seen);
}

impl Collector for G1 {
    fn barrier(&self) -> Barrier {
        let is_marking = (Phase::Marking..=Phase::Marked).contains(&self.state().phase);
        Barrier::snapshot(self.regions.clone(), is_marking)
    }

    fn eden(&self) -> Occupancy {
        let capacity = self.regions.size.bytes() * self.state().policy.sizer.eden_length();
        let used = record::used(&self.regions, [RegionKind::Eden]).min(capacity);
        Occupancy { used, capacity, max: capacity }
    }

    fn buffer_room(&self) -> Bytes {
        self.state().policy.eden.buffer_room(&self.regions)
    }

    fn new_eden(&self) -> Option<Range<Address>> {
        Some(self.state().policy.eden.latest_run())
    }

    fn take_buffer(&self, size: Bytes) -> Option<Block> {
        let Policy { eden, sizer, .. } = &mut self.state().policy;
        eden.take(&self.regions, size, sizer.eden_length())
    }

    fn allocate(&self, blank: &Blank) -> Option<ObjectRef> {
        let mut state = self.state();
        if is_humongous(&self.regions, blank.size())
            && state.cycle_cause(&self.regions, blank.size()).is_some()
        {
            return None;
        }
        let block = state.policy.allocate(&self.regions, blank);
        drop(state);
        block.map(|block| blank.make(block))
    }

    /// `g1.ladder`
    fn collect_and_allocate(&self, world: &mut World, blank: &Blank) -> Option<ObjectRef> {
        let (size, is_humongous) = (blank.size(), is_humongous(&self.regions, blank.size()));
        let shortage = |summary| {
            let text = match is_humongous {
                true => "no run of free regions holds an object of {object}",
                false => "eden has no room for an object of {object}, and gets no other region",
            };
            Cause::new(summary, Note::new("g1.ladder", text, &[size]))
        };
        let block = self.stopped(world, |heap| {
            let place = |heap: &mut StoppedHeap| heap.state.policy.allocate(heap.regions, blank);
            let cause = heap.state.cycle_cause(heap.regions, size).filter(|_| is_humongous);
            let placed = cause.and_then(|note| {
                heap.young(Cause::new("a humongous object", note), young::Start::ByItself);
                place(heap)
            });
            let placed = placed.or_else(|| {
                heap.young(
                    shortage(if is_humongous { "a humongous object" } else { "eden is full" }),
                    young::Start::IfDue,
                );
                place(heap)
            });
            let placed = placed.or_else(|| {
                heap.full(shortage("no room anywhere"), Urgency::Usual);
                place(heap)
            });
            placed.or_else(|| {
                heap.world.pause.clears_soft = true;
                heap.full(shortage("the last resort"), Urgency::LastResort);
                place(heap)
            })
        });
        block.map(|block| blank.make(block))
    }

    fn allocate_anywhere(&self, blank: &Blank) -> Option<ObjectRef> {
        let block = self.state().policy.allocate_within(&self.regions, blank, u64::MAX);
        block.map(|block| blank.make(block))
    }

    fn collects_round_pins(&self) -> bool {
        self.pins_regions
    }

    fn collect(&self, world: &mut World, request: Request) {
        self.stopped(world, |heap| match request {
            Request::Young => heap.young(Cause::requested("g1.explicit"), young::Start::IfDue),
            Request::Full => heap.full(Cause::requested("g1.explicit"), Urgency::Usual),
        });
    }

    fn cycle(&self) -> Option<&dyn Cycle> {
        Some(self)
    }

    /// The object has an old region to itself, which it may fill.
    fn settle(&self, world: &mut World, blank: &Blank) -> Option<ObjectRef> {
        self.stopped(world, |heap| {
            let State { policy, initial_policy, .. } = heap.state;
            *policy = Policy { eden: policy.eden, ..initial_policy.clone() };
            let fits = blank.size() <= heap.regions.size.bytes();
            let region = fits.then(|| heap.regions.claim(RegionKind::Old))??;
            policy.sizer.plan_eden(heap.regions);
            region.space().bump(blank.size()).map(|block| blank.make(block))
        })
    }

    fn observe(&self, seen: &mut Observation) {
        let state = self.state();
        record::show(&record::spaces(&self.regions), seen);
        state.policy.observe(seen);
    }

    fn locate(&self, object: ObjectRef) -> Location {
        let mut location = Location::default();
        location.space = match self.regions.of(object.address()).kind() {
            RegionKind::Eden => Some(Space::Eden),
            RegionKind::Survivor => Some(Space::From),
            RegionKind::Old => Some(Space::Old),
            RegionKind::Humongous => Some(Space::Humongous),
            RegionKind::Continuation | RegionKind::Free | RegionKind::Uncommitted => None,
        };
        location
    }

    fn census(&self, &Pause { stopped, classes, .. }: &Pause) -> u64 {
        let objects =
            self.regions.in_use().flat_map(|region| classes.walk(region.objects(stopped)));
        objects.filter(|(object, _)| !classes.is_filler(object.object())).count() as u64
    }

    fn verify(&self, pause: &mut Pause) -> Result<(), Fault> {
        self.state().verify(&self.regions, pause)
    }
}

impl State {
    fn verify(&mut self, regions: &Regions, pause: &mut Pause) -> Result<(), Fault> {
        let marks = (self.phase >= Phase::Sweeping).then_some(&regions.marks);
        let mut verifier = Verifier::new(pause.stopped, pause.classes, &mut self.starts, marks);
        regions.check(&mut verifier, self.phase == Phase::Sweeping)?;
        verifier.check_roots(&mut pause.roots)
    }
}
