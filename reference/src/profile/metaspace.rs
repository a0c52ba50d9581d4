//! How releases differ over class metadata.

use heapspec_spec::Profile::{self, Jdk7, Jdk8, Jdk11};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Behaviour {
    /// A generation beside the other two.
    Permanent,
    /// Memory that is committed by the page.
    Paged,
    /// Memory that is committed in granules.
    Elastic,
}

impl Behaviour {
    pub(super) fn of(profile: Profile) -> Self {
        match profile {
            Jdk7 => Self::Permanent,
            Jdk8 | Jdk11 => Self::Paged,
            _ => Self::Elastic,
        }
    }
}
