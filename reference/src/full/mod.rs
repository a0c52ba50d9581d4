//! The full collection: marks what is reachable, then slides it down.
//!
//! Marks go in a bitmap, from which any object's new address can be counted. So headers stay as
//! they are, dead objects are never touched, and one pass both moves objects and updates them.

mod bitmap;
pub(crate) mod dead_space;
mod mark;
mod prefix;
mod relocation;

use std::ops::Range;

use heapspec_spec::{Bytes, Space};

use self::{
    bitmap::Bitmap,
    prefix::{Prefix, Reach},
    relocation::Relocation,
};
use crate::{
    generations::{Generations, Old, Region, SPACES},
    memory::{self, ObjectRef, Width},
    roots::Roots,
    shape::{Recent, Shapes},
    units::Address,
};

/// How far ahead of the object that it is moving the last pass asks for memory.
const LOOKAHEAD: Bytes = Bytes::kib(2);

/// What a full collection did.
#[derive(Clone, Debug)]
pub(crate) struct Compacted {
    /// The dead bytes left in place at the bottom of the old generation.
    pub(crate) dead_space: Bytes,
    /// Whether some objects stayed young, for want of room.
    pub(crate) spilled: bool,
    /// The first run of dead objects in the old generation that was not left in place.
    pub(crate) first_gap: Option<Range<Address>>,
    /// The former address of each object that was the first not to fit in a space.
    pub(crate) spills: Vec<Address>,
}

/// Packs the live objects into old, then eden, then the survivor spaces, keeping their order and
/// leaving up to `dead_space` bytes of dead ones at the bottom (`full.compaction`, `full.spill`).
///
/// Each of the `bookmarks`, an address between objects, is moved along with what follows it, or
/// dropped if nothing that follows it in its space is alive.
pub(crate) fn collect<W: Width>(
    width: W,
    generations: &mut Generations,
    shapes: &Shapes,
    roots: &mut Roots,
    dead_space: Bytes,
    bookmarks: &mut Vec<Address>,
) -> Compacted {
    let mut live = Bitmap::covering(generations.young.reserved.start..generations.old.region.top());
    let mut reach = Reach::new(&generations.old);
    mark::reachable(width, shapes, roots, &mut live, &mut reach);
    roots.update_weak(|object| live.covers(object.address()).then_some(object));

    let prefix = Prefix::new(&mut generations.old, shapes, &mut live, dead_space);
    let relocation = Relocation::plan(generations, shapes, &live);
    roots.update_strong(|object| relocation.forward(object));
    roots.update_weak(|object| Some(relocation.forward(object)));
    bookmarks.retain_mut(|bookmark| {
        let top = generations.space_of(*bookmark).map(|space| generations.region(space).top());
        let next = top.and_then(|top| live.runs(*bookmark..top).next());
        next.map(|run| *bookmark = relocation.forward(ObjectRef::at(run.start)).address()).is_some()
    });

    prefix.update(width, shapes, &generations.old, &reach, &relocation);
    let mut moving = generations.regions().map(Region::objects);
    moving[0].start = prefix.end;
    let spills = relocation.spills();
    for mut objects in moving {
        // A run moves as a whole, so it must not span two destinations.
        let cuts: Vec<_> = spills.iter().copied().filter(|it| objects.contains(it)).collect();
        for end in cuts.into_iter().chain([objects.end]) {
            for run in live.runs(objects.start..end) {
                slide(width, shapes, &relocation, &mut generations.old, run);
            }
            objects.start = end;
        }
    }
    let spilled = !spills.is_empty();
    reset_spaces(generations, &relocation, spilled);
    Compacted { dead_space: prefix.dead_space, spilled, first_gap: prefix.gap, spills }
}

/// Moves a run of live objects to their new places, and points their slots at their targets'.
fn slide<W: Width>(
    width: W,
    shapes: &Shapes,
    relocation: &Relocation,
    old: &mut Old,
    run: Range<Address>,
) {
    let (old_bottom, to) = (old.region.bottom(), relocation.forward(ObjectRef::at(run.start)));
    let along = |address: Address| ObjectRef::at(to.address() + (address - run.start));
    // Objects that were allocated together tend to refer to each other, and need no table.
    let update = |slot| match width.read(slot) {
        Some(near) if run.contains(&near.address()) => width.write(slot, along(near.address())),
        Some(far) => width.write(slot, relocation.forward(far)),
        None => {}
    };
    let (mut next, mut recent) = (run.start, Recent::new(shapes));
    while next < run.end {
        memory::prefetch(next + LOOKAHEAD);
        memory::prefetch(next + LOOKAHEAD + memory::CACHE_LINE);
        let object = ObjectRef::at(next);
        let shape = recent.shape_of(object);
        let size = shapes.size_as(shape, object);
        let moved = along(next);
        memory::copy(next, moved.address(), size);
        shapes.each_slot::<W>(shape, moved, update);
        if moved.address() >= old_bottom {
            old.offsets.record(moved.address(), size);
        }
        next = next + size;
    }
}

/// Sets each space's top, and the cards: any old object may refer to one that stayed young.
fn reset_spaces(generations: &mut Generations, relocation: &Relocation, spilled: bool) {
    generations.old.cards.take_dirty(generations.old.region.top());
    for (space, used) in SPACES.into_iter().zip(relocation.used()) {
        let region = generations.region(space);
        region.set_top(region.bottom() + used);
    }
    if spilled {
        generations.old.cards.dirty_below(generations.old.region.top());
    }
    let is_empty = |space| generations.region(space).used() == Bytes::ZERO;
    if is_empty(Space::From) && !is_empty(Space::To) {
        generations.swap_survivors();
    }
}
