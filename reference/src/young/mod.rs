//! The young collection: copies what is reachable out of eden and the survivor space in use.

mod scavenger;

use std::ops::Range;

use heapspec_spec::Bytes;

use self::scavenger::Scavenger;
use crate::{
    generations::{Generations, Occupancy, Region},
    memory::{AGES, ObjectRef, Width},
    roots::Roots,
    shape::Shapes,
    units::Address,
};

/// Decides the old generation's new capacity when it has no room for an object of this size.
pub(crate) type Grow<'a> = &'a dyn Fn(Occupancy, Bytes) -> Bytes;

/// What a young collection did.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scavenged {
    /// The bytes copied to the survivor space, by new age.
    pub(crate) survivors: [Bytes; AGES],
    /// The bytes copied to the old generation.
    pub(crate) promoted: Bytes,
    /// Whether an object was promoted early, for want of room in the survivor space.
    pub(crate) overflowed: bool,
    /// Whether the old generation grew.
    pub(crate) grew: bool,
    /// Whether an object found no room at all, and stayed where it was.
    pub(crate) failed: bool,
    /// The smallest object that overflowed.
    pub(crate) smallest_overflow: Option<Bytes>,
    /// The smallest object that stayed.
    pub(crate) smallest_stuck: Option<Bytes>,
}

/// Copies objects younger than `threshold` to the empty survivor space, and the others to the old
/// generation (`young.survivors`). If all find room, eden ends empty and the survivor spaces change
/// roles.
pub(crate) fn collect<W: Width>(
    width: W,
    generations: &mut Generations,
    shapes: &Shapes,
    roots: &mut Roots,
    threshold: u32,
    grow: Grow,
) -> Scavenged {
    assert_eq!(generations.young.to.used(), Bytes::ZERO, "there is no empty survivor space");
    // The cards are cleaned before any object is promoted, since that dirties some anew.
    let dirty = generations.old.cards.take_dirty(generations.old.region.top());

    let mut scavenger = Scavenger::new(width, generations, shapes, threshold, grow);
    roots.update_strong(|object| scavenger.trace_root(object));
    for cards in dirty {
        scavenger.trace_cards(cards);
    }
    let outcome = scavenger.finish();

    let young = &generations.young;
    roots.update_weak(|object| survivor(&young.reserved, object));
    if outcome.failed {
        keep_stuck_objects(&young.eden, shapes);
        keep_stuck_objects(&young.from, shapes);
    } else {
        young.eden.clear();
        young.from.clear();
        generations.swap_survivors();
    }
    outcome
}

/// Where an object is now, unless it was young and nothing reached it.
fn survivor(young: &Range<Address>, object: ObjectRef) -> Option<ObjectRef> {
    let stays = !young.contains(&object.address()) || object.mark().is_stuck();
    if stays { Some(object) } else { object.mark().forwardee() }
}

/// Makes a space whole again after a failed promotion (`guarantee.failure`): the objects that stayed
/// keep their hashes, and those that died or were copied become fillers.
fn keep_stuck_objects(region: &Region, shapes: &Shapes) {
    let (mut gap, mut next) = (region.bottom(), region.bottom());
    while next < region.top() {
        let (object, mark) = (ObjectRef::at(next), ObjectRef::at(next).mark());
        next = next + shapes.size(mark.forwardee().unwrap_or(object));
        if mark.is_stuck() {
            object.set_mark(mark.with_stuck(false).renewed());
            shapes.filler.fill(gap..object.address());
            gap = next;
        }
    }
    shapes.filler.fill(gap..region.top());
}
