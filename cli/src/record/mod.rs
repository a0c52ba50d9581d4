//! `heapspec record`: cases with their expectations filled in from real JDKs.

use std::{path::PathBuf, process::ExitCode};

use anyhow::{Context, Result, ensure};
use heapspec_harness::{Suite, record::record};

use crate::{heaps, output};

const EXAMPLES: &str = "\
Examples:
  heapspec record question.yaml
  heapspec record question.yaml --java-home /opt/jdk8 --java-home /opt/jdk25 -o answer.yaml";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Case files whose expectations are blank, partial or absent, or folders of them
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// A JDK to record from; may be repeated
    #[arg(long, value_name = "DIR", env = "JAVA_HOME", hide_env_values = true, required = true)]
    java_home: Vec<PathBuf>,
    /// Write the cases to this file, and not to standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Overwrite the --output file, even if it is the input
    #[arg(long, requires = "output")]
    force: bool,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    if let Some(file) = &args.output {
        ensure!(args.force || !file.exists(), "{} exists; --force overwrites it", file.display());
    }
    let suite = Suite::load(&args.paths)?;
    let jdks = args.java_home.into_iter().map(|home| heaps::Args::default().on_jdk(home).open());
    let jdks = jdks.collect::<Result<Vec<_>>>()?;

    let progress = output::progress(suite.cases().len());
    let recording = record(suite.cases(), &jdks, || progress.inc(1));
    progress.finish_and_clear();

    recording.corrections.iter().for_each(|it| output::note(format_args!("corrected: {it}")));
    recording.problems.iter().for_each(|it| output::note(format_args!("not recorded: {it}")));
    ensure!(
        recording.recorded > 0,
        "nothing was recorded{}",
        if recording.problems.is_empty() { ": no case has the profile of a JDK given" } else { "" }
    );
    Suite::parse("the recording", &recording.yaml).context("nothing was written")?;
    match &args.output {
        Some(file) => output::write_file(file, &recording.yaml)?,
        None => output::print(&recording.yaml)?,
    }
    Ok(ExitCode::from(u8::from(!recording.problems.is_empty())))
}
