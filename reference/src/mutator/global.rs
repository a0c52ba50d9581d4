//! Global and weak handles: roots that every thread can use.

use triomphe::Arc;

use super::{Mutator, Object, Target, object::Resolve};
use crate::{
    classes::HeapId,
    error::{Error, Result},
    memory::ObjectRef,
    roots::SharedRoot,
};

#[derive(Clone, Debug)]
struct Handle {
    heap: HeapId,
    root: Arc<SharedRoot>,
}

impl Handle {
    #[inline]
    fn root(&self, mutator: &Mutator) -> Result<&SharedRoot> {
        if self.heap == mutator.format.heap { Ok(&self.root) } else { Error::Foreign.raise() }
    }
}

/// A root that any mutator of its heap can read and set. A clone is the same root, which lasts
/// until the last clone is dropped.
#[derive(Clone, Debug)]
pub struct Global(Handle);

/// A root that follows its object but does not keep it alive, as JNI's weak global references do.
/// It reads as null once a collection has found that not even a finalizer can reach the object.
#[derive(Clone, Debug)]
pub struct Weak(Handle);

impl Object<'_> {
    /// A new global handle that holds the object.
    ///
    /// # Panics
    ///
    /// Where [`try_to_global`](Self::try_to_global) fails. The heap stays usable.
    pub fn to_global(self) -> Global {
        self.try_to_global().expect("there is no memory for a global handle")
    }

    /// A new global handle that holds the object, if the system has the memory for one.
    pub fn try_to_global(self) -> Result<Global> {
        let heap = &self.mutator.heap.0;
        Ok(Global(Handle {
            heap: heap.classes.heap,
            root: heap.state().globals.strong.add(self.raw)?,
        }))
    }

    /// A new weak handle to the object.
    ///
    /// # Panics
    ///
    /// Where [`try_to_weak`](Self::try_to_weak) fails. The heap stays usable.
    pub fn to_weak(self) -> Weak {
        self.try_to_weak().expect("there is no memory for a weak handle")
    }

    /// A new weak handle to the object, if the system has the memory for one.
    pub fn try_to_weak(self) -> Result<Weak> {
        let heap = &self.mutator.heap.0;
        Ok(Weak(Handle { heap: heap.classes.heap, root: heap.state().globals.weak.add(self.raw)? }))
    }
}

impl Mutator {
    /// Whether a weak handle reads as null. Unlike reading it, this keeps nothing alive.
    pub fn is_cleared(&self, handle: &Weak) -> Result<bool> {
        Ok(handle.0.root(self)?.get().is_none())
    }

    /// Sets a global handle.
    #[inline]
    pub fn set_global(&self, handle: &Global, target: impl Target) -> Result<()> {
        handle.0.root(self)?.set(target.resolve(self)?);
        Ok(())
    }
}

impl Resolve for &Global {
    #[inline]
    fn resolve(self, mutator: &Mutator) -> Result<Option<ObjectRef>> {
        Ok(self.0.root(mutator)?.get())
    }
}

impl Resolve for &Weak {
    #[inline]
    fn resolve(self, mutator: &Mutator) -> Result<Option<ObjectRef>> {
        Ok(self.0.root(mutator)?.get().map(|object| mutator.revive(object).raw))
    }
}
