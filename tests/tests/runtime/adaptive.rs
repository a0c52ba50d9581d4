//! Parallel's adaptive size policy, by a clock that the test drives.

use std::time::Duration;

use heapspec_reference::{Error, Heap, Result};
use heapspec_spec::{Bytes, Kind};

use crate::{Lists, heap};

/// A heap in which each collection seems to take `pause` milliseconds, and to follow `run` of work.
fn timed(flags: &str, run: u64, pause: u64) -> Heap {
    let heap = heap(&format!("-XX:+UseParallelGC -XX:ParallelGCThreads=2 -Xms16m {flags}"));
    let (mut now, mut steps) = (Duration::ZERO, [run, pause].into_iter().cycle());
    heap.set_clock(move || {
        now += Duration::from_millis(steps.next().unwrap());
        now
    });
    heap
}

/// Eden's capacity after each of `count` more young collections.
fn edens(heap: &Heap, count: usize) -> Result<Vec<Bytes>> {
    let (mutator, young) = (&mut heap.attach()?, || heap.observe().collections.young);
    let mut next = || {
        let before = young();
        while young() == before {
            mutator.allocate_array(Kind::Byte, 100_000)?;
        }
        Ok(heap.observe().eden.capacity.unwrap())
    };
    (0..count).map(|_| next()).collect()
}

#[test]
fn eden_grows_to_its_bound_while_collections_cost_too_much() -> Result<()> {
    let heap = timed("-Xmx96m", 10, 10);
    let edens = edens(&heap, 20)?;
    assert!(edens.is_sorted(), "{edens:?}");
    // Young is a third of the heap, and nothing survives.
    assert_eq!(edens[19], Bytes::mib(31), "{edens:?}");
    Ok(())
}

#[test]
fn eden_keeps_its_size_while_collections_are_cheap() -> Result<()> {
    let edens = edens(&timed("-Xmx96m", 10_000, 1), 20)?;
    assert!(edens.iter().all(|&eden| eden < Bytes::mib(5)), "{edens:?}");
    Ok(())
}

#[test]
fn the_pause_goal_comes_before_throughput() -> Result<()> {
    let edens = edens(&timed("-Xmx96m -XX:MaxGCPauseMillis=5", 10, 10), 20)?;
    assert!(edens.iter().all(|&eden| eden < Bytes::mib(5)), "{edens:?}");
    Ok(())
}

#[test]
fn eden_shrinks_again_once_both_goals_are_met() -> Result<()> {
    let heap = timed("-Xmx96m", 10, 10);
    let grown = edens(&heap, 20)?[19];
    let (mut now, mut steps) = (Duration::from_secs(1), [10_000, 1].into_iter().cycle());
    heap.set_clock(move || {
        now += Duration::from_millis(steps.next().unwrap());
        now
    });
    let edens = edens(&heap, 30)?;
    assert!(edens[29] < grown / 2, "{edens:?}");
    Ok(())
}

#[test]
fn a_program_that_only_collects_meets_the_overhead_limit_and_can_go_on() -> Result<()> {
    let allocations_until_exhausted = |run, pause| {
        let heap = timed("-Xmx16m -XX:GCHeapFreeLimit=100", run, pause);
        let (lists, mutator) = (Lists::new(&heap), &mut heap.attach()?);
        let list = lists.counting(mutator, 520_000)?;
        let failed = (0..2000).position(|_| mutator.allocate_array(Kind::Byte, 100_000).is_err());
        mutator.allocate_array(Kind::Byte, 100_000)?;
        lists.assert_counts(mutator, &list, 520_000);
        Ok::<_, Error>(failed)
    };
    assert!(allocations_until_exhausted(1, 1000)?.is_some());
    assert_eq!(allocations_until_exhausted(1000, 1)?, None);
    Ok(())
}
