//! Ephemerons, reference objects, finalizers, interned strings and pins.

use std::{iter, sync::mpsc, thread};

use heapspec_reference::{Error, Global, Mutator, Result};
use heapspec_spec::{Gc, Kind, Profile, ReferenceKind};

use crate::{Lists, allocator::with_blocks_up_to, heap, heap_of, heaps};

/// A table, and the first key of a chain in it. The table's order is that of hashes, so no pass over it
/// gets far along the chain.
fn chain(mutator: &mut Mutator, length: usize) -> Result<[Global; 2]> {
    let [table, first] =
        [(); 2].map(|()| mutator.allocate_array(Kind::Int, 0).unwrap().to_global());
    for _ in 0..length {
        let key = mutator.allocate_array(Kind::Int, 0)?;
        key.mutator().get(&table)?.associate(key, &first)?;
        key.mutator().set_global(&first, key)?;
    }
    Ok([table, first])
}

fn length_of(mutator: &Mutator, [table, first]: &[Global; 2]) -> usize {
    let table = mutator.get(table).unwrap();
    iter::successors(mutator.get(first).ok(), |&key| table.lookup(key)).count() - 1
}

/// With a pass for each link, this would not end.
#[test]
fn a_chain_of_a_million_ephemerons_survives() {
    let mutator = &mut heap("-Xms256m -Xmx256m").attach().unwrap();
    let chain = chain(mutator, 1_000_000).unwrap();
    mutator.collect(Gc::Full);
    assert_eq!(length_of(mutator, &chain), 1_000_000);
}

#[test]
fn a_chain_survives_collections_that_have_no_memory_to_look_ahead() {
    for heap in heaps("-Xmx16m") {
        let mutator = &mut heap.attach().unwrap();
        let chain = chain(mutator, 200).unwrap();
        for kind in [Gc::Young, Gc::Full] {
            with_blocks_up_to(0, || mutator.collect(kind));
            assert_eq!(length_of(mutator, &chain), 200);
        }
    }
}

#[test]
fn a_reference_that_is_dropped_keeps_nothing_and_is_never_enqueued() {
    let mutator = &mut heap("-Xmx16m").attach().unwrap();
    let object = mutator.allocate_array(Kind::Int, 1).unwrap();
    let weak = object.refer(ReferenceKind::Weak, 7).unwrap();
    drop(object.refer(ReferenceKind::Soft, 8));
    mutator.collect(Gc::Full);
    assert!(weak.is_cleared());
    assert_eq!(Vec::from_iter(iter::from_fn(|| mutator.next_enqueued())), [7]);
}

#[test]
fn a_reference_of_another_heap_is_refused() {
    let mut mutator = heap("-Xmx16m").attach().unwrap();
    let soft = mutator.allocate_array(Kind::Int, 1).unwrap().refer(ReferenceKind::Soft, 0).unwrap();
    drop(mutator);
    assert_eq!(heap("-Xmx16m").attach().unwrap().get(&soft).err(), Some(Error::Foreign));
}

#[test]
fn threads_that_intern_and_finalize_at_once_agree() {
    for heap in heaps("-Xmx16m -Xmn2m") {
        let work = || {
            let (mutator, lists) = (&mut heap.attach().unwrap(), Lists::new(&heap));
            let texts = (0..300).map(|number| {
                let list = lists.counting(mutator, 100).unwrap();
                mutator.get(&list).unwrap().finalize(number).unwrap();
                mutator.intern(number.to_string().as_bytes()).unwrap().to_global()
            });
            Vec::from_iter(texts)
        };
        let [ours, theirs] =
            thread::scope(|it| [it.spawn(work), it.spawn(work)].map(|it| it.join().unwrap()));
        let mutator = &mut heap.attach().unwrap();
        mutator.collect(Gc::Full);
        assert!(
            iter::zip(&ours, &theirs).all(|(one, other)| mutator.get(one) == mutator.get(other))
        );
        assert_eq!(iter::from_fn(|| mutator.next_finalizable()).count(), 600);
    }
}

#[test]
fn a_thread_that_has_pinned_runs_out_and_another_waits() {
    let heap = heap_of(Profile::Jdk21, "-Xms8m -Xmx8m");
    let mutator = &mut heap.attach().unwrap();
    let pin = mutator.allocate_array(Kind::Int, 1).unwrap().pin().unwrap();
    let garbage = |mutator: &mut Mutator| {
        (0..100).try_for_each(|_| mutator.allocate_array(Kind::Byte, 1 << 18).map(drop))
    };
    assert_eq!(garbage(mutator), Err(Error::Exhausted));
    assert_eq!(heap.observe().collections.young, Some(0));

    thread::scope(|threads| {
        let (started, has_started) = mpsc::channel();
        let other = threads.spawn(|| {
            let (mutator, started) = (&mut heap.attach().unwrap(), started);
            started.send(()).unwrap();
            garbage(mutator)
        });
        mutator.safe_region(|| has_started.recv()).unwrap();
        mutator.unpin(pin);
        assert_eq!(mutator.safe_region(|| other.join()).unwrap(), Ok(()));
    });
}
