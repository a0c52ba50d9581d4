//! Fuzzing: seeded random cases, run on one heap or compared between two.
//!
//! A generator makes an *input*: a case with no expected values. A trial completes it, with what a
//! second heap shows if there is one, and runs it. An input that fails is shrunk.

mod portable;
mod program;
mod serial;
mod shrink;
mod startup;
mod tally;
mod trial;

use std::{num::NonZeroUsize, ops::Range};

use fastrand::Rng;
use heapspec_spec::{Level, Profile};
use serde_json::{Value, json};

pub use self::tally::{Count, Tally};
use crate::{Failure, Heap, parallel};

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
}

/// The heaps that another is compared with.
#[derive(Clone, Copy)]
struct Comparison<'a> {
    /// Gives the expected values.
    judge: &'a Heap,
    /// Tells which steps collect, and which collections the spec leaves open.
    guide: &'a Heap,
}

/// An endless series of inputs, and the heaps to try them on.
pub struct Campaign<'a> {
    heap: &'a Heap,
    comparison: Option<Comparison<'a>>,
    subject: Subject,
    profiles: Vec<Profile>,
    seed: u64,
}

/// Why two heaps cannot be compared.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0} and {1} have no profile in common at the level `{2}`")]
pub struct NothingToCompare(String, String, Level);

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
        Self { heap, comparison: None, subject: Subject::Programs, profiles: Vec::new(), seed }
    }

    /// Inputs on which `heap` must show what `judge` does, under those of `profiles` that both
    /// claim. `guide` is a heap whose history says which outcomes are open: the reference.
    pub fn compared(
        [heap, judge, guide]: [&'a Heap; 3],
        subject: Subject,
        profiles: &[Profile],
        seed: u64,
    ) -> Result<Self, NothingToCompare> {
        let level = match subject {
            Subject::Programs => Level::Serial,
            Subject::Flags => Level::Sizing,
            Subject::Classes => Level::Layout,
        };
        let both = [heap.description(), judge.description()];
        let is_shared = |profile: &Profile| {
            both.iter().all(|it| it.levels.contains(&level) && it.profiles.contains(profile))
        };
        let profiles: Vec<_> = profiles.iter().copied().filter(is_shared).collect();
        if profiles.is_empty() {
            return Err(NothingToCompare(both[0].name.clone(), both[1].name.clone(), level));
        }
        Ok(Self { heap, comparison: Some(Comparison { judge, guide }), subject, profiles, seed })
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
        let trials = parallel::map(&numbers, self.heap.jobs(jobs), |&number| {
            self.trial(&self.input(number))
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
    fn input(&self, number: u64) -> Value {
        let rng = &mut Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ number);
        let mut input = json!({
            "name": format!("fuzz-{}-{number}", self.seed),
            "about": format!("Found by fuzzing {}.", self.subject),
        });
        let body = match number.checked_rem(self.profiles.len() as u64) {
            None => portable::program(rng, self.heap.description()),
            Some(turn) => {
                let profile = self.profiles[turn as usize];
                input["profiles"] = json!([profile]);
                match self.subject {
                    Subject::Programs => serial::program(rng, profile),
                    Subject::Flags => startup::flags(rng, profile),
                    Subject::Classes => startup::classes(
                        rng,
                        profile,
                        self.heap.description().traits.contains(&heapspec_spec::Trait::Java),
                    ),
                }
            }
        };
        for (key, value) in body.as_object().into_iter().flatten() {
            input[key] = value.clone();
        }
        input
    }
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}
