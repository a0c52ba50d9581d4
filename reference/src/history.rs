//! What is kept of past collections. A pause only notes figures, which takes no memory; they are put
//! into words when the history is taken.

mod order;
mod reasons;

use std::{mem, ops::Range};

use arrayvec::ArrayVec;
use heapspec_spec::{Bytes, Gc, Spaces};

use self::order::Order;
use crate::{
    Pauses,
    descriptor::Descriptors,
    full::Compacted,
    generations::{Generations, Occupancy},
    guarantee::Check,
    memory::AGES,
    units::Address,
    young::{Grow, Scavenged},
};

/// Why a collection runs. `size` is that of the object that found no room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    EdenFull { size: Bytes },
    ExplicitYoung,
    YoungFirst,
    ExplicitFull,
    Pretenured { size: Bytes },
    Pressure { size: Bytes },
    Declined(Check),
    PromotionFailed,
    LargerThanEden { size: Bytes },
    OldNearlyFull { least: Bytes },
    OldGrew { before: Bytes },
    LastResort { size: Bytes },
}

/// Something that was settled in a collection, with the figures that its [`Record`] lacks.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Decision {
    Guarantee(Check),
    Overflow(Bytes),
    GrewOnDemand,
    PromotionFailed {
        smallest: Bytes,
    },
    Threshold {
        desired: Bytes,
        is_lowered: bool,
    },
    DeadSpace {
        left: Bytes,
        allowance: Bytes,
    },
    Spill,
    /// The capacities that would suit old, and the rule by which it changed, if it did.
    OldCapacity {
        bounds: [Bytes; 2],
        rule: Option<&'static str>,
    },
    YoungCapacity,
}

/// One collection.
pub(crate) struct Record {
    kind: Gc,
    cause: Cause,
    /// There is room for one of each.
    decisions: ArrayVec<Decision, 9>,
    before: Spaces,
    after: Spaces,
    tenuring_threshold: u32,
    survivors: [Bytes; AGES],
    promoted: Bytes,
    /// The rule that leaves its outcome unspecified, if one does.
    unspecified: Option<&'static str>,
}

#[derive(Default)]
pub(crate) struct History {
    pub(crate) pauses: Pauses,
    /// Whether the verifier follows each collection.
    pub(crate) verifies: bool,
    pub(crate) order: Order,
    /// The collection that is under way, if records are wanted.
    current: Option<Record>,
    records: Option<Vec<Record>>,
}

impl History {
    pub(crate) fn keep(&mut self) {
        self.records.get_or_insert_default();
    }

    pub(crate) fn take(&mut self) -> Vec<Record> {
        self.records.as_mut().map(mem::take).unwrap_or_default()
    }

    pub(crate) fn begin(&mut self, kind: Gc, cause: Cause, before: Spaces) {
        self.current = self.records.is_some().then(|| Record {
            kind,
            cause,
            decisions: ArrayVec::new(),
            before,
            after: before,
            tenuring_threshold: 0,
            survivors: Default::default(),
            promoted: Bytes::ZERO,
            unspecified: None,
        });
    }

    pub(crate) fn note(&mut self, decision: Decision) {
        if let Some(record) = &mut self.current {
            record.decisions.push(decision);
        }
    }

    /// Notes what a young collection did, which began with old as `old`.
    pub(crate) fn scavenged(
        &mut self,
        heap: &Generations,
        descriptors: &Descriptors,
        old: Occupancy,
        outcome: &Scavenged,
        grow: Grow,
    ) {
        let Some(record) = &mut self.current else { return };
        let decisions = [
            (outcome.overflow > Bytes::ZERO).then_some(Decision::Overflow(outcome.overflow)),
            outcome.grew.then_some(Decision::GrewOnDemand),
            outcome.smallest_failure.map(|smallest| Decision::PromotionFailed { smallest }),
        ];
        record.decisions.extend(decisions.into_iter().flatten());
        (record.survivors, record.promoted) = (outcome.survivors, outcome.promoted);
        record.unspecified = self.order.after_young(heap, descriptors, old, outcome, grow);
    }

    /// Notes what a full collection did, which began with these ranges `unordered`.
    pub(crate) fn compacted(
        &mut self,
        heap: &Generations,
        descriptors: &Descriptors,
        unordered: &[Range<Address>],
        allowance: Bytes,
        outcome: &Compacted,
    ) {
        let Some(record) = &mut self.current else { return };
        let left = outcome.dead_space;
        let decisions = [
            (left > Bytes::ZERO).then_some(Decision::DeadSpace { left, allowance }),
            (!outcome.spills.is_empty()).then_some(Decision::Spill),
        ];
        record.decisions.extend(decisions.into_iter().flatten());
        record.promoted = outcome.promoted;
        record.unspecified =
            self.order.after_full(heap, descriptors, unordered, allowance, outcome);
    }

    pub(crate) fn conclude(&mut self, after: Spaces, tenuring_threshold: u32) {
        if let (Some(record), Some(records)) = (self.current.take(), &mut self.records)
            && records.try_reserve(1).is_ok()
        {
            records.push(Record { after, tenuring_threshold, ..record });
        }
    }
}
