//! The young generation's bounds.

use heapspec_spec::Bytes;

use super::{
    Limits,
    alignment::Alignments,
    wishes::{Wisher, Wishes},
};
use crate::{
    plan::{Derivation, Startup},
    profile::sizing::Conflicts,
    units::Alignment,
};

/// Young's part of the heap, before `OldSize` has its say.
pub(super) fn size(
    startup: &mut Startup,
    wishes: &Wishes,
    heap: Limits,
    alignments: Alignments,
) -> Limits {
    let max = max(startup, wishes, heap.max, alignments.generation);
    let lowest = if wishes.conflicts == Conflicts::Fit { heap.initial } else { heap.min };
    if lowest == heap.max {
        let size = fixed(&mut startup.derivation, wishes, max);
        let min = if heap.min == heap.max { size } else { alignments.smallest_young() };
        Limits { min, initial: size, max: size }
    } else {
        growing(startup, wishes, heap, max, alignments)
    }
}

/// `sizing.fixed-heap`
fn fixed(derivation: &mut Derivation, wishes: &Wishes, max: Bytes) -> Bytes {
    let (size, why) = if wishes.conflicts == Conflicts::Fit && wishes.young.is_typed() {
        (wishes.young.size, "the heap cannot grow, so young stays at NewSize")
    } else {
        (max, "the heap cannot grow, so young starts at its maximum")
    };
    if size != max {
        derivation.note("sizing.fixed-heap", "maximum young", size, why);
    }
    derivation.note("sizing.fixed-heap", "initial young", size, why);
    size
}

/// `sizing.initial-young`
fn growing(
    startup: &mut Startup,
    wishes: &Wishes,
    heap: Limits,
    max: Bytes,
    alignments: Alignments,
) -> Limits {
    let (asked, grain) = (wishes.young, alignments.generation);
    let is_exact = asked.is_typed() || wishes.conflicts == Conflicts::Refuse && !asked.is_default();
    let by_ratio = |heap| wishes.share(heap, grain).max(asked.size);
    let wanted = if is_exact { asked.size } else { by_ratio(heap.initial) };
    let (min, initial) = if wishes.conflicts == Conflicts::Fit && !is_exact {
        let follows_ratio = startup.release.sizing.min_young_by_ratio;
        let min =
            if follows_ratio { wishes.share(heap.min, grain) } else { alignments.smallest_young() };
        (min.min(max), wanted.min(max))
    } else {
        let within = |heap: Bytes, size: Bytes| size.min(heap - grain.bytes()).min(max);
        let is_least = is_exact || asked.by == Wisher::Rule;
        let min = within(heap.min, if is_least { asked.size } else { by_ratio(heap.min) });
        (min, within(heap.initial, wanted).max(min))
    };
    let share = format!("1/{} of the initial heap (NewRatio)", wishes.ratio + 1);
    let why = if wanted == asked.size { "NewSize" } else { &share };
    let changed = if initial == wanted { "" } else { ", as near as its bounds allow" };
    startup.derivation.note(
        "sizing.initial-young",
        "initial young",
        initial,
        format_args!("{why}{changed}"),
    );
    Limits { min, initial, max }
}

/// `sizing.max-young`
fn max(startup: &mut Startup, wishes: &Wishes, heap: Bytes, grain: Alignment) -> Bytes {
    let (asked, share) = (wishes.max_young, wishes.share(heap, grain));
    let strict = wishes.conflicts == Conflicts::Refuse;
    let only_caps = asked.is_default() || strict && asked.by == Wisher::Environment;
    let (max, why) = if !only_caps || asked.size < share {
        (asked.size, "MaxNewSize".to_owned())
    } else if share < wishes.young.size {
        (wishes.young.size, "NewSize is more than NewRatio gives".to_owned())
    } else {
        (share, format!("1/{} of the maximum heap (NewRatio)", wishes.ratio + 1))
    };
    if max >= heap {
        let text = format_args!("MaxNewSize of {max} leaves old nothing of {heap}, and is cut");
        startup.derivation.warn("sizing.young-fills-max", text);
    }
    let max = max.min(heap - grain.bytes());
    startup.derivation.note("sizing.max-young", "maximum young", max, why);
    max
}
