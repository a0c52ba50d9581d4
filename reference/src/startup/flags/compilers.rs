//! What the compilers ask of the flags. They leave the heap alone, but may keep a JVM from starting.

use heapspec_spec::Bytes;

use crate::{
    profile::flags::Compilers,
    startup::state::{Error, Flag, Flags},
};

/// `-Xint`. No release lists it as a flag.
const INTERPRET_ONLY: Flag<bool> = Flag::named("InterpretOnly");
const TIERED: Flag<bool> = Flag::named("TieredCompilation");
const TOP_TIER: Flag<u64> = Flag::named("TieredStopAtLevel");
const MODE: Flag<&str> = Flag::named("CompilationMode");
const NEVER_SERVER: Flag<bool> = Flag::named("NeverActAsServerClassMachine");
const THREADS: Flag<i64> = Flag::named("CICompilerCount");
const NODE_LIMIT: Flag<i64> = Flag::named("MaxNodeLimit");
const NODE_MARGIN: Flag<i64> = Flag::named("NodeLimitFudgeFactor");
const CODE_CACHE: Flag<Bytes> = Flag::named("ReservedCodeCacheSize");
const SEGMENTED: Flag<bool> = Flag::named("SegmentedCodeCache");
const CODE_HEAPS: [Flag<Bytes>; 3] = [
    Flag::named("NonNMethodCodeHeapSize"),
    Flag::named("ProfiledCodeHeapSize"),
    Flag::named("NonProfiledCodeHeapSize"),
];

const MODES: [&str; 5] =
    ["default", "normal", "quick-only", "high-only", "high-only-quick-internal"];

/// The default code cache of tiered compilation, and the least that is segmented by default.
const TIERED_CODE_CACHE: Bytes = Bytes::mib(240);
const LARGEST_CODE_CACHE: Bytes = Bytes::gib(2);
const PAGE: Bytes = Bytes::kib(4);

pub(crate) fn check(flags: &Flags) -> Result<(), Error> {
    if let Some(mode) = flags.text(MODE).filter(|mode| !MODES.contains(mode)) {
        let reason = format_args!("{MODE} is {mode}, and must be one of {}", MODES.join(", "));
        return Err(Error::refused("flags.range", reason));
    }
    check_threads(flags)?;
    check_node_limit(flags)?;
    check_code_heaps(flags)
}

fn is_interpreted(flags: &Flags) -> bool {
    flags.given(INTERPRET_ONLY) == Some(true)
}

/// Whether tiered compilation is on, whatever tier it stops at.
fn is_tiered(flags: &Flags) -> bool {
    let is_chosen = flags.given(TIERED).is_some() || flags.given(TOP_TIER).is_some();
    let is_client = flags.get(NEVER_SERVER) && !is_chosen;
    let is_settled = flags.release.compilers >= Compilers::SettledFirst;
    flags.get(TIERED) && !(is_settled && (is_client || is_interpreted(flags)))
}

fn has_two_compilers(flags: &Flags) -> bool {
    let is_single = matches!(flags.text(MODE), Some("quick-only" | "high-only"));
    is_tiered(flags) && flags.get(TOP_TIER) >= 4 && !is_single
}

/// `flags.compiler-threads`
fn check_threads(flags: &Flags) -> Result<(), Error> {
    let least = least_threads(flags);
    match flags.given(THREADS) {
        Some(count) if count < least && flags.release.compilers > Compilers::Unchecked => {
            let reason = format_args!(
                "{THREADS} is {count}, and must be at least {least}: a thread for each compiler"
            );
            Err(Error::refused("flags.compiler-threads", reason))
        }
        _ => Ok(()),
    }
}

pub(crate) fn least_threads(flags: &Flags) -> i64 {
    let has_none = is_interpreted(flags) || flags.get(TOP_TIER) == 0;
    match flags.release.compilers {
        Compilers::Counted if has_none => 0,
        _ => 1 + i64::from(has_two_compilers(flags)),
    }
}

/// `flags.constraint`
fn check_node_limit(flags: &Flags) -> Result<(), Error> {
    let limit = i128::from(flags.get(NODE_LIMIT));
    let allowed = limit * 2 / 100..=limit * 40 / 100;
    if flags.release.compilers >= Compilers::SettledFirst
        && !allowed.contains(&flags.get(NODE_MARGIN).into())
    {
        let reason = format_args!("{NODE_MARGIN} must be from 2% to 40% of {NODE_LIMIT}");
        return Err(Error::refused("flags.constraint", reason));
    }
    Ok(())
}

/// `flags.code-heaps`
fn check_code_heaps(flags: &Flags) -> Result<(), Error> {
    let counts = flags.release.compilers == Compilers::Counted;
    let is_tiered = if counts { has_two_compilers(flags) } else { is_tiered(flags) };
    let default = if is_tiered { TIERED_CODE_CACHE } else { flags.get(CODE_CACHE) };
    let cache = flags.given(CODE_CACHE).unwrap_or(default);
    let is_segmented = flags.given(SEGMENTED).unwrap_or(is_tiered && cache >= TIERED_CODE_CACHE);
    if flags.find(SEGMENTED).is_none() || !is_segmented || counts && is_interpreted(flags) {
        return Ok(());
    }

    let given =
        CODE_HEAPS.map(|heap| flags.on_command_line(heap).map(|size| size.min(LARGEST_CODE_CACHE)));
    let grows = flags.release.code_cache_grows;
    let own_code = match given {
        [None, Some(_), Some(_)] if grows => Bytes::kib(969),
        _ if grows => flags.get(CODE_HEAPS[0]),
        _ => PAGE,
    };
    let total = given[0].unwrap_or(own_code) + given[1].unwrap_or(PAGE) + given[2].unwrap_or(PAGE);
    let (fits, bound) = match flags.given(CODE_CACHE) {
        None if grows => (total <= LARGEST_CODE_CACHE, format!("at most {LARGEST_CODE_CACHE}")),
        _ if given.contains(&None) => (total <= cache, format!("at most {CODE_CACHE} ({cache})")),
        _ => (total == cache, format!("exactly {CODE_CACHE} ({cache})")),
    };
    let reason = format_args!("the code heaps come to {total}, and must come to {bound}");
    fits.then_some(()).ok_or_else(|| Error::refused("flags.code-heaps", reason))
}
