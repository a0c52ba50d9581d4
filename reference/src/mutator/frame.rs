//! Frames: an interpreter's untagged slots, of which a map tells the references from the numbers.

use std::cell::Cell;

use super::{Mutator, Object, Target};
use crate::{
    error::{Error, Result},
    memory::ObjectRef,
    roots::Stack,
};

/// Which of a frame's slots hold references at some point in a method, as HotSpot's OopMaps say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReferenceMap(Box<[bool]>);

impl ReferenceMap {
    /// A map with one entry for each slot: whether it holds a reference.
    pub fn new(slots: impl IntoIterator<Item = bool>) -> Self {
        Self(slots.into_iter().collect())
    }
}

/// The slots of one frame. A collection finds the references exactly, and updates them in place.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'m> {
    mutator: &'m Mutator,
    slots: &'m [Cell<u64>],
    map: &'m [bool],
}

impl Mutator {
    /// Starts a frame whose slots are all zero or null.
    ///
    /// # Panics
    ///
    /// Where [`try_push_frame`](Self::try_push_frame) fails. The heap stays usable.
    pub fn push_frame(&mut self, map: &ReferenceMap) {
        self.try_push_frame(map).expect("there is no memory for a frame");
    }

    /// Starts a frame whose slots are all zero or null, if the system has the memory for it.
    #[inline]
    pub fn try_push_frame(&mut self, map: &ReferenceMap) -> Result<()> {
        let stack = &mut self.thread.stack;
        make_room(&mut stack.frames, 1)?;
        make_room(&mut stack.slots, map.0.len())?;
        make_room(&mut stack.map, map.0.len())?;
        stack.frames.push(stack.slots.len());
        stack.map.extend_from_slice(&map.0);
        stack.slots.resize(stack.map.len(), Cell::new(0));
        Ok(())
    }

    /// Ends the innermost frame.
    pub fn pop_frame(&mut self) -> Result<()> {
        let stack = &mut self.thread.stack;
        let start = stack.frames.pop().ok_or(Error::OutOfBounds)?;
        stack.slots.truncate(start);
        stack.map.truncate(start);
        Ok(())
    }

    /// Gives the innermost frame another map, which may be of another length. A slot that changes
    /// sides becomes zero or null, so a number is never taken for a reference.
    pub fn remap_frame(&mut self, map: &ReferenceMap) -> Result<()> {
        let stack = &mut self.thread.stack;
        let start = *stack.frames.last().ok_or(Error::OutOfBounds)?;
        let growth = (start + map.0.len()).saturating_sub(stack.slots.len());
        make_room(&mut stack.slots, growth)?;
        make_room(&mut stack.map, growth)?;
        let former = stack.slots[start..].iter().zip(&stack.map[start..]);
        for ((slot, _), _) in former.zip(&map.0).filter(|((_, was), is)| was != is) {
            slot.set(0);
        }
        stack.map.truncate(start);
        stack.map.extend_from_slice(&map.0);
        stack.slots.resize(stack.map.len(), Cell::new(0));
        Ok(())
    }

    /// A frame: the innermost at `depth` 0, its caller at 1, and so on.
    #[inline]
    pub fn frame(&self, depth: usize) -> Result<Frame<'_>> {
        let Stack { slots, map, frames, .. } = &self.thread.stack;
        let index = frames.len().checked_sub(depth).and_then(|above| above.checked_sub(1));
        let index = index.ok_or(Error::OutOfBounds)?;
        let range = frames[index]..frames.get(index + 1).copied().unwrap_or(slots.len());
        Ok(Frame { mutator: self, slots: &slots[range.clone()], map: &map[range] })
    }
}

/// The test is written out, so that it is all that a call pays and the growth after it needs none.
#[inline(always)]
fn make_room<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    if items.capacity() - items.len() < more {
        items.try_reserve(more).map_err(Error::no_memory)?;
    }
    Ok(())
}

impl<'m> Frame<'m> {
    /// Reads a slot that holds a number.
    #[inline]
    pub fn get(self, slot: usize) -> Result<u64> {
        Ok(self.slot(slot, false)?.get())
    }

    /// Sets a slot that holds a number.
    #[inline]
    pub fn set(self, slot: usize, bits: u64) -> Result<()> {
        self.slot(slot, false)?.set(bits);
        Ok(())
    }

    /// Reads a slot that holds a reference.
    #[inline]
    pub fn load(self, slot: usize) -> Result<Option<Object<'m>>> {
        let bits = self.slot(slot, true)?.get();
        // SAFETY: the map says that the slot holds a reference, so every collection updates it.
        Ok(unsafe { ObjectRef::from_bits(bits) }.map(|raw| self.mutator.object(raw)))
    }

    /// Sets a slot that holds a reference.
    #[inline]
    pub fn store(self, slot: usize, target: impl Target) -> Result<()> {
        self.slot(slot, true)?.set(ObjectRef::to_bits(target.resolve(self.mutator)?));
        Ok(())
    }

    #[inline]
    fn slot(self, slot: usize, is_reference: bool) -> Result<&'m Cell<u64>> {
        let found = self.slots.get(slot).ok_or(Error::OutOfBounds)?;
        if self.map[slot] == is_reference { Ok(found) } else { Err(Error::WrongKind) }
    }
}
