//! `heapspec explain`: the heap that a JDK makes of some flags, and why.

mod account;
mod comparison;
mod facts;
mod text;

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use heapspec_spec::{Bytes, Host, Profile, Setup};

use self::account::{Account, Outcome};
use crate::output::{self, Format};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  heapspec explain --profile jdk17 -- -Xmx4g -Xmn1g
  heapspec explain --profile jdk8 --profile jdk21 --memory 2g --cpus 2 -- -XX:MaxRAMPercentage=75.0

The exit status is 1 if some profile would not start, or has a flag that is not modelled.")]
pub(crate) struct Args {
    /// A release, or a span such as jdk17+; several are shown side by side [default: the newest]
    #[arg(long = "profile", value_name = "P", value_parser = Profile::span, value_delimiter = ',')]
    profiles: Vec<&'static [Profile]>,
    /// The memory that the process may use, any container limit included
    #[arg(long, value_name = "SIZE", default_value_t = Host::default().memory)]
    memory: Bytes,
    /// The processors that it may use
    #[arg(long, value_name = "N", default_value_t = Host::default().cpus)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    cpus: u32,
    /// The size of the host's large pages, if it has a pool of them
    #[arg(long, value_name = "SIZE")]
    #[arg(value_parser = PossibleValuesParser::new(["2m", "4m", "1g"]).try_map(|size| size.parse::<Bytes>()))]
    large_pages: Option<Bytes>,
    /// Explain a 32-bit JVM
    #[arg(long = "32-bit")]
    is_32_bit: bool,
    /// A variable that the JVM would see, such as JAVA_TOOL_OPTIONS=-Xmx1g
    #[arg(long = "env", value_name = "NAME=VALUE", value_parser = variable)]
    environment: Vec<(String, String)>,
    /// The form of the output
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// What one would type after `java`
    #[arg(last = true, value_name = "JVM FLAGS")]
    flags: Vec<String>,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let mut setup = Setup::default();
    setup.flags = args.flags;
    setup.environment = args.environment.into_iter().collect();
    setup.host = Host::new(args.memory, args.cpus);
    setup.host.large_page_size = args.large_pages;
    if args.is_32_bit {
        setup.host.bits = 32;
    }
    let mut profiles = args.profiles.concat();
    if profiles.is_empty() {
        profiles.extend(Profile::ALL.last());
    }
    let accounts: Vec<_> = profiles.into_iter().map(|it| Account::new(it, setup.clone())).collect();

    match (args.format, &accounts[..]) {
        (Format::Json, _) => output::print_json(&serde_json::json!({ "profiles": accounts }))?,
        (Format::Text, [account]) => output::print(text::draw(account, &setup.host))?,
        (Format::Text, _) => output::print(comparison::draw(&accounts, &setup.host))?,
    }
    let all_start = accounts.iter().all(|account| matches!(account.outcome, Outcome::Starts(_)));
    Ok(if all_start { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn variable(text: &str) -> Result<(String, String)> {
    let (name, value) = text.split_once('=').context("write it as NAME=VALUE")?;
    Ok((name.to_owned(), value.to_owned()))
}
