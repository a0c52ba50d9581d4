//! `heapspec run`: cases on a heap, and the report.

use std::{num::NonZeroUsize, path::PathBuf, process::ExitCode};

use anyhow::{Result, bail};
use heapspec_harness::{Case, KnownFailures, Options, Report, Status, printable};

use crate::{
    heaps,
    output::{self, Format},
    selection,
};

const EXAMPLES: &str = "\
Examples:
  heapspec run --profile jdk17 --level layout
  heapspec run my-cases/ --adapter hotspot --java-home /usr/lib/jvm/java-21
  heapspec run --library ./libmyheap.so --known-failures known.yaml --html report.html
  heapspec run --command 'python3 adapter.py' --stress";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    selection: selection::Args,
    /// Collect before every allocation
    #[arg(long)]
    stress: bool,
    /// Stop at the first failure
    #[arg(long, conflicts_with = "known_failures")]
    fail_fast: bool,
    /// How many cases run at once [default: one per processor]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    #[command(flatten)]
    heap: heaps::Args,
    #[command(flatten, next_help_heading = "Report")]
    report: Reporting,
}

#[derive(clap::Args)]
struct Reporting {
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Show the counts for every rule, and not only for those with failures
    #[arg(long)]
    by_rule: bool,
    /// Show each request to the adapter, and its reply
    #[arg(long)]
    exchange: bool,
    /// Also write JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Also write a self-contained HTML page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// The cases that are expected to fail; one that passes is then a failure
    #[arg(long, value_name = "FILE")]
    known_failures: Option<PathBuf>,
    /// Make the --known-failures file fit this run, keeping the causes that it has
    #[arg(long, requires = "known_failures")]
    update_known_failures: bool,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let suite = args.selection.suite()?;
    let cases = args.selection.filtered(&suite)?;
    cases.iter().try_for_each(Case::check_filled)?;
    let mut known = match &args.report.known_failures {
        Some(file) if file.exists() || !args.report.update_known_failures => {
            KnownFailures::load(file, &suite)?
        }
        _ => KnownFailures::default(),
    };
    let heap = args.heap.open()?;
    let cases = heap.select(&cases, &args.selection.profiles());

    let mut options = Options::default();
    options.stress = args.stress;
    options.fail_fast = args.fail_fast;
    options.exchange = args.report.exchange;
    options.jobs = args.jobs;
    let progress = output::progress(cases.len());
    let outcomes = heap.run_all(&cases, options, |outcome| {
        progress.set_message(printable(outcome.case.id()));
        progress.inc(1);
    });
    progress.finish_and_clear();

    if let (Some(file), true) = (&args.report.known_failures, args.report.update_known_failures) {
        known = known.updated(&outcomes);
        output::write_file(file, known.to_yaml())?;
    }
    let report = Report::new(&heap, outcomes, &known).with_command(args.words()?);
    args.report.deliver(&report)?;
    match report.count(Status::Unsupported) {
        0 if cases.is_empty() => bail!("nothing ran: no case is selected"),
        all if all == cases.len() => bail!("nothing ran: every selected case is unsupported"),
        _ => Ok(ExitCode::from(u8::from(report.count(Status::Failed) > 0))),
    }
}

impl Args {
    /// This command without its filters.
    fn words(&self) -> Result<Vec<String>> {
        let mut words = vec!["heapspec".to_owned(), "run".to_owned()];
        words.extend(self.selection.paths.iter().map(|path| path.display().to_string()));
        words.extend(self.heap.words()?);
        words.extend(self.stress.then(|| "--stress".to_owned()));
        Ok(words)
    }
}

impl Reporting {
    fn deliver(&self, report: &Report) -> Result<()> {
        match self.format {
            Format::Text => output::print(report.to_text(self.by_rule))?,
            Format::Json => output::print_json(&report.to_json())?,
        }
        self.junit.iter().try_for_each(|file| output::write_file(file, report.to_junit()))?;
        self.html.iter().try_for_each(|file| output::write_file(file, report.to_html()))
    }
}
