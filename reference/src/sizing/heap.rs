//! The heap's own bounds: checking and aligning them.

use heapspec_spec::Bytes;

use super::{
    INITIAL_HEAP_SIZE, Limits, MAX_HEAP_SIZE, SURVIVOR_RATIO, Sizes, alignment::Alignments,
};
use crate::{
    flags::Flag,
    plan::{Error, Startup},
    profile::sizing::Conflicts,
};

const SOFT_MAX_HEAP_SIZE: Flag<Bytes> = Flag::named("SoftMaxHeapSize");
const TLAB_SIZE: Flag<Bytes> = Flag::named("TLABSize");

const SMALLEST_INITIAL: Bytes = Bytes::mib(1);
const SMALLEST_MAX: Bytes = Bytes::mib(2);

/// The bounds, rounded up (`sizing.heap-alignment`), if they are large enough
/// (`sizing.smallest-heap`) and in order (`sizing.heap-order`).
pub(super) fn align(
    startup: &mut Startup,
    asked: Limits,
    alignments: Alignments,
) -> Result<Limits, Error> {
    let release = startup.release.sizing;
    let strict = release.conflicts == Conflicts::Refuse;
    let lower_alignment = if strict { alignments.generation } else { alignments.heap };
    let lower = asked.map(|size| lower_alignment.up(size));
    let mut heap = Limits { max: alignments.heap.up(asked.max), ..lower };

    let is_typed = |flag| strict || startup.flags.typed(flag).is_some();
    if is_typed(MAX_HEAP_SIZE) {
        if is_typed(INITIAL_HEAP_SIZE) {
            in_order(("initial", asked.initial), ("maximum", asked.max))?;
        }
        in_order(("minimum", asked.min), ("maximum", if strict { heap.max } else { asked.max }))?;
    }
    let compared = if strict { heap } else { asked };
    at_least("initial", compared.initial, SMALLEST_INITIAL)?;
    at_least("minimum", compared.min, SMALLEST_INITIAL)?;
    if release.conflicts == Conflicts::Fit {
        at_least("maximum", asked.max, SMALLEST_MAX)?;
    }
    let compared = if release.orders_before_aligning { asked } else { heap };
    if is_typed(INITIAL_HEAP_SIZE) {
        in_order(("minimum", compared.min), ("initial", compared.initial))?;
    }
    heap.max = heap.max.max(heap.initial);
    heap.min = heap.min.min(heap.initial);

    for (subject, before, after, alignment) in [
        ("maximum heap", asked.max, heap.max, alignments.heap),
        ("initial heap", asked.initial, heap.initial, lower_alignment),
    ] {
        if after != before {
            let why = format_args!("rounded up to {}", alignment.bytes());
            startup.derivation.note("sizing.heap-alignment", subject, after, why);
        }
    }
    Ok(heap)
}

fn in_order((lower, low): (&str, Bytes), (upper, high): (&str, Bytes)) -> Result<(), Error> {
    if low > high {
        let reason = format_args!("the {lower} heap, {low}, exceeds the {upper}, {high}");
        return Err(Error::refused("sizing.heap-order", reason));
    }
    Ok(())
}

fn at_least(bound: &str, size: Bytes, least: Bytes) -> Result<(), Error> {
    if size < least {
        let reason = format_args!("the {bound} heap is {} bytes, less than {least}", size.0);
        return Err(Error::refused("sizing.smallest-heap", reason));
    }
    Ok(())
}

/// The limits that are known only once the heap is sized (`sizing.late-limits`).
pub(super) fn check_flags_against(sizes: &Sizes, startup: &Startup) -> Result<(), Error> {
    let (flags, max) = (&startup.flags, sizes.heap.max);
    let limits = [
        (SURVIVOR_RATIO.name, flags.typed(SURVIVOR_RATIO), max.0 >> sizes.space_alignment.log2()),
        (SOFT_MAX_HEAP_SIZE.name, flags.given(SOFT_MAX_HEAP_SIZE).map(|size| size.0), max.0),
        (
            TLAB_SIZE.name,
            flags.typed(TLAB_SIZE).map(|size| size.0),
            sizes.region.map_or(u64::MAX, |region| region.0 / 2),
        ),
    ];
    for (name, value, most) in limits {
        if let Some(value) =
            value.filter(|&value| value > most && startup.release.sizing.checks_against_heap)
        {
            let reason = format_args!("{name} is {value}, and this heap allows at most {most}");
            return Err(Error::refused("sizing.late-limits", reason));
        }
    }
    Ok(())
}
