//! The end of a TLAB, which is kept free for a filler.

use heapspec_spec::{Bytes, Kind};

use crate::{
    profile::serial::TlabReserve,
    startup::{
        plan::Plan,
        state::{Flag, Flags},
    },
    units::Alignment,
};

const INTERPRET_ONLY: Flag<bool> = Flag::named("InterpretOnly");
const TIERED: Flag<bool> = Flag::named("TieredCompilation");
const HIGHEST_TIER: Flag<u64> = Flag::named("TieredStopAtLevel");
const NEVER_SERVER: Flag<bool> = Flag::named("NeverActAsServerClassMachine");

/// The tier of the C2 compiler.
const C2: u64 = 4;

/// Room for the filler that covers a retired TLAB's free space (`tlab.reserve`).
pub(super) fn reserve(plan: &Plan) -> Bytes {
    let (flags, model, alignment) = (&plan.flags, plan.model, plan.model.alignment());
    let empty_array = model.array(Kind::Int).size(0);
    let empty_object = alignment.up(model.header());
    let prefetched = alignment.up(Alignment::WORD.down(prefetch_reach(flags)));
    match plan.release.serial.tlab_reserve {
        TlabReserve::Array => empty_array,
        TlabReserve::Prefetch => empty_array.max(prefetched),
        TlabReserve::Object => {
            let filler = (empty_object > alignment.bytes()).then_some(empty_object);
            filler.max(uses_c2(flags).then_some(prefetched)).unwrap_or_default()
        }
    }
}

/// A profile describes a JVM that only interprets, unless the flags say `-Xmixed` or `-Xcomp`.
fn uses_c2(flags: &Flags) -> bool {
    let (tiered, highest) = (flags.given(TIERED), flags.given(HIGHEST_TIER));
    let acts_as_client = flags.get(NEVER_SERVER) && tiered.is_none() && highest.is_none();
    let stops_early = highest.is_some_and(|tier| tier == 0 || (tier < C2 && tiered != Some(false)));
    flags.given(INTERPRET_ONLY) == Some(false) && !acts_as_client && !stops_early
}

/// How far past a new object compiled code prefetches.
fn prefetch_reach(flags: &Flags) -> Bytes {
    let given = |name, usual| flags.given::<u64>(Flag::named(name)).unwrap_or(usual).min(512);
    let lines = given("AllocatePrefetchLines", 3).max(given("AllocateInstancePrefetchLines", 1));
    Bytes(
        given("AllocatePrefetchDistance", 256)
            + given("AllocatePrefetchStepSize", 64) * (lines + 2),
    )
}
