//! Tables beside the heap, which take memory only where they are written.

#![allow(unsafe_code)]

use std::{
    io,
    marker::PhantomData,
    ops::{Deref, DerefMut},
    slice,
    sync::atomic::{AtomicU8, AtomicU64},
};

use heapspec_spec::Bytes;

use crate::os;

/// A type with no padding, for which any bits make a value.
pub(crate) trait Entry {}

impl Entry for u32 {}
impl Entry for u64 {}
impl Entry for AtomicU8 {}

/// A slice in a mapping of its own, all zero at first.
pub(crate) struct Table<T> {
    mapping: os::Table,
    length: usize,
    entries: PhantomData<T>,
}

impl<T: Entry> Table<T> {
    pub(crate) fn zeroed(length: usize) -> io::Result<Self> {
        let mapping = os::Table::zeroed(Bytes((length * size_of::<T>()) as u64))?;
        Ok(Self { mapping, length, entries: PhantomData })
    }
}

impl Table<AtomicU8> {
    /// The entries eight at a time, for use while no other thread writes them.
    pub(crate) fn words(&self) -> &[AtomicU64] {
        // SAFETY: the mapping is page-aligned and at least this long, and both types are atomic.
        unsafe { slice::from_raw_parts(self.mapping.as_ptr().cast(), self.length / 8) }
    }
}

impl<T: Entry> Deref for Table<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: the mapping is page-aligned and this long, and any bits make an entry.
        unsafe { slice::from_raw_parts(self.mapping.as_ptr().cast(), self.length) }
    }
}

impl<T: Entry> DerefMut for Table<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as for `deref`, and the table is borrowed exclusively.
        unsafe { slice::from_raw_parts_mut(self.mapping.as_ptr().cast(), self.length) }
    }
}
