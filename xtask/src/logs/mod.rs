//! `cargo xtask logs`: `heapspec log` on the logs of real programs, under each collector of each JDK.

mod program;

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use heapspec_spec::Profile::{self, *};
use serde::Deserialize;
use xshell::{Shell, cmd};

use self::program::{Input, Program};
use crate::{jdks, workspace};

/// Each collector's name, its flag, and the last release that has it.
const COLLECTORS: [(&str, &str, Profile); 5] = [
    ("Serial", "-XX:+UseSerialGC", Jdk25),
    ("Parallel", "-XX:+UseParallelGC", Jdk25),
    ("ParNew", "-XX:+UseParNewGC", Jdk8),
    ("CMS", "-XX:+UseConcMarkSweepGC", Jdk11),
    ("G1", "-XX:+UseG1GC", Jdk25),
];

/// What `--slice` runs, each with a tight heap.
const SLICE: [(Profile, &str, Program); 6] = [
    (Jdk7, "ParNew", Program::Javap),
    (Jdk8, "Parallel", Program::Javap),
    (Jdk11, "CMS", Program::Jdeps),
    (Jdk17, "Serial", Program::Javap),
    (Jdk21, "G1", Program::Jdeps),
    (Jdk25, "Serial", Program::Javac),
];

/// The fewest decisions that a whole run must check.
const LEAST_CHECKED: u64 = 20_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The JDKs to run, such as `jdk8` [default: all six]
    profiles: Vec<Profile>,
    /// Only one run on each JDK
    #[arg(long)]
    slice: bool,
    /// Keep the logs in this folder, and read those that are there instead of running again
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
}

/// One run of a JVM.
struct Run {
    profile: Profile,
    collector: (&'static str, &'static str),
    program: Program,
    is_tight: bool,
}

/// Part of what `heapspec log --format json` prints.
#[derive(Deserialize)]
struct Report {
    summary: Summary,
    disagreements: Vec<serde_json::Value>,
}

#[derive(Clone, Copy, Default, Deserialize)]
struct Summary {
    young: usize,
    full: usize,
    checked: u64,
    disagreements: u64,
    unchecked: u64,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let (shell, heapspec) = (workspace::shell()?, workspace::build_heapspec()?);
    let scratch = shell.create_temp_dir()?;
    let folder = std::path::absolute(args.keep.as_deref().unwrap_or(scratch.path()))?;
    fs::create_dir_all(&folder)?;
    let input = Input::prepare(&shell, scratch.path())?;
    let mut totals = BTreeMap::<_, Summary>::new();
    for run in runs(&args) {
        let log = folder.join(format!("{}.log", run.name()));
        if !log.exists() {
            run.record(&shell, &input, &log).with_context(|| run.name())?;
        }
        let Report { summary, disagreements } = run.read(&shell, &heapspec, &log)?;
        let Summary { young, full, checked, unchecked, .. } = summary;
        println!("{}: {young} young, {full} full, {checked} checked, {unchecked} not", run.name());
        disagreements
            .iter()
            .for_each(|it| println!("  line {}: {} {}", it["line"], it["rule"], it["text"]));
        let counted = run.count(&fs::read_to_string(&log)?);
        ensure!([young, full] == counted, "a search of {} counts {counted:?}", log.display());
        for total in [run.collector.0, "all"] {
            let total = totals.entry(total).or_default();
            total.checked += checked;
            total.unchecked += unchecked;
            total.disagreements += summary.disagreements;
        }
    }
    println!("\n| Collector | Checked | Disagree | Cannot be checked |\n|---|--:|--:|--:|");
    for (name, Summary { checked, disagreements, unchecked, .. }) in &totals {
        let share = 100.0 * *unchecked as f64 / (checked + unchecked).max(1) as f64;
        println!("| {name} | {checked} | {disagreements} | {unchecked} ({share:.0}%) |");
    }
    let all = totals.get("all").copied().unwrap_or_default();
    ensure!(all.disagreements == 0, "{} decisions disagree with the spec", all.disagreements);
    let least = if args.slice || !args.profiles.is_empty() { 1 } else { LEAST_CHECKED };
    ensure!(all.checked >= least, "only {} decisions were checked", all.checked);
    Ok(())
}

fn runs(args: &Args) -> Vec<Run> {
    let mut runs = Vec::new();
    for &profile in if args.profiles.is_empty() { Profile::ALL } else { &args.profiles } {
        for (name, flag, _) in COLLECTORS.into_iter().filter(|it| profile <= it.2) {
            for &program in Program::value_variants().iter().filter(|it| it.is_in(profile)) {
                let is_wanted = |&is_tight: &bool| {
                    !args.slice || (is_tight && SLICE.contains(&(profile, name, program)))
                };
                let run = |is_tight| Run { profile, collector: (name, flag), program, is_tight };
                runs.extend([false, true].into_iter().filter(is_wanted).map(run));
            }
        }
    }
    runs
}

impl Run {
    fn name(&self) -> String {
        let heap = if self.is_tight { "tight" } else { "default" };
        format!("{}-{}-{}-{heap}", self.profile, self.collector.0, self.program.name())
    }

    fn flags(&self) -> Vec<&'static str> {
        let heap = match (self.program, self.collector.0) {
            _ if !self.is_tight => "",
            (Program::Javac, "Serial" | "ParNew" | "CMS") => "-Xms8m -Xmx40m -Xmn1m",
            (Program::Javac, _) => "-Xms8m -Xmx40m -Xmn2m",
            (_, "Serial" | "ParNew" | "CMS") => "-Xms2m -Xmx16m -XX:NewRatio=15",
            _ => "-Xms4m -Xmx16m -Xmn2m",
        };
        heap.split_whitespace().chain([self.collector.1]).collect()
    }

    fn record(&self, shell: &Shell, input: &Input, log: &Path) -> Result<()> {
        let unfinished = log.with_extension("part");
        let logging = match self.profile {
            Jdk7 | Jdk8 => format!(
                "-XX:+PrintGCDetails -XX:+PrintGCCause -XX:+PrintTenuringDistribution -Xloggc:{}",
                unfinished.display()
            ),
            _ => format!("-Xlog:gc*,gc+age=trace:{}::filecount=0", unfinished.display()),
        };
        let flags = self
            .flags()
            .into_iter()
            .chain(logging.splitn(if self.profile <= Jdk8 { 4 } else { 1 }, ' '));
        let tool = jdks::home(self.profile)?.join("bin").join(self.program.name());
        let command = cmd!(shell, "{tool}").args(flags.map(|flag| format!("-J{flag}")));
        let ended = command.args(input.arguments(self.program)).quiet().ignore_status().output()?;
        let said = String::from_utf8_lossy(&ended.stderr);
        ensure!(ended.status.success() || said.contains("OutOfMemoryError"), "it fails:\n{said}");
        Ok(fs::rename(unfinished, log)?)
    }

    /// A unified log does not hold the flags, of which the launcher of a JDK's tool gives the first.
    fn read(&self, shell: &Shell, heapspec: &Path, log: &Path) -> Result<Report> {
        let (profile, flags) = (self.profile.to_string(), self.flags());
        let read = cmd!(
            shell,
            "{heapspec} log {log} --profile {profile} --format json --rows 0 -- -Xms8m {flags...}"
        );
        serde_json::from_str(&read.quiet().ignore_status().read()?).with_context(|| self.name())
    }

    /// The young and the full collections of a whole log, by a plain search for their names.
    fn count(&self, log: &str) -> [usize; 2] {
        let lines = |names: &[&str]| {
            let is_end = |line: &&str| self.profile <= Jdk8 || line.ends_with("ms");
            log.lines()
                .filter(is_end)
                .filter(|line| names.iter().any(|it| line.contains(it)))
                .count()
        };
        match (self.profile, self.collector.0) {
            (Jdk7 | Jdk8, "G1") => [lines(&["[GC pause"]), lines(&["[Full GC"])],
            (Jdk7 | Jdk8, "Parallel") => [lines(&["[GC"]), lines(&["[Full GC"])],
            (Jdk7 | Jdk8, _) => {
                let old = log.matches("[CMS").count()
                    - log.matches("[CMS-").count()
                    - log.matches("[CMS Perm").count();
                [lines(&["[DefNew", "[ParNew"]), lines(&["[Tenured"]) + old]
            }
            _ => [lines(&[") Pause Young"]), lines(&[") Pause Full"])],
        }
    }
}
