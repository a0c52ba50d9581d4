//! What a campaign has covered.

use std::collections::BTreeMap;

use heapspec_spec::{Collection, Gc, Spaces};

use super::Feature;

/// Something that is counted. The parts of a whole follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each has its description beside it")]
pub enum Count {
    #[strum(to_string = "inputs")]
    Inputs,
    #[strum(to_string = "unsupported by a heap")]
    Unsupported,
    #[strum(to_string = "refused by both heaps")]
    Refused,
    #[strum(to_string = "cut short at an open outcome")]
    CutShort,
    #[strum(to_string = "classes")]
    Classes,
    #[strum(to_string = "steps")]
    Steps,
    #[strum(to_string = "exhausting the heap")]
    Exhaustions,
    #[strum(to_string = "collections compared")]
    Collections,
    #[strum(to_string = "young")]
    Young,
    #[strum(to_string = "full")]
    Full,
    #[strum(to_string = "with growth")]
    Growth,
    #[strum(to_string = "with shrinking")]
    Shrinking,
    #[strum(to_string = "after a failed guarantee")]
    FailedGuarantees,
    #[strum(to_string = "with a failed promotion")]
    FailedPromotions,
    #[strum(to_string = "with a lowered threshold")]
    LoweredThresholds,
    #[strum(to_string = "leaving dead space")]
    DeadSpace,
    #[strum(to_string = "with fixed TLABs")]
    FixedTlabs,
    #[strum(to_string = "leaving objects young")]
    Spills,
    #[strum(to_string = "with a survivor overflow")]
    Overflows,
    #[strum(to_string = "ending a cycle")]
    Cycles,
    #[strum(to_string = "mixed")]
    Mixed,
    #[strum(to_string = "with an eager reclaim")]
    EagerReclaims,
    #[strum(to_string = "with the old regions left uncompared")]
    OldRegionsOpen,
}

impl Count {
    /// The count that this one is a part of, if any.
    pub fn part_of(self) -> Option<Self> {
        let wholes = [Self::Collections, Self::Steps, Self::Classes, Self::Inputs];
        wholes.into_iter().find(|&whole| whole <= self).filter(|&whole| whole != self)
    }
}

/// How much of each [`Count`] the inputs that passed have covered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    counts: BTreeMap<Count, u64>,
    features: BTreeMap<Feature, u64>,
}

impl Tally {
    /// One figure.
    pub fn get(&self, count: Count) -> u64 {
        self.counts.get(&count).copied().unwrap_or(0)
    }

    /// The figures that apply to the campaign, in order.
    pub fn iter(&self) -> impl Iterator<Item = (Count, u64)> {
        self.counts.iter().map(|(&count, &number)| (count, number))
    }

    /// How many inputs have used each feature, of those that any has.
    pub fn features(&self) -> impl Iterator<Item = (Feature, u64)> {
        self.features.iter().map(|(&feature, &inputs)| (feature, inputs))
    }

    /// The tally of one input, with its features if it ran.
    pub(super) fn with_features(mut self, features: &[Feature]) -> Self {
        let has_run = self.get(Count::Unsupported) == 0;
        self.features.extend(features.iter().filter(|_| has_run).map(|&feature| (feature, 1)));
        self
    }

    pub(super) fn add(&mut self, count: Count, number: impl Into<u64>) {
        *self.counts.entry(count).or_default() += number.into();
    }

    pub(super) fn merge(&mut self, other: &Self) {
        other.iter().for_each(|(count, number)| self.add(count, number));
        other.features().for_each(|(it, inputs)| *self.features.entry(it).or_default() += inputs);
    }

    pub(super) fn add_collection(&mut self, collection: &Collection, with_tlabs: bool) {
        let Collection { kind, rules, before, after, .. } = collection;
        let cites = |id| rules.iter().any(|rule| rule == id);
        let larger = |one: &Spaces, other: &Spaces| {
            let is_divided = one.regions.free.is_none();
            is_divided
                && (one.old.capacity > other.old.capacity
                    || one.eden.capacity > other.eden.capacity)
        };
        // A cycle counts once, by its last pause.
        let ends_cycle =
            matches!(collection.name.as_deref(), Some("Pause Cleanup" | "Concurrent Sweep"));
        if *kind == Gc::Cycle && !ends_cycle {
            return;
        }
        self.add(Count::Collections, true);
        self.add(Count::Young, *kind == Gc::Young);
        self.add(Count::Full, *kind == Gc::Full);
        self.add(Count::Growth, larger(after, before));
        self.add(Count::Shrinking, larger(before, after));
        self.add(
            Count::FailedGuarantees,
            cites("guarantee.declined") || cites("parallel.declined"),
        );
        self.add(Count::FailedPromotions, *kind == Gc::Young && cites("guarantee.failure"));
        self.add(Count::LoweredThresholds, cites("tenuring.dynamic-threshold"));
        self.add(Count::DeadSpace, cites("full.dead-space"));
        self.add(Count::FixedTlabs, with_tlabs);
        self.add(Count::Spills, cites("full.spill") || cites("parallel.spill"));
        self.add(Count::Overflows, cites("young.survivor-overflow"));
        let rare = [
            (Count::Cycles, ends_cycle),
            (Count::Mixed, cites("g1.mixed")),
            (Count::EagerReclaims, cites("g1.eager-reclaim")),
            (Count::OldRegionsOpen, collection.old_regions_open),
        ];
        rare.into_iter().filter(|&(_, is)| is).for_each(|(count, _)| self.add(count, true));
    }
}
