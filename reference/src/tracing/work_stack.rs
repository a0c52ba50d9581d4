//! The stacks of work that a collection has yet to do.
//!
//! A stack grows as far as the system lets it. Then it *overflows*: it drops what is pushed, and the
//! collector finds that work again by scanning the heap. So no collection fails for want of memory.

use std::{collections::TryReserveError, mem};

/// How many items a stack is sure to have room for.
const RESERVED: usize = 1024;

/// The memory that a stack starts with, which is kept between collections.
pub(crate) struct Reserve<T>(Vec<T>);

impl<T> Reserve<T> {
    pub(crate) fn new() -> Result<Self, TryReserveError> {
        let mut items = Vec::new();
        items.try_reserve_exact(RESERVED)?;
        Ok(Self(items))
    }

    pub(crate) fn stack(&mut self) -> WorkStack<'_, T> {
        WorkStack { items: mem::take(&mut self.0), overflowed: false, reserve: self }
    }
}

pub(crate) struct WorkStack<'a, T> {
    items: Vec<T>,
    overflowed: bool,
    reserve: &'a mut Reserve<T>,
}

impl<T> WorkStack<'_, T> {
    #[inline(always)]
    pub(crate) fn push(&mut self, item: T) {
        if self.items.len() == self.items.capacity() {
            self.grow_and_push(item);
        } else {
            self.items.push(item);
        }
    }

    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<T> {
        self.items.pop()
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.items.len()
    }

    /// Takes out up to `most` of the oldest items, which tend to lead to the most work.
    pub(crate) fn take_oldest(&mut self, most: usize) -> impl Iterator<Item = T> {
        (0..most.min(self.len())).rev().map(|index| self.items.swap_remove(index))
    }

    /// Whether it has dropped an item since the last call.
    pub(crate) fn take_overflow(&mut self) -> bool {
        mem::take(&mut self.overflowed)
    }

    #[cold]
    #[inline(never)]
    fn grow_and_push(&mut self, item: T) {
        self.overflowed = self.overflowed || self.items.try_reserve(1).is_err();
        if !self.overflowed {
            self.items.push(item);
        }
    }
}

/// A stack that has grown gives its memory back, if it can get a small one in exchange.
impl<T> Drop for WorkStack<'_, T> {
    fn drop(&mut self) {
        let smaller = (self.items.capacity() > RESERVED).then(Reserve::new).and_then(Result::ok);
        *self.reserve = smaller.unwrap_or_else(|| Reserve(mem::take(&mut self.items)));
    }
}
