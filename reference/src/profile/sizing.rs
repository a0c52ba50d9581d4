//! How releases differ in `sizing`.

use heapspec_spec::{
    Bytes,
    Profile::{self, Jdk7, Jdk8, Jdk11, Jdk17, Jdk21, Jdk25},
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Behaviour {
    /// The minimum and initial heap get the heap's alignment, not only a generation's, and the
    /// flags are updated to match (`sizing.heap-alignment`).
    pub(crate) aligns_all_bounds: bool,
    /// The heap's bounds must be in order wherever they came from (`sizing.heap-order`).
    pub(crate) orders_all_bounds: bool,
    /// The least that the maximum heap can be (`sizing.smallest-heap`).
    pub(crate) smallest_max: Bytes,
    /// A `NewSize` or `OldSize` that does not fit is refused, not adjusted (`sizing.young-floor`,
    /// `sizing.young-fills-initial`, `sizing.old-size`).
    pub(crate) refuses_unfit_generations: bool,
    /// The generations are adjusted until they fill the initial heap exactly. Otherwise each is cut
    /// to its own bounds (`sizing.young-fills-initial`, `sizing.generations-add-up`).
    pub(crate) fills_initial_heap: bool,
    /// A size that start-up adjusts no longer counts as set on the command line
    /// (`sizing.young-fills-max`, `sizing.crowding`).
    pub(crate) adjusting_resets_origin: bool,
    /// A `NewSize` or `OldSize` from a variable is an initial size, as one from the command line
    /// is (`sizing.initial-young`, `sizing.old-size`).
    pub(crate) variables_set_initial_sizes: bool,
    /// A `MaxNewSize` from a variable only caps young's maximum (`sizing.max-young`).
    pub(crate) variables_only_cap_young: bool,
    /// Raising `MaxNewSize` to `NewSize` draws a warning (`sizing.new-size-raises-max`).
    pub(crate) warns_of_raised_max_young: bool,
    /// Young gives way to all of `OldSize`, not just to what fits the minimum heap
    /// (`sizing.old-size`).
    pub(crate) keeps_whole_old_size: bool,
    /// Parallel's generations are sized as Serial's, and rounded afterwards
    /// (`sizing.parallel-rounding`).
    pub(crate) parallel_rounds_afterwards: bool,
    /// A RAM flag lifts the caps on the default heap (`sizing.ram-flags-lift-caps`).
    pub(crate) ram_flags_lift_caps: bool,
    /// A default maximum raises `HeapBaseMinAddress` to its default (`sizing.compressed-cap`).
    pub(crate) floors_heap_base: bool,
    /// `-Xms` raises the default maximum before the cap, not after (`sizing.compressed-cap`).
    pub(crate) caps_after_initial: bool,
    /// The initial and minimum heap are compared before they are aligned (`sizing.heap-order`).
    pub(crate) orders_before_aligning: bool,
    /// Young's minimum follows `NewRatio` unless `NewSize` is typed (`sizing.initial-young`).
    pub(crate) min_young_by_ratio: bool,
    /// What keeps eden no larger than in the largest young generation (`sizing.eden-cap`).
    pub(crate) eden_cap: Option<EdenCap>,
    /// Parallel's initial survivor ratio and its minimum are put in order
    /// (`sizing.parallel-survivors`).
    pub(crate) orders_survivor_ratios: bool,
    /// The large pages that Parallel's maximum heap must hold, for its generations to be aligned
    /// to them (`sizing.parallel-pages`).
    pub(crate) parallel_pages: u64,
    /// Flags are checked against the finished heap (`sizing.late-limits`).
    pub(crate) checks_against_heap: bool,
    /// How G1's regions are sized (`sizing.region-size`).
    pub(crate) regions: Regions,
    /// What `G1HeapRegionSize=0` gives, if not the default (`sizing.given-region-size`).
    pub(crate) zero_region: Option<Bytes>,
    /// The largest region that can be asked for.
    pub(crate) largest_region: Bytes,
    /// Narrow oops leave room for that region even if none is asked for (`oops.largest-heap`).
    pub(crate) presumes_largest_region: bool,
    /// The largest heap that ZGC takes, if it checks (`sizing.z`).
    pub(crate) largest_z_heap: Option<Bytes>,
    /// The largest `TLABSize` that ZGC takes (`sizing.late-limits`).
    pub(crate) largest_z_tlab: Bytes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Regions {
    /// By the minimum heap, rounded down.
    Min,
    /// By the mean of the initial and maximum heap, rounded down.
    Mean,
    /// By the maximum heap, rounded up.
    Max,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EdenCap {
    /// The survivor spaces share the excess, even if that leaves them unaligned.
    Exact,
    /// Their shares are rounded up.
    Aligned,
}

impl Behaviour {
    pub(super) fn of(profile: Profile) -> Self {
        Self {
            aligns_all_bounds: profile >= Jdk8,
            orders_all_bounds: profile == Jdk7,
            smallest_max: if profile >= Jdk11 { Bytes::mib(2) } else { Bytes::ZERO },
            refuses_unfit_generations: profile == Jdk7,
            fills_initial_heap: profile >= Jdk11,
            adjusting_resets_origin: profile == Jdk8,
            variables_set_initial_sizes: profile == Jdk7,
            variables_only_cap_young: profile == Jdk7,
            warns_of_raised_max_young: profile == Jdk8,
            keeps_whole_old_size: profile == Jdk7,
            parallel_rounds_afterwards: profile == Jdk7,
            ram_flags_lift_caps: profile >= Jdk17,
            floors_heap_base: profile >= Jdk11,
            caps_after_initial: profile >= Jdk21,
            orders_before_aligning: profile >= Jdk21,
            min_young_by_ratio: profile >= Jdk25,
            eden_cap: match profile {
                Jdk7 | Jdk8 | Jdk11 => None,
                Jdk17 => Some(EdenCap::Exact),
                _ => Some(EdenCap::Aligned),
            },
            orders_survivor_ratios: profile >= Jdk25,
            parallel_pages: if profile >= Jdk17 { 4 } else { 8 },
            checks_against_heap: profile >= Jdk11,
            regions: match profile {
                Jdk7 => Regions::Min,
                Jdk8 | Jdk11 => Regions::Mean,
                _ => Regions::Max,
            },
            zero_region: match profile {
                Jdk7 | Jdk8 => Some(Bytes::mib(1)),
                Jdk11 => Some(Bytes::mib(32)),
                _ => None,
            },
            largest_region: Bytes::mib(if profile >= Jdk21 { 512 } else { 32 }),
            presumes_largest_region: profile <= Jdk21,
            largest_z_heap: (profile >= Jdk17).then_some(Bytes::gib(16 << 10)),
            largest_z_tlab: if profile >= Jdk25 { Bytes::kib(256) } else { Bytes::mib(2) },
        }
    }
}
