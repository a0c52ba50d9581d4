//! Hiding the JVM's own objects inside a known number of resident bytes.
//!
//! Full collections gather the boot objects at the bottom of the old generation, and a byte array
//! makes up the rest. The generations are resized after those collections, as after any other.

use std::{
    fs, mem, thread,
    time::{Duration, Instant},
};

use heapspec_spec::{Bytes, Class, ClassId, Collector, Kind, Result};

use super::{Mutator, measure::Specimen, observe::Baseline, probes::unsettled};

/// The longest cycle of complete compactions that is run to its end. A longer one starts a few
/// collections in, which shows only after nearly this many full collections.
const LONGEST_CYCLE: u64 = 256;

/// More collections than boot objects have ever needed to die.
const MOST_COLLECTIONS: usize = 16;

/// How long the JVM's threads are given to fall asleep.
const PATIENCE: Duration = Duration::from_secs(2);

/// Under these, `System.gc()` is a full collection.
const EXPLICIT: &[(&str, bool)] =
    &[("DisableExplicitGC", false), ("ExplicitGCInvokesConcurrent", false)];

impl Mutator {
    pub(crate) fn settle(&self, resident: Bytes) -> Result<()> {
        let heap = &*self.heap;
        let switches = [heap.probe.settling_switches()?, EXPLICIT].concat();
        if Baseline::now(&heap.counters).young > 0 {
            return Err(unsettled("eden filled up while it booted; give eden 2 MiB"));
        }
        let (flags, cycle) = (&heap.jdk.flags, "MarkSweepAlwaysCompactCount");
        let period = u64::from(flags.get(cycle)?.read::<u32>());
        let _leave_no_dead_space = flags.overriding(cycle, 1_u32);
        let set = |(name, is_on)| flags.overriding(name, u8::from(is_on));
        let _switches: Vec<_> = switches.into_iter().filter_map(set).collect();

        let _spare_no_region = flags
            .overriding("MarkSweepDeadRatio", 0_u32)
            .filter(|_| heap.collector == Collector::G1);
        self.breakpoints()?;
        let bytes = Specimen::new(&self.env, &Class::array(ClassId(0), Kind::Byte))?;
        let own = self.collect_until_steady()?;
        self.fill(bytes, resident, own)?;
        self.collect_fully();
        while period <= LONGEST_CYCLE
            && heap.collector != Collector::G1
            && !Baseline::now(&heap.counters).full.is_multiple_of(period.max(1))
        {
            self.collect_fully();
        }

        let now = Baseline::now(&heap.counters);
        if now.young > 0 || self.used()? != (Bytes::ZERO, resident) {
            return Err(unsettled("they do not fit in the old generation as it starts"));
        }
        if self.observe()?.regions.old.is_some_and(|old| old != 1) {
            return Err(unsettled("they do not lie in one region"));
        }
        *heap.baseline() = now;
        heap.probe.forget_statistics(&heap.jdk)
    }

    /// Collects until no more boot objects die, and gives the size of the rest. Some die only
    /// after a finalizer has run, and a soft reference only after the clock has moved.
    fn collect_until_steady(&self) -> Result<Bytes> {
        let mut sizes = Vec::new();
        while sizes.len() < MOST_COLLECTIONS {
            thread::sleep(Duration::from_millis(1));
            self.collect_fully();
            let (young, old) = self.used()?;
            sizes.push(young + old);
            if let [.., first, second, third] = sizes[..]
                && first == second
                && second == third
            {
                return Ok(third);
            }
        }
        Err(unsettled("the JVM's own objects keep changing"))
    }

    /// Allocates a byte array that brings `own` bytes up to `resident`, and keeps it for ever.
    fn fill(&self, bytes: Specimen, resident: Bytes, own: Bytes) -> Result<()> {
        let header = bytes.layout(&self.env, 0)?.base.unwrap_or_default();
        if resident < own + header {
            return Err(unsettled(&format!("the JVM's own objects take {} bytes", own.0)));
        }
        // Under G1 neither of two halves is humongous.
        let half = self
            .observe()?
            .region_size
            .map_or(Bytes::ZERO, |_| Bytes(((resident - own).0 / 2).next_multiple_of(256)));
        for size in [half, resident - own - half].into_iter().filter(|&size| size > Bytes::ZERO) {
            let length = u32::try_from(size.saturating_sub(header).0).unwrap_or(u32::MAX);
            mem::forget(
                self.env
                    .allocate(&bytes.class, length)
                    .map_err(|_| unsettled("they do not fit"))?,
            );
        }
        mem::forget(bytes);
        Ok(())
    }

    /// Collects, and waits for the JVM's threads to deal with what died.
    pub(super) fn collect_fully(&self) {
        self.heap.services.full_gc(&self.env);
        await_quiet();
    }

    /// The bytes in the young generation, and in the old one.
    fn used(&self) -> Result<(Bytes, Bytes)> {
        let seen = self.observe()?;
        let young = [seen.eden.used, seen.from.used, seen.to.used].into_iter().flatten().sum();
        Ok((young, seen.old.used.map_or_else(|| self.memory().map(|(_, used)| used - young), Ok)?))
    }
}

/// Waits for the other threads to do all that they can.
pub(super) fn await_quiet() {
    let deadline = Instant::now() + PATIENCE;
    // One thread may wake another while they are being counted, so look twice.
    while !(others_sleep() && others_sleep()) && Instant::now() < deadline {
        thread::sleep(Duration::from_micros(200));
    }
}

/// Whether every thread of the process but the caller is asleep.
fn others_sleep() -> bool {
    let threads = fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let states = threads.filter_map(|thread| fs::read_to_string(thread.path().join("stat")).ok());
    states.filter(|state| !state.contains(") S ")).count() <= 1
}
