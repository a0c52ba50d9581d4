//! How releases differ in `reservation`.

use heapspec_spec::Profile::{self, Jdk8, Jdk11, Jdk17, Jdk21, Jdk25};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Behaviour {
    /// Which addresses are tried for a heap with narrow oops.
    pub(crate) search: Search,
    /// `HeapSearchSteps` counts the addresses in a range, not the strides between them
    /// (`reservation.search-steps`).
    pub(crate) steps_are_tries: bool,
    /// The room that a zero-based heap leaves above it (`reservation.class-space`).
    pub(crate) class_space: ClassSpace,
    /// `UseLargePages` takes effect on a host that has none to give (`reservation.no-pool`).
    pub(crate) presumes_large_pages: bool,
    /// The size of a large page need not be that of the host's pool (`reservation.large-pages`).
    pub(crate) knows_page_sizes: bool,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClassSpace {
    /// None.
    None,
    /// At most what the boot classes leave of `MaxMetaspaceSize`.
    MetaspaceLessBoot,
    /// At most four fifths of `MaxMetaspaceSize`, in whole chunks.
    ShareOfMetaspace,
}

impl Behaviour {
    pub(super) fn of(profile: Profile) -> Self {
        Self {
            search: if profile >= Jdk11 { Search::Stepped } else { Search::OneTry },
            steps_are_tries: profile >= Jdk25,
            class_space: match profile {
                Jdk8 | Jdk11 => ClassSpace::MetaspaceLessBoot,
                Jdk17 | Jdk21 => ClassSpace::ShareOfMetaspace,
                _ => ClassSpace::None,
            },
            presumes_large_pages: profile <= Jdk11,
            knows_page_sizes: profile >= Jdk17,
            base_below_prefix: profile >= Jdk11,
        }
    }
}
