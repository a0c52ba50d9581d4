//! Which slots of an object are checked, and the pattern that is written into them.

use fastrand::Rng;
use heapspec_spec::{Class, Kind};

use super::model::ObjectId;

/// Which slots of a new object are checked for zero, given the pattern, and read again later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Coverage {
    None,
    /// Every field, a short array whole, and a sample of a long one.
    Sample,
    EverySlot,
}

/// Makes the samples differ between cases and between repeated runs, and in no other way.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Seed(u64);

impl Seed {
    pub(super) fn new(case: &str, run: u64) -> Self {
        Self(case.bytes().fold(run, |seed, byte| Rng::with_seed(seed ^ u64::from(byte)).u64(..)))
    }
}

/// The longest array that a sample takes whole. No sample of a longer one has more elements.
const SHORT: u32 = 16;

impl Coverage {
    /// How many slots it may cover.
    pub(super) fn at_most(self, class: &Class, length: u32) -> u32 {
        match self {
            Self::None => 0,
            Self::Sample => class.slots(length.min(SHORT)),
            Self::EverySlot => class.slots(length),
        }
    }

    /// The slots that are covered, in order.
    pub(super) fn slots(self, seed: Seed, id: ObjectId, class: &Class, length: u32) -> Vec<u32> {
        match self {
            Self::None => Vec::new(),
            Self::Sample if length > SHORT => {
                sample(Rng::with_seed(seed.0 ^ id.index() as u64), length)
            }
            Self::Sample | Self::EverySlot => (0..class.slots(length)).collect(),
        }
    }
}

/// Both ends of an array, and some elements between. Faults gather near the ends, so some distances
/// from them are drawn with every order of magnitude as likely as the next.
fn sample(mut random: Rng, length: u32) -> Vec<u32> {
    let last = length - 1;
    let mut slots = vec![0, last];
    for _ in 0..3 {
        let mut distance = || {
            let magnitude = random.u32(1..=length.ilog2());
            random.u32(1..1 << magnitude)
        };
        slots.extend([distance(), last - distance(), random.u32(..length)]);
    }
    slots.sort_unstable();
    slots.dedup();
    slots
}

/// The pattern for one slot: different for each object and slot, and never zero but for a
/// reference. It is no NaN, which a heap might rightly pass through a float register.
pub(super) fn stamp(id: ObjectId, slot: u32, kind: Kind) -> u64 {
    let bits = Rng::with_seed((id.index() as u64) << 32 | u64::from(slot)).u64(..).max(1);
    match (kind, kind.width()) {
        (_, None) => 0,
        (Kind::Boolean, _) => 1,
        (Kind::Float, _) => (bits >> 34).max(1),
        (Kind::Double, _) => (bits >> 2).max(1),
        (_, Some(width)) => (bits >> (64 - 8 * width)).max(1),
    }
}
