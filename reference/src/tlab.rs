//! How large a thread's allocation buffer is, and when the thread gives it up for a new one.

use heapspec_spec::{Bytes, Kind};

use crate::{
    average::Average,
    flags::{Flag, Flags},
    generations::Occupancy,
    plan::Plan,
    profile::serial::TlabReserve,
    units::Alignment,
};

const USE_TLAB: Flag<bool> = Flag::named("UseTLAB");
const RESIZE: Flag<bool> = Flag::named("ResizeTLAB");
const SIZE: Flag<Bytes> = Flag::named("TLABSize");
const MIN_SIZE: Flag<Bytes> = Flag::named("MinTLABSize");
const WASTE_FRACTION: Flag<u64> = Flag::named("TLABRefillWasteFraction");
const WASTE_INCREMENT: Flag<u64> = Flag::named("TLABWasteIncrement");
const WASTE_TARGET: Flag<u64> = Flag::named("TLABWasteTargetPercent");
const WEIGHT: Flag<u64> = Flag::named("TLABAllocationWeight");

const WORD: Alignment = Alignment::from_log2(3);
/// The most that one filler array can cover.
const MAX_SIZE: Bytes = Bytes::gib(8);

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
    /// A new TLAB's size, apart from the object that it is made for.
    desired: Bytes,
    /// The most free space that a refill may throw away.
    waste_limit: Bytes,
    waste_fraction: u64,
    waste_increment: Bytes,
    reserve: Bytes,
    /// The least that the last TLAB of an eden may be.
    smallest: Bytes,
    adaptive: Option<Adaptive>,
}

impl Sizer {
    /// A new thread's sizer, unless TLABs are off (`tlab.size`).
    pub(crate) fn new(plan: &Plan) -> Option<Self> {
        let (flags, release) = (&plan.flags, plan.release.serial);
        let (alignment, reserve) = (plan.model.alignment(), reserve(plan));
        let minimum = WORD.down(flags.get(MIN_SIZE));
        let least = alignment.up(minimum).min(MAX_SIZE) + reserve;
        let eden = plan.split(plan.sizes.young.initial).eden;
        let refills = (50 / flags.get(WASTE_TARGET).max(1)).max(2);
        let desired = match flags.get(SIZE) {
            Bytes::ZERO => eden / refills,
            size => size,
        };
        let desired = alignment.up(WORD.down(desired).max(least)).min(MAX_SIZE);
        let mut share = Average::new(flags.get(WEIGHT));
        share.add((desired * refills).0 as f32 / eden.0 as f32);
        let adaptive = Adaptive { share, taken: Bytes::ZERO, refills, least, alignment };
        flags.get(USE_TLAB).then_some(Self {
            desired,
            waste_limit: Bytes::ZERO,
            waste_fraction: flags.get(WASTE_FRACTION).max(1),
            waste_increment: WORD.bytes() * flags.get(WASTE_INCREMENT).min(MAX_SIZE.0),
            reserve,
            smallest: if release.minimum_bounds_last_tlab {
                alignment.up(minimum)
            } else {
                reserve
            },
            adaptive: flags.get(RESIZE).then_some(adaptive),
        })
    }

    /// The end of each TLAB, which objects may not use (`tlab.reserve`).
    pub(crate) fn reserve(&self) -> Bytes {
        self.reserve
    }

    /// An object of `size` does not fit in the `free` bytes that are left (`tlab.waste-limit`,
    /// `tlab.refill`, `tlab.last`).
    pub(crate) fn miss(&mut self, size: Bytes, free: Bytes, eden: Occupancy) -> Miss {
        if free > self.waste_limit {
            self.waste_limit += self.waste_increment;
            self.count(size);
            return Miss::Outside;
        }
        let next = (self.desired + size).min(eden.free());
        if next >= (size + self.reserve).max(self.smallest) {
            Miss::Refill(next)
        } else {
            Miss::Retire
        }
    }

    /// The thread has a new TLAB of `size`.
    pub(crate) fn refilled(&mut self, size: Bytes) {
        self.waste_limit = self.desired / self.waste_fraction;
        self.count(size);
    }

    pub(crate) fn before_collection(&mut self, eden: Occupancy) {
        if let Some(adaptive) = &mut self.adaptive {
            adaptive.sample(eden);
        }
    }

    pub(crate) fn after_collection(&mut self, eden: Occupancy) {
        self.desired = self.adaptive.map_or(self.desired, |adaptive| adaptive.desired(eden));
    }

    fn count(&mut self, size: Bytes) {
        if let Some(adaptive) = &mut self.adaptive {
            adaptive.taken += size;
        }
    }
}

/// Sizes TLABs so that a thread takes its usual share of eden in a set number of refills
/// (`tlab.adaptive`).
#[derive(Clone, Copy, Debug)]
struct Adaptive {
    share: Average,
    /// What the thread has taken since the last collection.
    taken: Bytes,
    refills: u64,
    least: Bytes,
    alignment: Alignment,
}

impl Adaptive {
    /// An idle thread, or an eden that is at most half full, says nothing about the share.
    fn sample(&mut self, eden: Occupancy) {
        let taken = std::mem::take(&mut self.taken);
        if taken > Bytes::ZERO && eden.used > eden.capacity / 2 {
            self.share.add((taken.0 as f32 / eden.used.0 as f32).min(1.0));
        }
    }

    fn desired(self, eden: Occupancy) -> Bytes {
        let expected = Bytes((self.share.value() * eden.capacity.0 as f32) as u64);
        self.alignment.up(WORD.down(expected / self.refills).max(self.least).min(MAX_SIZE))
    }
}

/// Room for the filler that covers a retired TLAB's free space (`tlab.reserve`).
fn reserve(plan: &Plan) -> Bytes {
    let (flags, model, alignment) = (&plan.flags, plan.model, plan.model.alignment());
    let empty_array = model.array(Kind::Int).size(0);
    let empty_object = alignment.up(model.header());
    match plan.release.serial.tlab_reserve {
        TlabReserve::Array => empty_array,
        TlabReserve::Prefetch => empty_array.max(alignment.up(WORD.down(prefetch_reach(flags)))),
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
