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

/// An average with an allowance for how much the samples vary (`guarantee.average`).
#[derive(Clone, Copy, Debug)]
pub(crate) struct PaddedAverage {
    average: Average,
    deviation: f32,
    /// How many deviations it allows for.
    padding: f32,
}

impl PaddedAverage {
    pub(crate) fn new(least_weight: u64, padding: u64) -> Self {
        Self { average: Average::new(least_weight), deviation: 0.0, padding: padding as f32 }
    }

    /// A sample of zero leaves the deviation as it is.
    pub(crate) fn add(&mut self, sample: f32) {
        self.average.add(sample);
        if sample != 0.0 {
            let distance = (sample - self.average.value()).abs();
            self.deviation = self.average.blend(self.deviation, distance);
        }
    }

    pub(crate) fn value(self) -> f32 {
        self.average.value() + self.padding * self.deviation
    }

    /// The same with this average and deviation.
    pub(crate) fn at(self, value: f32, deviation: f32) -> Self {
        Self { average: Average { value, ..self.average }, deviation, ..self }
    }

    /// The average and the deviation.
    pub(crate) fn parts(self) -> [f32; 2] {
        [self.average.value, self.deviation]
    }

    /// Whether the weight of a sample no longer depends on how many came before it.
    pub(crate) fn is_mature(self) -> bool {
        100 / (self.average.samples + 1) <= self.average.least_weight
    }
}
