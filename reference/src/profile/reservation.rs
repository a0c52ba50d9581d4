//! How releases differ in `reservation`.

use heapspec_spec::Profile::{self, Jdk8, Jdk11, Jdk21};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Behaviour {
    /// Which addresses are tried for a heap with narrow oops.
    pub(crate) search: Search,
    /// A zero-based heap leaves room above it for the classes (`reservation.class-space`).
    pub(crate) leaves_class_space: bool,
    /// The narrow-oop base is the bottom of the prefix, not its last page (`oops.heap-based`).
    pub(crate) base_below_prefix: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Search {
    /// Two addresses at most (`reservation.one-try`).
    OneTry,
    /// Several addresses for each mode, the disjoint one included (`reservation.search-steps`).
    Stepped,
}

impl Behaviour {
    pub(super) fn of(profile: Profile) -> Self {
        Self {
            search: if profile >= Jdk11 { Search::Stepped } else { Search::OneTry },
            leaves_class_space: (Jdk8..=Jdk21).contains(&profile),
            base_below_prefix: profile >= Jdk11,
        }
    }
}
