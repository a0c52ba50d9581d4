//! What the workers need of an old generation, and how a contiguous one gives it.

use std::{
    ops::Range,
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use heapspec_spec::Bytes;

use super::plab::Destination;
use crate::{
    classes::Classes,
    memory::{Block, Run, Slot, Stopped},
    spaces::{CARD_WORD, Old},
    tracing::{Grow, Pause},
    units::{Address, Span},
};

/// How much of old a worker searches for dirty cards at a time.
const STRIPE: Bytes = Bytes::kib(512);

/// An old generation during one young collection.
pub(super) trait OldSpace: Destination + Sync {
    /// Notes a copy that has been made in it.
    fn record(&self, start: Address, size: Bytes);

    /// Notes a slot, of any generation, whose target stays young.
    fn remember(&self, slot: Slot);

    /// Claims parts until none is left. It visits the objects that may refer to the young
    /// generation, with the addresses at which they may.
    fn each_remembered(&self, visit: impl FnMut(Run, &Range<Address>));

    /// Every object, while no worker has a buffer.
    fn objects(&self) -> impl Iterator<Item = Run>;
}

pub(super) struct ContiguousOld<'a> {
    old: &'a Old,
    span: Span,
    stopped: Stopped<'a>,
    classes: &'a Classes,
    /// One worker at a time makes old grow.
    grow: Mutex<Grow<'a>>,
    /// What was in use under the last word of cards. Promotions share that word, so it is cleaned
    /// beforehand, and this is taken to be dirty.
    tail: Range<Address>,
    next_stripe: AtomicU64,
}

impl<'a> ContiguousOld<'a> {
    pub(super) fn new<'p: 'a>(pause: &Pause<'p>, old: &'a Old, grow: Grow<'a>) -> Self {
        let top = old.space.top();
        let tail = top - Bytes(old.space.used().0 % CARD_WORD.0)..top;
        old.cards.take_dirty(tail.clone()).for_each(drop);
        let (span, grow, next_stripe) = (Span::new(&old.reserved), Mutex::new(grow), 0.into());
        Self { old, span, stopped: pause.stopped, classes: pause.classes, grow, tail, next_stripe }
    }
}

impl Destination for ContiguousOld<'_> {
    fn take(&self, size: Bytes) -> Option<Block> {
        self.old.space.bump(size).or_else(|| {
            let grow = self.grow.lock().expect("a collection panicked");
            loop {
                // Another worker may have made old grow, or may take what this one has added.
                if let Some(block) = self.old.space.bump(size) {
                    return Some(block);
                }
                let old = self.old.occupancy();
                let capacity = grow(old, size);
                (capacity > old.capacity && self.old.resize(capacity)).then_some(())?;
            }
        })
    }

    fn free(&self) -> Bytes {
        self.old.occupancy().free()
    }

    fn retire(&self, unused: Block) {
        self.old.offsets.record_all(self.classes, self.classes.filler.fill(unused));
    }
}

impl OldSpace for ContiguousOld<'_> {
    #[inline(always)]
    fn record(&self, start: Address, size: Bytes) {
        self.old.offsets.record(start, size);
    }

    #[inline(always)]
    fn remember(&self, slot: Slot) {
        if self.span.contains(slot.address()) {
            self.old.cards.dirty(slot);
        }
    }

    fn each_remembered(&self, mut visit: impl FnMut(Run, &Range<Address>)) {
        let mut visit = |cards| visit(self.old.objects_on(&cards, self.stopped), &cards);
        loop {
            let start = self.old.space.bottom() + STRIPE * self.next_stripe.fetch_add(1, Relaxed);
            if start > self.tail.start {
                return;
            }
            let end = self.tail.start.min(start + STRIPE);
            self.old.cards.take_dirty(start..end).for_each(&mut visit);
            if end < start + STRIPE && !self.tail.is_empty() {
                visit(self.tail.clone());
            }
        }
    }

    fn objects(&self) -> impl Iterator<Item = Run> {
        [self.old.space.objects(self.stopped)].into_iter()
    }
}
