//! Weak roots, reference objects, weak slots and finalizers.

use std::sync::Arc;

use heapspec_spec::{Error, Finalizer, Handle, ReferenceKind, Result, Weak};

use super::{Mutator, lock, queue::NumberedQueue};
use crate::jni::{Place, Reference, ReferenceClasses, WeakObject};

#[derive(Clone)]
pub(super) enum WeakRoot {
    Global(WeakObject),
    Reference(Arc<Reference>),
}

pub(super) struct References {
    classes: ReferenceClasses,
    enqueued: NumberedQueue,
    /// It stands in for the queue of the JVM's finalizer thread.
    due: NumberedQueue,
}

impl Mutator {
    pub(crate) fn weaken(&self, object: Handle, into: Weak) -> Result<()> {
        let weak = self.env.weaken(&*self.root(object)?);
        self.heap.weak_roots.put(into.index(), Some(WeakRoot::Global(weak)));
        Ok(())
    }

    pub(crate) fn refer(&self, object: Handle, kind: ReferenceKind, into: Weak) -> Result<()> {
        if kind == ReferenceKind::Soft {
            *lock(&self.heap.soft_lifetime) = None;
        }
        let (References { classes, enqueued, .. }, target) =
            (self.references()?, self.root(object)?);
        let make = || classes.refer(&self.env, kind, &target, Some(&enqueued.queue));
        let reference = Arc::new(self.allocating(make)?);
        enqueued.expect(self, into.0, Arc::clone(&reference));
        self.heap.weak_roots.put(into.index(), Some(WeakRoot::Reference(reference)));
        Ok(())
    }

    pub(crate) fn upgrade(&self, weak: Weak, into: Handle) -> Result<bool> {
        let target = match self.heap.weak_roots.get(weak.index())? {
            WeakRoot::Global(weak) => self.env.upgrade(weak),
            WeakRoot::Reference(it) => self.references()?.classes.get(&self.env, &it)?,
        };
        Ok(self.root_if_some(into, target))
    }

    pub(crate) fn cleared(&self, weak: Weak) -> Result<bool> {
        match self.heap.weak_roots.get(weak.index())? {
            WeakRoot::Global(weak) => Ok(self.env.is_cleared(weak)),
            WeakRoot::Reference(it) => self.references()?.classes.is_cleared(&self.env, &it),
        }
    }

    pub(crate) fn enqueued(&self) -> Result<Option<Weak>> {
        let Some(Ok(References { classes, enqueued, .. })) = self.heap.references.get() else {
            return Ok(None);
        };
        Ok(enqueued.take(self, classes)?.map(|(number, _)| Weak(number)))
    }

    pub(crate) fn finalize(&self, object: Handle, finalizer: Finalizer) -> Result<()> {
        let (References { classes, due, .. }, target) = (self.references()?, self.root(object)?);
        let reference = self.allocating(|| classes.finalize(&self.env, &target, &due.queue))?;
        due.expect(self, finalizer.0, Arc::new(reference));
        Ok(())
    }

    pub(crate) fn due(&self, into: Handle) -> Result<Option<Finalizer>> {
        let Some(Ok(References { classes, due, .. })) = self.heap.references.get() else {
            return Ok(None);
        };
        let Some((number, reference)) = due.take(self, classes)? else { return Ok(None) };
        match self.root_if_some(into, classes.take_target(&self.env, &reference)?) {
            true => Ok(Some(Finalizer(number))),
            false => Err(Error::Failed("the JVM cleared a final reference".into())),
        }
    }

    /// A weak slot holds a `WeakReference`, as in a `WeakHashMap`.
    pub(crate) fn new_weak_array(&self, into: Handle, length: u32) -> Result<()> {
        let classes = &self.references()?.classes;
        self.create(into, || classes.new_array(&self.env, length))
    }

    pub(crate) fn store_weak(
        &self,
        array: Handle,
        index: u32,
        target: Option<Handle>,
    ) -> Result<()> {
        let (classes, array) = (&self.references()?.classes, self.root(array)?);
        let refer =
            |target| classes.refer(&self.env, ReferenceKind::Weak, &*self.root(target)?, None);
        let reference = self.allocating(|| target.map(refer).transpose())?;
        self.env.store(&Place::element(&array, index)?, reference.as_ref().map(|it| &it.0))
    }

    pub(crate) fn load_weak(&self, array: Handle, index: u32, into: Handle) -> Result<bool> {
        let (classes, array) = (&self.references()?.classes, self.root(array)?);
        let Some(reference) = self.env.follow(&Place::element(&array, index)?)? else {
            return Ok(false);
        };
        Ok(self.root_if_some(into, classes.get(&self.env, &Reference(reference))?))
    }

    /// The first call loads classes and makes the queues, which are objects in the heap.
    fn references(&self) -> Result<&References> {
        let make = || {
            let has_narrow_oops = self.heap.jdk.flags.is_on("UseCompressedOops");
            let classes = ReferenceClasses::find(&self.env, has_narrow_oops)?;
            let queue = || classes.new_queue(&self.env).map(NumberedQueue::new);
            Ok(References { enqueued: queue()?, due: queue()?, classes })
        };
        self.heap.references.get_or_init(|| self.allocating(make)).as_ref().map_err(Error::clone)
    }
}
