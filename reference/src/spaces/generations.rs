//! A heap of two contiguous generations.

use std::{io, mem, ops::Range, sync::Arc};

use heapspec_spec::{Bytes, Spaces};

use super::{
    Backing, Barrier, BlockOffsets, Cards, ContiguousSpace, FreeLists, Occupancy, Old, OldKind,
    Verifier, Young,
};
use crate::{
    classes::Classes,
    error::Fault,
    memory::{Block, Stopped},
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
    pub(crate) fn new(
        plan: &Plan,
        reserved: Reserved,
        kind: OldKind,
        mut backing: Backing,
    ) -> io::Result<Self> {
        let (young, old) = (plan.sizes.young, plan.sizes.old);
        let cards = Cards::covering(&mut backing, reserved.old.clone())?;
        let offsets = BlockOffsets::covering(&mut backing, reserved.old.clone())?;
        let free_lists = (kind == OldKind::FreeLists)
            .then(|| FreeLists::new(&mut backing, reserved.old.clone(), &plan.model))
            .transpose()?;
        let backing = Arc::new(backing);
        Ok(Self {
            young: Young::new(backing.clone(), reserved.young, plan.split(young.initial))?,
            old: Old::new(backing, reserved.old, old.initial, (cards, offsets), free_lists)?,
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

    pub(crate) fn barrier(&self) -> Barrier {
        match &self.old.free_lists {
            None => Barrier::old_to_young(&self.young.reserved, self.old.cards.clone()),
            Some(lists) => Barrier::incremental_update(&self.young.reserved, lists.clone()),
        }
    }

    /// Sets each space's top after a compaction, and what is remembered: any old object may refer to
    /// one that stayed young.
    pub(crate) fn reset(
        &self,
        used: [Bytes; Space::ALL.len()],
        classes: &Classes,
        stopped: Stopped,
    ) {
        let (old, former) = (&self.old, self.old.space.filled());
        let has_young = used[1..].iter().any(|&used| used > Bytes::ZERO);
        for (space, used) in self.all_spaces().into_iter().zip(used) {
            space.set_top(space.bottom() + used);
        }
        let Some(lists) = &old.free_lists else {
            old.cards.clean_below(former.end);
            if has_young {
                old.cards.dirty_below(old.space.top());
            }
            return;
        };
        lists.reset(classes, old.space.objects(stopped));
        lists.remembered.remove(former);
        for (object, _) in classes.walk(old.space.objects(stopped)).take_while(|_| has_young) {
            object.each_target(|slot, target| {
                if self.young.reserved.contains(&target.address()) {
                    lists.remembered.insert(slot);
                }
            });
        }
    }

    /// Checks every object that is not known to be dead, and shows each to the verifier.
    pub(crate) fn check(&self, verifier: &mut Verifier) -> Result<(), Fault> {
        let (old, objects) = (&self.old, self.old.space.objects(verifier.stopped));
        self.all_spaces().into_iter().try_for_each(|space| space.check(verifier))?;
        for space in self.all_spaces() {
            verifier.check_slots(space.objects(verifier.stopped), |slot, target| {
                let is_young = self.young.reserved.contains(&target.address());
                let Some(lists) = &old.free_lists else { return old.cards.check(slot, is_young) };
                let is_due = is_young && old.reserved.contains(&slot.address());
                let is_there = !is_due || lists.remembered.contains(slot);
                Fault::unless(is_there, "a remembered set lacks a slot", slot.address())
            })?;
        }
        match &old.free_lists {
            None => old.offsets.check(verifier.classes, objects),
            Some(lists) => lists.check(verifier.classes, objects),
        }
    }
}
