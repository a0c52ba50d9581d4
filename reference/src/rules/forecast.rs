//! The forecast of promotion, from samples that are known only roughly.

use heapspec_spec::Bytes;

use crate::policy::average::PaddedAverage;

/// Bounds on the forecast of `guarantee.average`.
#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    /// The least average with the least deviation, and the greatest with the greatest.
    ends: [PaddedAverage; 2],
    /// Whether there may have been samples before those that were counted.
    has_past: bool,
}

impl Forecast {
    pub(super) fn new(average: PaddedAverage) -> Self {
        Self { ends: [average; 2], has_past: false }
    }

    /// The forecast after any number of unknown samples, none above `largest`. It narrows as known
    /// ones are added.
    #[must_use]
    pub fn after_unknown(self, largest: Bytes) -> Self {
        let ends = [0.0, largest.0 as f32].map(|it| self.ends[0].at(it, it));
        Self { ends, has_past: true }
    }

    /// Adds a sample that lies from `least` to `most`.
    pub fn add(&mut self, least: Bytes, most: Bytes) {
        let (least, most) = (least.0 as f32, most.0.max(least.0) as f32);
        let [low, high] = self.ends.map(PaddedAverage::parts);
        let after = |average: f32, deviation, sample| {
            let mut next = self.ends[0].at(average, deviation);
            next.add(sample);
            next
        };
        // The deviation is least where sample and average are nearest, and greatest where they are
        // farthest. A sample of 0 is a case of its own, since it leaves the deviation alone.
        let above_zero = least.max(1.0).min(most);
        let nearest = low[0].clamp(above_zero, most);
        let lowest = after(low[0], low[1], least);
        let highest = after(high[0], high[1], most);
        let calmest = after(nearest.min(high[0]).max(low[0]), low[1], nearest);
        let wildest = [(low[0], most), (high[0], above_zero), (high[0], least)]
            .map(|(average, sample)| after(average, high[1], sample).parts()[1]);
        let mut low = [lowest.parts()[0], lowest.parts()[1].min(calmest.parts()[1])];
        let mut high_now = [highest.parts()[0], wildest.into_iter().fold(0.0, f32::max)];
        if self.has_past && !self.ends[0].is_mature() {
            // The sample's weight is unknown.
            (low, high_now) = ([0.0; 2], [high[0].max(most); 2]);
        }
        self.ends = [low, high_now].map(|[average, deviation]| lowest.at(average, deviation));
    }

    /// The least and the most that it can be, with a margin for the rounding of single precision.
    pub fn bounds(&self) -> [Bytes; 2] {
        const MARGIN: f32 = 1e-5;
        let [low, high] = self.ends.map(PaddedAverage::value);
        [low * (1.0 - MARGIN), high * (1.0 + MARGIN)].map(|bytes| Bytes(bytes as u64))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bounds_hold_the_forecast_of_the_exact_samples_and_narrow() {
        for seed in 0..200 {
            let mut random = fastrand::Rng::with_seed(seed);
            let mut exact = PaddedAverage::new(10, 3);
            let (mut rough, unseen) = (Forecast::new(exact), seed % 20);
            for index in 0..200 {
                // A sample that may be zero leaves the deviation in doubt, so the last ones are not.
                let scale = [1, 1 << 11, 1 << 20][random.usize(..3)];
                let sample = random.u64(..scale).max(if index < 120 { 0 } else { 1024 });
                exact.add(sample as f32);
                if index < unseen {
                    rough = rough.after_unknown(Bytes::mib(1));
                    continue;
                }
                rough.add(Bytes(sample & !1023), Bytes(sample | 1023));
                let [least, most] = rough.bounds();
                assert!((least.0..=most.0).contains(&(exact.value() as u64)), "seed {seed}");
            }
            let [least, most] = rough.bounds();
            assert!(most.0 - least.0 < most.0 / 20, "seed {seed}: {least} to {most}");
        }
    }
}
