//! The heap's own bounds: checking and aligning them.

use heapspec_spec::{Bytes, Collector};

use super::{
    INITIAL_HEAP_SIZE, Limits, MAX_HEAP_SIZE, SURVIVOR_RATIO, Sizes, alignment::Alignments,
};
use crate::{
    profile::sizing::Behaviour,
    startup::state::{Error, Flag, Startup},
};

const SOFT_MAX_HEAP_SIZE: Flag<u64> = Flag::named("SoftMaxHeapSize");
const TLAB_SIZE: Flag<u64> = Flag::named("TLABSize");
const EPSILON_MAX_TLAB_SIZE: Flag<u64> = Flag::named("EpsilonMaxTLABSize");
const RESCAN_MULTIPLE: Flag<u64> = Flag::named("CMSRescanMultiple");
const MARK_MULTIPLE: Flag<u64> = Flag::named("CMSConcMarkMultiple");

/// CMS shares old among its threads in multiples of this.
const CMS_TASK_UNIT: Bytes = Bytes::kib(32);

const SMALLEST_INITIAL: Bytes = Bytes::mib(1);

/// The bounds, rounded up (`sizing.heap-alignment`), unless they are refused.
pub(super) fn align(
    startup: &mut Startup,
    asked: Limits,
    alignments: Alignments,
) -> Result<Limits, Error> {
    let release = startup.release.sizing;
    let lower_alignment =
        if release.aligns_all_bounds { alignments.heap } else { alignments.generation };
    let lower = asked.map(|size| lower_alignment.up(size));
    let mut heap = Limits { max: alignments.heap.up(asked.max), ..lower };
    check_order(startup, asked, heap)?;
    check_smallest(release, asked, heap)?;
    heap.max = heap.max.max(heap.initial);
    if release.fills_initial_heap {
        heap.min = heap.min.min(heap.initial);
    }
    for (subject, before, after, alignment) in [
        ("maximum heap", asked.max, heap.max, alignments.heap),
        ("initial heap", asked.initial, heap.initial, lower_alignment),
    ] {
        if after != before {
            let why = format!("rounded up to {}", alignment.bytes());
            startup.derivation.note("sizing.heap-alignment", subject, after, why);
        }
    }
    Ok(heap)
}

/// `sizing.heap-order`
fn check_order(startup: &Startup, asked: Limits, aligned: Limits) -> Result<(), Error> {
    let release = startup.release.sizing;
    let [firm_initial, firm_max] = [INITIAL_HEAP_SIZE, MAX_HEAP_SIZE]
        .map(|flag| release.orders_all_bounds || startup.flags.on_command_line(flag).is_some());
    let was_adjusted = release.adjusting_resets_origin && aligned.initial != asked.initial;
    let lower = if release.orders_before_aligning { asked } else { aligned };
    for (applies, (lesser, low), (greater, high)) in [
        (firm_initial && firm_max, ("initial", asked.initial), ("maximum", asked.max)),
        (firm_max && !release.orders_all_bounds, ("minimum", asked.min), ("maximum", asked.max)),
        (firm_initial && !was_adjusted, ("minimum", lower.min), ("initial", lower.initial)),
    ] {
        if applies && low > high {
            let reason = format_args!("the {lesser} heap, {low}, exceeds the {greater}, {high}");
            return Err(Error::refused("sizing.heap-order", reason));
        }
    }
    Ok(())
}

/// `sizing.smallest-heap`
fn check_smallest(release: Behaviour, asked: Limits, aligned: Limits) -> Result<(), Error> {
    let heap = if release.aligns_all_bounds { asked } else { aligned };
    for (bound, size, least) in [
        ("maximum", heap.max, release.smallest_max),
        ("initial", heap.initial, SMALLEST_INITIAL),
        ("minimum", heap.min, SMALLEST_INITIAL),
    ] {
        if size < least {
            let reason = format_args!("the {bound} heap is {} bytes, less than {least}", size.0);
            return Err(Error::refused("sizing.smallest-heap", reason));
        }
    }
    Ok(())
}

/// The limits that are known only once the heap is sized (`sizing.late-limits`).
pub(super) fn check_flags_against(
    sizes: &Sizes,
    startup: &Startup,
    collector: Collector,
) -> Result<(), Error> {
    let (flags, max) = (&startup.flags, sizes.heap.max.0);
    let largest_tlab = match (collector, sizes.region) {
        (Collector::Z, _) => startup.release.sizing.largest_z_tlab.0,
        (Collector::Epsilon, _) => flags.get(EPSILON_MAX_TLAB_SIZE),
        (Collector::G1, Some(region)) => region.0 / 2,
        (_, region) => region.map_or(u64::MAX, |region| region.0),
    };
    let for_cms = |flag| flags.find(flag).filter(|_| collector == Collector::Cms);
    let most_units = sizes.old.max.0 / CMS_TASK_UNIT.0;
    for (flag, value, most) in [
        (
            SURVIVOR_RATIO,
            flags.on_command_line(SURVIVOR_RATIO),
            max >> sizes.space_alignment.log2(),
        ),
        (SOFT_MAX_HEAP_SIZE, flags.given(SOFT_MAX_HEAP_SIZE), max),
        (TLAB_SIZE, flags.on_command_line(TLAB_SIZE), largest_tlab),
        (RESCAN_MULTIPLE, for_cms(RESCAN_MULTIPLE), most_units),
        (MARK_MULTIPLE, for_cms(MARK_MULTIPLE), most_units),
    ] {
        if startup.release.sizing.checks_against_heap && value > Some(most) {
            let reason = format_args!("this heap allows {flag} to be at most {most}");
            return Err(Error::refused("sizing.late-limits", reason));
        }
    }
    Ok(())
}
