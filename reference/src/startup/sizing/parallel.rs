//! Parallel's second rounding, in releases that first size its generations as they do Serial's.

use heapspec_spec::Bytes;

use super::{Bounds, Limits, Sizes, alignment};
use crate::startup::state::Startup;

const LEAST_INITIAL_YOUNG: Bytes = Bytes::mib(4);

/// Rounds young up and old down to Parallel's alignment (`sizing.parallel-rounding`).
pub(super) fn round(startup: &mut Startup, sizes: &mut Sizes, young: Limits, old: Limits) {
    let (min, max, usual) =
        (young.min + old.min, young.max + old.max, alignment::parallel(startup));
    let page = alignment::large_page(startup)
        .filter(|page| page.down(min) == min && page.down(max) == max || max / 8 >= page.bytes());
    let grain = page.map_or(usual, |page| page.max(usual));

    let young = young.map(|size| grain.up(size));
    let least = grain.up(LEAST_INITIAL_YOUNG).min(young.max);
    sizes.young = Bounds { initial: young.initial.max(young.min).max(least), max: young.max };
    sizes.old = old.map(|size| grain.down(size).max(grain.up(old.min))).bounds();
    sizes.permanent = sizes.permanent.map(|size| grain.up(size));
    (sizes.heap_alignment, sizes.generation_alignment, sizes.space_alignment) =
        (grain, grain, usual);

    for (subject, size) in [
        ("maximum young", sizes.young.max),
        ("initial young", sizes.young.initial),
        ("maximum old", sizes.old.max),
        ("initial old", sizes.old.initial),
    ] {
        let why = format!("Parallel rounds to {}", grain.bytes());
        startup.derivation.note("sizing.parallel-rounding", subject, size, why);
    }
}
