//! The reference heap behind the heapspec adapter interface.
//!
//! It takes these options (`--adapter-arg`):
//!
//! | Option | Meaning |
//! |---|---|
//! | `verify` | Runs the heap verifier after each collection |
//! | `serial`, `parallel`, `parnew`, `cms`, `g1` | The collector for portable cases; `serial` if absent |
//! | `jdk7` to `jdk25` | The profile for portable cases; if absent, the newest with that collector |
//! | Anything that starts with `-` | A JVM flag, which follows those of the case |

#![forbid(unsafe_code)]

mod classes;
mod frames;
mod options;
mod roots;
mod session;
mod slots;

use std::{mem, sync::Arc};

use heapspec_reference::{self as reference, Mutator, Object};
use heapspec_spec::{
    Adapter, Attach, Bytes, Class, ClassId, Collection, Description, Error, Gc, Handle, Layout,
    Level, Location, Observation, Point, Profile, Result, Setup, Slot, Trait, Weak,
};

use self::{options::Options, roots::Roots, session::Session};

const LEVELS: [Level; 16] = {
    use Level::*;
    [
        Graph,
        Reclaim,
        Weak,
        Moving,
        Generational,
        Threads,
        Incremental,
        Sizing,
        Reservation,
        Oops,
        Layout,
        Serial,
        Parallel,
        ParNew,
        Cms,
        G1,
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

impl Reference {
    fn session(&self) -> Result<&Arc<Session>> {
        self.session.as_ref().ok_or_else(not_started)
    }

    fn attached(&mut self) -> Result<(&Session, &mut Mutator)> {
        let session = self.session.as_deref().ok_or_else(not_started)?;
        let mutator = match &mut self.mutator {
            Some(mutator) => mutator,
            none => none.insert(session.heap()?.attach().map_err(failure)?),
        };
        if mem::take(&mut self.starts_with_tlab) {
            mutator.take_tlab();
        }
        Ok((session, mutator))
    }

    fn collecting(&mut self, collect: impl FnOnce(&mut Mutator)) -> Result<()> {
        let (session, mutator) = self.attached()?;
        let frames = session.roots().frames();
        let collect = |mutator: &mut Mutator| {
            collect(mutator);
            Ok(())
        };
        frames.in_scopes(mutator, collect).map_err(failure)
    }

    /// Calls `access` on the object that a handle holds. It must not collect.
    fn with<T>(
        &mut self,
        handle: Handle,
        access: impl FnOnce(Object, &mut Roots) -> reference::Result<T>,
    ) -> Result<T> {
        let (session, mutator) = self.attached()?;
        let roots = &mut *session.roots();
        roots.get(mutator, handle).and_then(|object| access(object, roots)).map_err(failure)
    }
}

fn failure(error: reference::Error) -> Error {
    match error {
        reference::Error::Exhausted => Error::Exhausted,
        misuse => Error::Failed(misuse.to_string()),
    }
}

fn not_started() -> Error {
    Error::Failed("the heap has not been started".into())
}

impl Adapter for Reference {
    fn describe(&mut self, options: &[String]) -> Result<Description> {
        self.options = Options::parse(options)?;
        Ok(Description::new(self.options.name(), LEVELS)
            .with_traits([
                Trait::Hash,
                Trait::Limit,
                Trait::Precise,
                Trait::Cycles,
                Trait::Census,
                Trait::Java,
                Trait::Copy,
            ])
            .with_profiles(Profile::ALL.iter().copied()))
    }

    fn start(&mut self, setup: &Setup) -> Result<()> {
        (self.mutator, self.starts_with_tlab) = (None, setup.profile.is_some());
        self.session = Some(Arc::new(Session::new(self.options.plan(setup)?, self.options.verify)));
        Ok(())
    }

    fn define(&mut self, class: &Class) -> Result<()> {
        self.session()?.classes().declare(class)
    }

    fn allocate(&mut self, into: Handle, class: ClassId, length: u32) -> Result<()> {
        let (session, mutator) = self.attached()?;
        let class = session.classes().define(mutator.heap(), class)?;
        session.roots().prepare(mutator, into).map_err(failure)?;
        let frames = session.roots().frames();
        let object = mutator.build(|mutator, [new]| {
            frames.in_scopes(mutator, |mutator| {
                class.allocate(mutator, length).map(|it| it.keep(new))
            })?;
            mutator.get(new)
        });
        match object.and_then(|object| session.roots().set(into, Some(object))) {
            Err(reference::Error::Exhausted) if session.plan.exits_when_exhausted() => {
                Err(Error::Unsupported(
                    "the heap is exhausted, and the flags make a JVM exit then".into(),
                ))
            }
            result => result.map(drop).map_err(failure),
        }
    }

    fn read(&mut self, slot: Slot) -> Result<u64> {
        self.with(slot.object, |object, _| slots::read(object, slot.index))
    }

    fn write(&mut self, slot: Slot, bits: u64) -> Result<()> {
        self.with(slot.object, |object, _| slots::write(object, slot.index, bits))
    }

    fn load(&mut self, slot: Slot, into: Handle) -> Result<bool> {
        let (session, mutator) = self.attached()?;
        session.roots().prepare(mutator, into).map_err(failure)?;
        self.with(slot.object, |object, roots| roots.set(into, slots::load(object, slot.index)?))
    }

    fn store(&mut self, slot: Slot, target: Option<Handle>) -> Result<()> {
        self.with(slot.object, |object, roots| {
            let target = target.map(|target| roots.get(object.mutator(), target)).transpose()?;
            slots::store(object, slot.index, target)
        })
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
        self.with(object, |object, roots| roots.weaken(into, object))
    }

    fn upgrade(&mut self, weak: Weak, into: Handle) -> Result<bool> {
        let (session, mutator) = self.attached()?;
        session.roots().upgrade(mutator, weak, into).map_err(failure)
    }

    fn attach(&mut self) -> Result<Attach> {
        let (session, mutator) = self.attached()?;
        session.roots().share(mutator).map_err(failure)?;
        let session = self.session.clone();
        Ok(Box::new(move || {
            let mut adapter = Self { session, ..Self::default() };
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
