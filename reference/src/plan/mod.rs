//! Start-up as a pure function: from a release, flags and a host to the heap that they make.

mod derivation;
mod error;

use heapspec_spec::{Bytes, Collector, Host, Observation, Profile, Setup};

pub use self::{
    derivation::{Derivation, Step, Warning},
    error::Error,
};
use crate::{
    collector,
    flags::Flags,
    layout::DataModel,
    oops,
    profile::Release,
    reservation::{Placement, Request},
    sizing::{self, Sizes, YoungSpaces},
};

/// Everything that a JVM settles before it allocates its first object.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Plan {
    /// The release.
    pub profile: Profile,
    /// The machine.
    pub host: Host,
    /// The collector.
    pub collector: Collector,
    /// The sizes of the heap and its generations.
    pub sizes: Sizes,
    /// How objects are laid out.
    pub model: DataModel,
    /// What the heap asks of the address space.
    pub request: Request,
    /// Where a simulation of the host puts it.
    pub placement: Placement,
    /// How all this came about.
    pub derivation: Derivation,
    pub(crate) flags: Flags,
    pub(crate) release: Release,
}

impl Plan {
    /// The plan for the words that follow `java`.
    pub fn new(profile: Profile, flags: &[impl AsRef<str>], host: &Host) -> Result<Self, Error> {
        let mut setup = Setup::default();
        setup.profile = Some(profile);
        setup.flags = flags.iter().map(|flag| flag.as_ref().to_owned()).collect();
        setup.host = host.clone();
        Self::from_setup(&setup)
    }

    /// The plan for a setup's profile, flags, environment and host.
    pub fn from_setup(setup: &Setup) -> Result<Self, Error> {
        let profile =
            setup.profile.ok_or_else(|| Error::Unsupported("a plan needs a profile".into()))?;
        let mut derivation = Derivation::default();
        let mut flags = Flags::read(profile, &setup.flags)?;
        let collector = collector::choose(&flags, &mut derivation)?;
        let sizes = sizing::derive(&flags, &setup.host)?;
        let (host, release) = (setup.host.clone(), Release::of(profile));
        let largest = oops::largest_heap(&flags, &host, sizes.heap_alignment);
        oops::choose(&mut flags, &host, sizes.heap.max, largest, &mut derivation);
        let model = DataModel::new(&release, &flags, &host, &mut derivation);
        let request =
            Request::new(&release, &flags, &model, sizes.reserved(), sizes.heap_alignment);
        let placement = request.simulate(&host, &mut derivation)?;
        Ok(Self {
            profile,
            host,
            collector,
            sizes,
            model,
            request,
            placement,
            derivation,
            flags,
            release,
        })
    }

    /// Eden and the survivor spaces of a young generation of this size.
    pub fn split(&self, young: Bytes) -> YoungSpaces {
        YoungSpaces::of(young, &self.flags, self.sizes.space_alignment)
    }

    /// What the heap shows as it starts.
    pub fn observation(&self) -> Observation {
        let Sizes { heap, young, old, .. } = self.sizes;
        let (initial, max) = (self.split(young.initial), self.split(young.max));
        let mut seen = Observation::default();
        seen.collector = Some(self.collector);
        (seen.heap.initial, seen.heap.max) = (Some(heap.initial), Some(heap.max));
        seen.young.max = Some(young.max);
        (seen.eden.capacity, seen.eden.max) = (Some(initial.eden), Some(max.eden));
        (seen.from.capacity, seen.from.max) = (Some(initial.survivor), Some(max.survivor));
        seen.to = seen.from;
        (seen.old.capacity, seen.old.max) = (Some(old.initial), Some(old.max));
        (seen.reservation, seen.oops) = self.placement.observe();
        seen
    }
}
