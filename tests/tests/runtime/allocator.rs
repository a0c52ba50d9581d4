//! The system's allocator has no memory left for stacks, roots and classes.

#![allow(unsafe_code)]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
    ptr, thread,
};

use heapspec_reference::{Error, Global, Heap, Mutator, Ref, ReferenceMap, Result};
use heapspec_spec::{Bytes, Gc, Kind, Profile, Space};

use crate::{Lists, heap, heap_of, heaps};

thread_local! {
    /// The largest block that this thread is given.
    static LARGEST: Cell<usize> = const { Cell::new(usize::MAX) };
    /// The bytes that this thread has been given, less those that it has given back.
    pub(crate) static HELD: Cell<isize> = const { Cell::new(0) };
}

struct Rationed;

// SAFETY: it is the system's allocator, but for failing more often.
unsafe impl GlobalAlloc for Rationed {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() > LARGEST.get() && !thread::panicking() {
            return ptr::null_mut();
        }
        HELD.set(HELD.get() + layout.size() as isize);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        HELD.set(HELD.get() - layout.size() as isize);
        // SAFETY: the block is from `System`.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Rationed = Rationed;

pub(crate) fn with_blocks_up_to<R>(largest: usize, work: impl FnOnce() -> R) -> R {
    LARGEST.set(largest);
    let result = work();
    LARGEST.set(usize::MAX);
    result
}

/// Far more than a collector's stacks hold without growing.
const TEETH: u32 = 6000;

/// A list whose every node also holds two arrays, each of which holds the node's number in a third.
/// Whichever way a collector goes, it leaves work behind at each node.
fn comb(heap: &Heap, mutator: &mut Mutator) -> Result<Global> {
    let node = heap.define(None, [Kind::Ref; 3])?;
    mutator.scope(|mutator, [list, head, number]| {
        for count in 0..TEETH {
            let next = mutator.allocate(&node)?;
            next.store(&node.field::<Ref>(1)?, list)?;
            next.keep(head);
            for side in [0, 2] {
                let array = mutator.allocate_array(Kind::Int, 1)?;
                array.set_element(0, count as i32)?;
                array.keep(number);
                let tooth = mutator.allocate_array(Kind::Ref, 1)?;
                tooth.store_element(0, number)?;
                tooth.mutator().get(head)?.store(&node.field::<Ref>(side)?, tooth)?;
            }
            mutator.set(list, head)?;
        }
        mutator.get(list)?.try_to_global()
    })
}

fn assert_is_comb(mutator: &Mutator, comb: &Global) -> Result<()> {
    let mut next = mutator.get_or_null(comb)?;
    for count in (0..TEETH).rev() {
        let node = mutator.get(next)?;
        let load = |index| node.load(&node.class().unwrap().field::<Ref>(index)?);
        for side in [0, 2] {
            let number = mutator.get(mutator.get(load(side)?)?.load_element(0)?)?;
            assert_eq!(number.get_element(0), Ok(count as i32));
        }
        next = load(1)?;
    }
    assert_eq!(next, None);
    Ok(())
}

#[test]
fn a_collection_needs_no_memory_and_ends_as_it_would_with_some() -> Result<()> {
    let roomy = "-Xms32m -Xmx32m -Xmn24m";
    let promoting = "-Xms32m -Xmx32m -Xmn24m -XX:MaxTenuringThreshold=0 -XX:-UseCompressedOops";
    for flags in [roomy, promoting] {
        let [fed, starved] = [usize::MAX, 0].map(|largest| {
            let heap = heap(flags);
            heap.keep_history();
            let mutator = &mut heap.attach()?;
            let mut combs = Vec::new();
            for kind in [Gc::Young, Gc::Young, Gc::Full, Gc::Young, Gc::Full] {
                combs.push(comb(&heap, mutator)?);
                combs.drain(..combs.len().saturating_sub(2));
                with_blocks_up_to(largest, || mutator.collect(kind));
                combs.iter().try_for_each(|comb| assert_is_comb(mutator, comb))?;
            }
            Ok::<_, Error>((mutator.census(), heap.observe().old, heap.observe().collections))
        });
        assert_eq!(fed?, starved?, "{flags}");
    }
    Ok(())
}

#[test]
fn no_collector_needs_memory() -> Result<()> {
    for heap in heaps("-Xms32m -Xmx32m -Xmn24m -XX:MaxTenuringThreshold=1") {
        let mutator = &mut heap.attach()?;
        let comb = comb(&heap, mutator)?;
        for kind in [Gc::Young, Gc::Young, Gc::Full] {
            with_blocks_up_to(0, || mutator.collect(kind));
            assert_is_comb(mutator, &comb)?;
        }
    }
    Ok(())
}

#[test]
fn a_failed_promotion_needs_no_memory() -> Result<()> {
    let heap = heap_of(Profile::Jdk17, "-Xms16m -Xmx16m -Xmn8m -XX:SurvivorRatio=100");
    let mutator = &mut heap.attach()?;
    mutator.settle(Bytes::kib(8100))?;
    let comb = comb(&heap, mutator)?;
    with_blocks_up_to(0, || mutator.collect(Gc::Young));
    assert_ne!(heap.observe().eden.used, Some(Bytes::ZERO), "the promotion did not fail");
    assert_is_comb(mutator, &comb)?;
    with_blocks_up_to(0, || mutator.collect(Gc::Full));
    assert_is_comb(mutator, &comb)
}

#[test]
fn more_roots_than_a_stack_holds_are_all_marked() -> Result<()> {
    let mutator = &mut heap("-Xmx32m").attach()?;
    let roots =
        (0..TEETH).map(|length| mutator.allocate_array(Kind::Byte, length % 50)?.try_to_global());
    let roots = roots.collect::<Result<Vec<_>>>()?;
    with_blocks_up_to(0, || mutator.collect(Gc::Full));
    for (root, length) in roots.iter().zip(0..) {
        let array = mutator.get(root)?;
        assert_eq!((array.length(), array.location().space), (Ok(length % 50), Some(Space::Old)));
    }
    Ok(())
}

#[test]
fn allocation_and_safe_regions_need_no_memory() -> Result<()> {
    let heap = heap("-Xms2m -Xmx16m");
    let (lists, mutator) = (Lists::new(&heap), &mut heap.attach()?);
    let list = lists.counting(mutator, 100_000)?;
    with_blocks_up_to(0, || {
        mutator.safe_region(|| ());
        (0..1000).try_for_each(|_| mutator.allocate_array(Kind::Byte, 20_000).map(drop))
    })?;
    lists.assert_counts(mutator, &list, 100_000);
    Ok(())
}

#[test]
fn a_root_a_frame_or_a_class_that_finds_no_memory_is_an_error() -> Result<()> {
    let wide = ReferenceMap::new([true; 10_000]);
    for largest in [0, 64, 4096] {
        let heap = heap("-Xmx8m");
        let (lists, mutator) = (Lists::new(&heap), &mut heap.attach()?);
        let list = lists.counting(mutator, 100)?;
        mutator.push_frame(&ReferenceMap::new([false]));
        mutator.frame(0)?.set(0, 7)?;

        let (mut globals, mut weaks) = (Vec::with_capacity(1000), Vec::with_capacity(1000));
        let errors = with_blocks_up_to(largest, || {
            let head = mutator.get(&list).unwrap();
            [
                (0..1000).try_for_each(|_| head.try_to_global().map(|it| globals.push(it))),
                (0..1000).try_for_each(|_| head.try_to_weak().map(|it| weaks.push(it))),
                mutator.try_push_frame(&wide),
                mutator.remap_frame(&wide),
                heap.define(Some(&lists.node), [Kind::Ref; 1000]).map(drop),
                (0..1000).try_for_each(|_| heap.define(Some(&lists.node), []).map(drop)),
            ]
        });
        assert_eq!(errors, [Err(Error::Exhausted); 6], "with blocks up to {largest}");

        let later = Lists::new(&heap);
        let second = later.counting(mutator, 100)?;
        mutator.collect(Gc::Full);
        globals.iter().chain([&list]).for_each(|it| lists.assert_counts(mutator, it, 100));
        later.assert_counts(mutator, &second, 100);
        assert_eq!(
            (mutator.frame(0)?.get(0), mutator.frame(1).err()),
            (Ok(7), Some(Error::OutOfBounds))
        );
    }
    Ok(())
}

#[test]
fn a_thread_that_finds_no_memory_to_attach_can_try_again() -> Result<()> {
    let heap = heap("-Xmx8m");
    assert_eq!(with_blocks_up_to(0, || heap.attach().err()), Some(Error::Exhausted));
    heap.attach()?.collect(Gc::Full);
    Ok(())
}
