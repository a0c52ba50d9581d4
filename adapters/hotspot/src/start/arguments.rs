//! What the JVM is given: a case's flags and variables, with the adapter's own around them.
//!
//! A JVM reads `JAVA_TOOL_OPTIONS`, then its options, then `_JAVA_OPTIONS`, and the last setting
//! wins. So defaults go before all that a case says, and what the adapter relies on goes after.

use std::{collections::BTreeMap, env};

use heapspec_spec::Setup;

use crate::jdk::Jdk;

const READ_FIRST: &str = "JAVA_TOOL_OPTIONS";
const READ_LAST: &str = "_JAVA_OPTIONS";

/// These keep the JVM from disturbing its own heap: no threads for signals or tools, and no
/// stock of errors that exhaustion uses up.
const QUIET: [&str; 4] = [
    "-Xrs",
    "-XX:+DisableAttachMechanism",
    "-XX:+PerfDisableSharedMem",
    "-XX:-StackTraceInThrowable",
];

/// How far compiled code prefetches sets the size of a TLAB's reserve, and by default depends on
/// the make of processor.
const PREFETCH: [&str; 3] = [
    "-XX:AllocatePrefetchDistance=256",
    "-XX:AllocatePrefetchLines=3",
    "-XX:AllocatePrefetchStepSize=64",
];

/// The adapter relies on these switches: it reads the counters, treats a primitive as its bits, and
/// puts the case's host in place of any container.
const REQUIRED: [(char, &str); 3] =
    [('+', "UsePerfData"), ('-', "CheckJNICalls"), ('-', "UseContainerSupport")];

/// The flags that name an ahead-of-time cache, which the JVM will not take beside any `-Xshare`.
const AOT: [&str; 4] =
    ["-XX:AOTMode=", "-XX:AOTCache=", "-XX:AOTCacheOutput=", "-XX:AOTConfiguration="];

/// Parts of the names of flags that no compiler reads.
const OF_THE_HEAP: [&str; 26] = [
    "-Xms",
    "-Xmx",
    "-Xmn",
    "-Xshare",
    "GC",
    "HeapBase",
    "HeapFree",
    "MarkSweep",
    "NewRatio",
    "NewSize",
    "OldSize",
    "RAM",
    "Survivor",
    "TLAB",
    "Tenur",
    "Pretenure",
    "Adaptive",
    "DeadWood",
    "HeapDelta",
    "MaximumCompaction",
    "PLAB",
    "PromotedPadding",
    "SoftRef",
    "ClassUnloading",
    "MetaspaceFreeRatio",
    "MetaspaceExpansion",
];

/// Whether the JVM may compile. Its compilers would allocate in the heap.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Compilers {
    On,
    Off,
}

pub(super) struct Arguments {
    pub(super) options: Vec<String>,
    pub(super) environment: BTreeMap<String, String>,
}

impl Arguments {
    /// The arguments for a setup whose command line the launcher has turned into `flags`.
    pub(super) fn new(jdk: &Jdk, setup: &Setup, flags: &[String], compilers: Compilers) -> Self {
        let has_aot_cache = words(setup, flags).any(|it| AOT.iter().any(|aot| it.contains(aot)));
        let mut defaults = PREFETCH.map(String::from).to_vec();
        defaults.extend((compilers == Compilers::Off).then(|| "-Xint".into()));
        let has_own_sharing = setup.plain_java || has_aot_cache && jdk.flags.has("AOTMode");
        defaults.extend((!has_own_sharing).then(|| "-Xshare:off".into()));
        let required = REQUIRED.iter().filter(|(_, name)| jdk.flags.has(name));
        let required: Vec<_> = required.map(|(sign, name)| format!("-XX:{sign}{name}")).collect();

        let (mut options, mut environment) = (quiet(jdk), setup.environment.clone());
        match environment.get_mut(READ_FIRST) {
            Some(variable) => *variable = format!("{} {variable}", defaults.join(" ")),
            None => options.extend(defaults),
        }
        options.extend_from_slice(flags);
        match environment.get_mut(READ_LAST) {
            Some(variable) => *variable = format!("{variable} {}", required.join(" ")),
            None => options.extend(required),
        }
        Self { options, environment }
    }
}

fn quiet(jdk: &Jdk) -> Vec<String> {
    let crash_report = env::temp_dir().join("heapspec-hs_err_pid%p.log");
    let mut flags = QUIET.map(String::from).to_vec();
    // Biased locking sets in after some seconds, and changes what headers hold.
    flags.extend(jdk.flags.is_on("UseBiasedLocking").then(|| "-XX:-UseBiasedLocking".into()));
    flags.push(format!("-XX:ErrorFile={}", crash_report.display()));
    flags
}

/// Whether it is plain from their names that the case's flags say nothing to a compiler.
pub(super) fn concern_only_the_heap(setup: &Setup, flags: &[String]) -> bool {
    let mut names = words(setup, flags).filter_map(|word| word.split('=').next());
    names.all(|name| OF_THE_HEAP.iter().any(|part| name.contains(part)))
}

fn words<'a>(setup: &'a Setup, flags: &'a [String]) -> impl Iterator<Item = &'a str> {
    let variables = setup.environment.values().flat_map(|text| text.split_whitespace());
    flags.iter().map(String::as_str).chain(variables)
}
