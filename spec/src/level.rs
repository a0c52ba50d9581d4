//! What a heap can claim: levels, and the traits that refine the portable ones.

use std::cmp::Ordering;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::Collector;

/// A group of rules that a heap adopts as a whole.
// The numbers are those that each variant was released with. Levels are ordered as they are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// What is reachable survives, with its contents and identity. New memory is zero.
    Graph,
    /// What is unreachable is given back. Exhaustion is a clean, recoverable error.
    Reclaim,
    /// Weak references are cleared when the target is unreachable, and only then.
    Weak,
    /// Compaction: all references follow, and fragmentation never causes exhaustion.
    Moving,
    /// A young collection keeps what only old objects refer to.
    Generational,
    /// Several mutators, safepoints and safe regions.
    Threads,
    /// A collection in steps, with the program changing the graph between them.
    Incremental = 32,
    /// Finalization happens once, and only after an object has become unreachable.
    Finalize,
    /// A value lives as long as its key, and does not keep that key alive.
    Ephemeron,
    /// A pinned object keeps its address and contents.
    Pinning,
    /// Classes and their statics live as long as their loader or any instance.
    Unloading,
    /// HotSpot's flags, refusals, collector choice, and heap and generation sizes.
    Sizing = 6,
    /// HotSpot's aligned reservation, placement, guard prefix and commit.
    Reservation,
    /// HotSpot's narrow-oop mode, base, shift and encoding.
    Oops,
    /// HotSpot's headers, field offsets, and instance and array sizes.
    Layout,
    /// HotSpot's Serial collector: allocation, collection, tenuring and resizing.
    Serial,
    /// HotSpot's Parallel collector.
    Parallel,
    /// HotSpot's ParNew collector, over the serial old generation.
    ParNew,
    /// HotSpot's concurrent mark-sweep collector.
    Cms,
    /// HotSpot's G1 collector.
    G1,
    /// Soft, weak, final and phantom references, as HotSpot orders and clears them.
    References,
    /// HotSpot's permanent generation and metaspace, and its interned strings.
    Metaspace,
}

impl Ord for Level {
    fn cmp(&self, other: &Self) -> Ordering {
        let place = |level| Self::ALL.iter().position(|it| it == level);
        place(self).cmp(&place(other))
    }
}

impl PartialOrd for Level {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Level {
    /// Every level, the portable ones first. Later releases add to it, so a heap lists its own.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Whether any collector can claim it, with no profile and no JVM flags.
    pub fn is_portable(self) -> bool {
        self < Self::Sizing
    }

    /// The level that says how a collector allocates and collects, if it has one.
    pub fn of_collector(collector: Collector) -> Option<Self> {
        match collector {
            Collector::Serial => Some(Self::Serial),
            Collector::Parallel => Some(Self::Parallel),
            Collector::ParNew => Some(Self::ParNew),
            Collector::Cms => Some(Self::Cms),
            Collector::G1 => Some(Self::G1),
            _ => None,
        }
    }
}

/// An ability that some heaps have and others rightly lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Trait {
    /// Objects have an identity hash.
    Hash,
    /// The heap keeps to the limit that it is started with.
    Limit,
    /// A full collection finds exactly what is reachable: it never mistakes data for a reference.
    Precise,
    /// Unreachable cycles are collected.
    Cycles,
    /// The heap can count the objects that it holds.
    Census,
    /// The heap lays out all that a class file can hold: `@Contended`, static fields, and the JDK's
    /// own classes.
    Java,
    /// The heap can copy many elements from one array of references to another at once.
    Copy,
    /// The heap can say how many bytes its objects take.
    Footprint,
    /// The heap can show whether an object has moved.
    Address,
    /// The heap has objects whose slots are weak.
    WeakSlots,
    /// A finalizer is handed its object, and not only told that it has died.
    Resurrection,
    /// A finalizer does not wait for those of the objects that refer to its own.
    Unordered,
    /// A weak reference is cleared before its target is finalized.
    WeakFirst,
    /// A weak reference is cleared only when no finalizer can reach its target.
    WeakLast,
    /// Any object can be pinned, and not only an array of primitives.
    PinAny,
    /// The heap collects while objects are pinned, and does not put that off.
    PinThrough,
}

impl Trait {
    /// Every trait.
    pub const ALL: &[Self] = Self::VARIANTS;
}
