//! `cargo xtask jdks`: the suite on the real JDKs, which are the judges of the spec.

mod confirmation;
pub(crate) mod install;
mod isolation;
mod run;
mod table;

use anyhow::{Result, ensure};
use heapspec_harness::Suite;
use heapspec_spec::{Collector, Level, Profile};

pub(crate) use self::install::home;
use self::run::{Jvm, Run};
use crate::workspace;

/// The collectors besides Serial that must pass the portable levels, or one of them.
const OTHER_COLLECTORS: [(Profile, Collector, Option<Level>); 6] = [
    (Profile::Jdk8, Collector::Cms, None),
    (Profile::Jdk11, Collector::G1, Some(Level::Incremental)),
    (Profile::Jdk17, Collector::G1, Some(Level::Incremental)),
    (Profile::Jdk21, Collector::G1, Some(Level::Incremental)),
    (Profile::Jdk25, Collector::Parallel, None),
    (Profile::Jdk25, Collector::G1, None),
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The JDKs to run, such as `jdk8` [default: all six]
    profiles: Vec<Profile>,
    /// Update spec/chapters/confirmation.md, rather than fail if it is stale
    #[arg(long)]
    write: bool,
    /// Give each JDK another sixth of the cases, and leave confirmation.md alone
    #[arg(long, conflicts_with = "write")]
    slice: bool,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let is_wanted = |profile| args.profiles.is_empty() || args.profiles.contains(&profile);
    let whole_suite =
        Profile::ALL.iter().map(|&profile| Jvm { profile, collector: None, level: None });
    let portable =
        OTHER_COLLECTORS.map(|(profile, it, level)| Jvm { profile, collector: Some(it), level });
    let jvms = whole_suite.chain(portable).filter(|jvm| is_wanted(jvm.profile));

    let heapspec = workspace::build_heapspec()?;
    for &profile in Profile::ALL.iter().filter(|&&profile| is_wanted(profile)) {
        isolation::check(profile, &heapspec)?;
    }
    let skipped = |jvm: Jvm| if args.slice { others_share(jvm.profile) } else { Ok(Vec::new()) };
    let runs =
        jvms.map(|jvm| Run::on(jvm, &heapspec, &skipped(jvm)?)).collect::<Result<Vec<_>>>()?;
    println!("{}", table::by_level(&runs));

    let complaints: Vec<_> = (runs.iter())
        .flat_map(|run| run.complaints.iter().map(|it| format!("{}: {it}", run.jvm)))
        .collect();
    ensure!(
        complaints.is_empty(),
        "{}\nto see why: cargo xtask conformance --adapter hotspot --java-home .jdks/N --case ID",
        complaints.join("\n")
    );
    if args.slice { Ok(()) } else { confirmation::reconcile(&runs, args.write) }
}

/// The ids of the cases that a slice leaves to the other JDKs. Each case goes to one of its profiles.
fn others_share(profile: Profile) -> Result<Vec<String>> {
    let (suite, mut ids) = (Suite::embedded()?, Vec::new());
    for (turn, same) in suite.cases().chunk_by(|one, other| one.id() == other.id()).enumerate() {
        let any = Profile::ALL[turn % Profile::ALL.len()];
        if same[turn % same.len()].profile().unwrap_or(any) != profile {
            ids.push(same[0].id().to_owned());
        }
    }
    Ok(ids)
}
