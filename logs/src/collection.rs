//! What a log says of one collection, in whichever dialect.

use std::fmt;

use arrayvec::ArrayString;
use heapspec_spec::{Bytes, Gc};

use crate::Size;

/// A line of a log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// The index of its source.
    pub file: usize,
    /// Counted from 1.
    pub line: u64,
}

/// When a line was written.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Stamp {
    /// The date and time, to the millisecond.
    pub date: Option<ArrayString<23>>,
    /// The seconds on one of the JVM's clocks, usually since it started.
    pub seconds: Option<f64>,
}

/// The seconds, or else the time of day.
impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.seconds, self.date) {
            (Some(seconds), _) => write!(f, "{seconds:.3}s"),
            (None, date) => f.write_str(date.as_ref().and_then(|it| it.get(11..19)).unwrap_or("")),
        }
    }
}

/// A generation, or the heap, around a collection.
#[derive(Clone, Copy, Debug, Default)]
pub struct Area {
    /// What was in use when it began.
    pub before: Size,
    /// What was in use when it ended.
    pub after: Size,
    /// The capacity when it began.
    pub capacity_before: Size,
    /// The capacity when it ended, after any resizing.
    pub capacity: Size,
}

impl Area {
    /// The same, if its capacity was printed before any resizing.
    pub(crate) fn unresized(self) -> Self {
        Self { capacity_before: self.capacity, capacity: Size::ANY, ..self }
    }
}

/// The kinds of pause.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are those of the logs")]
pub enum Kind {
    #[default]
    Young,
    ConcurrentStart,
    PrepareMixed,
    Mixed,
    Full,
    InitialMark,
    Remark,
    Cleanup,
}

impl Kind {
    /// What it counts as.
    pub fn gc(self) -> Gc {
        match self {
            Self::Young | Self::ConcurrentStart | Self::PrepareMixed | Self::Mixed => Gc::Young,
            Self::Full => Gc::Full,
            Self::InitialMark | Self::Remark | Self::Cleanup => Gc::Cycle,
        }
    }

    /// In a word or two.
    pub fn name(self) -> &'static str {
        match self {
            Self::Young => "young",
            Self::ConcurrentStart => "concurrent start",
            Self::PrepareMixed => "prepare mixed",
            Self::Mixed => "mixed",
            Self::Full => "full",
            Self::InitialMark => "initial mark",
            Self::Remark => "remark",
            Self::Cleanup => "cleanup",
        }
    }
}

/// What the log gives in brackets as a pause's cause.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Trigger {
    #[default]
    Unlogged,
    Allocation,
    Humongous,
    Ergonomics,
    /// Native code has put off a collection for an allocation.
    Locker,
    Metadata,
    /// `System.gc()`.
    Program,
    /// A heap dump, `jcmd` and the like.
    Tool,
    Other,
}

impl Trigger {
    /// Whether the pause may be for an object that found no room in eden.
    pub(crate) fn is_for_room(self) -> bool {
        matches!(self, Self::Unlogged | Self::Allocation | Self::Ergonomics | Self::Locker)
    }
}

/// A line that gives the tenuring threshold.
#[derive(Clone, Copy, Debug)]
pub struct Threshold {
    /// The threshold.
    pub age: u32,
    pub(crate) max: u32,
    pub(crate) desired: Size,
    pub(crate) place: Place,
}

/// A line that gives the guarantee's inputs and its outcome.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LoggedGuarantee {
    pub(crate) holds: bool,
    pub(crate) room: Size,
    pub(crate) forecast: Size,
    pub(crate) young: Size,
    pub(crate) place: Place,
}

/// A line in which G1 asks for a cycle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CycleRequest {
    pub(crate) old: Size,
    pub(crate) object: Size,
    pub(crate) threshold: Size,
    pub(crate) place: Place,
}

/// One collection, or one pause of a cycle.
#[derive(Clone, Debug, Default)]
pub struct Collection {
    /// The line that names it.
    pub place: Place,
    /// That line's time.
    pub stamp: Stamp,
    /// Its kind.
    pub kind: Kind,
    /// How long it stopped the program.
    pub seconds: f64,
    /// Eden and the survivor space in use.
    pub young: Area,
    /// Under G1 this includes the humongous objects.
    pub old: Area,
    /// Both together.
    pub heap: Area,
    /// The threshold that it set.
    pub threshold: Option<Threshold>,
    /// The age table that was printed with it, from age 0.
    pub ages: Option<[Bytes; 16]>,
    pub(crate) id: Option<u64>,
    pub(crate) trigger: Trigger,
    pub(crate) humongous: Area,
    /// Whether `young`, `old` and `humongous` are as yet counts of regions.
    pub(crate) counts_regions: bool,
    pub(crate) metadata: Size,
    /// A promotion or an evacuation failed.
    pub(crate) failed: bool,
    /// It is a full collection in the pause of the young one before it.
    pub(crate) is_nested: bool,
    /// The log says that it gave up a cycle of CMS.
    pub(crate) ends_cycle: bool,
    /// A cycle has ended since the last pause.
    pub(crate) follows_cycle: bool,
    pub(crate) guarantee: Option<LoggedGuarantee>,
    pub(crate) request: Option<CycleRequest>,
}

impl Collection {
    /// Whether nothing was allocated between `earlier` and this.
    pub(crate) fn directly_follows(&self, earlier: &Self) -> bool {
        let is_same = |now: Size, then: Size| now.is_known() && now.overlaps(then);
        match self.young.before.is_known() && earlier.young.after.is_known() {
            true => is_same(self.young.before, earlier.young.after),
            false => is_same(self.heap.before, earlier.heap.after),
        }
    }
}
