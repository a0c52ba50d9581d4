//! Marking. Each object waits in a short queue while its memory is fetched, so that the loop has
//! many cache misses under way at once.

use std::ops::Range;

use heapspec_spec::Bytes;

use super::{Workspace, bitmap::Bitmap, prefix::Reach};
use crate::{
    descriptor::{self, Descriptor, Descriptors, Recent},
    generations::{ContiguousSpace, Generations},
    memory::{self, ObjectRef, Slot, Width},
    roots::Roots,
    units::Address,
    work_stack::WorkStack,
};

/// How many objects are being fetched at a time.
const QUEUE: usize = 32;

/// An object may lie across two cache lines, so what is this far into it is fetched too.
const FIRST_FIELDS: Bytes = Bytes(16);

/// How many of an array's elements go on the stack at a time.
const SLICE: u64 = 256;

/// Covers every object that the roots reach.
pub(super) fn reachable<W: Width>(
    width: W,
    descriptors: &Descriptors,
    generations: &Generations,
    roots: &mut Roots,
    Workspace { live, reach, objects, arrays, .. }: &mut Workspace,
) {
    let mut marker = Marker {
        width,
        descriptors,
        recent: Recent::new(descriptors),
        live,
        reach,
        stack: objects.stack(),
        arrays: arrays.stack(),
    };
    roots.update_strong(|object| {
        marker.stack.push(object);
        object
    });
    marker.drain();
    while marker.stack.take_overflow() | marker.arrays.take_overflow() {
        roots.update_strong(|object| {
            marker.mark_from(object);
            object
        });
        generations.all_spaces().into_iter().for_each(|space| marker.rescan(space));
    }
}

struct Marker<'a, W> {
    width: W,
    descriptors: &'a Descriptors,
    recent: Recent<'a>,
    live: &'a mut Bitmap,
    reach: &'a mut Reach,
    /// Objects that are reachable, and may be marked already.
    stack: WorkStack<'a, ObjectRef>,
    /// The elements of marked arrays that have yet to be looked at.
    arrays: WorkStack<'a, Range<Address>>,
}

impl<W: Width> Marker<'_, W> {
    #[inline(never)]
    fn drain(&mut self) {
        let mut queue = [None; QUEUE];
        let (mut head, mut tail) = (0, 0);
        loop {
            while tail - head < QUEUE
                && let Some(object) = self.pop()
            {
                memory::prefetch(object.address());
                memory::prefetch(object.address() + FIRST_FIELDS);
                self.live.prefetch(object.address());
                queue[tail % QUEUE] = Some(object);
                tail += 1;
            }
            let Some(object) = queue[head % QUEUE].take() else { return };
            head += 1;
            self.mark(object);
        }
    }

    /// Follows every slot of the marked objects of a space, to find what a stack has dropped.
    #[cold]
    fn rescan(&mut self, space: &ContiguousSpace) {
        let (descriptors, mut next) = (self.descriptors, space.bottom());
        while let Some(run) = self.live.first_live(next..space.top()) {
            next = run.end;
            for (object, _) in descriptors.walk(run) {
                descriptors.each_slot::<W>(descriptors.of(object), object, |slot| {
                    if let Some(target) = self.width.read(slot) {
                        self.reach.note(slot, target);
                        self.mark_from(target);
                    }
                });
            }
        }
    }

    fn mark_from(&mut self, object: ObjectRef) {
        if !self.live.covers(object.address()) {
            self.stack.push(object);
            self.drain();
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<ObjectRef> {
        if self.stack.is_empty() && !self.arrays.is_empty() {
            self.restock();
        }
        self.stack.pop()
    }

    /// Looks at slices of the arrays until one has a target.
    fn restock(&mut self) {
        while self.stack.is_empty()
            && let Some(elements) = self.arrays.pop()
        {
            let end = elements.end.min(elements.start + W::SIZE * SLICE);
            descriptor::slots::<W>(elements.start..end).for_each(|slot| self.follow(slot));
            if end < elements.end {
                self.arrays.push(end..elements.end);
            }
        }
    }

    #[inline(always)]
    fn follow(&mut self, slot: Slot) {
        if let Some(target) = self.width.read(slot) {
            self.reach.note(slot, target);
            self.stack.push(target);
        }
    }

    #[inline(always)]
    fn mark(&mut self, object: ObjectRef) {
        if self.live.covers(object.address()) {
            return;
        }
        let descriptors = self.descriptors;
        let descriptor = self.recent.descriptor_of(object);
        self.live.cover(object.address(), descriptors.size_as(descriptor, object));
        if object.mark().age() != 0 {
            object.set_mark(object.mark().renewed());
        }
        match descriptor {
            Descriptor::References(array) => self.arrays.push(descriptors.elements(array, object)),
            _ => descriptors.each_slot::<W>(descriptor, object, |slot| self.follow(slot)),
        }
    }
}
