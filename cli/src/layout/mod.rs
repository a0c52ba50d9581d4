//! `heapspec layout`: where objects keep their fields, side by side across profiles and flags.

mod check;
mod drawing;
mod grid;
mod heap;
mod inline;
mod omissions;
mod settings;
mod shape;
mod snapshot;
mod summary;
mod survey;
mod types;

use std::{ffi::OsString, path::PathBuf, process::ExitCode};

use anyhow::Result;
use heapspec_classes::Library;
use serde::Serialize;

use self::{check::Changes, summary::Summary, survey::Survey};
use crate::output::{self, Format};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  heapspec layout java.lang.String 'Node {next: ref, tag: byte}' 'int[3]'
  heapspec layout --class-path app.jar 'com.shop.*' --profile 17 -- -XX:-UseCompressedOops
  heapspec layout app.jar --summary --profile 25 --versus -XX:+UseCompactObjectHeaders
  heapspec layout target/classes --check layouts.json
  heapspec layout heap.hprof --profile 25 --versus -XX:+UseCompactObjectHeaders

The exit status is 1 if --check finds a change.")]
pub(crate) struct Args {
    /// A class's name, a pattern such as 'com.shop.*', a jar, a folder, a .class, .java or YAML
    /// file, a class written out, or an array such as 'int[3]'; or alone, a heap dump or a class
    /// histogram, with `-` for standard input [default: all of the class path]
    #[arg(required_unless_present = "class_path", value_name = "CLASS | PATTERN | FILE")]
    types: Vec<String>,
    /// Jars, folders and class files, separated by `:`; `DIR/*` is every jar in DIR; may be repeated
    #[arg(long, value_name = "PATHS", aliases = ["classpath", "cp"])]
    class_path: Vec<OsString>,
    /// Take the JDK's classes from this JDK, and the profile too unless --profile is given
    #[arg(long, value_name = "DIR")]
    java_home: Option<PathBuf>,
    /// Also show each class's static fields, in the object that holds them: NAME.class
    #[arg(long)]
    statics: bool,
    /// Show a line for each class, and totals
    #[arg(long)]
    summary: bool,
    /// The order of the summary's lines
    #[arg(long, value_enum, value_name = "KEY", default_value_t, requires = "summary")]
    sort: summary::Order,
    /// Compare the layouts with the snapshot in this file, and show what changed
    #[arg(long, value_name = "FILE")]
    check: Option<PathBuf>,
    /// Accept the changes: write the snapshot
    #[arg(long, requires = "check")]
    update: bool,
    /// The form of the output
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    settings: settings::Args,
}

/// What `--summary` and `--check` print.
#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    summary: Option<Summary<'a>>,
    #[serde(flatten)]
    changes: Option<Changes>,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let class_path = types::class_path(&args.types, &args.class_path);
    let mut library = Library::open(&class_path, args.java_home.as_deref())?;
    let settings = args.settings.read(&library)?;
    if let Some(file) = heap::among(&args.types)? {
        anyhow::ensure!(args.check.is_none(), "--check is for classes, and {file} is a whole heap");
        return heap::run(file, &library, &settings, args.format);
    }

    let types = types::read(&args.types, &mut library)?;
    let (survey, omissions) = Survey::new(&library, &settings, &types, args.statics)?;
    let completeness = omissions.report(&survey);
    if survey.rows.is_empty() || args.check.is_some() && completeness.is_err() {
        completeness?;
        anyhow::bail!("there is no class to lay out");
    }

    let mut status = ExitCode::SUCCESS;
    if args.summary || args.check.is_some() {
        let summary = args.summary.then(|| Summary::new(&survey, args.sort));
        let changes = args.check.map(|file| check::run(&survey, file, args.update)).transpose()?;
        if changes.as_ref().is_some_and(Changes::is_failure) {
            status = ExitCode::FAILURE;
        }
        Report { summary, changes }.print(args.format)?;
    } else {
        drawing::print(&survey, args.format)?;
    }
    completeness.map(|()| status)
}

impl Report<'_> {
    fn print(&self, format: Format) -> Result<()> {
        if format == Format::Json {
            return output::print_json(self);
        }
        let texts =
            [self.summary.as_ref().map(Summary::draw), self.changes.as_ref().map(Changes::draw)];
        output::print(texts.into_iter().flatten().collect::<Vec<_>>().join("\n"))
    }
}
