//! When a cycle starts by itself (`cms.trigger`).

use std::time::{Duration, Instant};

use heapspec_spec::Bytes;

use crate::{
    history::{Cause, Note},
    policy::guarantee::{Check, Guarantee},
    spaces::{Generations, Space},
    startup::state::{Flag, Flags},
};

const FRACTION: Flag<i64> = Flag::named("CMSInitiatingOccupancyFraction");
const OCCUPANCY_ONLY: Flag<bool> = Flag::named("UseCMSInitiatingOccupancyOnly");
const RATIO: Flag<u64> = Flag::named("CMSTriggerRatio");
const MIN_FREE_RATIO: Flag<u64> = Flag::named("MinHeapFreeRatio");
const BOOTSTRAP: Flag<u64> = Flag::named("CMSBootstrapOccupancy");
const INTERVAL: Flag<i64> = Flag::named("CMSTriggerInterval");
const WAIT: Flag<i64> = Flag::named("CMSWaitDuration");

#[derive(Clone)]
pub(crate) struct Trigger {
    percent: f64,
    /// A lower percentage for the first cycle.
    bootstrap: Option<f64>,
    heeds_growth: bool,
    /// Whether old has grown for a promotion since the last cycle.
    pub(super) has_grown: bool,
    interval: Option<Duration>,
    latest: Instant,
    pub(super) patience: Option<Duration>,
}

impl Trigger {
    pub(crate) fn new(flags: &Flags) -> Self {
        let millis = |count: i64| u64::try_from(count).ok().map(Duration::from_millis);
        let (free, is_free) = (flags.get(MIN_FREE_RATIO) as f64, !flags.get(OCCUPANCY_ONLY));
        Self {
            percent: match flags.get(FRACTION) {
                ..0 => 100.0 - free + flags.get(RATIO) as f64 * free / 100.0,
                given => given as f64,
            },
            bootstrap: is_free.then(|| flags.get(BOOTSTRAP) as f64),
            heeds_growth: is_free,
            has_grown: false,
            interval: flags.find(INTERVAL).and_then(millis),
            latest: Instant::now(),
            patience: millis(flags.get(WAIT)),
        }
    }

    /// The use of old above which a cycle is due. It is lower if that may be the first.
    pub(crate) fn threshold(&self, capacity: Bytes, may_be_first: bool) -> Bytes {
        let first = self.bootstrap.filter(|_| may_be_first);
        let percent = first.map_or(self.percent, |first| first.min(self.percent));
        Bytes((capacity.0 as f64 * percent / 100.0) as u64)
    }

    /// Why a cycle is due, if one is.
    pub(super) fn cause(&self, heap: &Generations, check: Check) -> Option<Cause> {
        let (old, rule) = (heap.occupancy(Space::Old), "cms.trigger");
        let threshold = self.threshold(old.capacity, true);
        if old.used > threshold {
            let text = "old's {used} exceeds the threshold of {threshold}";
            Some(Cause::new("old is filling", Note::new(rule, text, &[old.used, threshold])))
        } else if !check.holds() {
            let text = "old's room of {room} is below the forecast of {forecast}";
            Some(Cause::new(
                "old looks too full",
                Note::new(rule, text, &[check.room, check.forecast]),
            ))
        } else if self.heeds_growth && self.has_grown {
            Some(Cause::new(
                "old had to grow",
                Note::new(rule, "old has grown to {capacity}", &[old.capacity]),
            ))
        } else {
            let is_time = self.interval.is_some_and(|it| self.latest.elapsed() >= it);
            is_time
                .then(|| Cause::new("it is time", Note::new(rule, "the interval has passed", &[])))
        }
    }

    /// Whether a JVM's thread could find a cycle due before the next collection.
    pub(super) fn could_fire(&self, heap: &Generations, guarantee: &Guarantee) -> bool {
        let young = heap.occupancy(Space::Eden).capacity + heap.occupancy(Space::From).capacity;
        let is_by_clock = self.heeds_growth || self.interval.is_some();
        is_by_clock || self.cause(heap, Check { young, ..guarantee.check(heap) }).is_some()
    }

    pub(super) fn cycle_has_begun(&mut self) {
        (self.bootstrap, self.has_grown, self.latest) = (None, false, Instant::now());
    }
}
