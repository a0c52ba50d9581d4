//! The copying loop. It goes depth first, so that an object's copy lies near those of its children.

use std::ops::Range;

use heapspec_spec::Bytes;

use super::{Grow, Scavenged, Workspace, self_forwarded};
use crate::{
    descriptor::{self, Descriptor, Descriptors, Recent},
    generations::{ContiguousSpace, Generations, Old},
    memory::{self, MarkWord, ObjectRef, Slot, Width},
    units::Address,
    work_stack::WorkStack,
};

/// How many elements ahead a scan of an array asks for their targets.
const LOOKAHEAD: u64 = 16;

/// Following an object's last slot first tends to go through memory from the newest object to the
/// oldest, so each copy asks for what lies this far below.
const LOOKBEHIND: Bytes = Bytes(1024);

/// The free part of a space that copies go to.
struct Room {
    top: Address,
    end: Address,
}

impl Room {
    fn of(space: &ContiguousSpace) -> Self {
        Self { top: space.top(), end: space.end() }
    }

    #[inline(always)]
    fn take(&mut self, size: Bytes) -> Option<Address> {
        let start = self.top;
        (start + size <= self.end).then(|| {
            self.top = start + size;
            start
        })
    }
}

/// One young collection in progress.
pub(super) struct Scavenger<'a, W> {
    width: W,
    descriptors: &'a Descriptors,
    recent: Recent<'a>,
    young: Range<Address>,
    /// The spaces that are being emptied.
    sources: [&'a ContiguousSpace; 2],
    to: &'a ContiguousSpace,
    old: &'a mut Old,
    survivor_room: Room,
    old_room: Room,
    old_top_before: Address,
    threshold: usize,
    grow: Grow<'a>,
    /// Slots that have yet to be followed, with their young targets.
    slots: WorkStack<'a, (Slot, ObjectRef)>,
    /// The elements of copied arrays that have yet to be looked at.
    arrays: WorkStack<'a, Range<Address>>,
    outcome: Scavenged,
}

impl<'a, W: Width> Scavenger<'a, W> {
    pub(super) fn new(
        width: W,
        Generations { young, old, .. }: &'a mut Generations,
        descriptors: &'a Descriptors,
        Workspace { slots, arrays }: &'a mut Workspace,
        threshold: u32,
        grow: Grow<'a>,
    ) -> Self {
        Self {
            width,
            descriptors,
            recent: Recent::new(descriptors),
            young: young.reserved.clone(),
            sources: [&young.eden, &young.from],
            to: &young.to,
            survivor_room: Room::of(&young.to),
            old_room: Room::of(&old.space),
            old_top_before: old.space.top(),
            old,
            threshold: threshold as usize,
            grow,
            slots: slots.stack(),
            arrays: arrays.stack(),
            outcome: Scavenged::default(),
        }
    }

    /// Saves what a root reaches, and gives the root's new value.
    pub(super) fn trace_root(&mut self, object: ObjectRef) -> ObjectRef {
        if !self.is_young(object.address()) {
            return object;
        }
        let copy = self.evacuate(object);
        self.drain();
        copy
    }

    /// Saves what the slots on a run of dirty cards reach, whether or not their holders are alive
    /// (`young.old-is-root`).
    pub(super) fn trace_cards(&mut self, cards: Range<Address>) {
        let descriptors = self.descriptors;
        let first = self.old.offsets.object_at(cards.start);
        for (object, _) in descriptors.walk(first.address()..cards.end) {
            match descriptors.of(object) {
                Descriptor::References(array) => {
                    self.trace_elements(descriptors.elements_within(array, object, &cards));
                }
                descriptor => descriptors.each_slot::<W>(descriptor, object, |slot| {
                    if cards.contains(&slot.0) {
                        self.defer(slot, self.width.peek(slot));
                    }
                }),
            }
            if !self.slots.is_empty() {
                self.drain();
            }
        }
    }

    /// Traces what is left, and sets the tops of the spaces that took copies.
    pub(super) fn finish(mut self) -> Scavenged {
        self.trace_arrays();
        while self.slots.take_overflow() | self.arrays.take_overflow() {
            self.rescan();
        }
        self.to.set_top(self.survivor_room.top);
        self.old.space.set_top(self.old_room.top);
        Scavenged { promoted: self.old_room.top - self.old_top_before, ..self.outcome }
    }

    fn trace_arrays(&mut self) {
        while let Some(elements) = self.arrays.pop() {
            self.trace_elements(elements);
        }
    }

    /// Looks at every slot that outlasts the collection, to find those that a stack has dropped.
    #[cold]
    fn rescan(&mut self) {
        let (descriptors, sources) = (self.descriptors, self.sources.map(ContiguousSpace::objects));
        let kept =
            [self.old.space.bottom()..self.old_room.top, self.to.bottom()..self.survivor_room.top];
        let kept = kept.into_iter().flat_map(|it| descriptors.walk(it)).map(|(object, _)| object);
        let stayed = sources.iter().flat_map(|it| self_forwarded(it.clone(), descriptors));
        for object in kept.chain(stayed) {
            descriptors.each_slot::<W>(descriptors.of(object), object, |slot| {
                let target = self.width.peek(slot);
                if sources.iter().any(|objects| objects.contains(&target)) {
                    // Nothing may be left pending, or this scan would follow it a second time.
                    self.defer(slot, target);
                    self.drain();
                    self.trace_arrays();
                }
            });
        }
    }

    /// An array's targets can lie anywhere, so each is fetched well before its turn.
    fn trace_elements(&mut self, elements: Range<Address>) {
        for slot in descriptor::slots::<W>(elements.clone()) {
            let ahead = slot.0 + W::SIZE * LOOKAHEAD;
            if ahead < elements.end {
                let target = self.width.peek(Slot(ahead));
                if self.is_young(target) {
                    memory::prefetch(target);
                    memory::prefetch(target + memory::CACHE_LINE);
                }
            }
            if self.defer(slot, self.width.peek(slot)) {
                self.drain();
            }
        }
    }

    #[inline(always)]
    fn is_young(&self, address: Address) -> bool {
        address.0.wrapping_sub(self.young.start.0) < (self.young.end - self.young.start).0
    }

    /// Notes a slot if its target is young, and says whether it is.
    #[inline(always)]
    fn defer(&mut self, slot: Slot, target: Address) -> bool {
        let is_young = self.is_young(target);
        if is_young {
            self.slots.push((slot, ObjectRef::at(target)));
        }
        is_young
    }

    /// Follows the deferred slots, and all that they lead to but for arrays of references.
    fn drain(&mut self) {
        while let Some((slot, target)) = self.slots.pop() {
            let copy = self.evacuate(target);
            self.width.write(slot, copy);
            if slot.0 >= self.young.end && copy.address() < self.young.end {
                self.old.cards.dirty(slot);
            }
        }
    }

    /// Copies a young object unless that has been done, and gives the copy.
    #[inline(always)]
    fn evacuate(&mut self, object: ObjectRef) -> ObjectRef {
        let mark = object.mark();
        if !mark.is_plain() {
            return mark.forwardee().unwrap_or(object);
        }
        let descriptors = self.descriptors;
        let descriptor = self.recent.descriptor_of(object);
        let size = descriptors.size_as(descriptor, object);
        memory::prefetch(Address(object.address().0.wrapping_sub(LOOKBEHIND.0)));
        let place = self.place(size, mark);
        let copy = place.map_or(object, |(address, _)| ObjectRef::at(address));
        // The original is read, rather than a copy whose stores are still under way.
        let in_copy = |address| copy.address() + (address - object.address());
        match descriptor {
            Descriptor::References(array) => {
                let elements = descriptors.elements(array, object);
                self.arrays.push(in_copy(elements.start)..in_copy(elements.end));
            }
            _ => descriptors.each_slot::<W>(descriptor, object, |slot| {
                self.defer(Slot(in_copy(slot.0)), self.width.peek(slot));
            }),
        }
        match place {
            Some((address, new_mark)) => {
                memory::copy(object.address(), address, size);
                copy.set_mark(new_mark);
                object.set_mark(MarkWord::forwarded_to(copy));
            }
            None => self.self_forward(object, size),
        }
        copy
    }

    /// Room for a copy, and the mark that it is to have there (`young.survivor-overflow`).
    #[inline(always)]
    fn place(&mut self, size: Bytes, mark: MarkWord) -> Option<(Address, MarkWord)> {
        if mark.age() < self.threshold {
            if let Some(address) = self.survivor_room.take(size) {
                self.outcome.survivors[mark.older().age()] += size;
                return Some((address, mark.older()));
            }
            self.outcome.overflow += size;
            keep_smallest(&mut self.outcome.smallest_overflow, size);
        }
        let address = self.old_room.take(size).or_else(|| self.grow_old(size))?;
        self.old.offsets.record(address, size);
        Some((address, mark))
    }

    #[cold]
    fn grow_old(&mut self, size: Bytes) -> Option<Address> {
        self.old.space.set_top(self.old_room.top);
        let old = self.old.occupancy();
        let capacity = (self.grow)(old, size);
        if capacity > old.capacity && self.old.resize(capacity) {
            self.outcome.grew = true;
            self.old_room = Room::of(&self.old.space);
        }
        self.old_room.take(size)
    }

    #[cold]
    fn self_forward(&mut self, object: ObjectRef, size: Bytes) {
        self.outcome.failed = true;
        keep_smallest(&mut self.outcome.smallest_failure, size);
        object.set_mark(object.mark().with_self_forwarded(true));
    }
}

#[inline(always)]
fn keep_smallest(smallest: &mut Option<Bytes>, size: Bytes) {
    if smallest.is_none_or(|smallest| size < smallest) {
        *smallest = Some(size);
    }
}
