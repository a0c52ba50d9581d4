//! The way from the VM's heap object to its generations and spaces.

use heapspec_spec::{Bytes, Collector, Result};

use super::Heap;
use crate::vm::Address;

/// Each collector's flag. CMS comes before ParNew, whose flag it also sets.
const COLLECTORS: [(&str, Collector); 7] = [
    ("UseG1GC", Collector::G1),
    ("UseParallelGC", Collector::Parallel),
    ("UseConcMarkSweepGC", Collector::Cms),
    ("UseParNewGC", Collector::ParNew),
    ("UseZGC", Collector::Z),
    ("UseShenandoahGC", Collector::Shenandoah),
    ("UseEpsilonGC", Collector::Epsilon),
];

/// A space that is filled by bumping a pointer.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub(super) bottom: Address,
    top: Address,
    end: Address,
}

impl Extent {
    pub(super) fn used(self) -> Bytes {
        self.top.since(self.bottom)
    }

    pub(super) fn capacity(self) -> Bytes {
        self.end.since(self.bottom)
    }

    pub(super) fn holds(self, object: Address) -> bool {
        (self.bottom..self.top).contains(&object)
    }
}

/// Eden, from, to and old, where the collector has such a space.
pub(super) type Extents = [Option<Extent>; 4];

impl Heap {
    /// The collector in use. Before JDK 9, Serial may have no flag set.
    pub(super) fn collector(&self) -> Collector {
        let chosen = COLLECTORS.iter().find(|(flag, _)| self.jdk.flags.is_on(flag));
        chosen.map_or(Collector::Serial, |&(_, collector)| collector)
    }

    pub(super) fn extents(&self) -> Result<Extents> {
        match self.collector() {
            Collector::Serial | Collector::ParNew => self.serial_extents(true),
            Collector::Cms => self.serial_extents(false),
            Collector::Parallel => self.parallel_extents(),
            _ => Ok([None; 4]),
        }
    }

    /// The young and the old generation, under Serial, ParNew or CMS.
    pub(super) fn generations(&self) -> Result<(Address, Address)> {
        if let Ok(array) = self.field(self.address, &["GenCollectedHeap::_gens"]) {
            return Ok((array.pointer(), (array + size_of::<usize>()).pointer()));
        }
        let young = ["SerialHeap::_young_gen", "GenCollectedHeap::_young_gen"];
        let old = ["SerialHeap::_old_gen", "GenCollectedHeap::_old_gen"];
        Ok((self.follow(self.address, &young)?, self.follow(self.address, &old)?))
    }

    fn serial_extents(&self, old_is_contiguous: bool) -> Result<Extents> {
        let extent = |generation, names: &[&str]| {
            let space = self.follow(generation, names)?;
            Ok(Some(Extent {
                bottom: self.follow(space, &["ContiguousSpace::_bottom", "Space::_bottom"])?,
                top: self.follow(space, &["ContiguousSpace::_top"])?,
                end: self.follow(space, &["ContiguousSpace::_end", "Space::_end"])?,
            }))
        };
        let (young, old) = self.generations()?;
        let tenured = ["TenuredGeneration::_the_space", "OneContigSpaceCardGeneration::_the_space"];
        Ok([
            extent(young, &["DefNewGeneration::_eden_space"])?,
            extent(young, &["DefNewGeneration::_from_space"])?,
            extent(young, &["DefNewGeneration::_to_space"])?,
            if old_is_contiguous { extent(old, &tenured)? } else { None },
        ])
    }

    fn parallel_extents(&self) -> Result<Extents> {
        let extent = |generation, name| {
            let generation = self.jdk.structs.global(&[generation])?.pointer();
            let space = self.follow(generation, &[name])?;
            Ok(Some(Extent {
                bottom: self
                    .follow(space, &["MutableSpace::_bottom", "ImmutableSpace::_bottom"])?,
                top: self.follow(space, &["MutableSpace::_top"])?,
                end: self.follow(space, &["MutableSpace::_end", "ImmutableSpace::_end"])?,
            }))
        };
        let (young, old) = ("ParallelScavengeHeap::_young_gen", "ParallelScavengeHeap::_old_gen");
        Ok([
            extent(young, "PSYoungGen::_eden_space")?,
            extent(young, "PSYoungGen::_from_space")?,
            extent(young, "PSYoungGen::_to_space")?,
            extent(old, "PSOldGen::_object_space")?,
        ])
    }

    pub(super) fn field(&self, object: Address, names: &[&str]) -> Result<Address> {
        self.jdk.structs.field(object, names)
    }

    fn follow(&self, object: Address, names: &[&str]) -> Result<Address> {
        self.field(object, names).map(Address::pointer)
    }
}
