//! Collector choice, and the defaults that follow from it.

pub(crate) mod shenandoah;

use heapspec_spec::{Bytes, Collector};

use crate::{
    profile::collector::DefaultOff,
    startup::state::{Error, Flag, Startup},
};

const USE_PARNEW: Flag<bool> = Flag::named("UseParNewGC");
const USE_PARALLEL_OLD: Flag<bool> = Flag::named("UseParallelOldGC");
const PROCESSOR_COUNT: Flag<i64> = Flag::named("ActiveProcessorCount");
const CONTAINER_SUPPORT: Flag<bool> = Flag::named("UseContainerSupport");
const NEVER_SERVER: Flag<bool> = Flag::named("NeverActAsServerClassMachine");
const ALWAYS_SERVER: Flag<bool> = Flag::named("AlwaysActAsServerClassMachine");
const BY_PAUSE_GOAL: Flag<bool> = Flag::named("UseAutoGCSelectPolicy");
const PAUSE_GOAL: Flag<u64> = Flag::named("MaxGCPauseMillis");
const SHORT_PAUSE: Flag<u64> = Flag::named("AutoGCSelectPauseMillis");
const MAX_TENURING_THRESHOLD: Flag<u64> = Flag::named("MaxTenuringThreshold");
const INITIAL_TENURING_THRESHOLD: Flag<u64> = Flag::named("InitialTenuringThreshold");
const ALWAYS_TENURE: Flag<bool> = Flag::named("AlwaysTenure");
const ADAPTIVE: Flag<bool> = Flag::named("UseAdaptiveSizePolicy");
const MIN_FREE_RATIO: Flag<u64> = Flag::named("MinHeapFreeRatio");
const MAX_FREE_RATIO: Flag<u64> = Flag::named("MaxHeapFreeRatio");
const SURVIVOR_RATIO: Flag<u64> = Flag::named("SurvivorRatio");
const YOUNG_PLAB_WORDS: Flag<u64> = Flag::named("YoungPLABSize");
pub(crate) const GC_THREADS: Flag<u64> = Flag::named("ParallelGCThreads");

/// The least memory of a server-class host: 2g, less an allowance for what firmware keeps.
const SERVER_MEMORY: Bytes = Bytes::mib(1792);

/// Each flag that names a collector.
const SWITCHES: [(Flag<bool>, Collector); 9] = [
    (Flag::named("UseSerialGC"), Collector::Serial),
    (Flag::named("UseConcMarkSweepGC"), Collector::Cms),
    (USE_PARNEW, Collector::ParNew),
    (Flag::named("UseParallelGC"), Collector::Parallel),
    (USE_PARALLEL_OLD, Collector::Parallel),
    (Flag::named("UseG1GC"), Collector::G1),
    (Flag::named("UseZGC"), Collector::Z),
    (Flag::named("UseShenandoahGC"), Collector::Shenandoah),
    (Flag::named("UseEpsilonGC"), Collector::Epsilon),
];

/// Settles the collector, and the defaults that the flags are then checked with.
pub(crate) fn choose(startup: &mut Startup) -> Result<Collector, Error> {
    warn_of_ignored_container(startup);
    let mut collector = match named(startup)? {
        Some((flag, collector)) => {
            let why = format_args!("-XX:+{flag}");
            startup.derivation.note("collector.named", "collector", collector, why);
            collector
        }
        None => default(startup)?,
    };
    let (threads, has_parnew) = (threads(startup), has_parnew(startup, collector));
    if collector == Collector::ParNew && !has_parnew {
        collector = Collector::Serial;
        startup.derivation.note("collector.parnew", "collector", collector, "ParNew has one CPU");
    }

    if collector == Collector::Shenandoah {
        shenandoah::check(startup)?;
    }

    // `collector.threads`, `flags.constraint`
    let flags = &mut startup.flags;
    if has_parnew || collector != Collector::Cms {
        flags.suggest(GC_THREADS, threads);
    }
    if has_parnew {
        // `parnew.buffers`
        flags.suggest(YOUNG_PLAB_WORDS, 1024);
    }
    let initial = flags.get(INITIAL_TENURING_THRESHOLD).min(flags.get(MAX_TENURING_THRESHOLD));
    flags.suggest(INITIAL_TENURING_THRESHOLD, initial);
    let frees_ratios = startup.release.collector.parallel_frees_ratios_first;
    if collector == Collector::Parallel && frees_ratios && flags.get(ADAPTIVE) {
        flags.suggest(MIN_FREE_RATIO, 0);
        flags.suggest(MAX_FREE_RATIO, 100);
    }
    Ok(collector)
}

/// `collector.cms-tenuring`
pub(crate) fn settle_tenuring(startup: &mut Startup, collector: Collector) {
    if has_parnew(startup, collector) && startup.flags.get(ALWAYS_TENURE) {
        startup.flags.imply(MAX_TENURING_THRESHOLD, 0);
    }
    let Startup { flags, derivation, .. } = startup;
    if collector == Collector::Cms && flags.given(SURVIVOR_RATIO).is_none() {
        flags.suggest(MAX_TENURING_THRESHOLD, 6);
        if flags.get(MAX_TENURING_THRESHOLD) == 0 {
            flags.set(SURVIVOR_RATIO, 1024);
            let why = "CMS promotes everything, and needs no survivor spaces";
            derivation.note("collector.cms-tenuring", "survivor ratio", 1024, why);
        }
    }
}

/// Whether ParNew collects the young generation (`collector.parnew`).
fn has_parnew(startup: &Startup, collector: Collector) -> bool {
    let is_alone = startup.flags.given(GC_THREADS).is_none() && threads(startup) == 1;
    matches!(collector, Collector::ParNew | Collector::Cms)
        && startup.flags.given(USE_PARNEW) != Some(false)
        && !(is_alone && startup.release.collector.parnew_needs_threads)
}

/// The collector that the flags name, if any (`collector.named`, `collector.conflict`).
fn named(startup: &Startup) -> Result<Option<(Flag<bool>, Collector)>, Error> {
    let flags = &startup.flags;
    let mut on = SWITCHES.into_iter().filter(|&(flag, _)| flags.get(flag));
    let Some((flag, first)) = on.next() else { return Ok(None) };
    let agrees = |other| other == first || (first, other) == (Collector::Cms, Collector::ParNew);
    if let Some((rival, _)) = on.find(|&(_, other)| !agrees(other)) {
        let reason = format_args!("-XX:+{flag} and -XX:+{rival} name different collectors");
        return Err(Error::refused("collector.conflict", reason));
    }
    let is_overlooked =
        startup.release.collector.overlooks_parallel_old && flag.name == USE_PARALLEL_OLD.name;
    if is_overlooked && wants_short_pauses(startup) {
        let reason = format_args!("{PAUSE_GOAL} chooses CMS, in spite of -XX:+{flag}");
        return Err(Error::refused("collector.pause-goal", reason));
    }
    Ok(Some((flag, first)))
}

/// `collector.default`, `collector.default-off`
fn default(startup: &mut Startup) -> Result<Collector, Error> {
    let ((is_server, why), short_pauses) = (is_server_class(startup), wants_short_pauses(startup));
    let Startup { flags, derivation, release, .. } = startup;
    let usual = if is_server { release.collector.server_default } else { Collector::Serial };
    let switch = SWITCHES.into_iter().find(|&(_, collector)| collector == usual);
    let off = switch.map(|(flag, _)| flag).filter(|&flag| flags.given(flag) == Some(false));
    let (rule, collector, why) = match (off, release.collector.default_off) {
        (Some(flag), DefaultOff::Refused) => {
            let reason = format_args!("-XX:-{flag} rules out the default, and no other is named");
            return Err(Error::refused("collector.default-off", reason));
        }
        (Some(flag), DefaultOff::Serial) => {
            ("collector.default-off", Collector::Serial, format!("-XX:-{flag}"))
        }
        _ if short_pauses => {
            ("collector.pause-goal", Collector::Cms, format!("{PAUSE_GOAL} asks for short pauses"))
        }
        _ => ("collector.default", usual, why),
    };
    derivation.note(rule, "collector", collector, why);
    Ok(collector)
}

/// `collector.pause-goal`
fn wants_short_pauses(startup: &Startup) -> bool {
    let flags = &startup.flags;
    let is_short = flags.given(PAUSE_GOAL).is_some_and(|goal| goal <= flags.get(SHORT_PAUSE));
    is_short && flags.get(BY_PAUSE_GOAL) && is_server_class(startup).0
}

/// Whether the host counts as a server, and why (`collector.server-class`).
fn is_server_class(startup: &Startup) -> (bool, String) {
    let (processors, memory) = (processors(startup), startup.host.memory);
    if startup.flags.get(NEVER_SERVER) {
        (false, format!("-XX:+{NEVER_SERVER}"))
    } else if startup.flags.get(ALWAYS_SERVER) {
        (true, format!("-XX:+{ALWAYS_SERVER}"))
    } else if processors < 2 {
        (false, "a host with one CPU is not a server".to_owned())
    } else if memory < SERVER_MEMORY {
        (false, format!("a host with less than {SERVER_MEMORY} is not a server"))
    } else {
        (true, format!("a host with {processors} CPUs and {memory} is a server"))
    }
}

/// `collector.processors`
fn warn_of_ignored_container(Startup { flags, host, derivation, .. }: &mut Startup) {
    if flags.given(CONTAINER_SUPPORT) == Some(false) {
        let text = format_args!(
            "-XX:-{CONTAINER_SUPPORT} hides any container's limits, so the host's {} and its \
             processors are taken to be the whole machine's",
            host.memory
        );
        derivation.warn("collector.processors", text);
    }
}

/// `collector.processors`
fn processors(startup: &Startup) -> u64 {
    let claimed = u32::try_from(startup.flags.get(PROCESSOR_COUNT)).ok();
    claimed.filter(|&count| count > 0).unwrap_or(startup.host.cpus).into()
}

/// The default number of collecting threads (`collector.threads`).
fn threads(startup: &Startup) -> u64 {
    let processors = processors(startup);
    let threads = processors.min(8) + processors.saturating_sub(8) * 5 / 8;
    if startup.host.bits == 32 { threads.min(16) } else { threads }
}
