//! The level of the collector that a case's flags choose.

use heapspec_spec::{Bytes, Collector, Level, Profile, Setup};

/// The switches that name a collector. CMS comes before ParNew, whose switch it goes with.
const SWITCHES: [(&str, Collector); 7] = [
    ("UseSerialGC", Collector::Serial),
    ("UseG1GC", Collector::G1),
    ("UseConcMarkSweepGC", Collector::Cms),
    ("UseParNewGC", Collector::ParNew),
    ("UseParallelGC", Collector::Parallel),
    ("UseParallelOldGC", Collector::Parallel),
    ("AggressiveHeap", Collector::Parallel),
];

/// `collector.named`, `collector.default`. A collector that has no level of its own counts as Serial.
pub(super) fn level(setup: &Setup, profile: Option<Profile>) -> Level {
    let variable =
        |name| setup.environment.get(name).into_iter().flat_map(|it| it.split_whitespace());
    let words = variable("JAVA_TOOL_OPTIONS").chain(variable("JDK_JAVA_OPTIONS"));
    let words =
        words.chain(setup.flags.iter().map(String::as_str)).chain(variable("_JAVA_OPTIONS"));
    let switches: Vec<_> =
        words.filter_map(|word| word.strip_prefix("-XX:")?.split_at_checked(1)).collect();
    let is_on = |name| switches.iter().rfind(|it| it.1 == name).is_some_and(|it| it.0 == "+");

    let is_large = setup.host.cpus >= 2 && setup.host.memory >= Bytes::mib(1792);
    let is_server = !is_on("NeverActAsServerClassMachine")
        && (is_large || is_on("AlwaysActAsServerClassMachine"));
    let default = match profile {
        _ if !is_server => Collector::Serial,
        Some(Profile::Jdk7 | Profile::Jdk8) => Collector::Parallel,
        _ => Collector::G1,
    };
    let named = SWITCHES.into_iter().find(|&(name, _)| is_on(name));
    Level::of_collector(named.map_or(default, |(_, collector)| collector)).unwrap_or(Level::Serial)
}
