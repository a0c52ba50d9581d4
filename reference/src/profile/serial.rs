//! How releases differ in allocation, collection and resizing under the Serial collector.

use heapspec_spec::Profile::{self, Jdk7, Jdk8, Jdk11, Jdk17, Jdk21, Jdk25};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Behaviour {
    pub(crate) escalation: Escalation,
    /// A young collection counts even if it is declined (`guarantee.declined`).
    pub(crate) counts_declined: bool,
    /// The survivor spaces change roles even after a failed promotion (`guarantee.failure`).
    pub(crate) swaps_after_failure: bool,
    /// ParNew sets the threshold even after a failed promotion (`parnew.threshold-after-failure`).
    pub(crate) parnew_tenures_after_failure: bool,
    /// What a full collection moves to old is a sample of promotion (`guarantee.samples`).
    pub(crate) samples_full_collections: bool,
    pub(crate) fallback: Fallback,
    /// Old may grow once more after the last full collection (`allocation.last-resort`).
    pub(crate) grows_after_last_resort: bool,
    /// The flag that puts a young collection before a full one (`full.young-first`).
    pub(crate) young_first: Option<&'static str>,
    /// `AlwaysTenure` and `NeverTenure` pin the threshold (`tenuring.always-never`).
    pub(crate) tenure_flags_pin_threshold: bool,
    /// With `NewSizeThreadIncrease=0` the young generation keeps its size (`resizing.young`).
    pub(crate) no_increase_freezes_young: bool,
    pub(crate) tlab_reserve: TlabReserve,
    /// `MinTLABSize` bounds the last TLAB of an eden (`tlab.last`).
    pub(crate) minimum_bounds_last_tlab: bool,
}

/// How a young collection leads to a full one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Escalation {
    /// Within the same pause, whenever old looks short of room (`full.after-young`).
    WhenOldIsShort,
    /// As a collection of its own, only if the young one is declined or fails.
    OnFailure,
}

/// Where new objects may go after a full collection that could not empty eden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fallback {
    /// To the survivor space and to old, if the guarantee fails (`allocation.survivor-space`).
    SurvivorSpaceThenOld,
    /// To old (`allocation.under-pressure`).
    Old,
}

/// What the end of a TLAB is kept free for (`tlab.reserve`).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TlabReserve {
    /// An empty `int[]`.
    Array,
    /// An empty `int[]`, or the distance that compiled code prefetches.
    Prefetch,
    /// The smallest object, unless any gap can hold one; with C2, the distance that it prefetches.
    Object,
}

impl Behaviour {
    pub(super) fn of(profile: Profile) -> Self {
        Self {
            escalation: if profile < Jdk25 {
                Escalation::WhenOldIsShort
            } else {
                Escalation::OnFailure
            },
            counts_declined: profile < Jdk25,
            swaps_after_failure: profile < Jdk25,
            parnew_tenures_after_failure: profile == Jdk7,
            samples_full_collections: profile >= Jdk25,
            fallback: if profile < Jdk25 { Fallback::SurvivorSpaceThenOld } else { Fallback::Old },
            grows_after_last_resort: profile >= Jdk25,
            young_first: match profile {
                Jdk7 | Jdk8 => Some("CollectGen0First"),
                Jdk11 | Jdk17 | Jdk21 => Some("ScavengeBeforeFullGC"),
                _ => None,
            },
            tenure_flags_pin_threshold: profile >= Jdk11,
            no_increase_freezes_young: profile >= Jdk11,
            tlab_reserve: match profile {
                Jdk7 | Jdk8 => TlabReserve::Array,
                Jdk11 => TlabReserve::Prefetch,
                _ => TlabReserve::Object,
            },
            minimum_bounds_last_tlab: profile >= Jdk11,
        }
    }
}
