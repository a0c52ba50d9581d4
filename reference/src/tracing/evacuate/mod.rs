//! The young collection of Parallel and ParNew: several workers copy at once, each into buffers of
//! its own, and race to forward each object.

mod old_space;
mod plab;
mod worker;

use std::{collections::TryReserveError, sync::Mutex};

use heapspec_spec::Bytes;

pub(crate) use self::plab::{Buffering, Shortage};
use self::{
    old_space::{ContiguousOld, OldSpace},
    worker::{Evacuation, Worker},
};
use super::{Gang, Grow, Pause, Scavenged, backlog::Backlogs, survivors};
use crate::{
    memory::{ObjectRef, Slot, Width, with_width},
    spaces::{Generations, Young},
};

/// What the workers work in.
pub(crate) struct Workspace(Backlogs<(Slot, ObjectRef)>);

impl Workspace {
    pub(crate) fn new(gang: &Gang) -> Result<Self, TryReserveError> {
        Backlogs::new(gang.size()).map(Self)
    }
}

/// Where the workers copy to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Copying {
    /// Objects of this age or more are promoted.
    pub(crate) threshold: u32,
    pub(crate) survivors: Buffering,
    pub(crate) old: Buffering,
}

/// Copies the live objects out of eden and the survivor space in use (`young.survivors`).
pub(crate) fn collect(
    pause: &mut Pause,
    generations: &mut Generations,
    crew: (&mut Gang, &Workspace),
    copying: Copying,
    grow: Grow,
) -> Scavenged {
    let Generations { young, old, .. } = &*generations;
    assert_eq!(young.to.used(), Bytes::ZERO, "there is no empty survivor space");
    let (before, space) = (old.occupancy(), ContiguousOld::new(pause, old, grow));
    let mut outcome = with_width!(pause.classes.encoding, |width| trace(
        width, pause, young, &space, crew, copying
    ));
    outcome.promoted = old.space.used() - before.used;
    outcome.grew = old.space.capacity() > before.capacity;
    survivors::conclude(pause, generations, outcome.failed);
    outcome
}

fn trace<W: Width>(
    width: W,
    Pause { stopped, classes, roots }: &mut Pause,
    young: &Young,
    old: &impl OldSpace,
    (gang, Workspace(backlogs)): (&mut Gang, &Workspace),
    copying: Copying,
) -> Scavenged {
    let evacuation = Evacuation::new(width, classes, young, old, copying);
    let (roots, total) = (roots.split(), Mutex::new((Scavenged::default(), false)));
    gang.run(&|number| {
        backlogs.with(number, |backlog| {
            let mut worker = Worker::new(&evacuation, backlog);
            roots.update(|object| worker.trace_root(object));
            old.each_remembered(|objects, window| worker.trace_within(objects, window));
            let (outcome, overflowed) = worker.finish();
            let mut total = total.lock().expect("a collection panicked");
            total.0.merge(&outcome);
            total.1 |= overflowed;
        });
    });

    // One worker looks at every slot that outlasts the collection, for those that were dropped.
    let (mut total, mut overflowed) = total.into_inner().expect("a collection panicked");
    while overflowed {
        backlogs.with(0, |backlog| {
            let mut worker = Worker::new(&evacuation, backlog);
            let kept = old.objects().chain([young.to.objects(*stopped)]);
            let sources = [young.eden.objects(*stopped), young.from.objects(*stopped)];
            let kept = kept.flat_map(|run| classes.walk(run)).map(|(object, _)| object);
            let stayed = sources.into_iter().flat_map(|it| survivors::self_forwarded(classes, it));
            kept.chain(stayed).for_each(|object| worker.trace_again(object));
            let outcome;
            (outcome, overflowed) = worker.finish();
            total.merge(&outcome);
        });
    }
    total
}
