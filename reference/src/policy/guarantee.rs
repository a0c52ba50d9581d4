//! The promotion guarantee: whether old is likely to have room for a young collection's promotions.

use heapspec_spec::{Bytes, Collector};

use crate::{
    history::Note,
    policy::average::PaddedAverage,
    spaces::{Generations, Occupancy, Space},
    startup::{plan::Plan, state::Flag},
};

const WEIGHT: Flag<u64> = Flag::named("AdaptiveSizePolicyWeight");
const CMS_WEIGHT: Flag<u64> = Flag::named("CMSExpAvgFactor");
const PADDING: Flag<u64> = Flag::named("PromotedPadding");

/// The figures that decide whether a young collection may go ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Check {
    /// What old could take if it grew to its maximum.
    pub(crate) room: Bytes,
    pub(crate) forecast: Bytes,
    /// What is used of eden and the survivor space.
    pub(crate) young: Bytes,
    /// What is used of the other survivor space.
    pub(crate) to: Bytes,
}

impl Check {
    /// `guarantee.check`
    pub(crate) fn holds(self) -> bool {
        let Self { room, forecast, young, to } = self;
        to == Bytes::ZERO && room >= young.min(forecast)
    }

    pub(crate) fn note(self) -> Note {
        let Self { room, forecast, young, to } = self;
        if to > Bytes::ZERO {
            return Note::new("guarantee.declined", "the other survivor space holds {to}", &[to]);
        }
        let text = match (self.holds(), room >= forecast) {
            (true, true) => "old's room of {room} covers the forecast of {forecast}",
            (true, false) => {
                "old's room of {room} is below the forecast of {forecast}, but covers young's {young}"
            }
            (false, _) => {
                "old's room of {room} is below the forecast of {forecast}, and young's {young}"
            }
        };
        let rule = if self.holds() { "guarantee.check" } else { "guarantee.declined" };
        Note::new(rule, text, &[room, forecast, young]).shaping_outcome(!self.holds())
    }
}

/// What past collections have promoted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Guarantee {
    pub(crate) promoted: PaddedAverage,
}

impl Guarantee {
    pub(crate) fn new(Plan { flags, collector, .. }: &Plan) -> Self {
        let weight = if *collector == Collector::Cms { CMS_WEIGHT } else { WEIGHT };
        Self { promoted: PaddedAverage::new(flags.get(weight), flags.get(PADDING)) }
    }

    pub(crate) fn check(&self, heap: &Generations) -> Check {
        let used = |space| heap.occupancy(space).used;
        Check {
            room: Self::room(heap.occupancy(Space::Old)),
            forecast: self.forecast(),
            young: used(Space::Eden) + used(Space::From),
            to: used(Space::To),
        }
    }

    pub(crate) fn room(old: Occupancy) -> Bytes {
        old.max - old.used
    }

    /// Takes a sample (`guarantee.samples`).
    pub(crate) fn record(&mut self, promoted: Bytes) {
        self.promoted.add(promoted.0 as f32);
    }

    fn forecast(&self) -> Bytes {
        Bytes(self.promoted.value() as u64)
    }
}
