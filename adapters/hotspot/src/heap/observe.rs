//! The state of the heap and the place of an object, read from the VM's structures and counters.

use std::sync::MutexGuard;

use heapspec_spec::{
    Bytes, Collector, Handle, Location, Observation, OopMode, Oops, Profile, Reservation, Result,
    Space,
};

use super::{Heap, Mutator, lock};
use crate::{
    start::guard_below,
    vm::{Address, Counters},
};

/// Where the mark word keeps an object's age.
const AGE_SHIFT: u32 = 3;
const AGE_MASK: u32 = 0b1111;

/// The collections that ran before the case's steps began.
#[derive(Clone, Copy)]
pub(super) struct Baseline {
    pub(super) young: u64,
    pub(super) full: u64,
    /// Whether booting ran a full collection, which may have resized the generations.
    resized_by_boot: bool,
}

impl Baseline {
    pub(super) fn now(counters: &Counters) -> Self {
        let count = |name| counters.get(name).unwrap_or(0);
        let young = count("sun.gc.collector.0.invocations");
        Self { young, full: count("sun.gc.collector.1.invocations"), resized_by_boot: false }
    }

    pub(super) fn after_boot(counters: &Counters) -> Self {
        let now = Self::now(counters);
        Self { resized_by_boot: now.full > 0, ..now }
    }
}

impl Mutator {
    pub(crate) fn observe(&self) -> Result<Observation> {
        let heap = &*self.heap;
        let size = |flag| heap.jdk.flags.get(flag).map(|flag| Some(Bytes(flag.read())));
        let mut seen = Observation::default();
        seen.collector = Some(heap.collector);
        seen.heap.initial = size("InitialHeapSize")?;
        seen.heap.max = size("MaxHeapSize")?;
        seen.oops = heap.oops()?;
        seen.metaspace = heap.metaspace();
        match heap.collector {
            // Its heap is no one range, and its cycles run by the clock.
            Collector::Z => return Ok(seen),
            Collector::Shenandoah => {
                seen.region_size = Some(heap.size(&["ShenandoahHeapRegion::RegionSizeBytes"])?);
            }
            Collector::Epsilon => {}
            Collector::G1 => {
                let names = ["G1HeapRegion::GrainBytes", "HeapRegion::GrainBytes"];
                seen.region_size = Some(heap.size(&names)?);
                // JDK 7 keeps G1's bound to itself, and leaves the flag as it was.
                seen.young.max = size("MaxNewSize")?.filter(|_| heap.jdk.profile > Profile::Jdk7);
            }
            _ => heap.observe_generations(&mut seen)?,
        }
        seen.reservation = heap.reservation()?;
        if matches!(heap.collector, Collector::Shenandoah | Collector::Epsilon) {
            return Ok(seen);
        }

        heap.probe.amend(&heap.jdk, &|| self.memory(), &mut seen)?;
        let (now, baseline) = (Baseline::now(&heap.counters), *heap.baseline());
        seen.collections.young = Some(now.young - baseline.young);
        seen.collections.full = Some(now.full - baseline.full);
        Ok(seen)
    }

    pub(super) fn collections(&self) -> Baseline {
        Baseline::now(&self.heap.counters)
    }

    /// What the whole heap has committed, and what it uses of that.
    pub(super) fn memory(&self) -> Result<(Bytes, Bytes)> {
        let ask = |name| self.heap.services.memory(&self.env, &self.heap.jdk.library, name);
        let total = ask("JVM_TotalMemory")?;
        Ok((total, total - ask("JVM_FreeMemory")?))
    }

    pub(crate) fn locate(&self, object: Handle) -> Result<Location> {
        let object = self.root(object)?;
        let address = self.env.address(&object);
        let mut location = Location::default();
        let spaces = [Space::Eden, Space::From, Space::To, Space::Old];
        for (space, extent) in spaces.into_iter().zip(self.heap.probe.extents(&self.heap.jdk)?) {
            if let Some(extent) = extent.filter(|extent| extent.holds(address)) {
                location.space = Some(space);
                location.offset = Some(address.since(extent.bottom));
            }
        }
        location.age = Some(address.read::<u32>() >> AGE_SHIFT & AGE_MASK);
        self.heap.probe.locate(&self.heap.jdk, address, &mut location)?;
        location.oop = Some(self.stored_form(&object)?);
        Ok(location)
    }
}

impl Heap {
    pub(super) fn baseline(&self) -> MutexGuard<'_, Baseline> {
        lock(&self.baseline)
    }

    pub(super) fn cycle_reached(&self) -> MutexGuard<'_, (usize, u64)> {
        lock(&self.cycle_reached)
    }

    fn observe_generations(&self, seen: &mut Observation) -> Result<()> {
        let counter = |name| self.counters.get(&format!("sun.gc.generation.{name}")).map(Bytes);
        seen.young.max = counter("0.maxCapacity");
        seen.old.max = counter("1.maxCapacity");
        seen.old.capacity = counter("1.capacity");
        seen.eden.max = counter("0.space.0.maxCapacity");
        seen.from.max = counter("0.space.1.maxCapacity");
        seen.to.max = counter("0.space.2.maxCapacity");
        seen.tenuring_threshold = self.probe.tenuring_threshold(&self.jdk)?;

        let usages = [&mut seen.eden, &mut seen.from, &mut seen.to, &mut seen.old];
        for (usage, extent) in usages.into_iter().zip(self.probe.extents(&self.jdk)?) {
            if let Some(extent) = extent {
                usage.used = Some(extent.used());
                usage.capacity = Some(extent.capacity());
            }
            if self.baseline().resized_by_boot {
                usage.capacity = None;
            }
        }
        Ok(())
    }

    /// A size that the VM keeps in a static field.
    fn size(&self, names: &[&str]) -> Result<Bytes> {
        Ok(Bytes(self.jdk.structs.global(names)?.read()))
    }

    fn oops(&self) -> Result<Oops> {
        let mut oops = Oops::default();
        if !self.jdk.flags.is_on("UseCompressedOops") {
            oops.mode = Some(OopMode::Off);
            return Ok(oops);
        }
        let global = |part| {
            let owners =
                ["CompressedOops::", "CompressedOops::_narrow_oop.", "Universe::_narrow_oop."];
            let names = owners.map(|owner| format!("{owner}{part}"));
            self.jdk.structs.global(&names.each_ref().map(String::as_str))
        };
        let (base, shift): (u64, u32) = (global("_base")?.read(), global("_shift")?.read());
        let has_disjoint_mode = self.jdk.profile >= Profile::Jdk11;
        oops.mode = Some(match (base, shift) {
            (0, 0) => OopMode::Unscaled,
            (0, _) => OopMode::ZeroBased,
            _ if has_disjoint_mode && base.trailing_zeros() >= u32::BITS + shift => {
                OopMode::Disjoint
            }
            _ => OopMode::HeapBased,
        });
        oops.shift = Some(shift);
        oops.base = Some(Bytes(base));
        Ok(oops)
    }

    fn reservation(&self) -> Result<Reservation> {
        let region = self.jdk.structs.field(self.address, &["CollectedHeap::_reserved"])?;
        let start =
            self.jdk.structs.field(region, &["MemRegion::_start"])?.pointer().since(Address(0));
        let words: u64 = self.jdk.structs.field(region, &["MemRegion::_word_size"])?.read();
        let mut reservation = Reservation::default();
        reservation.start = Some(start);
        reservation.size = Some(Bytes(words * size_of::<usize>() as u64));
        reservation.prefix = Some(guard_below(start));
        Ok(reservation)
    }
}
