//! `cargo xtask bench`: the same workloads on the reference and on HotSpot, in turns.

mod contender;
mod report;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use heapspec_spec::Profile;
use xshell::cmd;

use self::{
    contender::{Contender, Programs, Sample},
    report::Outcome,
};
use crate::workspace;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only these workloads
    #[arg(value_name = "WORKLOAD", value_parser = WORKLOADS.map(|it| it.name))]
    workloads: Vec<String>,
    /// The collector of both sides
    #[arg(long, value_enum, default_value_t = Collector::Serial)]
    collector: Collector,
    /// The workers of both sides
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u16).range(1..))]
    workers: u16,
    /// How many times each program runs each workload
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    /// Leave out all but the tuned reference and HotSpot
    #[arg(long, alias = "serial-only")]
    pair: bool,
    /// Add the Boehm collector, for scale
    #[arg(long, conflicts_with = "pair")]
    boehm: bool,
    /// Show how the reference's pauses grow with the heap, and what an idle heap costs
    #[arg(long, exclusive = true)]
    scaling: bool,
    /// What to print
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

impl Args {
    fn contenders(&self, workload: &Workload) -> Vec<Contender> {
        let is_parallel = self.collector != Collector::Serial && self.workers > 1;
        let extras = [
            (Contender::Plain, true),
            (Contender::OneWorker, is_parallel && workload.name == "old-churn"),
            (Contender::Floor, workload.name == "binary-trees"),
            (Contender::Boehm, self.boehm && workload.name != "server"),
        ];
        let extras = extras.into_iter().filter(|&(_, is_wanted)| is_wanted && !self.pair);
        [Contender::Reference, Contender::HotSpot]
            .into_iter()
            .chain(extras.map(|it| it.0))
            .collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Collector {
    Serial,
    Parallel,
    G1,
    /// Beside JDK 11's
    Cms,
}

impl Collector {
    fn flag(self) -> &'static str {
        match self {
            Self::Serial => "-XX:+UseSerialGC",
            Self::Parallel => "-XX:+UseParallelGC",
            Self::G1 => "-XX:+UseG1GC",
            Self::Cms => "-XX:+UseConcMarkSweepGC",
        }
    }

    fn profile(self) -> Profile {
        if self == Self::Cms { Profile::Jdk11 } else { Profile::Jdk25 }
    }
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

const WORKLOADS: [Workload; 5] = [
    Workload { name: "binary-trees", size: 18, heap_mib: 256, young_mib: 64 },
    Workload { name: "gcbench", size: 5, heap_mib: 64, young_mib: 16 },
    Workload { name: "old-churn", size: 3_000_000, heap_mib: 256, young_mib: 64 },
    Workload { name: "two-threads", size: 18, heap_mib: 256, young_mib: 64 },
    Workload { name: "server", size: 1_000_000, heap_mib: 256, young_mib: 64 },
];

pub(crate) fn run(args: Args) -> Result<()> {
    if args.scaling {
        let (shell, reference) = (workspace::shell()?, contender::build_reference()?);
        return Ok(cmd!(shell, "{reference} scaling").quiet().run()?);
    }
    let programs = Programs::build(args.collector, args.workers, args.boehm)?;
    let is_wanted = |it: &&Workload| {
        args.workloads.is_empty() || args.workloads.iter().any(|name| name == it.name)
    };
    let measure = |it| measure(&programs, &args.contenders(it), it, args.runs.into());
    let outcomes = WORKLOADS.iter().filter(is_wanted).map(measure).collect::<Result<Vec<_>>>()?;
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
