//! `heapspec explain`: the heap that a JDK makes of some flags, and why.

mod comparison;
mod facts;
mod problems;
mod report;
mod text;

use std::process::ExitCode;

use anyhow::Result;
use heapspec_spec::{Host, Profile};

use self::report::Report;
use crate::{
    launch,
    output::{self, Format},
    selection,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  heapspec explain --profile 17 -- -Xmx4g -Xmn1g
  heapspec explain --profile 8,21 --memory 2Gi --cpus 1500m -- java -XX:MaxRAMPercentage=75.0 Main
  heapspec explain --profile 25 --cpus 8 --from jvm.options
  ps -o pid,args -p 4242 | heapspec explain --from - --versus -XX:+UseZGC

The exit status is 1 if some profile would not start, or has a flag that is not modelled.")]
pub(crate) struct Args {
    /// Releases (21, jdk21, 8-17, 17+); several are shown side by side [default: the newest]
    #[arg(long = "profile", value_name = "P", value_parser = selection::profiles, value_delimiter = ',')]
    profiles: Vec<&'static [Profile]>,
    #[command(flatten)]
    machine: launch::Machine,
    #[command(flatten)]
    versus: launch::Versus,
    /// The form of the output
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    launch: launch::Args,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let (line, host) = (args.launch.read()?, args.machine.over(Host::default()));
    let mut profiles = args.profiles.concat();
    if profiles.is_empty() {
        profiles.extend(Profile::ALL.last());
    }
    let mut reports = Vec::new();
    for versus in [Vec::new()].into_iter().chain(args.versus.read()?) {
        for &profile in &profiles {
            let arguments = line.arguments(profile, &host, &versus);
            reports.push(Report::new(profile, &arguments, &versus, &args.machine));
        }
    }

    match (args.format, &reports[..]) {
        (Format::Json, _) => output::print_json(&serde_json::json!({ "profiles": reports }))?,
        (Format::Text, [report]) => output::print(text::draw(report, &host))?,
        (Format::Text, _) => output::print(comparison::draw(&reports, &host))?,
    }
    let all_start = reports.iter().all(|report| report.outcome.heap().is_some());
    Ok(if all_start { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
