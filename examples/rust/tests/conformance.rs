//! The adapter for the toy heap. `cargo test` runs each case of the suite as a test.

use heapspec_spec::{
    Adapter, Class, ClassId, Description, Error, Gc, Handle, Kind, Level, Result, Setup, Slot,
    Trait, Weak,
};
use toy_heap::{Heap, Id, Object};

fn main() -> std::process::ExitCode {
    heapspec_harness::Tests::default().strict().run(|| Box::new(Toy::default()))
}

/// Field `i` of an instance is reference `i` or data word `i`. An array has only one of the two.
#[derive(Default)]
struct Toy {
    heap: Heap,
    classes: Vec<Class>,
}

impl Toy {
    fn object(&mut self, handle: Handle) -> &mut Object {
        let id = self.heap.roots[&handle.0];
        &mut self.heap[id]
    }

    /// The bytes of a primitive slot.
    fn data(&mut self, slot: Slot) -> Option<&mut [u8]> {
        let class = &self.classes[slot.class.index()];
        let width = class.kind(slot.index).width()? as usize;
        let start = slot.index as usize * if class.element.is_some() { width } else { 8 };
        Some(&mut self.object(slot.object).data[start..][..width])
    }

    fn reference(&mut self, slot: Slot) -> &mut Option<Id> {
        &mut self.object(slot.object).references[slot.index as usize]
    }

    /// Roots the object, if there is one.
    fn hold(&mut self, object: Option<Id>, into: Handle) -> bool {
        object.map(|id| self.heap.roots.insert(into.0, id)).is_some()
    }
}

impl Adapter for Toy {
    fn describe(&mut self, _options: &[String]) -> Result<Description> {
        Ok(Description::new("toy mark-sweep", [Level::Graph, Level::Reclaim, Level::Weak])
            .with_traits([Trait::Limit, Trait::Precise, Trait::Cycles, Trait::Census]))
    }

    fn start(&mut self, setup: &Setup) -> Result<()> {
        self.heap = Heap::new(setup.limit.map_or(usize::MAX, |limit| limit.0 as usize));
        Ok(())
    }

    fn define(&mut self, class: &Class) -> Result<()> {
        self.classes.push(class.clone());
        Ok(())
    }

    fn allocate(&mut self, into: Handle, class: ClassId, length: u32) -> Result<()> {
        let class = &self.classes[class.index()];
        let slots = class.slots(length) as usize;
        let object = match class.element.map(Kind::width) {
            None => self.heap.allocate(slots, slots * 8),
            Some(None) => self.heap.allocate(slots, 0),
            Some(Some(width)) => self.heap.allocate(0, slots * width as usize),
        };
        self.hold(object, into).then_some(()).ok_or(Error::Exhausted)
    }

    fn read(&mut self, slot: Slot) -> Result<u64> {
        Ok(match self.data(slot) {
            Some(bytes) => bytes.iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte)),
            None => self.reference(slot).is_some().into(),
        })
    }

    fn write(&mut self, slot: Slot, bits: u64) -> Result<()> {
        let bytes = self.data(slot).expect("the slot is primitive");
        bytes.copy_from_slice(&bits.to_le_bytes()[..bytes.len()]);
        Ok(())
    }

    fn load(&mut self, slot: Slot, into: Handle) -> Result<bool> {
        let target = *self.reference(slot);
        Ok(self.hold(target, into))
    }

    fn store(&mut self, slot: Slot, target: Option<Handle>) -> Result<()> {
        *self.reference(slot) = target.map(|target| self.heap.roots[&target.0]);
        Ok(())
    }

    fn same(&mut self, left: Handle, right: Handle) -> Result<bool> {
        Ok(self.heap.roots[&left.0] == self.heap.roots[&right.0])
    }

    fn release(&mut self, handle: Handle) -> Result<()> {
        self.heap.roots.remove(&handle.0);
        Ok(())
    }

    fn collect(&mut self, _kind: Gc) -> Result<()> {
        self.heap.collect();
        Ok(())
    }

    fn census(&mut self) -> Result<u64> {
        Ok(self.heap.count() as u64)
    }

    fn weaken(&mut self, object: Handle, into: Weak) -> Result<()> {
        self.heap.weak_roots.insert(into.0, self.heap.roots[&object.0]);
        Ok(())
    }

    fn upgrade(&mut self, weak: Weak, into: Handle) -> Result<bool> {
        Ok(self.hold(self.heap.weak_roots.get(&weak.0).copied(), into))
    }
}
