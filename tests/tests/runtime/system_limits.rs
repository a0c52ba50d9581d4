//! The system has less memory to give than the heap's flags allow.

use std::{env, fs, iter, process::Command, thread};

use heapspec_reference::{Error, Heap, Result, StartError};
use heapspec_spec::{Gc, Kind, Profile};
use heapspec_tests::Ended;

use crate::{Lists, plan};

/// Runs the calling test again in a process of its own, under `ulimit` with these arguments.
fn under_ulimit(limit: &str, test: impl FnOnce() -> Result<()>) -> Result<()> {
    const LIMITED: &str = "HEAPSPEC_TEST_IS_LIMITED";
    if env::var_os(LIMITED).is_some() {
        return test();
    }
    let mut command = Command::new("sh");
    command.args(["-c", &format!("ulimit {limit} && exec \"$0\" --exact \"$1\"")]);
    command.arg(env::current_exe().unwrap()).arg(thread::current().name().unwrap());
    let ended = Ended::of(command.env(LIMITED, "1")).with_status(0);
    assert!(ended.stdout.contains("1 passed"), "{ended:?}");
    Ok(())
}

#[test]
fn a_heap_that_the_system_stops_from_growing_is_exhausted_and_recovers() -> Result<()> {
    under_ulimit("-d 100000", || {
        for profile in [Profile::Jdk17, Profile::Jdk25] {
            let heap = Heap::new(&plan(profile, "-Xms8m -Xmx8g")).unwrap();
            let (lists, mutator) = (Lists::new(&heap), &mut heap.attach()?);
            let list = lists.counting(mutator, 1000)?;
            let mut kept = Vec::with_capacity(1000);
            for _ in 0..2 {
                let next =
                    || mutator.allocate_array(Kind::Byte, 200_000).ok()?.try_to_global().ok();
                kept.extend(iter::from_fn(next));
                assert!((200..500).contains(&kept.len()), "{} arrays fit", kept.len());
                assert_eq!(mutator.allocate_array(Kind::Byte, 50 << 20), Err(Error::Exhausted));
                kept.clear();
            }
            mutator.collect(Gc::Full);
            assert_eq!((mutator.verify(), mutator.census()), (Ok(()), 1000));
            lists.assert_counts(mutator, &list, 1000);
        }
        Ok(())
    })
}

#[test]
fn old_grows_by_what_an_object_lacks_if_the_system_refuses_its_whole_size() -> Result<()> {
    under_ulimit("-d 100000", || {
        let mutator = &mut crate::heap("-Xms8m -Xmx1g").attach()?;
        [50 << 20, 60 << 20]
            .into_iter()
            .try_for_each(|it| mutator.allocate_array(Kind::Byte, it).map(drop))
    })
}

#[test]
fn a_long_chain_of_classes_takes_linear_memory() -> Result<()> {
    under_ulimit("-d 100000", || {
        let heap = crate::heap("-Xmx8m");
        let root = heap.define(None, [Kind::Int])?;
        let leaf = (0..100_000).try_fold(root.clone(), |class, _| heap.define(Some(&class), []))?;
        let mutator = &mut heap.attach()?;
        let object = mutator.allocate(&leaf)?;
        assert!(object.is_instance_of(&root));
        assert_eq!(object.get(&root.field::<i32>(0)?), Ok(0));
        let object = mutator.allocate(&root)?;
        assert!(!object.is_instance_of(&leaf));
        assert_eq!(object.get(&leaf.field::<i32>(0)?), Ok(0));
        Ok(())
    })
}

#[test]
fn an_initial_heap_far_beyond_the_machine_does_not_start() {
    let memory = fs::read_to_string("/proc/meminfo").unwrap();
    let totals =
        memory.lines().filter(|it| it.starts_with("MemTotal") || it.starts_with("SwapTotal"));
    let kib: u64 =
        totals.map(|it| it.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap()).sum();
    let started = Heap::new(&plan(Profile::Jdk25, &format!("-Xms{}k", 8 * kib)));

    // A system that is told to grant every request starts HotSpot too.
    if fs::read_to_string("/proc/sys/vm/overcommit_memory").unwrap().trim() == "1" {
        assert!(started.is_ok(), "{started:?}");
    } else {
        assert!(matches!(started, Err(StartError::Memory(_))), "{started:?}");
    }
}
