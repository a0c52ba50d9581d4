//! How releases differ over references and pins.

use heapspec_spec::Profile::{self, Jdk7, Jdk25};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Behaviour {
    /// A phantom reference is cleared as it is enqueued, and so keeps nothing
    /// (`references.phantom-keeps`).
    pub(crate) clears_phantoms: bool,
    /// G1 collects round a pinned object's region, and puts nothing off.
    pub(crate) pins_regions: bool,
    /// A full collection that a pin has put off runs when that ends, and not just a young one.
    pub(crate) resumes_full_collections: bool,
}

impl Behaviour {
    pub(super) fn of(profile: Profile) -> Self {
        Self {
            clears_phantoms: profile > Jdk7,
            pins_regions: profile >= Jdk25,
            resumes_full_collections: profile >= Jdk25,
        }
    }
}
