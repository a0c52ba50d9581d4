//! `heapspec explain`: the heap that a JDK makes of some flags, and why.

mod account;
mod comparison;
mod facts;
mod text;

use std::process::ExitCode;

use anyhow::Result;
use heapspec_spec::{Host, Profile};

use self::account::{Account, Outcome};
use crate::{
    launch,
    output::{self, Format},
    selection,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  heapspec explain --profile jdk17 -- -Xmx4g -Xmn1g
  heapspec explain --profile jdk8 --profile jdk21 --memory 2g --cpus 2 -- -XX:MaxRAMPercentage=75.0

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
    let mut accounts = Vec::new();
    for versus in [Vec::new()].into_iter().chain(args.versus.read()?) {
        for &profile in &profiles {
            let setup = line.setup(profile, &host, &versus);
            launch::warnings(&setup).iter().for_each(output::warn);
            accounts.push(Account::new(profile, setup));
        }
    }

    match (args.format, &accounts[..]) {
        (Format::Json, _) => output::print_json(&serde_json::json!({ "profiles": accounts }))?,
        (Format::Text, [account]) => output::print(text::draw(account, &host))?,
        (Format::Text, _) => output::print(comparison::draw(&accounts, &host))?,
    }
    let all_start = accounts.iter().all(|account| matches!(account.outcome, Outcome::Starts(_)));
    Ok(if all_start { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
