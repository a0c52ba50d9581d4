//! What a log says of its JVM.

use heapspec_spec::{Bytes, Collector, Profile};

/// The two forms of log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    /// `-XX:+PrintGCDetails` and its kin, up to JDK 8.
    Legacy,
    /// `-Xlog`.
    #[default]
    Unified,
}

/// All of it is absent from a log whose start is cut off, but for what the pauses give away.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Header {
    pub(crate) dialect: Dialect,
    /// The release's number, such as 17.
    pub(crate) release: Option<u64>,
    /// The only profile that writes lines of the form that this log has.
    pub(crate) form: Option<Profile>,
    pub(crate) collector: Option<Collector>,
    /// The likelier of the collectors that have the young generation of this log.
    pub(crate) likely: Option<Collector>,
    pub(crate) flags: Option<Vec<String>>,
    pub(crate) initial_heap: Option<Bytes>,
    pub(crate) max_heap: Option<Bytes>,
    pub(crate) region: Option<Bytes>,
}

/// The flags that choose a collector. Of two on one line, the earlier here decides.
pub(crate) const COLLECTORS: [(&str, Collector); 6] = [
    ("-XX:+UseConcMarkSweepGC", Collector::Cms),
    ("-XX:+UseParNewGC", Collector::ParNew),
    ("-XX:+UseSerialGC", Collector::Serial),
    ("-XX:+UseParallelGC", Collector::Parallel),
    ("-XX:+UseParallelOldGC", Collector::Parallel),
    ("-XX:+UseG1GC", Collector::G1),
];

pub(crate) fn collector_of(flags: &[String]) -> Option<Collector> {
    let chosen = COLLECTORS.iter().find(|(flag, _)| flags.iter().any(|it| it == flag));
    chosen.map(|&(_, collector)| collector)
}
