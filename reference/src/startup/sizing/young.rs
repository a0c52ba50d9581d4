//! The young generation's bounds.

use heapspec_spec::Bytes;

use super::{
    Limits,
    alignment::Alignments,
    requested::{Origin, RequestedSizes},
};
use crate::{
    startup::state::{Derivation, Startup},
    units::Alignment,
};

/// Young's part of the heap, before `OldSize` has its say.
pub(super) fn size(
    startup: &mut Startup,
    requested: &RequestedSizes,
    heap: Limits,
    alignments: Alignments,
) -> Limits {
    let max = max(startup, requested, heap.max, alignments.generation);
    let lowest = if requested.release.fills_initial_heap { heap.initial } else { heap.min };
    if lowest == heap.max {
        let size = fixed(&mut startup.derivation, requested, max);
        let min = if heap.min == heap.max { size } else { alignments.smallest_young() };
        Limits { min, initial: size, max: size }
    } else {
        growing(startup, requested, heap, max, alignments)
    }
}

/// `sizing.fixed-heap`
fn fixed(derivation: &mut Derivation, requested: &RequestedSizes, max: Bytes) -> Bytes {
    let (size, why) =
        if requested.release.fills_initial_heap && requested.young.is_from_command_line() {
            (requested.young.size, "the heap cannot grow, so young stays at NewSize")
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
    requested: &RequestedSizes,
    heap: Limits,
    max: Bytes,
    alignments: Alignments,
) -> Limits {
    let (asked, grain) = (requested.young, alignments.generation);
    let is_exact = asked.is_from_command_line()
        || requested.release.variables_set_initial_sizes && !asked.is_default();
    let by_ratio = |heap| requested.share(heap, grain).max(asked.size);
    let wanted = if is_exact { asked.size } else { by_ratio(heap.initial) };
    let (min, initial) = if requested.release.fills_initial_heap && !is_exact {
        let follows_ratio = startup.release.sizing.min_young_by_ratio;
        let min = if follows_ratio {
            requested.share(heap.min, grain)
        } else {
            alignments.smallest_young()
        };
        (min.min(max), wanted.min(max))
    } else {
        let within = |heap: Bytes, size: Bytes| size.min(heap - grain.bytes()).min(max);
        let is_least = is_exact || asked.origin == Origin::Ergonomic;
        let min = within(heap.min, if is_least { asked.size } else { by_ratio(heap.min) });
        (min, within(heap.initial, wanted).max(min))
    };
    let share = format!("1/{} of the initial heap (NewRatio)", requested.ratio + 1);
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
fn max(startup: &mut Startup, requested: &RequestedSizes, heap: Bytes, grain: Alignment) -> Bytes {
    let (asked, share) = (requested.max_young, requested.share(heap, grain));
    let only_caps = asked.is_default()
        || requested.release.variables_only_cap_young && asked.origin == Origin::Environment;
    let (max, why) = if !only_caps || asked.size < share {
        (asked.size, "MaxNewSize".to_owned())
    } else if share < requested.young.size {
        (requested.young.size, "NewSize is more than NewRatio gives".to_owned())
    } else {
        (share, format!("1/{} of the maximum heap (NewRatio)", requested.ratio + 1))
    };
    if max >= heap {
        let text = format_args!("MaxNewSize of {max} leaves old nothing of {heap}, and is cut");
        startup.derivation.warn("sizing.young-fills-max", text);
    }
    let max = max.min(heap - grain.bytes());
    startup.derivation.note("sizing.max-young", "maximum young", max, why);
    max
}
