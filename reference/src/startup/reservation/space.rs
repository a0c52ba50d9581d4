//! What a reservation needs of an address space.

use std::ops::Range;

use heapspec_spec::Bytes;

use crate::units::{Address, Alignment};

/// Somewhere to reserve addresses. Each call to `reserve_at` or `reserve_anywhere` is one request.
pub(super) trait AddressSpace {
    /// What holds a reserved range.
    type Grant;

    /// The size of an ordinary page.
    fn page(&self) -> Bytes;

    /// Reserves exactly `size` bytes from `start`, if all of them are free.
    fn reserve_at(&mut self, start: Address, size: Bytes) -> Option<Self::Grant>;

    /// Reserves `size` bytes at a page boundary of the space's choosing.
    fn reserve_anywhere(&mut self, size: Bytes) -> Option<(Address, Self::Grant)>;

    /// Gives back all of a grant but `kept`.
    fn trim(&mut self, grant: &mut Self::Grant, kept: Range<Address>);

    /// Reserves `size` aligned bytes anywhere, by taking too many and giving back both ends
    /// (`reservation.anywhere`).
    fn reserve_aligned(&mut self, size: Bytes, to: Alignment) -> Option<(Address, Self::Grant)> {
        let (start, mut grant) = self.reserve_anywhere(Bytes(size.0.checked_add(to.bytes().0)?))?;
        let start = to.ceil(start);
        self.trim(&mut grant, start..start + size);
        Some((start, grant))
    }
}
