//! Serial and ParNew, and the young generation of CMS.

use heapspec_spec::{Profile, Result};

use super::{Extent, Extents, Probe, follow, unsettled};
use crate::{jdk::Jdk, vm::Address};

/// The record of the average promotion, by 32-bit word: its settings, and what samples change.
const AVERAGE_SETTINGS: [(usize, &str); 2] =
    [(2, "AdaptiveSizePolicyWeight"), (7, "PromotedPadding")];
const AVERAGE_STATE: [usize; 6] = [0, 1, 3, 4, 5, 6];

pub(super) struct SerialProbe {
    young: Address,
    pub(super) old: Address,
    old_is_contiguous: bool,
}

impl SerialProbe {
    pub(super) fn new(jdk: &Jdk, heap: Address, old_is_contiguous: bool) -> Result<Self> {
        let (young, old) = match jdk.structs.field(heap, &["GenCollectedHeap::_gens"]) {
            Ok(array) => (array.pointer(), (array + size_of::<usize>()).pointer()),
            Err(_) => (
                follow(jdk, heap, &["SerialHeap::_young_gen", "GenCollectedHeap::_young_gen"])?,
                follow(jdk, heap, &["SerialHeap::_old_gen", "GenCollectedHeap::_old_gen"])?,
            ),
        };
        Ok(Self { young, old, old_is_contiguous })
    }
}

impl Probe for SerialProbe {
    fn extents(&self, jdk: &Jdk) -> Result<Extents> {
        let extent = |generation, names: &[&str]| {
            let space = follow(jdk, generation, names)?;
            Ok(Some(Extent {
                bottom: follow(jdk, space, &["ContiguousSpace::_bottom", "Space::_bottom"])?,
                top: follow(jdk, space, &["ContiguousSpace::_top"])?,
                end: follow(jdk, space, &["ContiguousSpace::_end", "Space::_end"])?,
            }))
        };
        let Self { young, old, old_is_contiguous } = *self;
        let tenured = ["TenuredGeneration::_the_space", "OneContigSpaceCardGeneration::_the_space"];
        Ok([
            extent(young, &["DefNewGeneration::_eden_space"])?,
            extent(young, &["DefNewGeneration::_from_space"])?,
            extent(young, &["DefNewGeneration::_to_space"])?,
            if old_is_contiguous { extent(old, &tenured)? } else { None },
        ])
    }

    fn tenuring_threshold(&self, jdk: &Jdk) -> Result<Option<u32>> {
        Ok(Some(jdk.structs.field(self.young, &["DefNewGeneration::_tenuring_threshold"])?.read()))
    }

    fn settling_switches(&self) -> Result<&'static [(&'static str, bool)]> {
        Ok(&[("ScavengeBeforeFullGC", false), ("CollectGen0First", false)])
    }

    fn forget_statistics(&self, jdk: &Jdk) -> Result<()> {
        let old = self.old;
        let shrink_factor = ["TenuredGeneration::_shrink_factor", "CardGeneration::_shrink_factor"];
        jdk.structs.field(old, &shrink_factor)?.write(0_usize);
        if jdk.profile < Profile::Jdk25 {
            return Ok(());
        }

        // Here full collections too count towards the average promotion. The VM does not publish
        // that record, so it is recognised by the two flags that it holds copies of.
        let last_field = jdk.structs.size_of("TenuredGeneration")? - size_of::<usize>();
        let average = (old + last_field).pointer();
        let word = |index: usize| average + index * size_of::<u32>();
        for (index, flag) in AVERAGE_SETTINGS {
            if word(index).read::<u32>() != jdk.flags.get(flag)?.read::<u32>() {
                return Err(unsettled("the average promotion cannot be found"));
            }
        }
        AVERAGE_STATE.into_iter().for_each(|index| word(index).write(0_u32));
        Ok(())
    }
}
