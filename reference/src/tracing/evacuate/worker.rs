//! One worker's copying loop.

use std::ops::Range;

use heapspec_spec::Bytes;

use super::{
    Copying,
    old_space::OldSpace,
    plab::{Destination, Plab},
};
use crate::{
    classes::{Classes, Described, Filler, Recent},
    memory::{self, Block, MarkWord, ObjectRef, Run, Slot, Width},
    spaces::{ContiguousSpace, Young},
    tracing::{Scavenged, backlog::Backlog},
    units::{Address, Span},
};

const MARK_WORD: Bytes = Bytes(8);

/// What the workers of one young collection share.
pub(super) struct Evacuation<'a, W, O> {
    width: W,
    classes: &'a Classes,
    young: Span,
    survivors: SurvivorSpace<'a>,
    old: &'a O,
    copying: Copying,
}

impl<'a, W, O> Evacuation<'a, W, O> {
    pub(super) fn new(
        width: W,
        classes: &'a Classes,
        young: &'a Young,
        old: &'a O,
        copying: Copying,
    ) -> Self {
        let survivors = SurvivorSpace { space: &young.to, filler: classes.filler };
        Self { width, classes, young: Span::new(&young.reserved), survivors, old, copying }
    }
}

struct SurvivorSpace<'a> {
    space: &'a ContiguousSpace,
    filler: Filler,
}

impl Destination for SurvivorSpace<'_> {
    fn take(&self, size: Bytes) -> Option<Block> {
        self.space.bump(size)
    }

    fn free(&self) -> Bytes {
        self.space.end() - self.space.top()
    }

    fn retire(&self, unused: Block) {
        self.filler.fill(unused);
    }
}

pub(super) struct Worker<'a, W, O> {
    shared: &'a Evacuation<'a, W, O>,
    width: W,
    young: Span,
    recent: Recent<'a>,
    /// Slots that have yet to be followed, with their young targets.
    backlog: Backlog<'a, (Slot, ObjectRef)>,
    survivors: Plab,
    promotions: Plab,
    outcome: Scavenged,
}

impl<'a, W: Width, O: OldSpace> Worker<'a, W, O> {
    pub(super) fn new(
        shared: &'a Evacuation<'a, W, O>,
        backlog: Backlog<'a, (Slot, ObjectRef)>,
    ) -> Self {
        Self {
            shared,
            width: shared.width,
            young: shared.young,
            recent: Recent::new(shared.classes),
            backlog,
            survivors: Plab::new(shared.copying.survivors),
            promotions: Plab::new(shared.copying.old),
            outcome: Scavenged::default(),
        }
    }

    /// Saves what a root reaches, and gives the root's new value.
    pub(super) fn trace_root(&mut self, object: ObjectRef) -> ObjectRef {
        if !self.young.contains(object.address()) {
            return object;
        }
        let copy = self.evacuate(object);
        self.drain();
        copy
    }

    /// Saves what the slots of old objects in `window` reach (`young.old-is-root`).
    pub(super) fn trace_within(&mut self, objects: Run, window: &Range<Address>) {
        for (object, _) in self.shared.classes.walk(objects) {
            if let Some(elements) = object.scan_within(window, |slot| self.defer(slot, slot)) {
                self.backlog.arrays.push(elements);
            }
            self.drain();
        }
    }

    /// Follows those of an object's slots that have not been followed.
    #[cold]
    pub(super) fn trace_again(&mut self, object: Described) {
        let copies = self.shared.survivors.space;
        object.each_slot::<W>(|slot| {
            if self.width.read(slot).is_some_and(|it| !copies.filled().contains(&it.address())) {
                self.defer(slot, slot);
                self.drain();
            }
        });
    }

    /// Helps the others until all are done. Gives what it did, and whether it dropped any slots.
    pub(super) fn finish(mut self) -> (Scavenged, bool) {
        while self.backlog.steal() {
            self.drain();
        }
        self.outcome.lacked_buffer = self.survivors.lacked_buffer || self.promotions.lacked_buffer;
        self.survivors.retire(&self.shared.survivors);
        self.promotions.retire(self.shared.old);
        (self.outcome, self.backlog.take_overflow())
    }

    /// Notes `slot` if `source`, which holds the same, has a young target.
    #[inline(always)]
    fn defer(&mut self, slot: Slot, source: Slot) {
        if let Some(target) = self.width.read_within(source, self.young) {
            memory::prefetch(target.address());
            self.backlog.items.push((slot, target));
        }
    }

    /// Follows the deferred slots, and all that they lead to.
    fn drain(&mut self) {
        loop {
            while let Some((slot, target)) = self.backlog.items.pop() {
                let copy = self.evacuate(target);
                self.width.write(slot, copy);
                if self.young.contains(copy.address()) {
                    self.shared.old.remember(slot);
                }
                self.backlog.share();
            }
            let Some(slice) = self.backlog.next_slice::<W>() else { return };
            slice.iter::<W>().for_each(|slot| self.defer(slot, slot));
        }
    }

    /// Copies a young object unless some worker has set about it, and gives the copy. Only the one
    /// that forwards the object makes the copy, and no other reads that during the collection.
    #[inline(always)]
    fn evacuate(&mut self, object: ObjectRef) -> ObjectRef {
        let mark = object.mark();
        if !mark.is_plain() {
            return mark.forwardee().unwrap_or(object);
        }
        let original = self.recent.describe_with(object, mark);
        let (from, size) = (object.address(), original.size());
        let may_stay_young = mark.age() < self.shared.copying.threshold as usize;
        let young = may_stay_young.then(|| self.survivors.take(size, &self.shared.survivors));
        let (block, stays_young) = match young.flatten() {
            Some(block) => (block, true),
            None => match self.promotions.take(size, self.shared.old) {
                Some(block) => (block, false),
                None => return self.self_forward(original, mark),
            },
        };
        let to = block.start();
        // SAFETY: the winner makes the copy before the pause ends, and until then it is only stored.
        let copy = unsafe { ObjectRef::at(to) };
        if let Err(winner) = object.swap_mark(mark, MarkWord::forwarded_to(copy)) {
            self.give_back(block, stays_young);
            return winner.forwardee().unwrap_or(object);
        }

        // SAFETY: the block is as large as the object, of which others touch only the header.
        unsafe { memory::copy(from + MARK_WORD, to + MARK_WORD, size - MARK_WORD) };
        if stays_young {
            copy.set_mark(mark.older());
            self.outcome.survivors[mark.older().age()] += size;
        } else {
            copy.set_mark(mark);
            self.shared.old.record(to, size);
            self.note_promotion(size, mark);
        }
        // The original is read, rather than a copy whose stores are still under way.
        // SAFETY: the copy has the original's slots.
        let elements = original.scan(|slot| unsafe {
            self.defer(Slot::at(to + (slot.address() - from)), slot);
        });
        if let Some(elements) = elements {
            // SAFETY: likewise.
            self.backlog.arrays.push(unsafe { elements.moved(from, to) });
        }
        copy
    }

    /// `young.survivor-overflow`
    #[inline(always)]
    fn note_promotion(&mut self, size: Bytes, mark: MarkWord) {
        self.outcome.promoted_aged |= mark.age() > 0;
        if mark.age() < self.shared.copying.threshold as usize {
            self.outcome.note_overflow(size);
        }
    }

    #[cold]
    fn give_back(&mut self, block: Block, is_young: bool) {
        if is_young {
            self.survivors.give_back(block, &self.shared.survivors);
        } else {
            self.promotions.give_back(block, self.shared.old);
        }
    }

    /// Leaves an object where it is, unless another worker has found room for it.
    #[cold]
    fn self_forward(&mut self, original: Described, mark: MarkWord) -> ObjectRef {
        let object = original.object();
        if let Err(winner) = object.swap_mark(mark, mark.with_self_forwarded(true)) {
            return winner.forwardee().unwrap_or(object);
        }
        self.note_promotion(original.size(), mark);
        self.outcome.note_failure(original.size());
        if let Some(elements) = original.scan(|slot| self.defer(slot, slot)) {
            self.backlog.arrays.push(elements);
        }
        object
    }
}
