//! How one outcome counts, given the heap's known failures.

use heapspec_spec::Rule;
use serde::Serialize;
use strum::{Display, VariantArray};

use crate::{KnownFailures, Outcome, Verdict, known::Entry};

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

impl KnownFailures {
    /// How an outcome counts against this list.
    pub fn status(&self, outcome: &Outcome) -> Status {
        match (&outcome.verdict, self.find(&outcome.case)) {
            (Verdict::Unsupported(_), _) => Status::Unsupported,
            (Verdict::Passed, Some(entry)) if !entry.sometimes => Status::Failed,
            (Verdict::Passed, _) => Status::Passed,
            (Verdict::Failed(_), Some(_)) => Status::Known,
            (Verdict::Failed(_), None) if outcome.is_advisory() => Status::Advisory,
            (Verdict::Failed(_), None) => Status::Failed,
        }
    }
}

/// An outcome, and how it counts.
#[derive(Clone, Debug)]
pub(crate) struct Judged {
    pub(crate) outcome: Outcome,
    pub(crate) status: Status,
    listed: Option<Entry>,
}

impl Judged {
    pub(crate) fn new(outcome: Outcome, known: &KnownFailures) -> Self {
        Self { status: known.status(&outcome), listed: known.find(&outcome.case).cloned(), outcome }
    }

    /// Why it has its status; nothing if it passed.
    pub(crate) fn reason(&self) -> Option<&str> {
        match (&self.outcome.verdict, self.status) {
            (_, Status::Passed) => None,
            (_, Status::Known) => self.listed.as_ref().map(|entry| entry.cause.as_str()),
            (Verdict::Passed, _) => Some("it passes, but is listed as a known failure"),
            (Verdict::Failed(failure), _) => Some(&failure.message),
            (Verdict::Unsupported(reason), _) => Some(reason),
        }
    }

    /// Whether the heap claimed all that the case needs, and then could not do or show it.
    pub(crate) fn is_declined(&self) -> bool {
        self.status == Status::Unsupported && self.outcome.runs > 0
    }

    /// What is amiss, though the case counts as passed or known.
    pub(crate) fn warning(&self) -> Option<String> {
        let (Some(entry), Some(failure)) = (&self.listed, self.outcome.failure()) else {
            return self.outcome.warning.clone();
        };
        entry.is_unlike(failure).then(|| {
            let (cause, fault, message) = (&entry.cause, failure.fault, &failure.message);
            let how = match entry.fault {
                Some(listed) => format!("fails differently: {fault}, not {listed}"),
                None => format!("fails differently, unless its entry should say `fault: {fault}`"),
            };
            format!("a known failure {how}\nlisted: {cause}\nnow: {message}")
        })
    }

    /// Whether it spoils the run.
    pub(crate) fn fails(&self, is_strict: bool) -> bool {
        let is_doubtful = || self.is_declined() || self.warning().is_some();
        self.status == Status::Failed || is_strict && is_doubtful()
    }

    pub(super) fn cited(&self) -> impl Iterator<Item = &'static Rule> {
        self.outcome.case.rules().chain(self.outcome.case.just_misses())
    }
}
