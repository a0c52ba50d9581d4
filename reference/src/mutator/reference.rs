//! Finalizers, and Java's soft, weak and phantom references.

use heapspec_spec::ReferenceKind;
use triomphe::Arc;

use super::{Mutator, Object, object::Resolve};
use crate::{
    classes::HeapId,
    error::{Error, Result},
    memory::ObjectRef,
    roots::Referent,
};

/// A soft, weak or phantom reference, from [`Object::refer`]. It is read as a handle is, which counts as
/// using a soft one. A phantom one always reads as null. One whose last clone is dropped keeps
/// nothing, and is never enqueued.
#[derive(Clone, Debug)]
pub struct ReferenceObject {
    heap: HeapId,
    referent: Arc<Referent>,
}

impl ReferenceObject {
    /// Whether a collection has cleared it. Asking is no use of it, and keeps nothing alive.
    pub fn is_cleared(&self) -> bool {
        self.referent.root.get().is_none()
    }
}

impl Resolve for &ReferenceObject {
    fn resolve(self, mutator: &Mutator) -> Result<Option<ObjectRef>> {
        if self.heap != mutator.format.heap {
            return Err(Error::Foreign);
        } else if self.referent.kind == ReferenceKind::Soft {
            mutator.heap.0.state().globals.references.note_use(&self.referent);
        }
        let target =
            self.referent.root.get().filter(|_| self.referent.kind != ReferenceKind::Phantom);
        Ok(target.map(|object| mutator.revive(object).raw))
    }
}

impl Object<'_> {
    /// A new reference to the object. When that is cleared, [`next_enqueued`](Mutator::next_enqueued)
    /// gives the `tag`.
    pub fn refer(self, kind: ReferenceKind, tag: u64) -> Result<ReferenceObject> {
        let referent = self.mutator.heap.0.state().globals.references.add(self.raw, kind, tag)?;
        Ok(ReferenceObject { heap: self.mutator.format.heap, referent })
    }

    /// Gives the object a finalizer. Once a collection has found it unreachable,
    /// [`next_finalizable`](Mutator::next_finalizable) gives it with the `tag`.
    pub fn finalize(self, tag: u64) -> Result<()> {
        self.mutator.heap.0.state().globals.references.add_finalizer(self.raw, tag)
    }
}

impl Mutator {
    /// Takes the tag of a reference that a collection has enqueued.
    pub fn next_enqueued(&self) -> Option<u64> {
        self.heap.0.state().globals.references.queue.pop_front()
    }

    /// Takes a finalizer that is due: its tag, and its object, which is whole and may be kept. The heap
    /// runs no code of its own, so a program asks when it suits it.
    pub fn next_finalizable(&self) -> Option<(u64, Object<'_>)> {
        let (tag, object) = self.heap.0.state().globals.references.due.pop_front()?;
        Some((tag, self.revive(object)))
    }
}
