//! Tables beside the heap, which take memory only where they are written.

use std::{
    io,
    marker::PhantomData,
    ops::{Deref, DerefMut, Range},
    ptr, slice,
    sync::{
        Arc,
        atomic::{AtomicU8, AtomicU32, AtomicU64},
    },
};

use heapspec_spec::Bytes;

use crate::{os::Mapping, units::Address};

/// A type with no padding, for which any bits make a value.
pub(crate) trait Entry {}

impl Entry for u64 {}
impl Entry for AtomicU8 {}
impl Entry for AtomicU32 {}
impl Entry for AtomicU64 {}

/// A slice with an entry for each granule of a part of the heap, all zero at first. Any entry can be
/// read, and those of committed memory can be written.
pub(crate) struct Table<T> {
    mapping: Arc<Mapping>,
    start: Address,
    length: usize,
    entries: PhantomData<T>,
}

/// The means to commit a table's entries along with the memory that they stand for.
pub(crate) struct Coverage {
    mapping: Arc<Mapping>,
    heap: Range<Address>,
    granule: Bytes,
    entry: Bytes,
}

impl<T: Entry> Table<T> {
    /// A table for `heap`, which may be longer than that needs.
    pub(crate) fn covering(heap: Range<Address>, granule: Bytes) -> io::Result<(Self, Coverage)> {
        // Whole words of bytes, for `words`.
        let length = (heap.end - heap.start).0.div_ceil(granule.0).next_multiple_of(8);
        let entry = Bytes(size_of::<T>() as u64);
        let mapping = Arc::new(Mapping::zeros(entry * length)?);
        let coverage = Coverage { mapping: mapping.clone(), heap, granule, entry };
        let (start, length) = (mapping.start(), length as usize);
        Ok((Self { mapping, start, length, entries: PhantomData }, coverage))
    }

    #[inline(always)]
    fn pointer<U>(&self) -> *mut U {
        ptr::with_exposed_provenance_mut(self.start.0 as usize)
    }
}

impl Coverage {
    /// Makes the entries for these addresses writable, as far as the table covers them.
    pub(crate) fn commit(&self, range: &Range<Address>) -> io::Result<()> {
        let offset =
            |address: Address| address.clamp(self.heap.start, self.heap.end) - self.heap.start;
        let (first, end) =
            (offset(range.start).0 / self.granule.0, offset(range.end).0.div_ceil(self.granule.0));
        let start = self.mapping.start();
        self.mapping.commit(start + self.entry * first..start + self.entry * end)
    }
}

impl<T: Entry> Table<T> {
    /// Makes every entry zero again, and gives back the memory unless it is locked.
    pub(crate) fn clear(&mut self) {
        if self.mapping.discard().is_err() {
            // SAFETY: the table is borrowed exclusively, is whole words, and any bits make an entry.
            let words: &mut [u64] =
                unsafe { slice::from_raw_parts_mut(self.pointer(), size_of_val(&**self) / 8) };
            words.iter_mut().filter(|word| **word != 0).for_each(|word| *word = 0);
        }
    }
}

impl Table<AtomicU8> {
    /// The entries eight at a time, for use while no other thread writes the same eight.
    pub(crate) fn words(&self) -> &[AtomicU64] {
        // SAFETY: the mapping is page-aligned and at least this long, and both types are atomic.
        unsafe { slice::from_raw_parts(self.pointer(), self.length / 8) }
    }
}

impl<T: Entry> Deref for Table<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: the mapping is page-aligned, readable and this long, and any bits make an entry.
        unsafe { slice::from_raw_parts(self.pointer(), self.length) }
    }
}

impl<T: Entry> DerefMut for Table<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as for `deref`, and the table is borrowed exclusively. By this module's invariant
        // only the entries of committed memory are written, and those are committed too.
        unsafe { slice::from_raw_parts_mut(self.pointer(), self.length) }
    }
}
