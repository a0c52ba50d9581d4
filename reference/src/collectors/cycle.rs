//! Cycles: collections that mutators run beside.
//!
//! A collector says what each phase does. Whoever drives the cycle, which is a background thread or a
//! program that steps it, is a mutator: so a pause waits for the work in hand, and for no more.

use std::time::Duration;

use super::World;
use crate::{
    classes::Classes,
    startup::state::{Flag, Flags},
    tracing::marking,
};

const THREADS: Flag<u64> = Flag::named("ConcGCThreads");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    #[default]
    Idle,
    Marking,
    /// CMS follows the slots that have been set since marking began.
    Precleaning,
    /// The remark pause is next.
    Marked,
    /// CMS frees the garbage. G1 takes it out of its remembered sets, and rebuilds those.
    Sweeping,
    /// The last pause is next.
    Swept,
}

/// How much work is done at a time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pace {
    /// So little that a test can get in between.
    Step,
    Burst,
}

impl Pace {
    /// In slots, or runs of objects.
    pub(super) fn amount(self) -> u64 {
        match self {
            Self::Step => 8,
            Self::Burst => marking::BURST,
        }
    }
}

/// Another thread may have moved the cycle on, so each method does nothing in the wrong phase.
pub(crate) trait Cycle {
    fn phase(&self) -> Phase;

    /// Starts a cycle for the program, with a young collection.
    fn begin(&self, world: &mut World);

    /// The same, with no young collection if it needs none (`metaspace.threshold-cycle`).
    fn begin_for_metadata(&self, world: &mut World) {
        self.begin(world);
    }

    /// Whether a cycle should start by itself now, outside any other pause.
    fn is_due(&self) -> bool {
        false
    }

    fn has_work(&self) -> bool {
        self.phase() != Phase::Idle || self.is_due()
    }

    /// How long a background thread may sleep before it asks that again.
    fn patience(&self) -> Option<Duration> {
        None
    }

    /// Does some of a concurrent phase.
    fn work(&self, classes: &Classes, pace: Pace);

    /// Runs the pause that is next: the first one if a cycle is due.
    fn pause(&self, world: &mut World);
}

/// `ConcGCThreads`, or else this share of the workers (`cms.threads`, `g1.workers`).
pub(super) fn markers(flags: &Flags, default: u64) -> usize {
    flags.given(THREADS).filter(|&given| given > 0).unwrap_or(default).max(1) as usize
}
