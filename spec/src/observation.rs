//! What a heap shows of itself. These fields are the keys of a case's `expect`; a heap leaves
//! out whatever it cannot show.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use crate::Bytes;

/// The state of a whole heap.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Observation {
    /// The collector in use.
    pub collector: Option<Collector>,
    /// The final heap-size flags.
    pub heap: HeapSizes,
    /// The young generation as a whole.
    pub young: YoungSizes,
    /// Eden.
    pub eden: Usage,
    /// The survivor space in use.
    pub from: Usage,
    /// The other survivor space.
    pub to: Usage,
    /// The old generation.
    pub old: Usage,
    /// The size of one of G1's or Shenandoah's regions.
    pub region_size: Option<Bytes>,
    /// The address space that the heap holds.
    pub reservation: Reservation,
    /// How references are encoded.
    pub oops: Oops,
    /// How many collections have run.
    pub collections: Collections,
    /// The age at which the next young collection promotes.
    pub tenuring_threshold: Option<u32>,
    /// How many of G1's regions there are of each kind.
    #[serde(skip_serializing_if = "Regions::is_blank")]
    pub regions: Regions,
    /// The memory for classes: the permanent generation, or the metaspace.
    #[serde(skip_serializing_if = "Metaspace::is_blank")]
    pub metaspace: Metaspace,
}

/// The memory for classes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Metaspace {
    /// What the loaded classes take.
    pub used: Option<Bytes>,
    /// How much they may take before that causes a collection.
    pub threshold: Option<Bytes>,
    /// How much they may ever take, or 0 if there is no limit.
    pub max: Option<Bytes>,
    /// The part that holds what compressed class pointers name, or 0 if there is none.
    pub class_space: Option<Bytes>,
}

impl Metaspace {
    fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}

/// G1's committed regions, by kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Regions {
    /// Those that new objects go to.
    pub eden: Option<u64>,
    /// Those that hold young survivors.
    pub survivor: Option<u64>,
    /// Those that hold promoted or compacted objects.
    pub old: Option<u64>,
    /// Those that humongous objects take.
    pub humongous: Option<u64>,
    /// Those that hold nothing.
    pub free: Option<u64>,
}

impl Regions {
    pub(crate) fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}

/// One of HotSpot's collectors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Collector {
    /// Copying young and mark-compact old, on one thread.
    Serial,
    /// ParNew over the serial old generation.
    ParNew,
    /// The throughput collector.
    Parallel,
    /// Concurrent mark-sweep.
    Cms,
    /// Garbage-first.
    G1,
    /// ZGC, with one generation or two.
    Z,
    /// Shenandoah, in any of its modes.
    Shenandoah,
    /// The collector that never collects.
    Epsilon,
}

/// The heap's bounds, which its spaces need not add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct HeapSizes {
    /// The final `InitialHeapSize`.
    pub initial: Option<Bytes>,
    /// The final `MaxHeapSize`.
    pub max: Option<Bytes>,
}

/// The young generation's bounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct YoungSizes {
    /// The most that eden and both survivor spaces can grow to.
    pub max: Option<Bytes>,
}

/// How full a space is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Usage {
    /// From its bottom to its allocation pointer.
    pub used: Option<Bytes>,
    /// What is committed now.
    pub capacity: Option<Bytes>,
    /// What it can grow to.
    pub max: Option<Bytes>,
}

/// Where the heap lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Reservation {
    /// The heap's first address, above any prefix, as its distance from zero.
    pub start: Option<Bytes>,
    /// Its length, without the prefix and with any permanent generation.
    pub size: Option<Bytes>,
    /// The no-access pages below `start`.
    pub prefix: Option<Bytes>,
}

/// The encoding of references.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Oops {
    /// The mode.
    pub mode: Option<OopMode>,
    /// How far a narrow oop is shifted left; absent when the mode is `off`.
    pub shift: Option<u32>,
    /// What is then added to it; absent when the mode is `off`.
    pub base: Option<Bytes>,
}

/// How a narrow oop becomes an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum OopMode {
    /// References are whole addresses.
    Off,
    /// The narrow oop is the address.
    Unscaled,
    /// It is shifted.
    ZeroBased,
    /// It is shifted, and joined to a base that is a multiple of 4 GiB << shift.
    Disjoint,
    /// It is shifted, and added to a base.
    HeapBased,
}

/// Collections so far, as the release's own counters count them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Collections {
    /// Young collections.
    pub young: Option<u64>,
    /// Full collections.
    pub full: Option<u64>,
}

/// Where one object is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Location {
    /// Its space.
    pub space: Option<Space>,
    /// The age in its header.
    pub age: Option<u32>,
    /// Its distance from the bottom of its space.
    pub offset: Option<Bytes>,
    /// What a reference field that points to it holds: its narrow oop, or else its address.
    pub oop: Option<u64>,
}

/// A space that can hold objects between collections.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Space {
    /// Eden.
    Eden,
    /// The survivor space in use.
    From,
    /// The other survivor space, which holds objects only after a failed promotion.
    To,
    /// The old generation.
    Old,
    /// Regions of its own, under G1.
    Humongous,
}

/// Where an object keeps its contents.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Layout {
    /// The whole object, padding included.
    pub size: Option<Bytes>,
    /// The offset of an array's element 0.
    pub base: Option<Bytes>,
    /// The offset of each field, in the order of [`Class::fields`](crate::Class::fields).
    pub offsets: Vec<Bytes>,
    /// The offset of each of [`Class::statics`](crate::Class::statics), from where the first could be.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub statics: Vec<Bytes>,
    /// What those add to the size of the class's mirror, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub statics_size: Option<Bytes>,
}
