//! The places that each release tries for its heap, best first.

use heapspec_spec::Bytes;

use super::request::{Narrow, Request};
use crate::{
    profile::reservation::Search,
    startup::oops::{self, UNSCALED_REACH},
    units::{Address, Alignment},
};

/// How far a compressed class pointer reaches from zero.
const CLASS_REACH: Bytes = Bytes::gib(32);

/// The bases that `reservation.disjoint` draws from, in GiB.
const DISJOINT_BASES: [u64; 12] =
    [64, 96, 128, 256, 320, 2 << 20, 4 << 20, 6 << 20, 8 << 20, 32 << 20, 64 << 20, 68 << 20];

/// A place to try.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub(super) rule: &'static str,
    /// Where the prefix would start, or else the heap. `None` is anywhere.
    pub(super) address: Option<Address>,
    pub(super) prefix: Bytes,
}

/// The places to try for a request, in order. The last is anywhere.
pub(super) fn candidates(request: &Request) -> Vec<Candidate> {
    let anywhere = |prefix| Candidate { rule: "reservation.anywhere", address: None, prefix };
    let Some(narrow) = request.narrow else { return vec![anywhere(Bytes::ZERO)] };
    let heap = NarrowHeap::new(request, narrow);
    let mut candidates = match request.release.search {
        Search::OneTry => heap.one_try(),
        Search::Stepped => heap.stepped(),
    };
    candidates.push(anywhere(heap.prefix()));
    candidates
}

/// A heap with narrow oops. Addresses are distances from zero here, as the flags give them.
struct NarrowHeap {
    size: Bytes,
    alignment: Alignment,
    reach: Bytes,
    steps: u64,
    steps_are_tries: bool,
    /// The lowest start, and whether a flag gave it.
    floor: Bytes,
    floor_is_given: bool,
    /// The room to leave above a zero-based heap.
    class_space: Bytes,
}

impl NarrowHeap {
    fn new(request: &Request, narrow: Narrow) -> Self {
        let Request { size, alignment, .. } = *request;
        Self {
            size,
            alignment,
            reach: oops::reach(narrow.object_alignment),
            steps: narrow.search_steps.max(1),
            steps_are_tries: request.release.steps_are_tries,
            floor: alignment.up(narrow.base_min),
            floor_is_given: narrow.base_min_is_given,
            class_space: alignment.up(narrow.class_space),
        }
    }

    /// The top of the cheapest mode that fits, or the given address in its place; then, for a heap
    /// that could have been unscaled, the top of the zero-based range (`reservation.one-try`).
    fn one_try(&self) -> Vec<Candidate> {
        if self.floor == Bytes::ZERO {
            return Vec::new();
        }
        let prefix = self.prefix_at_floor();
        let given = at("reservation.base-min", self.floor - prefix, prefix);
        let mut tops: Vec<_> = self.unscaled().take(1).chain(self.zero_based().take(1)).collect();
        if self.floor_is_given {
            tops.splice(..tops.len().min(1), [given]);
        }
        tops
    }

    /// The given address, then several for each mode (`reservation.search-steps`).
    fn stepped(&self) -> Vec<Candidate> {
        let given = at("reservation.base-min", self.floor, self.prefix_at_floor());
        let given = self.floor_is_given.then_some(given).into_iter();
        given.chain(self.unscaled()).chain(self.zero_based()).chain(self.disjoint()).collect()
    }

    /// `reservation.unscaled`
    fn unscaled(&self) -> impl Iterator<Item = Candidate> {
        self.descend("reservation.unscaled", self.floor, UNSCALED_REACH)
    }

    /// `reservation.zero-based`, `reservation.class-space`
    fn zero_based(&self) -> impl Iterator<Item = Candidate> {
        let below_classes = self.reach.saturating_sub(self.class_space);
        let leaves_room = self.reach <= CLASS_REACH && self.fits_under(below_classes);
        let lowest = self.floor.max(UNSCALED_REACH.saturating_sub(self.size));
        let top = if leaves_room { below_classes } else { self.reach };
        self.descend("reservation.zero-based", lowest, top)
    }

    /// `reservation.disjoint`. A base that is not disjoint after all serves only as the last.
    fn disjoint(&self) -> impl Iterator<Item = Candidate> {
        let bases = DISJOINT_BASES.map(Bytes::gib).into_iter();
        let high_enough = bases.filter(|&base| base >= self.reach.max(self.floor));
        let bases: Vec<_> = high_enough.take(self.steps as usize).collect();
        let last = bases.last().copied();
        let usable = move |base: &Bytes| base.0.is_multiple_of(self.reach.0) || Some(*base) == last;
        bases.into_iter().filter(usable).map(|base| at("reservation.disjoint", base, self.prefix()))
    }

    /// Evenly spaced starts, from the one that ends the heap at `top` down to `lowest`.
    fn descend(
        &self,
        rule: &'static str,
        lowest: Bytes,
        top: Bytes,
    ) -> impl Iterator<Item = Candidate> {
        let starts = self.fits_under(top).then(|| {
            let highest = top - self.size;
            let (stride, strides) = self.strides(highest - lowest);
            (0..=strides).map(move |taken| at(rule, highest - stride * taken, Bytes::ZERO))
        });
        starts.into_iter().flatten()
    }

    /// The distance between the starts in a range, and how many times it is taken.
    fn strides(&self, range: Bytes) -> (Bytes, u64) {
        let unit = self.alignment.bytes();
        if self.steps_are_tries {
            let strides = (self.steps - 1).min(range.0 / unit.0);
            (self.alignment.down(range / strides.max(1)), strides)
        } else {
            let stride = self.alignment.up(range / self.steps).max(unit);
            (stride, range.0 / stride.0)
        }
    }

    fn fits_under(&self, top: Bytes) -> bool {
        self.floor <= top && self.size <= top - self.floor
    }

    /// The length of the prefix, for a heap that has one (`reservation.prefix`).
    fn prefix(&self) -> Bytes {
        self.alignment.bytes()
    }

    fn prefix_at_floor(&self) -> Bytes {
        if self.fits_under(self.reach) { Bytes::ZERO } else { self.prefix() }
    }
}

fn at(rule: &'static str, address: Bytes, prefix: Bytes) -> Candidate {
    Candidate { rule, address: Some(Address::ZERO + address), prefix }
}
