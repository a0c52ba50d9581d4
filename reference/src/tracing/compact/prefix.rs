//! The dense prefix: the bottom of the old generation, where nothing has to move.

use std::{
    io, iter,
    ops::Range,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use heapspec_spec::Bytes;

use super::relocation::Relocation;
use crate::{
    classes::Classes,
    memory::{Block, ObjectRef, Run, Slot, Stopped, Table, Width},
    spaces::{Backing, Bitmap, ContiguousSpace, Old},
    units::Address,
};

/// How much of the old generation one entry of [`Reach`] stands for.
const CHUNK: Bytes = Bytes::kib(32);

/// For each chunk of the old generation, how far above its bottom the live slots there point. A
/// young target is farther than any in old: if it is below the bottom, it wraps round.
pub(super) struct Reach {
    bottom: Address,
    size: Bytes,
    farthest: Table<AtomicU64>,
}

impl Reach {
    pub(super) fn covering(backing: &mut Backing, old: Range<Address>) -> io::Result<Self> {
        Ok(Self {
            bottom: old.start,
            size: old.end - old.start,
            farthest: backing.table(old, CHUNK)?,
        })
    }

    pub(super) fn clear(&mut self) {
        self.farthest.clear();
    }

    /// Notes a live slot. One that is young lies in no chunk.
    #[inline(always)]
    pub(super) fn note<const SHARED: bool>(&self, slot: Slot, target: ObjectRef) {
        let [from, to] =
            [slot.address(), target.address()].map(|it| it.0.wrapping_sub(self.bottom.0));
        if from < self.size.0 {
            let farthest = &self.farthest[(from / CHUNK.0) as usize];
            if !SHARED {
                farthest.store(to.max(farthest.load(Relaxed)), Relaxed);
            } else if to > farthest.load(Relaxed) {
                farthest.fetch_max(to, Relaxed);
            }
        }
    }
}

pub(super) struct Prefix {
    pub(super) end: Address,
    /// The dead bytes in it.
    pub(super) dead_space: Bytes,
    /// The run of dead objects that ends it, unless it is the whole generation.
    pub(super) gap: Option<Range<Address>>,
    /// The first chunk that no worker has claimed.
    next_chunk: AtomicU64,
}

/// Turns the lowest runs of dead objects into fillers that count as alive, until one is longer than
/// what is left of the allowance (`full.dead-space`). Returns their size, and that run.
pub(super) fn fill_gaps(
    space: &ContiguousSpace,
    classes: &Classes,
    live: &Bitmap,
    allowance: Bytes,
    mut filled: impl FnMut(Run),
) -> (Bytes, Option<Range<Address>>) {
    let (mut next, mut dead_space) = (space.bottom(), Bytes::ZERO);
    while let Some(gap) = live.first_gap(next..space.top()) {
        let size = gap.end - gap.start;
        if dead_space + size > allowance {
            return (dead_space, Some(gap));
        }
        // SAFETY: nothing that is alive refers to these objects.
        filled(classes.filler.fill(unsafe { Block::new(gap.clone()) }));
        live.cover(gap.start, size);
        (next, dead_space) = (gap.end, dead_space + size);
    }
    (dead_space, None)
}

impl Prefix {
    pub(super) fn new(old: &Old, classes: &Classes, live: &Bitmap, allowance: Bytes) -> Self {
        let record = |fillers| old.offsets.record_all(classes, fillers);
        let (dead_space, gap) = fill_gaps(&old.space, classes, live, allowance, record);
        let end = gap.as_ref().map_or(old.space.top(), |gap| gap.start);
        Self { end, dead_space, gap, next_chunk: 0.into() }
    }

    /// Points its slots at their targets' new places, skipping each chunk that refers only to the
    /// prefix. Data that has long been stable thus costs nothing after marking. Each worker that
    /// calls this takes a share.
    pub(super) fn update<W: Width>(
        &self,
        width: W,
        (stopped, classes): (Stopped, &Classes),
        old: &Old,
        reach: &Reach,
        relocation: &Relocation,
    ) {
        let length = self.end - reach.bottom;
        let claimed = iter::repeat_with(|| self.next_chunk.fetch_add(1, Relaxed));
        let chunks = claimed.take_while(|&index| CHUNK * index < length);
        for index in chunks.filter(|&it| reach.farthest[it as usize].load(Relaxed) >= length.0) {
            let start = reach.bottom + CHUNK * index;
            let chunk = start..self.end.min(start + CHUNK);
            let update = |slot| relocation.update(width, slot);
            for (object, _) in classes.walk(old.objects_on(&chunk, stopped)) {
                if let Some(elements) = object.scan_within(&chunk, update) {
                    elements.iter::<W>().for_each(update);
                }
            }
        }
    }
}
