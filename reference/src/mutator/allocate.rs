//! Allocation: from the thread's buffer, then from eden by compare-and-swap, then as the policy
//! decides under the heap's lock, and at last with the world stopped.

use heapspec_spec::{Bytes, Kind};

use super::{
    Local, Mutator, Object,
    buffer::{self, Buffer},
    object::Resolve,
};
use crate::{
    Class, Error, Field, Reference, Result,
    generations::{Generations, Occupancy},
    memory::{self, ClassNumber, ObjectRef, Slot},
    tlab::Miss,
    units::Address,
};

impl Mutator {
    /// A new instance, with every field zero or null.
    #[inline(always)]
    pub fn allocate(&mut self, class: &Class) -> Result<Object<'_>> {
        let size = class.size.size_in(self.format.heap);
        let raw = if self.thread.buffer.fits(size) {
            let address = self.thread.buffer.take(size);
            memory::initialise(address, &class.header, size);
            ObjectRef::at(address)
        } else {
            self.allocate_slowly(class)?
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
            let slot = Slot(object.raw.address() + field.offset());
            R::store(&object.mutator.format.encoding, slot, target.resolve(object.mutator)?);
        }
        Ok(object)
    }

    /// A new array, with every element zero or null. One that is longer than the layout allows
    /// exhausts the heap at once (`layout.max-array-length`).
    #[inline]
    pub fn allocate_array(&mut self, element: Kind, length: u32) -> Result<Object<'_>> {
        let layout = self.format.arrays[element as usize];
        if length > layout.max_length() {
            return Err(Error::Exhausted);
        }
        let size = layout.size(length);
        let address = if self.thread.buffer.fits(size) {
            let address = self.thread.buffer.take(size);
            memory::zero(address, size);
            address
        } else {
            self.zeroed(size).ok_or(Error::Exhausted)?
        };
        Ok(self.object(self.format.header.make_array(address, ClassNumber::array(element), length)))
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
        let length = u32::try_from(length).ok().filter(|&length| layout.size(length) == size);
        let length = length.ok_or(Error::NoSuchSize)?;
        let fresh = self.heap.0.initial_policy;
        let address = self.until_stopped(|policy, world| {
            *policy = fresh;
            let address = policy.make_resident(world, size)?;
            Some(zeroed_in(world, address, size))
        });
        let (address, class) = (address.ok_or(Error::Exhausted)?, ClassNumber::array(Kind::Long));
        Ok(self.object(self.format.header.make_array(address, class, length)))
    }

    #[cold]
    #[inline(never)]
    fn allocate_slowly(&mut self, class: &Class) -> Result<ObjectRef> {
        if class.heap() != self.format.heap {
            return Err(Error::Foreign);
        }
        let address = self.zeroed(class.layout().size()).ok_or(Error::Exhausted)?;
        Ok(self.format.header.make_instance(address, class.number()))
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
    fn zeroed(&mut self, size: Bytes) -> Option<Address> {
        self.poll();
        (self.thread.buffer.take_zeroed(size))
            .or_else(|| self.in_new_buffer(size))
            .or_else(|| self.outside_buffer(size))
    }

    fn in_new_buffer(&mut self, size: Bytes) -> Option<Address> {
        let eden = &self.heap.0.eden;
        let capacity = eden.capacity();
        let occupancy = Occupancy { used: eden.used(), capacity, max: capacity };
        let (buffer, sizer) = (&mut self.thread.buffer, self.thread.sizer.as_mut()?);
        let miss = sizer.miss(size, buffer.free(), occupancy);
        if miss != Miss::Outside {
            buffer.retire(&self.format.filler);
        }
        let Miss::Refill(length) = miss else { return None };
        let start = eden.bump(length)?;
        sizer.refilled(length);
        *buffer = Buffer::new(start..start + length, sizer.reserve(), eden.stale_until());
        buffer.take_zeroed(size)
    }

    /// A thread that loses the race to collect tries again in what the winner freed, so several
    /// that run out at once cause one collection.
    fn outside_buffer(&mut self, size: Bytes) -> Option<Address> {
        loop {
            if let Some(address) = self.in_eden(size).or_else(|| self.under_lock(size)) {
                return Some(address);
            }
            let collected = self.try_collecting(|policy, world| {
                let address = policy.collect_and_allocate(world, size)?;
                Some(zeroed_in(world, address, size))
            });
            if let Some(address) = collected {
                return address;
            }
        }
    }

    fn in_eden(&self, size: Bytes) -> Option<Address> {
        let eden = &self.heap.0.eden;
        let address = self.pretenuring.admits(size).then(|| eden.bump(size))??;
        buffer::zero(address..address + size, eden.stale_until());
        Some(address)
    }

    fn under_lock(&self, size: Bytes) -> Option<Address> {
        let state = &mut *self.heap.0.state();
        let address = state.policy.allocate(&mut state.generations, size)?;
        Some(zeroed_in(&state.generations, address, size))
    }
}

/// Zeroes a block that the policy has just taken from some space.
fn zeroed_in(generations: &Generations, address: Address, size: Bytes) -> Address {
    let space = generations.space_of(address).expect("the block is in a space");
    buffer::zero(address..address + size, generations.space(space).stale_until());
    address
}
