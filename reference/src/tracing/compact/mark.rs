//! Marking. Each object waits in a short queue while its memory is fetched, so that the loop has
//! many cache misses under way at once.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use heapspec_spec::{Bytes, Gc};

use super::{Workspace, prefix::Reach, slide::Crossings};
use crate::{
    classes::{Classes, Described, Recent},
    memory::{self, ObjectRef, Slot, Width},
    spaces::{Bitmap, Generations},
    tracing::{
        Gang, Pause,
        backlog::Backlog,
        references::{self, Tracer},
    },
};

/// How many objects are being fetched at a time.
const QUEUE: usize = 32;

/// An object may lie across two cache lines, so what is this far into it is fetched too.
const FIRST_FIELDS: Bytes = Bytes(16);

/// Covers every object that is alive, and processes the references. `SHARED` says whether there are several workers.
pub(super) fn reachable<W: Width, const SHARED: bool>(
    width: W,
    pause: &mut Pause,
    generations: &Generations,
    (gang, workspace): (&mut Gang, &Workspace),
    keeps_ages: bool,
) {
    let classes = pause.classes;
    let with_marker = |number, work: &mut dyn FnMut(&mut Marker<W, SHARED>)| {
        workspace.backlogs.with(number, |backlog| {
            let Workspace { live, reach, crossings, .. } = workspace;
            let recent = Recent::new(classes);
            let mut marker = Marker {
                width,
                classes,
                generations,
                recent,
                live,
                reach,
                crossings,
                keeps_ages,
                backlog,
            };
            work(&mut marker);
            marker.finish();
            marker.backlog.take_overflow()
        })
    };
    let (split, overflowed) = (pause.roots.split(), AtomicBool::new(false));
    gang.run(&|number| {
        let dropped = with_marker(number, &mut |marker| {
            split.update(|object| {
                marker.backlog.items.push(object);
                object
            });
        });
        overflowed.fetch_or(dropped, Relaxed);
    });

    let mut overflowed = overflowed.into_inner();
    while overflowed {
        overflowed = with_marker(0, &mut |marker| {
            pause.roots.update_strong(|object| {
                marker.mark_from(object);
                object
            });
            marker.rescan();
        });
    }
    with_marker(0, &mut |marker| references::process(pause, Gc::Full, marker));
}

struct Marker<'a, W, const SHARED: bool> {
    width: W,
    classes: &'a Classes,
    generations: &'a Generations,
    recent: Recent<'a>,
    live: &'a Bitmap,
    reach: &'a Reach,
    crossings: &'a Crossings,
    keeps_ages: bool,
    /// Objects that are reachable, and may be marked already.
    backlog: Backlog<'a, ObjectRef>,
}

impl<'a, W: Width, const SHARED: bool> Marker<'a, W, SHARED> {
    #[inline(never)]
    fn drain(&mut self) {
        let mut queue = [None; QUEUE];
        let (mut head, mut tail) = (0, 0);
        loop {
            while tail - head < QUEUE
                && let Some(object) = self.pop()
            {
                memory::prefetch(object.address());
                memory::prefetch(object.address() + FIRST_FIELDS);
                self.live.prefetch(object.address());
                queue[tail % QUEUE] = Some(object);
                tail += 1;
            }
            let Some(object) = queue[head % QUEUE].take() else { return };
            head += 1;
            self.mark(object);
            if SHARED {
                self.backlog.share();
            }
        }
    }

    /// Helps the others until all are done.
    fn finish(&mut self) {
        self.drain();
        while self.backlog.steal() {
            self.drain();
        }
    }

    fn marked(&self) -> impl Iterator<Item = Described<'a>> + use<'a, W, SHARED> {
        let Self { live, classes, generations, .. } = *self;
        // SAFETY: marking covers whole objects.
        let runs =
            generations.all_spaces().into_iter().flat_map(|it| unsafe { live.runs(it.filled()) });
        runs.flat_map(|run| classes.walk(run)).map(|(object, _)| object)
    }

    /// Follows every slot of the marked objects, to find what a stack has dropped.
    #[cold]
    fn rescan(&mut self) {
        for object in self.marked() {
            object.each_slot::<W>(|slot| {
                if let Some(target) = self.width.read(slot) {
                    self.reach.note::<SHARED>(slot, target);
                    self.mark_from(target);
                }
            });
        }
    }

    fn mark_from(&mut self, object: ObjectRef) {
        if !self.live.covers(object.address()) {
            self.backlog.items.push(object);
            self.drain();
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<ObjectRef> {
        if self.backlog.items.is_empty() && !self.backlog.arrays.is_empty() {
            self.restock();
        }
        self.backlog.items.pop()
    }

    /// Looks at slices of the arrays until one has a target.
    fn restock(&mut self) {
        while self.backlog.items.is_empty()
            && let Some(slice) = self.backlog.next_slice::<W>()
        {
            slice.iter::<W>().for_each(|slot| self.follow(slot));
        }
    }

    #[inline(always)]
    fn follow(&mut self, slot: Slot) {
        if let Some(target) = self.width.read(slot) {
            self.reach.note::<SHARED>(slot, target);
            self.backlog.items.push(target);
        }
    }

    #[inline(always)]
    fn mark(&mut self, object: ObjectRef) {
        let start = object.address();
        if self.live.covers(start) {
            return;
        }
        let described = self.recent.describe(object);
        let size = described.size();
        if !SHARED {
            self.live.cover(start, size);
        } else if self.live.claim(start, size) {
            self.crossings.note(start, size);
        } else {
            return;
        }
        if !self.keeps_ages {
            object.renew();
        }
        if let Some(elements) = described.scan(|slot| self.follow(slot)) {
            self.backlog.arrays.push(elements);
        }
    }
}

impl<W: Width, const SHARED: bool> Tracer for Marker<'_, W, SHARED> {
    fn survivor(&self, object: ObjectRef) -> Option<ObjectRef> {
        self.live.covers(object.address()).then_some(object)
    }

    fn keep(&mut self, object: ObjectRef) {
        self.mark_from(object);
    }

    fn complete(&mut self) {
        self.finish();
        while self.backlog.take_overflow() {
            self.rescan();
            self.finish();
        }
    }

    fn each_live(&self, visit: &mut dyn FnMut(ObjectRef)) {
        self.marked().for_each(|object| visit(object.object()));
    }
}
