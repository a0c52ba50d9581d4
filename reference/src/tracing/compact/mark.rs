//! Marking. Each object waits in a short queue while its memory is fetched, so that the loop has
//! many cache misses under way at once.

use heapspec_spec::Bytes;

use super::{Workspace, prefix::Reach};
use crate::{
    classes::{Classes, Recent},
    memory::{self, ObjectRef, Slot, Slots, Width},
    spaces::{Bitmap, ContiguousSpace, Generations},
    tracing::{Pause, work_stack::WorkStack},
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
    Pause { classes, roots, .. }: &mut Pause,
    generations: &Generations,
    Workspace { live, reach, objects, arrays, .. }: &mut Workspace,
) {
    let mut marker = Marker {
        width,
        classes,
        recent: Recent::new(classes),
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
    classes: &'a Classes,
    recent: Recent<'a>,
    live: &'a Bitmap,
    reach: &'a Reach,
    /// Objects that are reachable, and may be marked already.
    stack: WorkStack<'a, ObjectRef>,
    /// The elements of marked arrays that have yet to be looked at.
    arrays: WorkStack<'a, Slots>,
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
        // SAFETY: marking covers whole objects.
        for run in unsafe { self.live.runs(space.filled()) } {
            for (object, _) in self.classes.walk(run) {
                object.each_slot::<W>(|slot| {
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
            let (slice, rest) = elements.split::<W>(SLICE);
            slice.iter::<W>().for_each(|slot| self.follow(slot));
            if rest.count::<W>() > 0 {
                self.arrays.push(rest);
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
        let described = self.recent.describe(object);
        self.live.cover(object.address(), described.size());
        if object.mark().age() != 0 {
            object.set_mark(object.mark().renewed());
        }
        if let Some(elements) = described.scan(|slot| self.follow(slot)) {
            self.arrays.push(elements);
        }
    }
}
