//! The sizes of the heap, its generations and their spaces.

use heapspec_spec::{Bytes, Host};

use crate::{
    flags::{Flag, Flags},
    plan::Error,
    units::Alignment,
};

/// The sizes that start-up settles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sizes {
    /// The heap, without any permanent generation.
    pub heap: Bounds,
    /// The young generation.
    pub young: Bounds,
    /// The old generation.
    pub old: Bounds,
    /// The most that the permanent generation can take, where there is one.
    pub permanent: Option<Bytes>,
    /// One of G1's regions.
    pub region: Option<Bytes>,
    /// What the heap's sizes are multiples of.
    pub heap_alignment: Alignment,
    /// What a generation's sizes are multiples of.
    pub generation_alignment: Alignment,
    /// What a space's sizes are multiples of.
    pub space_alignment: Alignment,
}

impl Sizes {
    /// The address space that the heap needs, with any permanent generation.
    pub fn reserved(&self) -> Bytes {
        self.heap_alignment.up(self.young.max + self.old.max + self.permanent.unwrap_or_default())
    }
}

/// How small and how large something can be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bounds {
    /// The least that it may shrink to.
    pub min: Bytes,
    /// What is committed at first.
    pub initial: Bytes,
    /// What is reserved.
    pub max: Bytes,
}

/// The parts of a young generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct YoungSpaces {
    /// Eden.
    pub eden: Bytes,
    /// Each of the two survivor spaces.
    pub survivor: Bytes,
}

impl YoungSpaces {
    pub(crate) fn of(young: Bytes, flags: &Flags, alignment: Alignment) -> Self {
        let ratio: u64 = flags.get(Flag::named("SurvivorRatio"));
        let survivor = alignment.down(young / (ratio + 2)).max(alignment.bytes());
        Self { eden: young - survivor * 2, survivor }
    }
}

pub(crate) fn derive(flags: &Flags, host: &Host) -> Result<Sizes, Error> {
    let (heap_alignment, grain) = (Alignment::from_log2(21), Alignment::from_log2(16));
    let given = |name| flags.given::<Bytes>(Flag::named(name));
    let max = heap_alignment.up(given("MaxHeapSize").unwrap_or(host.memory / 4));
    let initial = heap_alignment.up(given("InitialHeapSize").unwrap_or(max.min(host.memory / 64)));
    let ratio: u64 = flags.get(Flag::named("NewRatio"));
    let young = |name, heap: Bytes| grain.down(given(name).unwrap_or(heap / (ratio + 1)));
    let (young_initial, young_max) = (young("NewSize", initial), young("MaxNewSize", max));
    if initial > max || young_initial >= initial || young_max >= max {
        return Err(Error::Unsupported("conflicting sizes".into()));
    }
    let bounds = |initial, max| Bounds { min: initial, initial, max };
    Ok(Sizes {
        heap: bounds(initial, max),
        young: bounds(young_initial, young_max),
        old: bounds(initial - young_initial, max - young_max),
        permanent: None,
        region: None,
        heap_alignment,
        generation_alignment: grain,
        space_alignment: grain,
    })
}
