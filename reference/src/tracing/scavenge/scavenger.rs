//! The copying loop. It goes depth first, so that an object's copy lies near those of its children, but
//! copies the targets of an array side by side.

use std::ops::Range;

use heapspec_spec::Bytes;

use super::Workspace;
use crate::{
    classes::{Classes, Recent},
    memory::{self, Block, MarkWord, ObjectRef, Run, Slot, Slots, Stopped, Width},
    spaces::{Generations, Old, Young},
    tracing::{
        Grow, LOOKBEHIND, Pause, SIBLINGS, Scavenged,
        references::Tracer,
        survivors::{forwarded, self_forwarded},
        work_stack::WorkStack,
    },
    units::{Address, Span},
};

/// How many elements ahead a scan of an array asks for their targets.
const LOOKAHEAD: u64 = 16;

/// One young collection in progress.
pub(super) struct Scavenger<'a, W> {
    width: W,
    stopped: Stopped<'a>,
    classes: &'a Classes,
    recent: Recent<'a>,
    young: &'a Young,
    young_span: Span,
    old: &'a Old,
    old_bottom: Address,
    old_top_before: Address,
    survivor_room: Block,
    old_room: Block,
    threshold: usize,
    grow: Grow<'a>,
    /// Slots that have yet to be followed, with their young targets.
    slots: WorkStack<'a, (Slot, ObjectRef)>,
    /// The elements of copied arrays that have yet to be looked at.
    arrays: WorkStack<'a, Slots>,
    outcome: Scavenged,
}

impl<'a, W: Width> Scavenger<'a, W> {
    pub(super) fn new<'p: 'a>(
        width: W,
        pause: &Pause<'p>,
        Generations { young, old, .. }: &'a Generations,
        Workspace { slots, arrays }: &'a mut Workspace,
        threshold: u32,
        grow: Grow<'a>,
    ) -> Self {
        assert!(young.reserved.end <= old.reserved.start, "old lies below young");
        // SAFETY: the world is stopped, and this is its only scavenger.
        let (survivor_room, old_room) = unsafe { (young.to.free_part(), old.space.free_part()) };
        Self {
            width,
            stopped: pause.stopped,
            classes: pause.classes,
            recent: Recent::new(pause.classes),
            young,
            young_span: Span::new(&young.reserved),
            old,
            old_bottom: old.space.bottom(),
            old_top_before: old.space.top(),
            survivor_room,
            old_room,
            threshold: threshold as usize,
            grow,
            slots: slots.stack(),
            arrays: arrays.stack(),
            outcome: Scavenged::default(),
        }
    }

    /// Saves what a root reaches, and gives the root's new value.
    pub(super) fn trace_root(&mut self, object: ObjectRef) -> ObjectRef {
        if !self.young_span.contains(object.address()) {
            return object;
        }
        let copy = self.evacuate(object, LOOKBEHIND);
        self.drain(LOOKBEHIND);
        copy
    }

    /// Saves what the slots on a run of dirty cards reach, whether or not their holders are alive
    /// (`young.old-is-root`).
    pub(super) fn trace_cards(&mut self, cards: Range<Address>) {
        for (object, _) in self.classes.walk(self.old.objects_on(&cards, self.stopped)) {
            if let Some(elements) = object.scan_within(&cards, |slot| self.defer(slot, slot)) {
                self.trace_elements(elements);
            }
            if !self.slots.is_empty() {
                self.drain(LOOKBEHIND);
            }
        }
    }

    /// Sets the tops of the spaces that took copies.
    pub(super) fn finish(self) -> Scavenged {
        self.young.to.set_top(self.survivor_room.start());
        self.old.space.set_top(self.old_room.start());
        Scavenged { promoted: self.old_room.start() - self.old_top_before, ..self.outcome }
    }

    fn trace_arrays(&mut self) {
        while let Some(elements) = self.arrays.pop() {
            self.trace_elements(elements);
        }
    }

    /// Looks at every slot that outlasts the collection, to find those that a stack has dropped.
    #[cold]
    fn rescan(&mut self) {
        let Self { classes, young, stopped, .. } = *self;
        let sources = [&*young.eden, &young.from];
        let kept =
            [self.old_bottom..self.old_room.start(), young.to.bottom()..self.survivor_room.start()];
        // SAFETY: each copy follows the last, or what was in old before.
        let kept = kept.into_iter().flat_map(|range| classes.walk(unsafe { Run::new(range) }));
        let stayed = sources.iter().flat_map(|it| self_forwarded(classes, it.objects(stopped)));
        for object in kept.map(|(object, _)| object).chain(stayed) {
            object.each_slot::<W>(|slot| {
                let Some(target) = self.width.read(slot) else { return };
                if sources.iter().any(|space| space.filled().contains(&target.address())) {
                    // Nothing may be left pending, or this scan would follow it a second time.
                    self.defer(slot, slot);
                    self.drain(LOOKBEHIND);
                    self.trace_arrays();
                }
            });
        }
    }

    /// An array's targets can lie anywhere, so each is fetched well before its turn.
    fn trace_elements(&mut self, elements: Slots) {
        for (index, slot) in (LOOKAHEAD..).zip(elements.iter::<W>()) {
            if let Some(ahead) = elements.get::<W>(index)
                && let Some(target) = self.width.read_within(ahead, self.young_span)
            {
                memory::prefetch(target.address());
                memory::prefetch(target.address() + memory::CACHE_LINE);
            }
            if let Some(target) = self.width.read_within(slot, self.young_span) {
                self.follow(slot, target, Bytes::ZERO);
                if self.slots.len() >= SIBLINGS {
                    self.drain(Bytes::ZERO);
                }
            }
        }
        self.drain(Bytes::ZERO);
    }

    /// Notes `slot` if `source`, which holds the same, has a young target.
    #[inline(always)]
    fn defer(&mut self, slot: Slot, source: Slot) {
        if let Some(target) = self.width.read_within(source, self.young_span) {
            self.slots.push((slot, target));
        }
    }

    /// Follows the deferred slots, and all that they lead to but for arrays of references.
    fn drain(&mut self, lookbehind: Bytes) {
        while let Some((slot, target)) = self.slots.pop() {
            self.follow(slot, target, lookbehind);
        }
    }

    #[inline(always)]
    fn follow(&mut self, slot: Slot, target: ObjectRef, lookbehind: Bytes) {
        let copy = self.evacuate(target, lookbehind);
        self.width.write(slot, copy);
        if slot.address() >= self.old_bottom && copy.address() < self.old_bottom {
            self.old.cards.dirty(slot);
        }
    }

    /// Copies a young object unless that has been done, and gives the copy.
    #[inline(always)]
    fn evacuate(&mut self, object: ObjectRef, lookbehind: Bytes) -> ObjectRef {
        let mark = object.mark();
        if !mark.is_plain() {
            return mark.forwardee().unwrap_or(object);
        }
        let original = self.recent.describe(object);
        let (from, size) = (object.address(), original.size());
        memory::prefetch(Address(from.0.wrapping_sub(lookbehind.0)));
        let place = self.place(size, mark);
        let to = place.as_ref().map_or(from, |(block, _)| block.start());
        memory::prefetch(to + memory::WRITE_AHEAD);
        // The original is read, rather than a copy whose stores are still under way.
        // SAFETY: the copy has the original's slots, and is made before any of them is followed.
        let elements = original.scan(|slot| unsafe {
            self.defer(Slot::at(to + (slot.address() - from)), slot);
        });
        if let Some(elements) = elements {
            // SAFETY: likewise.
            self.arrays.push(unsafe { elements.moved(from, to) });
        }
        let Some((_, new_mark)) = place else { return self.self_forward(object, size) };
        // SAFETY: the block is as large as the object, and no other thread runs.
        let copy = unsafe {
            memory::copy(from, to, size);
            ObjectRef::at(to)
        };
        copy.set_mark(new_mark);
        object.set_mark(MarkWord::forwarded_to(copy));
        copy
    }

    /// Room for a copy, and the mark that it is to have there (`young.survivor-overflow`).
    #[inline(always)]
    fn place(&mut self, size: Bytes, mark: MarkWord) -> Option<(Block, MarkWord)> {
        if mark.age() < self.threshold {
            if let Some(block) = self.survivor_room.take(size) {
                self.outcome.survivors[mark.older().age()] += size;
                return Some((block, mark.older()));
            }
            self.outcome.note_overflow(size);
        }
        let block = self.old_room.take(size).or_else(|| self.grow_old(size))?;
        self.old.offsets.record(block.start(), size);
        Some((block, mark))
    }

    #[cold]
    fn grow_old(&mut self, size: Bytes) -> Option<Block> {
        self.old.space.set_top(self.old_room.start());
        let old = self.old.occupancy();
        let capacity = (self.grow)(old, size);
        if capacity > old.capacity && self.old.resize(capacity) {
            self.outcome.grew = true;
            // SAFETY: it takes the place of the former free part.
            self.old_room = unsafe { self.old.space.free_part() };
        }
        self.old_room.take(size)
    }

    #[cold]
    fn self_forward(&mut self, object: ObjectRef, size: Bytes) -> ObjectRef {
        self.outcome.note_failure(size);
        object.set_mark(object.mark().with_self_forwarded(true));
        object
    }
}

impl<W: Width> Tracer for Scavenger<'_, W> {
    fn survivor(&self, object: ObjectRef) -> Option<ObjectRef> {
        if self.young_span.contains(object.address()) { forwarded(object) } else { Some(object) }
    }

    fn keep(&mut self, object: ObjectRef) {
        self.trace_root(object);
    }

    fn complete(&mut self) {
        self.trace_arrays();
        while self.slots.take_overflow() | self.arrays.take_overflow() {
            self.rescan();
        }
    }
}
