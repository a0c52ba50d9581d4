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

/// How many objects a marker is fetching at a time.
const FETCHED_AT_ONCE: usize = 16;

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
    let work = |_| {
        with_width!(classes.oops.encoding, |width| Marker::new(width, marks, classes, slots).run())
    };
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
        // Workers share out the work between bursts, so the first are short.
        let mut slots = BURST;
        while marks.has_gray() {
            trace(marks, classes, self.gang, slots);
            slots = (2 * slots).min(8 * BURST);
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

/// One marker's own work, between two chances for a pause.
struct Marker<'a, W> {
    width: W,
    marks: &'a Marks,
    recent: Recent<'a>,
    gray: ArrayVec<Gray, 512>,
    /// Objects whose memory is being fetched, as a ring.
    fetching: [Option<ObjectRef>; FETCHED_AT_ONCE],
    oldest: usize,
    next: usize,
    budget: u64,
}

impl<'a, W: Width> Marker<'a, W> {
    fn new(width: W, marks: &'a Marks, classes: &'a Classes, budget: u64) -> Self {
        let (recent, (gray, fetching, oldest, next)) = (Recent::new(classes), Default::default());
        Self { width, marks, recent, gray, fetching, oldest, next, budget }
    }

    /// Follows slots until the budget is spent, and gives back what is left.
    fn run(mut self) {
        while self.budget > 0 {
            while self.gray.is_empty() && self.mark_oldest() {}
            if self.gray.is_empty() {
                self.marks.take(&mut self.gray);
            }
            let Some(item) = self.gray.pop() else { break };
            self.budget -= 1;
            self.scan(item);
        }
        while self.mark_oldest() {}
        self.marks.give(self.gray);
    }

    #[inline(always)]
    fn scan(&mut self, item: Gray) {
        let rest = match item {
            Gray::Object(object) => self.recent.describe(object).scan(
                #[inline(always)]
                |slot| self.follow(slot),
            ),
            // In halves, a long array gives each marker a part.
            Gray::Elements(elements) if elements.count::<W>() > BURST => {
                let (first, rest) = elements.split::<W>(elements.count::<W>() / 2);
                self.push(Gray::Elements(rest));
                Some(first)
            }
            Gray::Elements(elements) => {
                let (slice, rest) = elements.split::<W>(SLICE.min(self.budget + 1));
                if rest.count::<W>() > 0 {
                    self.push(Gray::Elements(rest));
                }
                return slice.iter::<W>().for_each(|slot| self.follow(slot));
            }
        };
        rest.into_iter().for_each(|elements| self.push(Gray::Elements(elements)));
    }

    #[inline(always)]
    fn follow(&mut self, slot: Slot) {
        self.budget = self.budget.saturating_sub(1);
        if let Some(target) =
            self.width.load(slot).filter(|it| self.marks.is_below_limit(it.address()))
        {
            self.marks.bitmap.prefetch(target.address());
            memory::prefetch(target.address());
            memory::prefetch(target.address() + memory::CACHE_LINE);
            if self.next - self.oldest == FETCHED_AT_ONCE {
                self.mark_oldest();
            }
            self.fetching[self.next % FETCHED_AT_ONCE] = Some(target);
            self.next += 1;
        }
    }

    /// Marks the object that has been fetched for longest, and says whether there was one.
    #[inline(always)]
    fn mark_oldest(&mut self) -> bool {
        let Some(object) = self.fetching[self.oldest % FETCHED_AT_ONCE].take() else {
            return false;
        };
        self.oldest += 1;
        if !self.marks.bitmap.covers(object.address())
            && self.marks.claim(self.recent.describe(object))
        {
            self.push(Gray::Object(object));
        }
        true
    }

    #[inline(always)]
    fn push(&mut self, item: Gray) {
        if self.gray.is_full() {
            self.marks.give(self.gray.drain(..self.gray.len() / 2));
        }
        self.gray.push(item);
    }
}
