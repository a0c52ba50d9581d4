//! Parallel.

use std::sync::OnceLock;

use heapspec_spec::Result;

use super::{Extent, Extents, Probe, follow};
use crate::{jdk::Jdk, vm::Address};

/// The VM does not publish the threshold, and its counter is set only by the adaptive policy.
const THRESHOLD: &str = "_ZN10PSScavenge19_tenuring_thresholdE";

pub(super) struct ParallelProbe {
    young: Address,
    old: Address,
    /// None in a library that has no symbols.
    threshold: OnceLock<Option<Address>>,
}

impl ParallelProbe {
    pub(super) fn new(jdk: &Jdk) -> Result<Self> {
        let young = jdk.structs.global(&["ParallelScavengeHeap::_young_gen"])?.pointer();
        let old = jdk.structs.global(&["ParallelScavengeHeap::_old_gen"])?.pointer();
        Ok(Self { young, old, threshold: OnceLock::new() })
    }
}

impl Probe for ParallelProbe {
    fn extents(&self, jdk: &Jdk) -> Result<Extents> {
        let extent = |generation, name| {
            let space = follow(jdk, generation, &[name])?;
            Ok(Some(Extent {
                bottom: follow(jdk, space, &["MutableSpace::_bottom", "ImmutableSpace::_bottom"])?,
                top: follow(jdk, space, &["MutableSpace::_top"])?,
                end: follow(jdk, space, &["MutableSpace::_end", "ImmutableSpace::_end"])?,
            }))
        };
        Ok([
            extent(self.young, "PSYoungGen::_eden_space")?,
            extent(self.young, "PSYoungGen::_from_space")?,
            extent(self.young, "PSYoungGen::_to_space")?,
            extent(self.old, "PSOldGen::_object_space")?,
        ])
    }

    fn tenuring_threshold(&self, jdk: &Jdk) -> Result<Option<u32>> {
        Ok(self.threshold.get_or_init(|| jdk.library.internal(THRESHOLD).ok()).map(Address::read))
    }

    fn settling_switches(&self) -> Result<&'static [(&'static str, bool)]> {
        Ok(&[
            ("ScavengeBeforeFullGC", false),
            ("UseAdaptiveSizePolicy", false),
            ("UseMaximumCompactionOnSystemGC", true),
        ])
    }
}
