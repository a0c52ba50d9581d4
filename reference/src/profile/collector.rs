//! How releases differ in `collector`.

use heapspec_spec::{
    Collector,
    Profile::{self, Jdk7, Jdk8, Jdk11, Jdk25},
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Behaviour {
    /// What a server-class host gets (`collector.default`).
    pub(crate) server_default: Collector,
    /// What comes of switching the default off (`collector.default-off`).
    pub(crate) default_off: DefaultOff,
    /// A pause goal chooses CMS even if `UseParallelOldGC` is on (`collector.pause-goal`).
    pub(crate) overlooks_parallel_old: bool,
    /// ParNew with a single thread gives way to Serial (`collector.parnew`).
    pub(crate) parnew_needs_threads: bool,
    /// Parallel's free ratios default to 0 and 100 before they are compared (`flags.constraint`).
    pub(crate) parallel_frees_ratios_first: bool,
    /// The values of `ShenandoahGCMode` (`collector.shenandoah`).
    pub(crate) shenandoah_modes: &'static [Variant],
}

/// A name that a flag can choose, and the switch that it needs if it needs one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Variant {
    pub(crate) name: &'static str,
    pub(crate) unlocked_by: Option<&'static str>,
}

impl Variant {
    pub(crate) const fn open(name: &'static str) -> Self {
        Self { name, unlocked_by: None }
    }

    pub(crate) const fn locked(name: &'static str, key: &'static str) -> Self {
        Self { name, unlocked_by: Some(key) }
    }
}

const SATB: Variant = Variant::open("satb");
const PASSIVE: Variant = Variant::locked("passive", "UnlockDiagnosticVMOptions");
const INCREMENTAL_UPDATE: Variant = Variant::locked("iu", "UnlockExperimentalVMOptions");
const GENERATIONAL: Variant = Variant::open("generational");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DefaultOff {
    Serial,
    Ignored,
    Refused,
}

impl Behaviour {
    pub(super) fn of(profile: Profile) -> Self {
        Self {
            server_default: if profile >= Jdk11 { Collector::G1 } else { Collector::Parallel },
            default_off: match profile {
                Jdk7 => DefaultOff::Serial,
                Jdk8 => DefaultOff::Ignored,
                _ => DefaultOff::Refused,
            },
            overlooks_parallel_old: profile == Jdk7,
            parnew_needs_threads: profile == Jdk7,
            parallel_frees_ratios_first: profile >= Jdk11,
            shenandoah_modes: match profile {
                Jdk25 => &[SATB, PASSIVE, GENERATIONAL],
                _ => &[SATB, PASSIVE, INCREMENTAL_UPDATE],
            },
        }
    }
}
