//! `cargo xtask bench`: the same workloads on the reference and on JDK 25, in turns.

mod contender;
mod report;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use xshell::cmd;

use self::{
    contender::{Contender, Programs, Sample},
    report::Outcome,
};
use crate::workspace;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many times each program runs each workload
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    /// Leave out Parallel and Boehm, which are there for scale
    #[arg(long)]
    serial_only: bool,
    /// Show how the reference's pauses grow with the heap, and what an idle heap costs
    #[arg(long, conflicts_with_all = ["runs", "serial_only", "format"])]
    scaling: bool,
    /// What to print
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

/// A workload with its size and its heap.
struct Workload {
    name: &'static str,
    size: u32,
    heap_mib: u32,
    young_mib: u32,
}

const WORKLOADS: [Workload; 4] = [
    Workload { name: "binary-trees", size: 18, heap_mib: 256, young_mib: 64 },
    Workload { name: "gcbench", size: 5, heap_mib: 64, young_mib: 16 },
    Workload { name: "old-churn", size: 3_000_000, heap_mib: 256, young_mib: 64 },
    Workload { name: "two-threads", size: 18, heap_mib: 256, young_mib: 64 },
];

pub(crate) fn run(args: Args) -> Result<()> {
    if args.scaling {
        let (shell, reference) = (workspace::shell()?, contender::build_reference()?);
        return Ok(cmd!(shell, "{reference} scaling").quiet().run()?);
    }
    let contenders = if args.serial_only { &Contender::ALL[..2] } else { &Contender::ALL };
    let programs = Programs::build(contenders)?;
    let measure = |workload| measure(&programs, contenders, workload, args.runs.into());
    let outcomes = WORKLOADS.iter().map(measure).collect::<Result<Vec<_>>>()?;
    match args.format {
        Format::Text => println!("{}", report::text(&outcomes)),
        Format::Json => println!("{:#}", report::json(&outcomes)),
    }
    Ok(())
}

/// Every contender runs once in each round, and a different one goes first each time, so that a
/// drift in the machine's speed falls on all alike.
fn measure(
    programs: &Programs,
    contenders: &[Contender],
    workload: &Workload,
    rounds: usize,
) -> Result<Outcome> {
    eprintln!("Timing {}", workload.name);
    let mut samples: Vec<(_, Vec<Sample>)> =
        contenders.iter().map(|&it| (it, Vec::new())).collect();
    let mut expected = None;
    for round in 0..rounds {
        for turn in round..round + contenders.len() {
            let (contender, samples) = &mut samples[turn % contenders.len()];
            let sample = programs.run(*contender, workload)?;
            let (first, checksum) = *expected.get_or_insert((*contender, sample.checksum));
            ensure!(
                sample.checksum == checksum,
                "{}: {contender:?} gave the checksum {}, but {first:?} gave {checksum}",
                workload.name,
                sample.checksum,
            );
            samples.push(sample);
        }
    }
    Ok(Outcome { name: workload.name, samples })
}
