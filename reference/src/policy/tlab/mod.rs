//! When a thread gives up its allocation buffer for a new one, and how large that is.

mod reserve;
mod size;

use heapspec_spec::Bytes;

use self::{reserve::reserve, size::DesiredSize};
use crate::{
    spaces::Occupancy,
    startup::{plan::Plan, state::Flag},
    units::Alignment,
};

const USE_TLAB: Flag<bool> = Flag::named("UseTLAB");
const MIN_SIZE: Flag<Bytes> = Flag::named("MinTLABSize");
const WASTE_FRACTION: Flag<u64> = Flag::named("TLABRefillWasteFraction");
const WASTE_INCREMENT: Flag<u64> = Flag::named("TLABWasteIncrement");

/// The most that one filler array can cover.
const MAX_SIZE: Bytes = Bytes::gib(8);

impl Plan {
    /// The size of a new thread's TLAB, less any object that it is taken for, unless TLABs are off
    /// (`tlab.size`).
    pub fn tlab_size(&self) -> Option<Bytes> {
        let plan = &self.original();
        let eden = plan.split(plan.sizes.young.initial).eden;
        Sizer::new(plan).map(|sizer| sizer.desired.get().min(eden))
    }
}

/// What a thread does with an object that its TLAB cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Miss {
    /// It keeps the TLAB, and allocates the object by itself.
    Outside,
    /// It gives up the TLAB, and allocates the object by itself.
    Retire,
    /// It gives up the TLAB for one of this size, reserve included.
    Refill(Bytes),
}

/// One thread's TLAB decisions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sizer {
    desired: DesiredSize,
    /// The most free space that a refill may throw away.
    waste_limit: Bytes,
    waste_fraction: u64,
    waste_increment: Bytes,
    reserve: Bytes,
    /// The least that the last TLAB of an eden may be, if there is a bound.
    least_last: Option<Bytes>,
}

impl Sizer {
    /// A new thread's sizer, unless TLABs are off.
    pub(crate) fn new(plan: &Plan) -> Option<Self> {
        let (flags, reserve) = (&plan.flags, reserve(plan));
        let minimum = Alignment::WORD.down(flags.get(MIN_SIZE)).min(MAX_SIZE);
        let minimum = plan.model.alignment().up(minimum);
        flags.get(USE_TLAB).then(|| Self {
            desired: DesiredSize::new(plan, minimum + reserve),
            waste_limit: Bytes::ZERO,
            waste_fraction: flags.get(WASTE_FRACTION).max(1),
            waste_increment: Alignment::WORD.bytes() * flags.get(WASTE_INCREMENT).min(MAX_SIZE.0),
            reserve,
            least_last: plan.release.serial.minimum_bounds_last_tlab.then_some(minimum),
        })
    }

    /// The end of each TLAB, which objects may not use (`tlab.reserve`).
    pub(crate) fn reserve(&self) -> Bytes {
        self.reserve
    }

    /// An object of `size` does not fit in the `free` bytes that are left, and eden has `room` for a
    /// new TLAB (`tlab.waste-limit`, `tlab.refill`, `tlab.last`). Its size alone never keeps it out of a new TLAB
    /// (`tlab.bypasses-pretenuring`).
    pub(crate) fn miss(&mut self, size: Bytes, free: Bytes, room: Bytes) -> Miss {
        if free > self.waste_limit {
            self.waste_limit += self.waste_increment;
            self.desired.count(size);
            return Miss::Outside;
        }
        let next = (self.desired.get() + size).min(room);
        let is_enough = next >= size + self.reserve && self.least_last.is_none_or(|it| next >= it);
        if is_enough { Miss::Refill(next) } else { Miss::Retire }
    }

    /// The thread has a new TLAB of `size`.
    pub(crate) fn refilled(&mut self, size: Bytes) {
        self.waste_limit = self.desired.get() / self.waste_fraction;
        self.desired.count(size);
    }

    pub(crate) fn before_collection(&mut self, eden: Occupancy) {
        self.desired.sample(eden);
    }

    pub(crate) fn after_collection(&mut self, eden: Occupancy) {
        self.desired.adapt(eden);
    }
}
