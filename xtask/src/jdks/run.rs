//! One run of the suite on one JVM.

use std::{
    fmt,
    path::Path,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use heapspec_spec::{Collector, Level, Profile};
use serde::Deserialize;
use xshell::cmd;

use crate::workspace;

/// A JDK, and the collector that its portable cases use in place of Serial.
#[derive(Clone, Copy)]
pub(super) struct Jvm {
    pub(super) profile: Profile,
    pub(super) collector: Option<Collector>,
}

impl fmt::Display for Jvm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.profile)?;
        self.collector.map_or(Ok(()), |collector| write!(f, " {collector}"))
    }
}

pub(super) struct Run {
    pub(super) jvm: Jvm,
    pub(super) outcomes: Vec<Outcome>,
    pub(super) time: Duration,
}

/// What `heapspec run --format json` prints.
#[derive(Deserialize)]
struct Report {
    results: Vec<Outcome>,
}

#[derive(Deserialize)]
pub(super) struct Outcome {
    pub(super) case: String,
    pub(super) status: Status,
    pub(super) level: Level,
    pub(super) recorded: bool,
    pub(super) rules: Vec<String>,
}

/// In rising order of what it says about a rule.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Status {
    Unsupported,
    Passed,
    Advisory,
    Failed,
}

impl Run {
    pub(super) fn on(jvm: Jvm, heapspec: &Path) -> Result<Self> {
        let (shell, home) = (workspace::shell()?, super::home(jvm.profile)?);
        let option = jvm.collector.map(|collector| format!("--adapter-arg={collector}"));
        eprintln!("Running the suite on {jvm}");
        let start = Instant::now();
        let run = cmd!(shell, "{heapspec} run --adapter hotspot --java-home {home} {option...}");
        let json = run.args(["--format", "json"]).quiet().ignore_status().read()?;
        let Report { results } =
            serde_json::from_str(&json).with_context(|| format!("{jvm} gave no report"))?;
        Ok(Self { jvm, outcomes: results, time: start.elapsed() })
    }

    pub(super) fn failures(&self) -> impl Iterator<Item = &Outcome> {
        self.outcomes.iter().filter(|outcome| outcome.status == Status::Failed)
    }
}
