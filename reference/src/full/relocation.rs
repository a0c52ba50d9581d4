//! Where each live object goes.
//!
//! An object's *rank* is the number of live bytes before it, with the spaces taken in packing order.
//! A table holds the rank of each block and the bitmap gives the rest. The ranks are then dealt out
//! to the spaces: those that fit go to old, the next to eden, and so on.

use heapspec_spec::Bytes;

use super::bitmap::{self, BLOCK, Bitmap};
use crate::{
    generations::{Generations, SPACES},
    memory::{ObjectRef, Slot, Table, Width},
    shape::Shapes,
    units::Address,
};

/// The ranks that one space takes.
#[derive(Clone, Copy, Default)]
struct Share {
    first: Bytes,
    /// The first rank that it does not take.
    end: Bytes,
    bottom: Address,
    /// The object with that rank, if there is one.
    spill: Option<Address>,
}

pub(super) struct Relocation<'a> {
    live: &'a Bitmap,
    ranks: Table<u64>,
    shares: [Share; SPACES.len()],
}

impl<'a> Relocation<'a> {
    pub(super) fn plan(generations: &Generations, shapes: &Shapes, live: &'a Bitmap) -> Self {
        let regions = generations.regions();
        let mut ranks = bitmap::table_of_words(live.blocks().len());
        let mut total = Bytes::ZERO;
        for region in regions {
            let (first, _) = live.position(region.bottom());
            let blocks = first..first + region.used().0.div_ceil(BLOCK.0) as usize;
            for block in blocks.filter(|&block| live.blocks()[block] != 0) {
                ranks[block] = total.0;
                total += live.live_in(block);
            }
        }
        let mut relocation = Self { live, ranks, shares: Default::default() };

        // Old objects always fit in old, so only a young one can be the first not to.
        let runs = regions[1..].iter().flat_map(|region| live.runs(region.objects()));
        let mut young = runs.flat_map(|run| shapes.walk(run)).peekable();
        let mut first = Bytes::ZERO;
        for (index, region) in regions.into_iter().enumerate() {
            let limit = first + region.capacity();
            let fits = |&(object, size): &_| relocation.rank(object) + size <= limit;
            let spill = (total > limit).then(|| {
                while young.next_if(fits).is_some() {}
                young.peek().expect("what does not fit is some object").0
            });
            let end = spill.map_or(total, |object| relocation.rank(object));
            let spill = spill.map(ObjectRef::address);
            relocation.shares[index] = Share { first, end, bottom: region.bottom(), spill };
            first = end;
        }
        relocation
    }

    #[inline(always)]
    fn rank(&self, object: ObjectRef) -> Bytes {
        let (block, before) = self.live.live_before(object.address());
        Bytes(self.ranks[block]) + before
    }

    /// A live object's new address.
    #[inline(always)]
    pub(super) fn forward(&self, object: ObjectRef) -> ObjectRef {
        let (rank, old) = (self.rank(object), &self.shares[0]);
        ObjectRef::at(if rank < old.end { old.bottom + rank } else { self.young_address(rank) })
    }

    /// Points a live slot at its target's new address.
    #[inline(always)]
    pub(super) fn update<W: Width>(&self, width: W, slot: Slot) {
        if let Some(target) = width.read(slot) {
            width.write(slot, self.forward(target));
        }
    }

    #[cold]
    fn young_address(&self, rank: Bytes) -> Address {
        let share = self.shares.iter().find(|share| rank < share.end);
        share.map(|share| share.bottom + (rank - share.first)).expect("every live byte has a place")
    }

    /// The bytes that each space takes.
    pub(super) fn used(&self) -> [Bytes; SPACES.len()] {
        self.shares.map(|share| share.end - share.first)
    }

    /// The former address of each object that was the first not to fit in a space.
    pub(super) fn spills(&self) -> Vec<Address> {
        self.shares.iter().filter_map(|share| share.spill).collect()
    }
}
