//! The mutator's operations, each done to the model and to the heap alike.

use heapspec_spec::{Gc, Handle, Kind, protocol::Request};

use super::{
    Driver, Result,
    check::Check,
    model::{Content, Object, ObjectId, Root, Shape},
    sample::{Coverage, stamp},
};

/// The most slots in one request, which keeps every line short.
const SLOTS_AT_ONCE: usize = 1 << 14;

/// Hands out handles, reusing them so that the numbers stay small.
#[derive(Default)]
pub(super) struct Handles {
    pub(super) free: Vec<Handle>,
    /// Whether each holds an object.
    filled: Vec<bool>,
}

impl Handles {
    pub(super) fn take(&mut self) -> Handle {
        self.free.pop().unwrap_or_else(|| {
            self.filled.push(false);
            Handle(self.filled.len() as u32 - 1)
        })
    }

    /// Notes that the heap has put an object into a handle.
    pub(super) fn fill(&mut self, handle: Handle, object: ObjectId) -> Root {
        self.filled[handle.index()] = true;
        Root { object, handle }
    }
}

impl Driver<'_> {
    /// Gives a handle back, and its object if it was given one.
    pub(super) fn release(&mut self, handle: Handle) -> Result {
        self.handles.free.push(handle);
        if std::mem::take(&mut self.handles.filled[handle.index()]) {
            self.send(Request::Release { handle }, Check::Done)?;
        }
        Ok(())
    }

    /// The request for an allocation, after any collection that stress puts before it.
    pub(super) fn allocation(&mut self, shape: Shape, into: Handle) -> Result<Request> {
        self.before_allocation()?;
        Ok(Request::Allocate { into, class: shape.class, length: shape.length })
    }

    pub(super) fn before_allocation(&mut self) -> Result {
        /// Under stress, every so many collections is a full one.
        const FULL_EVERY: usize = 8;
        self.spend(1)?;
        self.walks.is_due = true;
        if let Some(cheapest) = self.stress {
            let kind =
                if self.model.len().is_multiple_of(FULL_EVERY) { Gc::Full } else { cheapest };
            self.send(Request::Collect { kind }, Check::Done)?;
        }
        Ok(())
    }

    pub(super) fn allocate(
        &mut self,
        shape: Shape,
        into: Handle,
        coverage: Coverage,
    ) -> Result<Root> {
        let request = self.allocation(shape, into)?;
        self.send(request, Check::Allocated)?;
        self.adopt(shape, into, coverage)
    }

    /// Asks for an object that must not fit.
    pub(super) fn exhaust(&mut self, shape: Shape) -> Result {
        self.in_vain(|driver, into| {
            let request = driver.allocation(shape, into)?;
            driver.send(request, Check::Exhausted)
        })
    }

    /// Sends a request that must leave its handle as it was. That is a root's own where one can be
    /// had, so that the next walk shows if it was touched (`graph.roots-hold`).
    pub(super) fn in_vain(&mut self, send: impl FnOnce(&mut Self, Handle) -> Result) -> Result {
        self.walks.is_due = true;
        if let Some(root) = self.model.roots.values().next().filter(|_| self.thread.is_none()) {
            return send(self, root.handle);
        }
        let unused = self.handles.take();
        send(self, unused)?;
        self.release(unused)
    }

    /// Enters an object that the heap has just allocated. Checks that the covered slots are zero,
    /// and writes the pattern into them.
    pub(super) fn adopt(
        &mut self,
        shape: Shape,
        handle: Handle,
        coverage: Coverage,
    ) -> Result<Root> {
        self.spend_on_checks(shape, coverage)?;
        let object = self.model.add(Object { shape, coverage, step: self.position.at.step });
        let root = self.handles.fill(handle, object);
        if self.heap.is_none() {
            return Ok(root);
        }
        let class = self.model.class_of(object);
        for slots in self.model.covered(object).chunks(SLOTS_AT_ONCE) {
            let read = Request::Read { object: handle, class: class.id, slots: slots.to_vec() };
            self.send(read, Check::Zero(object, slots.to_vec()))?;
            let primitive = slots.iter().filter(|&&slot| class.kind(slot) != Kind::Ref);
            let (slots, values): (Vec<_>, _) =
                primitive.map(|&slot| (slot, stamp(object, slot, class.kind(slot)))).unzip();
            if !slots.is_empty() {
                let write = Request::Write { object: handle, class: class.id, slots, values };
                self.send(write, Check::Done)?;
            }
        }
        // Even a case that keeps nothing must fail on a heap that does nothing.
        if object.index() == 0 {
            self.send(Request::Same { left: handle, right: handle }, Check::Same(object))?;
            self.verify_contents(root)?;
        }
        Ok(root)
    }

    /// Checks the slots whose contents the model knows. Both `read` and `load` must tell which
    /// references are null.
    pub(super) fn verify_contents(&mut self, Root { object, handle }: Root) -> Result {
        let class = self.model.class_of(object);
        let known = self.model.known(object);
        for &(slot, content) in &known {
            if content == Content::Bits(0) && class.kind(slot) == Kind::Ref {
                // The reads that follow show that the handle still holds the object.
                let load = Request::Load { object: handle, class: class.id, slot, into: handle };
                self.send(load, Check::Null(object, slot))?;
            }
        }
        known.chunks(SLOTS_AT_ONCE).try_for_each(|known| {
            let slots = known.iter().map(|&(slot, _)| slot).collect();
            let read = Request::Read { object: handle, class: class.id, slots };
            self.send(read, Check::Contents(object, known.to_vec()))
        })
    }

    pub(super) fn write(&mut self, root: Root, slot: u32, bits: u64) -> Result {
        self.change(root.object, slot, Content::Bits(bits))?;
        let (object, class) = (root.handle, self.model.class_of(root.object).id);
        self.send(
            Request::Write { object, class, slots: vec![slot], values: vec![bits] },
            Check::Done,
        )
    }

    pub(super) fn store(&mut self, root: Root, slot: u32, target: Option<Root>) -> Result {
        let content = target.map_or(Content::Bits(0), |target| Content::Ref(target.object));
        self.change(root.object, slot, content)?;
        let (object, class) = (root.handle, self.model.class_of(root.object).id);
        let target = target.map(|target| target.handle);
        self.send(Request::Store { object, class, slot, target }, Check::Done)
    }

    fn change(&mut self, object: ObjectId, slot: u32, content: Content) -> Result {
        self.spend(1)?;
        self.claim(object, slot, true)?;
        self.model.set(object, slot, content);
        self.walks.is_due = true;
        Ok(())
    }

    /// Puts the target of a reference slot into a handle, unless the slot is null.
    pub(super) fn load(&mut self, root: Root, slot: u32, into: Handle) -> Result<Option<Root>> {
        self.claim(root.object, slot, false)?;
        let Some(object) = self.model.target(root.object, slot) else { return Ok(None) };
        self.follow(root, slot, into)?;
        Ok(Some(self.handles.fill(into, object)))
    }

    /// Puts the target of a slot that is known to have one into a handle.
    pub(super) fn follow(&mut self, root: Root, slot: u32, into: Handle) -> Result {
        let class = self.model.class_of(root.object).id;
        let request = Request::Load { object: root.handle, class, slot, into };
        self.send(request, Check::Refers(root.object, slot))
    }
}
