//! The heap's memory: a young generation, and above it an old one.

mod backing;
mod cards;
mod offsets;
mod old;
mod space;
mod young;

use std::{io, mem, ops::Range, sync::Arc};

use heapspec_spec::{Bytes, Space, Spaces, Usage};

pub(crate) use self::{
    backing::Backing,
    cards::{CARD, Cards},
    offsets::BlockOffsets,
    old::Old,
    space::ContiguousSpace,
    young::Young,
};
use crate::{plan::Plan, sizing::YoungSpaces, units::Address};

/// Every space, in the order that a full collection packs them.
pub(crate) const SPACES: [Space; 4] = [Space::Old, Space::Eden, Space::From, Space::To];

/// How full a space is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Occupancy {
    pub(crate) used: Bytes,
    pub(crate) capacity: Bytes,
    pub(crate) max: Bytes,
}

impl Occupancy {
    /// What can be taken without growing.
    pub(crate) fn free(self) -> Bytes {
        self.capacity - self.used
    }
}

impl From<Occupancy> for Usage {
    fn from(Occupancy { used, capacity, max }: Occupancy) -> Self {
        let mut usage = Self::default();
        (usage.used, usage.capacity, usage.max) = (Some(used), Some(capacity), Some(max));
        usage
    }
}

/// The addresses that each generation can grow to fill.
pub(crate) struct Reserved {
    pub(crate) young: Range<Address>,
    pub(crate) old: Range<Address>,
}

impl Reserved {
    pub(crate) fn new(plan: &Plan, bottom: Address) -> Self {
        let boundary = bottom + plan.sizes.young.max;
        Self { young: bottom..boundary, old: boundary..boundary + plan.sizes.old.max }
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
            largest_young: plan.split(young.max),
        })
    }

    pub(crate) fn space(&self, space: Space) -> &ContiguousSpace {
        match space {
            Space::Eden => &self.young.eden,
            Space::From => &self.young.from,
            Space::To => &self.young.to,
            _ => &self.old.space,
        }
    }

    /// Every space, in packing order.
    pub(crate) fn all_spaces(&self) -> [&ContiguousSpace; SPACES.len()] {
        SPACES.map(|space| self.space(space))
    }

    /// The space whose objects take up this address.
    pub(crate) fn space_of(&self, address: Address) -> Option<Space> {
        SPACES.into_iter().find(|&space| self.space(space).objects().contains(&address))
    }

    pub(crate) fn occupancy(&self, space: Space) -> Occupancy {
        let max = match space {
            Space::Eden => self.largest_young.eden,
            Space::From | Space::To => self.largest_young.survivor,
            _ => return self.old.occupancy(),
        };
        let space = self.space(space);
        Occupancy { used: space.used(), capacity: space.capacity(), max }
    }

    pub(crate) fn usage(&self) -> Spaces {
        let mut spaces = Spaces::default();
        [spaces.old, spaces.eden, spaces.from, spaces.to] =
            SPACES.map(|space| self.occupancy(space).into());
        spaces
    }

    /// Takes `size` bytes from the top of a space, if they are free.
    pub(crate) fn bump(&mut self, space: Space, size: Bytes) -> Option<Address> {
        match space {
            Space::Old => self.old.bump(size),
            young => self.space(young).bump(size),
        }
    }

    /// Grows or shrinks the old generation. False if the system refuses the memory.
    pub(crate) fn resize_old(&mut self, capacity: Bytes) -> bool {
        self.old.resize(capacity)
    }

    /// Divides the young generation anew, while both survivor spaces are empty. False if the
    /// system refuses the memory.
    pub(crate) fn resize_young(&mut self, eden: Bytes, survivor: Bytes) -> bool {
        self.young.resize(eden, survivor)
    }

    /// Makes the survivor spaces change roles.
    pub(crate) fn swap_survivors(&mut self) {
        mem::swap(&mut self.young.from, &mut self.young.to);
    }
}
