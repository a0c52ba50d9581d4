//! The reference heap behind the heapspec adapter interface.
//!
//! It takes these options (`--adapter-arg`):
//!
//! | Option | Meaning |
//! |---|---|
//! | `verify` | Runs the heap verifier after each collection |
//! | `serial`, `parallel`, `parnew`, `cms`, `g1` | The collector for portable cases; `serial` if absent |
//! | `jdk7` to `jdk25` | The profile for portable cases; if absent, the newest with that collector |
//! | `weak-first` | Weak roots are Java's weak references, and not JNI's |
//! | Anything that starts with `-` | A JVM flag, which follows those of the case |

#![forbid(unsafe_code)]

mod access;
mod classes;
mod frames;
mod loaders;
mod options;
mod roots;
mod session;
mod slots;

use std::sync::Arc;

use heapspec_reference::{self as reference, Mutator};
use heapspec_spec::{
    Adapter, Attach, Bytes, Class, ClassId, Collection, Description, Error, Finalizer, Gc, Handle,
    Layout, Level, Location, Observation, Point, Profile, ReferenceKind, Result, Setup, Slot,
    Trait, Weak,
};

use self::{access::failure, classes::Defined, options::Options, session::Session};

const LEVELS: [Level; 22] = {
    use Level::*;
    [
        Graph,
        Reclaim,
        Weak,
        Moving,
        Generational,
        Threads,
        Incremental,
        Finalize,
        Ephemeron,
        Pinning,
        Unloading,
        Sizing,
        Reservation,
        Oops,
        Layout,
        Serial,
        Parallel,
        ParNew,
        Cms,
        G1,
        References,
        Metaspace,
    ]
};

const TRAITS: [Trait; 13] = {
    use Trait::*;
    [
        Hash,
        Limit,
        Precise,
        Cycles,
        Census,
        Java,
        Copy,
        Footprint,
        Address,
        WeakSlots,
        Resurrection,
        Unordered,
        PinAny,
    ]
};

/// One thread's adapter to a reference heap.
#[derive(Default)]
pub struct Reference {
    options: Options,
    session: Option<Arc<Session>>,
    /// The heap is mapped when the first mutator is needed, so a case that only looks at the plan
    /// works with any collector, host and size.
    mutator: Option<Mutator>,
    /// Whether that mutator will start with a TLAB, as a JVM's main thread does (`tlab.main-thread`).
    starts_with_tlab: bool,
}

impl Adapter for Reference {
    fn describe(&mut self, options: &[String]) -> Result<Description> {
        self.options = Options::parse(options)?;
        Ok(Description::new(self.options.name(), LEVELS)
            .with_traits(TRAITS.into_iter().chain(self.options.traits()))
            .with_profiles(Profile::ALL.iter().copied()))
    }

    fn start(&mut self, setup: &Setup) -> Result<()> {
        (self.mutator, self.starts_with_tlab) = (None, setup.profile.is_some());
        self.session = Some(Arc::new(Session::new(self.options.plan(setup)?, self.options.verify)));
        Ok(())
    }

    fn stop(&mut self) -> Result<()> {
        if self.session.as_ref().is_some_and(|session| session.may_linger()) {
            return Err(Error::Unsupported("the heap may outlast its case for a moment".into()));
        }
        *self = Self::default();
        Ok(())
    }

    fn define(&mut self, class: &Class) -> Result<()> {
        self.session()?.classes().declare(class)
    }

    fn allocate(&mut self, into: Handle, class: ClassId, length: u32) -> Result<()> {
        let (session, mutator) = self.attached()?;
        let class = session.classes().define(mutator.heap(), class)?;
        self.make(into, |_, mutator| class.allocate(mutator, length))
    }

    fn read(&mut self, slot: Slot) -> Result<u64> {
        self.with(slot.object, |object, _| slots::read(object, slot.index))
    }

    fn write(&mut self, slot: Slot, bits: u64) -> Result<()> {
        self.with(slot.object, |object, _| slots::write(object, slot.index, bits))
    }

    fn load(&mut self, slot: Slot, into: Handle) -> Result<bool> {
        self.follow(slot.object, into, |object, _| slots::load(object, slot.index))
    }

    fn store(&mut self, slot: Slot, target: Option<Handle>) -> Result<()> {
        self.link(slot.object, target, |object, target, _| slots::store(object, slot.index, target))
    }

    fn same(&mut self, left: Handle, right: Handle) -> Result<bool> {
        self.with(left, |left, roots| Ok(left == roots.get(left.mutator(), right)?))
    }

    fn release(&mut self, handle: Handle) -> Result<()> {
        self.with(handle, |object, roots| roots.release(object.mutator(), handle))
    }

    fn collect(&mut self, kind: Gc) -> Result<()> {
        self.collecting(|mutator| mutator.collect(kind))
    }

    fn begin(&mut self) -> Result<()> {
        self.collecting(Mutator::begin_cycle)
    }

    fn advance(&mut self, to: Point) -> Result<()> {
        self.collecting(|mutator| mutator.advance_cycle(to))
    }

    fn finish(&mut self) -> Result<()> {
        self.collecting(Mutator::finish_cycle)
    }

    fn assign(&mut self, to: Slot, from: Slot) -> Result<()> {
        self.with(to.object, |holder, roots| {
            let target = slots::load(roots.get(holder.mutator(), from.object)?, from.index)?;
            slots::store(holder, to.index, target)
        })
    }

    fn copy(&mut self, to: Slot, from: Slot, count: u32) -> Result<()> {
        self.with(to.object, |array, roots| {
            array.copy_elements(
                to.index,
                roots.get(array.mutator(), from.object)?,
                from.index,
                count,
            )
        })
    }

    fn cleared(&mut self, weak: Weak) -> Result<bool> {
        let (session, mutator) = self.attached()?;
        session.roots().is_cleared(mutator, weak).map_err(failure)
    }

    fn hash(&mut self, object: Handle) -> Result<u64> {
        self.with(object, |object, _| Ok(object.identity_hash().into()))
    }

    fn census(&mut self) -> Result<u64> {
        let (session, mutator) = self.attached()?;
        Ok(mutator.census() - u64::from(session.roots().resident.is_some()))
    }

    fn weaken(&mut self, object: Handle, into: Weak) -> Result<()> {
        let kind = self.options.weak_first.then_some(ReferenceKind::Weak);
        self.with(object, |object, roots| roots.weaken(into, object, kind))
    }

    fn upgrade(&mut self, weak: Weak, into: Handle) -> Result<bool> {
        let (session, mutator) = self.attached()?;
        session.roots().upgrade(mutator, weak, into).map_err(failure)
    }

    fn footprint(&mut self) -> Result<u64> {
        Ok(self.attached()?.1.heap().used().0)
    }

    fn address(&mut self, object: Handle) -> Result<u64> {
        self.with(object, |object, _| Ok(object.address().0))
    }

    fn pin(&mut self, handle: Handle) -> Result<()> {
        self.with(handle, |object, roots| {
            object.pin().map(|pin| _ = roots.pins.insert(handle, pin))
        })
    }

    fn unpin(&mut self, handle: Handle) -> Result<()> {
        let pin =
            self.with(handle, |_, roots| roots.pins.remove(&handle).ok_or(reference::Error::Null))?;
        self.collecting(|mutator| mutator.unpin(pin))
    }

    fn finalize(&mut self, object: Handle, finalizer: Finalizer) -> Result<()> {
        self.with(object, |object, _| object.finalize(finalizer.0.into()))
    }

    fn due(&mut self, into: Handle) -> Result<Option<Finalizer>> {
        let (session, mutator) = self.attached()?;
        session.roots().prepare(mutator, into).map_err(failure)?;
        let (tag, object) = mutator.next_finalizable().unzip();
        session.roots().set(into, object).map_err(failure)?;
        Ok(tag.map(|tag| Finalizer(tag as u32)))
    }

    fn new_table(&mut self, into: Handle) -> Result<()> {
        self.new_opaque(into)
    }

    fn associate(&mut self, table: Handle, key: Handle, value: Option<Handle>) -> Result<()> {
        self.link(table, value, |table, value, roots| {
            table.associate(roots.get(table.mutator(), key)?, value)
        })
    }

    fn lookup(&mut self, table: Handle, key: Handle, into: Handle) -> Result<bool> {
        self.follow(table, into, |table, roots| Ok(table.lookup(roots.get(table.mutator(), key)?)))
    }

    fn new_weak_array(&mut self, into: Handle, _: u32) -> Result<()> {
        self.new_opaque(into)
    }

    fn store_weak(&mut self, array: Handle, index: u32, target: Option<Handle>) -> Result<()> {
        self.link(array, target, |array, target, _| array.store_weak(index, target))
    }

    fn load_weak(&mut self, array: Handle, index: u32, into: Handle) -> Result<bool> {
        self.follow(array, into, |array, _| Ok(array.load_weak(index)))
    }

    fn new_loader(&mut self, into: Handle) -> Result<()> {
        self.new_opaque(into)
    }

    fn load_class(
        &mut self,
        loader: Handle,
        class: ClassId,
        metadata: Bytes,
        into: Handle,
    ) -> Result<()> {
        let (session, mutator) = self.attached()?;
        let Defined::Instance(superclass) = session.classes().define(mutator.heap(), class)? else {
            return Err(failure(reference::Error::WrongClass));
        };
        let loader = self.with(loader, |loader, _| loader.try_to_global())?;
        self.make(into, |session, mutator| {
            mutator.build(|mutator, [local]| {
                mutator.set(local, &loader)?;
                loaders::load((session, mutator), local, (class, &superclass), metadata)
            })
        })
    }

    fn find_class(&mut self, loader: Handle, class: ClassId, into: Handle) -> Result<bool> {
        self.load_weak(loader, class.0, into)
    }

    fn instantiate(&mut self, mirror: Handle, into: Handle) -> Result<()> {
        let class = self.mirrored(mirror)?;
        self.make(into, |_, mutator| mutator.allocate(&class))
    }

    fn class_of(&mut self, object: Handle, into: Handle) -> Result<()> {
        let found = self.follow(object, into, |object, _| {
            object.mutator().mirror(object.class().ok_or(reference::Error::WrongClass)?)
        });
        found.map(drop)
    }

    fn loader_of(&mut self, mirror: Handle, into: Handle) -> Result<()> {
        let class = self.mirrored(mirror)?;
        self.follow(mirror, into, |mirror, _| mirror.mutator().loader(&class)).map(drop)
    }

    fn set_static(&mut self, mirror: Handle, target: Option<Handle>) -> Result<()> {
        self.link(mirror, target, |mirror, target, _| mirror.store_element(loaders::STATIC, target))
    }

    fn get_static(&mut self, mirror: Handle, into: Handle) -> Result<bool> {
        self.follow(mirror, into, |mirror, _| mirror.load_element(loaders::STATIC))
    }

    fn refer(&mut self, object: Handle, kind: ReferenceKind, into: Weak) -> Result<()> {
        self.with(object, |object, roots| roots.weaken(into, object, Some(kind)))
    }

    fn enqueued(&mut self) -> Result<Option<Weak>> {
        Ok(self.attached()?.1.next_enqueued().map(|tag| Weak(tag as u32)))
    }

    fn intern(&mut self, text: &str, into: Handle) -> Result<()> {
        self.make(into, |_, mutator| mutator.intern(text.as_bytes()))
    }

    fn attach(&mut self) -> Result<Attach> {
        let (session, mutator) = self.attached()?;
        session.roots().share(mutator).map_err(failure)?;
        let (session, options) = (self.session.clone(), self.options.clone());
        Ok(Box::new(move || {
            let mut adapter = Self { session, options, ..Self::default() };
            adapter.attached()?;
            Ok(Box::new(adapter))
        }))
    }

    fn park(&mut self, wait: &mut dyn FnMut()) -> Result<()> {
        self.attached().map(|(_, mutator)| mutator.safe_region(wait))
    }

    fn poll(&mut self) -> Result<()> {
        self.attached().map(|(_, mutator)| mutator.poll())
    }

    fn observe(&mut self) -> Result<Observation> {
        let session = self.session()?;
        let mut seen = session.observe();
        if self.starts_with_tlab {
            seen.eden.used = seen.eden.used.map(|used| session.plan.tlab_size().unwrap_or(used));
        }
        Ok(seen)
    }

    fn measure(&mut self, class: ClassId, length: u32) -> Result<Layout> {
        let session = self.session()?;
        session.classes().measure(&session.plan.model, class, length)
    }

    fn settle(&mut self, resident: Bytes) -> Result<()> {
        self.starts_with_tlab = false;
        let (session, mutator) = self.attached()?;
        if resident > Bytes::ZERO {
            let unfit =
                |cause| Error::Unsupported(format!("{resident} cannot be resident: {cause}"));
            let array = mutator.settle(resident).map_err(unfit)?;
            session.roots().resident = Some(array.try_to_global().map_err(failure)?);
        }
        Ok(())
    }

    fn locate(&mut self, object: Handle) -> Result<Location> {
        self.with(object, |object, _| Ok(object.location()))
    }

    fn history(&mut self) -> Result<Vec<Collection>> {
        Ok(self.mutator.iter().flat_map(|mutator| mutator.heap().take_history()).collect())
    }
}
