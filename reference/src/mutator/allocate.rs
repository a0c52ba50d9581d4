//! Allocation: from the thread's buffer, then wherever the collector has room, and at last with the
//! world stopped.

use heapspec_spec::{Bytes, Kind};

use super::{Local, Mutator, Object, object::Resolve};
use crate::{
    classes::{Class, Field, Reference},
    collectors::Request,
    error::{Error, Result},
    memory::{self, Blank, Block, ClassNumber, ObjectRef, Slot},
    policy::tlab::Miss,
    thread::Buffer,
};

impl Mutator {
    /// A new instance, with every field zero or null.
    #[inline(always)]
    pub fn allocate(&mut self, class: &Class) -> Result<Object<'_>> {
        let size = class.size.size_in(self.format.heap);
        let raw = match self.thread.buffer.take(size) {
            // SAFETY: only a class of this heap has a size that fits, and the overrun is free.
            Some(block) => unsafe {
                memory::initialise(block.start(), &class.header, size);
                ObjectRef::at(block.start())
            },
            None => self.allocate_instance_slowly(class)?,
        };
        Ok(self.object(raw))
    }

    /// A new instance with some references set, as a constructor would. It does what
    /// [`allocate`](Self::allocate) and [`store`](Object::store) do, and is faster because a new
    /// object's class is known and it needs no barrier.
    #[inline(always)]
    pub fn allocate_with<R: Reference, const N: usize>(
        &mut self,
        class: &Class,
        fields: [(&Field<R>, Local); N],
    ) -> Result<Object<'_>> {
        let is_young = self.thread.buffer.fits(class.size.size_in(self.format.heap));
        if !(is_young && fields.iter().all(|(field, _)| field.key == class.word)) {
            // The copy keeps the fast path from putting `fields` in memory.
            let raw = self.allocate_then_store(class, &{ fields })?;
            return Ok(self.object(raw));
        }
        let object = self.allocate(class)?;
        for (field, target) in fields {
            // SAFETY: the field is of the object's own class, and holds a reference.
            let slot = unsafe { Slot::at(object.raw.address() + field.offset()) };
            R::store(&object.mutator.format.oops, slot, target.resolve(object.mutator)?);
        }
        Ok(object)
    }

    /// A new array, with every element zero or null. One that is longer than the layout allows
    /// exhausts the heap at once (`layout.max-array-length`).
    #[inline]
    pub fn allocate_array(&mut self, element: Kind, length: u32) -> Result<Object<'_>> {
        let blank = self.blank_array(element, length).ok_or(Error::Exhausted)?;
        let raw = match self.thread.buffer.take(blank.size()) {
            Some(block) => {
                memory::prefetch(block.start() + memory::WRITE_AHEAD + memory::CACHE_LINE);
                // SAFETY: the block is ours, and the overrun is free.
                unsafe { memory::initialise(block.start(), &[0; 2], blank.size()) };
                blank.make_unzeroed(block)
            }
            None => self.allocate_array_slowly(element, length)?,
        };
        Ok(self.object(raw))
    }

    /// Takes an empty TLAB, as the main thread of a JVM has one when its program starts. It does
    /// nothing if TLABs are off, or the thread has one with room, or eden has no room for one.
    pub fn take_tlab(&mut self) {
        if self.thread.buffer.free() == Bytes::ZERO {
            self.in_new_buffer(Bytes::ZERO);
        }
    }

    /// Puts an array of exactly `size` bytes straight into the old generation, to stand for the
    /// objects that a JVM starts with. Counters and statistics are as new afterwards.
    pub fn settle(&mut self, size: Bytes) -> Result<Object<'_>> {
        let layout = self.format.arrays[Kind::Long as usize];
        let length = size.saturating_sub(layout.base()).0 / layout.element().0;
        let blank = u32::try_from(length).ok().and_then(|it| self.blank_array(Kind::Long, it));
        let blank = blank.filter(|blank| blank.size() == size).ok_or(Error::NoSuchSize)?;
        let raw = self.until_stopped(|collector, world| collector.settle(world, &blank));
        Ok(self.object(raw.ok_or(Error::Exhausted)?))
    }

    #[inline(always)]
    fn blank_array(&self, element: Kind, length: u32) -> Option<Blank> {
        let (layout, class) = (self.format.arrays[element as usize], ClassNumber::array(element));
        // SAFETY: it is this heap's layout for such arrays.
        let blank =
            || unsafe { Blank::new(self.format.header, class, Some(length), layout.size(length)) };
        (length <= layout.max_length()).then(blank)
    }

    #[cold]
    #[inline(never)]
    fn allocate_instance_slowly(&mut self, class: &Class) -> Result<ObjectRef> {
        if class.heap() != self.format.heap {
            return Err(Error::Foreign);
        }
        let size = class.layout().size();
        // SAFETY: the class is of this heap, and that is its size.
        let blank = unsafe { Blank::new(self.format.header, class.number(), None, size) };
        self.scope(|mutator, [mirror]| {
            // The class must not be unloaded before its instance is there to keep it.
            mutator.set(mirror, mutator.mirror(class)?)?;
            mutator.allocate_slowly(blank)
        })
    }

    /// It takes no [`Blank`], which the fast path would then have to put in memory.
    #[cold]
    #[inline(never)]
    fn allocate_array_slowly(&mut self, element: Kind, length: u32) -> Result<ObjectRef> {
        self.allocate_slowly(self.blank_array(element, length).ok_or(Error::Exhausted)?)
    }

    #[cold]
    #[inline(never)]
    fn allocate_then_store<R: Reference>(
        &mut self,
        class: &Class,
        fields: &[(&Field<R>, Local)],
    ) -> Result<ObjectRef> {
        let object = self.allocate(class)?;
        fields.iter().try_for_each(|&(field, target)| object.store(field, target))?;
        Ok(object.raw)
    }

    /// This comes round every few kilobytes, so it is also where an allocating thread polls.
    #[inline(never)]
    fn allocate_slowly(&mut self, blank: Blank) -> Result<ObjectRef> {
        self.poll();
        let size = blank.size();
        match self.thread.buffer.take_slowly(size).or_else(|| self.in_new_buffer(size)) {
            Some(block) => Ok(blank.make(block)),
            None => self.outside_buffer(&blank).ok_or(Error::Exhausted),
        }
    }

    fn in_new_buffer(&mut self, size: Bytes) -> Option<Block> {
        let collector = &self.heap.0.collector;
        let (buffer, sizer) = (&mut self.thread.buffer, self.thread.sizer.as_mut()?);
        let miss = sizer.miss(size, buffer.free(), collector.buffer_room());
        if miss != Miss::Outside {
            buffer.retire(&self.format.filler);
        }
        let Miss::Refill(length) = miss else { return None };
        *buffer = Buffer::new(collector.take_buffer(length)?, sizer.reserve());
        sizer.refilled(length);
        collector.new_eden().inspect(|eden| self.thread.barrier.exempt(eden));
        buffer.take_slowly(size)
    }

    /// A thread that loses the race to collect tries again in what the winner freed, so several
    /// that run out at once cause one collection.
    fn outside_buffer(&mut self, blank: &Blank) -> Option<ObjectRef> {
        loop {
            if let Some(object) = self.heap.0.collector.allocate(blank) {
                return Some(object);
            }
            let collected = self.try_collecting(|collector, world| {
                collector.may_move(world).then(|| collector.collect_and_allocate(world, blank))
            });
            match collected {
                Some(Some(object)) => return object,
                Some(None) => {
                    self.put_off(Request::Young);
                    let object = self.heap.0.collector.allocate_anywhere(blank);
                    if object.is_some() || !self.wait_for_pins() {
                        return object;
                    }
                }
                None => {}
            }
        }
    }
}
