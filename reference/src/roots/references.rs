//! Java's reference objects, finalizers, and their queues.

use std::{
    collections::VecDeque,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use heapspec_spec::{Bytes, ReferenceKind};
use triomphe::Arc;

use super::SharedRoot;
use crate::{
    error::{Error, Result},
    memory::ObjectRef,
    startup::{plan::Plan, state::Flag},
};

const MILLISECONDS_PER_MIB: Flag<i64> = Flag::named("SoftRefLRUPolicyMSPerMB");

/// A soft, weak or phantom reference.
#[derive(Debug)]
pub(crate) struct Referent {
    pub(crate) root: SharedRoot,
    pub(crate) kind: ReferenceKind,
    tag: u64,
    /// The clock when it was last used.
    used: AtomicU64,
    is_enqueued: AtomicBool,
}

/// Each queue has room for all that may yet come, so a collection takes no memory for it.
pub(crate) struct References {
    all: Vec<Arc<Referent>>,
    pub(crate) queue: VecDeque<u64>,
    /// The objects whose finalizers are not yet due, with their tags.
    finalizable: Vec<(u64, ObjectRef)>,
    pub(crate) due: VecDeque<(u64, ObjectRef)>,
    clears_phantoms: bool,
    milliseconds_per_mib: u64,
    /// When the last collection ended, in milliseconds.
    clock: u64,
    /// How much more the heap could hold then.
    pub(crate) free: Bytes,
}

impl References {
    pub(super) fn new(plan: &Plan) -> Self {
        let (all, queue, finalizable, due, clock) = Default::default();
        let clears_phantoms = plan.release.references.clears_phantoms;
        let milliseconds_per_mib = plan.flags.get(MILLISECONDS_PER_MIB).max(0) as u64;
        Self {
            all,
            queue,
            finalizable,
            due,
            clears_phantoms,
            milliseconds_per_mib,
            clock,
            free: plan.sizes.heap.max,
        }
    }

    pub(crate) fn add(
        &mut self,
        object: ObjectRef,
        kind: ReferenceKind,
        tag: u64,
    ) -> Result<Arc<Referent>> {
        self.all.try_reserve(1).map_err(Error::no_memory)?;
        self.queue.try_reserve(self.all.len() + 1).map_err(Error::no_memory)?;
        let (root, used) = (SharedRoot::new(object), self.clock.into());
        let referent = Referent { root, kind, tag, used, is_enqueued: false.into() };
        let referent = Arc::try_new(referent).map_err(Error::no_memory)?;
        self.all.push(referent.clone());
        Ok(referent)
    }

    pub(crate) fn add_finalizer(&mut self, object: ObjectRef, tag: u64) -> Result<()> {
        self.finalizable.try_reserve(1).map_err(Error::no_memory)?;
        self.due.try_reserve(self.finalizable.len() + 1).map_err(Error::no_memory)?;
        self.finalizable.push((tag, object));
        Ok(())
    }

    pub(crate) fn note_use(&self, referent: &Referent) {
        referent.used.store(self.clock, Relaxed);
    }

    /// Sets the clock to the end of a collection (`references.soft-expiry`).
    pub(crate) fn set_clock(&mut self, end: Duration) {
        self.clock = self.clock.max(end.as_millis() as u64);
    }

    fn of(&self, kind: ReferenceKind) -> impl Iterator<Item = &Referent> {
        self.all.iter().map(|it| &**it).filter(move |it| it.kind == kind)
    }

    /// The targets of the soft references that have been used lately.
    pub(crate) fn recently_used(&self) -> impl Iterator<Item = ObjectRef> {
        let patience = (self.free.0 / Bytes::mib(1).0).saturating_mul(self.milliseconds_per_mib);
        let is_recent = move |it: &&Referent| self.clock - it.used.load(Relaxed) <= patience;
        self.of(ReferenceKind::Soft).filter(is_recent).filter_map(|it| it.root.get())
    }

    /// The targets of the phantom references that are enqueued, and not cleared.
    pub(crate) fn lingering(&self) -> impl Iterator<Item = ObjectRef> {
        self.of(ReferenceKind::Phantom)
            .filter(|it| it.is_enqueued.load(Relaxed))
            .filter_map(|it| it.root.get())
    }

    /// Clears and enqueues the references of one kind whose targets are dead.
    pub(crate) fn enqueue(&mut self, kind: ReferenceKind, is_dead: impl Fn(ObjectRef) -> bool) {
        for referent in
            self.all.iter().filter(|it| it.kind == kind && it.root.get().is_some_and(&is_dead))
        {
            if kind != ReferenceKind::Phantom || self.clears_phantoms {
                referent.root.set(None);
            }
            referent.is_enqueued.store(true, Relaxed);
            self.queue.push_back(referent.tag);
        }
    }

    /// Makes the finalizers of dead objects due.
    pub(crate) fn make_due(&mut self, is_dead: impl Fn(ObjectRef) -> bool) {
        self.due.extend(self.finalizable.extract_if(.., |(_, object)| is_dead(*object)));
    }

    /// A reference that the program has dropped is never enqueued.
    pub(super) fn prune(&mut self) {
        self.all.retain(|it| Arc::strong_count(it) > 1 && it.root.get().is_some());
    }

    pub(super) fn update(&mut self, mut update: impl FnMut(ObjectRef) -> Option<ObjectRef>) {
        self.all.iter().for_each(|it| it.root.set(it.root.get().and_then(&mut update)));
        for (_, object) in self.finalizable.iter_mut().chain(&mut self.due) {
            *object = update(*object).expect("an object lives until its finalizer has run");
        }
    }
}
