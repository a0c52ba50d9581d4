//! The reference heap behind the heapspec adapter interface.
//!
//! It takes these options (`--adapter-arg`):
//!
//! | Option | Meaning |
//! |---|---|
//! | `verify` | Runs the heap verifier after each collection |
//! | `jdk7` to `jdk25` | The profile for portable cases; `jdk25` if absent |
//! | Anything that starts with `-` | A JVM flag, which follows those of the case |

#![forbid(unsafe_code)]

mod options;
mod session;
mod slots;

use std::sync::Arc;

use heapspec_reference::{Mutator, Object};
use heapspec_spec::{
    Adapter, Attach, Bytes, Class, ClassId, Collection, Description, Error, Gc, Handle, Layout,
    Level, Location, Observation, Profile, Result, Setup, Slot, Trait, Weak,
};

use self::{
    options::Options,
    session::{Session, Tables, failure},
};

/// One thread's adapter to a reference heap.
#[derive(Default)]
pub struct Reference {
    options: Options,
    session: Option<Arc<Session>>,
    /// The heap is mapped when the first mutator is needed, so a case that only looks at the plan
    /// works with any collector, host and size.
    mutator: Option<Mutator>,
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
        Ok((session, mutator))
    }

    /// Calls `access` on the object that a handle holds. It must not collect.
    fn with<T>(
        &mut self,
        handle: Handle,
        access: impl FnOnce(Object, &mut Tables) -> heapspec_reference::Result<T>,
    ) -> Result<T> {
        let (session, mutator) = self.attached()?;
        let tables = &mut *session.tables();
        tables.get(mutator, handle).and_then(|object| access(object, tables)).map_err(failure)
    }
}

fn not_started() -> Error {
    Error::Failed("the heap has not been started".into())
}

impl Adapter for Reference {
    fn describe(&mut self, options: &[String]) -> Result<Description> {
        self.options = Options::parse(options)?;
        Ok(Description::new("reference", Level::ALL.iter().copied())
            .with_traits(Trait::ALL.iter().copied())
            .with_profiles(Profile::ALL.iter().copied()))
    }

    fn start(&mut self, setup: &Setup) -> Result<()> {
        self.mutator = None;
        self.session = Some(Arc::new(Session::new(self.options.plan(setup)?, self.options.verify)));
        Ok(())
    }

    fn define(&mut self, class: &Class) -> Result<()> {
        self.session()?.define(class)
    }

    fn allocate(&mut self, into: Handle, class: ClassId, length: u32) -> Result<()> {
        let (session, mutator) = self.attached()?;
        let class = session.class(class)?;
        let object = class.allocate(mutator, length).map_err(failure)?;
        session.tables().put(into, object).map_err(failure)
    }

    fn read(&mut self, slot: Slot) -> Result<u64> {
        self.with(slot.object, |object, _| slots::read(object, slot.index))
    }

    fn write(&mut self, slot: Slot, bits: u64) -> Result<()> {
        self.with(slot.object, |object, _| slots::write(object, slot.index, bits))
    }

    fn load(&mut self, slot: Slot, into: Handle) -> Result<bool> {
        self.with(slot.object, |object, tables| {
            tables.put_some(into, slots::load(object, slot.index)?)
        })
    }

    fn store(&mut self, slot: Slot, target: Option<Handle>) -> Result<()> {
        self.with(slot.object, |object, tables| {
            let target = target.map(|target| tables.get(object.mutator(), target)).transpose()?;
            slots::store(object, slot.index, target)
        })
    }

    fn same(&mut self, left: Handle, right: Handle) -> Result<bool> {
        self.with(left, |left, tables| Ok(left == tables.get(left.mutator(), right)?))
    }

    fn release(&mut self, handle: Handle) -> Result<()> {
        self.with(handle, |object, tables| tables.release(object.mutator(), handle))
    }

    fn collect(&mut self, kind: Gc) -> Result<()> {
        self.attached().map(|(_, mutator)| mutator.collect(kind))
    }

    fn hash(&mut self, object: Handle) -> Result<u64> {
        self.with(object, |object, _| Ok(object.identity_hash().into()))
    }

    fn census(&mut self) -> Result<u64> {
        let (session, mutator) = self.attached()?;
        Ok(mutator.census() - u64::from(session.tables().resident.is_some()))
    }

    fn weaken(&mut self, object: Handle, into: Weak) -> Result<()> {
        self.with(object, |object, tables| {
            tables.weaken(into, object);
            Ok(())
        })
    }

    fn upgrade(&mut self, weak: Weak, into: Handle) -> Result<bool> {
        let (session, mutator) = self.attached()?;
        session.tables().upgrade(mutator, weak, into).map_err(failure)
    }

    fn attach(&mut self) -> Result<Attach> {
        let session = Some(self.session()?.clone());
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
        Ok(self.session()?.observe())
    }

    fn measure(&mut self, class: ClassId, length: u32) -> Result<Layout> {
        self.session()?.measure(class, length)
    }

    fn settle(&mut self, resident: Bytes) -> Result<()> {
        let (session, mutator) = self.attached()?;
        if resident > Bytes::ZERO {
            let unfit =
                |cause| Error::Unsupported(format!("{resident} cannot be resident: {cause}"));
            let array = mutator.settle(resident).map_err(unfit)?;
            session.tables().resident = Some(array.to_global());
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
