//! A heap of two contiguous generations.

use std::{io, mem, ops::Range, sync::Arc};

use heapspec_spec::{Bytes, Spaces};

use super::{Backing, BlockOffsets, Cards, ContiguousSpace, Occupancy, Old, Verifier, Young};
use crate::{
    error::Fault,
    memory::Block,
    startup::{plan::Plan, sizing::YoungSpaces},
    units::Address,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Space {
    Old,
    Eden,
    From,
    To,
}

impl Space {
    /// Every space, in the order that a full collection packs them.
    pub(crate) const ALL: [Self; 4] = [Self::Old, Self::Eden, Self::From, Self::To];
}

impl From<Space> for heapspec_spec::Space {
    fn from(space: Space) -> Self {
        match space {
            Space::Old => Self::Old,
            Space::Eden => Self::Eden,
            Space::From => Self::From,
            Space::To => Self::To,
        }
    }
}

/// The addresses that each generation can grow to fill.
pub(crate) struct Reserved {
    pub(crate) young: Range<Address>,
    pub(crate) old: Range<Address>,
}

impl Reserved {
    pub(crate) fn young_first(plan: &Plan, bottom: Address) -> Self {
        let boundary = bottom + plan.sizes.young.max;
        Self { young: bottom..boundary, old: boundary..boundary + plan.sizes.old.max }
    }

    /// Any permanent generation lies below both (`parallel.old-below-young`).
    pub(crate) fn old_first(plan: &Plan, bottom: Address) -> Self {
        let bottom = bottom + plan.sizes.permanent.unwrap_or_default();
        let boundary = bottom + plan.sizes.old.max;
        Self { old: bottom..boundary, young: boundary..boundary + plan.sizes.young.max }
    }

    pub(crate) fn whole(&self) -> Range<Address> {
        self.young.start.min(self.old.start)..self.young.end.max(self.old.end)
    }
}

pub(crate) struct Generations {
    pub(crate) young: Young,
    pub(crate) old: Old,
    largest_young: YoungSpaces,
}

impl Generations {
    /// Commits the initial size of each generation.
    pub(crate) fn new(plan: &Plan, reserved: Reserved, mut backing: Backing) -> io::Result<Self> {
        let (young, old) = (plan.sizes.young, plan.sizes.old);
        let cards = Cards::covering(&mut backing, reserved.old.clone())?;
        let offsets = BlockOffsets::covering(&mut backing, reserved.old.clone())?;
        let backing = Arc::new(backing);
        Ok(Self {
            young: Young::new(backing.clone(), reserved.young, plan.split(young.initial))?,
            old: Old::new(backing, reserved.old, old.initial, cards, offsets)?,
            largest_young: plan.sizes.largest_spaces(),
        })
    }

    pub(crate) fn space(&self, space: Space) -> &ContiguousSpace {
        match space {
            Space::Old => &self.old.space,
            Space::Eden => &self.young.eden,
            Space::From => &self.young.from,
            Space::To => &self.young.to,
        }
    }

    /// Every space, in packing order.
    pub(crate) fn all_spaces(&self) -> [&ContiguousSpace; Space::ALL.len()] {
        Space::ALL.map(|space| self.space(space))
    }

    /// The space whose objects take up this address.
    pub(crate) fn space_of(&self, address: Address) -> Option<Space> {
        Space::ALL.into_iter().find(|&space| self.space(space).filled().contains(&address))
    }

    pub(crate) fn occupancy(&self, space: Space) -> Occupancy {
        let max = match space {
            Space::Old => return self.old.occupancy(),
            Space::Eden => self.largest_young.eden,
            Space::From | Space::To => self.largest_young.survivor,
        };
        let space = self.space(space);
        Occupancy { used: space.used(), capacity: space.capacity(), max }
    }

    pub(crate) fn usage(&self) -> Spaces {
        let mut spaces = Spaces::default();
        [spaces.old, spaces.eden, spaces.from, spaces.to] =
            Space::ALL.map(|space| self.occupancy(space).into());
        spaces
    }

    /// Takes room for one object from the top of a space, if it is free.
    pub(crate) fn bump(&self, space: Space, size: Bytes) -> Option<Block> {
        match space {
            Space::Old => self.old.bump(size),
            Space::Eden | Space::From | Space::To => self.space(space).bump(size),
        }
    }

    /// Makes the survivor spaces change roles.
    pub(crate) fn swap_survivors(&mut self) {
        mem::swap(&mut self.young.from, &mut self.young.to);
    }

    /// Checks every object, dead or alive, and shows each to the verifier.
    pub(crate) fn check(&self, verifier: &mut Verifier) -> Result<(), Fault> {
        self.all_spaces().into_iter().try_for_each(|space| space.check(verifier))?;
        for space in self.all_spaces() {
            verifier.check_slots(space.objects(verifier.stopped), |slot, target| {
                self.old.cards.check(slot, self.young.reserved.contains(&target.address()))
            })?;
        }
        self.old.offsets.check(verifier.classes, self.old.space.objects(verifier.stopped))
    }
}
