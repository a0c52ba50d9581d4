//! G1's full collection: marks what is reachable, then packs it into the lowest regions.
//!
//! The regions are dealt out to *chains*, and each chain's objects slide down within it, so workers
//! never get in one another's way. No object straddles two regions, so one region's objects go to two
//! at most. An object's new address follows from its *rank*: the live bytes before it in its region.

use std::{
    io,
    ops::Range,
    sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed},
};

use heapspec_spec::{Bytes, Gc};

use super::{
    Gang, Pause,
    compact::{LOOKAHEAD, update_slot},
    marking,
};
use crate::{
    classes::Classes,
    memory::{self, Block, ObjectRef, Run, Table, Width, with_width},
    spaces::{
        BLOCK, Backing, Region,
        RegionKind::{Eden, Free, Humongous, Old, Survivor},
        Regions,
    },
    units::Address,
};

/// What a full collection works in. It is made with the heap, so that none lacks it.
pub(crate) struct Workspace {
    /// The rank of each block of the bitmap.
    ranks: Table<AtomicU32>,
    moves: Box<[Move]>,
}

/// Where one region's objects go.
#[derive(Clone, Copy, Default)]
struct Move {
    /// None if they stay where they are.
    chain: Option<usize>,
    is_pinned: bool,
    first: Address,
    /// The rank from which they go to `second` instead, and the object that has it.
    split: Bytes,
    cut: Option<Address>,
    second: Address,
    /// What the region itself will hold.
    used: Bytes,
}

/// How a collector wants its regions packed.
#[derive(Clone, Copy)]
pub(crate) struct Repacking {
    pub(crate) chains: usize,
    /// A region with more than this alive keeps its objects where they are (`g1.dense-regions`).
    pub(crate) dense: Bytes,
    pub(crate) moves_humongous: bool,
}

impl Workspace {
    pub(crate) fn new(
        backing: &mut Backing,
        heap: Range<Address>,
        regions: usize,
    ) -> io::Result<Self> {
        Ok(Self {
            ranks: backing.table(heap, BLOCK)?,
            moves: vec![Move::default(); regions].into(),
        })
    }
}

/// Frees all garbage, and leaves only old and humongous regions, none of them tracked (`g1.full`).
pub(crate) fn collect(
    pause: &mut Pause,
    regions: &Regions,
    (gang, workspace): (&mut Gang, &mut Workspace),
    repacking: Repacking,
) {
    let (classes, marks) = (pause.classes, &regions.marks);
    mark(pause, regions, gang);
    let Workspace { ranks, moves } = workspace;
    moves.fill(Move::default());
    for pinned in pause.roots.globals.pins.iter() {
        moves[regions.of(pinned.address()).index].is_pinned = true;
    }
    rank(regions, ranks, gang);
    plan(regions, classes, moves, repacking);
    if repacking.moves_humongous {
        plan_humongous(regions, moves);
    }

    let relocation = Relocation { regions, classes, ranks, moves };
    pause.roots.update_strong(|object| relocation.forward(object));
    pause.roots.update_weak(|object| Some(relocation.forward(object)));
    share(gang, regions.iter().len(), |index| {
        with_width!(classes.oops.encoding, |width| relocation.update(width, regions.get(index)));
    });
    share(gang, repacking.chains, |chain| {
        let members = regions.iter().filter(|region| moves[region.index].chain == Some(chain));
        members.filter(|it| it.kind() != Humongous).for_each(|region| relocation.slide(region));
    });

    for region in regions.of_kinds([Free, Eden, Survivor, Old]) {
        let (space, used) = (region.space(), moves[region.index].used);
        if moves[region.index].chain.is_none() {
            fill_gaps(region, regions, classes);
        }
        marks.bitmap.uncover(space.filled());
        space.set_top(space.bottom() + used);
        region.set(if used > Bytes::ZERO { Old } else { Free }, false);
    }
    for region in regions.of_kinds([Humongous]) {
        marks.bitmap.uncover(region.extent());
        region.set(Humongous, false);
        if moves[region.index].chain.is_some() {
            move_humongous(regions, region, moves[region.index].first);
        }
    }
    marks.reset([]);
    ranks.clear();
}

/// Marks from nothing, and frees the humongous objects that are dead.
fn mark(pause: &mut Pause, regions: &Regions, gang: &mut Gang) {
    let (marks, extents) = (&regions.marks, regions.in_use().map(Region::extent));
    marks.reset(extents.clone());
    extents.clone().for_each(|extent| regions.remembered.remove(extent));
    regions.in_use().for_each(|region| marks.set_limit(region.index, region.space().top()));
    marking::shade_roots(marks, pause);
    marking::finish((pause, Gc::Full), marks, gang, extents);
    regions
        .of_kinds([Humongous])
        .filter(|it| marks.is_white(it.space().bottom()))
        .for_each(Region::free);
}

fn rank(regions: &Regions, ranks: &[AtomicU32], gang: &mut Gang) {
    let live = &regions.marks.bitmap;
    share(gang, regions.iter().len(), |index| {
        let (space, mut total) = (regions.get(index).space(), Bytes::ZERO);
        let (first, _) = live.position(space.bottom());
        let blocks = first..first + space.used().0.div_ceil(BLOCK.0) as usize;
        for block in blocks.filter(|&block| live.any_in(block)) {
            ranks[block].store(total.0 as u32, Relaxed);
            total += live.live_in(block);
        }
    });
}

fn plan(regions: &Regions, classes: &Classes, moves: &mut [Move], repacking: Repacking) {
    let (size, live) = (regions.size.bytes(), &regions.marks.bitmap);
    let mut turns = (0..repacking.chains).cycle();
    for region in regions.of_kinds([Free, Eden, Survivor, Old]) {
        match moves[region.index].is_pinned
            || live.live_within(region.space().filled()) > repacking.dense
        {
            true => moves[region.index].used = region.space().used(),
            false => moves[region.index].chain = turns.next(),
        }
    }
    for chain in (0..repacking.chains).map(Some) {
        let next =
            |moves: &[Move], from: usize| (from..moves.len()).find(|&it| moves[it].chain == chain);
        let (mut source, mut target) = (next(moves, 0), next(moves, 0).unwrap_or(0));
        while let Some(region) = source.map(|index| regions.get(index)) {
            let (total, used) = (live.live_within(region.space().filled()), moves[target].used);
            let first = regions.get(target).space().bottom() + used;
            let (mut split, mut cut) = (total, None);
            if used + total > size {
                (split, cut) = first_beyond(regions, classes, region, size - used);
                moves[target].used += split;
                target = next(moves, target + 1).expect("a region has room for its own objects");
            }
            moves[target].used += if split == total { total } else { total - split };
            let second = regions.get(target).space().bottom();
            moves[region.index] = Move { first, split, cut, second, ..moves[region.index] };
            source = next(moves, region.index + 1);
        }
    }
}

/// Sends each humongous object to the lowest run of regions that will be free by its turn.
fn plan_humongous(regions: &Regions, moves: &mut [Move]) {
    let mut lowest = 0;
    for region in regions.of_kinds([Humongous]) {
        let count = region.run().count();
        let is_taken =
            |index: usize| moves[index].used > Bytes::ZERO || !regions.get(index).is_committed();
        let to = (lowest..region.index).find(|&to| !(to..to + count).any(is_taken));
        let to = to.filter(|_| !moves[region.index].is_pinned);
        if let Some(to) = to {
            let first = regions.get(to).space().bottom();
            moves[region.index] =
                Move { chain: Some(0), first, split: Bytes(u64::MAX), ..Move::default() };
        }
        lowest = to.unwrap_or(region.index) + count;
    }
}

fn move_humongous(regions: &Regions, region: Region, to: Address) {
    let (Range { start, end }, count) = (region.extent(), region.run().count());
    region.free();
    let run = regions.iter().skip(regions.of(to).index).take(count);
    let block = regions.fill_run(run, end - start, false);
    // SAFETY: the block is as large as the object, which nothing has overwritten.
    unsafe { memory::copy(start, block.start(), end - start) };
}

/// Covers the dead objects of a region with fillers.
fn fill_gaps(region: Region, regions: &Regions, classes: &Classes) {
    let mut rest = region.space().filled();
    while let Some(gap) = regions.marks.bitmap.first_gap(rest.clone()) {
        rest.start = gap.end;
        // SAFETY: nothing that is alive refers to these objects.
        classes.filler.fill(unsafe { Block::new(gap) });
    }
}

/// The rank and the address of a region's first live object that does not fit in `room`.
fn first_beyond(
    regions: &Regions,
    classes: &Classes,
    region: Region,
    room: Bytes,
) -> (Bytes, Option<Address>) {
    let mut rank = Bytes::ZERO;
    // SAFETY: marking covers whole objects, and the region starts with one.
    for run in unsafe { regions.marks.bitmap.runs(region.space().filled()) } {
        let length = run.range().end - run.range().start;
        if rank + length <= room {
            rank += length;
            continue;
        }
        for (object, size) in classes.walk(run) {
            if rank + size > room {
                return (rank, Some(object.address()));
            }
            rank += size;
        }
    }
    (rank, None)
}

struct Relocation<'a> {
    regions: &'a Regions,
    classes: &'a Classes,
    ranks: &'a [AtomicU32],
    moves: &'a [Move],
}

impl Relocation<'_> {
    #[inline(always)]
    fn forward(&self, object: ObjectRef) -> ObjectRef {
        let Move { chain, first, split, second, .. } =
            self.moves[self.regions.of(object.address()).index];
        if chain.is_none() {
            return object;
        }
        let (block, before) = self.regions.marks.bitmap.live_before(object.address());
        let rank = Bytes(self.ranks[block].load(Relaxed).into()) + before;
        // SAFETY: the object is there when the pause ends, and until then the result is only stored.
        unsafe { ObjectRef::at(if rank < split { first + rank } else { second + (rank - split) }) }
    }

    /// Visits the runs of live objects that start in a region, each with the address that it goes to.
    #[inline(always)]
    fn each_run(&self, region: Region, mut visit: impl FnMut(Run, Address)) {
        let Range { start, end } = region.space().filled();
        let cut = self.moves[region.index].cut.unwrap_or(end);
        for part in [start..cut, cut..end] {
            // SAFETY: marking covers whole objects, so each part and each run starts with one.
            for run in unsafe { self.regions.marks.bitmap.runs(part) } {
                // SAFETY: likewise.
                visit(run, self.forward(unsafe { ObjectRef::at(run.range().start) }).address());
            }
        }
    }

    fn update<W: Width>(&self, width: W, region: Region) {
        if [Eden, Survivor, Old, Humongous].contains(&region.kind()) {
            self.each_run(region, |run, to| {
                let loses_ages = to != run.range().start;
                for (object, _) in self.classes.walk(run) {
                    memory::prefetch(object.address() + LOOKAHEAD);
                    object.each_slot::<W>(
                        #[inline(always)]
                        |slot| update_slot(width, slot, (run, to), |it| self.forward(it)),
                    );
                    if loses_ages {
                        object.object().renew();
                    }
                }
            });
        }
    }

    fn slide(&self, region: Region) {
        self.each_run(region, |run, to| {
            let Range { start, end } = run.range();
            if to != start {
                // SAFETY: all that lay there is dead or has moved, and only this chain goes there.
                unsafe { memory::copy(start, to, end - start) };
            }
        });
    }
}

/// Has the workers call `work` once with each number below `count`.
fn share(gang: &mut Gang, count: usize, work: impl Fn(usize) + Sync) {
    let next = AtomicUsize::new(0);
    let claims =
        || std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&it| it < count);
    gang.run(&|_| claims().for_each(&work));
}
