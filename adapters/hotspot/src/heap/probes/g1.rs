//! G1, from JDK 8 on.

use heapspec_spec::{Bytes, Location, Observation, Profile, Result, Space};

use super::{Memory, Probe, follow, unsettled};
use crate::{jdk::Jdk, vm::Address};

const WORD: usize = size_of::<usize>();

pub(super) struct G1Probe {
    /// The VM's table of regions.
    table: Address,
}

struct Region {
    /// None if it is free.
    space: Option<Space>,
    bottom: Address,
    used: Bytes,
}

impl G1Probe {
    pub(super) fn new(jdk: &Jdk, heap: Address) -> Result<Self> {
        let manager = jdk.structs.field(heap, &["G1CollectedHeap::_hrm"])?;
        let names = ["G1HeapRegionManager::_regions", "HeapRegionManager::_regions"];
        Ok(Self { table: jdk.structs.field(manager, &names)? })
    }

    fn regions(&self, jdk: &Jdk) -> Result<Vec<Region>> {
        let base = follow(jdk, self.table, &["G1HeapRegionTable::_base"])?;
        let length: usize = jdk.structs.field(self.table, &["G1HeapRegionTable::_length"])?.read();
        let made = (0..length).map(|index| (index, (base + index * WORD).pointer()));
        let read = |(index, region)| {
            let bottom = follow(
                jdk,
                region,
                &["G1HeapRegion::_bottom", "HeapRegion::_bottom", "Space::_bottom"],
            )?;
            let tops = [
                "G1HeapRegion::_top",
                "HeapRegion::_top",
                "G1ContiguousSpace::_top",
                "G1OffsetTableContigSpace::_top",
            ];
            let used = follow(jdk, region, &tops)?.since(bottom);
            Ok(Region { space: space(jdk, tag(jdk, region, index)?), bottom, used })
        };
        made.filter(|(_, region)| region.0 != 0).map(read).collect()
    }
}

/// JDK 8 does not publish where a region's type is: it follows the region's index and one more word.
fn tag(jdk: &Jdk, region: Address, index: usize) -> Result<u32> {
    if let Ok(field) = jdk.structs.field(region, &["G1HeapRegion::_type", "HeapRegion::_type"]) {
        return Ok(field.read());
    }
    let own_fields = region + jdk.structs.size_of("G1OffsetTableContigSpace")?;
    let number = own_fields + WORD;
    match number.read::<u32>() as usize == index {
        true => Ok((number + WORD).read()),
        false => Err(unsettled("the type of a region cannot be found")),
    }
}

fn space(jdk: &Jdk, tag: u32) -> Option<Space> {
    let has_pinned_bit = (Profile::Jdk11..=Profile::Jdk17).contains(&jdk.profile);
    match (tag, has_pinned_bit) {
        (0, _) => None,
        (2, _) => Some(Space::Eden),
        (3, _) => Some(Space::From),
        (4 | 5, false) | (12 | 13, true) => Some(Space::Humongous),
        _ => Some(Space::Old),
    }
}

impl Probe for G1Probe {
    fn amend(&self, jdk: &Jdk, memory: Memory, seen: &mut Observation) -> Result<()> {
        let regions = self.regions(jdk)?;
        let of = |space| regions.iter().filter(move |region| region.space == Some(space));
        let counts = [Space::Eden, Space::From, Space::Old, Space::Humongous]
            .map(|it| of(it).count() as u64);
        let shown = &mut seen.regions;
        [shown.eden, shown.survivor, shown.old, shown.humongous] = counts.map(Some);
        let committed = memory()?.0;
        shown.free = seen.region_size.map(|size| committed.0 / size.0 - counts.iter().sum::<u64>());
        [seen.eden.used, seen.from.used] =
            [Space::Eden, Space::From].map(|it| Some(of(it).map(|it| it.used).sum()));
        Ok(())
    }

    /// An age means nothing outside the young generation.
    fn locate(&self, jdk: &Jdk, object: Address, location: &mut Location) -> Result<()> {
        let regions = self.regions(jdk)?;
        location.space =
            regions.iter().rfind(|region| region.bottom <= object).and_then(|it| it.space);
        location.age =
            location.age.filter(|_| matches!(location.space, Some(Space::Eden | Space::From)));
        Ok(())
    }

    fn settling_switches(&self) -> Result<&'static [(&'static str, bool)]> {
        Ok(&[])
    }
}
