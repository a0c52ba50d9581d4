//! How much metadata there may be before that causes a collection.

use heapspec_spec::{Bytes, Collector};

use super::{PAGE, VAST};
use crate::{
    profile::metaspace::Behaviour,
    startup::{plan::Plan, state::Flag},
    units::Alignment,
};

const PERM_SIZE: Flag<Bytes> = Flag::named("PermSize");
const MIN_PERM_EXPANSION: Flag<Bytes> = Flag::named("MinPermHeapExpansion");
const MAX_PERM_EXPANSION: Flag<Bytes> = Flag::named("MaxPermHeapExpansion");
const SIZE: Flag<Bytes> = Flag::named("MetaspaceSize");
const MIN_EXPANSION: Flag<Bytes> = Flag::named("MinMetaspaceExpansion");
const MIN_FREE: Flag<u64> = Flag::named("MinMetaspaceFreeRatio");
const MAX_FREE: Flag<u64> = Flag::named("MaxMetaspaceFreeRatio");

const GRANULE: Alignment = Alignment::from_log2(16);

pub(super) struct Threshold {
    /// On jdk7 it is the capacity after the last full collection.
    now: Bytes,
    initial: Bytes,
    max: Bytes,
    /// The least by which it changes.
    step: Bytes,
    sizing: Sizing,
}

enum Sizing {
    /// The generation may grow by so much between collections.
    Permanent { allowance: Bytes },
    /// The percentages that are to be free, and that of the excess which the next collection takes away.
    ByRatio { unit: Alignment, min_free: u64, max_free: u64, shrink_factor: u64 },
}

impl Threshold {
    /// `metaspace.permanent-size`, `metaspace.size`
    pub(super) fn new(Plan { flags, release, collector, .. }: &Plan, max: Bytes) -> Self {
        let size = |flag| flags.get::<Bytes>(flag).min(VAST);
        let (initial, step, sizing) = if release.metaspace == Behaviour::Permanent {
            let initial = match collector {
                Collector::Parallel => Alignment::from_log2(19).up(size(PERM_SIZE)),
                _ => GRANULE.down(size(PERM_SIZE)),
            };
            let is_serial = matches!(collector, Collector::Serial | Collector::ParNew);
            let allowance = if is_serial { GRANULE.down(size(MAX_PERM_EXPANSION)) } else { VAST };
            (
                initial.min(max),
                GRANULE.down(size(MIN_PERM_EXPANSION)),
                Sizing::Permanent { allowance },
            )
        } else {
            let unit = if release.metaspace == Behaviour::Paged { PAGE } else { GRANULE };
            let [min_free, max_free] = [MIN_FREE, MAX_FREE].map(|flag| flags.get(flag).min(100));
            let sizing = Sizing::ByRatio { unit, min_free, max_free, shrink_factor: 0 };
            (unit.down(size(SIZE).min(max)), unit.down(size(MIN_EXPANSION)), sizing)
        };
        Self { now: initial, initial, max, step: step.max(PAGE.bytes()), sizing }
    }

    pub(super) fn rule(&self) -> &'static str {
        match self.sizing {
            Sizing::Permanent { .. } => "metaspace.permanent-growth",
            Sizing::ByRatio { .. } => "metaspace.threshold",
        }
    }

    /// How much may be committed without a collection.
    pub(super) fn limit(&self) -> Bytes {
        match self.sizing {
            Sizing::Permanent { allowance } => self.now + allowance,
            Sizing::ByRatio { .. } => self.now,
        }
        .min(self.max)
    }

    pub(super) fn shown(&self, used: Bytes) -> Bytes {
        self.now.max(used).min(self.max)
    }

    /// Rises in steps until so much may be committed, or it can rise no further.
    pub(super) fn expand(&mut self, committed: Bytes) {
        self.now = (self.now + self.in_steps(committed.saturating_sub(self.limit()))).min(self.max);
    }

    fn in_steps(&self, size: Bytes) -> Bytes {
        self.step * size.0.div_ceil(self.step.0)
    }

    /// `metaspace.grow`, `metaspace.shrink`, `metaspace.permanent-growth`
    pub(super) fn after_collection(&mut self, committed: Bytes) {
        let Self { now, initial, max, step, .. } = *self;
        let Sizing::ByRatio { unit, min_free, max_free, shrink_factor } = &mut self.sizing else {
            self.now = self.in_steps(committed).max(initial).min(max);
            return;
        };
        let size = |free: u64| {
            (committed * 100).0.checked_div(100 - free).map_or(max, Bytes).min(max).max(initial)
        };
        let factor = std::mem::take(shrink_factor);
        let if_worthwhile = |change| if change >= step { change } else { Bytes::ZERO };
        if now < size(*min_free) {
            self.now = (now + if_worthwhile(unit.up(size(*min_free) - now))).min(max);
        } else if now > size(*max_free) {
            self.now = now - if_worthwhile(unit.down((now - size(*max_free)) / 100 * factor));
            *shrink_factor = (factor * 4).clamp(10, 100);
        }
    }
}
