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
    spaces::{BLOCK, Bitmap, ContiguousSpace, Generations, Space},
    units::{Address, Alignment},
};

/// What becomes of the first objects that the space being filled has no room for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Spill {
    /// They go to the next space (`full.spill`).
    ToNextSpace,
    /// They stay in their own space, along with all that start in the same unit (`parallel.spill`).
    InPlace { unit: Alignment },
}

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
        spill: Spill,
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
        let unit = match spill {
            Spill::ToNextSpace => Alignment::WORD,
            Spill::InPlace { unit } => unit,
        };
        let (mut first, mut next_space, mut first_in_unit) = (Bytes::ZERO, 0, None::<ObjectRef>);
        for (index, space) in spaces.into_iter().enumerate() {
            let mut share = Share { first, end: first, bottom: space.bottom(), spill: None };
            let limit = first + space.capacity();
            if index == next_space && total <= limit {
                share.end = total;
            } else if index == next_space {
                let object = loop {
                    let &(object, size) = young.peek().expect("what does not fit is some object");
                    first_in_unit
                        .take_if(|it| unit.floor(it.address()) != unit.floor(object.address()));
                    let leader = *first_in_unit.get_or_insert(object);
                    if relocation.rank(object) + size > limit {
                        break leader;
                    }
                    young.next();
                };
                (share.end, share.spill) = (relocation.rank(object), Some(object.address()));
                let own = spaces.iter().position(|it| it.filled().contains(&object.address()));
                next_space = match spill {
                    Spill::ToNextSpace => index + 1,
                    Spill::InPlace { .. } => own.expect("an object is in a space"),
                };
            }
            (relocation.shares[index], first) = (share, share.end);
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

    /// Whether the lowest object of a young space is alive, and stays where it is.
    pub(super) fn keeps_bottom_of(&self, space: &ContiguousSpace) -> bool {
        let bottom = space.bottom();
        let is_alive = space.used() > Bytes::ZERO && self.live.covers(bottom);
        // SAFETY: a space that is in use starts with an object.
        is_alive && self.forward(unsafe { ObjectRef::at(bottom) }).address() == bottom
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
