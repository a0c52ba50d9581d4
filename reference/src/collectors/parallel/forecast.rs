//! Whether old is likely to have room for a young collection's promotions.

use heapspec_spec::Bytes;

use crate::{
    history::Note,
    policy::average::PaddedAverage,
    profile::parallel::Behaviour,
    spaces::{Generations, Occupancy, Space},
    startup::{plan::Plan, state::Flag},
    units::Alignment,
};

const WEIGHT: Flag<u64> = Flag::named("AdaptiveSizePolicyWeight");
const PROMOTED_PADDING: Flag<u64> = Flag::named("PromotedPadding");
const SURVIVOR_PADDING: Flag<u64> = Flag::named("SurvivorPadding");

#[derive(Clone)]
pub(crate) struct Forecast {
    release: Behaviour,
    promoted: PaddedAverage,
    /// The objects that were allocated in old, in words.
    allocated: PaddedAverage,
}

impl Forecast {
    pub(crate) fn new(Plan { flags, release, .. }: &Plan) -> Self {
        let average = |padding| PaddedAverage::new(flags.get(WEIGHT), flags.get(padding));
        let (promoted, allocated) = (average(PROMOTED_PADDING), average(SURVIVOR_PADDING));
        Self { release: release.parallel, promoted, allocated }
    }

    /// `parallel.forecast`
    pub(super) fn record_promotion(&mut self, promoted: Bytes) {
        self.promoted.add(promoted.0 as f32 + self.allocated.value());
    }

    pub(super) fn record_allocation(&mut self, size: Bytes) {
        if let Some(words) = self.words(size) {
            self.allocated.add(words);
        }
    }

    pub(super) fn bytes(&self) -> Bytes {
        Bytes(self.promoted.value() as u64)
    }

    /// The most that objects allocated in old, none larger than `size`, can add to a sample.
    pub(crate) fn allowance(&self, size: Bytes) -> Bytes {
        let words = self.words(size).unwrap_or_default();
        Bytes(self.allocated.at(words, words).value() as u64)
    }

    fn words(&self, size: Bytes) -> Option<f32> {
        self.release.forecasts_old_allocation.then_some((size.0 >> Alignment::WORD.log2()) as f32)
    }

    pub(crate) fn room(&self, old: Occupancy) -> Bytes {
        if self.release.room_counts_growth { old.max - old.used } else { old.free() }
    }

    /// `parallel.declined`
    pub(crate) fn admits(room: Bytes, forecast: Bytes, young: Bytes) -> bool {
        forecast.min(young) < room
    }

    /// `parallel.full-after-young`
    pub(crate) fn exceeds(forecast: Bytes, free: Bytes) -> bool {
        forecast.0 as f32 > free.0 as f32
    }

    /// Why a young collection may run, or why not (`parallel.declined`).
    pub(super) fn check(&self, heap: &Generations) -> Result<Note, Note> {
        let [old, eden, from, to] = Space::ALL.map(|space| heap.occupancy(space));
        let (room, forecast, young) = (self.room(old), self.bytes(), eden.used + from.used);
        let note = |text| Note::new("parallel.declined", text, &[room, forecast, young]);
        if to.used > Bytes::ZERO {
            Err(Note::new("parallel.declined", "the other survivor space holds {to}", &[to.used]))
        } else if Self::admits(room, forecast, young) {
            let text = "old's room of {room} exceeds the forecast of {forecast} or young's {young}";
            Ok(note(text).shaping_outcome(false))
        } else {
            Err(note(
                "old's room of {room} exceeds neither the forecast of {forecast} nor young's {young}",
            ))
        }
    }

    /// Why a full collection follows a young one that has succeeded, if one does
    /// (`parallel.full-after-young`).
    pub(super) fn shortage(&self, heap: &Generations) -> Option<Note> {
        let (forecast, free) = (self.bytes(), heap.occupancy(Space::Old).free());
        let text = "the forecast of {forecast} exceeds the {old_free} free in old";
        (self.release.full_follows_forecast && Self::exceeds(forecast, free))
            .then(|| Note::new("parallel.full-after-young", text, &[forecast, free]))
    }
}
