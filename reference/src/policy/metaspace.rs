//! When class metadata causes a collection, and when there is no room for it.

use heapspec_spec::{self as spec, Bytes, Collector};

use crate::{
    history::{Cause, Note},
    startup::{plan::Plan, state::Flag},
    tracing::Unloading,
};

const UNLOADING: Flag<bool> = Flag::named("ClassUnloading");
const CMS_UNLOADING: Flag<bool> = Flag::named("CMSClassUnloadingEnabled");
const G1_UNLOADING: Flag<bool> = Flag::named("ClassUnloadingWithConcurrentMark");
const PERM_SIZE: Flag<Bytes> = Flag::named("PermSize");
const METASPACE_SIZE: Flag<Bytes> = Flag::named("MetaspaceSize");
const MAX_METASPACE_SIZE: Flag<Bytes> = Flag::named("MaxMetaspaceSize");

/// What a class with so many fields counts for.
pub(crate) fn size(fields: usize, metadata: Bytes) -> Bytes {
    Bytes(metadata.0.saturating_add(1024 + 16 * fields as u64))
}

pub(crate) struct Metaspace {
    pub(crate) unloading: Unloading,
    initial: Bytes,
    threshold: Bytes,
    max: Option<Bytes>,
}

impl Metaspace {
    pub(crate) fn new(Plan { flags, sizes, collector, .. }: &Plan) -> Self {
        let in_full = flags.get(UNLOADING);
        let in_cycle =
            flags.find(if *collector == Collector::Cms { CMS_UNLOADING } else { G1_UNLOADING });
        let initial = flags.find(PERM_SIZE).unwrap_or_else(|| flags.get(METASPACE_SIZE));
        let max = sizes.permanent.or_else(|| flags.given(MAX_METASPACE_SIZE));
        Self {
            unloading: Unloading { in_full, in_cycle: in_full && in_cycle == Some(true) },
            initial,
            threshold: initial,
            max,
        }
    }

    pub(crate) fn shortage(&mut self, used: Bytes, size: Bytes, may_grow: bool) -> Option<Cause> {
        let needed = Bytes(used.0.saturating_add(size.0));
        if may_grow {
            self.threshold = self.threshold.max(needed);
        }
        let limit = self.threshold.min(self.max.unwrap_or(self.threshold));
        let note = Note::new(
            "unloading.holds-no-space",
            "a class of {class} takes the metaspace from {used} past {threshold}",
            &[size, used, limit],
        );
        (needed > limit).then(|| Cause::new("metadata", note))
    }

    pub(crate) fn after_collection(&mut self, used: Bytes) {
        self.threshold = self.initial.max(used * 100 / 60);
    }

    pub(crate) fn observe(&self, used: Bytes) -> spec::Metaspace {
        let mut seen = spec::Metaspace::default();
        (seen.used, seen.threshold, seen.max) =
            (Some(used), Some(self.threshold), Some(self.max.unwrap_or_default()));
        seen
    }
}
