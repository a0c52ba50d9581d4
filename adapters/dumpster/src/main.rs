//! dumpster's thread-safe collector behind the adapter interface. It counts references and
//! collects cycles, and has neither weak references nor a limit.

use std::{
    io,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use dumpster::{Trace, sync::Gc};
use heapspec_spec::{
    self as spec, Adapter, Attach, Class, ClassId, Description, Handle, Kind, Level, Result, Setup,
    Slot, Trait,
};

/// How many objects have been made and not yet dropped.
static CENSUS: AtomicU64 = AtomicU64::new(0);

/// A slot's index serves for both vectors. An array leaves one of them empty.
#[derive(Trace)]
struct Object {
    references: Mutex<Vec<Option<Gc<Object>>>>,
    bits: Mutex<Vec<u64>>,
}

impl Drop for Object {
    fn drop(&mut self) {
        CENSUS.fetch_sub(1, Relaxed);
    }
}

/// Dropping a `Gc` may start a collection, so none is dropped while a lock on an object is held.
#[derive(Clone, Default)]
struct Dumpster {
    classes: Vec<Class>,
    roots: Arc<Mutex<Vec<Option<Gc<Object>>>>>,
}

fn main() -> io::Result<()> {
    heapspec_harness::serve_batches(&mut Dumpster::default())
}

impl Dumpster {
    fn with<T>(&self, handle: Handle, action: impl FnOnce(&Gc<Object>) -> T) -> T {
        action(self.roots.lock().unwrap()[handle.index()].as_ref().expect("the handle is in use"))
    }

    /// Sets a root, and gives what it held.
    fn replace(&self, handle: Handle, object: Option<Gc<Object>>) -> Option<Gc<Object>> {
        let mut roots = self.roots.lock().unwrap();
        if roots.len() <= handle.index() {
            roots.resize(handle.index() + 1, None);
        }
        std::mem::replace(&mut roots[handle.index()], object)
    }
}

impl Adapter for Dumpster {
    fn describe(&mut self, _: &[String]) -> Result<Description> {
        let traits = [Trait::Hash, Trait::Precise, Trait::Cycles, Trait::Census];
        let levels = [Level::Graph, Level::Reclaim, Level::Threads];
        Ok(Description::new("dumpster", levels).with_traits(traits))
    }

    fn start(&mut self, _: &Setup) -> Result<()> {
        Ok(())
    }

    fn define(&mut self, class: &Class) -> Result<()> {
        self.classes.push(class.clone());
        Ok(())
    }

    fn allocate(&mut self, into: Handle, class: ClassId, length: u32) -> Result<()> {
        let class = &self.classes[class.index()];
        let slots = class.slots(length) as usize;
        let (references, primitives) = match class.element {
            None => (slots, slots),
            Some(Kind::Ref) => (slots, 0),
            Some(_) => (0, slots),
        };
        CENSUS.fetch_add(1, Relaxed);
        let (references, bits) = (vec![None; references].into(), vec![0; primitives].into());
        self.replace(into, Some(Gc::new(Object { references, bits })));
        Ok(())
    }

    fn read(&mut self, slot: Slot) -> Result<u64> {
        let index = slot.index as usize;
        let width = self.classes[slot.class.index()].kind(slot.index).width();
        Ok(self.with(slot.object, |object| match width {
            Some(width) => object.bits.lock().unwrap()[index] & (u64::MAX >> (64 - 8 * width)),
            None => object.references.lock().unwrap()[index].is_some().into(),
        }))
    }

    fn write(&mut self, slot: Slot, bits: u64) -> Result<()> {
        self.with(slot.object, |object| object.bits.lock().unwrap()[slot.index as usize] = bits);
        Ok(())
    }

    fn load(&mut self, slot: Slot, into: Handle) -> Result<bool> {
        let index = slot.index as usize;
        let target = self.with(slot.object, |it| it.references.lock().unwrap()[index].clone());
        Ok(target.map(|target| self.replace(into, Some(target))).is_some())
    }

    fn store(&mut self, slot: Slot, target: Option<Handle>) -> Result<()> {
        let target = target.map(|target| self.with(target, Gc::clone));
        self.with(slot.object, |object| {
            std::mem::replace(&mut object.references.lock().unwrap()[slot.index as usize], target)
        });
        Ok(())
    }

    fn same(&mut self, left: Handle, right: Handle) -> Result<bool> {
        Ok(self.with(left, Gc::as_ptr) == self.with(right, Gc::as_ptr))
    }

    fn release(&mut self, handle: Handle) -> Result<()> {
        self.replace(handle, None);
        Ok(())
    }

    fn collect(&mut self, _: spec::Gc) -> Result<()> {
        dumpster::sync::collect();
        Ok(())
    }

    fn hash(&mut self, object: Handle) -> Result<u64> {
        Ok(self.with(object, Gc::as_ptr).addr() as u64)
    }

    fn census(&mut self) -> Result<u64> {
        Ok(CENSUS.load(Relaxed))
    }

    fn attach(&mut self) -> Result<Attach> {
        let mutator = self.clone();
        Ok(Box::new(move || Ok(Box::new(mutator))))
    }

    // dumpster never stops a thread, so these two have nothing to do.
    fn park(&mut self, wait: &mut dyn FnMut()) -> Result<()> {
        wait();
        Ok(())
    }

    fn poll(&mut self) -> Result<()> {
        Ok(())
    }
}
