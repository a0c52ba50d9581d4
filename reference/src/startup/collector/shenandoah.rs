//! Shenandoah's modes, and what it asks of the flags.

use super::GC_THREADS;
use crate::{
    profile::collector::Variant,
    startup::state::{Error, Flag, Flags, Startup},
};

const MODE: Flag<&str> = Flag::named("ShenandoahGCMode");
const HEURISTICS: Flag<&str> = Flag::named("ShenandoahGCHeuristics");
const CONCURRENT_THREADS: Flag<u64> = Flag::named("ConcGCThreads");

const RULE: &str = "collector.shenandoah";

const ALL_HEURISTICS: &[Variant] = &[
    Variant::open("adaptive"),
    Variant::open("static"),
    Variant::open("compact"),
    Variant::locked("aggressive", "UnlockDiagnosticVMOptions"),
];

pub(crate) fn is_generational(flags: &Flags) -> bool {
    flags.text(MODE) == Some("generational")
}

/// `collector.shenandoah`
pub(super) fn check(Startup { flags, release, .. }: &Startup) -> Result<(), Error> {
    check_variant(flags, MODE, release.collector.shenandoah_modes)?;
    let brings_own_heuristics = is_generational(flags) || flags.text(MODE) == Some("passive");
    if !brings_own_heuristics {
        check_variant(flags, HEURISTICS, ALL_HEURISTICS)?;
    }
    match (flags.given(CONCURRENT_THREADS), flags.given(GC_THREADS)) {
        (Some(concurrent), Some(all)) if concurrent > all => {
            let reason = format_args!("{CONCURRENT_THREADS} must be at most {GC_THREADS} ({all})");
            Err(Error::refused(RULE, reason))
        }
        _ => Ok(()),
    }
}

/// Refuses a name that is not among the `variants`, or is still locked.
fn check_variant(flags: &Flags, flag: Flag<&str>, variants: &[Variant]) -> Result<(), Error> {
    let Some(name) = flags.text(flag) else { return Ok(()) };
    let Some(variant) = variants.iter().find(|variant| variant.name == name) else {
        let names = variants.iter().map(|variant| variant.name).collect::<Vec<_>>().join(", ");
        return Err(Error::refused(RULE, format_args!("{flag} is {name}, not one of {names}")));
    };
    match variant.unlocked_by {
        Some(key) if !flags.get(Flag::<bool>::named(key)) => {
            Err(Error::refused(RULE, format_args!("{flag}={name} needs -XX:+{key}")))
        }
        _ => Ok(()),
    }
}
