//! A probe for each collector: the way from the VM's heap object to its spaces and statistics.

mod parallel;
mod serial;

use std::panic::{RefUnwindSafe, UnwindSafe};

use heapspec_spec::{Bytes, Collector, Error, Result};

use self::{parallel::ParallelProbe, serial::SerialProbe};
use crate::{jdk::Jdk, vm::Address};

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

pub(super) trait Probe: Send + Sync + UnwindSafe + RefUnwindSafe {
    fn extents(&self, _: &Jdk) -> Result<Extents> {
        Ok([None; 4])
    }

    /// The age at which the next young collection promotes.
    fn tenuring_threshold(&self, _: &Jdk) -> Result<Option<u32>> {
        Ok(None)
    }

    /// The switches under which a requested collection only packs all that is alive into old.
    fn settling_switches(&self) -> Result<&'static [(&'static str, bool)]> {
        Err(unsettled("its old generation is not one that the adapter can pack"))
    }

    /// Undoes what such collections have taught the collector.
    fn forget_statistics(&self, _: &Jdk) -> Result<()> {
        Ok(())
    }
}

/// The probe of a collector whose spaces the adapter does not show.
struct Opaque;

impl Probe for Opaque {}

/// The collector in use. Before JDK 9, Serial may have no flag set.
pub(super) fn collector(jdk: &Jdk) -> Collector {
    let chosen = COLLECTORS.iter().find(|(flag, _)| jdk.flags.is_on(flag));
    chosen.map_or(Collector::Serial, |&(_, collector)| collector)
}

/// The probe for the VM's heap object, `heap`.
pub(super) fn choose(jdk: &Jdk, heap: Address) -> Result<Box<dyn Probe>> {
    Ok(match collector(jdk) {
        Collector::Serial | Collector::ParNew => Box::new(SerialProbe::new(jdk, heap, true)?),
        Collector::Cms => Box::new(SerialProbe::new(jdk, heap, false)?),
        Collector::Parallel => Box::new(ParallelProbe::new(jdk)?),
        _ => Box::new(Opaque),
    })
}

pub(super) fn unsettled(reason: &str) -> Error {
    Error::Unsupported(format!("a real JVM cannot hold these resident bytes: {reason}"))
}

/// What a field of `object` points to.
fn follow(jdk: &Jdk, object: Address, names: &[&str]) -> Result<Address> {
    jdk.structs.field(object, names).map(Address::pointer)
}
