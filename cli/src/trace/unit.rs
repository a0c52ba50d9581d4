//! One unit for a set of sizes, so that they can be compared at a glance.

use heapspec_spec::Bytes;

/// A size has at most five digits.
const LIMIT: u64 = 100_000;

#[derive(Clone, Copy)]
pub(crate) struct Unit {
    pub(crate) name: &'static str,
    size: Bytes,
    /// How many digits the largest size has.
    pub(crate) digits: usize,
}

impl Unit {
    /// The smallest that suits all these sizes.
    pub(crate) fn of(sizes: impl IntoIterator<Item = Bytes>) -> Self {
        let largest = sizes.into_iter().max().unwrap_or_default();
        let mut units = [("KiB", Bytes::kib(1)), ("MiB", Bytes::mib(1))].into_iter();
        let (name, size) = (units.find(|(_, size)| largest.0.div_ceil(size.0) < LIMIT))
            .unwrap_or(("GiB", Bytes::gib(1)));
        Self { name, size, digits: largest.0.div_ceil(size.0).to_string().len() }
    }

    /// Rounded up, so that only nothing is 0.
    pub(crate) fn count(self, size: Option<Bytes>) -> String {
        size.map_or("?".into(), |size| size.0.div_ceil(self.size.0).to_string())
    }
}
