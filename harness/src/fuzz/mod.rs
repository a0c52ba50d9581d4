//! Fuzzing: seeded random cases, run on one heap or compared between two.
//!
//! A generator makes an *input*: a case with no expected values. A trial completes it, with what a
//! second heap shows if there is one, and runs it. An input that fails is shrunk.

mod collectors;
mod cycles;
mod features;
mod g1;
mod geometry;
mod invariants;
mod parallel;
mod portable;
mod program;
mod serial;
mod shrink;
mod startup;
mod tally;
mod trial;

use std::{num::NonZeroUsize, ops::Range};

use fastrand::Rng;
use heapspec_spec::{Collector, Level, Profile, Trait};
use serde_json::{Value, json};

use self::collectors::{COLLECTORS, Row};
pub use self::{
    features::Feature,
    tally::{Count, Tally},
};
use crate::{Failure, Heap};

const K: u64 = 1 << 10;
const M: u64 = 1 << 20;

/// What a campaign generates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Subject {
    /// Programs that allocate, link, drop and collect.
    Programs,
    /// Flags and hosts to start with.
    Flags,
    /// Class hierarchies to lay out.
    Classes,
    /// Programs for several workers and mutators, which the model alone judges.
    Invariants,
}

/// The heaps that another is compared with.
#[derive(Clone, Copy)]
struct Comparison<'a> {
    /// Gives the expected values.
    judge: &'a Heap,
    /// Tells which steps collect, and which outcomes are unspecified.
    guide: &'a Heap,
}

/// An endless series of inputs, and the heaps to try them on.
pub struct Campaign<'a> {
    heap: &'a Heap,
    comparison: Option<Comparison<'a>>,
    subject: Subject,
    collector: Row,
    profiles: Vec<Profile>,
    seed: u64,
}

/// Why there is nothing to fuzz.
#[derive(Clone, Debug, thiserror::Error)]
pub enum NothingToFuzz {
    /// The collector has no level.
    #[error("programs cannot be made for the collector `{0}`")]
    Collector(Collector),
    /// The heaps do not claim the level under any of the profiles.
    #[error("there is no profile to try in which the level `{1}` is claimed by {0}")]
    Level(String, Level),
}

/// An input that failed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// The name of the heap on which it failed.
    pub heap: String,
    /// How it failed.
    pub failure: Failure,
    /// A case that ends with the failure. [`to_yaml`](crate::to_yaml) writes it out.
    pub case: Value,
    input: Value,
}

impl<'a> Campaign<'a> {
    /// Portable programs, which the heap must run without losing or changing an object.
    pub fn alone(heap: &'a Heap, seed: u64) -> Self {
        let (subject, collector) = (Subject::Programs, COLLECTORS[0]);
        Self { heap, comparison: None, subject, collector, profiles: Vec::new(), seed }
    }

    /// Programs that one of HotSpot's collectors, with several workers and mutators, must run
    /// without losing or changing an object.
    pub fn invariants(
        heap: &'a Heap,
        collector: Collector,
        profiles: &[Profile],
        seed: u64,
    ) -> Result<Self, NothingToFuzz> {
        Self { subject: Subject::Invariants, ..Self::alone(heap, seed) }.under(collector, profiles)
    }

    /// Inputs on which `heap` must show what `judge` does, under those of `profiles` that both
    /// claim. `guide` is a heap whose history says which outcomes are unspecified: the reference.
    /// Programs run on `collector`.
    pub fn compared(
        [heap, judge, guide]: [&'a Heap; 3],
        (subject, collector): (Subject, Collector),
        profiles: &[Profile],
        seed: u64,
    ) -> Result<Self, NothingToFuzz> {
        let comparison = Some(Comparison { judge, guide });
        Self { comparison, subject, ..Self::alone(heap, seed) }.under(collector, profiles)
    }

    fn under(self, collector: Collector, profiles: &[Profile]) -> Result<Self, NothingToFuzz> {
        let row = COLLECTORS.into_iter().find(|row| row.collector == collector);
        let collector = row.ok_or(NothingToFuzz::Collector(collector))?;
        let level = match self.subject {
            Subject::Programs | Subject::Invariants => collector.level,
            Subject::Flags => Level::Sizing,
            Subject::Classes => Level::Layout,
        };
        let heaps = [Some(self.heap), self.comparison.map(|it| it.judge)];
        let heaps = heaps.iter().flatten().map(|heap| heap.description());
        let is_claimed = |profile: &Profile| {
            *profile <= collector.until
                && heaps
                    .clone()
                    .all(|it| it.levels.contains(&level) && it.profiles.contains(profile))
        };
        let profiles: Vec<_> = profiles.iter().copied().filter(is_claimed).collect();
        if profiles.is_empty() {
            let names: Vec<_> = heaps.map(|it| it.name.as_str()).collect();
            return Err(NothingToFuzz::Level(names.join(" and "), level));
        }
        Ok(Self { collector, profiles, ..self })
    }

    /// Tries the inputs with these numbers, `jobs` at a time, and adds what they covered to
    /// `tally`. It stops counting at the first that fails.
    pub fn run(
        &self,
        numbers: Range<u64>,
        jobs: Option<NonZeroUsize>,
        tally: &mut Tally,
    ) -> Result<(), Box<Finding>> {
        let numbers: Vec<_> = numbers.collect();
        let trials = crate::parallel::map(&numbers, self.heap.jobs(jobs), |&number| {
            let (input, features) = self.input(number);
            self.trial(&input).map(|covered| covered.with_features(&features))
        });
        trials.into_iter().try_for_each(|trial| trial.map(|covered| tally.merge(&covered)))
    }

    /// Removes all that the failure does not need, and calls `smaller` after each success.
    /// Gives none if the input does not fail a second time.
    pub fn shrink(&self, finding: &Finding, mut smaller: impl FnMut(&Finding)) -> Option<Finding> {
        let mut finding = *self.trial(&finding.input).err()?;
        shrink::shrink(finding.input.clone(), |candidate| {
            let found = self.trial(candidate).err()?;
            (found.failure.fault == finding.failure.fault).then(|| {
                finding = *found;
                smaller(&finding);
                finding.input.clone()
            })
        });
        Some(finding)
    }

    /// An input depends on nothing but the seed, its number and its profile.
    fn input(&self, number: u64) -> (Value, Vec<Feature>) {
        let rng = &mut Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ number);
        let mut input = json!({
            "name": format!("fuzz-{}-{number}", self.seed),
            "about": format!("Found by fuzzing {}.", self.subject),
        });
        let features = match (self.subject, self.comparison) {
            (Subject::Programs, None) => Feature::choose(rng, self.heap.description(), false),
            (Subject::Invariants, _) => Feature::choose(rng, self.heap.description(), true),
            _ => Vec::new(),
        };
        let body = match number.checked_rem(self.profiles.len() as u64) {
            None => portable::program(rng, self.heap.description(), &features),
            Some(turn) => {
                let profile = self.profiles[turn as usize];
                input["profiles"] = json!([profile]);
                match self.subject {
                    Subject::Programs => (self.collector.exact)(rng, profile),
                    Subject::Invariants => {
                        invariants::program(rng, &self.collector, profile, &features)
                    }
                    Subject::Flags => startup::flags(rng, profile),
                    Subject::Classes => startup::classes(
                        rng,
                        profile,
                        self.heap.description().traits.contains(&Trait::Java),
                    ),
                }
            }
        };
        for (key, value) in body.as_object().into_iter().flatten() {
            input[key] = value.clone();
        }
        (input, features)
    }
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}
