//! The write barrier. It is data in each thread, which every pause renews.

use std::{
    cell::RefCell,
    ops::Range,
    sync::{
        Arc,
        atomic::{Ordering::SeqCst, fence},
    },
};

use arrayvec::ArrayVec;

use super::{Cards, FreeLists, Regions};
use crate::{
    classes::{Classes, Encoded, Ref},
    memory::{self, ObjectRef, Slot},
    units::{Address, Span},
};

/// What a store of a reference must do besides. The default is for a thread that is parked.
#[derive(Default)]
pub(crate) struct Barrier {
    /// A store to an object here needs nothing.
    exempt: Span,
    kind: Option<Kind>,
    is_marking: bool,
    /// Objects of G1's snapshot that this thread has yet to tell the markers of.
    snapshot: RefCell<ArrayVec<ObjectRef, 32>>,
    /// Slots that it has yet to put in G1's remembered set. That takes an atomic operation, which
    /// would wait for the store to reach memory.
    unremembered: RefCell<ArrayVec<Slot, 64>>,
}

enum Kind {
    /// Dirties the card of an old slot if its target is young (`generational.old-keeps-young`).
    OldToYoung(Arc<Cards>),
    /// Remembers such a slot, and while marking any other that is set (`cms.cycle`).
    IncrementalUpdate(Arc<FreeLists>),
    /// Remembers a slot whose target is in a tracked region, and while marking keeps its former
    /// target alive (`g1.snapshot`).
    Snapshot(Arc<Regions>),
}

impl Barrier {
    fn new(exempt: Span, kind: Kind, is_marking: bool) -> Self {
        Self { exempt, kind: Some(kind), is_marking, ..Self::default() }
    }

    pub(super) fn old_to_young(young: &Range<Address>, cards: Arc<Cards>) -> Self {
        Self::new(Span::new(young), Kind::OldToYoung(cards), false)
    }

    pub(super) fn incremental_update(young: &Range<Address>, old: Arc<FreeLists>) -> Self {
        let is_marking = old.is_marking();
        Self::new(Span::new(young), Kind::IncrementalUpdate(old), is_marking)
    }

    pub(crate) fn snapshot(regions: Arc<Regions>, is_marking: bool) -> Self {
        Self::new(Span::default(), Kind::Snapshot(regions), is_marking)
    }

    /// Exempts some regions that are eden until the next pause. Their objects are newer than any
    /// snapshot.
    pub(crate) fn exempt(&mut self, eden: &Range<Address>) {
        self.exempt = Span::new(eden);
    }

    /// Most stores are to new objects, and pay only this comparison.
    #[inline(always)]
    pub(crate) fn exempts(&self, holder: ObjectRef) -> bool {
        self.exempt.contains(holder.address())
    }

    /// Sets a slot of an object that is not exempt. Such a store often misses the cache, and the fewer
    /// stores follow it, the more misses overlap. So this ends with any call, and saves no registers.
    #[cold]
    #[inline(never)]
    pub(crate) fn store(&self, classes: &Classes, slot: Slot, target: Option<ObjectRef>) {
        memory::prefetch(slot.address());
        if self.is_marking {
            self.store_while_marking(classes, slot, target);
        } else {
            self.store_and_remember(classes, slot, target);
        }
    }

    #[inline(never)]
    fn store_while_marking(&self, classes: &Classes, slot: Slot, target: Option<ObjectRef>) {
        Ref::load(&classes.oops, slot).inspect(|&former| self.keep_alive(classes, former));
        self.store_and_remember(classes, slot, target);
        if let (Some(Kind::IncrementalUpdate(old)), Some(target)) = (&self.kind, target)
            && !self.exempts(target)
        {
            // Precleaning either sees the new target, or leaves the slot in the set.
            fence(SeqCst);
            old.modified.insert(slot);
        }
    }

    #[inline(always)]
    fn store_and_remember(&self, classes: &Classes, slot: Slot, target: Option<ObjectRef>) {
        let kind = self.kind.as_ref().expect("a parked thread stores nothing");
        Ref::store(&classes.oops, slot, target);
        let Some(target) = target else { return };
        match kind {
            Kind::OldToYoung(cards) if self.exempts(target) => cards.dirty(slot),
            Kind::IncrementalUpdate(old) if self.exempts(target) => old.remembered.insert(slot),
            Kind::Snapshot(heap) if heap.states().must_remember(slot, target.address()) => {
                heap.remembered.prefetch(slot);
                let mut unremembered = self.unremembered.borrow_mut();
                unremembered.push(slot);
                if unremembered.is_full() {
                    drop(unremembered);
                    self.flush(classes);
                }
            }
            Kind::OldToYoung(_) | Kind::IncrementalUpdate(_) | Kind::Snapshot(_) => {}
        }
    }

    /// Keeps an object in the snapshot: one that a store has cut off, or that a weak root has given.
    #[inline]
    pub(crate) fn keep_alive(&self, classes: &Classes, object: ObjectRef) {
        if let (true, Some(Kind::Snapshot(heap))) = (self.is_marking, &self.kind)
            && heap.marks.is_white(object.address())
        {
            if self.snapshot.borrow().is_full() {
                self.flush(classes);
            }
            self.snapshot.borrow_mut().push(object);
        }
    }

    /// Passes on all that it has noted.
    #[inline(never)]
    pub(crate) fn flush(&self, classes: &Classes) {
        if let Some(Kind::Snapshot(heap)) = &self.kind {
            self.snapshot.borrow_mut().drain(..).for_each(|it| heap.marks.shade(classes, it));
            self.unremembered.borrow_mut().drain(..).for_each(|it| heap.remembered.insert(it));
        }
    }
}
