//! What `NewSize`, `MaxNewSize` and `OldSize` ask for, and reconciling that with the heap.

use heapspec_spec::{Bytes, Collector};

use super::{
    Limits, MAX_HEAP_SIZE, MAX_NEW_SIZE, NEW_RATIO, NEW_SIZE, OLD_SIZE, VAST,
    alignment::Alignments, cms,
};
use crate::{
    profile::sizing::Behaviour,
    startup::state::{Error, Flag, Flags, Startup},
    units::Alignment,
};

/// A size that is asked for, and where it was set.
#[derive(Clone, Copy, Debug)]
pub(super) struct RequestedSize {
    pub(super) size: Bytes,
    pub(super) origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Default,
    Environment,
    CommandLine,
    /// Start-up itself.
    Ergonomic,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct RequestedSizes {
    pub(super) young: RequestedSize,
    pub(super) max_young: RequestedSize,
    pub(super) old: RequestedSize,
    /// `NewRatio`
    pub(super) ratio: u64,
    pub(super) release: Behaviour,
}

impl RequestedSize {
    fn of(flags: &Flags, flag: Flag<Bytes>) -> Self {
        let origin = match (flags.on_command_line(flag), flags.given(flag)) {
            (Some(_), _) => Origin::CommandLine,
            (None, Some(_)) => Origin::Environment,
            (None, None) => Origin::Default,
        };
        Self { size: flags.get(flag).min(VAST), origin }
    }

    pub(super) fn is_from_command_line(self) -> bool {
        self.origin == Origin::CommandLine
    }

    pub(super) fn is_default(self) -> bool {
        self.origin == Origin::Default
    }

    /// Changes the size. In some releases it then counts as set by start-up itself.
    fn adjust(&mut self, size: Bytes, release: Behaviour) {
        if size != self.size && release.adjusting_resets_origin {
            self.origin = Origin::Ergonomic;
        }
        self.size = size;
    }
}

impl RequestedSizes {
    /// What the flags ask for, with the collector's own preferences.
    pub(super) fn of(
        startup: &mut Startup,
        collector: Collector,
        heap: Limits,
    ) -> Result<Self, Error> {
        let flags = &startup.flags;
        let [young, max_young, old] =
            [NEW_SIZE, MAX_NEW_SIZE, OLD_SIZE].map(|flag| RequestedSize::of(flags, flag));
        let (ratio, release) = (flags.get(NEW_RATIO), startup.release.sizing);
        if ratio.cast_signed() < 1 {
            return Err(Error::refused("sizing.new-ratio", "NewRatio must be at least 1"));
        }
        let mut requested = Self { young, max_young, old, ratio, release };
        if collector == Collector::Cms && max_young.is_default() && flags.given(NEW_RATIO).is_none()
        {
            cms::prefer_short_pauses(startup, &mut requested, heap);
        }
        Ok(requested)
    }

    /// Young's share of a heap of this size (`sizing.new-ratio`).
    pub(super) fn share(&self, heap: Bytes, grain: Alignment) -> Bytes {
        grain.down(heap / (self.ratio + 1)).max(grain.bytes())
    }

    /// Aligns the sizes, and changes them or the heap until both generations fit.
    pub(super) fn reconcile(
        &mut self,
        startup: &mut Startup,
        heap: &mut Limits,
        alignments: Alignments,
    ) -> Result<(), Error> {
        let (grain, floor) = (alignments.generation, alignments.smallest_young());
        if self.release.refuses_unfit_generations {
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
        let least_old = if self.release.fills_initial_heap { grain.bytes() } else { Bytes::ZERO };
        self.old.adjust(grain.down(self.old.size).max(least_old), self.release);
        self.make_room(startup, heap, alignments);
        if self.release.refuses_unfit_generations {
            return refuse_young_of_whole_heap(self.young.size, heap.initial);
        }
        let rest = heap.initial.saturating_sub(self.old.size);
        let old_alone = self.release.fills_initial_heap
            && self.old.is_from_command_line()
            && !self.young.is_from_command_line();
        if old_alone && (floor..=self.max_young.size).contains(&rest) {
            self.young.size = rest;
            startup.derivation.note("sizing.old-size", "NewSize", rest, "what OldSize leaves");
        }
        Ok(())
    }

    /// `sizing.young-floor`, `sizing.young-fills-initial`
    fn fit_young(&mut self, startup: &mut Startup, heap: Limits, alignments: Alignments) {
        let (asked, grain) = (self.young.size, alignments.generation);
        let room = if self.young.is_from_command_line() { heap.initial } else { heap.max };
        if self.release.fills_initial_heap && asked >= room {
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
            self.young.adjust(self.young.size.min(self.max_young.size), self.release);
            if asked.is_from_command_line() {
                let text = format_args!(
                    "MaxNewSize of {} leaves old nothing of {max}, and is cut",
                    asked.size
                );
                startup.derivation.warn("sizing.young-fills-max", text);
            }
        } else {
            self.max_young.size = grain.down(asked.size).max(self.young.size);
            if asked.is_from_command_line()
                && asked.size < self.young.size
                && self.release.warns_of_raised_max_young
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
        if startup.flags.on_command_line(MAX_HEAP_SIZE).is_some() {
            let scale = heap.max.0 as f64 / (young + old).0 as f64;
            let mut young = alignments.generation.down(Bytes((young.0 as f64 * scale) as u64));
            if !self.release.refuses_unfit_generations {
                young = young.max(alignments.smallest_young());
            }
            (self.young.size, self.old.size) = (young, heap.max - young);
            if self.release.adjusting_resets_origin {
                (self.young.origin, self.old.origin) = (Origin::Ergonomic, Origin::Ergonomic);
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
