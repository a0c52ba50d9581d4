//! `heapspec run`: cases on a heap, and the exit status that they earn.

mod reporting;

use std::{
    collections::HashSet,
    num::{NonZeroU64, NonZeroUsize},
    process::ExitCode,
};

use anyhow::{Result, ensure};
use heapspec_harness::{
    Case, Heap, KnownFailures, Options, Outcome, Report, Status, Suite, printable,
};
use heapspec_spec::Profile;

use self::reporting::Reporting;
use crate::{heaps, launch, output, selection};

const EXAMPLES: &str = "\
Examples:
  heapspec run --profile jdk17 --level layout
  heapspec run my-cases/ --adapter hotspot --java-home /usr/lib/jvm/java-21
  heapspec run --strict --library ./libmyheap.so --known-failures known.yaml --html report.html
  heapspec run --command 'python3 adapter.py' --level threads --repeat 50";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    selection: selection::Args,
    /// Exit with 1 if a level is incomplete, or on any other warning
    #[arg(long)]
    strict: bool,
    /// Collect before every allocation
    #[arg(long)]
    stress: bool,
    /// Run each case this many times, to catch races, and count its failures
    #[arg(long, value_name = "N")]
    repeat: Option<NonZeroU64>,
    /// Stop at the first failure that is not a known one
    #[arg(long)]
    fail_fast: bool,
    /// How many cases run at once [default: one per processor]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    #[command(flatten)]
    heap: heaps::Args,
    #[command(flatten, next_help_heading = "Report")]
    report: Reporting,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let suite = args.selection.suite()?;
    let cases = args.selection.filtered(&suite)?;
    refuse_blank_everywhere(&cases)?;
    args.report.spare([args.selection.files(), args.heap.files()].concat())?;
    let mut known = args.report.known(&suite)?;
    let heap = args.heap.open()?;
    let cases = heap.select(&cases, &args.selection.profiles());
    cases.iter().try_for_each(Case::check_filled)?;

    let outcomes = args.run_cases(&heap, &cases, &known);
    let not_run = args.selection.not_run(&outcomes, &known);
    let updated = args.report.update(&mut known, &outcomes);
    let report = Report::new(&heap, outcomes, &known)
        .with_command(args.words()?)
        .of_suite(heap.select(suite.cases(), &[]).len(), args.warnings(&suite, &cases))
        .strict(args.strict);
    output::all([updated].into_iter().chain(args.report.deliver(&report)))?;

    ensure!(!cases.is_empty(), "nothing ran: no case is selected");
    if report.count(Status::Failed) == 0 {
        let unsupported = report.count(Status::Unsupported);
        ensure!(unsupported < cases.len(), "nothing ran: every selected case is unsupported");
        ensure!(not_run.is_empty(), "nothing ran to a result for {}", not_run.join(", "));
    }
    Ok(ExitCode::from(u8::from(!report.is_success())))
}

/// Refuses a case that no heap could run. Other blanks may be for profiles that the heap lacks.
fn refuse_blank_everywhere(cases: &[Case]) -> Result<()> {
    for each in cases.chunk_by(|one, other| one.id() == other.id()) {
        let is_everywhere = each[0].profile().is_none() || each.len() == Profile::ALL.len();
        if is_everywhere && each.iter().all(|case| case.check_filled().is_err()) {
            each[0].check_filled()?;
        }
    }
    Ok(())
}

impl Args {
    fn run_cases(&self, heap: &Heap, cases: &[Case], known: &KnownFailures) -> Vec<Outcome> {
        let mut options = Options::default();
        options.stress = self.stress;
        options.exchange = self.report.exchange;
        options.jobs = self.jobs;
        options.repeat = self.repeat;
        let repeat = self.repeat.map_or(1, |it| u64::from(it) as usize);
        let progress = output::progress(cases.len().saturating_mul(repeat));
        let outcomes = heap.run_until(cases, options, |outcome| {
            progress.set_message(printable(outcome.case.id()));
            progress.inc(1);
            // A known failure that passes once may still fail in another of its runs.
            let is_final = outcome.failure().is_some() || repeat == 1;
            self.fail_fast && is_final && known.status(outcome) == Status::Failed
        });
        progress.finish_and_clear();
        outcomes
    }

    /// What the user's own files leave unchecked, and the flags in them that no JVM would read.
    /// A case that cites a rule about flags has those on purpose.
    fn warnings(&self, suite: &Suite, cases: &[Case]) -> Vec<String> {
        let is_about_flags = |case: &Case| {
            case.rules().chain(case.just_misses()).any(|it| it.id.starts_with("flags."))
        };
        let own =
            cases.iter().filter(|case| !self.selection.paths.is_empty() && !is_about_flags(case));
        let unread = own.flat_map(|case| {
            let warnings = launch::warnings(&case.setup()).into_iter();
            warnings.map(|warning| format!("{}: {warning}", case.place()))
        });
        let mut seen = HashSet::new();
        let all = suite.warnings().iter().map(ToString::to_string).chain(unread);
        all.filter(|warning| seen.insert(warning.clone())).collect()
    }

    /// This command without its filters.
    fn words(&self) -> Result<Vec<String>> {
        let mut words = vec!["heapspec".to_owned(), "run".to_owned()];
        words.extend(self.selection.paths.iter().map(|path| path.display().to_string()));
        words.extend(self.heap.words()?);
        words.extend(self.stress.then(|| "--stress".to_owned()));
        words.extend(self.repeat.map(|times| format!("--repeat={times}")));
        Ok(words)
    }
}
