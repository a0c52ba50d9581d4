//! MMTk behind the adapter interface. `--adapter-arg` names the plan.

mod binding;
mod mutator;
mod object;
mod roots;
mod world;

use std::io;

use heapspec_spec::{
    Adapter, Attach, Class, ClassId, Description, Error, Gc, Handle, Kind, Level, Result, Setup,
    Slot, Trait, Weak,
};
use mmtk::{
    MMTKBuilder, memory_manager,
    util::{Address, ObjectReference, VMThread},
};

use crate::{binding::instance, mutator::Mutator, object::Shape};

const MOVING: &[Level] = &[Level::Moving];
const GENERATIONAL: &[Level] = &[Level::Moving, Level::Generational];

/// Each plan, with the levels and traits that it adds to those of all.
const PLANS: [(&str, &[Level], &[Trait]); 7] = [
    ("SemiSpace", MOVING, &[]),
    ("GenCopy", GENERATIONAL, &[]),
    ("MarkSweep", &[], &[Trait::Hash]),
    ("MarkCompact", MOVING, &[]),
    ("Immix", MOVING, &[]),
    ("GenImmix", GENERATIONAL, &[]),
    ("StickyImmix", GENERATIONAL, &[]),
];

#[derive(Default)]
struct Mmtk {
    plan: &'static str,
    classes: Vec<Class>,
    mutator: Option<Mutator>,
}

fn main() -> io::Result<()> {
    heapspec_harness::serve(&mut Mmtk::default())
}

impl Mmtk {
    fn mutator(&mut self) -> &mut Mutator {
        self.mutator.as_mut().expect("the heap has started")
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
        let Some((plan, levels, traits)) = PLANS.into_iter().find(|plan| options == [plan.0])
        else {
            let names = PLANS.map(|plan| plan.0).join(", ");
            return Err(Error::Failed(format!("give one --adapter-arg of {names}")));
        };
        self.plan = plan;
        let levels = [&[Level::Graph, Level::Reclaim, Level::Weak, Level::Threads], levels];
        Ok(Description::new(format!("MMTk {plan}"), levels.concat())
            .with_traits([Trait::Limit, Trait::Precise, Trait::Cycles, Trait::Census])
            .with_traits(traits.iter().copied()))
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
        Ok(object(handle).to_raw_address().as_usize() as u64)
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
        Ok(root(roots::WEAK.get(weak.index()), into))
    }

    fn attach(&mut self) -> Result<Attach> {
        let (plan, classes) = (self.plan, self.classes.clone());
        Ok(Box::new(move || Ok(Box::new(Self { plan, classes, mutator: Some(Mutator::attach()) }))))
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
