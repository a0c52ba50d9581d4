//! The young generation: eden, and above it two survivor spaces.

use std::{io, ops::Range, sync::Arc};

use heapspec_spec::Bytes;

use super::{Backing, ContiguousSpace};
use crate::{startup::sizing::YoungSpaces, units::Address};

pub(crate) struct Young {
    /// Mutators share it, and take from it without a lock.
    pub(crate) eden: Arc<ContiguousSpace>,
    pub(crate) from: ContiguousSpace,
    pub(crate) to: ContiguousSpace,
    pub(crate) reserved: Range<Address>,
    backing: Arc<Backing>,
}

impl Young {
    pub(super) fn new(
        backing: Arc<Backing>,
        reserved: Range<Address>,
        initial: YoungSpaces,
    ) -> io::Result<Self> {
        let [eden, from, to] = divide(reserved.start, initial.eden, initial.survivor);
        backing.commit(eden.start..to.end)?;
        let [eden, from, to] = [eden, from, to].map(ContiguousSpace::new);
        Ok(Self { eden: Arc::new(eden), from, to, reserved, backing })
    }

    /// Divides the generation anew, while both survivor spaces are empty. False if the system
    /// refuses the memory.
    pub(crate) fn resize(&mut self, eden: Bytes, survivor: Bytes) -> bool {
        if (eden, survivor) == (self.eden.capacity(), self.from.capacity()) {
            return true;
        }
        let former_end = self.from.end().max(self.to.end());
        let [eden, from, to] = divide(self.reserved.start, eden, survivor);
        assert!(to.end <= self.reserved.end, "young cannot outgrow its reservation");
        if !self.backing.move_end(former_end, to.end) {
            return false;
        }
        self.eden.set_end(eden.end);
        self.from.move_to(from);
        self.to.move_to(to);
        // Each space may now lie where another one's objects were.
        [&*self.eden, &self.from, &self.to].iter().for_each(|space| space.dirty_below(former_end));
        true
    }

    /// Brings an empty eden and the empty survivor space as near to these sizes as the survivor
    /// space in use allows, which stays where it is (`parallel.adaptive-limits`).
    pub(crate) fn resize_around_survivors(&mut self, eden: Bytes, survivor: Bytes) {
        let (bottom, used) = (self.reserved.start, self.from.bottom()..self.from.end());
        let [_, lower, upper] = divide(bottom, eden, survivor);
        let below = used.start - survivor.min(used.start - bottom)..used.start;
        let is_free = |to: &Range<Address>| {
            (to.end <= used.start || used.end <= to.start)
                && bottom < to.start
                && to.end <= self.reserved.end
        };
        let places = [lower, upper, used.end..used.end + survivor, below];
        let Some(to) = places.into_iter().find(is_free) else { return };
        let former_end = used.end.max(self.to.end());
        if self.backing.move_end(former_end, used.end.max(to.end)) {
            self.eden.set_end((bottom + eden).min(used.start).min(to.start));
            self.to.move_to(to);
            [&*self.eden, &self.to].iter().for_each(|space| space.dirty_below(former_end));
        }
    }
}

fn divide(bottom: Address, eden: Bytes, survivor: Bytes) -> [Range<Address>; 3] {
    let (from, to) = (bottom + eden, bottom + eden + survivor);
    [bottom..from, from..to, to..to + survivor]
}
