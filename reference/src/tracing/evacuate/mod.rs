//! The young collection of every collector but Serial: several workers copy at once, each into buffers of
//! its own, and race to forward each object.

mod old_space;
mod plab;
mod regions;
mod territory;
mod worker;

use std::{collections::TryReserveError, sync::Mutex};

use heapspec_spec::{Bytes, Gc};

use self::{
    old_space::{ContiguousOld, FreeListOld, TwoGenerations},
    regions::{Filling, Regional},
    territory::{CollectionSet, Territory},
    worker::Worker,
};
pub(crate) use self::{
    plab::{Buffering, Shortage},
    regions::{Series, Taken},
};
use super::{Gang, Grow, Pause, Scavenged, backlog::Backlogs, references, survivors};
use crate::{
    memory::{ObjectRef, Slot, Width, with_width},
    spaces::{Generations, RegionKind, Regions},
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
    let before = old.occupancy();
    let mut outcome = match &old.free_lists {
        None => {
            let territory =
                TwoGenerations::new(pause, young, old, ContiguousOld::new(pause, old, grow));
            trace(pause, &territory, crew, copying)
        }
        Some(lists) => {
            let territory =
                TwoGenerations::new(pause, young, old, FreeListOld::new(old, lists, grow));
            trace(pause, &territory, crew, copying)
        }
    };
    outcome.promoted = old.occupancy().used - before.used;
    outcome.grew = old.space.capacity() > before.capacity;
    survivors::conclude(pause, generations, outcome.failed);
    outcome
}

/// Copies the live objects out of the condemned regions, into a series of survivor regions and one of
/// old ones, and frees them. A region in which an object has to stay becomes old (`g1.young`,
/// `g1.evacuation-failure`).
pub(crate) fn collect_regions(
    pause: &mut Pause,
    regions: &Regions,
    crew: (&mut Gang, &Workspace),
    copying: Copying,
    series: [Series; 2],
) -> (Scavenged, [Series; 2]) {
    let (&mut Pause { stopped, classes, .. }, series) = (&mut *pause, Mutex::new(series));
    let [survivors, old] = [RegionKind::Survivor, RegionKind::Old].map(|kind| Filling {
        regions,
        classes,
        series: &series,
        kind,
    });
    let states = regions.states();
    let territory = Regional { stopped, regions, states, survivors, old, next_region: 0.into() };
    let mut outcome = trace(pause, &territory, crew, copying);
    for region in regions.iter().filter(|region| region.is_condemned()) {
        if region.take_reached() && survivors::remove_self_forwarding(pause, region.space()) {
            region.set(RegionKind::Old, false);
        } else {
            region.free();
        }
    }
    let series = series.into_inner().expect("a collection panicked");
    outcome.promoted = series[1].taken.bytes;
    (outcome, series)
}

fn trace(
    pause: &mut Pause,
    territory: &impl Territory,
    crew: (&mut Gang, &Workspace),
    copying: Copying,
) -> Scavenged {
    with_width!(pause.classes.oops.encoding, |width| trace_as(
        width, pause, territory, crew, copying
    ))
}

fn trace_as<W: Width>(
    width: W,
    pause: &mut Pause,
    territory: &impl Territory,
    (gang, Workspace(backlogs)): (&mut Gang, &Workspace),
    copying: Copying,
) -> Scavenged {
    let (format, place) = ((width, pause.classes), || (territory, territory.collection_set()));
    for object in pinned(pause, territory) {
        object.set_mark(object.mark().with_self_forwarded(true));
        territory.note_stayer(object);
    }
    let (roots, total) = (pause.roots.split(), Mutex::new((Scavenged::default(), false)));
    gang.run(&|number| {
        backlogs.with(number, |backlog| {
            let mut worker = Worker::new(format, place(), copying, backlog);
            roots.update(|object| worker.trace_root(object));
            territory.each_remembered(|remembered| worker.trace_remembered(remembered));
            let (outcome, overflowed) = worker.finish();
            let mut total = total.lock().expect("a collection panicked");
            total.0.merge(&outcome);
            total.1 |= overflowed;
        });
    });

    // One worker does the rest. It has no buffers, which a search for dropped slots could not cross.
    let (mut total, overflowed) = total.into_inner().expect("a collection panicked");
    let alone = Copying { survivors: Buffering::NONE, old: Buffering::NONE, ..copying };
    backlogs.with(0, |backlog| {
        let mut worker = Worker::new(format, place(), alone, backlog);
        pinned(pause, territory).for_each(|object| worker.trace_again(format.1.describe(object)));
        if overflowed {
            worker.rescan();
        }
        references::process(pause, Gc::Young, &mut worker);
        total.merge(&worker.finish().0);
    });
    total
}

/// The objects of the collection set that must stay where they are (`pinning.stays-in-place`).
fn pinned(pause: &Pause, territory: &impl Territory) -> impl Iterator<Item = ObjectRef> {
    let set = territory.collection_set();
    pause.roots.globals.pins.iter().filter(move |object| set.contains(object.address()))
}
