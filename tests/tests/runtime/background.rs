//! Cycles that a background thread runs beside busy mutators.

use std::{
    env, thread,
    time::{Duration, Instant},
};

use heapspec_reference::{Heap, Mutator, Result, plan::Plan};
use heapspec_spec::{Collector, Gc, Host, Kind, Profile};

use crate::{Lists, heap_of};

const MUTATORS: u64 = 8;
const LENGTH: i64 = 50;

/// Keeps a table of lists, and replaces and exchanges them until `is_over`.
fn churn(mutator: &mut Mutator, seed: u64, slots: u32, is_over: impl Fn() -> bool) -> Result<()> {
    let (lists, mut random) = (Lists::new(mutator.heap()), fastrand::Rng::with_seed(seed));
    let table = mutator.allocate_array(Kind::Ref, slots)?.to_global();
    for round in 0.. {
        let list = lists.counting(mutator, LENGTH)?;
        mutator.allocate_array(Kind::Byte, if random.u16(..2000) == 0 { 600_000 } else { 2000 })?;
        let [one, other] = [(); 2].map(|()| random.u32(..slots.min(round + 1)));
        let table = mutator.get(&table)?;
        table.store_element(if round < slots { round } else { random.u32(..slots) }, &list)?;
        let moved = mutator.get(table.load_element(one)?)?;
        table.store_element(one, table.load_element(other)?)?;
        table.store_element(other, moved)?;
        lists.assert_counts(mutator, &moved.to_global(), LENGTH);
        if round >= 2 * slots && is_over() {
            break;
        }
    }
    Ok(())
}

/// Runs until each table has been replaced about once, and for at least `SOAK_SECONDS` if that is set.
fn soak(heap: &Heap, slots: u32) {
    let seconds = env::var("SOAK_SECONDS").map_or(0, |it| it.parse().unwrap());
    let end = Instant::now() + Duration::from_secs(seconds);
    let is_over = || Instant::now() >= end;
    heap.keep_history();
    thread::scope(|scope| {
        let spawn = |seed| scope.spawn(move || churn(&mut heap.attach()?, seed, slots, is_over));
        let threads: Vec<_> = (0..MUTATORS).map(spawn).collect();
        threads.into_iter().for_each(|thread| thread.join().unwrap().unwrap());
    });
    let history = heap.take_history();
    let count = |kind| history.iter().filter(|it| it.kind == kind).count();
    let [young, cycle, full] = [Gc::Young, Gc::Cycle, Gc::Full].map(count);
    println!("{young} young collections, {cycle} pauses of cycles, {full} full collections");
}

#[test]
fn eight_mutators_run_beside_cms_cycles_back_to_back() {
    let flags = "-XX:+UseConcMarkSweepGC -Xms24m -Xmx24m -Xmn4m -XX:ParallelGCThreads=2 \
                 -XX:CMSTriggerInterval=0 -XX:CMSWaitDuration=0";
    soak(&heap_of(Profile::Jdk11, flags), 500);
}

/// The lists take 8 × 2,800 × 50 × 24 bytes: 80% of 32m.
#[test]
fn eight_mutators_run_under_g1_in_a_heap_four_fifths_full() {
    soak(&heap_of(Profile::Jdk25, "-XX:+UseG1GC -Xms32m -Xmx32m -XX:ParallelGCThreads=2"), 2800);
}

#[test]
fn two_processors_get_the_releases_default_collector() -> Result<()> {
    let mut host = Host::default();
    host.cpus = 2;
    for (profile, default) in
        [(Profile::Jdk8, Collector::Parallel), (Profile::Jdk25, Collector::G1)]
    {
        let heap = Heap::new(&Plan::new(profile, &["-Xmx32m"], &host).unwrap()).unwrap();
        let (lists, mutator) = (Lists::new(&heap), &mut heap.attach()?);
        let list = lists.counting(mutator, 300_000)?;
        mutator.collect(Gc::Young);
        lists.assert_counts(mutator, &list, 300_000);
        assert_eq!(heap.observe().collector, Some(default));
    }
    Ok(())
}
