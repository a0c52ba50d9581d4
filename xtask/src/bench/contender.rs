//! The programs that are timed: building them, and running one once.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;
use tempfile::TempDir;
use xshell::{Shell, cmd};

use super::{Collector, Workload};
use crate::{boehm, jdks, workspace};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Contender {
    /// With its workloads tuned.
    Reference,
    HotSpot,
    /// The reference, with its workloads on the plain interface.
    Plain,
    /// The reference, tuned, with one worker.
    OneWorker,
    /// C with no checks and no collection.
    Floor,
    Boehm,
}

impl Contender {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Reference => "reference",
            Self::HotSpot => "hotspot",
            Self::Plain => "plain",
            Self::OneWorker => "one-worker",
            Self::Floor => "floor",
            Self::Boehm => "boehm",
        }
    }
}

/// What each program prints about its timed runs, which follow one to warm up.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct Sample {
    pub(super) ms: f64,
    pub(super) cpu_ms: f64,
    pub(super) young_n: f64,
    pub(super) young_ms: f64,
    pub(super) full_n: f64,
    pub(super) full_ms: f64,
    /// Each whole pause. Boehm gives only their sum, as `full_ms`.
    pub(super) pauses_ms: Option<Vec<f64>>,
    pub(super) peak_kib: f64,
    pub(super) checksum: i64,
}

impl Sample {
    pub(super) fn paused_ms(&self) -> f64 {
        self.pauses_ms.as_ref().map_or(self.full_ms, |all| all.iter().fold(0.0, |sum, it| sum + it))
    }
}

pub(super) struct Programs {
    shell: Shell,
    collector: Collector,
    workers: u16,
    reference: PathBuf,
    java: PathBuf,
    /// The Java classes, and the programs in C.
    built: TempDir,
}

/// Builds the workloads on the reference, optimised, and gives the path of the program.
pub(super) fn build_reference() -> Result<PathBuf> {
    workspace::build(&["--release", "--package", "heapspec-bench"])
}

impl Programs {
    pub(super) fn build(collector: Collector, workers: u16, with_boehm: bool) -> Result<Self> {
        let (shell, built) = (workspace::shell()?, TempDir::new()?);
        let (tools, folder) = (jdks::home(collector.profile())?.join("bin"), built.path());
        let sources = shell.read_dir("bench/java")?;
        cmd!(shell, "{tools}/javac -d {folder} {sources...}").quiet().run()?;
        let floor = "bench/floor/binary_trees.c";
        cmd!(shell, "cc -O2 -Wall -Wextra -Werror {floor} -o {folder}/floor").quiet().run()?;
        if with_boehm {
            let source = Path::new("bench/boehm/workloads.c");
            boehm::compile(&shell, source, &folder.join("boehm"), &[])?;
        }
        let (reference, java) = (build_reference()?, tools.join("java"));
        Ok(Self { shell, collector, workers, reference, java, built })
    }

    pub(super) fn run(&self, contender: Contender, workload: &Workload) -> Result<Sample> {
        let Self { shell, reference, java, built, .. } = self;
        let &Workload { name, size, heap_mib, young_mib } = workload;
        let workers = if contender == Contender::OneWorker { 1 } else { self.workers };
        let flags = [
            self.collector.flag().to_owned(),
            format!("-Xms{heap_mib}m"),
            format!("-Xmx{heap_mib}m"),
            format!("-Xmn{young_mib}m"),
            format!("-XX:ParallelGCThreads={workers}"),
        ];
        let [size, heap_mib, eden_mib] =
            [size, heap_mib, young_mib * 4 / 5].map(|it| it.to_string());
        let (built, profile) = (built.path(), self.collector.profile().to_string());
        let command = match contender {
            Contender::Reference | Contender::OneWorker => {
                cmd!(shell, "{reference} tuned {name} {size} {profile} {flags...}")
            }
            Contender::Plain => cmd!(shell, "{reference} plain {name} {size} {profile} {flags...}"),
            Contender::HotSpot => {
                let log = built.join("safepoints.log");
                cmd!(shell, "{java} {flags...} -Xlog:safepoint:{log}:timenanos:filecount=0")
                    .args(["-XX:-PrintWarnings", "-cp"])
                    .args([built.as_os_str(), "Main".as_ref(), name.as_ref(), size.as_ref()])
                    .arg(&log)
            }
            Contender::Floor => cmd!(shell, "{built}/floor {size} {eden_mib}"),
            Contender::Boehm => cmd!(shell, "{built}/boehm {name} {size} {heap_mib}"),
        };
        // Flags from the environment would reach only one side.
        let variables = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];
        let line = variables.iter().fold(command, |it, name| it.env_remove(name)).quiet().read()?;
        serde_json::from_str(&line).with_context(|| format!("{contender:?} printed `{line}`"))
    }
}
