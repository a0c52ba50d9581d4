//! A thread's attachment to MMTk.

use heapspec_spec::Gc;
use mmtk::{
    AllocationSemantics, BarrierSelector, MutatorContext, memory_manager,
    util::{Address, ObjectReference, OpaquePointer, VMMutatorThread, VMThread},
    vm::{VMBinding, slot::SimpleSlot},
};

use crate::{
    binding::{Binding, instance},
    cycle,
    object::Shape,
    world,
};

/// A raw pointer, since the collector uses the mutator while its thread is stopped.
pub(crate) struct Mutator(*mut mmtk::Mutator<Binding>);

thread_local!(static IDENTITY: u8 = const { 0 });

fn this_thread() -> VMMutatorThread {
    VMMutatorThread(VMThread(OpaquePointer::from_address(IDENTITY.with(Address::from_ref))))
}

impl Mutator {
    pub(crate) fn attach() -> Self {
        world::enter();
        let mutator = Box::into_raw(memory_manager::bind_mutator(instance(), this_thread()));
        world::add(mutator);
        Self(mutator)
    }

    fn get(&mut self) -> &mut mmtk::Mutator<Binding> {
        // SAFETY: it lives until `drop`, and the collector leaves it alone while this thread runs.
        unsafe { &mut *self.0 }
    }

    pub(crate) fn allocate(&mut self, shape: Shape) -> Option<ObjectReference> {
        world::poll();
        let size = shape.size();
        let large = size >= instance().get_plan().constraints().max_non_los_default_alloc_bytes;
        let space = if large { AllocationSemantics::Los } else { AllocationSemantics::Default };
        let start = memory_manager::alloc(self.get(), size, Binding::MIN_ALIGNMENT, 0, space);
        if start.is_zero() {
            return None;
        }
        // SAFETY: MMTk has just allocated `size` bytes there.
        let object = unsafe { shape.initialize(start) };
        memory_manager::post_alloc(self.get(), object, size, space);
        Some(object)
    }

    /// Stores a reference, with the plan's barriers.
    ///
    /// # Safety
    /// `place` is a reference slot of `holder`.
    pub(crate) unsafe fn store(
        &mut self,
        holder: ObjectReference,
        place: Address,
        target: Option<ObjectReference>,
    ) {
        let slot = SimpleSlot::from_address(place);
        memory_manager::object_reference_write_pre(self.get(), holder, slot, target);
        // SAFETY: the caller's promise.
        unsafe { place.store(target) };
        // The snapshot's barrier has no second half, and panics if asked for one.
        if instance().get_plan().constraints().barrier != BarrierSelector::SATBBarrier {
            memory_manager::object_reference_write_post(self.get(), holder, slot, target);
        }
    }

    /// Tells the plan's barrier that a weak root has been read.
    pub(crate) fn keep(&mut self, target: ObjectReference) {
        self.get().barrier().load_weak_reference(target);
    }

    pub(crate) fn collect(&mut self, kind: Gc) {
        self.finish_cycle();
        self.request_pause(kind);
    }

    pub(crate) fn begin_cycle(&mut self) {
        self.finish_cycle();
        cycle::provoke(this_thread());
    }

    /// In mid-cycle, a request to collect gets only the pause that ends the cycle.
    pub(crate) fn finish_cycle(&mut self) {
        if cycle::is_marking() {
            self.request_pause(Gc::Full);
        }
    }

    fn request_pause(&mut self, kind: Gc) {
        instance().handle_user_collection_request(this_thread(), true, kind == Gc::Full);
    }
}

impl Drop for Mutator {
    fn drop(&mut self) {
        memory_manager::destroy_mutator(self.get());
        world::remove(self.0);
        // SAFETY: it came from a box, and the collector can no longer find it.
        drop(unsafe { Box::from_raw(self.0) });
        world::leave();
    }
}
