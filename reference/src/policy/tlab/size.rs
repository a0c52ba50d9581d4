//! A thread's desired TLAB size: fixed, or following its share of eden.

use heapspec_spec::Bytes;

use super::MAX_SIZE;
use crate::{
    policy::average::Average,
    spaces::Occupancy,
    startup::{plan::Plan, state::Flag},
    units::Alignment,
};

const SIZE: Flag<Bytes> = Flag::named("TLABSize");
const RESIZE: Flag<bool> = Flag::named("ResizeTLAB");
const WASTE_TARGET: Flag<u64> = Flag::named("TLABWasteTargetPercent");
const WEIGHT: Flag<u64> = Flag::named("TLABAllocationWeight");

/// A new TLAB's size, apart from the object that it is made for.
#[derive(Clone, Copy, Debug)]
pub(super) struct DesiredSize {
    size: Bytes,
    least: Bytes,
    alignment: Alignment,
    adapts: bool,
    /// How many TLABs the thread should take between two collections.
    refills: u64,
    /// The thread's usual share of eden.
    share: Average,
    /// What it has taken since the last collection.
    taken: Bytes,
}

impl DesiredSize {
    /// The size that a thread starts with (`tlab.size`).
    pub(super) fn new(plan: &Plan, least: Bytes) -> Self {
        let (flags, eden) = (&plan.flags, plan.split(plan.sizes.young.initial).eden);
        let mut desired = Self {
            size: least,
            least,
            alignment: plan.model.alignment(),
            adapts: flags.get(RESIZE),
            refills: (50 / flags.get(WASTE_TARGET).max(1)).max(2),
            share: Average::new(flags.get(WEIGHT)),
            taken: Bytes::ZERO,
        };
        desired.set(match flags.get(SIZE) {
            Bytes::ZERO => eden / desired.refills,
            given => given,
        });
        desired.share.add(fraction(desired.size * desired.refills, eden));
        desired
    }

    pub(super) fn get(&self) -> Bytes {
        self.size
    }

    /// Notes that the thread has taken `size` more.
    pub(super) fn count(&mut self, size: Bytes) {
        self.taken += size;
    }

    /// Notes the thread's share of an eden that is about to be collected. An idle thread, or an
    /// eden that is at most half full, says nothing about it.
    pub(super) fn sample(&mut self, eden: Occupancy) {
        let taken = std::mem::take(&mut self.taken);
        if taken > Bytes::ZERO && eden.used > eden.capacity / 2 {
            self.share.add(fraction(taken, eden.used).min(1.0));
        }
    }

    /// Aims for the thread's usual share of eden in the set number of refills (`tlab.adaptive`).
    pub(super) fn adapt(&mut self, eden: Occupancy) {
        if self.adapts {
            self.set(Bytes((self.share.value() * eden.capacity.0 as f32) as u64) / self.refills);
        }
    }

    fn set(&mut self, size: Bytes) {
        self.size = self.alignment.up(Alignment::WORD.down(size).max(self.least).min(MAX_SIZE));
    }
}

fn fraction(part: Bytes, whole: Bytes) -> f32 {
    part.0 as f32 / whole.0.max(1) as f32
}
