//! `heapspec trace`: each collection of a case, and why it ran.

pub(crate) mod page;
pub(crate) mod picture;
mod regions;
pub(crate) mod table;
pub(crate) mod text;
pub(crate) mod unit;

use std::{iter, path::Path, process::ExitCode};

use anyhow::{Context, Result, anyhow, bail};
use heapspec_harness::{Case, Filter, Suite, record::TraceReport};
use heapspec_spec::{Host, Profile, Setup};
use serde::Serialize;

use crate::{
    heaps,
    launch::{self, CommandLine},
    output, selection,
};

const EXAMPLES: &str = "\
Examples:
  heapspec trace mine.yaml
  heapspec trace mine.yaml --brief --versus -Xmn4m -- -Xmx64m -XX:SurvivorRatio=4
  heapspec trace recorded/history/history-2 --profile jdk8
  heapspec trace mine.yaml --case mine/churn --format svg > churn.svg";

/// How many ids are shown to choose from.
const CHOICES: usize = 20;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A case file, or the id of a case in the embedded suite
    #[arg(value_name = "CASE")]
    source: String,
    /// Which case of the file, if it has several
    #[arg(long = "case", value_name = "ID", allow_hyphen_values = true)]
    id: Option<String>,
    /// The release [default: the newest that the case has]
    #[arg(long, value_name = "P", value_parser = selection::profile())]
    profile: Option<Profile>,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Leave out the reasons below each collection's line
    #[arg(long)]
    brief: bool,
    #[command(flatten)]
    versus: launch::Versus,
    #[command(flatten)]
    launch: launch::Args,
    #[command(flatten)]
    machine: launch::Machine,
    #[command(flatten)]
    heap: heaps::Args,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// A line for each collection, and its reasons
    #[default]
    Text,
    /// The same, with every figure in bytes
    Json,
    /// A picture of the spaces over time
    Svg,
    /// The picture and the table, as one page
    Html,
}

/// The trace of a case, and one more for each `--versus`.
#[derive(Serialize)]
struct Traces {
    #[serde(flatten)]
    given: TraceReport,
    versus: Vec<Versus>,
}

#[derive(Serialize)]
struct Versus {
    added: Vec<String>,
    #[serde(flatten)]
    report: TraceReport,
}

impl Traces {
    /// Each trace, with the flags that were added for it.
    fn all(&self) -> impl Iterator<Item = (Option<String>, &TraceReport)> {
        let versus =
            self.versus.iter().map(|it| (Some(text::one_line(&it.added.join(" "))), &it.report));
        iter::once((None, &self.given)).chain(versus)
    }

    fn titled(&self) -> impl Iterator<Item = (String, &TraceReport)> {
        self.all().map(|(added, report)| {
            let mut title = text::one_line(&report.trace.case);
            title.extend(report.trace.profile.map(|profile| format!(" on {profile}")));
            title.extend(report.collector.map(|collector| format!(", {collector} collector")));
            title.extend(added.map(|added| format!(", with {added}")));
            (title, report)
        })
    }

    fn title(&self) -> String {
        self.titled().map(|(title, _)| title).next().unwrap_or_default()
    }
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let (case, line, heap) = (args.case()?, args.launch.read()?, args.heap.open()?);
    let versus = args.versus.read()?;
    let base = args.setup(&case, &line, !versus.is_empty());
    let mut warned = Vec::new();
    let mut trace = |added: &[String]| {
        let mut setup = base.clone();
        line.add_to(&mut setup, added);
        // Whoever brings flags has a machine in mind, where a case alone speaks of its own host.
        let is_brought = setup.flags != base.flags && case.setup().host == Host::default();
        let one_cpu = is_brought.then(|| args.machine.warning(&setup)).flatten();
        for warning in launch::warnings(&setup).into_iter().chain(one_cpu) {
            if !warned.contains(&warning) {
                output::warn(&warning);
                warned.push(warning);
            }
        }
        let with =
            if added.is_empty() { String::new() } else { format!(" with {}", added.join(" ")) };
        TraceReport::of(&case, &heap, &setup).map_err(|why| anyhow!("{}{with}: {why}", case.id()))
    };
    let given = trace(&[])?;
    let versus = versus.into_iter().map(|added| Ok(Versus { report: trace(&added)?, added }));
    let traces = Traces { given, versus: versus.collect::<Result<_>>()? };
    match args.format {
        Format::Text => output::print(text::render(&traces, args.brief))?,
        Format::Json => output::print_json(&traces)?,
        Format::Svg => output::print(picture::render(&traces).into_string() + "\n")?,
        Format::Html => output::print(page::render(&traces).into_string() + "\n")?,
    }
    Ok(ExitCode::from(u8::from(traces.all().any(|(_, it)| it.trace.stopped.is_some()))))
}

impl Args {
    /// The case's own setup, on the machine that the options describe. A portable case that is to be
    /// given flags or a machine becomes one of HotSpot's, with any `limit` that it names as its `-Xmx`.
    fn setup(&self, case: &Case, line: &CommandLine, has_versus: bool) -> Setup {
        let (mut setup, profile) = (case.setup(), self.profile.or(Profile::ALL.last().copied()));
        let mut added = Setup::default();
        added.profile = profile;
        line.add_to(&mut added, &[]);
        let has_flags = has_versus || !added.flags.is_empty() || !added.environment.is_empty();
        setup.host = self.machine.over(setup.host);
        if setup.profile.is_none() && (has_flags || setup.host != Host::default()) {
            let limit = setup.limit.take().filter(|_| case.document().get("limit").is_some());
            setup.flags.extend(limit.map(|limit| format!("-Xmx{limit}")));
            setup.profile = profile;
        }
        setup
    }

    fn case(&self) -> Result<Case> {
        let path = Path::new(&self.source);
        let is_file =
            path.exists() || path.extension().is_some_and(|it| it == "yaml" || it == "yml");
        let suite = if is_file { Suite::load(&[path]) } else { Suite::embedded() }?;
        let mut filter = Filter::default();
        filter.ids.extend(self.id.clone().or_else(|| (!is_file).then(|| self.source.clone())));
        let mut cases = suite.filtered(&filter).map_err(|cause| anyhow!(cause))?;

        cases.retain(|case| case.profile().zip(self.profile).is_none_or(|(own, it)| own == it));
        let mut ids: Vec<_> = cases.iter().map(Case::id).collect();
        ids.dedup();
        if ids.len() > 1 {
            let choices = ids[..ids.len().min(CHOICES)].join("\n  ");
            bail!("there are {} cases; choose one with --case, such as\n  {choices}", ids.len());
        }
        cases.into_iter().max_by_key(Case::profile).context("the case does not have that profile")
    }
}
