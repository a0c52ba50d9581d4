//! The memory for classes. The VM does not publish its figures, and its counters lag behind them, so
//! they are found in the symbol table.

use heapspec_spec::{Bytes, Collector, Metaspace, Profile, Result};

use super::Heap;
use crate::vm::Address;

const WORD: usize = size_of::<usize>();

/// JDK 7's methods for the use and the capacity of the permanent generation.
const PERMANENT: [&str; 2] =
    ["_ZNK10SharedHeap14permanent_usedEv", "_ZNK10SharedHeap18permanent_capacityEv"];
const PARALLEL_PERMANENT: [&str; 2] = [
    "_ZNK20ParallelScavengeHeap14permanent_usedEv",
    "_ZNK20ParallelScavengeHeap18permanent_capacityEv",
];
const THRESHOLD: &str = "_ZN11MetaspaceGC18_capacity_until_GCE";

pub(super) enum Gauges {
    /// Two methods of the heap.
    Permanent { used: Address, capacity: Address },
    /// A count of words for the class space and one for the rest.
    Counted { used: Address, threshold: Address },
    /// A function that sums those.
    Summed { used: Address, threshold: Address },
}

impl Heap {
    pub(super) fn metaspace(&self) -> Metaspace {
        let (flags, mut seen) = (&self.jdk.flags, Metaspace::default());
        let size = |name| flags.get(name).ok().map(|flag| Bytes(flag.read()));
        // The flag's default is about the largest number that it can hold.
        let limit =
            size("MaxMetaspaceSize").map(|it| if it.0 >> 63 == 0 { it } else { Bytes::ZERO });
        seen.max =
            limit.or_else(|| self.counters.get("sun.gc.generation.2.maxCapacity").map(Bytes));
        seen.class_space = match flags.is_on("UseCompressedClassPointers") {
            true => size("CompressedClassSpaceSize"),
            false => Some(Bytes::ZERO),
        };
        let figures =
            self.gauges.get_or_init(|| self.find_gauges().ok()).as_ref().map(|it| match *it {
                Gauges::Permanent { used, capacity } => {
                    (used.figure(self.address), capacity.figure(self.address))
                }
                Gauges::Counted { used, threshold } => (
                    (used.read::<u64>() + (used + WORD).read::<u64>()) * WORD as u64,
                    threshold.read(),
                ),
                Gauges::Summed { used, threshold } => {
                    (used.figure(self.address) * WORD as u64, threshold.read())
                }
            });
        (seen.used, seen.threshold) = figures.map(|(used, at)| (Bytes(used), Bytes(at))).unzip();
        seen
    }

    fn find_gauges(&self) -> Result<Gauges> {
        let find = |name| self.jdk.library.internal(name);
        let counted = |name| Ok(Gauges::Counted { used: find(name)?, threshold: find(THRESHOLD)? });
        match self.jdk.profile {
            Profile::Jdk7 => {
                let is_parallel = self.collector == Collector::Parallel;
                let [used, capacity] = if is_parallel { PARALLEL_PERMANENT } else { PERMANENT };
                Ok(Gauges::Permanent { used: find(used)?, capacity: find(capacity)? })
            }
            Profile::Jdk8 => counted("_ZN12MetaspaceAux11_used_wordsE"),
            Profile::Jdk11 => counted("_ZN14MetaspaceUtils11_used_wordsE"),
            _ => Ok(Gauges::Summed {
                used: find("_ZN14MetaspaceUtils10used_wordsEv")?,
                threshold: find(THRESHOLD)?,
            }),
        }
    }
}
