//! Where a heap comes to lie.

use heapspec_spec::{self as spec, Bytes, OopMode};

use super::Request;
use super::search::{self, Candidate};
use super::space::AddressSpace;
use crate::{
    startup::{oops::Encoding, state::Derivation},
    units::Address,
};

/// Where a heap lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Whether a rule chose the address. If not, the system did, and it varies from run to run.
    pub is_fixed: bool,
}

impl Request {
    /// Takes the first of the release's candidates that `space` grants.
    pub(super) fn place<Space: AddressSpace>(
        &self,
        space: &mut Space,
        derivation: &mut Derivation,
    ) -> Option<(Placement, Space::Grant)> {
        for Candidate { rule, address, prefix } in search::candidates(self) {
            let size = Bytes(self.size.0.checked_add(prefix.0)?);
            let granted = match address {
                Some(address) => space.reserve_at(address, size).map(|grant| (address, grant)),
                None => space.reserve_aligned(size, self.alignment),
            };
            let asked = address.map_or("anywhere".into(), |address| format!("at {address}"));
            let answer = if granted.is_some() { "granted" } else { "not to be had" };
            derivation.note(rule, "address space", asked, format_args!("{size} {answer}"));
            if let Some((bottom, grant)) = granted {
                let start = bottom + prefix;
                let encoding = self.encoding(start, prefix, space.page());
                let is_fixed = address.is_some();
                return Some((
                    Placement { start, size: self.size, prefix, encoding, is_fixed },
                    grant,
                ));
            }
        }
        None
    }

    /// The encoding for this heap at `start`. Any base lies in the prefix (`oops.heap-based`).
    fn encoding(&self, start: Address, prefix: Bytes, page: Bytes) -> Option<Encoding> {
        let whole_prefix = self.release.base_below_prefix;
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
