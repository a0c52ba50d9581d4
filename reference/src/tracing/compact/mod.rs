//! The full collection: marks what is reachable, then slides it down, with one worker or several.
//!
//! Marks go in a bitmap, from which any object's new address can be counted. So headers stay as
//! they are, dead objects are never touched, and one pass both moves objects and updates them.

mod mark;
mod prefix;
mod relocation;
mod slide;

use std::{io, ops::Range};

use arrayvec::ArrayVec;
use heapspec_spec::Bytes;

pub(crate) use self::relocation::Spill;
pub(super) use self::slide::{LOOKAHEAD, update_slot};
use self::{
    prefix::{Prefix, Reach},
    relocation::Relocation,
    slide::{Claims, Crossings, Slider, Sources},
};
use super::{Gang, Pause, backlog::Backlogs};
use crate::{
    memory::{ObjectRef, Table, with_width},
    spaces::{BLOCK, Backing, Bitmap, ContiguousSpace, Generations, Reserved, Space},
    units::Address,
};

/// What a full collection works in. It is made with the heap, so that none lacks it.
pub(crate) struct Workspace {
    pub(crate) live: Bitmap,
    reach: Reach,
    crossings: Crossings,
    ranks: Table<u64>,
    backlogs: Backlogs<ObjectRef>,
    claims: Claims,
}

impl Workspace {
    pub(crate) fn new(backing: &mut Backing, reserved: &Reserved, gang: &Gang) -> io::Result<Self> {
        Ok(Self {
            live: Bitmap::covering(backing, reserved.whole())?,
            reach: Reach::covering(backing, reserved.old.clone())?,
            crossings: Crossings::covering(backing, reserved.whole())?,
            ranks: backing.table(reserved.whole(), BLOCK)?,
            backlogs: Backlogs::new(gang.size())?,
            claims: Claims::new(gang.size()),
        })
    }
}

/// How a collector wants its objects packed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Packing {
    /// The most dead bytes that may stay at the bottom of old (`full.dead-space`).
    pub(crate) allowance: Bytes,
    /// The same for each young space whose lowest object stays there (`parallel.serial-old`).
    pub(crate) young_allowances: [Bytes; 3],
    pub(crate) spill: Spill,
    pub(crate) ages: Ages,
}

impl Packing {
    /// As Serial packs.
    pub(crate) fn serial(allowance: Bytes) -> Self {
        let young_allowances = Default::default();
        Self { allowance, young_allowances, spill: Spill::ToNextSpace, ages: Ages::Lost }
    }
}

/// What becomes of the age of an object that has no hash (`full.ages`, `parallel.ages`).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ages {
    Kept,
    LostIfMoved,
    Lost,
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

/// Packs the live objects into old, then eden, then the survivor spaces, keeping their order
/// (`full.compaction`).
///
/// Each of the `bookmarks` is moved along with what follows it, or
/// dropped if nothing that follows it in its space is alive.
pub(crate) fn collect(
    pause: &mut Pause,
    generations: &Generations,
    (gang, workspace): (&mut Gang, &mut Workspace),
    Packing { allowance, young_allowances, spill, ages }: Packing,
    bookmarks: &mut Bookmarks,
) -> Compacted {
    let (stopped, classes, old) = (pause.stopped, pause.classes, &generations.old);
    let is_shared = gang.size() > 1;
    with_width!(classes.oops.encoding, |width| {
        let mark = if is_shared { mark::reachable::<_, true> } else { mark::reachable::<_, false> };
        mark(width, pause, generations, (gang, workspace), ages != Ages::Lost);
    });
    let Workspace { live, reach, crossings, ranks, claims, .. } = workspace;

    let prefix = Prefix::new(old, classes, live, allowance);
    let mut relocation = Relocation::plan(generations, classes, live, ranks, spill);
    for (space, allowance) in generations.all_spaces()[1..].iter().zip(young_allowances) {
        if allowance > Bytes::ZERO && relocation.keeps_bottom_of(space) {
            prefix::fill_gaps(space, classes, live, allowance, drop);
            relocation = Relocation::plan(generations, classes, live, ranks, spill);
        }
    }
    pause.roots.update_strong(|object| relocation.forward(object));
    pause.roots.update_weak(|object| Some(relocation.forward(object)));
    bookmarks.retain(|bookmark| {
        let top = generations.space_of(*bookmark).map(|space| generations.space(space).top());
        // SAFETY: a bookmark lies between objects.
        let run = top.and_then(|top| unsafe { live.runs(*bookmark..top) }.next());
        let next = run.and_then(|run| classes.walk(run).next());
        next.map(|(next, _)| *bookmark = relocation.forward(next.object()).address()).is_some()
    });

    let spills = relocation.spills();
    let sources = sources(generations, prefix.end, &spills);
    claims.offer(&sources);
    with_width!(classes.oops.encoding, |width| {
        let slider = Slider { width, classes, live, relocation: &relocation, old, ages };
        gang.run(&|worker| {
            prefix.update(width, (stopped, classes), old, reach, &relocation);
            if is_shared { slider.share(worker, claims, crossings) } else { slider.alone(&sources) }
        });
    });
    generations.reset(relocation.used(), classes, stopped);
    let promoted = relocation.promoted();
    live.clear();
    reach.clear();
    crossings.clear();
    ranks.clear();
    Compacted { dead_space: prefix.dead_space, promoted, first_gap: prefix.gap, spills }
}

/// All that lies above the prefix. A run moves as a whole, so it must not span two destinations.
fn sources(generations: &Generations, prefix_end: Address, spills: &[Address]) -> Sources {
    let mut spaces = generations.all_spaces().map(ContiguousSpace::filled);
    spaces[0].start = prefix_end;
    let mut sources = Sources::new();
    for space in spaces {
        let mut start = space.start;
        for end in spills.iter().copied().filter(|it| space.contains(it)).chain([space.end]) {
            sources.push(start..end);
            start = end;
        }
    }
    sources
}
