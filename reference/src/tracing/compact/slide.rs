//! The last pass: moving the live objects, and pointing their slots at their targets' new places.
//!
//! Workers claim chunks in packing order. A chunk's objects move only towards chunks that come
//! earlier, so a worker waits just for those that still have objects where its own are to go.

use std::{
    io,
    ops::Range,
    sync::{
        Condvar, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use arrayvec::ArrayVec;
use heapspec_spec::Bytes;

use super::{Ages, relocation::Relocation};
use crate::{
    classes::Classes,
    memory::{self, ObjectRef, Run, Slot, Table, Width},
    spaces::{Backing, Bitmap, Old, Space},
    units::{Address, Alignment, Span},
};

/// How far ahead of the object that it is moving the pass asks for memory.
pub(crate) const LOOKAHEAD: Bytes = Bytes::kib(2);

/// How much a worker claims at a time: 64k, which every generation's bounds are multiples of.
const CHUNK: Alignment = Alignment::from_log2(16);

/// The addresses whose objects move, cut so that each range has one space as its destination.
pub(super) type Sources = ArrayVec<Range<Address>, { 2 * Space::ALL.len() }>;

/// For each chunk, the end of the live object that reaches into it from below, if one does.
pub(super) struct Crossings {
    bottom: Address,
    ends: Table<AtomicU64>,
}

impl Crossings {
    pub(super) fn covering(backing: &mut Backing, heap: Range<Address>) -> io::Result<Self> {
        Ok(Self { bottom: heap.start, ends: backing.table(heap, CHUNK.bytes())? })
    }

    pub(super) fn clear(&mut self) {
        self.ends.clear();
    }

    #[inline(always)]
    pub(super) fn note(&self, start: Address, size: Bytes) {
        let mut boundary = CHUNK.floor(start) + CHUNK.bytes();
        while boundary < start + size {
            self.end_at(boundary).store((start + size).0, Relaxed);
            boundary = boundary + CHUNK.bytes();
        }
    }

    /// Where the live objects that start in the chunk of `start` have all ended, or else `limit`.
    fn cut_after(&self, start: Address, limit: Address) -> Address {
        match CHUNK.floor(start) + CHUNK.bytes() {
            boundary if boundary >= limit => limit,
            boundary => boundary.max(Address(self.end_at(boundary).load(Relaxed))),
        }
    }

    fn end_at(&self, boundary: Address) -> &AtomicU64 {
        &self.ends[((boundary - self.bottom).0 >> CHUNK.log2()) as usize]
    }
}

/// Which chunks the workers have claimed. It is kept between collections.
pub(super) struct Claims {
    state: Mutex<Claimed>,
    released: Condvar,
}

struct Claimed {
    /// What is left to claim, the last first.
    sources: Sources,
    /// By worker, the addresses that it has yet to move objects out of.
    held: Box<[Range<Address>]>,
    waiting: usize,
}

impl Claims {
    pub(super) fn new(workers: usize) -> Self {
        let held = vec![Range::default(); workers].into();
        let state = Mutex::new(Claimed { sources: Sources::new(), held, waiting: 0 });
        Self { state, released: Condvar::new() }
    }

    pub(super) fn offer(&self, sources: &Sources) {
        self.state().sources = sources.iter().rev().cloned().collect();
    }

    fn state(&self) -> MutexGuard<'_, Claimed> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn next(&self, worker: usize, crossings: &Crossings) -> Option<Claim<'_>> {
        let mut state = self.state();
        state.sources.retain(|source| !source.is_empty());
        let source = state.sources.last_mut()?;
        let range = source.start..crossings.cut_after(source.start, source.end);
        source.start = range.end;
        state.held[worker] = range.clone();
        Some(Claim { claims: self, worker, range })
    }
}

/// One worker's chunk, which it releases when this is dropped, even by a panic.
struct Claim<'a> {
    claims: &'a Claims,
    worker: usize,
    range: Range<Address>,
}

impl Claim<'_> {
    /// Waits until no other worker has objects in `destination`.
    fn wait_for(&self, destination: &Range<Address>) {
        let is_in_the_way = |(worker, held): (usize, &Range<Address>)| {
            worker != self.worker && held.start < destination.end && destination.start < held.end
        };
        let mut state = self.claims.state();
        while state.held.iter().enumerate().any(is_in_the_way) {
            state.waiting += 1;
            state = self.claims.released.wait(state).unwrap_or_else(PoisonError::into_inner);
            state.waiting -= 1;
        }
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        let mut state = self.claims.state();
        state.held[self.worker] = Range::default();
        if state.waiting > 0 {
            self.claims.released.notify_all();
        }
    }
}

pub(super) struct Slider<'a, W> {
    pub(super) width: W,
    pub(super) classes: &'a Classes,
    pub(super) live: &'a Bitmap,
    pub(super) relocation: &'a Relocation<'a>,
    pub(super) old: &'a Old,
    pub(super) ages: Ages,
}

impl<W: Width> Slider<'_, W> {
    /// Does it all on one thread, touching each object once.
    pub(super) fn alone(&self, sources: &Sources) {
        sources.iter().flat_map(|it| self.runs(it)).for_each(|run| self.relocate::<true>(run));
    }

    /// Does a worker's share. It updates a chunk's slots before it waits, since that is most of
    /// the work.
    pub(super) fn share(&self, worker: usize, claims: &Claims, crossings: &Crossings) {
        while let Some(claim) = claims.next(worker, crossings) {
            let mut destination = None::<Range<Address>>;
            for run in self.runs(&claim.range) {
                self.relocate::<false>(run);
                let (to, size) = self.destination(run);
                destination.get_or_insert(to..to).end = to + size;
            }
            destination.inspect(|destination| claim.wait_for(destination));
            for run in self.runs(&claim.range) {
                let (to, size) = self.destination(run);
                // SAFETY: all that lay at the destination is dead or has moved.
                unsafe { memory::copy(run.range().start, to, size) };
            }
        }
    }

    fn runs(&self, source: &Range<Address>) -> impl Iterator<Item = Run> {
        // SAFETY: marking covers whole objects, and sources are cut only between live ones.
        unsafe { self.live.runs(source.clone()) }
    }

    /// Where a run goes, and its size.
    #[inline(always)]
    fn destination(&self, run: Run) -> (Address, Bytes) {
        let Range { start, end } = run.range();
        // SAFETY: a run starts with an object.
        (self.relocation.forward(unsafe { ObjectRef::at(start) }).address(), end - start)
    }

    /// Updates the slots of a run of live objects. If it `MOVES` them, it does that first.
    fn relocate<const MOVES: bool>(&self, run: Run) {
        let Self { width, classes, relocation, old, .. } = *self;
        let (start, (to, _)) = (run.range().start, self.destination(run));
        let is_to_old = old.reserved.contains(&to);
        let loses_ages = self.ages == Ages::LostIfMoved && to != start;
        let along = |address: Address| to + (address - start);
        for (mut object, size) in classes.walk(run) {
            let from = object.address();
            memory::prefetch(from + LOOKAHEAD);
            memory::prefetch(from + LOOKAHEAD + memory::CACHE_LINE);
            if MOVES {
                // SAFETY: all that lay at the destination is dead or has moved, on this one thread.
                object = unsafe {
                    memory::copy(from, along(from), size);
                    object.copied_to(along(from))
                };
            }
            object.each_slot::<W>(
                #[inline(always)]
                |slot| update_slot(width, slot, (run, to), |it| relocation.forward(it)),
            );
            if loses_ages {
                object.object().renew();
            }
            if is_to_old {
                old.offsets.record(along(from), size);
            }
        }
    }
}

/// Points a slot, of a run that moves `to` some address, at its target's new place. Objects that were
/// allocated together tend to refer to each other, and then need no table.
#[inline(always)]
pub(crate) fn update_slot<W: Width>(
    width: W,
    slot: Slot,
    (run, to): (Run, Address),
    forward: impl FnOnce(ObjectRef) -> ObjectRef,
) {
    match width.read(slot) {
        Some(near) if Span::new(&run.range()).contains(near.address()) => {
            // SAFETY: the whole run moves alike.
            width.write(slot, unsafe { ObjectRef::at(to + (near.address() - run.range().start)) });
        }
        Some(far) => width.write(slot, forward(far)),
        None => {}
    }
}
