//! The workloads of `cargo xtask bench`, on the reference heap's public interface. Each does what
//! its namesake in `java/` does.

#![forbid(unsafe_code)]

mod binary_trees;
mod gcbench;
mod old_churn;
mod random;
mod scaling;
mod server;
mod tree;
mod two_threads;

use std::{
    env, error, fs,
    sync::mpsc,
    time::{Duration, Instant},
};

use heapspec_reference::{Heap, Mutator, Result, plan::Plan};
use heapspec_spec::{Host, Profile};

use self::tree::{Plain, Trees, Tuned};

const USAGE: &str = "usage: heapspec-bench tuned|plain WORKLOAD SIZE PROFILE [JVM FLAGS], or heapspec-bench scaling";

type Failure = Box<dyn error::Error>;

/// One deterministic unit of allocation work.
trait Workload {
    /// Runs the work once, and gives a checksum that every port must reproduce.
    fn run(&mut self, mutator: &mut Mutator) -> Result<i64>;
}

fn main() -> Result<(), Failure> {
    match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [name] if name == "scaling" => scaling::report(),
        [way, name, size, profile, flags @ ..] if way == "tuned" => {
            report::<Tuned>(name, size.parse()?, start(profile.parse()?, flags)?)
        }
        [way, name, size, profile, flags @ ..] if way == "plain" => {
            report::<Plain>(name, size.parse()?, start(profile.parse()?, flags)?)
        }
        _ => Err(USAGE.into()),
    }
}

fn start(profile: Profile, flags: &[impl AsRef<str>]) -> Result<Heap, Failure> {
    Ok(Heap::new(&Plan::new(profile, flags, &Host::default())?)?)
}

/// Runs once to warm up and twice timed, then prints one line of JSON.
fn report<T: Trees>(name: &str, size: u32, heap: Heap) -> Result<(), Failure> {
    let mutator = &mut heap.attach()?;
    let mut workload: Box<dyn Workload> = match name {
        "binary-trees" => Box::new(binary_trees::BinaryTrees::<T>::new(&heap, size)?),
        "gcbench" => Box::new(gcbench::GcBench::<T>::new(&heap, size)?),
        "old-churn" => Box::new(old_churn::OldChurn::<T::Ref>::new(mutator, size)?),
        "two-threads" => Box::new(two_threads::TwoThreads::<T>::new(&heap, size)?),
        "server" => Box::new(server::Server::<T::Ref>::new(mutator, size)?),
        _ => return Err(format!("there is no workload `{name}`").into()),
    };
    workload.run(mutator)?;

    let (sender, lengths) = mpsc::channel();
    heap.on_pause(move |length| _ = sender.send(ms(length)));
    let (counted, paused, cpu) = (heap.observe().collections, heap.pauses(), cpu_ms()?);
    let start = Instant::now();
    let checksum = workload.run(mutator)? + workload.run(mutator)?;
    let (elapsed, counts, pauses) = (start.elapsed(), heap.observe().collections, heap.pauses());
    println!(
        r#"{{"ms":{:.1},"cpu_ms":{},"young_n":{},"young_ms":{:.1},"full_n":{},"full_ms":{:.1},"pauses_ms":{:.3?},"peak_kib":{},"checksum":{checksum}}}"#,
        ms(elapsed),
        cpu_ms()? - cpu,
        counts.young.unwrap_or(0) - counted.young.unwrap_or(0),
        ms(pauses.young - paused.young),
        counts.full.unwrap_or(0) - counted.full.unwrap_or(0),
        ms(pauses.full - paused.full),
        Vec::from_iter(lengths.try_iter()),
        status_kib("VmHWM")?,
    );
    Ok(())
}

fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// The user and system time of all threads: fields 14 and 15 of proc_pid_stat(5), in ticks of 10 ms.
fn cpu_ms() -> Result<u64, Failure> {
    let stat = fs::read_to_string("/proc/self/stat")?;
    let from_third = stat.rsplit_once(") ").ok_or("no such status")?.1.split(' ');
    Ok(10 * from_third.skip(11).take(2).map(str::parse::<u64>).sum::<Result<u64, _>>()?)
}

/// A line of the system's account of this process's memory.
fn status_kib(key: &str) -> Result<u64, Failure> {
    let status = fs::read_to_string("/proc/self/status")?;
    let line = status.lines().find_map(|line| line.strip_prefix(key)).ok_or("no such status")?;
    Ok(line.trim_matches(|c: char| !c.is_ascii_digit()).parse()?)
}
