//! The full collection: marks what is reachable, then slides it down.
//!
//! Marks go in a bitmap, from which any object's new address can be counted. So headers stay as
//! they are, dead objects are never touched, and one pass both moves objects and updates them.

mod bitmap;
pub(crate) mod dead_space;
mod mark;
mod relocation;

use std::ops::Range;

use heapspec_spec::{Bytes, Space};

use self::{bitmap::Bitmap, relocation::Relocation};
use crate::{
    generations::{Generations, Old, SPACES},
    memory::{self, ObjectRef, Width},
    roots::Roots,
    shape::Shapes,
    units::Address,
};

/// What a full collection did.
#[derive(Clone, Debug, Default)]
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
/// leaving up to `dead_space` bytes of dead ones at the bottom.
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
    let mut live = Bitmap::covering(generations.young.reserved.start..generations.old.region.end());
    mark::reachable(width, shapes, roots, &mut live);
    roots.update_weak(|object| live.covers(object.address()).then_some(object));

    let mut outcome = leave_dead_space(&mut generations.old, shapes, &mut live, dead_space);
    let relocation = Relocation::plan(generations, shapes, &live);
    roots.update_strong(|object| relocation.forward(object));
    roots.update_weak(|object| Some(relocation.forward(object)));
    bookmarks.retain_mut(|bookmark| {
        let top = generations.space_of(*bookmark).map(|space| generations.region(space).top());
        let next = top.and_then(|top| live.runs(*bookmark..top).next());
        next.map(|run| *bookmark = relocation.forward(ObjectRef::at(run.start)).address()).is_some()
    });

    for space in SPACES {
        for run in live.runs(generations.region(space).objects()) {
            slide(width, shapes, &relocation, &mut generations.old, run);
        }
    }
    outcome.spills = relocation.spills();
    outcome.spilled = !outcome.spills.is_empty();
    reset_spaces(generations, &relocation, outcome.spilled);
    outcome
}

/// Turns the lowest runs of dead objects into fillers that count as alive, until one is longer
/// than what is left of the allowance. What lies below that one need not move.
fn leave_dead_space(
    old: &mut Old,
    shapes: &Shapes,
    live: &mut Bitmap,
    allowance: Bytes,
) -> Compacted {
    let mut outcome = Compacted::default();
    let mut next = old.region.bottom();
    while let Some(gap) = live.first_gap(next..old.region.top()) {
        let size = gap.end - gap.start;
        if outcome.dead_space + size > allowance {
            outcome.first_gap = Some(gap);
            break;
        }
        outcome.dead_space += size;
        shapes.filler.fill(gap.clone());
        live.cover(gap.start, size);
        next = gap.end;
    }
    outcome
}

/// Moves a run of live objects to their new places, and points their slots at their targets'.
fn slide<W: Width>(
    width: W,
    shapes: &Shapes,
    relocation: &Relocation,
    old: &mut Old,
    run: Range<Address>,
) {
    let old_bottom = old.region.bottom();
    let mut next = run.start;
    while next < run.end {
        let object = ObjectRef::at(next);
        let shape = shapes.of(object);
        let size = shapes.size_as(shape, object);
        let moved = relocation.forward(object);
        if moved != object {
            memory::copy(next, moved.address(), size);
        }
        shapes.each_slot::<W>(shape, moved, |slot| {
            if let Some(target) = width.read(slot) {
                width.write(slot, relocation.forward(target));
            }
        });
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
