//! The full collection: marks what is reachable, then slides it down.
//!
//! Marks go in a bitmap, from which any object's new address can be counted. So headers stay as
//! they are, dead objects are never touched, and one pass both moves objects and updates them.

mod mark;
mod prefix;
mod relocation;

use std::{io, ops::Range};

use arrayvec::ArrayVec;
use heapspec_spec::Bytes;

use self::{
    prefix::{Prefix, Reach},
    relocation::Relocation,
};
use super::{Pause, references, work_stack::Reserve};
use crate::{
    classes::Classes,
    memory::{self, ObjectRef, Run, Slots, Table, Width, with_width},
    spaces::{BLOCK, Backing, Bitmap, ContiguousSpace, Generations, Old, Reserved, Space},
    units::{Address, Span},
};

/// How far ahead of the object that it is moving the last pass asks for memory.
const LOOKAHEAD: Bytes = Bytes::kib(2);

/// What a full collection works in. It is made with the heap, so that none lacks it.
pub(crate) struct Workspace {
    pub(crate) live: Bitmap,
    reach: Reach,
    ranks: Table<u64>,
    objects: Reserve<ObjectRef>,
    arrays: Reserve<Slots>,
}

impl Workspace {
    pub(crate) fn new(backing: &mut Backing, reserved: &Reserved) -> io::Result<Self> {
        let heap = reserved.whole();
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
pub(crate) type Bookmarks = ArrayVec<Address, { Space::ALL.len() + 2 }>;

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
    pub(crate) spills: ArrayVec<Address, { Space::ALL.len() }>,
}

/// Packs the live objects into old, then eden, then the survivor spaces, keeping their order and
/// leaving up to `dead_space` bytes of dead ones at the bottom (`full.compaction`, `full.spill`).
///
/// Each of the `bookmarks` is moved along with what follows it, or
/// dropped if nothing that follows it in its space is alive.
pub(crate) fn collect(
    pause: &mut Pause,
    generations: &Generations,
    workspace: &mut Workspace,
    dead_space: Bytes,
    bookmarks: &mut Bookmarks,
) -> Compacted {
    let (classes, old) = (pause.classes, &generations.old);
    with_width!(classes.encoding, |width| mark::reachable(width, pause, generations, workspace));
    let Workspace { live, reach, ranks, .. } = workspace;
    references::process(pause, |object| live.covers(object.address()).then_some(object));

    let prefix = Prefix::new(old, classes, live, dead_space);
    let relocation = Relocation::plan(generations, classes, live, ranks);
    pause.roots.update_strong(|object| relocation.forward(object));
    pause.roots.update_weak(|object| Some(relocation.forward(object)));
    bookmarks.retain(|bookmark| {
        let top = generations.space_of(*bookmark).map(|space| generations.space(space).top());
        // SAFETY: a bookmark lies between objects.
        let run = top.and_then(|top| unsafe { live.runs(*bookmark..top) }.next());
        let next = run.and_then(|run| classes.walk(run).next());
        next.map(|(next, _)| *bookmark = relocation.forward(next.object()).address()).is_some()
    });

    let mut moving = generations.all_spaces().map(ContiguousSpace::filled);
    moving[0].start = prefix.end;
    let spills = relocation.spills();
    with_width!(classes.encoding, |width| {
        prefix.update(width, (pause.stopped, classes), old, reach, &relocation);
        for mut objects in moving {
            // A run moves as a whole, so it must not span two destinations.
            let whole = objects.clone();
            for end in spills.iter().copied().filter(|it| whole.contains(it)).chain([objects.end]) {
                // SAFETY: the range starts between objects.
                for run in unsafe { live.runs(objects.start..end) } {
                    slide(width, classes, &relocation, old, run);
                }
                objects.start = end;
            }
        }
    });
    reset_spaces(generations, &relocation, !spills.is_empty());
    let promoted = relocation.promoted();
    live.clear();
    reach.clear();
    ranks.clear();
    Compacted { dead_space: prefix.dead_space, promoted, first_gap: prefix.gap, spills }
}

/// Moves a run of live objects to their new places, and points their slots at their targets'.
fn slide<W: Width>(width: W, classes: &Classes, relocation: &Relocation, old: &Old, run: Run) {
    let (source, start) = (Span::new(&run.range()), run.range().start);
    // SAFETY: a run starts with an object.
    let to = relocation.forward(unsafe { ObjectRef::at(start) }).address();
    let is_to_old = old.reserved.contains(&to);
    let along = |address: Address| to + (address - start);
    // Objects that were allocated together tend to refer to each other, and need no table.
    let update = |slot| match width.read(slot) {
        Some(near) if source.contains(near.address()) => {
            // SAFETY: the whole run moves alike.
            width.write(slot, unsafe { ObjectRef::at(along(near.address())) });
        }
        Some(far) => width.write(slot, relocation.forward(far)),
        None => {}
    };
    for (object, size) in classes.walk(run) {
        let from = object.address();
        memory::prefetch(from + LOOKAHEAD);
        memory::prefetch(from + LOOKAHEAD + memory::CACHE_LINE);
        // SAFETY: all that lay at the destination is dead or has moved, and no other thread runs.
        let moved = unsafe {
            memory::copy(from, along(from), size);
            object.copied_to(along(from))
        };
        moved.each_slot::<W>(update);
        if is_to_old {
            old.offsets.record(moved.address(), size);
        }
    }
}

/// Sets each space's top, and the cards: any old object may refer to one that stayed young.
fn reset_spaces(generations: &Generations, relocation: &Relocation, spilled: bool) {
    generations.old.cards.clean_below(generations.old.space.top());
    for (space, used) in generations.all_spaces().into_iter().zip(relocation.used()) {
        space.set_top(space.bottom() + used);
    }
    if spilled {
        generations.old.cards.dirty_below(generations.old.space.top());
    }
}
