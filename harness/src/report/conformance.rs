//! The verdict on each level.

use std::collections::BTreeSet;

use heapspec_spec::Level;
use strum::Display;

use super::{Judged, Report, Status};

/// The verdict on one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Conformance {
    /// Some of its cases passed, and so did every one that the heap's claims allow.
    Conforms,
    /// One of its cases failed, even if that is a known failure.
    Fails,
    /// The heap claims it, but answered `unsupported` in one of its cases, or passed none.
    Incomplete,
    /// The heap does not claim it.
    #[strum(to_string = "not claimed")]
    NotClaimed,
}

impl Conformance {
    /// The status whose colour it has.
    pub(super) fn colour(self) -> Status {
        match self {
            Self::Conforms => Status::Passed,
            Self::Fails => Status::Failed,
            Self::Incomplete => Status::Advisory,
            Self::NotClaimed => Status::Unsupported,
        }
    }
}

impl Report {
    /// The verdict on a level, unless the run has no case of it.
    pub fn conformance(&self, level: Level) -> Option<Conformance> {
        let results = || self.results.iter().filter(|it| it.outcome.case.level() == level);
        let has_failed = |it: &Judged| it.outcome.failure().is_some() && !it.outcome.is_advisory();
        let has_passed = |it: &Judged| it.outcome.runs > 0 && it.outcome.failure().is_none();
        results().next()?;
        Some(if results().any(has_failed) {
            Conformance::Fails
        } else if !self.heap.levels.contains(&level) {
            Conformance::NotClaimed
        } else if results().any(Judged::is_declined) || !results().any(has_passed) {
            Conformance::Incomplete
        } else {
            Conformance::Conforms
        })
    }

    /// The levels of the run, each with its verdict.
    pub(super) fn verdicts(&self) -> Vec<(Level, Conformance)> {
        Level::ALL.iter().filter_map(|&level| Some((level, self.conformance(level)?))).collect()
    }

    pub(super) fn levels_that_are(&self, verdict: Conformance) -> BTreeSet<Level> {
        self.verdicts().into_iter().filter(|it| it.1 == verdict).map(|it| it.0).collect()
    }

    /// The results that a person can act on: all but those of the levels that are not claimed.
    pub(super) fn claimed(&self) -> impl Iterator<Item = &Judged> + Clone {
        let is_claimed = |it: &Judged| self.heap.levels.contains(&it.outcome.case.level());
        self.results.iter().filter(move |it| it.outcome.runs > 0 || is_claimed(it))
    }

    /// What the verdicts leave out, and what else a reader should know of the heap.
    pub(super) fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        let unclaimed = self.levels_that_are(Conformance::NotClaimed);
        if !unclaimed.is_empty() {
            let names: Vec<_> = unclaimed.iter().map(Level::to_string).collect();
            notes.push(format!("not claimed: {}", names.join(", ")));
        }
        if self.left_out > 0 {
            let (run, all) = (self.results.len(), self.results.len() + self.left_out);
            notes.push(format!("these verdicts cover only {run} of the {all} cases"));
        }
        notes.extend(self.heap.differs_from_pinned().map(|pinned| {
            format!(
                "this JVM is not the pinned one: the spec describes {pinned}, and updates differ"
            )
        }));
        let ignored = |claim| format!("this heapspec does not know the {claim}, and ignores it");
        notes.extend(self.heap.unknown.iter().map(ignored));
        notes
    }
}
