//! When class metadata causes a collection, and when there is no room for it. The reference commits
//! no more than classes use.

mod threshold;

use heapspec_spec::{self as spec, Bytes, Collector};

use self::threshold::Threshold;
use crate::{
    history::{Cause, Note},
    profile::{metaspace::Behaviour, reservation::ClassSpace},
    startup::{plan::Plan, reservation, state::Flag},
    tracing::Unloading,
    units::Alignment,
};

const UNLOADING: Flag<bool> = Flag::named("ClassUnloading");
const CMS_UNLOADING: Flag<bool> = Flag::named("CMSClassUnloadingEnabled");
const G1_UNLOADING: Flag<bool> = Flag::named("ClassUnloadingWithConcurrentMark");
const MAX_SIZE: Flag<Bytes> = Flag::named("MaxMetaspaceSize");

/// More than any machine has. It stands for no limit, and keeps sums from overflowing.
const VAST: Bytes = Bytes(1 << 56);
const PAGE: Alignment = Alignment::from_log2(12);

/// What a class with so many fields counts for (`metaspace.used`).
pub(crate) fn size(fields: usize, metadata: Bytes) -> Bytes {
    metadata.min(VAST) + Bytes(1024 + 16 * fields as u64)
}

/// What to do about metadata that has no room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Remedy {
    Cycle,
    Full,
    LastResort,
}

pub(crate) struct Metaspace {
    pub(crate) unloading: Unloading,
    /// Whether the threshold starts a cycle, where it would otherwise cause a full collection.
    starts_cycles: bool,
    threshold: Threshold,
    max: Bytes,
    class_space: Bytes,
    /// What has been taken for classes that are still being loaded.
    loading: Bytes,
}

impl Metaspace {
    pub(crate) fn new(plan: &Plan) -> Self {
        let (flags, release) = (&plan.flags, plan.release.metaspace);
        // `metaspace.cycle-unloads`, `metaspace.no-unloading`
        let in_full = flags.get(UNLOADING);
        let in_cycle = in_full
            && match plan.collector {
                Collector::Cms => flags.get(CMS_UNLOADING),
                Collector::G1 => flags.find(G1_UNLOADING).unwrap_or(false),
                _ => false,
            };
        // `metaspace.permanent-size`, `metaspace.size`
        let max = match release {
            Behaviour::Permanent => plan.sizes.permanent.unwrap_or(VAST),
            Behaviour::Paged => PAGE.down(flags.get(MAX_SIZE).min(VAST)),
            Behaviour::Elastic => flags.get(MAX_SIZE).min(VAST),
        };
        Self {
            unloading: Unloading { in_full, in_cycle },
            starts_cycles: in_cycle && release != Behaviour::Permanent,
            threshold: Threshold::new(plan, max),
            max,
            class_space: class_space(plan),
            loading: Bytes::ZERO,
        }
    }

    /// Takes as much as needs no collection, up to what is `wanted`. `used` is what loaded classes take.
    pub(crate) fn take(&mut self, used: Bytes, wanted: Bytes) -> Bytes {
        let taken = wanted.min(self.threshold.limit().saturating_sub(used + self.loading));
        self.loading += taken;
        taken
    }

    /// Ends a load, whether it has succeeded or not.
    pub(crate) fn finish(&mut self, taken: Bytes) {
        self.loading = self.loading - taken;
    }

    /// `metaspace.threshold`, `metaspace.threshold-cycle`, `metaspace.last-resort`
    pub(crate) fn remedy(&self, used: Bytes) -> (Remedy, Cause) {
        let (remedy, rule) = match self.starts_cycles {
            _ if used + self.loading >= self.max => (Remedy::LastResort, "metaspace.last-resort"),
            true => (Remedy::Cycle, "metaspace.threshold-cycle"),
            false => (Remedy::Full, self.threshold.rule()),
        };
        let text = "classes take {used}, and may take {threshold} without a collection";
        (
            remedy,
            Cause::new(
                "metadata",
                Note::new(rule, text, &[used + self.loading, self.threshold.limit()]),
            ),
        )
    }

    /// Raises the threshold after a remedy, if it must. Says whether there is any room then.
    pub(crate) fn expand(&mut self, remedy: Remedy, used: Bytes, wanted: Bytes) -> bool {
        let committed = used + self.loading;
        self.threshold.expand(committed + if remedy == Remedy::Cycle { wanted } else { Bytes(1) });
        committed < self.threshold.limit()
    }

    pub(crate) fn after_collection(&mut self, used: Bytes) {
        self.threshold.after_collection(used + self.loading);
    }

    pub(crate) fn observe(&self, used: Bytes) -> spec::Metaspace {
        let mut seen = spec::Metaspace::default();
        (seen.used, seen.threshold) = (Some(used), Some(self.threshold.shown(used)));
        seen.max = Some(if self.max < VAST { self.max } else { Bytes::ZERO });
        seen.class_space = Some(self.class_space);
        seen
    }
}

/// `metaspace.class-space`
fn class_space(Plan { flags, model, release, .. }: &Plan) -> Bytes {
    let rule = match release.metaspace {
        Behaviour::Permanent => return Bytes::ZERO,
        Behaviour::Paged => ClassSpace::MetaspaceLessBoot,
        Behaviour::Elastic => ClassSpace::ShareOfMetaspace,
    };
    PAGE.down(reservation::class_space(rule, flags, model))
}
