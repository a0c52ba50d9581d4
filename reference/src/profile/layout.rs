//! How releases differ in `layout`.

use heapspec_spec::Profile::{self, Jdk17, Jdk25};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Behaviour {
    /// Class pointers can be compressed while references are not (`layout.class-pointer`).
    pub(crate) class_pointers_stand_alone: bool,
    /// Fields take any gap that fits (`layout.first-fit`), not just the one before the widest
    /// group (`layout.groups`).
    pub(crate) fills_any_gap: bool,
    /// A class's references go first if its superclass ends in one (`layout.references-adjoin`).
    pub(crate) references_adjoin: bool,
    /// Array elements are aligned to their own width, not to a word (`layout.array-base`).
    pub(crate) packs_array_elements: bool,
}

impl Behaviour {
    pub(super) fn of(profile: Profile) -> Self {
        Self {
            class_pointers_stand_alone: profile >= Jdk17,
            fills_any_gap: profile >= Jdk17,
            references_adjoin: profile >= Jdk25,
            packs_array_elements: profile >= Jdk25,
        }
    }
}
