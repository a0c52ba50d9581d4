//! How releases differ in `sharing`.

use heapspec_spec::Profile::{self, Jdk8, Jdk11, Jdk17};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Behaviour {
    /// Plain `java` has `-Xshare:auto` (`sharing.mode`).
    pub(crate) by_default: bool,
    /// The JDK comes with an archive of its own classes (`sharing.required`).
    pub(crate) has_archive: bool,
    /// No archive works without compressed oops and class pointers (`sharing.required`).
    pub(crate) needs_narrow_pointers: bool,
    /// `ArchiveClassesAtExit` is refused unless an archive is mapped (`sharing.archive-at-exit`).
    pub(crate) dumping_needs_archive: bool,
}

impl Behaviour {
    pub(super) fn of(profile: Profile) -> Self {
        Self {
            by_default: profile >= Jdk11,
            has_archive: profile >= Jdk17,
            needs_narrow_pointers: matches!(profile, Jdk8 | Jdk11),
            dumping_needs_archive: profile == Jdk17,
        }
    }
}
