//! The sizes that CMS itself asks for.

use heapspec_spec::Bytes;

use super::{
    Limits, alignment,
    requested::{Origin, RequestedSize, RequestedSizes},
    scaled,
};
use crate::startup::{
    collector::GC_THREADS,
    state::{Flag, Startup},
};

const YOUNG_PER_THREAD: Flag<Bytes> = Flag::named("CMSYoungGenPerWorker");

/// Keeps young to what the collecting threads can copy quickly (`sizing.cms-young`).
pub(super) fn prefer_short_pauses(
    startup: &mut Startup,
    requested: &mut RequestedSizes,
    heap: Limits,
) {
    let threads = startup.flags.get(GC_THREADS).max(1);
    let quick = Bytes(startup.flags.get(YOUNG_PER_THREAD).0.saturating_mul(threads));
    let max = alignment::card_page(startup).down(heap.max);
    let preferred = (max / (requested.ratio + 1)).min(scaled(quick, startup));
    let preferred = Bytes(preferred.0.next_multiple_of(startup.host.page_size.0.max(1)));
    let why = format_args!("what CMS prefers with ParallelGCThreads={threads}");
    startup.derivation.note("sizing.cms-young", "MaxNewSize", preferred, why);

    let RequestedSizes { young, max_young, old, ratio, .. } = requested;
    let ergonomic = |size| RequestedSize { size, origin: Origin::Ergonomic };
    let asked = if young.is_default() { Bytes::ZERO } else { young.size };
    *max_young = ergonomic(preferred.max(asked));
    let least = if young.is_from_command_line() { asked } else { preferred };
    if least < max.min(heap.min) {
        if young.is_default() {
            *young = ergonomic(preferred);
        }
        if old.is_default() && young.size < max {
            *old = ergonomic((young.size * *ratio).min(max - young.size));
        }
    }
}
