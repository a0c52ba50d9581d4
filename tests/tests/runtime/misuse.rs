//! What does not fail to compile is a clean error.

use heapspec_reference::{Error, Heap, Ref, ReferenceMap, Result, Shifted, StartError};
use heapspec_spec::{Bytes, Gc, Kind, Profile};

use crate::{Lists, heap, plan};

#[test]
fn nothing_of_another_heap_is_accepted() -> Result<()> {
    // The classes have the same numbers, and would pass any check that looked at those alone.
    let heaps = [heap("-Xmx8m"), heap("-Xmx8m -XX:-UseCompressedOops")];
    let [ours, theirs] = heaps.each_ref().map(Lists::new);
    let (global, weak) = {
        let there = &mut heaps[1].attach()?;
        there.allocate(&theirs.node).map(|object| (object.to_global(), object.to_weak()))?
    };
    assert_eq!(heaps[0].define(Some(&theirs.node), []).err(), Some(Error::Foreign));

    let here = &mut heaps[0].attach()?;
    here.allocate(&ours.node)?;
    assert_eq!(here.allocate(&theirs.node), Err(Error::Foreign));
    let object = here.allocate(&ours.node)?;
    assert_eq!(object.get(&theirs.value), Err(Error::Foreign));
    assert_eq!(object.store(&ours.next, &global), Err(Error::Foreign));
    assert_eq!(object.store(&ours.next, &weak), Err(Error::Foreign));
    assert_eq!(object.mutator().set_global(&global, object), Err(Error::Foreign));
    assert!(!object.is_instance_of(&theirs.node));
    Ok(())
}

#[test]
fn a_field_works_only_on_classes_that_have_it() -> Result<()> {
    let heap = heap("-Xmx8m");
    let base = heap.define(None, [Kind::Int])?;
    let (child, sibling) =
        (heap.define(Some(&base), [Kind::Long])?, heap.define(Some(&base), [Kind::Long])?);
    let (inherited, own) = (child.field::<i32>(0)?, child.field::<i64>(1)?);
    let mutator = &mut heap.attach()?;
    for class in [&base, &sibling] {
        let object = mutator.allocate(class)?;
        assert_eq!((object.get(&inherited), object.get(&own)), (Ok(0), Err(Error::WrongClass)));
        assert!(object.is_instance_of(&base) && !object.is_instance_of(&child));
    }
    assert_eq!(mutator.allocate_array(Kind::Int, 9)?.get(&inherited), Err(Error::WrongClass));
    assert_eq!(child.field::<Ref>(1).err(), Some(Error::WrongKind));
    assert_eq!(child.field::<i64>(2).err(), Some(Error::OutOfBounds));
    Ok(())
}

#[test]
fn a_compiled_in_encoding_must_be_the_heaps() -> Result<()> {
    let heap = heap("-Xmx8m -XX:ObjectAlignmentInBytes=16 -XX:HeapBaseMinAddress=50g");
    let (lists, mutator) = (Lists::new(&heap), &mut heap.attach()?);
    assert_eq!(lists.node.field::<Shifted<0>>(0).err(), Some(Error::WrongKind));
    let (node, next) = (mutator.allocate(&lists.node)?, lists.node.field::<Shifted<4>>(0)?);
    node.store(&next, node)?;
    assert_eq!((node.load(&next)?, node.load(&lists.next)?), (Some(node), Some(node)));
    Ok(())
}

#[test]
fn an_element_needs_its_type_and_an_index_in_bounds() -> Result<()> {
    let heap = heap("-Xmx8m");
    let mutator = &mut heap.attach()?;
    let array = mutator.allocate_array(Kind::Int, 3)?;
    assert_eq!(array.get_element::<i32>(2), Ok(0));
    assert_eq!(array.get_element::<i32>(3), Err(Error::OutOfBounds));
    assert_eq!(array.set_element(u32::MAX, 1), Err(Error::OutOfBounds));
    assert_eq!(array.get_element::<f32>(0), Err(Error::WrongKind));
    assert_eq!(array.load_element(0), Err(Error::WrongKind));

    let instance = mutator.allocate(&Lists::new(&heap).node)?;
    assert_eq!(instance.length(), Err(Error::WrongClass));
    assert_eq!(instance.store_element(0, instance), Err(Error::WrongClass));
    Ok(())
}

#[test]
fn a_number_in_a_frame_never_becomes_a_reference() -> Result<()> {
    let mutator = &mut heap("-Xmx8m").attach()?;
    assert_eq!(mutator.pop_frame(), Err(Error::OutOfBounds));
    mutator.push_frame(&ReferenceMap::new([false, true]));
    let frame = mutator.frame(0)?;
    frame.set(0, 0xdead_bee8)?;
    assert_eq!((frame.load(0), frame.set(1, 8)), (Err(Error::WrongKind), Err(Error::WrongKind)));
    assert_eq!(frame.get(2), Err(Error::OutOfBounds));
    assert_eq!(mutator.frame(usize::MAX).err(), Some(Error::OutOfBounds));

    mutator.remap_frame(&ReferenceMap::new([true, true]))?;
    mutator.collect(Gc::Full);
    assert_eq!(mutator.frame(0)?.load(0), Ok(None));
    Ok(())
}

#[test]
fn a_thread_has_one_mutator_at_a_time() -> Result<()> {
    let heaps = [heap("-Xmx8m"), heap("-Xmx8m")];
    let mut mutator = heaps[0].attach()?;
    for heap in &heaps {
        assert_eq!(heap.attach().err(), Some(Error::AlreadyAttached));
        assert_eq!(mutator.safe_region(|| heap.attach().err()), Some(Error::AlreadyAttached));
    }
    drop(mutator);
    heaps[1].attach().map(drop)
}

#[test]
fn only_the_size_of_some_array_can_be_resident() -> Result<()> {
    let mutator = &mut heap("-Xmx8m").attach()?;
    for size in [8, 1001, u64::MAX] {
        assert_eq!(mutator.settle(Bytes(size)), Err(Error::NoSuchSize));
    }
    assert_eq!(mutator.settle(Bytes::mib(8)), Err(Error::Exhausted));
    Ok(())
}

#[test]
fn another_collector_is_never_silently_serial() {
    for flag in ["-XX:+UseZGC", "-XX:+UseShenandoahGC"] {
        let started = Heap::new(&plan(Profile::Jdk25, flag));
        assert!(matches!(started, Err(StartError::Unsupported(_))), "{flag} gave {started:?}");
    }
}
