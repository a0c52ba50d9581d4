//! The collectors' rules as functions of figures, for those who have a JVM's figures and no heap.
//! Each calls what the runtime itself decides by.

mod forecast;

use heapspec_spec::{Bytes, Collector};

pub use self::forecast::Forecast;
pub use crate::policy::shortage::Shortage;
use crate::{
    collectors::{cms::trigger::Trigger, g1, parallel},
    policy::{
        guarantee::{Check, Guarantee},
        pretenuring::Pretenuring,
        resizing::{DAMPED, OldSizer},
        tenuring::{Age, AgeTable, Tenuring},
    },
    profile::{parallel::Ladder, serial::Escalation},
    spaces::Occupancy,
    startup::plan::Plan,
};

/// More than any heap has. Figures are cut to it, so that their products cannot overflow.
const VAST: Bytes = Bytes(1 << 56);

/// The old generation at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Old(Occupancy);

impl Old {
    /// Each figure is raised to the one before it, if it is less.
    pub fn new(used: Bytes, capacity: Bytes, max: Bytes) -> Self {
        let [used, capacity, max] =
            [used, capacity.max(used), max.max(capacity).max(used)].map(|it| it.min(VAST));
        Self(Occupancy { used, capacity, max })
    }
}

/// The rules of one release, collector and set of flags.
#[derive(Clone)]
#[non_exhaustive]
pub struct Rules {
    /// A young collection that succeeds can bring a full one (`full.after-young`,
    /// `parallel.full-after-young`).
    pub full_follows_young: bool,
    /// A declined or failed young collection and the full one after it are one pause, of which the
    /// young part gives a sample. If not, the full one does (`guarantee.samples`).
    pub counts_declined: bool,
    /// Some objects skip the young generation by their size (`allocation.pretenure`), or skip the
    /// young collection (`parallel.ladder`).
    pub large_objects_skip_young: bool,
    /// How many of G1's cycles start by the given threshold, unless all do
    /// (`g1.adaptive-threshold`).
    pub cycles_before_adapting: Option<u64>,
    /// G1's heap is sized by the regions in use, and not by their bytes (`g1.resizing`).
    pub sizes_by_regions: bool,
    /// G1's heap shrinks as far as `g1.resizing` says, wherever its free regions lie.
    pub shrinks_freely: bool,
    /// Old's room reaches to its maximum, and not to its capacity (`parallel.declined`).
    pub room_counts_growth: bool,
    /// The least by which old is resized (`resizing.grow`).
    pub step: Bytes,
    tenuring: Tenuring,
    guarantee: Guarantee,
    old_sizer: OldSizer,
    own: Own,
}

/// What only one collector has.
#[derive(Clone)]
enum Own {
    Serial,
    Parallel(parallel::forecast::Forecast),
    Cms(Trigger),
    G1 { ihop: g1::ihop::Ihop, sizer: Box<g1::sizing::Sizer>, region: Bytes },
}

impl Rules {
    /// How many states `resizing.damping` has.
    pub const STREAKS: usize = DAMPED.len();

    /// None if the plan's collector is not modelled.
    pub fn new(plan: &Plan) -> Option<Self> {
        let plan = &plan.original();
        let (release, old_sizer) = (plan.release, OldSizer::new(plan));
        let mut rules = Self {
            full_follows_young: false,
            counts_declined: release.serial.counts_declined,
            large_objects_skip_young: !Pretenuring::new(plan).admits(VAST),
            cycles_before_adapting: None,
            sizes_by_regions: release.g1.sizes_by_regions,
            shrinks_freely: release.g1.shrinks_freely,
            room_counts_growth: true,
            step: old_sizer.growth.step,
            tenuring: Tenuring::new(plan),
            guarantee: Guarantee::new(plan),
            old_sizer,
            own: Own::Serial,
        };
        match plan.collector {
            Collector::Serial | Collector::ParNew => {
                rules.full_follows_young = release.serial.escalation == Escalation::WhenOldIsShort;
            }
            Collector::Parallel => {
                rules.full_follows_young = release.parallel.full_follows_forecast;
                rules.large_objects_skip_young = release.parallel.ladder == Ladder::BySize;
                rules.room_counts_growth = release.parallel.room_counts_growth;
                rules.own = Own::Parallel(parallel::forecast::Forecast::new(plan));
            }
            Collector::Cms => rules.own = Own::Cms(Trigger::new(&plan.flags)),
            Collector::G1 => {
                let (ihop, sizer) = (g1::ihop::Ihop::new(plan), g1::sizing::Sizer::new(plan));
                rules.cycles_before_adapting = ihop.samples_wanted;
                rules.own = Own::G1 { ihop, sizer: sizer.into(), region: plan.sizes.region? };
            }
            _ => return None,
        }
        Some(rules)
    }

    /// The tenuring threshold for survivors of these sizes, from age 0, that should take `desired`
    /// (`tenuring.dynamic-threshold`, `tenuring.always-never`).
    pub fn threshold(&self, ages: &[Bytes; 16], desired: Bytes, max: u32) -> u32 {
        let mut tenuring = self.tenuring.limited_to(Age(max));
        if tenuring.desired(Bytes::ZERO).is_some() {
            tenuring.adjust(&AgeTable(ages.map(|bytes| bytes.min(VAST))), desired);
        }
        tenuring.threshold().0
    }

    /// The least and the greatest threshold that can follow this one (`parallel.adaptive-survivors`).
    pub fn threshold_steps(threshold: u32, max: u32) -> [u32; 2] {
        parallel::adaptive::threshold_steps(threshold, max)
    }

    /// The forecast before any sample.
    pub fn forecast(&self) -> Forecast {
        Forecast::new(self.guarantee.promoted)
    }

    /// The most that objects allocated in old, none larger than `size`, add to each later sample
    /// (`parallel.forecast`).
    pub fn allowance(&self, size: Bytes) -> Bytes {
        match &self.own {
            Own::Parallel(forecast) => forecast.allowance(size),
            _ => Bytes::ZERO,
        }
    }

    /// What old is taken to have for promotions (`guarantee.check`, `parallel.declined`).
    pub fn room(&self, Old(old): Old) -> Bytes {
        match &self.own {
            Own::Parallel(forecast) => forecast.room(old),
            _ => Guarantee::room(old),
        }
    }

    /// Whether a young collection of so many bytes may run, if the other survivor space is empty.
    pub fn admits_young(&self, room: Bytes, forecast: Bytes, young: Bytes) -> bool {
        match self.own {
            Own::Parallel(_) => parallel::forecast::Forecast::admits(room, forecast, young),
            _ => Check { room, forecast, young, to: Bytes::ZERO }.holds(),
        }
    }

    /// What old lacks after a young collection that began with the capacity `before`
    /// (`full.after-young`).
    pub fn shortage(Old(old): Old, before: Bytes) -> Option<Shortage> {
        Shortage::of(old, before)
    }

    /// Whether the forecast calls for a full collection (`parallel.full-after-young`).
    pub fn forecast_exceeds(forecast: Bytes, free: Bytes) -> bool {
        parallel::forecast::Forecast::exceeds(forecast, free)
    }

    /// The least and the most capacity that suit what a full collection has left in old.
    pub fn suitable_old(&self, Old(old): Old) -> [Bytes; 2] {
        self.old_sizer.suitable(old)
    }

    /// Old's capacity after a full collection, in a pause that began with the capacity `before`, and
    /// the rule that changes it. `streak` counts the oversized collections in a row, and is updated.
    pub fn resize_old(
        &self,
        Old(old): Old,
        before: Bytes,
        streak: &mut usize,
    ) -> (Bytes, Option<&'static str>) {
        let (mut sizer, longest) = (self.old_sizer, Self::STREAKS - 1);
        sizer.oversized = longest.min(*streak);
        let (capacity, rule) = sizer.after_full(old, before).unzip();
        *streak = longest.min(sizer.oversized);
        (capacity.unwrap_or(old.capacity), rule)
    }

    /// The use of old above which a cycle is due, by the capacity of CMS's old or of G1's heap
    /// (`cms.trigger`, `g1.marking-threshold`).
    pub fn cycle_threshold(&self, capacity: Bytes, is_first: bool) -> Option<Bytes> {
        match &self.own {
            Own::Cms(trigger) => Some(trigger.threshold(capacity, is_first)),
            Own::G1 { ihop, .. } => Some(ihop.given(capacity.min(VAST))),
            _ => None,
        }
    }

    /// Whether old has passed that threshold.
    pub fn is_cycle_due(old: Bytes, threshold: Bytes) -> bool {
        g1::ihop::Ihop::is_passed(old, threshold)
    }

    /// The least and the most that G1's heap should be, but for `-Xms` (`g1.resizing`).
    pub fn suitable_heap(&self, used: Bytes) -> Option<[Bytes; 2]> {
        let Own::G1 { sizer, region, .. } = &self.own else { return None };
        Some(sizer.suitable(used, *region).map(|count| *region * count))
    }
}
