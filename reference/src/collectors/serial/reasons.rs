//! Why Serial collects, in words and figures.

use heapspec_spec::Bytes;

use crate::{
    collectors::generational::Trigger,
    history::{Cause, Note},
    policy::guarantee::Check,
    spaces::{Generations, Space},
};

/// `size` is that of the object that found no room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Why {
    Common(Trigger),
    Pretenured { size: Bytes },
    Pressure { size: Bytes },
    Declined(Check),
    LargerThanEden { size: Bytes },
    OldNearlyFull { least: Bytes },
    OldGrew { before: Bytes },
}

impl Why {
    pub(super) fn cause(self, heap: &Generations) -> Cause {
        let (eden, old) = (heap.occupancy(Space::Eden), heap.occupancy(Space::Old));
        let (summary, rule, text, figures): (_, _, _, &[Bytes]) = match self {
            Self::Common(trigger) => return trigger.cause(rule(trigger), heap),
            Self::Declined(check) => {
                return Cause { summary: "the guarantee failed", note: check.note() };
            }
            Self::Pretenured { size } => (
                "no room in old",
                "allocation.pretenure",
                "a pretenured object of {object} does not fit in the {old_free} free in old",
                &[size, old.free()],
            ),
            Self::Pressure { size } => (
                "no room anywhere",
                "allocation.under-pressure",
                "no room for an object of {object}: eden has {eden_free} free, and old {old_free}",
                &[size, eden.free(), old.free()],
            ),
            Self::LargerThanEden { size } => (
                "larger than eden",
                "full.after-young",
                "an object of {object} does not fit in the {eden_free} free in the emptied eden",
                &[size, eden.free()],
            ),
            Self::OldNearlyFull { least } => (
                "old is nearly full",
                "full.after-young",
                "old has {old_free} free, less than {least}",
                &[old.free(), least],
            ),
            Self::OldGrew { before } => (
                "old had to grow",
                "full.after-young",
                "the young collection made old grow from {before} to {after}",
                &[before, old.capacity],
            ),
        };
        Cause { summary, note: Note::new(rule, text, figures) }
    }
}

fn rule(trigger: Trigger) -> &'static str {
    match trigger {
        Trigger::EdenFull { .. } => "allocation.eden-full",
        Trigger::ExplicitYoung => "young.explicit",
        Trigger::YoungFirst => "full.young-first",
        Trigger::ExplicitFull => "full.explicit",
        Trigger::PromotionFailed => "guarantee.failure",
        Trigger::LastResort { .. } => "allocation.last-resort",
    }
}
