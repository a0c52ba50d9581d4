//! The full collection: marks what is reachable, then slides it down.
//!
//! Marks go in a bitmap, from which any object's new address can be counted. So headers stay as
//! they are, dead objects are never touched, and one pass both moves objects and updates them.

mod bitmap;
pub(crate) mod dead_space;
mod mark;
mod prefix;
mod relocation;

use std::{io, ops::Range};

use arrayvec::ArrayVec;
use heapspec_spec::{Bytes, Space};

pub(crate) use self::bitmap::Bitmap;
use self::{
    bitmap::BLOCK,
    prefix::{Prefix, Reach},
    relocation::Relocation,
};
use crate::{
    descriptor::{Descriptors, Recent},
    generations::{Backing, ContiguousSpace, Generations, Old, Reserved, SPACES},
    memory::{self, ObjectRef, Table, Width},
    roots::Roots,
    units::Address,
    work_stack::Reserve,
};

/// How far ahead of the object that it is moving the last pass asks for memory.
const LOOKAHEAD: Bytes = Bytes::kib(2);

/// What a full collection works in. It is made with the heap, so that none lacks it.
pub(crate) struct Workspace {
    pub(crate) live: Bitmap,
    reach: Reach,
    ranks: Table<u64>,
    objects: Reserve<ObjectRef>,
    arrays: Reserve<Range<Address>>,
}

impl Workspace {
    pub(crate) fn new(backing: &mut Backing, reserved: &Reserved) -> io::Result<Self> {
        let heap = reserved.young.start..reserved.old.end;
        Ok(Self {
            live: Bitmap::covering(backing, heap.clone())?,
            reach: Reach::covering(backing, reserved.old.clone())?,
            ranks: backing.table(heap, BLOCK)?,
            objects: Reserve::new()?,
            arrays: Reserve::new()?,
        })
    }
}

/// Addresses between objects, which a full collection keeps up to date: one in each space, and the
/// two that a young collection adds.
pub(crate) type Bookmarks = ArrayVec<Address, { SPACES.len() + 2 }>;

/// What a full collection did.
#[derive(Clone, Debug)]
pub(crate) struct Compacted {
    /// The dead bytes left in place at the bottom of the old generation.
    pub(crate) dead_space: Bytes,
    /// The bytes moved from the young generation to old.
    pub(crate) promoted: Bytes,
    /// The first run of dead objects in the old generation that was not left in place.
    pub(crate) first_gap: Option<Range<Address>>,
    /// The former address of each object that was the first not to fit in a space.
    pub(crate) spills: ArrayVec<Address, { SPACES.len() }>,
}

/// Packs the live objects into old, then eden, then the survivor spaces, keeping their order and
/// leaving up to `dead_space` bytes of dead ones at the bottom (`full.compaction`, `full.spill`).
///
/// Each of the `bookmarks` is moved along with what follows it, or
/// dropped if nothing that follows it in its space is alive.
pub(crate) fn collect<W: Width>(
    width: W,
    generations: &mut Generations,
    descriptors: &Descriptors,
    roots: &mut Roots,
    workspace: &mut Workspace,
    dead_space: Bytes,
    bookmarks: &mut Bookmarks,
) -> Compacted {
    mark::reachable(width, descriptors, generations, roots, workspace);
    let Workspace { live, reach, ranks, .. } = workspace;
    roots.update_weak(|object| live.covers(object.address()).then_some(object));

    let prefix = Prefix::new(&mut generations.old, descriptors, live, dead_space);
    let relocation = Relocation::plan(generations, descriptors, live, ranks);
    roots.update_strong(|object| relocation.forward(object));
    roots.update_weak(|object| Some(relocation.forward(object)));
    bookmarks.retain(|bookmark| {
        let top = generations.space_of(*bookmark).map(|space| generations.space(space).top());
        let next = top.and_then(|top| live.first_live(*bookmark..top));
        next.map(|run| *bookmark = relocation.forward(ObjectRef::at(run.start)).address()).is_some()
    });

    prefix.update(width, descriptors, &generations.old, reach, &relocation);
    let mut moving = generations.all_spaces().map(ContiguousSpace::objects);
    moving[0].start = prefix.end;
    let spills = relocation.spills();
    for mut objects in moving {
        // A run moves as a whole, so it must not span two destinations.
        let whole = objects.clone();
        for end in spills.iter().copied().filter(|it| whole.contains(it)).chain([objects.end]) {
            for run in live.runs(objects.start..end) {
                slide(width, descriptors, &relocation, &mut generations.old, run);
            }
            objects.start = end;
        }
    }
    reset_spaces(generations, &relocation, !spills.is_empty());
    let promoted = relocation.promoted();
    live.clear();
    reach.clear();
    ranks.clear();
    Compacted { dead_space: prefix.dead_space, promoted, first_gap: prefix.gap, spills }
}

/// Moves a run of live objects to their new places, and points their slots at their targets'.
fn slide<W: Width>(
    width: W,
    descriptors: &Descriptors,
    relocation: &Relocation,
    old: &mut Old,
    run: Range<Address>,
) {
    let (old_bottom, to) = (old.space.bottom(), relocation.forward(ObjectRef::at(run.start)));
    let along = |address: Address| ObjectRef::at(to.address() + (address - run.start));
    // Objects that were allocated together tend to refer to each other, and need no table.
    let update = |slot| match width.read(slot) {
        Some(near) if run.contains(&near.address()) => width.write(slot, along(near.address())),
        Some(far) => width.write(slot, relocation.forward(far)),
        None => {}
    };
    let (mut next, mut recent) = (run.start, Recent::new(descriptors));
    while next < run.end {
        memory::prefetch(next + LOOKAHEAD);
        memory::prefetch(next + LOOKAHEAD + memory::CACHE_LINE);
        let object = ObjectRef::at(next);
        let descriptor = recent.descriptor_of(object);
        let size = descriptors.size_as(descriptor, object);
        let moved = along(next);
        memory::copy(next, moved.address(), size);
        descriptors.each_slot::<W>(descriptor, moved, update);
        if moved.address() >= old_bottom {
            old.offsets.record(moved.address(), size);
        }
        next = next + size;
    }
}

/// Sets each space's top, and the cards: any old object may refer to one that stayed young.
fn reset_spaces(generations: &mut Generations, relocation: &Relocation, spilled: bool) {
    generations.old.cards.clean_below(generations.old.space.top());
    for (space, used) in SPACES.into_iter().zip(relocation.used()) {
        let space = generations.space(space);
        space.set_top(space.bottom() + used);
    }
    if spilled {
        generations.old.cards.dirty_below(generations.old.space.top());
    }
    let is_empty = |space| generations.space(space).used() == Bytes::ZERO;
    if is_empty(Space::From) && !is_empty(Space::To) {
        generations.swap_survivors();
    }
}
