//! Safe code that tries to get round the heap's checks.

use heapspec_reference::{Error, Heap, Result, plan::Plan};
use heapspec_spec::{Gc, Kind, Profile};
use replace_with::replace_with_or_abort;

use crate::{Lists, heap, plan};

#[test]
fn editing_a_plan_changes_nothing_in_its_heap() -> Result<()> {
    let edits: [fn(&mut Plan, Plan); 6] = [
        |plan, other| plan.model = other.model,
        |plan, other| plan.sizes = other.sizes,
        |plan, other| plan.request = other.request,
        |plan, other| plan.placement = other.placement,
        |plan, other| plan.collector = other.collector,
        |plan, _| plan.host.bits = 32,
    ];
    let derived = plan(Profile::Jdk25, "-Xmx8m -XX:-UseCompressedOops");
    let handed_out = Heap::new(&derived).unwrap().plan().clone();
    for (edit, source) in edits.iter().flat_map(|edit| [(edit, &derived), (edit, &handed_out)]) {
        let mut edited = source.clone();
        edit(&mut edited, plan(Profile::Jdk25, "-Xmx64m -XX:+UseParallelGC"));
        assert_eq!(Heap::observe_unstarted(&edited), Heap::observe_unstarted(&derived));

        let heap = Heap::new(&edited).unwrap();
        assert_eq!(format!("{:?}", heap.plan()), format!("{derived:?}"));
        let (lists, mutator) = (Lists::new(&heap), &mut heap.attach()?);
        let list = lists.counting(mutator, 50_000)?;
        mutator.collect(Gc::Full);
        lists.assert_counts(mutator, &list, 50_000);
    }
    Ok(())
}

#[test]
fn the_locals_of_a_replaced_mutator_are_null_and_serve_the_next() -> Result<()> {
    let kept = heap("-Xmx8m");
    for first in [heap("-Xmx8m"), kept.clone()] {
        let mut mutator = first.attach()?;
        drop(first);
        mutator.scope(|mutator, [outer]| {
            mutator.scope(|mutator, [inner]| -> Result<()> {
                for local in [outer, inner] {
                    mutator.allocate_array(Kind::Int, 1)?.keep(local);
                }
                replace_with_or_abort(mutator, |former| {
                    drop(former);
                    kept.attach().unwrap()
                });
                assert_eq!([outer, inner].map(|it| mutator.get(it).err()), [Some(Error::Null); 2]);

                mutator.allocate_array(Kind::Int, 2)?.keep(inner);
                mutator.collect(Gc::Full);
                assert_eq!(mutator.get(inner)?.length(), Ok(2));
                mutator.allocate_array(Kind::Int, 3).map(|array| array.keep(outer))
            })?;
            mutator.collect(Gc::Full);
            assert_eq!((mutator.get(outer)?.length(), mutator.census()), (Ok(3), 1));
            Ok(())
        })?;
    }
    Ok(())
}

/// In a safe region another thread may be writing the handle, so nothing may read it.
#[test]
fn printing_a_local_does_not_read_it() -> Result<()> {
    heap("-Xmx8m").attach()?.scope(|mutator, [local]| {
        let null = format!("{local:?}");
        mutator.allocate_array(Kind::Int, 1)?.keep(local);
        assert_eq!(mutator.safe_region(|| format!("{local:?}")), null);
        Ok(())
    })
}
