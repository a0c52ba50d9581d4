//! How pauses grow with the heap, and what an idle heap costs.

use std::time::{Duration, Instant};

use heapspec_reference::{Global, Heap, Mutator, Result};
use heapspec_spec::{Gc, Kind, Profile};

use crate::{
    Failure, start, status_kib,
    tree::{Trees, Tuned},
};

/// Each figure is the least of this many, since noise only ever adds.
const SAMPLES: usize = 7;
const FLAGS: [&str; 5] =
    ["-XX:+UseSerialGC", "-Xms1g", "-Xmx1g", "-Xmn64m", "-XX:MarkSweepDeadRatio=0"];

/// A tree of this depth takes 1.5 MiB.
const DEPTH: u32 = 15;

/// Prints one line of JSON for each check.
pub(crate) fn report() -> Result<(), Failure> {
    idle()?;
    for trees in [32, 320] {
        let heap = start(Profile::Jdk25, &FLAGS)?;
        let mutator = &mut heap.attach()?;
        let shape = Tuned::new(&heap, &[])?;
        let mut forest = plant(mutator, &shape, trees + SAMPLES)?;

        // Each time one of the lowest trees dies, so that nearly all the rest move.
        let full = least(|| {
            forest.remove(0);
            Ok(pause(&heap, mutator, Gc::Full))
        })?;
        let young = least(|| {
            let _alive = shape.bottom_up(mutator, DEPTH - 4)?.to_global();
            Ok(pause(&heap, mutator, Gc::Young))
        })?;
        let old = heap.observe().old.used.unwrap_or_default();
        println!(
            r#"{{"old_mib":{},"full_ms":{:.2},"young_ms":{:.3}}}"#,
            old.0 >> 20,
            full.as_secs_f64() * 1e3,
            young.as_secs_f64() * 1e3,
        );
    }
    Ok(())
}

fn idle() -> Result<(), Failure> {
    let (resident, began) = (status_kib("VmRSS")?, Instant::now());
    let heap = start(Profile::Jdk25, &["-XX:+UseSerialGC", "-Xms64m", "-Xmx30g"])?;
    heap.attach()?.allocate_array(Kind::Byte, 0)?;
    let (elapsed, seen) = (began.elapsed(), heap.observe());
    let spaces = [seen.eden, seen.from, seen.to, seen.old];
    println!(
        r#"{{"idle_start_ms":{:.2},"committed_mib":{},"resident_kib":{}}}"#,
        elapsed.as_secs_f64() * 1e3,
        spaces.iter().filter_map(|space| space.capacity).map(|size| size.0).sum::<u64>() >> 20,
        status_kib("VmRSS")? - resident,
    );
    Ok(())
}

/// Trees that lie in the old generation in the order given.
fn plant(mutator: &mut Mutator, shape: &Tuned, count: usize) -> Result<Vec<Global>> {
    let mut tree = || Ok(shape.bottom_up(mutator, DEPTH)?.to_global());
    let forest = (0..count).map(|_| tree()).collect::<Result<Vec<_>>>()?;
    mutator.collect(Gc::Full);
    let offset = |tree: &Global| Ok((mutator.get(tree)?.location().offset, tree.clone()));
    let mut placed = forest.iter().map(offset).collect::<Result<Vec<_>>>()?;
    placed.sort_by_key(|&(offset, _)| offset);
    Ok(placed.into_iter().map(|(_, tree)| tree).collect())
}

fn pause(heap: &Heap, mutator: &mut Mutator, kind: Gc) -> Duration {
    let total = || heap.pauses().young + heap.pauses().full;
    let before = total();
    mutator.collect(kind);
    total() - before
}

fn least(mut sample: impl FnMut() -> Result<Duration>) -> Result<Duration> {
    (0..SAMPLES).try_fold(Duration::MAX, |least, _| Ok(least.min(sample()?)))
}
