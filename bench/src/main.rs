//! The workloads of `cargo xtask bench`, on the reference heap's public interface. Each does what
//! its namesake in `java/` does.

#![forbid(unsafe_code)]

mod binary_trees;
mod gcbench;
mod old_churn;
mod scaling;
mod tree;
mod two_threads;

use std::{env, error, fs, time::Instant};

use heapspec_reference::{Heap, Mutator, Result, Shifted, plan::Plan};
use heapspec_spec::{Host, Profile};

const USAGE: &str = "usage: heapspec-bench WORKLOAD SIZE [JVM FLAGS], or heapspec-bench scaling";

/// Every heap here ends below 4 GiB, so its oops are unscaled. HotSpot compiles for that too.
type Ref = Shifted<0>;

type Failure = Box<dyn error::Error>;

/// One deterministic unit of allocation work.
trait Workload {
    /// Runs the work once, and gives a checksum that every port must reproduce.
    fn run(&mut self, mutator: &mut Mutator) -> Result<i64>;
}

fn main() -> Result<(), Failure> {
    match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [name] if name == "scaling" => scaling::report(),
        [name, size, flags @ ..] => report(name, size.parse()?, flags),
        _ => Err(USAGE.into()),
    }
}

fn start(flags: &[impl AsRef<str>]) -> Result<Heap, Failure> {
    Ok(Heap::new(&Plan::new(Profile::Jdk25, flags, &Host::default())?)?)
}

/// Runs once to warm up and once timed, then prints one line of JSON.
fn report(name: &str, size: u32, flags: &[String]) -> Result<(), Failure> {
    let heap = start(flags)?;
    let mutator = &mut heap.attach()?;
    let mut workload: Box<dyn Workload> = match name {
        "binary-trees" => Box::new(binary_trees::BinaryTrees::new(&heap, size)?),
        "gcbench" => Box::new(gcbench::GcBench::new(&heap, size)?),
        "old-churn" => Box::new(old_churn::OldChurn::new(mutator, size)?),
        "two-threads" => Box::new(two_threads::TwoThreads::new(&heap, size)?),
        _ => return Err(format!("there is no workload `{name}`").into()),
    };
    workload.run(mutator)?;

    let (counted, paused, start) = (heap.observe().collections, heap.pauses(), Instant::now());
    let checksum = workload.run(mutator)?;
    let (elapsed, counts, pauses) = (start.elapsed(), heap.observe().collections, heap.pauses());
    println!(
        r#"{{"ms":{:.1},"young_n":{},"young_ms":{:.1},"full_n":{},"full_ms":{:.1},"peak_kib":{},"checksum":{checksum}}}"#,
        elapsed.as_secs_f64() * 1e3,
        counts.young.unwrap_or(0) - counted.young.unwrap_or(0),
        (pauses.young - paused.young).as_secs_f64() * 1e3,
        counts.full.unwrap_or(0) - counted.full.unwrap_or(0),
        (pauses.full - paused.full).as_secs_f64() * 1e3,
        status_kib("VmHWM")?,
    );
    Ok(())
}

/// A line of the system's account of this process's memory.
fn status_kib(key: &str) -> Result<u64, Failure> {
    let status = fs::read_to_string("/proc/self/status")?;
    let line = status.lines().find_map(|line| line.strip_prefix(key)).ok_or("no such status")?;
    Ok(line.trim_matches(|c: char| !c.is_ascii_digit()).parse()?)
}
