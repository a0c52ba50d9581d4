//! The dense prefix: the bottom of the old generation, where nothing has to move.

use std::{io, ops::Range};

use heapspec_spec::Bytes;

use super::{bitmap::Bitmap, relocation::Relocation};
use crate::{
    descriptor::{self, Descriptor, Descriptors},
    generations::{Backing, Old},
    memory::{ObjectRef, Slot, Table, Width},
    units::Address,
};

/// How much of the old generation one entry of [`Reach`] stands for.
const CHUNK: Bytes = Bytes::kib(32);

/// For each chunk of the old generation, how far above its bottom the live slots there point. A
/// young target is below the bottom, and wraps round to be the farthest of all.
pub(super) struct Reach {
    bottom: Address,
    farthest: Table<u64>,
}

impl Reach {
    pub(super) fn covering(backing: &mut Backing, old: Range<Address>) -> io::Result<Self> {
        Ok(Self { bottom: old.start, farthest: backing.table(old, CHUNK)? })
    }

    pub(super) fn clear(&mut self) {
        self.farthest.clear();
    }

    /// Notes a live slot. One that is young lies in no chunk.
    #[inline(always)]
    pub(super) fn note(&mut self, slot: Slot, target: ObjectRef) {
        let [from, to] = [slot.0, target.address()].map(|it| it.0.wrapping_sub(self.bottom.0));
        if let Some(farthest) = self.farthest.get_mut((from / CHUNK.0) as usize) {
            *farthest = to.max(*farthest);
        }
    }
}

pub(super) struct Prefix {
    pub(super) end: Address,
    /// The dead bytes in it.
    pub(super) dead_space: Bytes,
    /// The run of dead objects that ends it, unless it is the whole generation.
    pub(super) gap: Option<Range<Address>>,
}

impl Prefix {
    /// Turns the lowest runs of dead objects into fillers that count as alive, until one is longer
    /// than what is left of the allowance (`full.dead-space`).
    pub(super) fn new(
        old: &mut Old,
        descriptors: &Descriptors,
        live: &mut Bitmap,
        allowance: Bytes,
    ) -> Self {
        let (mut next, mut dead_space) = (old.space.bottom(), Bytes::ZERO);
        while let Some(gap) = live.first_gap(next..old.space.top()) {
            let size = gap.end - gap.start;
            if dead_space + size > allowance {
                return Self { end: gap.start, dead_space, gap: Some(gap) };
            }
            descriptors.filler.fill(gap.clone());
            for (filler, size) in descriptors.walk(gap.clone()) {
                old.offsets.record(filler.address(), size);
            }
            live.cover(gap.start, size);
            (next, dead_space) = (gap.end, dead_space + size);
        }
        Self { end: old.space.top(), dead_space, gap: None }
    }

    /// Points its slots at their targets' new places, skipping each chunk that refers only to the
    /// prefix. Data that has long been stable thus costs nothing after marking.
    pub(super) fn update<W: Width>(
        &self,
        width: W,
        descriptors: &Descriptors,
        old: &Old,
        reach: &Reach,
        relocation: &Relocation,
    ) {
        let length = self.end - reach.bottom;
        let chunks = (0..length.0.div_ceil(CHUNK.0)).zip(reach.farthest.iter());
        for (index, _) in chunks.filter(|&(_, &farthest)| farthest >= length.0) {
            let start = reach.bottom + CHUNK * index;
            let chunk = start..self.end.min(start + CHUNK);
            let update = |slot| relocation.update(width, slot);
            for (object, _) in descriptors.walk(old.offsets.object_at(start).address()..chunk.end) {
                match descriptors.of(object) {
                    Descriptor::References(array) => {
                        descriptor::slots::<W>(descriptors.elements_within(array, object, &chunk))
                            .for_each(update);
                    }
                    descriptor => descriptors.each_slot::<W>(descriptor, object, |slot| {
                        if chunk.contains(&slot.0) {
                            update(slot);
                        }
                    }),
                }
            }
        }
    }
}
