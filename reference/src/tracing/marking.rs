//! Marking that mutators can run beside, a little at a time.

use std::ops::Range;

use arrayvec::ArrayVec;
use heapspec_spec::Gc;

use super::{
    Gang, Pause,
    references::{self, Tracer},
};
use crate::{
    classes::{Classes, Recent},
    memory::{self, ObjectRef, Run, Slot, Width, with_width},
    spaces::{Gray, Marks},
    units::Address,
};

/// How many of an array's elements are looked at in one go, at most.
const SLICE: u64 = 128;

/// How many slots a marker follows before it lets a pause or another marker in.
pub(crate) const BURST: u64 = 1 << 14;

pub(crate) fn shade_roots(marks: &Marks, Pause { classes, roots, .. }: &mut Pause) {
    roots.update_strong(|object| {
        marks.shade(classes, object);
        object
    });
}

/// Takes objects that are not themselves being marked for roots.
pub(crate) fn shade_targets(marks: &Marks, classes: &Classes, objects: Run) {
    for (object, _) in classes.walk(objects) {
        object.each_target(|_, target| marks.shade(classes, target));
    }
}

/// Has each worker follow about so many slots. Says whether none is left.
pub(crate) fn trace(marks: &Marks, classes: &Classes, gang: &mut Gang, slots: u64) -> bool {
    let work = |_| with_width!(classes.encoding, |width| follow(width, marks, classes, slots));
    if slots < BURST {
        work(0)
    } else {
        gang.run(&work)
    }
    !marks.has_gray()
}

/// Marks all that is left in a pause of some `kind`, and processes the references. `spaces` has every
/// object of the heap.
pub(crate) fn finish(
    (pause, kind): (&mut Pause, Gc),
    marks: &Marks,
    gang: &mut Gang,
    spaces: impl Iterator<Item = Range<Address>> + Clone,
) {
    let mut remark = Remark { marks, classes: pause.classes, gang, spaces };
    remark.complete();
    references::process(pause, kind, &mut remark);
}

struct Remark<'a, S> {
    marks: &'a Marks,
    classes: &'a Classes,
    gang: &'a mut Gang,
    spaces: S,
}

impl<S: Iterator<Item = Range<Address>> + Clone> Tracer for Remark<'_, S> {
    fn survivor(&self, object: ObjectRef) -> Option<ObjectRef> {
        (!self.marks.is_white(object.address())).then_some(object)
    }

    fn keep(&mut self, object: ObjectRef) {
        self.marks.shade(self.classes, object);
    }

    fn complete(&mut self) {
        let Self { marks, classes, .. } = *self;
        while marks.has_gray() {
            trace(marks, classes, self.gang, BURST);
        }
        // What the stack has dropped is marked, so it is found by scanning all that is.
        while marks.take_overflow() {
            // SAFETY: marking covers whole objects, and each range starts with one.
            let runs = self.spaces.clone().flat_map(|space| unsafe { marks.bitmap.runs(space) });
            for (object, _) in runs.flat_map(|run| classes.walk(run)) {
                marks.give([Gray::Object(object.object())]);
                while !trace(marks, classes, self.gang, BURST - 1) {}
            }
        }
    }

    fn each_live(&self, visit: &mut dyn FnMut(ObjectRef)) {
        // SAFETY: each range is whole objects.
        let all =
            self.spaces.clone().flat_map(|space| self.classes.walk(unsafe { Run::new(space) }));
        all.map(|(object, _)| object.object()).filter(|&it| !self.is_dead(it)).for_each(visit);
    }
}

fn follow<W: Width>(width: W, marks: &Marks, classes: &Classes, mut budget: u64) {
    let (mut own, mut recent) = (ArrayVec::<Gray, 512>::new(), Recent::new(classes));
    let push = |own: &mut ArrayVec<Gray, 512>, item| {
        if own.is_full() {
            marks.give(own.drain(..own.len() / 2));
        }
        own.push(item);
    };
    while budget > 0 {
        if own.is_empty() {
            marks.take(&mut own);
        }
        let Some(item) = own.pop() else { break };
        let (mut followed, mut targets) = (1, recent);
        let mut visit = |own: &mut _, slot: Slot| {
            followed += 1;
            if let Some(target) = width.load(slot).filter(|it| marks.is_white(it.address()))
                && marks.claim(targets.describe(target))
            {
                memory::prefetch(target.address() + memory::CACHE_LINE);
                push(own, Gray::Object(target));
            }
        };
        match item {
            Gray::Object(object) => {
                let elements = recent.describe(object).scan(|slot| visit(&mut own, slot));
                elements.into_iter().for_each(|all| push(&mut own, Gray::Elements(all)));
            }
            Gray::Elements(elements) => {
                let (slice, rest) = elements.split::<W>(SLICE.min(budget));
                if rest.count::<W>() > 0 {
                    push(&mut own, Gray::Elements(rest));
                }
                slice.iter::<W>().for_each(|slot| visit(&mut own, slot));
            }
        }
        budget = budget.saturating_sub(followed);
    }
    marks.give(own);
}
