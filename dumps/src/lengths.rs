//! The lengths of any number of arrays, in bounded memory.

use heapspec_spec::Bytes;

/// Enough about some lengths to sum their objects' sizes exactly, under any header and alignment.
///
/// Padding repeats: each further `PERIOD` elements add the same number of bytes to an object. So it
/// is enough to count the whole periods, and how many lengths leave each remainder. The default
/// suits arrays, since no alignment is above 256 bytes.
#[derive(Clone, Debug, Default)]
pub struct Lengths<const PERIOD: u32 = 256> {
    by_remainder: Vec<u64>,
    periods: u64,
}

impl<const PERIOD: u32> Lengths<PERIOD> {
    /// Counts one more object.
    #[inline]
    pub fn add(&mut self, length: u32) {
        let remainder = (length % PERIOD) as usize;
        if remainder >= self.by_remainder.len() {
            self.by_remainder.resize(remainder + 1, 0);
        }
        self.by_remainder[remainder] += 1;
        self.periods += u64::from(length / PERIOD);
    }

    /// The number of objects.
    pub fn count(&self) -> u64 {
        self.by_remainder.iter().sum()
    }

    /// The bytes of them all, given the `size` of an object of each length.
    pub fn total(&self, size: impl Fn(u32) -> Bytes) -> Bytes {
        let remainders = (0..).zip(&self.by_remainder).map(|(length, &count)| size(length) * count);
        remainders.sum::<Bytes>() + (size(PERIOD) - size(0)) * self.periods
    }
}
