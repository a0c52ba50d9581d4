//! The eden regions that are open to new objects.

use std::ops::Range;

use heapspec_spec::Bytes;

use crate::{
    classes::Filler,
    memory::Block,
    spaces::{Region, RegionKind, Regions},
    startup::{plan::Plan, state::Flag},
    units::Address,
};

const LEAST_BUFFER: Flag<Bytes> = Flag::named("MinTLABSize");

#[derive(Clone, Copy)]
pub(super) struct Eden {
    filler: Filler,
    least_buffer: Bytes,
    keeps_second: bool,
    open: Open,
}

#[derive(Clone, Copy, Default)]
struct Open {
    current: Option<usize>,
    /// An earlier region that has room to spare (`g1.second-region`).
    second: Option<usize>,
    /// How many regions eden has.
    length: u64,
    /// The current region, and those before it that lie end to end with it.
    run: (Address, Address),
}

impl Eden {
    pub(super) fn new(plan: &Plan, filler: Filler) -> Self {
        let least_buffer = plan.model.alignment().up(plan.flags.get(LEAST_BUFFER));
        Self {
            filler,
            least_buffer,
            keeps_second: plan.release.g1.keeps_second_region,
            open: Open::default(),
        }
    }

    /// Finds room in an open region, or opens another if eden has fewer than `most` (`g1.eden`).
    pub(super) fn take(&mut self, regions: &Regions, size: Bytes, most: u64) -> Option<Block> {
        let Open { current, second, .. } = self.open;
        let mut open = [second, current].into_iter().flatten().map(|index| regions.get(index));
        open.find_map(|region| region.space().bump(size)).or_else(|| {
            if let Some(current) = self.open.current.take() {
                self.leave(regions.get(current), regions);
            }
            let next = (self.open.length < most).then(|| regions.claim(RegionKind::Eden))??;
            let (space, (start, end)) = (next.space(), self.open.run);
            self.open.run = match (space.end() == start, space.bottom() == end) {
                (true, _) => (space.bottom(), end),
                (_, true) => (start, space.end()),
                _ => (space.bottom(), space.end()),
            };
            (self.open.current, self.open.length) = (Some(next.index), self.open.length + 1);
            space.bump(size)
        })
    }

    /// Keeps a region open as the second, or else fills it.
    fn leave(&mut self, region: Region, regions: &Regions) {
        let second = self.open.second.map(|index| regions.get(index));
        let least = second.map_or(Bytes::ZERO, Region::free_bytes).max(self.least_buffer);
        if self.keeps_second && region.free_bytes() >= least {
            second.inspect(|second| second.close(&self.filler));
            self.open.second = Some(region.index);
        } else {
            region.close(&self.filler);
        }
    }

    /// What is left of the current region if that is worth a TLAB, and never more than half a region.
    pub(super) fn buffer_room(&self, regions: &Regions) -> Bytes {
        let left = self.open.current.map(|index| regions.get(index).free_bytes());
        let half = regions.size.bytes() / 2;
        left.filter(|&left| left >= self.least_buffer).map_or(half, |left| left.min(half))
    }

    pub(super) fn latest_run(&self) -> Range<Address> {
        self.open.run.0..self.open.run.1
    }

    /// A collection has taken every region.
    pub(super) fn clear(&mut self) {
        self.open = Open::default();
    }
}
