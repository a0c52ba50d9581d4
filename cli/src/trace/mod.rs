//! `heapspec trace`: each collection of a case, and why it ran.

mod page;
mod picture;
mod text;

use std::{path::Path, process::ExitCode};

use anyhow::{Context, Result, anyhow, bail};
use heapspec_harness::{Case, Filter, Suite, record::Trace};
use heapspec_spec::Profile;

use crate::{heaps, output, selection};

const EXAMPLES: &str = "\
Examples:
  heapspec trace mine.yaml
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
    #[command(flatten)]
    heap: heaps::Args,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// A line for each collection
    #[default]
    Text,
    /// The same, with every figure in bytes
    Json,
    /// A picture of the spaces over time
    Svg,
    /// The picture and the table, as one page
    Html,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let case = args.case()?;
    let trace =
        Trace::of(&case, &args.heap.open()?).map_err(|why| anyhow!("{}: {why}", case.id()))?;
    match args.format {
        Format::Text => output::print(text::render(&trace))?,
        Format::Json => output::print_json(&trace)?,
        Format::Svg => output::print(picture::render(&trace).into_string() + "\n")?,
        Format::Html => output::print(page::render(&trace).into_string() + "\n")?,
    }
    Ok(ExitCode::from(u8::from(trace.stopped.is_some())))
}

impl Args {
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
