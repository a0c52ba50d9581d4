//! Where the collectors that share Serial's policy differ.

use heapspec_spec::Bytes;

use super::Serial;
use crate::{
    collectors::{
        Cycle,
        generational::{Generational, StoppedHeap, Workers},
    },
    policy::{guarantee::Guarantee, resizing::OldSizer},
    profile::serial::Behaviour,
    spaces::Occupancy,
    startup::plan::Plan,
    tracing::{Grow, Scavenged},
};

/// The defaults are Serial's own.
pub(crate) trait Variant: Clone + Send + 'static {
    /// Whether a full collection follows any young one that leaves old short of room
    /// (`full.after-young`), and may leave dead space (`full.dead-space`).
    const HAS_SERIAL_OLD: bool = true;

    fn new(plan: &Plan) -> Self;

    fn workers(_: &Plan) -> Workers {
        Workers::None
    }

    /// Copies the young generation's survivors.
    fn collect(&mut self, heap: &mut StoppedHeap, threshold: u32, grow: Grow) -> Scavenged {
        heap.scavenge(threshold, grow)
    }

    /// Whether a collection whose promotion has failed still sets the tenuring threshold.
    fn tenures_after_failure(_: &Behaviour) -> bool {
        false
    }

    fn cycle(_: &Generational<Serial<Self>>) -> Option<&dyn Cycle> {
        None
    }

    /// Sees the heap as each collection begins and as it ends.
    fn review(&mut self, _: &mut StoppedHeap, _: &Guarantee) {}

    fn before_full(&mut self, _: &mut StoppedHeap) {}

    /// Old's capacity after a full collection, in a pause that began with the capacity `before`,
    /// and the rule that changes it.
    fn old_capacity(
        &self,
        sizer: &mut OldSizer,
        (old, before): (Occupancy, Bytes),
        _young_failed: bool,
    ) -> Option<(Bytes, &'static str)> {
        sizer.after_full(old, before)
    }
}

#[derive(Clone)]
pub(crate) struct DefNew;

impl Variant for DefNew {
    fn new(_: &Plan) -> Self {
        Self
    }
}
