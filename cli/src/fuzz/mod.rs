//! `heapspec fuzz`: random cases on one heap, or compared between two.

use std::{fmt::Write, num::NonZeroUsize, path::PathBuf, process::ExitCode, time::Instant};

use anyhow::{Result, bail};
use heapspec_harness::{
    fuzz::{Campaign, Count, Finding, Subject, Tally},
    printable, to_yaml,
};
use heapspec_spec::{Collector, Profile};
use serde::{Deserialize, de::value::StrDeserializer};

use crate::{heaps, output, selection};

/// How many inputs run between two looks at the progress.
const BATCH: u64 = 12;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// What to generate: programs, invariants, flags or classes; the last two need --against
    #[arg(default_value_t = Subject::Programs)]
    subject: Subject,
    /// Compare with a second heap: a JDK's folder, or `reference`
    #[arg(long, value_name = "HEAP")]
    against: Option<PathBuf>,
    /// The collector for invariants, or for programs with --against: serial, parallel, parnew, cms or g1
    /// [default: parallel for invariants, and otherwise serial]
    #[arg(long, value_name = "NAME", value_parser = collector)]
    collector: Option<Collector>,
    /// Use this profile only; may be repeated [default: all that the heaps claim]
    #[arg(long = "profile", value_name = "P", value_parser = selection::profiles)]
    #[arg(value_delimiter = ',')]
    profiles: Vec<&'static [Profile]>,
    /// The same seed gives the same inputs [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many inputs to try [default: 100, or no limit with --time]
    #[arg(long, value_name = "N")]
    count: Option<u64>,
    /// Start no more inputs after this long
    #[arg(long, value_name = "SECONDS")]
    time: Option<u64>,
    /// How many inputs run at once [default: one per processor]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Also write a failing case to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    heap: heaps::Args,
}

fn collector(name: &str) -> Result<Collector, serde::de::value::Error> {
    Collector::deserialize(StrDeserializer::new(name))
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    output::spare(args.heap.files(), &Vec::from_iter(&args.save))?;
    let seed = args.seed.unwrap_or_else(|| fastrand::u32(..).into());
    let (heap, reference) = (args.heap.open()?, args.heap.reference());
    let mut title = format!("fuzzing {} on {heap}", args.subject);
    let (judge, guide);
    let named = args.profiles.concat();
    let profiles = if named.is_empty() { Profile::ALL } else { &named };
    let campaign = match (args.subject, &args.against) {
        (Subject::Invariants, None) => Campaign::invariants(
            &heap,
            args.collector.unwrap_or(Collector::Parallel),
            profiles,
            seed,
        )?,
        (Subject::Invariants, Some(_)) => {
            bail!("invariants are judged by the model: leave out --against")
        }
        (Subject::Programs, None) if named.is_empty() && args.collector.is_none() => {
            Campaign::alone(&heap, seed)
        }
        (Subject::Programs, None) => {
            bail!("programs on one heap are portable: give --against, or choose with --adapter-arg")
        }
        (_, None) => bail!("fuzzing {} needs a heap to compare with: give --against", args.subject),
        (Subject::Flags | Subject::Classes, _) if args.collector.is_some() => {
            bail!("--collector goes with programs and invariants")
        }
        (subject, Some(other)) => {
            let is_jdk = other.as_os_str() != "reference";
            judge = if is_jdk { reference.on_jdk(other.clone()).open() } else { reference.open() }?;
            guide = reference.open()?;
            write!(title, " against {judge}")?;
            let collector = args.collector.unwrap_or(Collector::Serial);
            Campaign::compared([&heap, &judge, &guide], (subject, collector), profiles, seed)?
        }
    };
    output::print(format_args!("{}, seed {seed}\n", printable(&title)))?;

    let mut tally = Tally::default();
    let Some(finding) = search(&campaign, &args, &mut tally) else {
        output::print(summary(&tally))?;
        if tally.get(Count::Inputs) == tally.get(Count::Unsupported) {
            bail!("no input ran");
        }
        output::print("\nno failure\n")?;
        return Ok(ExitCode::SUCCESS);
    };
    output::print(format_args!("input {} fails {}", tally.get(Count::Inputs), account(&finding)))?;
    let (heading, finding) = match shrink(&campaign, &finding) {
        Some(shrunk) => (format!("shrunk, it fails {}", account(&shrunk)), shrunk),
        None => ("it did not fail a second time, so it is not shrunk\n".to_owned(), finding),
    };
    let printed = output::print(format_args!("{heading}\n{}", to_yaml(&finding.case)));
    let saved = args.save.map(|file| output::write_file(&file, to_yaml(&finding.case)));
    output::all([printed].into_iter().chain(saved))?;
    Ok(ExitCode::FAILURE)
}

/// Tries inputs until one fails.
fn search(campaign: &Campaign, args: &Args, tally: &mut Tally) -> Option<Finding> {
    let count = args.count.unwrap_or(if args.time.is_some() { u64::MAX } else { 100 });
    let start = Instant::now();
    let bar = output::progress(args.time.unwrap_or(count) as usize);
    let is_in_time =
        |first: &u64| *first == 0 || args.time.is_none_or(|it| start.elapsed().as_secs() < it);
    let finding = (0..count).step_by(BATCH as usize).take_while(is_in_time).find_map(|first| {
        let finding = campaign.run(first..count.min(first.saturating_add(BATCH)), args.jobs, tally);
        bar.set_position(args.time.map_or(tally.get(Count::Inputs), |_| start.elapsed().as_secs()));
        if tally.get(Count::Collections) > 0 {
            bar.set_message(format!("{} {}", tally.get(Count::Collections), Count::Collections));
        }
        finding.err()
    });
    bar.finish_and_clear();
    finding.map(|finding| *finding)
}

fn shrink(campaign: &Campaign, finding: &Finding) -> Option<Finding> {
    let size = |finding: &Finding| to_yaml(&finding.case).lines().count();
    let (whole, bar) = (size(finding), output::progress(size(finding)));
    bar.set_message("lines removed");
    let finding =
        campaign.shrink(finding, |it| bar.set_position(whole.saturating_sub(size(it)) as u64));
    bar.finish_and_clear();
    finding
}

/// A line for each figure, with its share of the figure that it is a part of.
fn summary(tally: &Tally) -> String {
    let line = |(count, number): (Count, u64)| match count.part_of() {
        Some(whole) => {
            let percent = 100.0 * number as f64 / tally.get(whole).max(1) as f64;
            format!("{number:>9}    {count} ({percent:.0}%)\n")
        }
        None => format!("{number:>9}  {count}\n"),
    };
    let features =
        tally.features().map(|(feature, inputs)| format!("{inputs:>9}  inputs with {feature}\n"));
    tally.iter().map(line).chain(features).collect()
}

/// Where and how an input fails.
fn account(Finding { heap, failure, .. }: &Finding) -> String {
    let differences = failure.differences.iter();
    let lines = differences.map(|it| format!("{} is {}, not {}", it.key, it.actual, it.expected));
    let lines = lines.chain(failure.stderr.lines().map(|line| format!("| {line}")));
    let details: String = lines.map(|line| format!("  {}\n", printable(&line))).collect();
    let (heap, message) = (printable(heap), printable(&failure.message));
    format!("on {heap}: {message}\n{details}")
}
