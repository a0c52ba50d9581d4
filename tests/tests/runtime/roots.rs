//! Each kind of root keeps its object for as long as it lasts, and no longer.

use std::panic::{self, AssertUnwindSafe};

use heapspec_reference::{Mutator, ReferenceMap, Result};
use heapspec_spec::{Gc, Kind};

use crate::heap;

fn survivors(mutator: &mut Mutator) -> u64 {
    mutator.collect(Gc::Young);
    mutator.collect(Gc::Full);
    mutator.census()
}

#[test]
fn a_local_lasts_as_long_as_its_scope() -> Result<()> {
    heap("-Xmx8m").attach()?.scope(|mutator, [outer]| {
        mutator.scope(|mutator, [first, second]| -> Result<()> {
            for (length, handle) in [(1, outer), (2, first), (3, second)] {
                mutator.allocate_array(Kind::Int, length)?.keep(handle);
            }
            assert_eq!(survivors(mutator), 3);
            assert_eq!(mutator.get(second)?.length(), Ok(3));
            Ok(())
        })?;
        assert_eq!(survivors(mutator), 1);
        assert_eq!(mutator.get(outer)?.length(), Ok(1));
        Ok(())
    })
}

#[test]
fn a_panic_ends_the_scopes_and_the_safe_region_that_it_leaves() -> Result<()> {
    let mutator = &mut heap("-Xmx8m").attach()?;
    let unwound = panic::catch_unwind(AssertUnwindSafe(|| {
        mutator.scope(|mutator, [local]| -> Result<()> {
            mutator.allocate_array(Kind::Int, 1)?.keep(local);
            mutator.safe_region(|| panic::resume_unwind(Box::new(())))
        })
    }));
    assert!(unwound.is_err());
    assert_eq!(survivors(mutator), 0);
    Ok(())
}

#[test]
fn a_global_lasts_until_its_last_clone_is_dropped() -> Result<()> {
    let mutator = &mut heap("-Xmx8m").attach()?;
    let array = mutator.allocate_array(Kind::Int, 1)?;
    let (global, weak) = (array.to_global(), array.to_weak());
    let clone = global.clone();
    drop(global);
    assert_eq!(survivors(mutator), 1);
    assert_eq!(mutator.get(&weak), mutator.get(&clone));
    drop(clone);
    assert_eq!(survivors(mutator), 0);
    assert_eq!(mutator.get_or_null(&weak), Ok(None));
    Ok(())
}

#[test]
fn a_frames_map_says_exactly_which_slots_are_roots() -> Result<()> {
    let mutator = &mut heap("-Xmx8m -XX:-UseCompressedOops").attach()?;
    mutator.push_frame(&ReferenceMap::new([true, false]));
    let kept = mutator.allocate_array(Kind::Int, 1)?;
    kept.mutator().frame(0)?.store(0, kept)?;
    let lookalike = mutator.allocate_array(Kind::Int, 2)?.location().oop.unwrap();
    mutator.frame(0)?.set(1, lookalike)?;
    mutator.push_frame(&ReferenceMap::new([false]));

    assert_eq!(survivors(mutator), 1);
    let caller = mutator.frame(1)?;
    assert_eq!(caller.load(0)?.map(|array| array.length()), Some(Ok(1)));
    assert_eq!(caller.get(1), Ok(lookalike));

    mutator.pop_frame()?;
    mutator.remap_frame(&ReferenceMap::new([false, false]))?;
    assert_eq!(survivors(mutator), 0);
    Ok(())
}
