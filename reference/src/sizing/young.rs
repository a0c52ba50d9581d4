//! The young generation's bounds.

use heapspec_spec::Bytes;

use super::{
    Limits,
    wishes::{Wisher, Wishes},
};
use crate::{plan::Startup, profile::sizing::Conflicts, units::Alignment};

/// Young's part of the heap, before `OldSize` has its say.
pub(super) fn size(
    startup: &mut Startup,
    wishes: &Wishes,
    heap: Limits,
    grain: Alignment,
) -> Limits {
    let conflicts = startup.release.sizing.conflicts;
    let (asked, ratio) = (wishes.young, wishes.ratio);
    let max = max(startup, wishes, heap.max, grain);
    let Startup { derivation, .. } = startup;

    // `sizing.fixed-heap`
    let lowest = if conflicts == Conflicts::Fit { heap.initial } else { heap.min };
    if lowest == heap.max {
        let follows_new_size = conflicts == Conflicts::Fit && asked.is_typed();
        let (size, why) = if follows_new_size {
            (asked.size, "the heap cannot grow, so young stays at NewSize")
        } else {
            (max, "the heap cannot grow, so young starts at its maximum")
        };
        if size != max {
            derivation.note("sizing.fixed-heap", "maximum young", size, why);
        }
        derivation.note("sizing.fixed-heap", "initial young", size, why);
        let min = if heap.min == heap.max { size } else { grain.bytes() * 3 };
        return Limits { min, initial: size, max: size };
    }

    // `sizing.initial-young`
    let is_exact = asked.is_typed() || conflicts == Conflicts::Refuse && !asked.is_default();
    let within = |heap: Bytes, size: Bytes| size.min(heap - grain.bytes()).min(max);
    let by_ratio = |heap| wishes.share(heap, grain).max(asked.size);
    let (wanted, why) = if is_exact || wishes.share(heap.initial, grain) < asked.size {
        (asked.size, "NewSize".to_owned())
    } else {
        (by_ratio(heap.initial), format!("1/{} of the initial heap (NewRatio)", ratio + 1))
    };
    let (min, initial) = match conflicts {
        Conflicts::Fit if !is_exact => (grain.bytes() * 3, wanted.min(max)),
        _ if is_exact || asked.by == Wisher::Rule => {
            (within(heap.min, asked.size), within(heap.initial, wanted))
        }
        _ => (within(heap.min, by_ratio(heap.min)), within(heap.initial, wanted)),
    };
    let cut = if initial < wanted { ", cut to fit" } else { "" };
    derivation.note("sizing.initial-young", "initial young", initial, format_args!("{why}{cut}"));
    Limits { min, initial, max }
}

/// `sizing.max-young`
fn max(startup: &mut Startup, wishes: &Wishes, heap: Bytes, grain: Alignment) -> Bytes {
    let (asked, share) = (wishes.max_young, wishes.share(heap, grain));
    let strict = startup.release.sizing.conflicts == Conflicts::Refuse;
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
