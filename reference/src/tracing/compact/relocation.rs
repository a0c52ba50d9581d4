//! Where each live object goes.
//!
//! An object's *rank* is the number of live bytes before it, with the spaces taken in packing order.
//! A table holds the rank of each block and the bitmap gives the rest. The ranks are then dealt out
//! to the spaces: those that fit go to old, the next to eden, and so on.

use arrayvec::ArrayVec;
use heapspec_spec::Bytes;

use crate::{
    classes::Classes,
    memory::{ObjectRef, Slot, Width},
    spaces::{BLOCK, Bitmap, Generations, Space},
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
    ranks: &'a [u64],
    /// The rank of the first young object.
    first_young: Bytes,
    shares: [Share; Space::ALL.len()],
}

impl<'a> Relocation<'a> {
    pub(super) fn plan(
        generations: &Generations,
        classes: &Classes,
        live: &'a Bitmap,
        ranks: &'a mut [u64],
    ) -> Self {
        let spaces = generations.all_spaces();
        let mut total = Bytes::ZERO;
        let [first_young, ..] = spaces.map(|space| {
            let (first, _) = live.position(space.bottom());
            let blocks = first..first + space.used().0.div_ceil(BLOCK.0) as usize;
            for block in blocks.filter(|&block| live.any_in(block)) {
                ranks[block] = total.0;
                total += live.live_in(block);
            }
            total
        });
        let mut relocation = Self { live, ranks, first_young, shares: Default::default() };

        // Old objects always fit in old, so only a young one can be the first not to.
        // SAFETY: marking covers whole objects.
        let runs = spaces[1..].iter().flat_map(|space| unsafe { live.runs(space.filled()) });
        let young = runs.flat_map(|run| classes.walk(run));
        let mut young = young.map(|(object, size)| (object.object(), size)).peekable();
        let mut first = Bytes::ZERO;
        for (index, space) in spaces.into_iter().enumerate() {
            let limit = first + space.capacity();
            let fits = |&(object, size): &_| relocation.rank(object) + size <= limit;
            let spill = (total > limit).then(|| {
                while young.next_if(fits).is_some() {}
                young.peek().expect("what does not fit is some object").0
            });
            let end = spill.map_or(total, |object| relocation.rank(object));
            let spill = spill.map(ObjectRef::address);
            relocation.shares[index] = Share { first, end, bottom: space.bottom(), spill };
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
        let address = if rank < old.end { old.bottom + rank } else { self.young_address(rank) };
        // SAFETY: the object is there when the pause ends, and until then the result is only stored.
        unsafe { ObjectRef::at(address) }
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
    pub(super) fn used(&self) -> [Bytes; Space::ALL.len()] {
        self.shares.map(|share| share.end - share.first)
    }

    /// The bytes that move from the young generation to old.
    pub(super) fn promoted(&self) -> Bytes {
        self.shares[0].end - self.first_young
    }

    /// The former address of each object that was the first not to fit in a space.
    pub(super) fn spills(&self) -> ArrayVec<Address, { Space::ALL.len() }> {
        self.shares.iter().filter_map(|share| share.spill).collect()
    }
}
