//! CMS's old generation: lists of the free blocks below a space's top, and the sweep that makes them.
//!
//! A free block is a filler, so the space can always be walked. Its mark word holds its list's next
//! block. A sweep starts the lists afresh, and makes one block of each run of dead objects and
//! former blocks: that is all the coalescing there is.

use std::{
    io, iter,
    ops::Range,
    sync::{Mutex, MutexGuard, PoisonError},
};

use heapspec_spec::Bytes;

use super::{Backing, ContiguousSpace, Marks, SlotSet};
use crate::{
    classes::{Classes, Filler},
    error::Fault,
    memory::{Block, MarkWord, ObjectRef, Run},
    startup::layout::DataModel,
    units::{Address, Alignment},
};

/// Blocks of fewer words than this have a list for each size, and larger ones for each power of two.
const SMALL_WORDS: u64 = 64;
const LISTS: usize = 96;

/// The most that one filler is sure to cover.
const LARGEST: Bytes = Bytes::gib(1);

pub(crate) struct FreeLists {
    pub(crate) marks: Marks,
    /// The slots that may refer to the young generation.
    pub(crate) remembered: SlotSet,
    /// The slots that have been given an old target since marking began.
    pub(crate) modified: SlotSet,
    filler: Filler,
    /// The least that an object counts as, and that a split leaves (`cms.least-block`).
    least: Bytes,
    state: Mutex<State>,
}

struct State {
    heads: [Option<ObjectRef>; LISTS],
    used: Bytes,
    /// What the workers keep for themselves (`cms.promotion`).
    overhead: Bytes,
    is_marking: bool,
    unswept: Range<Address>,
}

impl FreeLists {
    pub(super) fn new(
        backing: &mut Backing,
        old: Range<Address>,
        model: &DataModel,
    ) -> io::Result<Self> {
        let (used, overhead, is_marking, unswept) = Default::default();
        Ok(Self {
            marks: Marks::covering(backing, old.clone(), Alignment::from_log2(62))?,
            remembered: SlotSet::covering(backing, old.clone())?,
            modified: SlotSet::covering(backing, old)?,
            filler: Filler::new(model),
            least: model.alignment().up(Bytes(24)),
            state: Mutex::new(State { heads: [None; LISTS], used, overhead, is_marking, unswept }),
        })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `cms.used`
    pub(super) fn used(&self) -> Bytes {
        let state = self.state();
        state.used + state.overhead
    }

    pub(crate) fn set_overhead(&self, overhead: Bytes) {
        self.state().overhead = overhead;
    }

    /// Takes the first block that fits, or else room from the top of the space.
    pub(crate) fn take(&self, space: &ContiguousSpace, size: Bytes) -> Option<Block> {
        let (state, charge) = (&mut *self.state(), size.max(self.least));
        if state.used + state.overhead + charge > space.capacity() {
            return None;
        }
        let listed = (list_of(size)..LISTS).find_map(|list| self.unlink(state, list, size));
        let block = match listed {
            Some(mut whole) => {
                let block = whole.take(size);
                self.add(state, whole);
                block
            }
            None => space.bump(size),
        };
        block.inspect(|_| state.used += charge)
    }

    /// Takes back a block that has not become an object.
    pub(crate) fn give_back(&self, block: Block) {
        let state = &mut *self.state();
        state.used -= block.size().max(self.least);
        self.add(state, block);
    }

    /// An object that is made during a cycle outlives it (`cms.floating-garbage`).
    pub(crate) fn mark_new(&self, start: Address, size: Bytes) {
        if self.marks.is_white(start) {
            self.marks.bitmap.claim(start, size);
        }
    }

    fn unlink(&self, state: &mut State, list: usize, size: Bytes) -> Option<Block> {
        let fits = |block| {
            let found = self.filler.size_of(block);
            found == size || found >= size + self.least
        };
        let tried = if list < SMALL_WORDS as usize { 1 } else { usize::MAX };
        let befores = iter::once(None).chain(blocks(state.heads[list]).map(Some));
        let mut pairs = befores.zip(blocks(state.heads[list])).take(tried);
        let (before, block) = pairs.find(|&(_, block)| fits(block))?;
        match before {
            Some(before) => before.set_mark(block.mark()),
            None => state.heads[list] = blocks(Some(block)).nth(1),
        }
        // SAFETY: a free block holds no object, and its list no longer has it.
        Some(unsafe { Block::new(block.address()..block.address() + self.filler.size_of(block)) })
    }

    fn add(&self, state: &mut State, mut free: Block) {
        while free.size() > Bytes::ZERO {
            let size = if free.size() > LARGEST * 2 { LARGEST } else { free.size() };
            let start = self.filler.fill(free.take(size).expect("it has that much")).range().start;
            // SAFETY: the filler starts there.
            let (block, head) = (unsafe { ObjectRef::at(start) }, &mut state.heads[list_of(size)]);
            block.set_mark(MarkWord::linking(head.replace(block)));
        }
    }

    /// Every block on a list is a filler of that list's sizes, and the objects are all that is used.
    pub(super) fn check(&self, classes: &Classes, objects: Run) -> Result<(), Fault> {
        let state = self.state();
        for (list, &head) in state.heads.iter().enumerate() {
            for block in blocks(head) {
                let is_free =
                    classes.is_filler(block) && list_of(self.filler.size_of(block)) == list;
                Fault::unless(is_free, "a free list has a wrong block", block.address())?;
            }
        }
        let is_right = self.charge(classes, objects) == state.used;
        Fault::unless(is_right, "the count of used bytes is wrong", objects.range().start)
    }

    /// What the objects of a run count as.
    fn charge(&self, classes: &Classes, objects: Run) -> Bytes {
        let objects = classes.walk(objects).filter(|(it, _)| !classes.is_filler(it.object()));
        objects.map(|(_, size)| size.max(self.least)).sum()
    }
}

/// The phases of a cycle, each of which a pause begins.
impl FreeLists {
    pub(crate) fn is_marking(&self) -> bool {
        self.state().is_marking
    }

    pub(crate) fn start_marking(&self, reserved: &Range<Address>) {
        self.state().is_marking = true;
        self.marks.set_limit(0, reserved.end);
    }

    pub(crate) fn start_sweeping(&self, space: &ContiguousSpace) {
        let state = &mut *self.state();
        (state.heads, state.is_marking, state.unswept) = ([None; LISTS], false, space.filled());
    }

    /// Frees up to so many runs of dead objects, and says whether that was the last.
    pub(crate) fn sweep(&self, space: &ContiguousSpace, classes: &Classes, runs: u64) -> bool {
        let state = &mut *self.state();
        for _ in 0..runs {
            let Some(gap) = self.marks.bitmap.first_gap(state.unswept.clone()) else {
                state.unswept = Range::default();
                break;
            };
            state.unswept.start = gap.end;
            // SAFETY: marking covers whole objects, so objects and fillers fill the gap.
            state.used -= self.charge(classes, unsafe { Run::new(gap.clone()) });
            self.remembered.remove(gap.clone());
            if gap.end == space.top() {
                space.set_top(gap.start);
            } else {
                // SAFETY: nothing that is alive refers to these objects, and no list has any of it.
                self.add(state, unsafe { Block::new(gap) });
            }
        }
        state.unswept.is_empty()
    }

    /// Ends a cycle, whether it has finished or not.
    pub(crate) fn end_cycle(&self, space: &ContiguousSpace) {
        let state = &mut *self.state();
        (state.is_marking, state.unswept) = (false, Range::default());
        self.marks.reset([space.filled()]);
        self.modified.remove(space.filled());
    }

    /// Starts afresh from a space that has been compacted.
    pub(super) fn reset(&self, classes: &Classes, objects: Run) {
        let state = &mut *self.state();
        (state.heads, state.overhead) = ([None; LISTS], Bytes::ZERO);
        state.used = self.charge(classes, objects);
    }
}

fn list_of(size: Bytes) -> usize {
    match size.0 >> Alignment::WORD.log2() {
        words @ ..SMALL_WORDS => words as usize,
        words => (SMALL_WORDS as u32 + words.ilog2() - SMALL_WORDS.ilog2()).min(LISTS as u32 - 1)
            as usize,
    }
}

fn blocks(head: Option<ObjectRef>) -> impl Iterator<Item = ObjectRef> {
    // SAFETY: a block that is on a list has such a mark.
    iter::successors(head, |block| unsafe { block.mark().link() })
}
