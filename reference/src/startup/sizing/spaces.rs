//! Splitting the young generation into eden and two survivor spaces.

use heapspec_spec::{Bytes, Collector};

use super::{SURVIVOR_RATIO, Sizes};
use crate::{
    profile::sizing::EdenCap,
    startup::state::{Derivation, Flag, Startup},
};

const INITIAL_SURVIVOR_RATIO: Flag<u64> = Flag::named("InitialSurvivorRatio");
const MIN_SURVIVOR_RATIO: Flag<u64> = Flag::named("MinSurvivorRatio");
const ADAPTIVE: Flag<bool> = Flag::named("UseAdaptiveSizePolicy");

/// The parts of a young generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct YoungSpaces {
    /// Eden.
    pub eden: Bytes,
    /// Each of the two survivor spaces.
    pub survivor: Bytes,
}

/// How a collector splits young.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Split {
    rule: &'static str,
    /// A survivor space is one of this many parts.
    parts: u64,
    /// The fewest parts, if the collector moves the boundaries as it runs.
    fewest_parts: Option<u64>,
    eden_cap: Option<EdenCap>,
}

impl Split {
    /// `sizing.survivors`, `sizing.parallel-survivors`
    pub(super) fn of(Startup { flags, release, .. }: &Startup, collector: Collector) -> Self {
        let parts = flags.get(SURVIVOR_RATIO).saturating_add(2);
        if collector != Collector::Parallel {
            let eden_cap = release.sizing.eden_cap;
            return Self { rule: "sizing.survivors", parts, fewest_parts: None, eden_cap };
        }
        let (mut initial, mut fewest) =
            (flags.get(INITIAL_SURVIVOR_RATIO), flags.get(MIN_SURVIVOR_RATIO));
        if release.sizing.orders_survivor_ratios && initial < fewest {
            let both = flags.on_command_line(INITIAL_SURVIVOR_RATIO).unwrap_or(fewest);
            (initial, fewest) = (both, both);
        }
        let or_usual = |flag, value: u64| match (flags.given(flag), flags.given(SURVIVOR_RATIO)) {
            (None, Some(_)) => parts,
            _ => value.max(3),
        };
        Self {
            rule: "sizing.parallel-survivors",
            parts: or_usual(INITIAL_SURVIVOR_RATIO, initial),
            fewest_parts: flags.get(ADAPTIVE).then(|| or_usual(MIN_SURVIVOR_RATIO, fewest)),
            eden_cap: None,
        }
    }
}

impl Sizes {
    /// Eden and the survivor spaces of a young generation of this size, which must be within
    /// young's bounds (`sizing.survivors`, `sizing.eden-cap`).
    pub fn split(&self, young: Bytes) -> YoungSpaces {
        let mut spaces = self.divide(young, self.split.parts);
        if let Some(cap) = self.split.eden_cap {
            let excess =
                spaces.eden.saturating_sub(self.divide(self.young.max, self.split.parts).eden);
            spaces.survivor += match cap {
                EdenCap::Exact => excess / 2,
                EdenCap::Aligned => self.space_alignment.up(excess / 2),
            };
            spaces.eden = young.saturating_sub(spaces.survivor * 2);
        }
        spaces
    }

    /// The most that each space can grow to. Under Parallel they cannot all do so at once.
    pub fn largest_spaces(&self) -> YoungSpaces {
        match self.split.fewest_parts {
            None => self.split(self.young.max),
            Some(fewest) => YoungSpaces {
                eden: self.divide(self.young.max, u64::MAX).eden,
                survivor: self.divide(self.young.max, fewest).survivor,
            },
        }
    }

    fn divide(&self, young: Bytes, parts: u64) -> YoungSpaces {
        let survivor = self.space_alignment.down(young / parts).max(self.space_alignment.bytes());
        YoungSpaces { eden: young.saturating_sub(survivor * 2), survivor }
    }

    pub(super) fn note_spaces(&self, derivation: &mut Derivation) {
        let Split { rule, parts, .. } = self.split;
        let spaces = self.split(self.young.initial);
        if spaces == self.divide(self.young.initial, parts) {
            let why =
                format_args!("1/{parts} of young, in units of {}", self.space_alignment.bytes());
            derivation.note(rule, "survivor space", spaces.survivor, why);
        } else {
            let why = "enlarged, to keep eden within its maximum";
            derivation.note("sizing.eden-cap", "survivor space", spaces.survivor, why);
        }
        derivation.note(rule, "eden", spaces.eden, "young, less two survivor spaces");
    }
}
