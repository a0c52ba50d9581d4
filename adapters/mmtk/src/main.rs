//! MMTk behind the adapter interface. `--adapter-arg` names the plan.

mod binding;
mod cycle;
mod finalizer;
mod mutator;
mod object;
mod roots;
mod world;

use std::{collections::HashMap, io};

use heapspec_spec::{
    Adapter, Attach, Class, ClassId, Description, Error, Finalizer, Gc, Handle, Kind, Level, Point,
    Result, Setup, Slot, Trait, Weak,
};
use mmtk::{
    MMTKBuilder, memory_manager,
    util::{Address, ObjectReference, VMThread},
};

use crate::{binding::instance, mutator::Mutator, object::Shape};

/// Each plan, with the levels that it adds to those of all.
const PLANS: [(&str, &[Level]); 9] = [
    ("SemiSpace", &[Level::Moving]),
    ("GenCopy", &[Level::Moving, Level::Generational]),
    ("MarkSweep", &[Level::Pinning]),
    ("MarkCompact", &[Level::Moving]),
    ("Compressor", &[Level::Moving]),
    ("Immix", &[Level::Moving, Level::Pinning]),
    ("GenImmix", &[Level::Moving, Level::Generational]),
    ("StickyImmix", &[Level::Moving, Level::Generational, Level::Pinning]),
    ("ConcurrentImmix", &[Level::Moving, Level::Incremental, Level::Pinning]),
];

const LEVELS: &[Level] =
    &[Level::Graph, Level::Reclaim, Level::Weak, Level::Threads, Level::Finalize];

const TRAITS: [Trait; 9] = [
    Trait::Limit,
    Trait::Precise,
    Trait::Cycles,
    Trait::Census,
    Trait::Footprint,
    Trait::Address,
    Trait::Resurrection,
    Trait::Unordered,
    Trait::WeakLast,
];

#[derive(Default)]
struct Mmtk {
    plan: &'static str,
    classes: Vec<Class>,
    mutator: Option<Mutator>,
    /// MMTk's pin is a flag, and leaves counting to the runtime.
    pins: HashMap<ObjectReference, usize>,
}

fn main() -> io::Result<()> {
    heapspec_harness::serve_batches(&mut Mmtk::default())
}

impl Mmtk {
    fn mutator(&mut self) -> &mut Mutator {
        self.mutator.as_mut().expect("the heap has started")
    }

    /// Roots an object, if there is one, that a cycle's snapshot may lack.
    fn revive(&mut self, object: Option<ObjectReference>, into: Handle) -> bool {
        root(object.inspect(|&it| self.mutator().keep(it)), into)
    }

    fn place(&self, slot: Slot) -> (Address, Kind) {
        let class = &self.classes[slot.class.index()];
        let start = object(slot.object).to_raw_address();
        (start + object::offset(class, slot.index), class.kind(slot.index))
    }
}

fn object(handle: Handle) -> ObjectReference {
    roots::STRONG.get(handle.index()).expect("the handle is in use")
}

/// Roots the object, if there is one.
fn root(object: Option<ObjectReference>, into: Handle) -> bool {
    object.inspect(|_| roots::STRONG.set(into.index(), object)).is_some()
}

impl Adapter for Mmtk {
    fn describe(&mut self, options: &[String]) -> Result<Description> {
        let Some((plan, levels)) = PLANS.into_iter().find(|plan| options == [plan.0]) else {
            let names = PLANS.map(|plan| plan.0).join(", ");
            return Err(Error::Failed(format!("give one --adapter-arg of {names}")));
        };
        self.plan = plan;
        let pins = levels.contains(&Level::Pinning).then_some([Trait::PinAny, Trait::PinThrough]);
        Ok(Description::new(format!("MMTk {plan}"), [LEVELS, levels].concat())
            .with_traits(TRAITS)
            .with_traits(pins.into_iter().flatten())
            .with_traits((!levels.contains(&Level::Moving)).then_some(Trait::Hash)))
    }

    fn start(&mut self, setup: &Setup) -> Result<()> {
        let limit = setup.limit.ok_or(Error::Unsupported("MMTk needs a limit".into()))?;
        // One collector thread, so that each run of a case gives the same outcome.
        let options = format!("plan={} gc_trigger=FixedHeapSize:{} threads=1", self.plan, limit.0);
        let mut builder = MMTKBuilder::new_no_env_vars();
        if !builder.set_options_bulk_by_str(&options) {
            return Err(Error::Failed(format!("MMTk rejects the options {options}")));
        }
        binding::INSTANCE.get_or_init(|| memory_manager::mmtk_init(&builder));
        memory_manager::initialize_collection(instance(), VMThread::UNINITIALIZED);
        self.mutator = Some(Mutator::attach());
        Ok(())
    }

    fn define(&mut self, class: &Class) -> Result<()> {
        self.classes.push(class.clone());
        Ok(())
    }

    fn allocate(&mut self, into: Handle, class: ClassId, length: u32) -> Result<()> {
        let shape = Shape::new(&self.classes[class.index()], length);
        let object = self.mutator().allocate(shape).ok_or(Error::Exhausted)?;
        roots::STRONG.set(into.index(), Some(object));
        Ok(())
    }

    fn read(&mut self, slot: Slot) -> Result<u64> {
        let (place, kind) = self.place(slot);
        let (mut bytes, width) = ([0; 8], kind.width().unwrap_or(8) as usize);
        // SAFETY: the slot lies within a rooted object, and is `width` bytes wide.
        unsafe { place.to_ptr::<u8>().copy_to(bytes.as_mut_ptr(), width) };
        Ok(u64::from_le_bytes(bytes))
    }

    fn write(&mut self, slot: Slot, bits: u64) -> Result<()> {
        let (place, kind) = self.place(slot);
        let width = kind.width().expect("the slot is primitive") as usize;
        // SAFETY: the slot lies within a rooted object, and is `width` bytes wide.
        unsafe { place.to_mut_ptr::<u8>().copy_from(bits.to_le_bytes().as_ptr(), width) };
        Ok(())
    }

    fn load(&mut self, slot: Slot, into: Handle) -> Result<bool> {
        // SAFETY: it is a reference slot of a rooted object.
        Ok(root(unsafe { self.place(slot).0.load() }, into))
    }

    fn store(&mut self, slot: Slot, target: Option<Handle>) -> Result<()> {
        let (place, _) = self.place(slot);
        // SAFETY: it is a reference slot of that object.
        unsafe { self.mutator().store(object(slot.object), place, target.map(object)) };
        Ok(())
    }

    fn same(&mut self, left: Handle, right: Handle) -> Result<bool> {
        Ok(object(left) == object(right))
    }

    fn release(&mut self, handle: Handle) -> Result<()> {
        roots::STRONG.set(handle.index(), None);
        Ok(())
    }

    fn collect(&mut self, kind: Gc) -> Result<()> {
        self.mutator().collect(kind);
        Ok(())
    }

    /// MMTk has no hashes of its own, so only a plan that moves nothing claims them.
    fn hash(&mut self, handle: Handle) -> Result<u64> {
        self.address(handle)
    }

    fn address(&mut self, handle: Handle) -> Result<u64> {
        Ok(object(handle).to_raw_address().as_usize() as u64)
    }

    fn footprint(&mut self) -> Result<u64> {
        Ok(memory_manager::used_bytes(instance()) as u64)
    }

    fn pin(&mut self, handle: Handle) -> Result<()> {
        *self.pins.entry(object(handle)).or_default() += 1;
        memory_manager::pin_object(object(handle));
        Ok(())
    }

    fn unpin(&mut self, handle: Handle) -> Result<()> {
        let pins = self.pins.entry(object(handle)).or_insert(1);
        *pins -= 1;
        if *pins == 0 {
            memory_manager::unpin_object(object(handle));
        }
        Ok(())
    }

    fn finalize(&mut self, handle: Handle, number: Finalizer) -> Result<()> {
        let finalizer = finalizer::Finalizer { number, object: object(handle) };
        memory_manager::add_finalizer(instance(), finalizer);
        Ok(())
    }

    fn due(&mut self, into: Handle) -> Result<Option<Finalizer>> {
        let due = memory_manager::get_finalized_object(instance());
        self.revive(due.as_ref().map(|it| it.object), into);
        Ok(due.map(|it| it.number))
    }

    fn begin(&mut self) -> Result<()> {
        self.mutator().begin_cycle();
        Ok(())
    }

    /// The last pause ends the marking and sweeps, so there is no point between the two.
    fn advance(&mut self, to: Point) -> Result<()> {
        if to == Point::Step {
            cycle::step()
        } else {
            cycle::let_run()
        }
        std::thread::yield_now();
        Ok(())
    }

    fn finish(&mut self) -> Result<()> {
        self.mutator().finish_cycle();
        Ok(())
    }

    fn assign(&mut self, to: Slot, from: Slot) -> Result<()> {
        let (place, source) = (self.place(to).0, self.place(from).0);
        // SAFETY: both are reference slots of rooted objects.
        unsafe { self.mutator().store(object(to.object), place, source.load()) };
        Ok(())
    }

    fn cleared(&mut self, weak: Weak) -> Result<bool> {
        Ok(roots::WEAK.get(weak.index()).is_none())
    }

    fn census(&mut self) -> Result<u64> {
        let mut count = 0;
        instance().enumerate_objects(|_| count += 1);
        Ok(count)
    }

    fn weaken(&mut self, handle: Handle, into: Weak) -> Result<()> {
        roots::WEAK.set(into.index(), Some(object(handle)));
        Ok(())
    }

    fn upgrade(&mut self, weak: Weak, into: Handle) -> Result<bool> {
        Ok(self.revive(roots::WEAK.get(weak.index()), into))
    }

    fn attach(&mut self) -> Result<Attach> {
        let (plan, classes) = (self.plan, self.classes.clone());
        Ok(Box::new(move || {
            let mutator = Some(Mutator::attach());
            Ok(Box::new(Self { plan, classes, mutator, ..Self::default() }))
        }))
    }

    fn park(&mut self, wait: &mut dyn FnMut()) -> Result<()> {
        world::leave();
        wait();
        world::enter();
        Ok(())
    }

    fn poll(&mut self) -> Result<()> {
        world::poll();
        Ok(())
    }
}
