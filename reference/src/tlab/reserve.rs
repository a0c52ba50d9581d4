//! The end of a TLAB, which is kept free for a filler.

use heapspec_spec::{Bytes, Kind};

use crate::{
    flags::{Flag, Flags},
    plan::Plan,
    profile::serial::TlabReserve,
    units::Alignment,
};

/// Room for the filler that covers a retired TLAB's free space (`tlab.reserve`).
pub(super) fn reserve(plan: &Plan) -> Bytes {
    let (flags, model, alignment) = (&plan.flags, plan.model, plan.model.alignment());
    let empty_array = model.array(Kind::Int).size(0);
    let empty_object = alignment.up(model.header());
    match plan.release.serial.tlab_reserve {
        TlabReserve::Array => empty_array,
        TlabReserve::Prefetch => {
            empty_array.max(alignment.up(Alignment::WORD.down(prefetch_reach(flags))))
        }
        TlabReserve::Object if empty_object > alignment.bytes() => empty_object,
        TlabReserve::Object => Bytes::ZERO,
    }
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
