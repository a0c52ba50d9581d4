//! A thread's access to a heap.

#![allow(unsafe_code)]

mod access;
mod allocate;
mod background;
mod cycle;
mod ephemeron;
mod frame;
mod global;
mod loader;
mod object;
mod pause;
mod pin;
mod reference;
mod scope;
mod string;
mod subclasses;

use std::{array, cell::Cell, fmt, marker::PhantomData};

use heapspec_spec::Kind;

use self::subclasses::Subclasses;
pub use self::{
    frame::{Frame, ReferenceMap},
    global::{Global, Weak},
    loader::Definition,
    object::{Object, Target},
    pin::Pin,
    reference::ReferenceObject,
    scope::Local,
};
use crate::{
    classes::{Filler, HeapId, Oops},
    error::{Error, Result},
    heap::Heap,
    memory::Header,
    roots::{Stack, scopes::Scopes},
    startup::layout::ArrayLayout,
    thread::Thread,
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
    subclasses: Subclasses,
    heap: Heap,
    stays_on_its_thread: PhantomData<*const ()>,
}

/// The facts about a heap that the fast paths need, copied to where they cost one load.
struct Format {
    heap: HeapId,
    header: Header,
    oops: Oops,
    filler: Filler,
    arrays: [ArrayLayout; Kind::ALL.len()],
}

thread_local! {
    /// Whether this thread has a mutator. With one at most, an [`Object`] or a [`Local`], which
    /// cannot leave the thread, is sure to be that one's.
    static ATTACHED: Cell<bool> = const { Cell::new(false) };
}

impl Heap {
    /// Makes the calling thread a mutator, until the result is dropped. It cannot be one of two
    /// heaps at once.
    pub fn attach(&self) -> Result<Mutator> {
        if ATTACHED.get() {
            return Err(Error::AlreadyAttached);
        }
        self.start_background_thread()?;
        let (shared, classes) = (&self.0, &self.0.classes);
        let format = Format {
            heap: classes.heap,
            header: classes.header,
            oops: classes.oops,
            filler: classes.filler,
            arrays: array::from_fn(|kind| shared.plan.model.array(Kind::ALL[kind])),
        };
        shared.safepoints.attach().map_err(Error::no_memory)?;
        let stack = Stack { scopes: Scopes::adopt(), ..Stack::default() };
        let barrier = shared.collector.barrier();
        let thread = Thread { sizer: shared.sizer, barrier, stack, ..Thread::default() };
        ATTACHED.set(true);
        Ok(Mutator {
            thread,
            format,
            subclasses: Subclasses::default(),
            heap: self.clone(),
            stays_on_its_thread: PhantomData,
        })
    }
}

impl Mutator {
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
        self.thread.barrier.flush(&self.heap.0.classes);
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
