//! A table that is read without a lock. An entry is put there once, and taken away only in a pause.

use std::{
    marker::PhantomData,
    ptr,
    sync::{
        OnceLock,
        atomic::{
            AtomicPtr,
            Ordering::{Acquire, Release},
        },
    },
};

use triomphe::Arc;

use crate::{
    error::{Error, Result},
    memory::ClassNumber,
};

/// How many entries are found with no search. Each later block is as large as all before it.
const FIRST: usize = 128;
const LATER_BLOCKS: usize = (ClassNumber::LIMIT / FIRST).ilog2() as usize;

/// An entry that is gone costs one null pointer.
pub(super) struct ClassTable<T> {
    first: Box<[AtomicPtr<T>; FIRST]>,
    later: [OnceLock<Vec<AtomicPtr<T>>>; LATER_BLOCKS],
    owns: PhantomData<Arc<T>>,
}

/// Takes the first few entries.
impl<T> FromIterator<T> for ClassTable<T> {
    fn from_iter<I: IntoIterator<Item = T>>(entries: I) -> Self {
        let mut entries = entries.into_iter().map(|it| Arc::into_raw(Arc::new(it)).cast_mut());
        let first = Box::new(std::array::from_fn(|_| {
            entries.next().map(AtomicPtr::new).unwrap_or_default()
        }));
        Self { first, later: Default::default(), owns: PhantomData }
    }
}

impl<T> ClassTable<T> {
    #[inline(always)]
    pub(super) fn get(&self, index: usize) -> Option<&T> {
        // SAFETY: it is null or an entry, which `remove` frees only when no one uses it.
        unsafe { self.place(index)?.load(Acquire).as_ref() }
    }

    #[inline(always)]
    fn place(&self, index: usize) -> Option<&AtomicPtr<T>> {
        self.first.get(index).or_else(|| self.later(index))
    }

    #[inline(never)]
    fn later(&self, index: usize) -> Option<&AtomicPtr<T>> {
        let block = (index / FIRST).ilog2() as usize;
        Some(&self.later.get(block)?.get()?[index - (FIRST << block)])
    }

    /// Sets an entry that is empty. One thread at a time may call it.
    pub(super) fn put(&self, index: usize, entry: T) -> Result<()> {
        if self.place(index).is_none() {
            let (block, mut empty) = ((index / FIRST).ilog2() as usize, Vec::new());
            empty.try_reserve_exact(FIRST << block).map_err(Error::no_memory)?;
            empty.resize_with(FIRST << block, AtomicPtr::default);
            self.later[block].get_or_init(|| empty);
        }
        let entry = Arc::into_raw(Arc::try_new(entry).map_err(Error::no_memory)?);
        self.place(index).expect("its block is there").store(entry.cast_mut(), Release);
        Ok(())
    }

    /// # Safety
    ///
    /// Nothing that [`get`](Self::get) has given for this entry is used again.
    pub(super) unsafe fn remove(&self, index: usize) {
        let entry = self.place(index).map(|place| place.swap(ptr::null_mut(), Acquire));
        // SAFETY: the pointer came from `into_raw`, and the table no longer has it.
        drop(entry.filter(|it| !it.is_null()).map(|it| unsafe { Arc::from_raw(it) }));
    }
}

impl<T> Drop for ClassTable<T> {
    fn drop(&mut self) {
        for index in (0..).take_while(|&index| self.place(index).is_some()) {
            // SAFETY: the table is borrowed exclusively.
            unsafe { self.remove(index) }
        }
    }
}
