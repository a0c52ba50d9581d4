//! What came of one case.

use std::{fmt, time::Duration};

use heapspec_spec::{Collection, protocol::Reply};
use serde::Serialize;

use crate::{Case, Place, yaml::Mark};

/// What came of running a case on a heap.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// The case.
    pub case: Case,
    /// Whether it passed.
    pub verdict: Verdict,
    /// What each `expect` saw, with [`Options::record`](crate::Options::record).
    pub sightings: Vec<Sighting>,
    /// The heap's collections, with [`Options::history`](crate::Options::history).
    pub history: Vec<Event>,
    /// Each request and reply, with [`Options::exchange`](crate::Options::exchange).
    pub exchange: String,
    /// How long it took.
    pub time: Duration,
}

impl Outcome {
    pub(crate) fn new(case: &Case, verdict: Verdict) -> Self {
        let (sightings, history, exchange, time) = Default::default();
        Self { case: case.clone(), verdict, sightings, history, exchange, time }
    }

    /// The failure, if the case failed.
    pub fn failure(&self) -> Option<&Failure> {
        if let Verdict::Failed(failure) = &self.verdict { Some(failure) } else { None }
    }

    /// Whether the heap is sound, and has only missed a recommendation.
    pub(crate) fn is_advisory(&self) -> bool {
        let fault = self.failure().map(|failure| failure.fault);
        matches!(fault, Some(Fault::Expectation | Fault::Exhausted)) && self.case.is_advisory()
    }

    /// The line of the step at which it failed, or else of the case.
    pub fn place(&self) -> Place {
        let script = &self.case.script;
        script.source.place(self.failure().and_then(|it| it.mark).or(Some(script.mark)))
    }
}

/// Whether a case passed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Verdict {
    /// It did.
    Passed,
    /// It did not.
    Failed(Box<Failure>),
    /// The heap does not claim what it needs, or cannot show it, for this reason.
    Unsupported(String),
}

/// How a case failed.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Failure {
    /// The kind of failure.
    pub fault: Fault,
    /// The outermost step at which it happened, from 1; none if the heap was still starting.
    pub step: Option<usize>,
    /// What happened.
    pub message: String,
    /// The keys of an `expect` that differ.
    pub differences: Vec<Difference>,
    /// The end of the heap's standard error.
    pub stderr: String,
    #[serde(skip)]
    pub(crate) mark: Option<Mark>,
}

impl Failure {
    pub(crate) fn new(fault: Fault, message: impl fmt::Display) -> Self {
        let (step, differences, stderr, mark) = Default::default();
        Self { fault, step, message: message.to_string(), differences, stderr, mark }
    }

    /// A reply of the wrong kind.
    pub(crate) fn unfitting(reply: &Reply) -> Self {
        let reply = serde_json::json!(reply).to_string();
        Self::new(Fault::Protocol, format_args!("the reply {reply:.200} does not fit the request"))
    }
}

/// A kind of failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Fault {
    /// The heap is sound, but not as a step expects.
    Expectation,
    /// An allocation that should have succeeded found no room.
    Exhausted,
    /// The heap refused to start, and should have started.
    Refused,
    /// The heap started, and should have refused.
    Started,
    /// The heap's objects differ from the model's.
    Integrity,
    /// The adapter reported an error.
    Error,
    /// The adapter's output makes no sense.
    Protocol,
    /// The heap's process ended.
    Crash,
    /// The time limit passed.
    Timeout,
}

/// A key whose value is not the expected one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Difference {
    /// The key, such as `eden.used`.
    pub key: String,
    /// What the case says.
    pub expected: String,
    /// What the heap shows.
    pub actual: String,
}

/// What the heap showed at one `expect`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Sighting {
    /// The position of the outermost step, from 0.
    pub step: usize,
    /// The value of each key that it names, in the shape of the `expect`. A blank stands for all
    /// that is below it, and a wholly blank `expect` for the heap's [`Observation`].
    ///
    /// [`Observation`]: heapspec_spec::Observation
    pub seen: serde_json::Value,
}

/// A collection, and the step that caused it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Event {
    /// The position of the outermost step, from 0.
    pub step: usize,
    /// The heap's own account.
    pub collection: Collection,
}

impl Event {
    pub(crate) fn new(step: usize, collection: Collection) -> Self {
        Self { step, collection }
    }
}
