//! The results of a run: a verdict on each level, and counts by level and by rule, in four formats.

mod conformance;
mod details;
mod html;
mod json;
mod judged;
mod junit;
mod text;

use std::{collections::BTreeMap, fmt};

use heapspec_spec::{Description, Level, Rule};
use indexmap::IndexMap;
use strum::VariantArray;

pub use self::{conformance::Conformance, judged::Status, text::printable};
pub(crate) use self::{judged::Judged, text::plain};
use crate::{Case, Heap, KnownFailures, Outcome};

/// The results of a run.
#[derive(Clone, Debug)]
pub struct Report {
    heap: Description,
    title: String,
    results: Vec<Judged>,
    /// The words of a command that runs the same suite on the same heap.
    command: Vec<String>,
    is_strict: bool,
    file_warnings: Vec<String>,
    /// How many cases of the suite have no result.
    left_out: usize,
}

/// The written cases of a level, or the recorded ones.
struct LevelRow {
    level: Level,
    name: String,
    verdict: Conformance,
    tally: Tally,
}

impl Report {
    /// Judges outcomes against a heap's known failures.
    pub fn new(heap: &Heap, outcomes: Vec<Outcome>, known: &KnownFailures) -> Self {
        let results = outcomes.into_iter().map(|outcome| Judged::new(outcome, known)).collect();
        let (command, is_strict, file_warnings, left_out) = Default::default();
        let (title, heap) = (heap.to_string(), heap.description().clone());
        Self { heap, title, results, command, is_strict, file_warnings, left_out }
    }

    /// Gives the `heapspec run` command of this run, without its filters, so that each failure can
    /// say how to run it alone.
    #[must_use]
    pub fn with_command(self, command: Vec<String>) -> Self {
        Self { command, ..self }
    }

    /// Says whether an incomplete level, or any other warning, spoils the run.
    #[must_use]
    pub fn strict(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }

    /// Gives the number of cases before any was left out, and the warnings about their files.
    #[doc(hidden)]
    #[must_use]
    pub fn of_suite(self, cases: usize, file_warnings: Vec<String>) -> Self {
        Self { left_out: cases.saturating_sub(self.results.len()), file_warnings, ..self }
    }

    /// How many (case, profile) pairs have a status.
    pub fn count(&self, status: Status) -> usize {
        self.results.iter().filter(|result| result.status == status).count()
    }

    /// Whether nothing failed and, if the report is [`strict`](Self::strict), it has no warning.
    pub fn is_success(&self) -> bool {
        self.count(Status::Failed) == 0 && (!self.is_strict || self.warnings().is_empty())
    }

    /// The incomplete levels, and what else is amiss. A warning that repeats is given once.
    pub(crate) fn warnings(&self) -> Vec<String> {
        let incomplete = self.levels_that_are(Conformance::Incomplete).into_iter().map(|level| {
            let declined = self.results.iter().filter(|it| it.is_declined());
            let mut declined = declined.map(|it| &it.outcome.case).filter(|it| it.level() == level);
            let why = match (declined.next(), declined.count()) {
                (None, _) => "none of its cases passed".into(),
                (Some(case), 0) => format!("the heap claims it, but cannot show {case}"),
                (Some(case), n) => {
                    format!("the heap claims it, but cannot show {case} and {n} more")
                }
            };
            format!("the level {level} is incomplete: {why}")
        });
        let mut repeats = IndexMap::<_, (&Case, String, usize)>::new();
        for (result, warning) in self.results.iter().filter_map(|it| Some((it, it.warning()?))) {
            let way = warning.lines().next().map(str::to_owned);
            // Each known failure has a cause of its own.
            let known = result.outcome.failure().map(|_| result.outcome.case.id());
            repeats.entry((way, known)).or_insert((&result.outcome.case, warning, 0)).2 += 1;
        }
        let of_cases = repeats.into_values().map(|(case, warning, count)| match count - 1 {
            0 => format!("{case}: {warning}"),
            more => format!("{case} and {more} more: {warning}"),
        });
        incomplete.chain(of_cases).chain(self.file_warnings.iter().cloned()).collect()
    }

    fn rerun(&self, case: &Case) -> Option<String> {
        let profile = case.profile().map(|profile| profile.to_string());
        let words = self.command.iter().map(String::as_str).chain(["--case", case.id()]);
        let words = words.chain(profile.iter().flat_map(|profile| ["--profile", profile]));
        shlex::try_join(words).ok().filter(|_| !self.command.is_empty())
    }

    /// The written cases of each level, then the recorded ones.
    fn by_level<'a>(&self, results: impl Iterator<Item = &'a Judged>) -> Vec<LevelRow> {
        let mut tallies = BTreeMap::<_, Tally>::new();
        for Judged { outcome: Outcome { case, .. }, status, .. } in results {
            tallies.entry((case.is_recorded(), case.level())).or_default().add(*status);
        }
        let row = |((recorded, level), tally)| {
            let name = format!("{level}{}", if recorded { ", recorded" } else { "" });
            Some(LevelRow { level, name, verdict: self.conformance(level)?, tally })
        };
        tallies.into_iter().filter_map(row).collect()
    }

    /// The cases that cite each rule, in the order of the spec.
    fn by_rule<'a>(
        &self,
        results: impl Iterator<Item = &'a Judged>,
    ) -> Vec<(&'static Rule, Tally)> {
        let mut tallies = BTreeMap::<_, Tally>::new();
        for result in results {
            result.cited().for_each(|rule| tallies.entry(rule.id).or_default().add(result.status));
        }
        Rule::all().iter().filter_map(|rule| Some((rule, tallies.remove(rule.id)?))).collect()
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

impl<'a> FromIterator<&'a Judged> for Tally {
    fn from_iter<I: IntoIterator<Item = &'a Judged>>(results: I) -> Self {
        let mut tally = Self::default();
        results.into_iter().for_each(|result| tally.add(result.status));
        tally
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
