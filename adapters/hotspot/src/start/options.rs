//! The user's `--adapter-arg` options, and what the JVM claims with them.

use heapspec_spec::{Bytes, Collector, Description, Error, Level, Profile, Result, Trait};

use crate::heap::collects_round_pins;

/// Each collector with the flag that selects it.
const COLLECTORS: [(Collector, &str); 5] = [
    (Collector::Serial, "-XX:+UseSerialGC"),
    (Collector::ParNew, "-XX:+UseParNewGC"),
    (Collector::Parallel, "-XX:+UseParallelGC"),
    (Collector::Cms, "-XX:+UseConcMarkSweepGC"),
    (Collector::G1, "-XX:+UseG1GC"),
];

const LEVELS: [Level; 21] = {
    use Level::*;
    [
        Graph,
        Reclaim,
        Weak,
        Moving,
        Generational,
        Threads,
        Incremental,
        Finalize,
        Pinning,
        Unloading,
        Sizing,
        Reservation,
        Oops,
        Layout,
        Serial,
        Parallel,
        ParNew,
        Cms,
        G1,
        References,
        Metaspace,
    ]
};

const TRAITS: [Trait; 13] = {
    use Trait::*;
    [
        Hash,
        Limit,
        Precise,
        Cycles,
        Census,
        Java,
        Copy,
        Footprint,
        Address,
        WeakSlots,
        Resurrection,
        Unordered,
        WeakLast,
    ]
};

/// The limit of a portable case that gives none.
const DEFAULT_LIMIT: Bytes = Bytes::gib(1);

/// JVM flags to add to those of every case.
#[derive(Clone, Debug, Default)]
pub(crate) struct Options(Vec<String>);

impl Options {
    /// Takes JVM flags, and collectors by their plain names.
    pub(crate) fn parse(options: &[String]) -> Result<Self> {
        let flag = |option: &String| match COLLECTORS
            .iter()
            .find(|(collector, _)| collector.to_string() == *option)
        {
            Some((_, flag)) => Ok((*flag).to_owned()),
            None if option.starts_with('-') => Ok(option.clone()),
            None => Err(Error::Failed(format!(
                "`{option}` is neither a JVM flag nor one of serial, parnew, parallel, cms, g1"
            ))),
        };
        options.iter().map(flag).collect::<Result<_>>().map(Self)
    }

    /// A case of HotSpot's own levels picks its collector, so choosing one here leaves only the
    /// portable levels.
    pub(crate) fn claims(&self, profile: Profile) -> Description {
        let chosen = self.collector();
        let holds = |level: &Level| match (level, chosen) {
            (Level::ParNew, None) => profile <= Profile::Jdk8,
            (Level::Cms, None) => profile <= Profile::Jdk11,
            // JDK 7's G1 shows too little of itself, and only G1's cycles can be held.
            (Level::G1, None) => profile > Profile::Jdk7,
            (Level::Incremental, chosen) => {
                chosen == Some(Collector::G1) && profile >= Profile::Jdk11
            }
            (_, None) => true,
            // Before JDK 21, G1 never moves an object that fills half a region.
            (Level::Moving, Some(Collector::G1)) => profile >= Profile::Jdk21,
            // The adapter cannot ask JDK 7's G1 for a young collection.
            (Level::Generational, Some(Collector::G1)) => profile != Profile::Jdk7,
            (_, Some(_)) => level.is_portable(),
        };
        let suffix = chosen.map(|collector| format!(" {collector}")).unwrap_or_default();
        let pins_through = chosen.is_some_and(|it| collects_round_pins(it, profile));
        let levels = LEVELS.into_iter().filter(holds);
        Description::new(format!("hotspot {profile}{suffix}"), levels)
            .with_traits(TRAITS.into_iter().chain(pins_through.then_some(Trait::PinThrough)))
            .with_profiles(chosen.is_none().then_some(profile))
    }

    pub(super) fn flags(&self) -> &[String] {
        &self.0
    }

    /// The flags of a portable case: a heap of fixed size, and Serial unless another is chosen.
    pub(super) fn portable_flags(&self, limit: Option<Bytes>) -> Vec<String> {
        let size = limit.unwrap_or(DEFAULT_LIMIT).0;
        let mut flags = vec![format!("-Xms{size}"), format!("-Xmx{size}")];
        // Exhaustion must mean that there is no room, not that collecting took too long.
        flags.push("-XX:-UseGCOverheadLimit".into());
        if !self.0.iter().any(|flag| flag.starts_with("-XX:+Use") && flag.ends_with("GC")) {
            flags.push("-XX:+UseSerialGC".into());
        }
        [flags, self.0.clone()].concat()
    }

    fn collector(&self) -> Option<Collector> {
        let chosen = COLLECTORS.iter().rfind(|(_, flag)| self.0.iter().any(|own| own == flag));
        chosen.map(|&(collector, _)| collector)
    }
}
