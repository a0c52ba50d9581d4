//! The running average behind the promotion guarantee and adaptive TLABs.

/// An average that favours recent samples (`guarantee.average`).
///
/// It is kept in single precision, and the order of the operations is part of the rule.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Average {
    value: f32,
    samples: u64,
    /// The least weight of a new sample, in percent.
    least_weight: u64,
}

impl Average {
    pub(crate) fn new(least_weight: u64) -> Self {
        Self { value: 0.0, samples: 0, least_weight }
    }

    pub(crate) fn value(self) -> f32 {
        self.value
    }

    pub(crate) fn add(&mut self, sample: f32) {
        self.samples += 1;
        self.value = self.blend(self.value, sample);
    }

    /// Moves `past` towards `sample` by the weight that the latest sample had.
    pub(crate) fn blend(self, past: f32, sample: f32) -> f32 {
        let weight = self.least_weight.max(100 / self.samples.max(1)) as f32;
        (100.0 - weight) * past / 100.0 + weight * sample / 100.0
    }
}
