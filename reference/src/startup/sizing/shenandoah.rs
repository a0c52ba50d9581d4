//! Shenandoah's heap: regions of one size.

use heapspec_spec::{Bytes, Collector};

use super::{Limits, Sizes, VAST, alignment, undivided};
use crate::{
    startup::{
        collector::shenandoah::is_generational,
        state::{Error, Flag, Flags, Startup},
    },
    units::Alignment,
};

const REGION_SIZE: Flag<Bytes> = Flag::named("ShenandoahRegionSize");
const MIN_REGION_SIZE: Flag<Bytes> = Flag::named("ShenandoahMinRegionSize");
const MAX_REGION_SIZE: Flag<Bytes> = Flag::named("ShenandoahMaxRegionSize");
const TARGET_COUNT: Flag<u64> = Flag::named("ShenandoahTargetNumRegions");

const RULE: &str = "sizing.shenandoah";
const FEWEST_REGIONS: u64 = 10;
const SMALLEST_REGION: Bytes = Bytes::kib(256);

/// `sizing.shenandoah`
pub(super) fn size(startup: &mut Startup, mut asked: Limits) -> Result<Sizes, Error> {
    if is_generational(&startup.flags) {
        asked.max = alignment::card_page(startup).up(asked.max);
    }
    let (wanted, why) = wanted_region(&startup.flags, asked.max)?;
    let (page, large_page) = (alignment::page(startup), alignment::large_page(startup));
    asked.max = large_page.unwrap_or(page).up(asked.max);
    let has_enough = |page: &Alignment| asked.max / FEWEST_REGIONS >= page.up(wanted);
    let wanted = large_page.filter(has_enough).unwrap_or(page).up(wanted);

    let region = Alignment::from_log2(wanted.0.ilog2());
    let why = format_args!("{why}, in whole pages, rounded down to a power of two");
    startup.derivation.note(RULE, "region size", region.bytes(), why);
    let alignment = region.max(large_page.unwrap_or(page));
    let sizes = undivided::size(startup, Collector::Shenandoah, asked, alignment)?;
    Ok(Sizes { region: Some(region.bytes()), ..sizes })
}

/// The region that the flags ask for in a heap of this size, and why.
fn wanted_region(flags: &Flags, heap: Bytes) -> Result<(Bytes, String), Error> {
    let (least, most) = (flags.get(MIN_REGION_SIZE), flags.get(MAX_REGION_SIZE));
    let given = flags.given(REGION_SIZE);
    let (flag, needed, floor) = match given {
        Some(size) => (REGION_SIZE, size, least.max(Bytes(1))),
        None => (MIN_REGION_SIZE, least, SMALLEST_REGION),
    };
    if needed > heap / FEWEST_REGIONS {
        let reason = format_args!("{heap} does not hold {FEWEST_REGIONS} regions of {needed}");
        return Err(Error::refused(RULE, reason));
    }
    if !(floor..=most).contains(&needed) {
        let reason = format_args!("{flag} is {needed}, and must be from {floor} to {most}");
        return Err(Error::refused(RULE, reason));
    }
    match (given, flags.get(TARGET_COUNT)) {
        (Some(size), _) => Ok((size, REGION_SIZE.to_string())),
        (None, 0) => Err(Error::unmodelled(format_args!("-XX:{TARGET_COUNT}=0"))),
        (None, count) => Ok((
            (heap / count).clamp(least, most),
            format!("1/{count} of the maximum heap, from {least} to {most}"),
        )),
    }
}

/// The largest region that a heap with these flags might get.
pub(super) fn largest(flags: &Flags) -> Alignment {
    Alignment::from_log2(flags.get(MAX_REGION_SIZE).clamp(Bytes(1), VAST).0.ilog2())
}
