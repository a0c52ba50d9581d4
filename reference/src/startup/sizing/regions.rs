//! G1's heap: regions of one size, of which young takes a varying number.

use heapspec_spec::{Bytes, Collector};

use super::{
    Bounds, Limits, MAX_NEW_SIZE, NEW_RATIO, NEW_SIZE, Sizes, VAST,
    alignment::{self, Alignments},
    heap, permanent,
    requested::refuse_young_of_whole_heap,
    spaces::Split,
};
use crate::{
    profile::sizing::Regions,
    startup::state::{Error, Flag, Startup},
    units::Alignment,
};

const REGION_SIZE: Flag<Bytes> = Flag::named("G1HeapRegionSize");
const LEAST_PERCENT: Flag<u64> = Flag::named("G1NewSizePercent");
const MOST_PERCENT: Flag<u64> = Flag::named("G1MaxNewSizePercent");

/// How many regions a heap should have.
const TARGET_COUNT: u64 = 2048;
const SMALLEST: Bytes = Bytes::mib(1);
const LARGEST_UNASKED: Bytes = Bytes::mib(32);

pub(super) fn size(startup: &mut Startup, asked: Limits) -> Result<Sizes, Error> {
    let region = region(startup, asked);
    let alignments = Alignments { heap: alignment::heap(startup).max(region), generation: region };
    let heap = heap::align(startup, asked, alignments)?;
    let permanent = permanent::size(startup, alignments)?;
    let release = startup.release.sizing;
    if release.refuses_unfit_generations {
        refuse_young_of_whole_heap(startup.flags.get(NEW_SIZE), heap.initial)?;
    }
    let young = young(startup, heap, region);
    Ok(Sizes {
        heap: if release.aligns_all_bounds { heap } else { asked }.bounds(),
        young,
        old: Bounds { initial: heap.initial.saturating_sub(young.initial), max: heap.max },
        permanent,
        region: Some(region.bytes()),
        heap_alignment: alignments.heap,
        generation_alignment: region,
        space_alignment: region,
        split: Split::of(startup, Collector::G1),
    })
}

/// The largest region that a heap with these flags might get.
pub(super) fn largest(startup: &Startup) -> Alignment {
    let release = startup.release.sizing;
    let might_ask = release.presumes_largest_region || startup.flags.given(REGION_SIZE).is_some();
    Alignment::from_log2(if might_ask { release.largest_region } else { LARGEST_UNASKED }.0.ilog2())
}

/// `sizing.region-size`, `sizing.given-region-size`
fn region(startup: &mut Startup, heap: Limits) -> Alignment {
    let release = startup.release.sizing;
    let (basis, of) = match release.regions {
        Regions::Min => (heap.min, "the minimum heap"),
        Regions::Mean => {
            ((heap.initial + heap.max) / 2, "the mean of the initial and maximum heap")
        }
        Regions::Max => (heap.max, "the maximum heap"),
    };
    let rounds_up = release.regions == Regions::Max;
    let given = match startup.flags.given(REGION_SIZE) {
        Some(Bytes::ZERO) => release.zero_region,
        given => given,
    };
    let (rule, wanted, why) = match given {
        Some(size) => ("sizing.given-region-size", size, REGION_SIZE.to_string()),
        None => {
            let wanted = (basis / TARGET_COUNT).min(LARGEST_UNASKED);
            ("sizing.region-size", wanted, format!("1/{TARGET_COUNT} of {of}"))
        }
    };
    let wanted = wanted.clamp(SMALLEST, release.largest_region).0;
    let (size, way) = if rounds_up { (wanted.next_power_of_two(), "up") } else { (wanted, "down") };
    let region = Alignment::from_log2(size.ilog2());
    let why = format_args!("{why}, rounded {way} to a power of two");
    startup.derivation.note(rule, "region size", region.bytes(), why);
    region
}

/// The fewest regions that young has at first, and the most that it can have (`sizing.g1-young`).
fn young(startup: &mut Startup, heap: Limits, region: Alignment) -> Bounds {
    let Startup { flags, derivation, release, .. } = startup;
    let whole = |size: Bytes| region.down(size.min(VAST)).max(region.bytes());
    let percent = |heap: Bytes, flag| {
        whole(region.bytes() * ((heap.0 >> region.log2()) * flags.get::<u64>(flag) / 100))
    };
    let (least, mut most) = (flags.on_command_line(NEW_SIZE), flags.on_command_line(MAX_NEW_SIZE));
    if !release.sizing.refuses_unfit_generations
        && most.is_some_and(|most| most < flags.get(NEW_SIZE))
    {
        most = Some(flags.get(NEW_SIZE));
        derivation.warn("sizing.new-size-raises-max", "MaxNewSize is raised to NewSize");
    }
    let ratio = flags.on_command_line(NEW_RATIO);
    if ratio.is_some() && least.or(most).is_some() {
        derivation.warn("sizing.g1-young", "NewRatio is ignored beside NewSize or MaxNewSize");
    }
    let (usual_least, usual_most) =
        (percent(heap.initial, LEAST_PERCENT), percent(heap.max, MOST_PERCENT));
    let (initial, max, why) = match (least.map(whole), most.map(whole), ratio) {
        (least, Some(most), _) => (least.unwrap_or(usual_least.min(most)), most, MAX_NEW_SIZE.name),
        (Some(least), None, _) if least > usual_most => (least, least, NEW_SIZE.name),
        (None, None, Some(ratio)) => {
            let share = |heap: Bytes| region.down(heap / ratio.saturating_add(1));
            (share(heap.initial), share(heap.max), NEW_RATIO.name)
        }
        (least, None, _) => (least.unwrap_or(usual_least), usual_most, MOST_PERCENT.name),
    };
    derivation.note(
        "sizing.g1-young",
        "maximum young",
        max,
        format_args!("{why}, in whole regions"),
    );
    Bounds { initial, max }
}
