//! `heapspec log`: a GC log, explained and checked against the spec.

mod digest;
mod json;
mod overview;
mod selection;
mod view;

use std::{path::PathBuf, process::ExitCode};

use anyhow::Result;
use heapspec_logs::{Given, Outline, Place, Source};
use heapspec_spec::{Profile, Setup};
use maud::html;

use self::{digest::Digest, view::View};
use crate::{
    launch, output,
    trace::{page, picture, text},
};

const EXAMPLES: &str = "\
Examples:
  heapspec log gc.log
  heapspec log gc.log* --profile 17 -- -Xmx4g -Xmn1g
  heapspec log gc.log.gz --format html > gc.html
  kubectl logs shop | heapspec log -

Exit status: 0 if no decision disagrees with the spec, 1 if one does, 2 for a file that is no such log.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Logs of Serial, Parallel, ParNew, CMS or G1, gzipped or not; `-` is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The release, if the log does not name it
    #[arg(long, value_name = "P", value_parser = crate::selection::profile())]
    profile: Option<Profile>,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// The most collections to list: those that disagree, then full ones, then the longest
    /// [default: 20 as text, else 1000]
    #[arg(long, value_name = "N")]
    rows: Option<usize>,
    /// List only the collections from this one on, in order
    #[arg(long, value_name = "N")]
    start: Option<u64>,
    /// Leave out the reasons below each collection's line
    #[arg(long)]
    brief: bool,
    #[command(flatten)]
    launch: launch::Args,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// The main causes, the check, and a table of collections
    #[default]
    Text,
    /// The same, with every figure in bytes
    Json,
    /// A picture of the spaces over time
    Svg,
    /// The causes, the picture and the table, as one page
    Html,
}

/// All that is kept of the logs.
struct Report {
    sources: Vec<Source>,
    outline: Outline,
    digest: Digest,
}

impl Report {
    fn title(&self) -> String {
        let more = self.sources.len() - 1;
        let more = if more > 0 { format!(" and {more} more") } else { String::new() };
        text::one_line(&format!("{}{more}", self.sources[0]))
    }

    fn place(&self, Place { file, line }: Place) -> String {
        text::one_line(&format!("{}:{line}", self.sources[file]))
    }
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let line = args.launch.read()?;
    let setup = |profile| -> Setup { line.setup(profile, &Default::default(), &[]) };
    let source =
        |path: PathBuf| if path.as_os_str() == "-" { Source::Stdin } else { Source::File(path) };
    let sources: Vec<_> = args.files.into_iter().map(source).collect();
    let rows = args.rows.unwrap_or(if args.format == Format::Text { 20 } else { 1000 });
    let mut digest = Digest::new(rows, args.start);
    let given = Given { profile: args.profile, setup: &setup };
    let outline =
        heapspec_logs::read(&sources, &given, &mut |it, findings| digest.add(it, findings))?;
    for &file in &outline.truncated {
        output::warn(format_args!("{} ends in the middle of its compressed data", sources[file]));
    }

    let report = Report { sources, outline, digest };
    let listed = || View::new(&report, &report.digest.listed.rows());
    let picture = || {
        let View { trace, table } = View::new(&report, &report.digest.sample.rows());
        picture::draw(&report.title(), &trace, &table, &overview::caption(&report))
    };
    match args.format {
        Format::Text => {
            output::print(overview::render(&report) + &text::table(&listed().table, args.brief))?;
        }
        Format::Json => output::print_json(&json::render(&report))?,
        Format::Svg => output::print(picture().into_string() + "\n")?,
        Format::Html => {
            let body = html! { pre { (overview::render(&report)) } (picture()) (page::table(&listed().table)) };
            output::print(page::page(&report.title(), &body).into_string() + "\n")?;
        }
    }
    Ok(ExitCode::from(u8::from(report.digest.disagreements > 0)))
}
