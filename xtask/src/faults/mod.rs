//! `cargo xtask faults`: a regression set. It breaks the reference in known ways, each of which the
//! suite must go on noticing.

mod copy;
mod fuzzing;
mod judge;
mod list;
pub(crate) mod mutants;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail, ensure};
use heapspec_harness::Case;

use self::{
    copy::Scratch,
    judge::{Catch, Judge},
    list::Fault,
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only these faults of xtask/faults.yaml
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Run the whole suite on each fault, and show every case that catches it
    #[arg(long)]
    all: bool,
    /// Give the fuzzer up to a minute for each fault of a portable rule, and leave the suite out
    #[arg(long, conflicts_with = "all")]
    fuzz: bool,
}

pub(crate) fn run(Args { names, all, fuzz }: Args) -> Result<()> {
    let mut faults = Fault::all()?;
    if let Some(name) = names.iter().find(|&name| !faults.iter().any(|it| it.name == *name)) {
        bail!("xtask/faults.yaml has no fault called `{name}`");
    }
    faults.retain(|fault| names.is_empty() || names.contains(&fault.name));

    if fuzz {
        return fuzzing::run(&faults, &Scratch::refresh("fuzz")?);
    }
    let scratch = Scratch::refresh("faults")?;
    let sound = scratch.build_sound()?;
    let collectors: BTreeSet<_> = faults.iter().map(|fault| fault.under.as_deref()).collect();
    let judges = collectors.into_iter().map(|it| Ok((it, Judge::calibrate(&sound, it)?)));
    let judges = judges.collect::<Result<BTreeMap<_, _>>>()?;
    let (mut caught, mut unproven) = (0, Vec::new());
    for fault in &faults {
        println!("{} ({}): {}", fault.name, fault.breaks.id, fault.about);
        fault.after.iter().for_each(|report| println!("    after {report}"));
        match (catches(fault, &scratch, &judges[&fault.under.as_deref()], all), &fault.missed) {
            (Ok(catches), _) => {
                show(&catches);
                caught += 1;
            }
            (Err(error), Some(why)) if error.is::<Uncaught>() => println!("    MISSED: {why}"),
            (Err(error), _) => {
                println!("    ERROR: {error:#}");
                unproven.push(fault.name.as_str());
            }
        }
    }
    println!("\n{caught} of {} faults of the regression set are caught.", faults.len());
    ensure!(unproven.is_empty(), "not caught: {}", unproven.join(", "));
    Ok(())
}

#[derive(Debug, thiserror::Error)]
#[error("no case catches it")]
struct Uncaught;

/// Every case that catches a fault, or else the first. Those that cite the rule that it breaks are
/// tried before the rest.
fn catches(fault: &Fault, scratch: &Scratch, judge: &Judge, all: bool) -> Result<Vec<Catch>> {
    let program = fault.build(scratch)?;
    let cites = |case: &Case| case.rules().chain(case.just_misses()).any(|it| it == fault.breaks);
    let mut catches = match all {
        true => judge.catches(&program, |_| true)?,
        false => Vec::from_iter(judge.first_catch(&program, cites)?),
    };
    if catches.is_empty() && !all {
        println!("    no case that cites the rule catches it");
        catches.extend(judge.first_catch(&program, |case| !cites(case))?);
    }
    ensure!(!catches.is_empty(), Uncaught);
    Ok(catches)
}

/// A line for each case, under the first profile in which it catches the fault.
fn show(catches: &[Catch]) {
    let mut catches: Vec<_> = catches.iter().collect();
    catches.sort_by_key(|catch| (catch.case().id(), catch.case().profile()));
    catches.dedup_by_key(|catch| catch.case().id());
    catches.iter().for_each(|catch| println!("    {catch}"));
}
