//! The old generation's size after a full collection.

use heapspec_spec::Bytes;

use super::Growth;
use crate::{
    history::Note,
    spaces::Occupancy,
    startup::{plan::Plan, state::Flag},
    units::Alignment,
};

const MIN_FREE_RATIO: Flag<u64> = Flag::named("MinHeapFreeRatio");
const MAX_FREE_RATIO: Flag<u64> = Flag::named("MaxHeapFreeRatio");
const SHRINK_IN_STEPS: Flag<bool> = Flag::named("ShrinkHeapInSteps");

/// The percentage of its excess that old gives up at each oversized collection in a row.
pub(crate) const DAMPED: &[u64] = &[0, 10, 40, 100];

#[derive(Clone, Copy, Debug)]
pub(crate) struct OldSizer {
    initial: Bytes,
    pub(crate) growth: Growth,
    min_free_percent: u64,
    max_free_percent: u64,
    damped: bool,
    /// How many full collections in a row have found old oversized.
    pub(crate) oversized: usize,
}

impl OldSizer {
    pub(crate) fn new(plan: &Plan) -> Self {
        let page = Alignment::new(plan.host.page_size).unwrap_or(plan.sizes.space_alignment);
        Self {
            initial: plan.sizes.old.initial,
            growth: Growth::new(plan, page),
            min_free_percent: plan.flags.get(MIN_FREE_RATIO),
            max_free_percent: plan.flags.get(MAX_FREE_RATIO),
            damped: plan.flags.find(SHRINK_IN_STEPS).unwrap_or(true),
            oversized: 0,
        }
    }

    /// Old's capacity after a full collection, in a pause that began with the capacity `before`,
    /// and the rule that changes it.
    pub(crate) fn after_full(
        &mut self,
        old: Occupancy,
        before: Bytes,
    ) -> Option<(Bytes, &'static str)> {
        let least = self.leaving_free(old.used, self.min_free_percent);
        let damped_excess = self.damped_excess(old);
        if old.capacity < least {
            let shortfall = least - old.capacity;
            return (shortfall >= self.growth.step)
                .then(|| (self.growth.by(old, shortfall), "resizing.grow"));
        }
        let promoted_into = old.capacity.saturating_sub(before.max(least));
        let (surplus, rule) = if promoted_into > damped_excess {
            (promoted_into, "resizing.take-back")
        } else {
            (damped_excess, "resizing.shrink")
        };
        (surplus >= self.growth.step).then(|| (old.capacity - self.growth.unit.down(surplus), rule))
    }

    /// The same for CMS, whose old generation only grows (`cms.resizing`).
    pub(crate) fn after_cycle(&self, old: Occupancy) -> Option<(Bytes, &'static str)> {
        let shortfall =
            self.leaving_free(old.used, self.min_free_percent).saturating_sub(old.capacity);
        (shortfall > Bytes::ZERO).then(|| (self.growth.for_object(old, shortfall), "cms.resizing"))
    }

    /// Why a full collection takes `old` to the capacity `after` by `rule`, or leaves it although
    /// another would suit what it holds.
    pub(crate) fn note(
        &self,
        old: Occupancy,
        after: Bytes,
        rule: Option<&'static str>,
    ) -> Option<Note> {
        let [least, most] = self.suitable(old);
        let text = match (least == most, rule.is_some()) {
            (true, true) => {
                "old's use calls for a capacity of {least}; it goes from {before} to {after}"
            }
            (true, false) => {
                "old's use calls for a capacity of {least}; it stays at {before} for now"
            }
            (false, true) => {
                "old's use calls for a capacity of {least} to {most}; it goes from {before} to {after}"
            }
            (false, false) => {
                "old's use calls for a capacity of {least} to {most}; it stays at {before} for now"
            }
        };
        let unheeded = (old.capacity < least).then_some("resizing.grow");
        let unheeded = unheeded.or((old.capacity > most).then_some("resizing.damping"));
        let figures = &[least, most, old.capacity, after][usize::from(least == most)..];
        Some(Note::new(rule.or(unheeded)?, text, figures).shaping_outcome(rule.is_some()))
    }

    /// The least and the most capacity that suit what old holds.
    pub(crate) fn suitable(&self, old: Occupancy) -> [Bytes; 2] {
        [self.min_free_percent, self.max_free_percent]
            .map(|percent| self.leaving_free(old.used, percent).min(old.max))
    }

    /// The part of its excess that old gives up this time (`resizing.shrink`, `resizing.damping`).
    fn damped_excess(&mut self, old: Occupancy) -> Bytes {
        let most = self.leaving_free(old.used, self.max_free_percent);
        let excess = old.capacity.saturating_sub(most);
        let percent = DAMPED[self.oversized.min(DAMPED.len() - 1)];
        self.oversized = if excess > Bytes::ZERO { self.oversized + 1 } else { 0 };
        if self.damped { excess / 100 * percent } else { excess }
    }

    /// The capacity of which `percent` would be free, or the initial one if that is more.
    fn leaving_free(&self, used: Bytes, percent: u64) -> Bytes {
        let capacity = used.0 as f64 / (1.0 - percent as f64 / 100.0);
        Bytes(capacity as u64).max(self.initial)
    }
}
