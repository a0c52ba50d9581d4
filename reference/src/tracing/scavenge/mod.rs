//! The young collection: copies what is reachable out of eden and the survivor space in use.

mod scavenger;

use std::{collections::TryReserveError, iter, ops::Range};

use heapspec_spec::Bytes;

use self::scavenger::Scavenger;
use crate::{
    descriptor::Descriptors,
    generations::{ContiguousSpace, Generations, Occupancy},
    memory::{AGES, ObjectRef, Slot, Width},
    roots::Roots,
    units::Address,
    work_stack::Reserve,
};

/// Decides the old generation's new capacity when it has no room for an object of this size.
pub(crate) type Grow<'a> = &'a dyn Fn(Occupancy, Bytes) -> Bytes;

/// What a young collection works in. It is made with the heap, so that none lacks it.
pub(crate) struct Workspace {
    slots: Reserve<(Slot, ObjectRef)>,
    arrays: Reserve<Range<Address>>,
}

impl Workspace {
    pub(crate) fn new() -> Result<Self, TryReserveError> {
        Ok(Self { slots: Reserve::new()?, arrays: Reserve::new()? })
    }
}

/// What a young collection did.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scavenged {
    /// The bytes copied to the survivor space, by new age.
    pub(crate) survivors: [Bytes; AGES],
    /// The bytes copied to the old generation.
    pub(crate) promoted: Bytes,
    /// The bytes that were too young to be promoted, but found no room in the survivor space.
    pub(crate) overflow: Bytes,
    /// Whether the old generation grew.
    pub(crate) grew: bool,
    /// Whether an object found no room at all, and stayed where it was.
    pub(crate) failed: bool,
    /// The smallest object that overflowed.
    pub(crate) smallest_overflow: Option<Bytes>,
    /// The smallest object that stayed.
    pub(crate) smallest_failure: Option<Bytes>,
}

/// Copies objects younger than `threshold` to the empty survivor space, and the others to the old
/// generation (`young.survivors`). If all find room, eden ends empty and the survivor spaces change
/// roles.
pub(crate) fn collect<W: Width>(
    width: W,
    generations: &mut Generations,
    descriptors: &Descriptors,
    roots: &mut Roots,
    workspace: &mut Workspace,
    threshold: u32,
    grow: Grow,
) -> Scavenged {
    assert_eq!(generations.young.to.used(), Bytes::ZERO, "there is no empty survivor space");
    let cards = generations.old.cards.clone();
    let dirty = cards.take_dirty(generations.old.space.top());

    let mut scavenger = Scavenger::new(width, generations, descriptors, workspace, threshold, grow);
    roots.update_strong(|object| scavenger.trace_root(object));
    for cards in dirty {
        scavenger.trace_cards(cards);
    }
    let outcome = scavenger.finish();

    let young = &generations.young;
    roots.update_weak(|object| survivor(&young.reserved, object));
    if outcome.failed {
        remove_self_forwarding(&young.eden, descriptors);
        remove_self_forwarding(&young.from, descriptors);
    } else {
        young.eden.clear();
        young.from.clear();
        generations.swap_survivors();
    }
    outcome
}

/// Where an object is now, unless it was young and nothing reached it.
fn survivor(young: &Range<Address>, object: ObjectRef) -> Option<ObjectRef> {
    let stays = !young.contains(&object.address()) || object.mark().is_self_forwarded();
    if stays { Some(object) } else { object.mark().forwardee() }
}

/// Makes a space whole again after a failed promotion (`guarantee.failure`): the objects that stayed
/// keep their hashes, and those that died or were copied become fillers.
fn remove_self_forwarding(space: &ContiguousSpace, descriptors: &Descriptors) {
    let mut gap = space.bottom();
    for object in self_forwarded(space.objects(), descriptors) {
        object.set_mark(object.mark().with_self_forwarded(false).renewed());
        descriptors.filler.fill(gap..object.address());
        gap = object.address() + descriptors.size(object);
    }
    descriptors.filler.fill(gap..space.top());
}

/// The objects that stay in a space that is being evacuated.
fn self_forwarded(
    objects: Range<Address>,
    descriptors: &Descriptors,
) -> impl Iterator<Item = ObjectRef> {
    let mut next = objects.start;
    let all = iter::from_fn(move || {
        let object = (next < objects.end).then(|| ObjectRef::at(next))?;
        next = next + descriptors.size(object.mark().forwardee().unwrap_or(object));
        Some(object)
    });
    all.filter(|object| object.mark().is_self_forwarded())
}
