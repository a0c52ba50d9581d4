//! A reservation in this process's own address space.

use std::{io, ops::Range};

use heapspec_spec::Bytes;

use super::{Placement, Request, space::AddressSpace};
use crate::{
    os::{self, Mapping},
    startup::state::Derivation,
    units::Address,
};

/// A heap's addresses, which fault until they are committed and are unmapped on drop.
///
/// Its methods panic if their range is not part of the heap, so the prefix can never be committed
/// (`reservation.prefix`).
#[derive(Debug)]
pub struct Reservation {
    placement: Placement,
    mapping: Mapping,
}

impl Reservation {
    /// Reserves the first of a plan's places that is free. That is the plan's own placement,
    /// unless its host is simulated or something else, such as another heap, lies there.
    pub fn new(request: &Request) -> io::Result<Self> {
        let placed = request.place(&mut RealSpace, &mut Derivation::default());
        let (placement, mapping) = placed.ok_or(io::ErrorKind::OutOfMemory)?;
        Ok(Self { placement, mapping })
    }

    /// Where the heap lies, and how its references are encoded.
    pub fn placement(&self) -> &Placement {
        &self.placement
    }

    /// Makes the pages that overlap `range` usable. New ones hold zeros (`reservation.commit`).
    pub fn commit(&self, range: Range<Address>) -> io::Result<()> {
        self.mapping.commit(self.in_heap(range))
    }

    /// Gives back the memory of the pages that lie wholly in `range`, and keeps their addresses.
    pub fn uncommit(&self, range: Range<Address>) -> io::Result<()> {
        self.mapping.uncommit(self.in_heap(range))
    }

    /// Backs a committed range with memory now, so that its first use does not wait.
    pub fn pretouch(&self, range: Range<Address>) -> io::Result<()> {
        self.mapping.pretouch(self.in_heap(range))
    }

    /// Asks the system to back `range` with transparent huge pages.
    pub fn advise_huge_pages(&self, range: Range<Address>) -> io::Result<()> {
        self.mapping.advise_huge_pages(self.in_heap(range))
    }

    /// The mapping checks the upper bound.
    fn in_heap(&self, range: Range<Address>) -> Range<Address> {
        assert!(range.start >= self.placement.start, "{} is below the heap", range.start);
        range
    }
}

struct RealSpace;

impl AddressSpace for RealSpace {
    type Grant = Mapping;

    fn page(&self) -> Bytes {
        os::page().bytes()
    }

    fn reserve_at(&mut self, start: Address, size: Bytes) -> Option<Mapping> {
        Mapping::reserve(start, size).ok().filter(|mapping| mapping.start() == start)
    }

    fn reserve_anywhere(&mut self, size: Bytes) -> Option<(Address, Mapping)> {
        Mapping::reserve(Address::ZERO, size).ok().map(|mapping| (mapping.start(), mapping))
    }

    fn trim(&mut self, mapping: &mut Mapping, kept: Range<Address>) {
        mapping.trim(kept);
    }
}
