//! The old generation: one space, with its cards and block offsets.

use std::{io, ops::Range, sync::Arc};

use heapspec_spec::Bytes;

use super::{BlockOffsets, Cards, Occupancy, Region, recommit};
use crate::{reservation::Reservation, units::Address};

pub(crate) struct Old {
    pub(crate) region: Region,
    pub(crate) cards: Arc<Cards>,
    pub(crate) offsets: BlockOffsets,
    max: Bytes,
    reservation: Arc<Reservation>,
}

impl Old {
    pub(super) fn new(
        reservation: Arc<Reservation>,
        reserved: Range<Address>,
        initial: Bytes,
    ) -> io::Result<Self> {
        let committed = reserved.start..reserved.start + initial;
        reservation.commit(committed.clone())?;
        Ok(Self {
            region: Region::new(committed),
            cards: Arc::new(Cards::covering(reserved.clone())?),
            offsets: BlockOffsets::covering(reserved.clone())?,
            max: reserved.end - reserved.start,
            reservation,
        })
    }

    pub(crate) fn occupancy(&self) -> Occupancy {
        Occupancy { used: self.region.used(), capacity: self.region.capacity(), max: self.max }
    }

    pub(super) fn bump(&mut self, size: Bytes) -> Option<Address> {
        self.region.bump(size).inspect(|&start| self.offsets.record(start, size))
    }

    /// Commits memory or gives it back. False if the system refuses.
    pub(crate) fn resize(&mut self, capacity: Bytes) -> bool {
        let within = (self.region.used()..=self.max).contains(&capacity);
        assert!(within, "old cannot be {capacity}: {:?}", self.occupancy());
        let end = self.region.bottom() + capacity;
        let resized = recommit(&self.reservation, self.region.end(), end);
        if resized {
            self.region.set_end(end);
        }
        resized
    }
}
