//! Marking. Each object waits in a short queue while its memory is fetched, so that the loop has
//! many cache misses under way at once.

use std::ops::Range;

use heapspec_spec::Bytes;

use super::{bitmap::Bitmap, prefix::Reach};
use crate::{
    memory::{self, ObjectRef, Slot, Width},
    roots::Roots,
    shape::{self, Recent, Shape, Shapes},
    units::Address,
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
    shapes: &Shapes,
    roots: &mut Roots,
    live: &mut Bitmap,
    reach: &mut Reach,
) {
    let mut marker = Marker {
        width,
        shapes,
        recent: Recent::new(shapes),
        live,
        reach,
        stack: Vec::new(),
        arrays: Vec::new(),
    };
    roots.update_strong(|object| {
        marker.stack.push(object);
        object
    });
    marker.drain();
}

struct Marker<'a, W> {
    width: W,
    shapes: &'a Shapes,
    recent: Recent<'a>,
    live: &'a mut Bitmap,
    reach: &'a mut Reach,
    /// Objects that are reachable, and may be marked already.
    stack: Vec<ObjectRef>,
    /// The elements of marked arrays that have yet to be looked at.
    arrays: Vec<Range<Address>>,
}

impl<W: Width> Marker<'_, W> {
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
            shape::slots::<W>(elements.start..end).for_each(|slot| self.follow(slot));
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
        let shapes = self.shapes;
        let shape = self.recent.shape_of(object);
        self.live.cover(object.address(), shapes.size_as(shape, object));
        if object.mark().age() != 0 {
            object.set_mark(object.mark().renewed());
        }
        match shape {
            Shape::References(array) => self.arrays.push(shapes.elements(array, object)),
            _ => shapes.each_slot::<W>(shape, object, |slot| self.follow(slot)),
        }
    }
}
