//! What MMTk asks of the runtime that it serves.

use std::{panic, process, sync::OnceLock, thread};

use mmtk::{
    MMTK, Mutator, memory_manager,
    scheduler::GCWorker,
    util::{
        Address, ObjectReference, VMMutatorThread, VMThread, VMWorkerThread,
        alloc::AllocationError,
        copy::{CopySemantics, GCWorkerCopyContext},
    },
    vm::{
        slot::{SimpleSlot, UnimplementedMemorySlice},
        *,
    },
};

use crate::{
    cycle,
    finalizer::Finalizer,
    object::{self, Shape},
    roots, world,
};

const COLLECTOR: &str = "collector";

/// MMTk allows one instance in a process.
pub(crate) static INSTANCE: OnceLock<Box<MMTK<Binding>>> = OnceLock::new();

pub(crate) fn instance() -> &'static MMTK<Binding> {
    INSTANCE.get().expect("the heap has started")
}

#[derive(Default)]
pub(crate) struct Binding;

impl VMBinding for Binding {
    type VMObjectModel = Self;
    type VMScanning = Self;
    type VMCollection = Self;
    type VMActivePlan = Self;
    type VMReferenceGlue = Self;
    type VMSlot = SimpleSlot;
    type VMMemorySlice = UnimplementedMemorySlice;

    const MIN_ALIGNMENT: usize = 8;
}

impl ObjectModel<Self> for Binding {
    const GLOBAL_LOG_BIT_SPEC: VMGlobalLogBitSpec = VMGlobalLogBitSpec::side_first();
    const LOCAL_FORWARDING_POINTER_SPEC: VMLocalForwardingPointerSpec =
        VMLocalForwardingPointerSpec::in_header(0);
    const LOCAL_FORWARDING_BITS_SPEC: VMLocalForwardingBitsSpec =
        VMLocalForwardingBitsSpec::in_header(0);
    const LOCAL_MARK_BIT_SPEC: VMLocalMarkBitSpec = VMLocalMarkBitSpec::side_first();
    const LOCAL_LOS_MARK_NURSERY_SPEC: VMLocalLOSMarkNurserySpec =
        VMLocalLOSMarkNurserySpec::side_after(Self::LOCAL_MARK_BIT_SPEC.as_spec());
    const LOCAL_PINNING_BIT_SPEC: VMLocalPinningBitSpec =
        VMLocalPinningBitSpec::side_after(Self::LOCAL_LOS_MARK_NURSERY_SPEC.as_spec());
    const UNIFIED_OBJECT_REFERENCE_ADDRESS: bool = true;
    const OBJECT_REF_OFFSET_LOWER_BOUND: isize = 0;

    fn copy(
        from: ObjectReference,
        semantics: CopySemantics,
        context: &mut GCWorkerCopyContext<Self>,
    ) -> ObjectReference {
        let size = Shape::of(from).size();
        let start = context.alloc_copy(from, size, Self::MIN_ALIGNMENT, 0, semantics);
        let to = Self::get_reference_when_copied_to(from, start);
        Self::copy_to(from, to, start);
        context.post_copy(to, size, semantics);
        to
    }

    fn copy_to(from: ObjectReference, to: ObjectReference, _: Address) -> Address {
        let (size, from, to) = (Shape::of(from).size(), from.to_raw_address(), to.to_raw_address());
        // SAFETY: MMTk has set aside `size` bytes at `to`. They may overlap the object.
        unsafe { from.to_ptr::<u8>().copy_to(to.to_mut_ptr(), size) };
        to + size
    }

    fn get_reference_when_copied_to(_: ObjectReference, to: Address) -> ObjectReference {
        ObjectReference::from_raw_address(to).expect("MMTk has room for the copy")
    }

    fn get_current_size(object: ObjectReference) -> usize {
        Shape::of(object).size()
    }

    fn get_size_when_copied(object: ObjectReference) -> usize {
        Shape::of(object).size()
    }

    fn get_align_when_copied(_: ObjectReference) -> usize {
        Self::MIN_ALIGNMENT
    }

    fn get_align_offset_when_copied(_: ObjectReference) -> usize {
        0
    }

    fn get_type_descriptor(_: ObjectReference) -> &'static [i8] {
        &[]
    }

    fn ref_to_object_start(object: ObjectReference) -> Address {
        object.to_raw_address()
    }

    fn ref_to_header(object: ObjectReference) -> Address {
        object.to_raw_address()
    }

    fn dump_object(object: ObjectReference) {
        eprintln!("{object}");
    }
}

impl Scanning<Self> for Binding {
    fn scan_object<V: SlotVisitor<SimpleSlot>>(
        _: VMWorkerThread,
        object: ObjectReference,
        visitor: &mut V,
    ) {
        // The concurrent plan's barrier scans objects too, and does not say on which thread.
        if thread::current().name() == Some(COLLECTOR) {
            cycle::await_step();
        }
        object::references(object).for_each(|slot| visitor.visit_slot(slot));
    }

    fn scan_vm_specific_roots(_: VMWorkerThread, mut work: impl RootsWorkFactory<SimpleSlot>) {
        work.create_process_roots_work(roots::STRONG.slots());
    }

    fn process_weak_refs(_: &mut GCWorker<Self>, _: impl ObjectTracerContext<Self>) -> bool {
        roots::WEAK.update(|target| {
            target.is_reachable().then(|| target.get_forwarded_object().unwrap_or(target))
        });
        false
    }

    fn forward_weak_refs(worker: &mut GCWorker<Self>, context: impl ObjectTracerContext<Self>) {
        context.with_tracer(worker, |tracer| {
            roots::WEAK.update(|target| Some(tracer.trace_object(target)));
        });
    }

    // No thread has roots of its own.
    fn scan_roots_in_mutator_thread(
        _: VMWorkerThread,
        _: &'static mut Mutator<Self>,
        _: impl RootsWorkFactory<SimpleSlot>,
    ) {
    }

    fn notify_initial_thread_scan_complete(_: bool, _: VMWorkerThread) {}

    fn prepare_for_roots_re_scanning() {}

    fn supports_return_barrier() -> bool {
        false
    }
}

impl Collection<Self> for Binding {
    fn stop_all_mutators<F: FnMut(&'static mut Mutator<Self>)>(_: VMWorkerThread, visit: F) {
        world::stop();
        Self::mutators().for_each(visit);
    }

    fn resume_mutators(_: VMWorkerThread) {
        cycle::note_pause();
        world::resume();
    }

    fn block_for_gc(_: VMMutatorThread) {
        cycle::let_run();
        world::await_collection();
    }

    fn spawn_gc_thread(_: VMThread, GCThreadContext::Worker(worker): GCThreadContext<Self>) {
        let thread = VMWorkerThread(VMThread::UNINITIALIZED);
        let work = move || memory_manager::start_worker(instance(), thread, worker);
        // The mutators would wait for ever for a worker that had panicked.
        let work = panic::AssertUnwindSafe(work);
        let work = move || panic::catch_unwind(work).unwrap_or_else(|_| process::abort());
        thread::Builder::new().name(COLLECTOR.into()).spawn(work).expect("a thread can start");
    }

    fn out_of_memory(_: VMThread, error: AllocationError) {
        assert!(matches!(error, AllocationError::HeapOutOfMemory), "the system has no memory");
    }
}

impl ActivePlan<Self> for Binding {
    fn is_mutator(thread: VMThread) -> bool {
        thread != VMThread::UNINITIALIZED
    }

    fn mutator(thread: VMMutatorThread) -> &'static mut Mutator<Self> {
        Self::mutators().find(|mutator| mutator.mutator_tls == thread).expect("it is attached")
    }

    fn mutators<'a>() -> Box<dyn Iterator<Item = &'a mut Mutator<Self>> + 'a> {
        // SAFETY: MMTk asks only while their threads are stopped, and so cannot use or free them.
        Box::new(world::mutators().into_iter().map(|mutator| unsafe { mutator.as_mut_ref() }))
    }

    fn number_of_mutators() -> usize {
        world::mutators().len()
    }
}

/// MMTk's own processor of reference objects gets none: weak roots are a table.
impl ReferenceGlue<Self> for Binding {
    type FinalizableType = Finalizer;

    fn clear_referent(_: ObjectReference) {}

    fn get_referent(_: ObjectReference) -> Option<ObjectReference> {
        None
    }

    fn set_referent(_: ObjectReference, _: ObjectReference) {}

    fn enqueue_references(_: &[ObjectReference], _: VMWorkerThread) {}
}
