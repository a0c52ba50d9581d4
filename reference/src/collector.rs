//! Collector choice.

use heapspec_spec::Collector;

use crate::{
    flags::{Flag, Flags},
    plan::{Derivation, Error},
};

pub(crate) fn choose(flags: &Flags, derivation: &mut Derivation) -> Result<Collector, Error> {
    let others = ["UseParNewGC", "UseParallelGC", "UseConcMarkSweepGC", "UseG1GC"];
    if others.into_iter().any(|name| flags.get::<bool>(Flag::named(name))) {
        return Err(Error::Unsupported("only the Serial collector is sized".into()));
    }
    derivation.note("collector.default", "collector", Collector::Serial, "no other is named");
    Ok(Collector::Serial)
}
