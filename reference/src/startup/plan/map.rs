//! Where the spaces lie within the heap's reservation.

use heapspec_spec::{Bytes, Collector};

use super::Plan;
use crate::units::Address;

/// A stretch of the reservation with one use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Area {
    /// Its use, such as `eden`.
    pub name: &'static str,
    /// Its first address.
    pub start: Address,
    /// Its length.
    pub size: Bytes,
}

impl Area {
    /// Whether the reference commits it at start-up.
    pub(crate) fn holds_objects(&self) -> bool {
        ["eden", "survivor", "old", "regions"].contains(&self.name)
    }
}

impl Plan {
    /// The reservation at start-up, from the lowest address up. Areas named `spare` are not yet
    /// committed: the generation just below grows into them.
    pub fn map(&self) -> Vec<Area> {
        let (sizes, spaces) = (&self.sizes, self.split(self.sizes.young.initial));
        let young = vec![
            ("eden", spaces.eden),
            ("survivor", spaces.survivor),
            ("survivor", spaces.survivor),
            ("spare young", sizes.young.max.saturating_sub(sizes.young.initial)),
        ];
        let old_spare = sizes.old.max.saturating_sub(sizes.old.initial);
        let old = vec![("old", sizes.old.initial), ("spare old", old_spare)];
        let permanent = vec![("permanent", sizes.permanent.unwrap_or_default())];
        let whole = |name, spare| {
            let committed = sizes.generation_alignment.up(sizes.heap.initial);
            vec![(name, committed), (spare, sizes.old.max.saturating_sub(committed))]
        };
        let parts = match self.collector {
            Collector::G1 | Collector::Shenandoah => {
                [whole("regions", "spare regions"), permanent].concat()
            }
            Collector::Z | Collector::Epsilon => whole("heap", "spare heap"),
            Collector::Parallel => [permanent, old, young].concat(),
            _ => [young, old, permanent].concat(),
        };
        let prefix = ("no access", self.placement.prefix);
        let mut next = self.placement.start - self.placement.prefix;
        let parts = [prefix].into_iter().chain(parts).filter(|&(_, size)| size > Bytes::ZERO);
        let place = |(name, size)| {
            let start = next;
            next = start + size;
            Area { name, start, size }
        };
        parts.map(place).collect()
    }
}
