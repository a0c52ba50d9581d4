//! How releases differ under G1.

use heapspec_spec::Profile::{self, Jdk7, Jdk8, Jdk11, Jdk17, Jdk21};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Behaviour {
    /// An eden region with room to spare stays open beside the next (`g1.second-region`).
    pub(crate) keeps_second_region: bool,
    /// Eden leaves half of the reserve free (`g1.reserve`).
    pub(crate) spares_reserve: bool,
    /// Old's top is raised to a card's boundary after each young collection (`g1.packing`).
    pub(crate) pads_old: bool,
    /// Young collections free humongous arrays (`g1.eager-reclaim`).
    pub(crate) reclaims_eagerly: bool,
    /// They do so even with one that has been through a full collection.
    pub(crate) tracks_after_full: bool,
    /// Several workers share a full collection (`g1.workers`).
    pub(crate) compacts_in_parallel: bool,
    /// A full collection leaves a nearly full region alone (`g1.dense-regions`).
    pub(crate) spares_dense_regions: bool,
    /// The last resort moves humongous objects (`g1.fragmentation`).
    pub(crate) moves_humongous: bool,
    /// The heap is sized by the regions in use, and not by their bytes (`g1.resizing`).
    pub(crate) sizes_by_regions: bool,
    /// Any free region can be given up, and not only those at the top (`g1.resizing`).
    pub(crate) shrinks_freely: bool,
    /// The marking threshold is a multiple of a hundredth of the heap, rounded down
    /// (`g1.marking-threshold`).
    pub(crate) rounds_threshold: bool,
    /// What a cycle's first pause promotes is part of the snapshot (`g1.cleanup`).
    pub(crate) marks_first_promotions: bool,
    /// The poorest candidates are dropped at once, and the rest are all collected (`g1.candidates`).
    pub(crate) prunes_candidates: bool,
    /// What `GCTimeRatio` is unless it is given (`g1.growth`).
    pub(crate) time_ratio: u64,
}

impl Behaviour {
    pub(super) fn of(profile: Profile) -> Self {
        Self {
            keeps_second_region: profile >= Jdk11,
            spares_reserve: profile >= Jdk21,
            pads_old: profile <= Jdk17,
            reclaims_eagerly: profile > Jdk7,
            tracks_after_full: profile == Jdk8,
            compacts_in_parallel: profile >= Jdk11,
            spares_dense_regions: profile >= Jdk17,
            moves_humongous: profile >= Jdk21,
            sizes_by_regions: profile >= Jdk11,
            shrinks_freely: profile > Jdk7,
            rounds_threshold: profile <= Jdk8,
            marks_first_promotions: profile <= Jdk11,
            prunes_candidates: profile >= Jdk17,
            time_ratio: if profile <= Jdk8 { 9 } else { 12 },
        }
    }
}
