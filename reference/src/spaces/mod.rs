//! The spaces that objects lie in, and the tables beside them. Each has the checker of its own
//! invariants.

#![allow(unsafe_code)]

mod backing;
mod barrier;
mod bitmap;
mod cards;
mod contiguous;
mod free_lists;
mod generations;
mod marks;
mod offsets;
mod old;
mod regions;
mod slot_set;
mod verifier;
mod young;

use heapspec_spec::{Bytes, Usage};

pub(crate) use self::{
    backing::Backing,
    barrier::Barrier,
    bitmap::{BLOCK, Bitmap},
    cards::{CARD, CARD_WORD, Cards},
    contiguous::ContiguousSpace,
    free_lists::FreeLists,
    generations::{Generations, Reserved, Space},
    marks::{Gray, Marks},
    offsets::BlockOffsets,
    old::{Old, OldKind},
    regions::{Region, RegionKind, RegionStates, Regions},
    slot_set::SlotSet,
    verifier::Verifier,
    young::Young,
};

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
