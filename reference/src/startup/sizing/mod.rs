//! The sizes of the heap, its generations and their spaces.
//!
//! The heap's bounds come first (`defaults`, `heap`). G1 and `shenandoah` then cut it into
//! `regions`, and ZGC and Epsilon leave it `undivided`. For the other collectors the `requested`
//! sizes of the generations are reconciled with it, it is divided between `young` and `old`, and
//! young is split into `spaces`.

mod aggressive;
mod alignment;
mod cms;
mod defaults;
mod heap;
mod old;
mod parallel;
mod permanent;
mod regions;
mod requested;
mod shenandoah;
mod spaces;
mod undivided;
mod young;

use heapspec_spec::{Bytes, Collector};

pub(crate) use self::aggressive::aggressive_heap;
pub use self::spaces::YoungSpaces;
use self::{alignment::Alignments, requested::RequestedSizes, spaces::Split};
use crate::{
    startup::state::{Error, Flag, Startup},
    units::Alignment,
};

const MAX_HEAP_SIZE: Flag<Bytes> = Flag::named("MaxHeapSize");
const INITIAL_HEAP_SIZE: Flag<Bytes> = Flag::named("InitialHeapSize");
/// Before it was a flag, `-Xms` alone set it.
const MIN_HEAP_SIZE: Flag<Bytes> = Flag::named("MinHeapSize");
const NEW_SIZE: Flag<Bytes> = Flag::named("NewSize");
const MAX_NEW_SIZE: Flag<Bytes> = Flag::named("MaxNewSize");
const OLD_SIZE: Flag<Bytes> = Flag::named("OldSize");
const NEW_RATIO: Flag<u64> = Flag::named("NewRatio");
const SURVIVOR_RATIO: Flag<u64> = Flag::named("SurvivorRatio");
const MIN_HEAP_DELTA: Flag<Bytes> = Flag::named("MinHeapDeltaBytes");

/// Far more than any address space holds. Sizes are cut to it, so that their sums cannot overflow.
const VAST: Bytes = Bytes(1 << 60);

/// The sizes that start-up settles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sizes {
    /// The final `InitialHeapSize` and `MaxHeapSize`, which the generations need not add up to.
    pub heap: Bounds,
    /// The young generation. Under G1 it begins with at least its initial size. ZGC, Shenandoah
    /// and Epsilon set nothing aside for it.
    pub young: Bounds,
    /// The old generation. Under G1 and those three it may take the whole heap.
    pub old: Bounds,
    /// The most that the permanent generation can take, where there is one.
    pub permanent: Option<Bytes>,
    /// One of G1's or Shenandoah's regions.
    pub region: Option<Bytes>,
    /// What the reservation's start and size are multiples of.
    pub heap_alignment: Alignment,
    /// What a generation's sizes are multiples of.
    pub generation_alignment: Alignment,
    /// What a space's sizes are multiples of.
    pub space_alignment: Alignment,
    split: Split,
}

/// How large something is at first, and how large it can grow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bounds {
    /// What is committed at first.
    pub initial: Bytes,
    /// What is reserved.
    pub max: Bytes,
}

/// Bounds with the minimum that some rules go by.
#[derive(Clone, Copy, Debug)]
struct Limits {
    min: Bytes,
    initial: Bytes,
    max: Bytes,
}

impl Limits {
    fn map(self, change: impl Fn(Bytes) -> Bytes) -> Self {
        Self { min: change(self.min), initial: change(self.initial), max: change(self.max) }
    }

    fn bounds(self) -> Bounds {
        Bounds { initial: self.initial, max: self.max }
    }
}

impl Sizes {
    /// The address space that the heap needs, with any permanent generation.
    pub fn reserved(&self) -> Bytes {
        let young = if self.region.is_some() { Bytes::ZERO } else { self.young.max };
        self.heap_alignment.up(young + self.old.max + self.permanent.unwrap_or_default())
    }
}

/// Sizes the heap for a collector, and settles whether its oops are compressed.
pub(crate) fn derive(startup: &mut Startup, collector: Collector) -> Result<Sizes, Error> {
    let asked = defaults::heap(startup, collector);
    let sizes = match collector {
        Collector::G1 => regions::size(startup, asked)?,
        Collector::Z => undivided::z(startup, asked)?,
        Collector::Shenandoah => shenandoah::size(startup, asked)?,
        Collector::Epsilon => undivided::epsilon(startup, asked)?,
        _ => generations(startup, collector, asked)?,
    };
    heap::check_flags_against(&sizes, startup, collector)?;
    let step = sizes.space_alignment.up(startup.flags.get(MIN_HEAP_DELTA));
    startup.flags.set(MIN_HEAP_DELTA, step);
    Ok(sizes)
}

/// The sizes of a heap of two contiguous generations.
fn generations(startup: &mut Startup, collector: Collector, asked: Limits) -> Result<Sizes, Error> {
    let release = startup.release.sizing;
    let mut alignments = Alignments::of(startup, collector);
    let mut requested = RequestedSizes::of(startup, collector, asked)?;
    let mut heap = heap::align(startup, asked, alignments)?;
    let permanent = permanent::size(startup, alignments)?;
    requested.reconcile(startup, &mut heap, alignments)?;
    if let Some(coarser) = alignments.for_large_pages(startup, collector, heap) {
        alignments = coarser;
        requested.reconcile(startup, &mut heap, alignments)?;
    }
    let mut young = young::size(startup, &requested, heap, alignments);
    old::check(&requested, heap, collector)?;
    let old = old::size(startup, &requested, heap, &mut young, alignments);

    let initial = if release.aligns_all_bounds { heap.initial } else { asked.initial };
    let mut sizes = Sizes {
        heap: Bounds { initial, max: heap.max },
        young: young.bounds(),
        old: old.bounds(),
        permanent,
        region: None,
        heap_alignment: alignments.heap,
        generation_alignment: alignments.generation,
        space_alignment: alignments.generation,
        split: Split::of(startup, collector),
    };
    if release.parallel_rounds_afterwards && collector == Collector::Parallel {
        parallel::round(startup, &mut sizes, young, old);
    }
    if sizes.young.initial < sizes.space_alignment.bytes() * 3 {
        let young = sizes.young.initial;
        return Err(Error::Unsupported(format!(
            "young would have {young}, too little for three spaces"
        )));
    }
    sizes.note_spaces(&mut startup.derivation);
    Ok(sizes)
}

/// A default size, made 30% larger where words are 64 bits wide.
fn scaled(size: Bytes, startup: &Startup) -> Bytes {
    if startup.host.bits == 32 {
        return size;
    }
    Alignment::from_log2(3).down(size.min(VAST) * 13 / 10)
}
