//! One run of the suite on one JVM.

use std::{
    fmt,
    path::Path,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use heapspec_spec::{Collector, Description, Level, Profile};
use serde::Deserialize;
use xshell::cmd;

use crate::workspace;

/// A JDK, and the collector that its portable cases use in place of Serial.
#[derive(Clone, Copy)]
pub(super) struct Jvm {
    pub(super) profile: Profile,
    pub(super) collector: Option<Collector>,
    /// The only level to run, if not all.
    pub(super) level: Option<Level>,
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
    /// Why the run does not pass under `--strict`: nothing, if it does.
    pub(super) complaints: Vec<String>,
    pub(super) time: Duration,
}

/// What `heapspec run --format json` prints.
#[derive(Deserialize)]
pub(super) struct Report {
    heap: Description,
    warnings: Vec<String>,
    pub(super) results: Vec<Outcome>,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Status {
    Unsupported,
    Passed,
    Advisory,
    Failed,
}

impl Run {
    pub(super) fn on(jvm: Jvm, heapspec: &Path, skipped: &[String]) -> Result<Self> {
        let (shell, home) = (workspace::shell()?, super::home(jvm.profile)?);
        let option = jvm.collector.map(|collector| format!("--adapter-arg={collector}"));
        let option = option.into_iter().chain(jvm.level.map(|level| format!("--level={level}")));
        eprintln!("Running the suite on {jvm}");
        let start = Instant::now();
        let run = cmd!(shell, "{heapspec} run --adapter hotspot --java-home {home} {option...}");
        let run = run.args(skipped.iter().flat_map(|id| ["--skip", id]));
        let output = run.args(["--strict", "--format", "json"]).ignore_status().output()?;
        let stderr = String::from_utf8_lossy(&output.stderr);
        let Report { heap, warnings, results } = serde_json::from_slice(&output.stdout)
            .with_context(|| format!("{jvm} gave no report\n{stderr}"))?;
        if let Some(pinned) = heap.differs_from_pinned() {
            let (found, home) = (heap.version.as_deref().unwrap_or_default(), home.display());
            bail!("{home} holds JDK {found}, not {pinned}: remove it, and the task installs that");
        }

        let failed = results.iter().filter(|outcome| outcome.status == Status::Failed);
        let mut complaints: Vec<_> =
            failed.map(|outcome| format!("{} failed", outcome.case)).chain(warnings).collect();
        if complaints.is_empty() && !output.status.success() {
            complaints.push(format!("heapspec ended with {}\n{stderr}", output.status));
        }
        Ok(Self { jvm, outcomes: results, complaints, time: start.elapsed() })
    }
}
