//! `allocate_with` means an allocation and then stores, on its fast path and off it.

use heapspec_reference::{Error, Ref, Result};
use heapspec_spec::{Gc, Kind};

use crate::{Lists, heap};

#[test]
fn a_list_is_whole_wherever_its_nodes_are_allocated() -> Result<()> {
    for flags in ["", "-XX:-UseTLAB", "-XX:-UseTLAB -XX:PretenureSizeThreshold=16"] {
        let heap = heap(&format!("-Xmx16m -Xmn1m {flags}"));
        let lists = Lists::new(&heap);
        heap.attach()?.scope(|mutator, [list]| {
            for number in 0..60_000 {
                let head = mutator.allocate_with(&lists.node, [(&lists.next, list)])?;
                head.set(&lists.value, number)?;
                head.keep(list);
            }
            mutator.collect(Gc::Young);
            lists.assert_counts(mutator, &mutator.get(list)?.to_global(), 60_000);
            Ok(())
        })?;
    }
    Ok(())
}

#[test]
fn a_field_must_be_one_that_the_class_has() -> Result<()> {
    let (other_heap, heap) = (heap("-Xmx8m"), heap("-Xmx8m"));
    let (foreign, lists) = (Lists::new(&other_heap), Lists::new(&heap));
    let subclass = heap.define(Some(&lists.node), [Kind::Ref])?;
    let added = subclass.field::<Ref>(2)?;
    heap.attach()?.scope(|mutator, [target]| {
        mutator.allocate(&lists.node)?.keep(target);
        let inheriting = mutator.allocate_with(&subclass, [(&lists.next, target)])?;
        assert_eq!(inheriting.load(&lists.next)?, Some(inheriting.mutator().get(target)?));

        let mut error_with = |field| mutator.allocate_with(&lists.node, [(field, target)]).err();
        assert_eq!(error_with(&added), Some(Error::WrongClass));
        assert_eq!(error_with(&foreign.next), Some(Error::Foreign));
        Ok(())
    })
}
