//! `heapspec list`: the cases, without running them.

use std::{collections::BTreeSet, process::ExitCode};

use anyhow::{Result, ensure};
use heapspec_harness::{Case, printable};
use heapspec_spec::{Level, Profile};
use serde::Serialize;

use crate::{
    output::{self, Format},
    selection,
};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  heapspec list --level weak")]
pub(crate) struct Args {
    #[command(flatten)]
    selection: selection::Args,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

/// A case with all its profiles.
#[derive(Serialize)]
struct Listed<'a> {
    case: &'a str,
    about: &'a str,
    level: Level,
    profiles: Vec<Profile>,
    rules: BTreeSet<&'static str>,
    just_misses: BTreeSet<&'static str>,
    recorded: bool,
}

impl<'a> Listed<'a> {
    fn new(each: &'a [Case]) -> Self {
        Self {
            case: each[0].id(),
            about: each[0].about(),
            level: each[0].level(),
            profiles: each.iter().filter_map(Case::profile).collect(),
            rules: each.iter().flat_map(Case::rules).map(|rule| rule.id).collect(),
            just_misses: each.iter().flat_map(Case::just_misses).map(|rule| rule.id).collect(),
            recorded: each[0].is_recorded(),
        }
    }

    fn line(&self) -> String {
        let about = self.about.split_whitespace().collect::<Vec<_>>().join(" ");
        printable(&format!("{:<12} {:<59} {about}", self.level, self.case)).trim_end().to_owned()
            + "\n"
    }
}

pub(crate) fn run(Args { selection, format }: Args) -> Result<ExitCode> {
    let mut cases = selection.filtered(&selection.suite()?)?;
    let is_wanted =
        |profile| selection.profiles().is_empty() || selection.profiles().contains(&profile);
    cases.retain(|case| case.profile().is_none_or(is_wanted));
    ensure!(!cases.is_empty(), "no case is selected");
    let listed = cases.chunk_by(|one, other| one.id() == other.id()).map(Listed::new);
    match format {
        Format::Text => output::print(listed.map(|case| case.line()).collect::<String>())?,
        Format::Json => output::print_json(&listed.collect::<Vec<_>>())?,
    }
    Ok(ExitCode::SUCCESS)
}
