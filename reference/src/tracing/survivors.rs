//! What young collections have in common: their outcome, and what follows the copying.

use std::iter;

use heapspec_spec::Bytes;

use super::Pause;
use crate::{
    classes::{Classes, Described, Recent},
    memory::{AGES, Block, ObjectRef, Run},
    spaces::{ContiguousSpace, Generations, Occupancy},
    units::Address,
};

/// Decides the old generation's new capacity when it has no room for an object of this size.
pub(crate) type Grow<'a> = &'a (dyn Fn(Occupancy, Bytes) -> Bytes + Sync);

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
    /// Whether a space had no room for a whole promotion buffer that a worker asked for.
    pub(crate) lacked_buffer: bool,
    /// Whether a worker set out to promote an object that had an age.
    pub(crate) promoted_aged: bool,
}

impl Scavenged {
    #[inline(always)]
    pub(super) fn note_overflow(&mut self, size: Bytes) {
        self.overflow += size;
        keep_smallest(&mut self.smallest_overflow, size);
    }

    pub(super) fn note_failure(&mut self, size: Bytes) {
        self.failed = true;
        keep_smallest(&mut self.smallest_failure, size);
    }

    /// Adds what another worker did.
    pub(super) fn merge(&mut self, other: &Self) {
        self.survivors.iter_mut().zip(other.survivors).for_each(|(sum, bytes)| *sum += bytes);
        self.overflow += other.overflow;
        other.smallest_overflow.inspect(|&size| keep_smallest(&mut self.smallest_overflow, size));
        other.smallest_failure.inspect(|&size| self.note_failure(size));
        self.lacked_buffer |= other.lacked_buffer;
        self.promoted_aged |= other.promoted_aged;
    }
}

#[inline(always)]
fn keep_smallest(smallest: &mut Option<Bytes>, size: Bytes) {
    if smallest.is_none_or(|smallest| size < smallest) {
        *smallest = Some(size);
    }
}

/// Where an object of the collection set is now, if it has been reached.
pub(super) fn forwarded(object: ObjectRef) -> Option<ObjectRef> {
    if object.mark().is_self_forwarded() { Some(object) } else { object.mark().forwardee() }
}

/// Ends a young collection. Unless it has `failed`, eden ends empty and the survivor spaces change
/// roles.
pub(super) fn conclude(pause: &Pause, generations: &mut Generations, failed: bool) {
    let young = &generations.young;
    if failed {
        remove_self_forwarding(pause, &young.eden);
        remove_self_forwarding(pause, &young.from);
    } else {
        young.eden.clear();
        young.from.clear();
        generations.swap_survivors();
    }
}

/// Makes a space whole again after a failed promotion (`guarantee.failure`): the objects that stayed
/// keep their hashes, and those that died or were copied become fillers. Says whether any stayed.
pub(super) fn remove_self_forwarding(pause: &Pause, space: &ContiguousSpace) -> bool {
    let fill = |start: Address, end| {
        // SAFETY: nothing refers to the objects between two that stayed.
        pause.classes.filler.fill(unsafe { Block::new(start..end) });
    };
    let mut gap = space.bottom();
    for stayed in self_forwarded(pause.classes, space.objects(pause.stopped)) {
        let object = stayed.object();
        object.set_mark(object.mark().with_self_forwarded(false).renewed());
        fill(gap, object.address());
        gap = object.address() + stayed.size();
    }
    fill(gap, space.top());
    gap > space.bottom()
}

/// The objects that stay in a space that is being evacuated.
pub(super) fn self_forwarded(
    classes: &Classes,
    objects: Run,
) -> impl Iterator<Item = Described<'_>> {
    let (mut rest, mut recent) = (objects.range(), Recent::new(classes));
    let all = iter::from_fn(move || {
        // SAFETY: it is the start of the run, or the end of an object in it.
        let object = (!rest.is_empty()).then(|| unsafe { ObjectRef::at(rest.start) })?;
        // A compact header loses its class to the address of the copy.
        let copy = object.mark().forwardee().filter(|_| classes.header.is_compact());
        rest.start = rest.start + recent.describe(copy.unwrap_or(object)).size();
        Some(object)
    });
    all.filter(|object| object.mark().is_self_forwarded()).map(|object| classes.describe(object))
}
