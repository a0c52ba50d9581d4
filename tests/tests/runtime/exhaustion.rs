//! Running out of memory, and giving it back.

use std::{fs::File, iter, os::unix::fs::FileExt};

use heapspec_reference::{Error, Heap, Mutator, Result};
use heapspec_spec::{Bytes, Gc, Kind, Profile, Space};

use crate::{Lists, heap, heap_of};

const PAGE: u64 = 4096;

/// How much of the heap's reservation the system backs with memory.
fn resident(heap: &Heap) -> Bytes {
    let reservation = heap.observe().reservation;
    let (first, pages) = (reservation.start.unwrap().0 / PAGE, reservation.size.unwrap().0 / PAGE);
    let mut entries = vec![0; pages as usize * 8];
    File::open("/proc/self/pagemap").unwrap().read_exact_at(&mut entries, first * 8).unwrap();
    Bytes(PAGE) * entries.chunks(8).filter(|entry| entry[7] & 0x80 != 0).count() as u64
}

#[test]
fn an_exhausted_heap_verifies_and_works_once_roots_are_dropped() -> Result<()> {
    for &profile in Profile::ALL {
        let heap = heap_of(profile, "-Xms2m -Xmx4m");
        let (lists, mutator) = (Lists::new(&heap), &mut heap.attach()?);
        let mut kept: Vec<_> = iter::from_fn(|| lists.counting(mutator, 5000).ok()).collect();
        assert_eq!(lists.counting(mutator, 5000).err(), Some(Error::Exhausted), "{profile}");
        assert_eq!(mutator.verify(), Ok(()), "{profile}");

        kept.truncate(kept.len() / 2);
        kept.push(lists.counting(mutator, 5000)?);
        kept.iter().for_each(|list| lists.assert_counts(mutator, list, 5000));
    }
    Ok(())
}

#[test]
fn an_impossible_array_is_exhaustion() -> Result<()> {
    let mutator = &mut heap("-Xmx8m").attach()?;
    for length in [2 << 20, i32::MAX as u32 - 8, u32::MAX] {
        assert_eq!(mutator.allocate_array(Kind::Long, length), Err(Error::Exhausted));
    }
    mutator.allocate_array(Kind::Long, 1000).map(drop)
}

#[test]
fn a_failed_promotion_keeps_every_object_and_hash() -> Result<()> {
    // On this release nothing follows a young collection that was asked for, even if it fails.
    let heap = heap_of(Profile::Jdk17, "-Xms32m -Xmx32m -Xmn24m -XX:-UseTLAB");
    let (lists, mutator) = (Lists::new(&heap), &mut heap.attach()?);
    let aged = mutator.allocate_array(Kind::Byte, 100_000)?.to_global();
    mutator.collect(Gc::Young);
    let large = mutator.allocate_array(Kind::Byte, 9_000_000)?.to_global();
    let list = lists.counting(mutator, 80_000)?;
    let hashes = |mutator: &Mutator| {
        [&aged, &large, &list].map(|root| mutator.get(root).unwrap().identity_hash())
    };
    let before = hashes(mutator);

    mutator.collect(Gc::Young);
    let place = |root| mutator.get(root).map(|it| (it.location().space, it.location().age));
    assert_eq!(place(&large)?, (Some(Space::Eden), Some(0)));
    assert_eq!(place(&aged)?, (Some(Space::From), Some(2)));
    assert_eq!(hashes(mutator), before);
    lists.assert_counts(mutator, &list, 80_000);
    Ok(())
}

#[test]
fn shrinking_gives_memory_back() -> Result<()> {
    let heap = heap("-Xms4m -Xmx128m -XX:-ShrinkHeapInSteps");
    let mutator = &mut heap.attach()?;
    let array = mutator.allocate_array(Kind::Byte, 48 << 20)?;
    (0..48 << 20).step_by(PAGE as usize).try_for_each(|index| array.set_element(index, 1i8))?;
    assert!(resident(&heap) >= Bytes::mib(48));

    mutator.collect(Gc::Full);
    assert!(resident(&heap) <= Bytes::mib(4), "{} is still resident", resident(&heap));
    Ok(())
}

#[test]
fn a_huge_idle_heap_takes_no_memory() -> Result<()> {
    let heap = heap("-Xms8m -Xmx30g");
    heap.attach()?.allocate_array(Kind::Byte, 0)?;
    assert!(resident(&heap) <= Bytes::mib(4), "{} is resident", resident(&heap));
    Ok(())
}
