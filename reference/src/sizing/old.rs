//! The old generation's bounds, and what `OldSize` takes back from young.

use heapspec_spec::Bytes;

use super::{
    Limits,
    alignment::Alignments,
    wishes::{Wisher, Wishes},
};
use crate::{plan::Startup, profile::sizing::Conflicts};

/// Old's part of the heap (`sizing.old`, `sizing.old-size`).
pub(super) fn size(
    startup: &mut Startup,
    wishes: &Wishes,
    heap: Limits,
    young: &mut Limits,
    alignments: Alignments,
) -> Limits {
    let conflicts = startup.release.sizing.conflicts;
    let rest = |heap: Bytes, young| heap.saturating_sub(young).max(alignments.generation.bytes());
    let mut old = Limits {
        min: rest(heap.min, young.min),
        initial: rest(heap.initial, young.initial),
        max: rest(heap.max, young.max),
    };
    let is_asked = wishes.old.is_typed()
        || conflicts == Conflicts::Refuse && wishes.old.by == Wisher::Environment;
    let (asked, young_before) = (is_asked.then_some(wishes.old.size), young.initial);
    if asked.is_some_and(|asked| asked > old.max) {
        let text = format_args!("OldSize is more than young leaves, {}, and is cut", old.max);
        startup.derivation.warn("sizing.old-size", text);
    }
    match (asked, conflicts) {
        (_, Conflicts::Fit) => fit(startup, asked, heap, young, &mut old),
        (Some(asked), _) => {
            let strict = conflicts == Conflicts::Refuse;
            let least_young =
                if strict { alignments.generation.bytes() } else { alignments.smallest_young() };
            old.min = if strict { asked } else { asked.min(heap.min.saturating_sub(young.min)) };
            let least_old = old.min;
            old.initial = asked;
            for (heap, young, old) in [
                (heap.min, &mut young.min, &mut old.min),
                (heap.initial, &mut young.initial, &mut old.initial),
            ] {
                if *young + least_old > heap && least_old + least_young <= heap {
                    *young = heap - least_old;
                } else if *young + *old > heap {
                    *old = rest(heap, *young);
                }
            }
        }
        (None, _) => {}
    }
    if conflicts != Conflicts::Fit {
        old.min = old.min.min(old.max);
        old.initial = old.initial.clamp(old.min, old.max);
    }

    let rule = if is_asked { "sizing.old-size" } else { "sizing.old" };
    if young.initial != young_before {
        startup.derivation.note(rule, "initial young", young.initial, "what old leaves");
    }
    let why = match asked {
        Some(asked) if asked == old.initial => "OldSize",
        _ if old.initial + young.initial == heap.initial => "the rest of the initial heap",
        _ => "the nearest that its bounds allow",
    };
    startup.derivation.note("sizing.old", "maximum old", old.max, "the rest of the maximum heap");
    startup.derivation.note(rule, "initial old", old.initial, why);
    old
}

/// Makes the generations add up to the initial heap, with old as near as can be to what is asked
/// (`sizing.generations-add-up`).
fn fit(
    startup: &mut Startup,
    asked: Option<Bytes>,
    heap: Limits,
    young: &mut Limits,
    old: &mut Limits,
) {
    let unasked = if young.initial > heap.initial { old.max } else { old.initial };
    old.initial = asked.unwrap_or(unasked).min(old.max);
    if young.initial + old.initial != heap.initial {
        young.initial = heap.initial.saturating_sub(old.initial).max(young.min).min(young.max);
        old.initial = heap.initial - young.initial;
        let text = "the generations are resized, to add up to the initial heap";
        startup.derivation.warn("sizing.generations-add-up", text);
    }
}
