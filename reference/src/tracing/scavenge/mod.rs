//! Serial's young collection: one thread copies what is reachable out of eden and the survivor space
//! in use, and forwards with plain writes.

mod scavenger;

use std::collections::TryReserveError;

use heapspec_spec::{Bytes, Gc};

use self::scavenger::Scavenger;
use super::{Grow, Pause, Scavenged, references, survivors, work_stack::Reserve};
use crate::{
    memory::{ObjectRef, Slot, Slots, with_width},
    spaces::Generations,
};

/// What a young collection works in. It is made with the heap, so that none lacks it.
pub(crate) struct Workspace {
    slots: Reserve<(Slot, ObjectRef)>,
    arrays: Reserve<Slots>,
}

impl Workspace {
    pub(crate) fn new() -> Result<Self, TryReserveError> {
        Ok(Self { slots: Reserve::new()?, arrays: Reserve::new()? })
    }
}

/// Copies objects younger than `threshold` to the empty survivor space, and the others to the old
/// generation, which lies above the young one (`young.survivors`).
pub(crate) fn collect(
    pause: &mut Pause,
    generations: &mut Generations,
    workspace: &mut Workspace,
    threshold: u32,
    grow: Grow,
) -> Scavenged {
    assert_eq!(generations.young.to.used(), Bytes::ZERO, "there is no empty survivor space");
    let dirty = generations.old.cards.take_dirty(generations.old.space.filled());
    let outcome = with_width!(pause.classes.oops.encoding, |width| {
        let mut scavenger = Scavenger::new(width, pause, generations, workspace, threshold, grow);
        pause.roots.update_strong(|object| scavenger.trace_root(object));
        dirty.for_each(|cards| scavenger.trace_cards(cards));
        references::process(pause, Gc::Young, &mut scavenger);
        scavenger.finish()
    });
    survivors::conclude(pause, generations, outcome.failed);
    outcome
}
