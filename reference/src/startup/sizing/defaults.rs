//! The heap that is asked for: by its flags, or else by the host's memory.

use heapspec_spec::{Bytes, Collector};

use super::{
    INITIAL_HEAP_SIZE, Limits, MAX_HEAP_SIZE, MIN_HEAP_SIZE, NEW_SIZE, OLD_SIZE, VAST, alignment,
    scaled,
};
use crate::startup::{
    layout::USE_COMPRESSED_OOPS,
    oops,
    state::{Flag, Flags, Startup},
};

const MAX_RAM: Flag<Bytes> = Flag::named("MaxRAM");
const HEAP_LIMIT: Flag<Bytes> = Flag::named("ErgoHeapSizeLimit");
const HEAP_BASE: Flag<Bytes> = Flag::named("HeapBaseMinAddress");
/// An older name for `MaxRAMFraction`, which beats it.
const DEFAULT_MAX_FRACTION: Flag<u64> = Flag::named("DefaultMaxRAMFraction");

const LARGE: Share = Share::named("MaxRAMPercentage", "MaxRAMFraction");
const SMALL: Share = Share::named("MinRAMPercentage", "MinRAMFraction");
const INITIAL: Share = Share::named("InitialRAMPercentage", "InitialRAMFraction");

const USUAL_HEAP_BASE: Bytes = Bytes::gib(2);

/// A share of memory, and the two flags that set it (`sizing.ram-share`).
struct Share {
    percentage: Flag<f64>,
    fraction: Flag<u64>,
}

impl Share {
    const fn named(percentage: &'static str, fraction: &'static str) -> Self {
        Self { percentage: Flag::named(percentage), fraction: Flag::named(fraction) }
    }

    fn is_given(&self, flags: &Flags) -> bool {
        flags.given(self.percentage).is_some() || flags.given(self.fraction).is_some()
    }

    /// This share of `memory`, and a description of it.
    fn of(&self, memory: Bytes, flags: &Flags) -> (Bytes, String) {
        let percentage = match (flags.given(self.percentage), flags.given(self.fraction)) {
            (None, Some(fraction)) => flags.find(self.percentage).map(|_| 100.0 / fraction as f64),
            _ => flags.find(self.percentage),
        };
        match (percentage, flags.get(self.fraction)) {
            (Some(percentage), _) => {
                let share = Bytes((memory.0 as f64 * percentage / 100.0) as u64).min(VAST);
                (share, format!("{percentage}% of {memory} ({})", self.percentage))
            }
            (None, fraction) => {
                (memory / fraction, format!("1/{fraction} of {memory} ({})", self.fraction))
            }
        }
    }
}

/// The bounds before any alignment. Whether oops are compressed is settled on the way, as each
/// bears on the other.
pub(super) fn heap(startup: &mut Startup, collector: Collector) -> Limits {
    if let Some(fraction) = startup.flags.given(DEFAULT_MAX_FRACTION) {
        startup.flags.imply(LARGE.fraction, fraction);
    }
    let [max, initial, min] = [MAX_HEAP_SIZE, INITIAL_HEAP_SIZE, MIN_HEAP_SIZE]
        .map(|flag| startup.flags.get(flag).min(VAST));
    let coarsest = alignment::coarsest(startup, collector);
    let Startup { flags, host, derivation, .. } = startup;
    let covered = oops::largest_heap(flags, host, coarsest);
    oops::choose(flags, host, max.max(initial).max(min), covered, derivation);

    let max = if flags.given(MAX_HEAP_SIZE).is_some() {
        derivation.note("sizing.given-heap", "maximum heap", max, "-Xmx");
        max
    } else {
        default_max(startup, covered, if initial == Bytes::ZERO { min } else { initial })
    };
    let smallest = smallest(startup).min(max);
    let initial = if initial == Bytes::ZERO {
        default_initial(startup, smallest.max(min), max)
    } else {
        startup.derivation.note("sizing.given-heap", "initial heap", initial, "-Xms");
        initial
    };
    Limits { min: if min == Bytes::ZERO { smallest.min(initial) } else { min }, initial, max }
}

/// The memory that shares are taken of (`sizing.memory`).
fn memory(startup: &Startup) -> Bytes {
    let cap = if lifts_caps(startup) { VAST } else { startup.flags.get(MAX_RAM) };
    startup.flags.given(MAX_RAM).unwrap_or(startup.host.memory.min(cap)).min(VAST)
}

/// `sizing.ram-flags-lift-caps`
fn lifts_caps(Startup { flags, release, .. }: &Startup) -> bool {
    let has_share = [LARGE, SMALL, INITIAL].iter().any(|share| share.is_given(flags));
    release.sizing.ram_flags_lift_caps && (has_share || flags.given(MAX_RAM).is_some())
}

/// `sizing.default-max`, `sizing.small-host`, `sizing.heap-limit`, `sizing.initial-raises-max`
fn default_max(startup: &mut Startup, covered: Bytes, initial: Bytes) -> Bytes {
    let (memory, flags) = (memory(startup), &startup.flags);
    let modest = flags.get(MAX_HEAP_SIZE);
    let (rule, (mut max, why)) = match (SMALL.of(memory, flags), LARGE.of(memory, flags)) {
        (small, _) if small.0 < modest => ("sizing.small-host", small),
        (_, (large, why)) if large < modest => {
            ("sizing.small-host", (modest, format!("{why} is less")))
        }
        (_, large) => ("sizing.default-max", large),
    };
    startup.derivation.note(rule, "maximum heap", max, why);

    let limit = startup.flags.get(HEAP_LIMIT);
    if Bytes::ZERO < limit && limit < max {
        max = limit;
        startup.derivation.note("sizing.heap-limit", "maximum heap", max, HEAP_LIMIT);
    }
    if startup.flags.get(USE_COMPRESSED_OOPS) {
        let wanted = if startup.release.sizing.caps_after_initial { max.max(initial) } else { max };
        max = compressed_cap(startup, covered, wanted).unwrap_or(max);
    }
    if initial > max {
        max = initial;
        startup.derivation.note("sizing.initial-raises-max", "maximum heap", max, "-Xms is larger");
    }
    max
}

/// What a default heap is cut to so that its oops stay zero-based, unless it gives up compressing
/// them (`sizing.compressed-cap`, `sizing.ram-flags-lift-caps`).
fn compressed_cap(startup: &mut Startup, covered: Bytes, wanted: Bytes) -> Option<Bytes> {
    let lifted = lifts_caps(startup);
    let Startup { flags, derivation, release, .. } = startup;
    if release.sizing.floors_heap_base {
        flags.set(HEAP_BASE, flags.get(HEAP_BASE).max(USUAL_HEAP_BASE));
    }
    let above_base = covered.saturating_sub(flags.get(HEAP_BASE));
    let cap = if above_base > flags.get(MAX_HEAP_SIZE) { above_base } else { covered };
    if wanted <= cap {
        None
    } else if lifted && flags.given(USE_COMPRESSED_OOPS).is_none() {
        flags.set(USE_COMPRESSED_OOPS, false);
        let why = format_args!("a RAM flag asks for more than {cap}");
        derivation.note("sizing.ram-flags-lift-caps", "compressed oops", "off", why);
        None
    } else {
        derivation.note(
            "sizing.compressed-cap",
            "maximum heap",
            cap,
            "the most that is zero-based",
        );
        Some(cap)
    }
}

/// `sizing.default-initial`
fn default_initial(startup: &mut Startup, least: Bytes, max: Bytes) -> Bytes {
    let (initial, why) = match INITIAL.of(memory(startup), &startup.flags) {
        (share, _) if share.max(least) > max => (max, "no more than the maximum".to_owned()),
        (share, _) if share < least => (least, "room for both generations".to_owned()),
        share => share,
    };
    startup.derivation.note("sizing.default-initial", "initial heap", initial, why);
    initial
}

/// What the two generations ask for together.
fn smallest(startup: &Startup) -> Bytes {
    let old = startup.flags.find(OLD_SIZE).unwrap_or(scaled(Bytes::mib(4), startup));
    old.min(VAST) + startup.flags.get(NEW_SIZE).min(VAST)
}
