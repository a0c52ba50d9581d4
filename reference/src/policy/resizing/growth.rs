//! The old generation's growth for an object that does not fit.

use heapspec_spec::Bytes;

use crate::{
    memory::Block,
    spaces::{Occupancy, Old},
    startup::{plan::Plan, state::Flag},
    units::Alignment,
};

const MIN_DELTA: Flag<Bytes> = Flag::named("MinHeapDeltaBytes");

#[derive(Clone, Copy, Debug)]
pub(crate) struct Growth {
    /// The smallest change that is worth making.
    pub(crate) step: Bytes,
    /// What each change is a multiple of.
    pub(super) unit: Alignment,
}

impl Growth {
    pub(crate) fn new(plan: &Plan, unit: Alignment) -> Self {
        Self { step: plan.sizes.space_alignment.up(plan.flags.get(MIN_DELTA)), unit }
    }

    /// Old's capacity once it has grown for an object that does not fit (`resizing.on-demand`).
    pub(crate) fn for_object(&self, old: Occupancy, size: Bytes) -> Bytes {
        let step_fits = self.step <= old.max - old.capacity;
        self.by(old, if step_fits { size.max(self.step) } else { size })
    }

    /// Makes old grow for an object, even if that then does not fit, and takes room for it. If the
    /// system refuses so much, it may still grant what the object lacks.
    pub(crate) fn and_bump(&self, old: &Old, size: Bytes) -> Option<Block> {
        let before = old.occupancy();
        if !old.resize(self.for_object(before, size)) {
            old.resize(self.by(before, size.saturating_sub(before.free())));
        }
        old.bump(size)
    }

    /// Old's capacity with `more`, in whole units and within its maximum.
    pub(super) fn by(&self, old: Occupancy, more: Bytes) -> Bytes {
        old.capacity + self.unit.up(more).min(old.max - old.capacity)
    }
}
