//! How releases differ under CMS.

use heapspec_spec::Profile::{self, Jdk7, Jdk8};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Behaviour {
    /// Each of a cycle's two pauses counts as a full collection (`cms.counts`).
    pub(crate) counts_pauses: bool,
    /// A compaction resizes old as a cycle does, and not as Serial does (`cms.resizing`).
    pub(crate) only_grows: bool,
}

impl Behaviour {
    pub(super) fn of(profile: Profile) -> Self {
        Self { counts_pauses: profile <= Jdk8, only_grows: profile == Jdk7 }
    }
}
