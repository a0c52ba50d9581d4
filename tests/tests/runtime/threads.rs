//! Many more mutators than processors.

use std::{
    panic,
    sync::{
        Barrier,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use heapspec_reference::{Heap, Mutator, Result};
use heapspec_spec::{Gc, Kind};

use crate::{Lists, heap, heaps};

const THREADS: u32 = 16;

/// Runs `program` on each of the threads, which it tells apart by their numbers.
fn on_threads(heap: &Heap, program: impl Fn(&mut Mutator, u32) -> Result<()> + Sync) {
    thread::scope(|scope| {
        let program = &program;
        let spawn = |number| scope.spawn(move || program(&mut heap.attach()?, number));
        let threads: Vec<_> = (0..THREADS).map(spawn).collect();
        threads.into_iter().for_each(|thread| thread.join().unwrap().unwrap());
    });
}

#[test]
fn every_thread_keeps_its_lists_through_the_others_collections() {
    let flags = ["", "-XX:-UseTLAB", "-XX:+UseCompactObjectHeaders -XX:PretenureSizeThreshold=16"];
    let flags = flags.map(|flags| format!("-Xms4m -Xmx16m -Xmn1536k {flags}"));
    for heap in flags.iter().flat_map(|flags| heaps(flags)) {
        on_threads(&heap, |mutator, number| {
            let lists = Lists::new(mutator.heap());
            let kept = lists.counting(mutator, 1000)?;
            for round in 0..40 {
                let list = lists.counting(mutator, 500)?;
                match (round + number) % 20 {
                    0 => mutator.collect(Gc::Full),
                    1 => mutator.verify().unwrap(),
                    _ => mutator.safe_region(thread::yield_now),
                }
                lists.assert_counts(mutator, &list, 500);
            }
            lists.assert_counts(mutator, &kept, 1000);
            Ok(())
        });
    }
}

#[test]
fn racing_threads_see_only_whole_objects_and_one_hash_for_each() -> Result<()> {
    let heap = heap("-Xms8m -Xmx8m -Xmn1m -XX:+UseCompactObjectHeaders");
    let lists = Lists::new(&heap);
    let shared = heap.attach()?.allocate_array(Kind::Ref, 4)?.to_global();
    on_threads(&heap, |mutator, _| {
        for round in 0..20_000 {
            let node = mutator.allocate(&lists.node)?;
            let table = node.mutator().get(&shared)?;
            table.store_element(round % 4, node)?;
            let Some(theirs) = table.load_element((round + 1) % 4)? else { continue };
            let (noted, hash) = (theirs.get(&lists.value)?, i64::from(theirs.identity_hash()));
            assert!(noted == 0 || noted == hash, "one object had the hashes {noted} and {hash}");
            theirs.set(&lists.value, hash)?;
        }
        Ok(())
    });
    Ok(())
}

#[test]
fn threads_that_run_out_at_once_cause_one_collection() -> Result<()> {
    let heap = heap("-Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB");
    heap.attach()?.allocate_array(Kind::Byte, (8 << 20) - 16)?;
    let start = Barrier::new(THREADS as usize);
    on_threads(&heap, |mutator, _| {
        mutator.safe_region(|| start.wait());
        mutator.allocate_array(Kind::Byte, 1000).map(drop)
    });
    let collections = heap.observe().collections;
    assert_eq!((collections.young, collections.full), (Some(1), Some(0)));
    Ok(())
}

#[test]
fn a_thread_that_only_polls_lets_the_others_collect() {
    let (start, done) = (Barrier::new(THREADS as usize), AtomicBool::new(false));
    let heap = heap("-Xmx8m");
    on_threads(&heap, |mutator, number| {
        mutator.safe_region(|| start.wait());
        if number == 0 {
            (0..3).for_each(|_| mutator.collect(Gc::Young));
            done.store(true, Relaxed);
        }
        while !done.load(Relaxed) {
            mutator.poll();
            thread::yield_now();
        }
        Ok(())
    });
    assert_eq!(heap.observe().collections.young, Some(3));
}

#[test]
fn a_mutator_that_panics_does_not_hang_the_rest() -> Result<()> {
    let (heap, attached) = (heap("-Xmx8m"), Barrier::new(2));
    let mutator = &mut heap.attach()?;
    thread::scope(|scope| {
        let doomed = scope.spawn(|| {
            heap.attach()?.scope(|mutator, [local]| -> Result<()> {
                mutator.allocate_array(Kind::Int, 1)?.keep(local);
                attached.wait();
                panic::resume_unwind(Box::new(()))
            })
        });
        attached.wait();
        mutator.collect(Gc::Full);
        assert!(doomed.join().is_err());
    });
    assert_eq!(mutator.census(), 0);
    Ok(())
}
