//! A thread's access to a heap.

mod access;
mod allocate;
mod buffer;
mod frame;
mod global;
mod object;
mod pause;
mod scope;

use std::{array, cell::Cell, fmt, marker::PhantomData};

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
    descriptor::Filler,
    key::HeapId,
    layout::ArrayLayout,
    memory::Header,
    oops::Encoding,
    roots::{Stack, scopes::Scopes},
    tlab::Sizer,
    units::Address,
};

/// One thread's right to allocate in a heap and to use its objects, from [`Heap::attach`]. A
/// thread has one at a time.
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
    /// Whether this thread has a mutator. With one at most, an [`Object`] or a [`Local`], which
    /// cannot leave the thread, is sure to be that one's.
    static ATTACHED: Cell<bool> = const { Cell::new(false) };
}

impl Mutator {
    pub(crate) fn attach(heap: &Heap) -> Result<Self> {
        let (plan, placement) = (heap.plan(), heap.0.reservation.placement());
        if ATTACHED.get() {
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
        heap.0.safepoints.attach().map_err(Error::no_memory)?;
        let stack = Stack { scopes: Scopes::adopt(), ..Stack::default() };
        let thread = Thread { buffer: Buffer::default(), sizer: heap.0.sizer, stack };
        ATTACHED.set(true);
        Ok(Self {
            thread,
            format,
            pretenuring: heap.0.pretenuring,
            heap: heap.clone(),
            stays_on_its_thread: PhantomData,
        })
    }

    /// The heap that it is attached to.
    pub fn heap(&self) -> &Heap {
        &self.heap
    }
}

/// Detaches the thread, and gives up its frames. The handles of any scope that is still open become
/// null.
impl Drop for Mutator {
    fn drop(&mut self) {
        self.thread.buffer.retire(&self.format.filler);
        self.thread.stack.scopes.orphan();
        self.heap.0.safepoints.detach();
        ATTACHED.set(false);
    }
}

impl fmt::Debug for Mutator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mutator").field("heap", &self.heap).finish_non_exhaustive()
    }
}
