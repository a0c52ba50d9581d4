//! CMS, whose old generation has no top.

use heapspec_spec::{Bytes, Location, Observation, Result, Space};

use super::{Extents, Memory, Probe, follow, serial::SerialProbe};
use crate::{jdk::Jdk, vm::Address};

pub(super) struct CmsProbe(pub(super) SerialProbe);

impl CmsProbe {
    fn bounds(&self, jdk: &Jdk) -> Result<[Address; 2]> {
        let space = follow(jdk, self.0.old, &["ConcurrentMarkSweepGeneration::_cmsSpace"])?;
        Ok([follow(jdk, space, &["Space::_bottom"])?, follow(jdk, space, &["Space::_end"])?])
    }
}

impl Probe for CmsProbe {
    fn extents(&self, jdk: &Jdk) -> Result<Extents> {
        self.0.extents(jdk)
    }

    fn tenuring_threshold(&self, jdk: &Jdk) -> Result<Option<u32>> {
        self.0.tenuring_threshold(jdk)
    }

    fn amend(&self, jdk: &Jdk, memory: Memory, seen: &mut Observation) -> Result<()> {
        let young: Bytes = [seen.eden.used, seen.from.used].into_iter().flatten().sum();
        let [bottom, end] = self.bounds(jdk)?;
        seen.old.used = Some(memory()?.1.saturating_sub(young));
        seen.old.capacity = seen.old.capacity.map(|_| end.since(bottom));
        Ok(())
    }

    fn locate(&self, jdk: &Jdk, object: Address, location: &mut Location) -> Result<()> {
        let [bottom, end] = self.bounds(jdk)?;
        location.space = location.space.or((bottom..end).contains(&object).then_some(Space::Old));
        Ok(())
    }

    fn settling_switches(&self) -> Result<&'static [(&'static str, bool)]> {
        self.0.settling_switches()
    }

    fn forget_statistics(&self, jdk: &Jdk) -> Result<()> {
        self.0.forget_statistics(jdk)
    }
}
