//! The old generation's bounds, and what `OldSize` takes back from young.

use heapspec_spec::{Bytes, Collector};

use super::{
    Limits,
    alignment::Alignments,
    requested::{Origin, RequestedSizes},
};
use crate::{
    profile::sizing::Behaviour,
    startup::state::{Derivation, Error, Startup},
};

/// Whether `OldSize` is heeded (`sizing.old-size`).
fn is_asked(RequestedSizes { old, release, .. }: &RequestedSizes) -> bool {
    old.is_from_command_line()
        || release.variables_set_initial_sizes && old.origin == Origin::Environment
}

/// Refuses an `OldSize` that the heap cannot begin with (`sizing.old-size`).
pub(super) fn check(
    requested: &RequestedSizes,
    heap: Limits,
    collector: Collector,
) -> Result<(), Error> {
    let room = if collector == Collector::Parallel { heap.min } else { heap.initial };
    if requested.release.refuses_unfit_generations
        && is_asked(requested)
        && requested.old.size > room
    {
        let reason =
            format_args!("OldSize of {} exceeds the heap's first {room}", requested.old.size);
        return Err(Error::refused("sizing.old-size", reason));
    }
    Ok(())
}

/// Old's part of the heap (`sizing.old`, `sizing.old-size`).
pub(super) fn size(
    startup: &mut Startup,
    requested: &RequestedSizes,
    heap: Limits,
    young: &mut Limits,
    alignments: Alignments,
) -> Limits {
    let (derivation, young_before) = (&mut startup.derivation, young.initial);
    let rest = |heap: Bytes, young| heap.saturating_sub(young).max(alignments.generation.bytes());
    let max = rest(heap.max, young.max);
    let initial =
        if young.initial > heap.initial { max } else { rest(heap.initial, young.initial) };
    let mut old = Limits { min: rest(heap.min, young.min), initial, max };

    let is_asked = is_asked(requested);
    if is_asked {
        old.initial = requested.old.size;
        if old.initial > max {
            let text = format_args!("OldSize is more than young leaves, {max}, and is cut");
            derivation.warn("sizing.old-size", text);
        }
    }
    if requested.release.fills_initial_heap {
        add_up(derivation, heap.initial, young, &mut old);
    } else {
        if is_asked {
            make_way(requested.release, heap, young, &mut old, alignments);
        }
        old.min = old.min.min(max);
        old.initial = old.initial.clamp(old.min, max);
    }

    let rule = if is_asked { "sizing.old-size" } else { "sizing.old" };
    if young.initial != young_before {
        derivation.note(rule, "initial young", young.initial, "what old leaves");
    }
    let why = if is_asked && old.initial == requested.old.size {
        "OldSize"
    } else if old.initial + young.initial == heap.initial {
        "the rest of the initial heap"
    } else {
        "as near as its bounds allow"
    };
    derivation.note("sizing.old", "maximum old", max, "the rest of the maximum heap");
    derivation.note(rule, "initial old", old.initial, why);
    old
}

/// Where young and `OldSize` overfill the minimum or the initial heap, young gives way to old's
/// minimum if it can, and otherwise old gives way (`sizing.old-size`).
fn make_way(
    release: Behaviour,
    heap: Limits,
    young: &mut Limits,
    old: &mut Limits,
    alignments: Alignments,
) {
    let grain = alignments.generation.bytes();
    let (kept, least_young) = if release.keeps_whole_old_size {
        (old.initial, grain)
    } else {
        (old.initial.min(heap.min.saturating_sub(young.min)), alignments.smallest_young())
    };
    old.min = kept;
    for (heap, young, old) in [
        (heap.min, &mut young.min, &mut old.min),
        (heap.initial, &mut young.initial, &mut old.initial),
    ] {
        if *young + kept > heap && least_young + kept <= heap {
            *young = heap - kept;
        } else if *young + *old > heap {
            *old = heap.saturating_sub(*young).max(grain);
        }
    }
}

/// Makes the generations add up to the initial heap, changing old only if young's bounds require it
/// (`sizing.generations-add-up`).
fn add_up(derivation: &mut Derivation, heap: Bytes, young: &mut Limits, old: &mut Limits) {
    old.initial = old.initial.min(old.max);
    if young.initial + old.initial != heap {
        young.initial = heap.saturating_sub(old.initial).max(young.min).min(young.max);
        old.initial = heap - young.initial;
        let text = "the generations are resized, to add up to the initial heap";
        derivation.warn("sizing.generations-add-up", text);
    }
}
