//! The results of a run, counted by level and by rule, in four formats.

mod html;
mod json;
mod junit;
mod text;

use std::{collections::BTreeMap, fmt};

use heapspec_spec::{Description, Rule};
use serde::Serialize;
use strum::{Display, VariantArray};

pub(crate) use self::text::plain;
pub use self::text::printable;
use crate::{Case, Heap, KnownFailures, Outcome, Verdict};

/// How a case counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, Serialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// It passed.
    Passed,
    /// It failed, or it passed though it is listed as a known failure.
    Failed,
    /// The heap does not claim what it needs, or cannot show it.
    Unsupported,
    /// It failed, and is listed as a known failure.
    Known,
    /// It missed only what the spec recommends.
    Advisory,
}

/// The results of a run.
#[derive(Clone, Debug)]
pub struct Report {
    heap: Description,
    results: Vec<Judged>,
    /// The words of a command that runs the same suite on the same heap.
    command: Vec<String>,
}

/// An outcome, and how it counts.
#[derive(Clone, Debug)]
pub(crate) struct Judged {
    pub(crate) outcome: Outcome,
    pub(crate) status: Status,
    /// The cause that the known failures give.
    cause: Option<String>,
}

impl Judged {
    pub(crate) fn new(outcome: Outcome, known: &KnownFailures) -> Self {
        let listed = known.find(&outcome.case);
        let status = match (&outcome.verdict, listed) {
            (Verdict::Unsupported(_), _) => Status::Unsupported,
            (Verdict::Passed, Some(entry)) if !entry.sometimes => Status::Failed,
            (Verdict::Passed, _) => Status::Passed,
            (Verdict::Failed(_), Some(_)) => Status::Known,
            (Verdict::Failed(_), None) if outcome.is_advisory() => Status::Advisory,
            (Verdict::Failed(_), None) => Status::Failed,
        };
        Self { status, cause: listed.map(|entry| entry.cause.clone()), outcome }
    }

    /// Why it has its status, in a line; nothing if it passed.
    pub(crate) fn reason(&self) -> Option<&str> {
        match (&self.outcome.verdict, self.status) {
            (_, Status::Passed) => None,
            (_, Status::Known) => self.cause.as_deref(),
            (Verdict::Passed, _) => Some("it passes, but is listed as a known failure"),
            (Verdict::Failed(failure), _) => Some(&failure.message),
            (Verdict::Unsupported(reason), _) => Some(reason),
        }
    }

    fn cited(&self) -> impl Iterator<Item = &'static Rule> {
        self.outcome.case.rules().chain(self.outcome.case.just_misses())
    }
}

impl Report {
    /// Judges outcomes against a heap's known failures.
    pub fn new(heap: &Heap, outcomes: Vec<Outcome>, known: &KnownFailures) -> Self {
        let results = outcomes.into_iter().map(|outcome| Judged::new(outcome, known)).collect();
        Self { heap: heap.description().clone(), results, command: Vec::new() }
    }

    /// Gives the `heapspec run` command of this run, without its filters, so that each failure can
    /// say how to run it alone.
    #[must_use]
    pub fn with_command(self, command: Vec<String>) -> Self {
        Self { command, ..self }
    }

    /// How many (case, profile) pairs have a status.
    pub fn count(&self, status: Status) -> usize {
        self.results.iter().filter(|result| result.status == status).count()
    }

    fn rerun(&self, case: &Case) -> Option<String> {
        let profile = case.profile().map(|profile| profile.to_string());
        let words = self.command.iter().map(String::as_str).chain(["--case", case.id()]);
        let words = words.chain(profile.iter().flat_map(|profile| ["--profile", profile]));
        shlex::try_join(words).ok().filter(|_| !self.command.is_empty())
    }

    /// The written cases of each level, then the recorded ones.
    fn by_level(&self) -> Vec<(String, Tally)> {
        let mut tallies = BTreeMap::<_, Tally>::new();
        for Judged { outcome: Outcome { case, .. }, status, .. } in &self.results {
            tallies.entry((case.is_recorded(), case.level())).or_default().add(*status);
        }
        let name =
            |(recorded, level)| format!("{level}{}", if recorded { ", recorded" } else { "" });
        tallies.into_iter().map(|(key, tally)| (name(key), tally)).collect()
    }

    /// The cases that cite each rule, in the order of the spec.
    fn by_rule(&self) -> Vec<(&'static Rule, Tally)> {
        let mut tallies = BTreeMap::<_, Tally>::new();
        for result in &self.results {
            result.cited().for_each(|rule| tallies.entry(rule.id).or_default().add(result.status));
        }
        Rule::all().iter().filter_map(|rule| Some((rule, tallies.remove(rule.id)?))).collect()
    }

    fn total(&self) -> Tally {
        Tally(std::array::from_fn(|status| self.count(Status::VARIANTS[status])))
    }

    /// The statuses that tables have a column for: the last two only if they occur.
    fn columns(&self) -> Vec<Status> {
        let is_shown = |&status: &Status| (status as usize) < 3 || self.count(status) > 0;
        Status::VARIANTS.iter().copied().filter(is_shown).collect()
    }
}

/// A count for each status.
#[derive(Clone, Copy, Debug, Default)]
struct Tally([usize; Status::VARIANTS.len()]);

impl Tally {
    fn add(&mut self, status: Status) {
        self.0[status as usize] += 1;
    }

    fn of(&self, status: Status) -> usize {
        self.0[status as usize]
    }
}

/// `12 passed, 0 failed, 3 unsupported`.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = Status::VARIANTS.iter().filter(|it| (**it as usize) < 3 || self.of(**it) > 0);
        let parts: Vec<_> = shown.map(|&status| format!("{} {status}", self.of(status))).collect();
        f.write_str(&parts.join(", "))
    }
}
