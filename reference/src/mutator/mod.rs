//! A thread's access to a heap.

mod allocate;
mod buffer;
mod frame;
mod global;
mod object;
mod pause;
mod scope;

use std::{array, cell::RefCell, fmt, marker::PhantomData};

use heapspec_spec::Kind;

use self::buffer::Buffer;
pub use self::{
    frame::{Frame, ReferenceMap},
    global::{Global, Weak},
    object::{Object, Target},
    scope::Local,
};
use crate::{
    Error, Heap, Result,
    allocation::Pretenuring,
    key::HeapId,
    layout::ArrayLayout,
    memory::Header,
    oops::Encoding,
    roots::{Stack, scopes::Owner},
    shape::Filler,
    tlab::Sizer,
    units::Address,
};

/// One thread's right to allocate in a heap and to use its objects, from [`Heap::attach`].
///
/// Whatever can collect takes `&mut self`, and an [`Object`] borrows its mutator, so no object's
/// address outlives a collection. To keep an object across one, put it in a [`Local`], a [`Global`]
/// or a [`Frame`].
///
/// Other threads can collect only while this one allocates, [polls](Self::poll) or is in a
/// [safe region](Self::safe_region). So it must not block on them anywhere else.
pub struct Mutator {
    thread: Thread,
    format: Format,
    owner: Owner,
    pretenuring: Pretenuring,
    heap: Heap,
    stays_on_its_thread: PhantomData<*const ()>,
}

/// The part of a mutator that a collection changes, and so is handed over at a safepoint.
#[derive(Default)]
pub(crate) struct Thread {
    buffer: Buffer,
    /// None if TLABs are off.
    sizer: Option<Sizer>,
    stack: Stack,
}

/// The facts about a heap that the fast paths need, copied to where they cost one load.
struct Format {
    heap: HeapId,
    header: Header,
    encoding: Option<Encoding>,
    old_bottom: Address,
    filler: Filler,
    arrays: [ArrayLayout; Kind::ALL.len()],
}

thread_local! {
    /// The heaps that this thread has a mutator of.
    static ATTACHED: RefCell<Vec<HeapId>> = const { RefCell::new(Vec::new()) };
}

impl Mutator {
    pub(crate) fn attach(heap: &Heap) -> Result<Self> {
        let (plan, placement) = (heap.plan(), heap.0.reservation.placement());
        if ATTACHED.with_borrow(|heaps| heaps.contains(&heap.0.id)) {
            return Err(Error::AlreadyAttached);
        }
        let format = Format {
            heap: heap.0.id,
            header: Header::of(&plan.model),
            encoding: placement.encoding,
            old_bottom: placement.start + plan.sizes.young.max,
            filler: Filler::new(&plan.model),
            arrays: array::from_fn(|kind| plan.model.array(Kind::ALL[kind])),
        };
        let thread = Thread { sizer: Sizer::new(plan), ..Thread::default() };
        let pretenuring = Pretenuring::new(plan);
        heap.0.safepoints.attach();
        ATTACHED.with_borrow_mut(|heaps| heaps.push(heap.0.id));
        Ok(Self {
            thread,
            format,
            owner: Owner::unused(),
            pretenuring,
            heap: heap.clone(),
            stays_on_its_thread: PhantomData,
        })
    }

    /// The heap that it is attached to.
    pub fn heap(&self) -> &Heap {
        &self.heap
    }
}

/// Detaches the thread, and gives up its handles and frames.
impl Drop for Mutator {
    fn drop(&mut self) {
        self.thread.buffer.retire(&self.format.filler);
        self.heap.0.safepoints.detach();
        // The list may be gone already, if the mutator was itself in a thread-local variable.
        let _ = ATTACHED.try_with(|heaps| heaps.borrow_mut().retain(|&id| id != self.format.heap));
    }
}

impl fmt::Debug for Mutator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mutator").field("heap", &self.heap).finish_non_exhaustive()
    }
}
