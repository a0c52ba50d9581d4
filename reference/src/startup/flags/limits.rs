//! What values the flags may have, alone and together.

use heapspec_spec::Collector;

use super::compilers;
use crate::{
    profile::flags::Numbers,
    startup::state::{Error, Flag, Flags, Value},
};

const MAX_TENURING_THRESHOLD: Flag<u64> = Flag::named("MaxTenuringThreshold");
const ALWAYS_TENURE: Flag<bool> = Flag::named("AlwaysTenure");
const PAUSE_GOAL: Flag<u64> = Flag::named("MaxGCPauseMillis");
const PAUSE_INTERVAL: Flag<u64> = Flag::named("GCPauseIntervalMillis");
const CONTENDED_PADDING: Flag<u64> = Flag::named("ContendedPaddingWidth");
const CREATES_ARCHIVE: Flag<bool> = Flag::named("AutoCreateSharedArchive");
const ARCHIVE: Flag<&str> = Flag::named("SharedArchiveFile");
const INCREMENTAL_CMS: Flag<bool> = Flag::named("CMSIncrementalMode");

/// Flags that change the heap in ways that the spec leaves out, each with the collector that
/// heeds it if only one does.
const UNMODELLED: [(&str, Option<Collector>); 4] = [
    ("SurvivorAlignmentInBytes", None),
    ("AllocateHeapAt", None),
    ("UseAdaptiveGCBoundary", Some(Collector::Parallel)),
    ("ForceNUMA", Some(Collector::Parallel)),
];

/// Checks the last value of every flag, once the collector has set its own defaults.
pub(crate) fn check(flags: &Flags, collector: Collector) -> Result<(), Error> {
    for mut row in flags.release.limits() {
        let (allowed, only) = (row.fact(), row.fact());
        let is_given = |name: &&str| flags.given.contains_key(name);
        if !allowed.split("..").chain([row.key]).any(|name| is_given(&name)) {
            continue;
        }
        let is_fixed = allowed.split("..").all(|end| flags.entry(end).is_none());
        let rule = if is_fixed && only.is_empty() { "flags.range" } else { "flags.constraint" };
        // TLABSize, for one, has a default that means "choose", which no limit applies to.
        let value =
            flags.value(row.key).filter(|&it| is_given(&row.key) || it != Value::Integer(0));
        if let Some(value) = value.filter(|_| only.is_empty() || only == collector.to_string()) {
            require(flags, rule, row.key, value, allowed)?;
        }
    }
    check_pairs(flags, collector)?;
    compilers::check(flags)?;
    let is_changed = |name| flags.value(name) != flags.entry(name).and_then(|flag| flag.default());
    let heeded = UNMODELLED.iter().filter(|(_, only)| only.is_none_or(|only| only == collector));
    match heeded.map(|(name, _)| name).find(|name| is_changed(name)) {
        Some(name) => Err(Error::unmodelled(name)),
        None => Ok(()),
    }
}

/// The constraints that are not ranges (`flags.constraint`, `flags.tenuring`).
fn check_pairs(flags: &Flags, collector: Collector) -> Result<(), Error> {
    if flags.get(INCREMENTAL_CMS) && collector != Collector::Cms {
        return Err(Error::refused(
            "flags.constraint",
            format_args!("{INCREMENTAL_CMS} needs CMS"),
        ));
    }
    if let (Collector::G1, Some(interval)) = (collector, flags.given(PAUSE_INTERVAL))
        && flags.given(PAUSE_GOAL).is_none_or(|goal| goal >= interval)
    {
        let reason = format_args!("{PAUSE_INTERVAL} needs a smaller {PAUSE_GOAL} to be given");
        return Err(Error::refused("flags.constraint", reason));
    }
    if !flags.get(CONTENDED_PADDING).is_multiple_of(8) {
        let reason = format_args!("{CONTENDED_PADDING} must be a multiple of 8");
        return Err(Error::refused("flags.constraint", reason));
    }
    if flags.get(CREATES_ARCHIVE) && flags.text(ARCHIVE).is_none() {
        return Err(Error::refused(
            "flags.constraint",
            format_args!("{CREATES_ARCHIVE} needs {ARCHIVE}"),
        ));
    }
    let at_once = flags.given(MAX_TENURING_THRESHOLD) == Some(0);
    if flags.release.links_tenuring_flags && at_once && !flags.get(ALWAYS_TENURE) {
        let reason = format_args!("{MAX_TENURING_THRESHOLD}=0 contradicts -XX:-{ALWAYS_TENURE}");
        return Err(Error::refused("flags.tenuring", reason));
    }
    Ok(())
}

/// Refuses a value that is not among the `allowed` values and ranges, if any are listed.
pub(crate) fn require(
    flags: &Flags,
    rule: &'static str,
    name: &str,
    value: Value,
    allowed: &str,
) -> Result<(), Error> {
    let (bound, ranges) = (|end| bound(flags, end, value), ranges(allowed));
    let contains = |(low, high)| {
        bound(low).is_none_or(|low| low <= value) && bound(high).is_none_or(|high| value <= high)
    };
    if ranges.clone().any(contains) {
        return Ok(());
    }
    let named = |end: &str| flags.value(end).map_or(end.into(), |value| format!("{end} ({value})"));
    let describe = |range| match range {
        ("", high) => format!("at most {}", named(high)),
        (low, "") => format!("at least {}", named(low)),
        (low, high) if low == high => low.to_owned(),
        (low, high) => format!("from {} to {}", named(low), named(high)),
    };
    let allowed = ranges.map(describe).collect::<Vec<_>>().join(" or ");
    Err(Error::refused(rule, format_args!("{name} is {value}, and must be {allowed}")))
}

/// The value nearest to `value` that the flag's ranges allow, if they do not allow that one.
pub(crate) fn nearest(flags: &Flags, name: &str, value: Value) -> Option<Value> {
    let limits = flags.release.limits().filter(|row| row.key == name).map(|mut row| row.fact());
    let mut lists = [flags.entry(name)?.range].into_iter().chain(limits);
    let broken = lists.find(|allowed| require(flags, "", name, value, allowed).is_err())?;
    // A lone 0 beside a range means "choose", and is not what a small value was meant as.
    let ends =
        ranges(broken).filter(|&range| range != ("0", "0")).flat_map(|(low, high)| [low, high]);
    let (below, above): (Vec<_>, Vec<_>) =
        ends.filter_map(|end| bound(flags, end, value)).partition(|&end| end < value);
    above.first().or(below.last()).copied()
}

/// The ends of each range in a list such as `0,228..`.
fn ranges(allowed: &str) -> impl Iterator<Item = (&str, &str)> + Clone {
    allowed.split(',').map(|range| range.split_once("..").unwrap_or((range, range)))
}

/// The end of a range, which is a number of the same type as `value` or the name of a flag.
fn bound(flags: &Flags, end: &str, value: Value) -> Option<Value> {
    match value {
        Value::Real(_) => end.parse().ok().map(Value::Real),
        _ => Numbers::Decimal.integer(end).map(Value::Integer).or_else(|| flags.value(end)),
    }
}
