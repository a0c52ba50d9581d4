//! Start-up as a pure function: from a release, flags and a host to the heap that they make.

mod map;

use std::sync::Arc;

use heapspec_spec::{Bytes, Collector, Host, Observation, Profile, Reservation, Setup};

pub use self::map::Area;
pub use super::state::{Derivation, Error, Step, Warning};
use crate::{
    profile::Release,
    startup::{
        collector,
        flags::{self, Arguments},
        layout::DataModel,
        reservation::{Placement, Request},
        sharing,
        sizing::{self, Sizes, YoungSpaces},
        state::{Flag, Flags, Startup},
    },
};

const AGGRESSIVE_HEAP: Flag<bool> = Flag::named("AggressiveHeap");
const MAX_TENURING_THRESHOLD: Flag<u64> = Flag::named("MaxTenuringThreshold");

/// Everything that a JVM settles before it allocates its first object.
///
/// ```
/// use heapspec_reference::plan::Plan;
/// use heapspec_spec::{Bytes, Host, Profile};
///
/// let plan = Plan::new(Profile::Jdk17, &["-Xmx300m"], &Host::default())?;
/// assert_eq!(plan.sizes.young.max, Bytes::mib(100));
/// # Ok::<(), heapspec_reference::plan::Error>(())
/// ```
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
    pub(crate) flags: Flags,
    pub(crate) release: Release,
    /// A copy that nobody can edit, which itself has none.
    original: Option<Arc<Plan>>,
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
        Self::explain(setup).0
    }

    /// The same, with the steps that led to the plan or the refusal.
    pub fn explain(setup: &Setup) -> (Result<Self, Error>, Derivation) {
        let Some(profile) = setup.profile else {
            return (
                Err(Error::Unsupported("a plan needs a profile".into())),
                Derivation::default(),
            );
        };
        Self::explain_arguments(setup, &Arguments::new(profile, setup, &flags::no_files))
    }

    /// The same, with these options in place of the setup's own.
    pub(crate) fn explain_arguments(
        setup: &Setup,
        arguments: &Arguments,
    ) -> (Result<Self, Error>, Derivation) {
        let mut startup = Startup::new(arguments.profile, setup);
        let read = flags::read(arguments, &mut startup);
        (
            read.and_then(|()| Self::derive(arguments.profile, setup, &mut startup)),
            startup.derivation,
        )
    }

    fn derive(profile: Profile, setup: &Setup, startup: &mut Startup) -> Result<Self, Error> {
        if startup.flags.get(AGGRESSIVE_HEAP) {
            sizing::aggressive_heap(startup)?;
        }
        let collector = collector::choose(startup)?;
        flags::check(&startup.flags, collector)?;
        collector::settle_tenuring(startup, collector);
        let sizes = sizing::derive(startup, collector)?;

        let Startup { release, host, flags, derivation } = startup;
        let model = DataModel::new(release, flags, host, derivation);
        let sharing = sharing::choose(release, flags, &model, setup.plain_java, derivation)?;
        let request = Request::new(release, flags, &model, &sizes, sharing);
        let placement = request.simulate(host, derivation)?;
        flags::check_boot(flags, &sizes, &model, sharing == sharing::Sharing::Mapped)?;
        let (release, host, flags) = (*release, host.clone(), flags.clone());
        let plan = Self {
            profile,
            host,
            collector,
            sizes,
            model,
            request,
            placement,
            flags,
            release,
            original: None,
        };
        Ok(Self { original: Some(Arc::new(plan.clone())), ..plan })
    }

    /// The plan as it was derived, whatever has since been assigned to its public fields. The
    /// result is guarded in the same way, so it can be handed out.
    pub(crate) fn original(&self) -> Self {
        let original = self.original.as_deref().expect("every plan that leaves `derive` has one");
        Self { original: self.original.clone(), ..original.clone() }
    }

    /// Eden and the survivor spaces of a young generation of this size.
    pub(crate) fn split(&self, young: Bytes) -> YoungSpaces {
        self.sizes.split(young)
    }

    /// What the heap shows as it starts. Only two contiguous generations have spaces to show, and
    /// ZGC has no one range of addresses.
    pub fn observation(&self) -> Observation {
        let Sizes { heap, young, old, region, .. } = self.sizes;
        let mut seen = Observation::default();
        seen.collector = Some(self.collector);
        (seen.heap.initial, seen.heap.max) = (Some(heap.initial), Some(heap.max));
        seen.region_size = region;
        (seen.reservation, seen.oops) = self.placement.observe();
        match self.collector {
            Collector::Z => seen.reservation = Reservation::default(),
            Collector::Shenandoah | Collector::Epsilon => {}
            Collector::G1 => seen.young.max = Some(young.max),
            collector => {
                let (initial, max) = (self.split(young.initial), self.sizes.largest_spaces());
                seen.young.max = Some(young.max);
                (seen.eden.capacity, seen.eden.max) = (Some(initial.eden), Some(max.eden));
                (seen.from.capacity, seen.from.max) = (Some(initial.survivor), Some(max.survivor));
                (seen.old.capacity, seen.old.max) = (Some(old.initial), Some(old.max));
                seen.to = seen.from;
                seen.tenuring_threshold = (collector != Collector::Parallel)
                    .then(|| self.flags.get(MAX_TENURING_THRESHOLD) as u32);
            }
        }
        seen
    }
}
