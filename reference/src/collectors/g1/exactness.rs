//! Whether another order of copying could have given other counts of regions (`g1.packing`).

use heapspec_spec::Bytes;

use crate::tracing::evacuate::{Series, Taken};

/// The most that padding old's top can add.
const PADDING: Bytes = Bytes(512 + 16);

/// Whether objects take one number of regions in any order, with up to `slack` more between them.
pub(super) fn count_is_exact(objects: Taken, slack: Bytes, region: Bytes) -> bool {
    let least = objects.bytes.0.div_ceil(region.0);
    let is_even = slack == Bytes::ZERO && objects.bytes == objects.largest * objects.count;
    is_even || objects.bytes + slack + objects.largest * least.saturating_sub(1) <= region * least
}

/// What is known of the old regions. It errs towards *unspecified*.
#[derive(Clone, Copy, Default)]
pub(super) struct Exactness {
    /// Order may have decided which region an object is in.
    is_shuffled: bool,
    /// It may have decided how many regions there were before the series below began.
    is_miscounted: bool,
    /// What has been promoted since then, and the padding that may lie in it.
    series: Taken,
    slack: Bytes,
}

impl Exactness {
    pub(super) fn count_is_exact(&self, region: Bytes) -> bool {
        !self.is_shuffled || !self.is_miscounted && count_is_exact(self.series, self.slack, region)
    }

    /// `was_open` says whether the first promotion could go to a region that was in use.
    pub(super) fn after_young(&mut self, promoted: Series, was_open: bool, is_padded: bool) {
        let Taken { count, bytes, largest } = promoted.taken;
        let is_in_one_region = promoted.opened <= u64::from(!was_open);
        self.is_shuffled |= count > 1 && !is_in_one_region;
        let series = self.series;
        self.series = Taken {
            count: series.count + count,
            bytes: series.bytes + bytes,
            largest: series.largest.max(largest),
        };
        self.slack += if is_padded && count > 0 { PADDING } else { Bytes::ZERO };
    }

    /// A cycle has found garbage in old. The open region, which holds `kept`, starts a new series.
    pub(super) fn after_cycle(&mut self, kept: Bytes) {
        let series =
            Taken { count: u64::from(kept > Bytes::ZERO), bytes: kept, largest: Bytes::ZERO };
        *self = Self { is_miscounted: self.is_shuffled, series, slack: Bytes::ZERO, ..*self };
    }

    pub(super) fn after_full(&mut self, moved: Taken, chains: usize, region: Bytes) {
        let is_shuffled = moved.count > 1 && (moved.bytes > region || chains > 1);
        let is_miscounted = chains > 1 || !count_is_exact(moved, Bytes::ZERO, region);
        *self = Self { is_shuffled, is_miscounted, ..Self::default() };
    }
}
