//! The address space of a host that a case describes.

use std::ops::Range;

use heapspec_spec::{Bytes, Host};

use super::{Placement, Request, space::AddressSpace};
use crate::{
    startup::state::{Derivation, Error},
    units::Address,
};

impl Request {
    /// Where the heap would lie on `host`. Reserves nothing.
    pub(crate) fn simulate(
        &self,
        host: &Host,
        derivation: &mut Derivation,
    ) -> Result<Placement, Error> {
        let placed = self.place(&mut SimulatedSpace { host, requests: 0 }, derivation);
        let (placement, ()) = placed.ok_or_else(|| {
            Error::refused("reservation.no-room", format_args!("no room to reserve {}", self.size))
        })?;
        if let Some(encoding) = placement.encoding {
            encoding.explain(placement.end(), derivation);
        }
        Ok(placement)
    }
}

/// A heap takes only one range, so a grant need not be remembered.
struct SimulatedSpace<'a> {
    host: &'a Host,
    requests: u32,
}

impl SimulatedSpace<'_> {
    /// The end of the addresses that a process can have.
    fn top(&self) -> u64 {
        if self.host.bits == 32 { 1 << 32 } else { 1 << 47 }
    }

    /// Counts a request, and says whether the host will consider it.
    fn admit(&mut self) -> bool {
        self.requests += 1;
        !self.host.failed_requests.contains(&self.requests)
    }

    fn occupied(&self) -> impl Iterator<Item = Range<u64>> {
        self.host.occupied.iter().map(|it| it.start.0..it.start.0.saturating_add(it.size.0))
    }

    fn is_free(&self, start: u64, size: Bytes) -> bool {
        let end = start.saturating_add(size.0);
        let overlaps = |taken: Range<u64>| taken.start.max(start) < taken.end.min(end);
        start != 0 && end <= self.top() && !self.occupied().any(overlaps)
    }
}

impl AddressSpace for SimulatedSpace<'_> {
    type Grant = ();

    fn page(&self) -> Bytes {
        self.host.page_size
    }

    fn reserve_at(&mut self, start: Address, size: Bytes) -> Option<()> {
        (self.admit() && self.is_free(start.0, size)).then_some(())
    }

    /// Takes the lowest free range in the upper two thirds.
    fn reserve_anywhere(&mut self, size: Bytes) -> Option<(Address, ())> {
        if !self.admit() {
            return None;
        }
        let floor = self.top() / 3;
        let edges = self.occupied().map(|taken| taken.end.max(floor)).chain([floor]);
        let starts = edges.filter_map(|edge| edge.checked_next_multiple_of(self.page().0));
        let start = starts.filter(|&start| self.is_free(start, size)).min()?;
        Some((Address(start), ()))
    }

    fn trim(&mut self, (): &mut (), _kept: Range<Address>) {}
}
