//! Evacuating a young generation into an old one, which is contiguous or has free lists.

use std::{
    iter,
    ops::Range,
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use heapspec_spec::Bytes;

use super::{
    plab::Destination,
    territory::{CollectionSet, Remembered, Territory},
};
use crate::{
    classes::{Classes, Described, Filler},
    memory::{Block, ObjectRef, Slot, Stopped},
    spaces::{CARD_WORD, ContiguousSpace, FreeLists, Old, Young},
    tracing::{Grow, Pause, survivors},
    units::{Address, Span},
};

/// How much of old a worker searches for dirty cards at a time.
const STRIPE: Bytes = Bytes::kib(512);

/// An old generation during one young collection.
pub(super) trait OldSpace: Destination + Sync {
    fn record(&self, start: Address, size: Bytes);

    /// Notes a slot of old whose target stays young.
    fn remember(&self, slot: Slot);

    /// Notes a slot, of any generation, whose target is not young.
    #[inline(always)]
    fn pass(&self, _: Slot, _target: Address) {}

    fn each_remembered(&self, visit: impl FnMut(Remembered));
}

/// Both generations.
pub(super) struct TwoGenerations<'a, O> {
    stopped: Stopped<'a>,
    classes: &'a Classes,
    young: &'a Young,
    spans: [Span; 2],
    survivors: SurvivorSpace<'a>,
    old_space: &'a ContiguousSpace,
    old: O,
}

impl<'a, O> TwoGenerations<'a, O> {
    pub(super) fn new<'p: 'a>(pause: &Pause<'p>, young: &'a Young, whole: &'a Old, old: O) -> Self {
        let &Pause { stopped, classes, .. } = pause;
        let survivors = SurvivorSpace { space: &young.to, filler: classes.filler };
        let spans = [&young.reserved, &whole.reserved].map(Span::new);
        Self { stopped, classes, young, spans, survivors, old_space: &whole.space, old }
    }
}

impl<O: OldSpace> Territory for TwoGenerations<'_, O> {
    fn collection_set(&self) -> impl CollectionSet {
        self.spans[0]
    }

    fn is_copy(&self, address: Address) -> bool {
        self.young.to.filled().contains(&address)
    }

    fn survivors(&self) -> &impl Destination {
        &self.survivors
    }

    fn old(&self) -> &impl Destination {
        &self.old
    }

    #[inline(always)]
    fn record(&self, start: Address, size: Bytes) {
        self.old.record(start, size);
    }

    #[inline(always)]
    fn remember(&self, slot: Slot, target: ObjectRef) {
        let [young, old] = self.spans;
        if old.contains(slot.address()) && young.contains(target.address()) {
            self.old.remember(slot);
        }
    }

    #[inline(always)]
    fn pass(&self, slot: Option<Slot>, target: Address) {
        slot.into_iter().for_each(|slot| self.old.pass(slot, target));
    }

    fn each_remembered(&self, visit: impl FnMut(Remembered)) {
        self.old.each_remembered(visit);
    }

    fn each_kept(&self, visit: impl FnMut(Described)) {
        let Self { stopped, classes, young, .. } = *self;
        let kept = [self.old_space, &young.to].map(|space| classes.walk(space.objects(stopped)));
        let sources = [&*young.eden, &young.from].map(|space| space.objects(stopped));
        let stayed = sources.into_iter().flat_map(|it| survivors::self_forwarded(classes, it));
        kept.into_iter().flatten().map(|(object, _)| object).chain(stayed).for_each(visit);
    }
}

struct SurvivorSpace<'a> {
    space: &'a ContiguousSpace,
    filler: Filler,
}

impl Destination for SurvivorSpace<'_> {
    fn take(&self, size: Bytes) -> Option<Block> {
        self.space.bump(size)
    }

    fn free(&self) -> Bytes {
        self.space.end() - self.space.top()
    }

    fn retire(&self, unused: Block) {
        self.filler.fill(unused);
    }
}

/// An old generation that one worker at a time makes grow.
struct Growing<'a> {
    old: &'a Old,
    grow: Mutex<Grow<'a>>,
    next_stripe: AtomicU64,
}

impl<'a> Growing<'a> {
    fn new(old: &'a Old, grow: Grow<'a>) -> Self {
        Self { old, grow: Mutex::new(grow), next_stripe: 0.into() }
    }

    fn take(&self, size: Bytes, take: impl Fn() -> Option<Block>) -> Option<Block> {
        take().or_else(|| {
            let grow = self.grow.lock().expect("a collection panicked");
            loop {
                // Another worker may have made old grow, or may take what this one has added.
                if let Some(block) = take() {
                    return Some(block);
                }
                let old = self.old.occupancy();
                let capacity = grow(old, size);
                (capacity > old.capacity && self.old.resize(capacity)).then_some(())?;
            }
        })
    }

    /// Claims stripes up to `end`. The last is shorter than the others, and may be empty.
    fn stripes(&self, end: Address) -> impl Iterator<Item = Range<Address>> {
        let claim = || self.old.space.bottom() + STRIPE * self.next_stripe.fetch_add(1, Relaxed);
        let starts = iter::repeat_with(claim).take_while(move |&start| start <= end);
        starts.map(move |start| start..end.min(start + STRIPE))
    }
}

pub(super) struct ContiguousOld<'a> {
    growing: Growing<'a>,
    stopped: Stopped<'a>,
    classes: &'a Classes,
    /// What was in use under the last word of cards. Promotions share that word, so it is cleaned
    /// beforehand, and this is taken to be dirty.
    tail: Range<Address>,
}

impl<'a> ContiguousOld<'a> {
    pub(super) fn new<'p: 'a>(pause: &Pause<'p>, old: &'a Old, grow: Grow<'a>) -> Self {
        let top = old.space.top();
        let tail = top - Bytes(old.space.used().0 % CARD_WORD.0)..top;
        old.cards.take_dirty(tail.clone()).for_each(drop);
        Self {
            growing: Growing::new(old, grow),
            stopped: pause.stopped,
            classes: pause.classes,
            tail,
        }
    }
}

impl Destination for ContiguousOld<'_> {
    fn take(&self, size: Bytes) -> Option<Block> {
        self.growing.take(size, || self.growing.old.space.bump(size))
    }

    fn retire(&self, unused: Block) {
        self.growing.old.offsets.record_all(self.classes, self.classes.filler.fill(unused));
    }
}

impl OldSpace for ContiguousOld<'_> {
    #[inline(always)]
    fn record(&self, start: Address, size: Bytes) {
        self.growing.old.offsets.record(start, size);
    }

    #[inline(always)]
    fn remember(&self, slot: Slot) {
        self.growing.old.cards.dirty(slot);
    }

    fn each_remembered(&self, mut visit: impl FnMut(Remembered)) {
        let old = self.growing.old;
        let mut visit =
            |cards| visit(Remembered::Cards(old.objects_on(&cards, self.stopped), &cards));
        for stripe in self.growing.stripes(self.tail.start) {
            old.cards.take_dirty(stripe.clone()).for_each(&mut visit);
            if stripe.end < stripe.start + STRIPE && !self.tail.is_empty() {
                visit(self.tail.clone());
            }
        }
    }
}

/// It is not being swept.
pub(super) struct FreeListOld<'a> {
    growing: Growing<'a>,
    lists: &'a FreeLists,
    /// All of old while it is being marked, and otherwise nothing.
    marking: Span,
    top: Address,
}

impl<'a> FreeListOld<'a> {
    pub(super) fn new(old: &'a Old, lists: &'a FreeLists, grow: Grow<'a>) -> Self {
        let marking = if lists.is_marking() { Span::new(&old.reserved) } else { Span::default() };
        Self { growing: Growing::new(old, grow), lists, marking, top: old.space.top() }
    }
}

impl Destination for FreeListOld<'_> {
    fn take(&self, size: Bytes) -> Option<Block> {
        self.growing.take(size, || self.lists.take(&self.growing.old.space, size))
    }

    fn retire(&self, unused: Block) {
        if unused.size() > Bytes::ZERO {
            self.lists.give_back(unused);
        }
    }
}

impl OldSpace for FreeListOld<'_> {
    /// `cms.promotion`
    fn record(&self, start: Address, size: Bytes) {
        self.growing.old.offsets.record(start, size);
        self.lists.mark_new(start, size);
        // SAFETY: the copy is whole.
        unsafe { ObjectRef::at(start) }.renew();
    }

    fn remember(&self, slot: Slot) {
        self.lists.remembered.insert(slot);
    }

    /// A promoted object is marked and never scanned, so its slots count as newly set.
    #[inline(always)]
    fn pass(&self, slot: Slot, target: Address) {
        if self.marking.contains(slot.address()) && self.marking.contains(target) {
            self.lists.modified.insert(slot);
        }
    }

    fn each_remembered(&self, mut visit: impl FnMut(Remembered)) {
        for stripe in self.growing.stripes(self.top) {
            self.lists.remembered.drain(stripe, |slot| visit(Remembered::Slot(slot)));
        }
    }
}
