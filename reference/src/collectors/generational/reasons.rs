//! The words and figures for what any of these collectors does.

use heapspec_spec::Bytes;

use crate::{
    history::{Cause, Note},
    spaces::{Generations, Occupancy, Space},
    tracing::{
        Scavenged,
        compact::{Compacted, Packing, Spill},
    },
};

/// Why a collection runs, where the collectors agree. `size` is that of the object that found no room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trigger {
    EdenFull { size: Bytes },
    ExplicitYoung,
    YoungFirst,
    ExplicitFull,
    PromotionFailed,
    LastResort { size: Bytes },
}

impl Trigger {
    /// The cause under a collector whose own `rule` it is.
    pub(crate) fn cause(self, rule: &'static str, heap: &Generations) -> Cause {
        let [eden, old] = [Space::Eden, Space::Old].map(|space| heap.occupancy(space).free());
        let (summary, text, figures): (_, _, &[Bytes]) = match self {
            Self::EdenFull { size } => (
                "eden is full",
                "an object of {object} does not fit in the {eden_free} free in eden",
                &[size, eden],
            ),
            Self::ExplicitYoung | Self::ExplicitFull => {
                ("requested", "the program asked for it", &[])
            }
            Self::YoungFirst => (
                "before a full collection",
                "the flags put a young collection before a full one",
                &[],
            ),
            Self::PromotionFailed => (
                "a promotion failed",
                "the young collection could not empty the young generation",
                &[],
            ),
            Self::LastResort { size } => (
                "the last resort",
                "still no room for an object of {object}: eden has {eden_free} free, and old {old_free}",
                &[size, eden, old],
            ),
        };
        Cause { summary, note: Note::new(rule, text, figures) }
    }
}

/// What was out of the ordinary in a young collection, which began with old as `before`.
pub(super) fn of_young(
    heap: &Generations,
    before: Occupancy,
    outcome: &Scavenged,
) -> impl Iterator<Item = Note> {
    let old = heap.occupancy(Space::Old);
    let survivors = heap.occupancy(if outcome.failed { Space::To } else { Space::From });
    let overflow = (outcome.overflow > Bytes::ZERO).then(|| {
        let text = "{overflow} found no room in the survivor space of {capacity}";
        Note::new("young.survivor-overflow", text, &[outcome.overflow, survivors.capacity])
    });
    let growth = outcome.grew.then(|| {
        let text = "old grew from {before} to {after} to take promotions";
        Note::new("resizing.on-demand", text, &[before.capacity, old.capacity])
    });
    let failure = outcome.smallest_failure.map(|size| {
        let text =
            "a survivor of {object} found no room in old, which is left with {old_free} free";
        Note::new("guarantee.failure", text, &[size, old.free()])
    });
    [overflow, growth, failure].into_iter().flatten()
}

/// What was out of the ordinary in a full collection.
pub(super) fn of_full(
    heap: &Generations,
    Packing { allowance, spill, .. }: Packing,
    outcome: &Compacted,
) -> impl Iterator<Item = Note> {
    let dead_space = (outcome.dead_space > Bytes::ZERO).then(|| {
        let text = "{dead_space} of garbage stays in old, of an allowance of {allowance}";
        Note::new("full.dead-space", text, &[outcome.dead_space, allowance])
    });
    let spill = (!outcome.spills.is_empty()).then(|| {
        let text =
            "old's capacity of {capacity} cannot take all that is alive, so {young} stays young";
        let young = Space::ALL[1..].iter().map(|&space| heap.occupancy(space).used).sum();
        let rule = match spill {
            Spill::ToNextSpace => "full.spill",
            Spill::InPlace { .. } => "parallel.spill",
        };
        Note::new(rule, text, &[heap.occupancy(Space::Old).capacity, young])
    });
    [dead_space, spill].into_iter().flatten()
}
