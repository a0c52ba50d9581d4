//! What `NewSize`, `MaxNewSize` and `OldSize` ask for, and reconciling that with the heap.

use heapspec_spec::{Bytes, Collector};

use super::{
    Limits, MAX_HEAP_SIZE, MAX_NEW_SIZE, NEW_RATIO, NEW_SIZE, OLD_SIZE, VAST,
    alignment::Alignments, cms,
};
use crate::{
    flags::{Flag, Flags},
    plan::{Error, Startup},
    profile::sizing::Conflicts,
    units::Alignment,
};

/// A size that is asked for, and by whom.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wish {
    pub(super) size: Bytes,
    pub(super) by: Wisher,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wisher {
    Default,
    Environment,
    CommandLine,
    /// A rule of start-up.
    Rule,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Wishes {
    pub(super) young: Wish,
    pub(super) max_young: Wish,
    pub(super) old: Wish,
    /// `NewRatio`
    pub(super) ratio: u64,
    pub(super) conflicts: Conflicts,
}

impl Wish {
    fn of(flags: &Flags, flag: Flag<Bytes>) -> Self {
        let by = match (flags.typed(flag), flags.given(flag)) {
            (Some(_), _) => Wisher::CommandLine,
            (None, Some(_)) => Wisher::Environment,
            (None, None) => Wisher::Default,
        };
        Self { size: flags.get(flag).min(VAST), by }
    }

    pub(super) fn is_typed(self) -> bool {
        self.by == Wisher::CommandLine
    }

    pub(super) fn is_default(self) -> bool {
        self.by == Wisher::Default
    }

    /// Changes the size. Only where generations are clipped is the wisher forgotten.
    fn overrule(&mut self, size: Bytes, conflicts: Conflicts) {
        if size != self.size && conflicts == Conflicts::Clip {
            self.by = Wisher::Rule;
        }
        self.size = size;
    }
}

impl Wishes {
    /// What the flags ask for, with the collector's own preferences.
    pub(super) fn of(
        startup: &mut Startup,
        collector: Collector,
        heap: Limits,
    ) -> Result<Self, Error> {
        let flags = &startup.flags;
        let [young, max_young, old] =
            [NEW_SIZE, MAX_NEW_SIZE, OLD_SIZE].map(|flag| Wish::of(flags, flag));
        let (ratio, conflicts) = (flags.get(NEW_RATIO), startup.release.sizing.conflicts);
        if ratio.cast_signed() < 1 {
            return Err(Error::refused("sizing.new-ratio", "NewRatio must be at least 1"));
        }
        let mut wishes = Self { young, max_young, old, ratio, conflicts };
        if collector == Collector::Cms && max_young.is_default() && flags.given(NEW_RATIO).is_none()
        {
            cms::prefer_short_pauses(startup, &mut wishes, heap);
        }
        Ok(wishes)
    }

    /// Young's share of a heap of this size (`sizing.new-ratio`).
    pub(super) fn share(&self, heap: Bytes, grain: Alignment) -> Bytes {
        grain.down(heap / (self.ratio + 1)).max(grain.bytes())
    }

    /// Aligns the wishes, and changes them or the heap until both generations fit.
    pub(super) fn reconcile(
        &mut self,
        startup: &mut Startup,
        heap: &mut Limits,
        alignments: Alignments,
    ) -> Result<(), Error> {
        let (grain, floor) = (alignments.generation, alignments.smallest_young());
        if self.conflicts == Conflicts::Refuse {
            self.max_young.size = grain.down(self.max_young.size.max(self.young.size));
            self.young.size = grain.down(self.young.size);
            if self.young.size < floor {
                return Err(Error::refused(
                    "sizing.young-floor",
                    format_args!("NewSize is less than {floor}"),
                ));
            }
        } else {
            *heap = heap.map(|size| size.max(alignments.heap.up(floor + grain.bytes())));
            self.fit_young(startup, *heap, alignments);
            self.fit_max_young(startup, heap.max, grain);
        }
        let least_old = if self.conflicts == Conflicts::Fit { grain.bytes() } else { Bytes::ZERO };
        self.old.overrule(grain.down(self.old.size).max(least_old), self.conflicts);
        self.make_room(startup, heap, alignments);
        if self.conflicts == Conflicts::Refuse {
            return refuse_young_of_whole_heap(self.young.size, heap.initial);
        }
        let rest = heap.initial.saturating_sub(self.old.size);
        let old_alone =
            self.conflicts == Conflicts::Fit && self.old.is_typed() && !self.young.is_typed();
        if old_alone && (floor..=self.max_young.size).contains(&rest) {
            self.young.size = rest;
            startup.derivation.note("sizing.old-size", "NewSize", rest, "what OldSize leaves");
        }
        Ok(())
    }

    /// `sizing.young-floor`, `sizing.young-fills-initial`
    fn fit_young(&mut self, startup: &mut Startup, heap: Limits, alignments: Alignments) {
        let (asked, grain) = (self.young.size, alignments.generation);
        let room = if self.young.is_typed() { heap.initial } else { heap.max };
        if self.conflicts == Conflicts::Fit && asked >= room {
            self.young.size = room - grain.bytes();
            let text = format_args!("NewSize of {asked} leaves old nothing of {room}, and is cut");
            startup.derivation.warn("sizing.young-fills-initial", text);
        }
        self.young.size = grain.down(self.young.size).max(alignments.smallest_young());
    }

    /// `sizing.young-fills-max`, `sizing.new-size-raises-max`
    fn fit_max_young(&mut self, startup: &mut Startup, max: Bytes, grain: Alignment) {
        let asked = self.max_young;
        if !asked.is_default() && asked.size >= max {
            self.max_young.size = max - grain.bytes();
            self.young.overrule(self.young.size.min(self.max_young.size), self.conflicts);
            if asked.is_typed() {
                let text = format_args!(
                    "MaxNewSize of {} leaves old nothing of {max}, and is cut",
                    asked.size
                );
                startup.derivation.warn("sizing.young-fills-max", text);
            }
        } else {
            self.max_young.size = grain.down(asked.size).max(self.young.size);
            if asked.is_typed() && asked.size < self.young.size && self.conflicts == Conflicts::Clip
            {
                let text = format_args!("MaxNewSize is raised to NewSize, {}", self.young.size);
                startup.derivation.warn("sizing.new-size-raises-max", text);
            }
        }
    }

    /// If `NewSize` and `OldSize` overfill the heap, both shrink in proportion, or else a default
    /// heap grows (`sizing.crowding`).
    fn make_room(&mut self, startup: &mut Startup, heap: &mut Limits, alignments: Alignments) {
        let (young, old) = (self.young.size, self.old.size);
        if young + old <= heap.max {
            return;
        }
        let why = format!("NewSize {young} and OldSize {old} overfill {}", heap.max);
        if startup.flags.typed(MAX_HEAP_SIZE).is_some() {
            let scale = heap.max.0 as f64 / (young + old).0 as f64;
            let mut young = alignments.generation.down(Bytes((young.0 as f64 * scale) as u64));
            if self.conflicts != Conflicts::Refuse {
                young = young.max(alignments.smallest_young());
            }
            (self.young.size, self.old.size) = (young, heap.max - young);
            if self.conflicts == Conflicts::Clip {
                (self.young.by, self.old.by) = (Wisher::Rule, Wisher::Rule);
            }
            startup.derivation.note("sizing.crowding", "NewSize", young, why);
        } else {
            heap.max = alignments.heap.up(young + old);
            startup.derivation.note("sizing.crowding", "maximum heap", heap.max, why);
        }
    }
}

/// `sizing.young-fills-initial`
pub(super) fn refuse_young_of_whole_heap(young: Bytes, initial: Bytes) -> Result<(), Error> {
    if young >= initial {
        let reason = format_args!("NewSize of {young} leaves old nothing of the initial {initial}");
        return Err(Error::refused("sizing.young-fills-initial", reason));
    }
    Ok(())
}
