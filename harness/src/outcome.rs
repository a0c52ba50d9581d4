//! What came of one case.

use std::{fmt, time::Duration};

use heapspec_spec::{Collection, protocol::Reply};
use serde::{Deserialize, Serialize};
use strum::Display;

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
    /// How long it took, in all its runs.
    pub time: Duration,
    /// How often it ran: see [`Options::repeat`](crate::Options::repeat). The rest is of its worst run.
    pub runs: u64,
    /// How many of those runs failed.
    pub failures: u64,
    /// What was amiss in a case that passed, such as the exit status of the heap's process.
    pub warning: Option<String>,
}

impl Outcome {
    pub(crate) fn new(case: &Case, verdict: Verdict) -> Self {
        let (sightings, history, exchange, time, warning) = Default::default();
        let (case, runs, failures) =
            (case.clone(), 1, matches!(verdict, Verdict::Failed(_)).into());
        Self { case, verdict, sightings, history, exchange, time, runs, failures, warning }
    }

    /// That of a case which the heap was never asked to run.
    pub(crate) fn not_started(case: &Case, reason: String) -> Self {
        Self { runs: 0, ..Self::new(case, Verdict::Unsupported(reason)) }
    }

    /// The worse of two outcomes of one case, with the counts of both.
    pub(crate) fn merged(self, other: Self) -> Self {
        let severity = |it: &Self| match it.verdict {
            Verdict::Passed if it.warning.is_none() => 0,
            Verdict::Passed => 1,
            Verdict::Failed(_) if it.is_advisory() => 2,
            Verdict::Unsupported(_) => 3,
            Verdict::Failed(_) => 4,
        };
        let (runs, failures) = (self.runs + other.runs, self.failures + other.failures);
        let time = self.time + other.time;
        let worse = if severity(&other) > severity(&self) { other } else { self };
        Self { runs, failures, time, ..worse }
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
    /// The outermost step at which it happened, from 1; none if the heap was starting or ending.
    pub step: Option<usize>,
    /// The turn of each `repeat` and `threads` in which it happened, the outermost first.
    pub turns: Vec<Turn>,
    /// What happened.
    pub message: String,
    /// The keys of an `expect` that differ.
    pub differences: Vec<Difference>,
    /// The end of the heap's standard error.
    pub stderr: String,
    #[serde(skip)]
    pub(crate) mark: Option<Mark>,
    #[serde(skip)]
    pub(crate) is_at_exit: bool,
}

impl Failure {
    pub(crate) fn new(fault: Fault, message: impl fmt::Display) -> Self {
        let (step, turns, differences, stderr, mark, is_at_exit) = Default::default();
        Self {
            fault,
            step,
            turns,
            message: shortened(message.to_string()),
            differences,
            stderr,
            mark,
            is_at_exit,
        }
    }

    /// The first line of the message. Later lines differ from run to run.
    pub(crate) fn headline(&self) -> &str {
        self.message.lines().next().unwrap_or_default()
    }

    /// A reply of the wrong kind.
    pub(crate) fn unfitting(reply: &Reply) -> Self {
        let reply = serde_json::json!(reply).to_string();
        Self::new(Fault::Protocol, format_args!("the reply {reply:.200} does not fit the request"))
    }
}

/// The beginning of an adapter's text, which may be of any length.
pub(crate) fn shortened(text: String) -> String {
    const CHARACTERS: usize = 2000;
    match text.char_indices().nth(CHARACTERS) {
        Some((end, _)) => format!("{}… ({} more bytes)", &text[..end], text.len() - end),
        None => text,
    }
}

/// A kind of failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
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
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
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

/// One turn of a `repeat`, or one thread of a `threads`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Turn {
    /// Which it is, from 1.
    pub number: u64,
    /// How many there are.
    pub of: u64,
    /// Whether it is a thread.
    pub thread: bool,
    /// The name of the step's `index`, if it has one.
    pub index: Option<String>,
    /// What the index stands for.
    pub value: u64,
}

/// `turn 3 of 8 ($i = 2)`.
impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = if self.thread { "thread" } else { "turn" };
        write!(f, "{what} {} of {}", self.number, self.of)?;
        self.index.as_ref().map_or(Ok(()), |index| write!(f, " (${index} = {})", self.value))
    }
}
