//! `cargo xtask dumps`: what `heapspec layout` makes of real heaps, against the JVMs' own histograms.

mod jvm;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use heapspec_spec::Profile::{self, *};
use serde::Deserialize;
use xshell::cmd;

use self::jvm::{Taken, Workload, without_address};
use crate::workspace;

const COMPACT_HEADERS: &str = "-XX:+UseCompactObjectHeaders";
const WIDE_OOPS: &str = "-XX:-UseCompressedOops";
const UNRESTRICTED: &str = "-XX:-RestrictContended";

/// Leaves a heap with neither archived mirrors nor dead space, so that every class can be exact.
const BARE: &str = "-Xshare:off -XX:+UseSerialGC -XX:MarkSweepDeadRatio=0";

/// The flags of each run, with the first profile that takes them. `--quick` keeps the first.
const RUNS: [(Profile, &str); 8] = [
    (Jdk7, ""),
    (Jdk7, BARE),
    (Jdk7, "-XX:-UseCompressedOops -XX:+UseParallelGC"),
    (Jdk7, "-XX:ObjectAlignmentInBytes=16 -XX:+UseG1GC"),
    (Jdk8, UNRESTRICTED),
    (Jdk8, "-XX:-UseCompressedClassPointers -XX:ObjectAlignmentInBytes=64"),
    (Jdk17, "-XX:+UseZGC"),
    (Jdk25, COMPACT_HEADERS),
];

/// The first profile, the flags of a run, and the flag that a second run adds. Without compressed
/// oops a JVM has another CDS archive or none, and G1 other humongous objects, so that run is bare.
const ESTIMATES: [(Profile, &str, &str); 3] =
    [(Jdk7, BARE, WIDE_OOPS), (Jdk25, "", COMPACT_HEADERS), (Jdk25, BARE, COMPACT_HEADERS)];

/// The classes that docs/dumps.md says a dump cannot give exactly.
const INEXACT: [&str; 3] = ["java.lang.Class", "[I", "[Ljdk.internal.vm.FillerElement;"];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The JDKs to run, such as `jdk8` [default: all six]
    profiles: Vec<Profile>,
    /// Only default flags, and only the estimate for compact headers
    #[arg(long)]
    quick: bool,
    /// The size of the workload: each order is about six objects
    #[arg(long, default_value_t = 100_000)]
    orders: u32,
}

/// What `heapspec layout --format json` prints for a heap.
#[derive(Deserialize)]
struct Report {
    totals: Vec<Total>,
    origin: Option<usize>,
    classes: Vec<Class>,
}

#[derive(Deserialize)]
struct Total {
    bytes: u64,
}

#[derive(Deserialize)]
struct Class {
    name: String,
    bytes: Vec<u64>,
    estimated: Option<String>,
}

struct Check {
    heapspec: PathBuf,
    workload: Workload,
    orders: u32,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let heapspec = workspace::build_heapspec()?;
    let mut failures = 0;
    for &profile in if args.profiles.is_empty() { Profile::ALL } else { &args.profiles } {
        let workload = Workload::compile(profile)?;
        let check = Check { heapspec: heapspec.clone(), workload, orders: args.orders };
        let mut show = |title: &str, result: Result<String>| {
            failures += usize::from(result.is_err());
            let text = result.unwrap_or_else(|error| format!("FAILED: {error:#}"));
            println!("{}: {text}", format!("{profile} {title}").trim_end());
        };
        let runs = RUNS.iter().filter(|(first, _)| *first <= profile);
        for (_, flags) in runs.take(if args.quick { 1 } else { RUNS.len() }) {
            show(flags, check.classes(flags));
        }
        for (_, flags, added) in
            ESTIMATES.iter().filter(|it| it.0 <= profile && (!args.quick || it.1.is_empty()))
        {
            show(format!("{flags} versus {added}").trim_start(), check.estimate(flags, added));
        }
    }
    ensure!(failures == 0, "{failures} checks failed");
    Ok(())
}

impl Check {
    /// Each class has the histogram's bytes, or is one that a dump cannot give and is marked so.
    fn classes(&self, flags: &str) -> Result<String> {
        let words: Vec<_> = flags.split_whitespace().collect();
        let taken = self.workload.run(&words, self.orders)?;
        let class_path = format!("--class-path={}", self.workload.class_path().display());
        let report = self.layout(&taken.dump, &[&[&class_path, "--"], &words[..]].concat())?;
        ensure!(report.origin == Some(0), "the JVM is not recognised");
        let (count, differing) = report.compare(&taken);
        for (name, difference) in &differing {
            let may_differ = INEXACT.contains(&name.as_str())
                && (flags != BARE || self.workload.profile == Jdk7);
            ensure!(may_differ, "{name} is off by {difference:+} bytes");
            ensure!(report.marks(name), "{name} is off by {difference:+} bytes, and not marked");
        }
        if flags == UNRESTRICTED {
            let alone = self.layout(&taken.dump, &[])?;
            ensure!(
                alone.marks("Workload$Padded"),
                "a padded class is not marked without its class file"
            );
        }
        let named = differing.iter().map(|(name, difference)| format!(", {name} {difference:+}"));
        let marked = report.classes.iter().filter(|class| class.estimated.is_some()).count();
        let (equal, named) = (count - differing.len(), named.collect::<String>());
        Ok(format!("{equal} of {count} classes equal, {marked} marked as estimates{named}"))
    }

    /// The total that a dump foretells for `flag` is within 1% of a run with it. A histogram may be
    /// off by 4 bytes for each small array, which in this workload is under 3%.
    fn estimate(&self, flags: &str, flag: &str) -> Result<String> {
        let words: Vec<_> = flags.split_whitespace().collect();
        let second = self.workload.run(&[&words[..], &[flag]].concat(), self.orders)?;
        let real: u64 = second.bytes[1].values().sum();
        let taken = self.workload.run(&words, self.orders)?;
        let class_path = format!("--class-path={}", self.workload.class_path().display());
        let java_home = format!("--java-home={}", self.workload.home.display());
        let error = |file: &Path, options: &[&str]| {
            let report = self.layout(file, &[options, &["--versus", flag]].concat())?;
            ensure!(report.origin == Some(0), "the JVM is not recognised in {}", file.display());
            let metadata = report.classes.iter().filter(|class| class.name.starts_with('<'));
            let bytes = report.totals[1].bytes - metadata.map(|class| class.bytes[1]).sum::<u64>();
            Ok(100.0 * (bytes as f64 / real as f64 - 1.0))
        };
        let dump = error(&taken.dump, &[])?;
        let histogram = error(&taken.histogram, &[&class_path, &java_home])?;
        let text =
            format!("{real} bytes; from a dump {dump:+.2}%, from a histogram {histogram:+.2}%");
        ensure!(dump.abs() < 1.0 && histogram.abs() < 3.0, text);
        Ok(text)
    }

    fn layout(&self, file: &Path, options: &[&str]) -> Result<Report> {
        let (shell, heapspec) = (workspace::shell()?, &self.heapspec);
        let profile = self.workload.profile.to_string();
        let layout = cmd!(shell, "{heapspec} layout {file} --profile {profile} --format json");
        Ok(serde_json::from_str(&layout.args(options).quiet().read()?)?)
    }
}

impl Report {
    /// The number of classes in the dump or the histogram, and by how much each differs that has
    /// neither the bytes of before the dump nor those of after.
    fn compare(&self, taken: &Taken) -> (usize, Vec<(String, i64)>) {
        let mut ours = BTreeMap::<_, u64>::new();
        for class in &self.classes {
            *ours.entry(without_address(&class.name).to_owned()).or_default() += class.bytes[0];
        }
        let names: BTreeSet<_> = ours.keys().chain(taken.bytes[1].keys()).collect();
        let difference = |name: &&String| {
            let bytes =
                |classes: &BTreeMap<String, u64>| classes.get(*name).map_or(0, |&it| it as i64);
            let [before, after] = taken.bytes.each_ref().map(|theirs| bytes(&ours) - bytes(theirs));
            (before != 0 && after != 0).then(|| (name.to_string(), after))
        };
        (names.len(), names.iter().filter_map(difference).collect())
    }

    fn marks(&self, name: &str) -> bool {
        self.classes.iter().any(|class| class.name == name && class.estimated.is_some())
    }
}
