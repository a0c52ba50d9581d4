//! The age at which survivors are promoted.

use heapspec_spec::Bytes;

use crate::{
    history::Note,
    startup::{plan::Plan, state::Flag},
};

const MAX_THRESHOLD: Flag<u64> = Flag::named("MaxTenuringThreshold");
const TARGET_RATIO: Flag<u64> = Flag::named("TargetSurvivorRatio");
const ALWAYS_TENURE: Flag<bool> = Flag::named("AlwaysTenure");
const NEVER_TENURE: Flag<bool> = Flag::named("NeverTenure");

/// A number of young collections survived.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Age(pub(crate) u32);

impl Age {
    /// One more than a header can hold: as a threshold, it promotes nothing.
    const NEVER: Self = Self(16);
}

/// The bytes that a young collection left in the survivor space, by age.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct AgeTable(pub(crate) [Bytes; Age::NEVER.0 as usize]);

impl AgeTable {
    /// The first age at which survivors, youngest first, exceed `desired`
    /// (`tenuring.dynamic-threshold`).
    fn threshold(&self, desired: Bytes) -> Age {
        self.running_totals().find(|&(_, total)| total > desired).map_or(Age::NEVER, |(age, _)| age)
    }

    fn running_totals(&self) -> impl Iterator<Item = (Age, Bytes)> {
        (0..).map(Age).zip(self.0).scan(Bytes::ZERO, |total, (age, bytes)| {
            *total += bytes;
            Some((age, *total))
        })
    }
}

/// The tenuring threshold, and the flags that steer it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tenuring {
    threshold: Age,
    limit: Age,
    /// The percentage of a survivor space that survivors should fill. None pins the threshold.
    target: Option<u64>,
}

impl Tenuring {
    /// Starts at the limit (`tenuring.initial-threshold`).
    pub(crate) fn new(plan: &Plan) -> Self {
        let flags = &plan.flags;
        let limit = Age(flags.get(MAX_THRESHOLD) as u32);
        let pinned = plan.release.serial.tenure_flags_pin_threshold
            && (flags.get(ALWAYS_TENURE) || flags.get(NEVER_TENURE));
        Self { threshold: limit, limit, target: (!pinned).then(|| flags.get(TARGET_RATIO)) }
    }

    /// The same with another `MaxTenuringThreshold`.
    pub(crate) fn limited_to(self, limit: Age) -> Self {
        Self { threshold: limit, limit, ..self }
    }

    /// Objects of this age or more are promoted (`tenuring.threshold`).
    pub(crate) fn threshold(&self) -> Age {
        self.threshold
    }

    /// What survivors should take of a survivor space, unless the threshold is pinned.
    pub(crate) fn desired(&self, survivor_space: Bytes) -> Option<Bytes> {
        self.target.map(|percent| Bytes(survivor_space.0.saturating_mul(percent) / 100))
    }

    /// Sets the threshold after a young collection.
    pub(crate) fn adjust(&mut self, ages: &AgeTable, desired: Bytes) -> Note {
        self.threshold = ages.threshold(desired).min(self.limit);
        let age = self.threshold.0;
        let survivors: Bytes = ages.0.iter().take(age as usize + 1).copied().sum();
        let rule = "tenuring.dynamic-threshold";
        let note = if survivors > desired {
            let text = "survivors up to age {} take {survivors}, over the target of {target}";
            Note::new(rule, text, &[Bytes(age.into()), survivors, desired])
        } else {
            let text = "survivors take {survivors}, within the target of {target}";
            Note::new(rule, text, &[survivors, desired])
        };
        note.shaping_outcome(self.threshold < self.limit.min(Age::NEVER))
    }
}
