//! G1's heap: regions of one size, each a space of its own.

use std::{
    io,
    ops::Range,
    sync::atomic::{AtomicU8, Ordering::Relaxed},
};

use heapspec_spec::Bytes;

use super::{Backing, ContiguousSpace, Marks, SlotSet, Verifier};
use crate::{
    classes::Filler,
    error::Fault,
    memory::{Block, ObjectRef, Run, Slot, Stopped},
    units::{Address, Alignment},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RegionKind {
    Uncommitted,
    Free,
    Eden,
    Survivor,
    Old,
    /// The first region of a humongous object.
    Humongous,
    /// Any other of them.
    Continuation,
}

use RegionKind::{Continuation, Eden, Free, Humongous, Old, Survivor, Uncommitted};

/// A region's state is a byte: its kind, and these bits.
const KIND: u8 = 0b111;
/// Every slot outside the young generation that refers to it is remembered.
const TRACKED: u8 = 1 << 3;
/// It is in the collection set.
const CONDEMNED: u8 = 1 << 4;
/// The collection under way has met a reference to an object that stays in it.
const REACHED: u8 = 1 << 5;

pub(crate) struct Regions {
    bottom: Address,
    pub(crate) size: Alignment,
    states: Box<[AtomicU8]>,
    spaces: Box<[ContiguousSpace]>,
    /// The remembered sets of all tracked regions together.
    pub(crate) remembered: SlotSet,
    pub(crate) marks: Marks,
    backing: Backing,
}

/// The states alone, which a worker keeps at hand.
#[derive(Clone, Copy)]
pub(crate) struct RegionStates<'a> {
    bottom: Address,
    log2: u32,
    states: &'a [AtomicU8],
}

impl RegionStates<'_> {
    /// An address outside the heap has no bits.
    #[inline(always)]
    fn of(self, address: Address) -> u8 {
        let index = address.0.wrapping_sub(self.bottom.0) >> self.log2;
        self.states.get(index as usize).map_or(0, |state| state.load(Relaxed))
    }

    #[inline(always)]
    pub(crate) fn is_condemned(self, address: Address) -> bool {
        self.of(address) & CONDEMNED != 0
    }

    #[inline(always)]
    pub(crate) fn is_tracked(self, address: Address) -> bool {
        self.of(address) & TRACKED != 0
    }

    #[inline(always)]
    pub(crate) fn is_old(self, address: Address) -> bool {
        self.of(address) & KIND == Old as u8
    }

    /// Whether a slot with a target at this address belongs in the remembered set. One in the
    /// collection set does, since it is met only if its object stays and so becomes old.
    #[inline(always)]
    pub(crate) fn must_remember(self, slot: Slot, target: Address) -> bool {
        let holder = self.of(slot.address()) & (KIND | CONDEMNED);
        holder != Eden as u8
            && holder != Survivor as u8
            && self.is_tracked(target)
            && (slot.address().0 ^ target.0) >> self.log2 != 0
    }
}

impl Regions {
    /// Commits the first `initial` bytes of a heap that is aligned to its regions.
    pub(crate) fn new(
        mut backing: Backing,
        heap: Range<Address>,
        size: Alignment,
        initial: Bytes,
    ) -> io::Result<Self> {
        let remembered = SlotSet::covering(&mut backing, heap.clone())?;
        let marks = Marks::covering(&mut backing, heap.clone(), size)?;
        backing.commit(heap.start..heap.start + initial)?;
        let starts = (0..(heap.end - heap.start).0 >> size.log2()).map(|it| size.bytes() * it);
        let state = |start| AtomicU8::new(if start < initial { Free } else { Uncommitted } as u8);
        let space =
            |start| ContiguousSpace::new(heap.start + start..heap.start + start + size.bytes());
        let (states, spaces) = (starts.clone().map(state).collect(), starts.map(space).collect());
        Ok(Self { bottom: heap.start, size, states, spaces, remembered, marks, backing })
    }

    #[inline(always)]
    pub(crate) fn states(&self) -> RegionStates<'_> {
        RegionStates { bottom: self.bottom, log2: self.size.log2(), states: &self.states }
    }

    #[inline(always)]
    pub(crate) fn get(&self, index: usize) -> Region<'_> {
        Region { all: self, index }
    }

    #[inline(always)]
    pub(crate) fn of(&self, address: Address) -> Region<'_> {
        self.get(((address - self.bottom).0 >> self.size.log2()) as usize)
    }

    /// Every region, the lowest first.
    pub(crate) fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = Region<'_>> + ExactSizeIterator + Clone {
        (0..self.states.len()).map(|index| self.get(index))
    }

    pub(crate) fn of_kinds<const N: usize>(
        &self,
        kinds: [RegionKind; N],
    ) -> impl DoubleEndedIterator<Item = Region<'_>> + Clone {
        self.iter().filter(move |region| kinds.contains(&region.kind()))
    }

    /// Those that objects start in.
    pub(crate) fn in_use(&self) -> impl Iterator<Item = Region<'_>> + Clone {
        self.of_kinds([Eden, Survivor, Old, Humongous])
    }

    pub(crate) fn count<const N: usize>(&self, kinds: [RegionKind; N]) -> u64 {
        self.of_kinds(kinds).count() as u64
    }

    pub(crate) fn committed(&self) -> u64 {
        self.states.len() as u64 - self.count([Uncommitted])
    }

    /// Takes the highest free region for the young generation, or the lowest for old. If there is
    /// none the heap grows. One thread at a time may take regions.
    pub(crate) fn claim(&self, kind: RegionKind) -> Option<Region<'_>> {
        let mut free = self.of_kinds([Free]);
        let region = if kind == Old { free.next() } else { free.next_back() };
        let region =
            region.or_else(|| self.of_kinds([Uncommitted]).next().filter(|it| it.commit()))?;
        region.set(kind, kind != Old);
        Some(region)
    }

    /// Takes the lowest run of free regions that holds an object, or else the lowest that does once
    /// the heap has grown (`g1.humongous-runs`).
    pub(crate) fn claim_run(&self, size: Bytes, is_tracked: bool) -> Option<Block> {
        let count = size.0.div_ceil(self.size.bytes().0) as usize;
        let find = |kinds: [RegionKind; 2]| {
            let mut length = 0;
            let last = self.iter().position(|region| {
                length = if kinds.contains(&region.kind()) { length + 1 } else { 0 };
                length == count
            });
            last.map(|last| (last + 1 - count..=last).map(|index| self.get(index)))
        };
        let run = find([Free; 2]).or_else(|| find([Free, Uncommitted]))?;
        run.clone().all(Region::commit).then(|| self.fill_run(run, size, is_tracked))
    }

    /// Makes some free regions those of a humongous object, and gives the memory for it.
    pub(crate) fn fill_run<'a>(
        &'a self,
        run: impl Iterator<Item = Region<'a>>,
        size: Bytes,
        is_tracked: bool,
    ) -> Block {
        let (mut start, mut left, mut stale) = (None, size, Address::ZERO);
        for region in run {
            region.set(if start.is_none() { Humongous } else { Continuation }, is_tracked);
            let part = region.space().bump(left.min(self.size.bytes())).expect("it is empty");
            start.get_or_insert(part.start());
            (left, stale) = (left - part.size(), stale.max(part.stale_until()));
        }
        let start = start.expect("a run has a region");
        // SAFETY: the regions lie end to end, and each has given its part.
        unsafe { Block::new(start..start + size) }.zero_from(stale)
    }

    /// Commits or gives back free regions, towards this many in all.
    pub(crate) fn resize(&self, regions: u64) {
        let committed = self.committed();
        let more = self.of_kinds([Uncommitted]).take(regions.saturating_sub(committed) as usize);
        more.map(Region::commit).take_while(|&granted| granted).for_each(drop);
        for region in self.of_kinds([Free]).rev().take(committed.saturating_sub(regions) as usize) {
            self.backing.move_end(region.space().end(), region.space().bottom());
            region.set(Uncommitted, false);
        }
    }

    /// Checks every object that is not known to be dead. Remembered sets that are being rebuilt are
    /// left out.
    pub(crate) fn check(&self, verifier: &mut Verifier, is_rebuilding: bool) -> Result<(), Fault> {
        for region in self.of_kinds([Free, Uncommitted]) {
            let (space, is_empty) = (region.space(), region.space().used() == Bytes::ZERO);
            Fault::unless(is_empty, "a free region is in use", space.bottom())?;
        }
        self.in_use().try_for_each(|region| verifier.check_headers(region.extent()))?;
        self.in_use().try_for_each(|region| {
            verifier.check_slots(region.objects(verifier.stopped), |slot, target| {
                let is_due = self.states().must_remember(slot, target.address())
                    && (!is_rebuilding || self.of(target.address()).is_young());
                let is_there = !is_due || self.remembered.contains(slot);
                Fault::unless(is_there, "a remembered set lacks a slot", slot.address())
            })
        })
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Region<'a> {
    all: &'a Regions,
    pub(crate) index: usize,
}

impl<'a> Region<'a> {
    #[inline(always)]
    pub(crate) fn space(self) -> &'a ContiguousSpace {
        &self.all.spaces[self.index]
    }

    #[inline(always)]
    fn state(self) -> &'a AtomicU8 {
        &self.all.states[self.index]
    }

    #[inline(always)]
    fn has(self, bit: u8) -> bool {
        self.state().load(Relaxed) & bit != 0
    }

    #[inline(always)]
    pub(crate) fn kind(self) -> RegionKind {
        const KINDS: [RegionKind; 7] =
            [Uncommitted, Free, Eden, Survivor, Old, Humongous, Continuation];
        KINDS[usize::from(self.state().load(Relaxed) & KIND)]
    }

    pub(crate) fn is_young(self) -> bool {
        matches!(self.kind(), Eden | Survivor)
    }

    pub(crate) fn set(self, kind: RegionKind, is_tracked: bool) {
        self.state().store(kind as u8 | if is_tracked { TRACKED } else { 0 }, Relaxed);
    }

    pub(crate) fn is_tracked(self) -> bool {
        self.has(TRACKED)
    }

    pub(crate) fn is_condemned(self) -> bool {
        self.has(CONDEMNED)
    }

    /// Puts it in the collection set.
    pub(crate) fn condemn(self) {
        self.state().fetch_or(CONDEMNED, Relaxed);
        self.all.remembered.remove(self.space().filled());
    }

    #[inline(always)]
    pub(crate) fn reach(self) {
        if !self.has(REACHED) {
            self.state().fetch_or(REACHED, Relaxed);
        }
    }

    pub(crate) fn take_reached(self) -> bool {
        self.state().fetch_and(!REACHED, Relaxed) & REACHED != 0
    }

    /// It, and the regions that continue it.
    pub(crate) fn run(self) -> impl Iterator<Item = Self> + Clone {
        let rest = (self.index + 1..self.all.states.len()).map(move |index| self.all.get(index));
        [self].into_iter().chain(rest.take_while(|region| region.kind() == Continuation))
    }

    /// The addresses of the objects that start in it.
    pub(crate) fn extent(self) -> Range<Address> {
        self.space().bottom()..self.run().last().unwrap_or(self).space().top()
    }

    pub(crate) fn objects(self, _: Stopped) -> Run {
        // SAFETY: in a pause, all that mutators have taken has become objects.
        unsafe { Run::new(self.extent()) }
    }

    /// The object that a humongous region starts.
    pub(crate) fn humongous(self) -> Option<ObjectRef> {
        // SAFETY: regions are looked at in pauses, by when each that was taken has its object.
        (self.kind() == Humongous).then(|| unsafe { ObjectRef::at(self.space().bottom()) })
    }

    pub(crate) fn free_bytes(self) -> Bytes {
        self.space().end() - self.space().top()
    }

    /// Fills it to its end, if what is left can hold a filler.
    pub(crate) fn close(self, filler: &Filler) {
        let rest = self.free_bytes();
        if let Some(rest) = (rest >= filler.smallest()).then(|| self.space().bump(rest)).flatten() {
            filler.fill(rest);
        }
    }

    /// Frees it and the regions that continue it.
    pub(crate) fn free(self) {
        let Regions { remembered, marks, .. } = self.all;
        if !self.is_young() {
            remembered.remove(self.extent());
            marks.bitmap.uncover(self.extent());
        }
        for index in self.index..self.index + self.run().count() {
            marks.set_limit(index, Address::ZERO);
            self.all.get(index).space().clear();
            self.all.get(index).set(Free, false);
        }
    }

    /// Makes it free if it is not committed. False if the system refuses.
    fn commit(self) -> bool {
        let (space, is_new) = (self.space(), self.kind() == Uncommitted);
        if is_new && self.all.backing.move_end(space.bottom(), space.end()) {
            self.set(Free, false);
        }
        self.is_committed()
    }

    pub(crate) fn is_committed(self) -> bool {
        self.kind() != Uncommitted
    }
}
