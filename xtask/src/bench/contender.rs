//! The programs that are timed: building them, and running one once.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use heapspec_spec::Profile;
use serde::Deserialize;
use tempfile::TempDir;
use xshell::{Shell, cmd};

use super::Workload;
use crate::{boehm, jdks, workspace};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Contender {
    Reference,
    Serial,
    Parallel,
    Boehm,
}

impl Contender {
    /// The two that the ratios are between come first.
    pub(super) const ALL: [Self; 4] = [Self::Reference, Self::Serial, Self::Parallel, Self::Boehm];
}

/// What each program prints about its timed run, which follows one to warm up.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(super) struct Sample {
    pub(super) ms: f64,
    pub(super) young_n: f64,
    pub(super) young_ms: f64,
    pub(super) full_n: f64,
    pub(super) full_ms: f64,
    pub(super) peak_kib: f64,
    pub(super) checksum: i64,
}

pub(super) struct Programs {
    shell: Shell,
    reference: PathBuf,
    java: PathBuf,
    /// The Java classes, and the program on Boehm.
    built: TempDir,
}

/// Builds the workloads on the reference, optimised, and gives the path of the program.
pub(super) fn build_reference() -> Result<PathBuf> {
    workspace::build(&["--release", "--package", "heapspec-bench"])
}

impl Programs {
    pub(super) fn build(contenders: &[Contender]) -> Result<Self> {
        let (shell, built) = (workspace::shell()?, TempDir::new()?);
        let (tools, folder) = (jdks::home(Profile::Jdk25)?.join("bin"), built.path());
        let sources = shell.read_dir("bench/java")?;
        cmd!(shell, "{tools}/javac -d {folder} {sources...}").quiet().run()?;
        if contenders.contains(&Contender::Boehm) {
            boehm::compile(
                &shell,
                Path::new("bench/boehm/workloads.c"),
                &folder.join("boehm"),
                &[],
            )?;
        }
        Ok(Self { shell, reference: build_reference()?, java: tools.join("java"), built })
    }

    pub(super) fn run(&self, contender: Contender, workload: &Workload) -> Result<Sample> {
        let Self { shell, reference, java, built } = self;
        let Workload { name, size, heap_mib, young_mib } = workload;
        let (built, size, heap_mib) = (built.path(), size.to_string(), heap_mib.to_string());
        let flags =
            [format!("-Xms{heap_mib}m"), format!("-Xmx{heap_mib}m"), format!("-Xmn{young_mib}m")];
        let flags = &flags;
        let on_jdk =
            |collector| cmd!(shell, "{java} {collector} {flags...} -cp {built} Main {name} {size}");
        let command = match contender {
            Contender::Reference => {
                cmd!(shell, "{reference} {name} {size} -XX:+UseSerialGC {flags...}")
            }
            Contender::Serial => on_jdk("-XX:+UseSerialGC"),
            Contender::Parallel => on_jdk("-XX:+UseParallelGC"),
            Contender::Boehm => cmd!(shell, "{built}/boehm {name} {size} {heap_mib}"),
        };
        // Flags from the environment would reach only one side.
        let variables = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];
        let line = variables.iter().fold(command, |it, name| it.env_remove(name)).quiet().read()?;
        serde_json::from_str(&line).with_context(|| format!("{contender:?} printed `{line}`"))
    }
}
