//! What a heap asks of an address space, and what it gets.

use heapspec_spec::{self as spec, Bytes, OopMode, Profile};

use super::search::{self, Candidate};
use super::space::AddressSpace;
use crate::oops::Encoding;
use crate::profile::Release;
use crate::units::{Address, Alignment};

/// The address range that a heap needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The release whose search to follow.
    pub profile: Profile,
    /// All generations at their largest, any permanent one included.
    pub size: Bytes,
    /// The heap's alignment.
    pub alignment: Alignment,
    /// What steers the search, if references are compressed.
    pub narrow: Option<Narrow>,
}

/// The flags that steer the placement of a heap with narrow oops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Narrow {
    /// `ObjectAlignmentInBytes`.
    pub object_alignment: Alignment,
    /// `HeapBaseMinAddress`, if it is given.
    pub base_min: Option<Bytes>,
    /// `HeapSearchSteps`.
    pub search_steps: u32,
    /// `CompressedClassSpaceSize`, if class pointers are compressed.
    pub class_space: Option<Bytes>,
}

/// Where a heap lies.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placement {
    /// Its first address.
    pub start: Address,
    /// Its length.
    pub size: Bytes,
    /// The length of the no-access pages just below `start`.
    pub prefix: Bytes,
    /// How references are encoded, if they are compressed.
    pub encoding: Option<Encoding>,
    /// The requests that were made, of which the last was granted.
    pub attempts: Vec<Attempt>,
}

/// One request for address space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// The id of the rule that chose the address.
    pub rule: &'static str,
    /// The address asked for, which is that of the prefix if there is one. `None` is anywhere.
    pub address: Option<Address>,
    /// Whether the address space granted it.
    pub granted: bool,
}

/// Every request for address space failed (`reservation.no-room`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the address space has no room for a heap of {size}")]
#[non_exhaustive]
pub struct NoRoom {
    /// The size of the heap.
    pub size: Bytes,
}

impl Request {
    /// Takes the first of the release's candidates that `space` grants.
    pub(super) fn place<Space: AddressSpace>(
        &self,
        space: &mut Space,
    ) -> Result<(Placement, Space::Grant), NoRoom> {
        // `reservation.alignment`
        let alignment = self.alignment.max(Alignment::new(space.page()).unwrap_or(self.alignment));
        let request = Self { size: alignment.up(self.size), alignment, ..*self };
        let mut attempts = Vec::new();
        for Candidate { rule, address, prefix } in search::candidates(&request) {
            let size = Bytes(request.size.0.saturating_add(prefix.0));
            let granted = match address {
                Some(address) => space.reserve_at(address, size).map(|grant| (address, grant)),
                None => space.reserve_aligned(size, alignment),
            };
            attempts.push(Attempt { rule, address, granted: granted.is_some() });
            if let Some((bottom, grant)) = granted {
                let start = bottom + prefix;
                let encoding = request.encoding(start, prefix, space.page());
                let placement = Placement { start, size: request.size, prefix, encoding, attempts };
                return Ok((placement, grant));
            }
        }
        Err(NoRoom { size: request.size })
    }

    /// The encoding for this heap at `start`. Any base lies in the prefix (`oops.heap-based`).
    fn encoding(&self, start: Address, prefix: Bytes, page: Bytes) -> Option<Encoding> {
        let whole_prefix = Release::of(self.profile).reservation.base_below_prefix;
        let base = start - if whole_prefix { prefix } else { page.min(prefix) };
        Some(Encoding::covering(start + self.size, base, self.narrow?.object_alignment))
    }
}

impl Placement {
    /// The address just past the heap.
    pub fn end(&self) -> Address {
        self.start + self.size
    }

    /// How a reference becomes an address.
    pub fn mode(&self) -> OopMode {
        self.encoding.map_or(OopMode::Off, Encoding::mode)
    }

    /// The same facts in the terms that cases use.
    pub fn observe(&self) -> (spec::Reservation, spec::Oops) {
        let mut reservation = spec::Reservation::default();
        reservation.start = Some(self.start - Address::ZERO);
        reservation.size = Some(self.size);
        reservation.prefix = Some(self.prefix);
        let mut oops = spec::Oops::default();
        oops.mode = Some(self.mode());
        oops.shift = self.encoding.map(Encoding::shift);
        oops.base = self.encoding.map(|encoding| encoding.base() - Address::ZERO);
        (reservation, oops)
    }
}
