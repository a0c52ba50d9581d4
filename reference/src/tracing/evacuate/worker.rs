//! One worker's copying loop.

use arrayvec::ArrayVec;
use heapspec_spec::Bytes;

use super::{
    Copying,
    plab::Plab,
    territory::{CollectionSet, Remembered, Territory},
};
use crate::{
    classes::{Classes, Described, Recent},
    memory::{self, Block, MarkWord, ObjectRef, Slot, Width},
    tracing::{
        LOOKBEHIND, SIBLINGS, Scavenged, backlog::Backlog, references::Tracer, survivors::forwarded,
    },
    units::Address,
};

const MARK_WORD: Bytes = Bytes(8);

/// How many remembered slots have their targets fetched at once.
const REMEMBERED_AT_ONCE: usize = 32;

pub(super) struct Worker<'a, W, T, S> {
    territory: &'a T,
    classes: &'a Classes,
    width: W,
    set: S,
    threshold: usize,
    recent: Recent<'a>,
    /// Slots that have yet to be followed, with their targets in the collection set.
    backlog: Backlog<'a, (Slot, ObjectRef)>,
    /// More of them, whose targets are copied first.
    siblings: ArrayVec<(Slot, ObjectRef), SIBLINGS>,
    survivors: Plab,
    promotions: Plab,
    outcome: Scavenged,
}

impl<'a, W: Width, T: Territory, S: CollectionSet> Worker<'a, W, T, S> {
    pub(super) fn new(
        (width, classes): (W, &'a Classes),
        (territory, set): (&'a T, S),
        copying: Copying,
        backlog: Backlog<'a, (Slot, ObjectRef)>,
    ) -> Self {
        Self {
            territory,
            classes,
            width,
            set,
            threshold: copying.threshold as usize,
            recent: Recent::new(classes),
            backlog,
            siblings: ArrayVec::new(),
            survivors: Plab::new(copying.survivors),
            promotions: Plab::new(copying.old),
            outcome: Scavenged::default(),
        }
    }

    /// Saves what a root reaches, and gives the root's new value.
    pub(super) fn trace_root(&mut self, object: ObjectRef) -> ObjectRef {
        if !self.set.contains(object.address()) {
            self.territory.pass(None, object.address());
            return object;
        }
        let copy = self.evacuate(object, LOOKBEHIND);
        self.drain(LOOKBEHIND);
        copy
    }

    /// Saves what some slots of old objects reach (`young.old-is-root`).
    pub(super) fn trace_remembered(&mut self, remembered: Remembered) {
        let (objects, window) = match remembered {
            Remembered::Cards(objects, window) => (objects, window),
            Remembered::Slot(slot) => {
                self.defer_again(slot);
                return self.drain_if_many();
            }
        };
        for (object, _) in self.classes.walk(objects) {
            if let Some(elements) = object.scan_within(window, |slot| self.defer(slot, slot)) {
                self.backlog.arrays.push(elements);
                self.drain(Bytes::ZERO);
            }
            self.drain_if_many();
        }
    }

    #[inline(always)]
    fn drain_if_many(&mut self) {
        if self.backlog.items.len() >= REMEMBERED_AT_ONCE || self.siblings.is_full() {
            self.drain(Bytes::ZERO);
        }
    }

    /// Follows those of an object's slots that have not been followed.
    #[cold]
    pub(super) fn trace_again(&mut self, object: Described) {
        object.each_slot::<W>(|slot| {
            self.defer_again(slot);
            self.drain(LOOKBEHIND);
        });
    }

    /// Looks at every slot that outlasts the collection, for those that a stack has dropped.
    #[cold]
    pub(super) fn rescan(&mut self) {
        self.territory.each_kept(|object| self.trace_again(object));
    }

    /// Defers a slot that may have been followed already.
    #[inline(always)]
    fn defer_again(&mut self, slot: Slot) {
        match self.width.read(slot) {
            Some(copy) if self.territory.is_copy(copy.address()) => {
                self.territory.remember(slot, copy)
            }
            _ => self.defer_sibling(slot),
        }
    }

    /// Helps the others until all are done. Gives what it did, and whether it dropped any slots.
    pub(super) fn finish(mut self) -> (Scavenged, bool) {
        self.drain(LOOKBEHIND);
        while self.backlog.steal() {
            self.drain(LOOKBEHIND);
        }
        self.outcome.lacked_buffer = self.survivors.lacked_buffer || self.promotions.lacked_buffer;
        self.survivors.retire(self.territory.survivors());
        self.promotions.retire(self.territory.old());
        (self.outcome, self.backlog.take_overflow())
    }

    /// Notes `slot` if `source`, which holds the same, has a target in the collection set.
    #[inline(always)]
    fn defer(&mut self, slot: Slot, source: Slot) {
        let target = self.width.peek(source);
        if self.set.contains(target) {
            memory::prefetch(target);
            // SAFETY: a slot holds null or an object, and null is in no collection set.
            self.backlog.items.push((slot, unsafe { ObjectRef::at(target) }));
        } else {
            self.territory.pass(Some(slot), target);
        }
    }

    /// Notes an element of an array, or a remembered slot. Its target can lie anywhere, so what follows
    /// that is fetched too.
    #[inline(always)]
    fn defer_sibling(&mut self, slot: Slot) {
        let target = self.width.peek(slot);
        if self.set.contains(target) {
            memory::prefetch(target);
            memory::prefetch(target + memory::CACHE_LINE);
            // SAFETY: a slot holds null or an object, and null is in no collection set.
            self.siblings.push((slot, unsafe { ObjectRef::at(target) }));
        } else {
            self.territory.pass(Some(slot), target);
        }
    }

    /// Follows the deferred slots, and all that they lead to.
    fn drain(&mut self, mut lookbehind: Bytes) {
        loop {
            while let Some((slot, target)) = self.siblings.pop() {
                self.follow(slot, target, Bytes::ZERO);
            }
            while let Some((slot, target)) = self.backlog.items.pop() {
                self.follow(slot, target, lookbehind);
                self.backlog.share();
            }
            let Some(slice) = self.backlog.next_slice::<W>() else { return };
            self.backlog.share();
            slice.iter::<W>().for_each(|slot| self.defer_sibling(slot));
            lookbehind = Bytes::ZERO;
        }
    }

    #[inline(always)]
    fn follow(&mut self, slot: Slot, target: ObjectRef, lookbehind: Bytes) {
        let copy = self.evacuate(target, lookbehind);
        self.width.write(slot, copy);
        self.territory.remember(slot, copy);
    }

    /// Copies an object unless some worker has set about it, and gives the copy. Only the one
    /// that forwards the object makes the copy, and no other reads that during the collection.
    #[inline(always)]
    fn evacuate(&mut self, object: ObjectRef, lookbehind: Bytes) -> ObjectRef {
        let mark = object.mark();
        if !mark.is_plain() {
            return mark.forwardee().unwrap_or(object);
        }
        let original = self.recent.describe_with(object, mark);
        let (from, size) = (object.address(), original.size());
        memory::prefetch(Address(from.0.wrapping_sub(lookbehind.0)));
        let may_stay_young = mark.age() < self.threshold && !self.set.is_old(from);
        let young = may_stay_young.then(|| self.survivors.take(size, self.territory.survivors()));
        let (to, stays_young) = match young.flatten() {
            Some(to) => (to, true),
            None => match self.promotions.take(size, self.territory.old()) {
                Some(to) => (to, false),
                None => return self.self_forward(original, mark, may_stay_young),
            },
        };
        memory::prefetch(to + memory::WRITE_AHEAD);
        // SAFETY: the winner makes the copy before the pause ends, and until then it is only stored.
        let copy = unsafe { ObjectRef::at(to) };
        if let Err(winner) = object.swap_mark(mark, MarkWord::forwarded_to(copy)) {
            // SAFETY: it is the room that has just been taken.
            self.give_back(unsafe { Block::new(to..to + size) }, stays_young);
            return winner.forwardee().unwrap_or(object);
        }

        // SAFETY: the room is as large as the object, of which others touch only the header.
        unsafe { memory::copy(from + MARK_WORD, to + MARK_WORD, size - MARK_WORD) };
        if stays_young {
            copy.set_mark(mark.older());
            self.outcome.survivors[mark.older().age()] += size;
        } else {
            copy.set_mark(mark);
            self.territory.record(to, size);
            self.note_promotion(size, mark, may_stay_young);
        }
        // The original is read, rather than a copy whose stores are still under way.
        // SAFETY: the copy has the original's slots.
        let elements = original.scan(
            #[inline(always)]
            |slot| unsafe { self.defer(Slot::at(to + (slot.address() - from)), slot) },
        );
        if let Some(elements) = elements {
            // SAFETY: likewise.
            self.backlog.arrays.push(unsafe { elements.moved(from, to) });
        }
        copy
    }

    /// `young.survivor-overflow`
    #[inline(always)]
    fn note_promotion(&mut self, size: Bytes, mark: MarkWord, is_early: bool) {
        self.outcome.promoted_aged |= mark.age() > 0;
        if is_early {
            self.outcome.note_overflow(size);
        }
    }

    #[cold]
    fn give_back(&mut self, block: Block, is_young: bool) {
        if is_young {
            self.survivors.give_back(block, self.territory.survivors());
        } else {
            self.promotions.give_back(block, self.territory.old());
        }
    }

    /// Leaves an object where it is, unless another worker has found room for it.
    #[cold]
    fn self_forward(&mut self, original: Described, mark: MarkWord, is_early: bool) -> ObjectRef {
        let object = original.object();
        if let Err(winner) = object.swap_mark(mark, mark.with_self_forwarded(true)) {
            return winner.forwardee().unwrap_or(object);
        }
        self.note_promotion(original.size(), mark, is_early);
        self.outcome.note_failure(original.size());
        self.territory.note_stayer(object);
        if let Some(elements) = original.scan(|slot| self.defer(slot, slot)) {
            self.backlog.arrays.push(elements);
        }
        object
    }
}

/// For a worker that is alone, and has no buffers.
impl<W: Width, T: Territory, S: CollectionSet> Tracer for Worker<'_, W, T, S> {
    fn survivor(&self, object: ObjectRef) -> Option<ObjectRef> {
        if self.set.contains(object.address()) {
            return forwarded(object);
        }
        self.territory.pass(None, object.address());
        Some(object)
    }

    fn keep(&mut self, object: ObjectRef) {
        self.trace_root(object);
    }

    fn complete(&mut self) {
        loop {
            while self.backlog.steal() {
                self.drain(LOOKBEHIND);
            }
            if !self.backlog.take_overflow() {
                break;
            }
            self.rescan();
        }
    }
}
