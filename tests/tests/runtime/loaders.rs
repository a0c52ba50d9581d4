//! Classes that are unloaded.

use heapspec_reference::{Class, Definition, Error, Global, Mutator, Result};
use heapspec_spec::{Gc, Kind};

use crate::{allocator::HELD, heap, heaps};

/// A class that is its own loader's mirror, and that object.
fn load(
    mutator: &mut Mutator,
    superclass: Option<&Class>,
    fields: &[Kind],
) -> Result<(Class, Global)> {
    let mut definition = Definition::default();
    (definition.superclass, definition.fields) = (superclass, fields);
    mutator.scope(|mutator, [loader]| {
        mutator.allocate_array(Kind::Ref, 1)?.keep(loader);
        Ok((mutator.load_class(loader, loader, definition)?, mutator.get(loader)?.to_global()))
    })
}

#[test]
fn an_unloaded_class_makes_no_instances_and_no_subclasses() {
    for heap in heaps("-Xmx16m") {
        let mutator = &mut heap.attach().unwrap();
        let (class, _) = load(mutator, None, &[Kind::Long]).unwrap();
        for _ in 0..3 {
            mutator.collect(Gc::Full);
            assert_eq!(mutator.allocate(&class).err(), Some(Error::Unloaded));
            assert_eq!(load(mutator, Some(&class), &[]).err(), Some(Error::Unloaded));
        }
    }
}

#[test]
fn a_class_keeps_its_superclass_of_another_loader() {
    let heap = heap("-Xmx16m");
    let mutator = &mut heap.attach().unwrap();
    let (base, loader) = load(mutator, None, &[Kind::Long]).unwrap();
    let (leaf, _) = load(mutator, Some(&base), &[Kind::Ref]).unwrap();
    let instance = mutator.allocate(&leaf).unwrap().to_global();
    drop(loader);
    (0..3).for_each(|_| mutator.collect(Gc::Full));
    assert_eq!(mutator.get(&instance).unwrap().get(&base.field::<i64>(0).unwrap()), Ok(0));
    assert!(mutator.loader(&base).is_ok_and(|it| it.is_some()));
    assert_eq!(heap.define(Some(&base), []).err(), Some(Error::WrongClass));
}

#[test]
fn loading_and_dropping_100_000_classes_takes_a_few_bytes_for_each() {
    let mutator = &mut heap("-Xmx16m").attach().unwrap();
    let mut held_after = |classes: usize| {
        for number in 0..classes {
            let (class, _loader) = load(mutator, None, &Kind::ALL[number % 9..]).unwrap();
            mutator.allocate(&class).unwrap();
        }
        (0..2).for_each(|_| mutator.collect(Gc::Full));
        HELD.get()
    };
    let (before, after) = (held_after(50_000), held_after(100_000));
    let each = (after - before) / 100_000;
    println!("{each} bytes for each class");
    assert!(each <= 16, "{each} bytes for each class");
}
