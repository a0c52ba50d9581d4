//! Loads, stores and copies.

use std::{
    ptr,
    sync::atomic::{AtomicU8, AtomicU16, AtomicU32, AtomicU64, Ordering},
};

use heapspec_spec::Bytes;

use crate::units::Address;

#[inline(always)]
fn pointer<T>(address: Address) -> *mut T {
    ptr::with_exposed_provenance_mut(address.0 as usize)
}

/// An unsigned integer as wide as a field. Its address is always a multiple of its size.
pub(crate) trait Scalar: Copy {
    /// # Safety
    ///
    /// The address is committed and aligned, and any access that can race with this one is atomic
    /// and of the same width.
    unsafe fn load(address: Address, order: Ordering) -> Self;

    /// # Safety
    ///
    /// As for [`load`](Self::load), and the value is one that the address may hold.
    unsafe fn store(self, address: Address, order: Ordering);
}

macro_rules! scalars {
    ($($scalar:ty: $atomic:ty),*) => {$(
        impl Scalar for $scalar {
            #[inline(always)]
            unsafe fn load(address: Address, order: Ordering) -> Self {
                // SAFETY: the caller vouches for the address.
                unsafe { <$atomic>::from_ptr(pointer(address)) }.load(order)
            }

            #[inline(always)]
            unsafe fn store(self, address: Address, order: Ordering) {
                // SAFETY: as for `load`.
                unsafe { <$atomic>::from_ptr(pointer(address)) }.store(self, order);
            }
        }
    )*};
}

scalars!(u8: AtomicU8, u16: AtomicU16, u32: AtomicU32, u64: AtomicU64);

/// Replaces a word if it is `former`, or else gives it. Nothing is ordered by this.
///
/// # Safety
///
/// As for [`Scalar::store`].
#[inline(always)]
pub(super) unsafe fn compare_exchange(address: Address, former: u64, new: u64) -> Result<(), u64> {
    // SAFETY: the caller vouches for the address.
    let word = unsafe { AtomicU64::from_ptr(pointer(address)) };
    word.compare_exchange(former, new, Ordering::Relaxed, Ordering::Relaxed).map(drop)
}

/// # Safety
///
/// The range is committed, and no other thread can reach it.
#[inline]
pub(super) unsafe fn zero(start: Address, size: Bytes) {
    // SAFETY: the caller vouches for the range, and Rust holds no reference into the heap.
    unsafe { pointer::<u8>(start).write_bytes(0, size.0 as usize) }
}

/// How much [`initialise`] writes without a test.
const STEP: Bytes = Bytes(32);

/// How far past an object's end [`initialise`] may write.
pub(crate) const OVERRUN: Bytes = Bytes(56);

/// Gives a new object its first two words and zeroes the rest. A small one takes a few
/// stores and no loop, so up to [`OVERRUN`] bytes after it are zeroed too.
///
/// # Safety
///
/// As for [`zero`], of the object and its overrun.
#[inline(always)]
pub(crate) unsafe fn initialise(start: Address, header: &[u64; 2], size: Bytes) {
    // SAFETY: every store is within the object or its overrun.
    unsafe {
        pointer::<[u64; 2]>(start).copy_from_nonoverlapping(header, 1);
        zero(start + STEP / 2, STEP / 2);
        if size > STEP {
            zero_rest(start + STEP, size - STEP);
        }
    }
}

#[cold]
#[inline]
unsafe fn zero_rest(start: Address, size: Bytes) {
    // SAFETY: an object is whole words, so two steps end within its overrun.
    unsafe {
        zero(start, STEP * 2);
        if size > STEP * 2 {
            zero(start + STEP * 2, size - STEP * 2);
        }
    }
}

/// Copies memory. The two ranges may overlap.
///
/// # Safety
///
/// Both are committed. No other thread writes the first, or can reach the second.
#[inline(always)]
pub(crate) unsafe fn copy(from: Address, to: Address, size: Bytes) {
    // SAFETY: the caller vouches for the ranges, and each arm has a size that it can copy.
    unsafe {
        match size.0 {
            8..16 => copy_ends::<u64>(from, to, size),
            16..=32 => copy_ends::<u128>(from, to, size),
            33..=64 => copy_ends::<[u128; 2]>(from, to, size),
            size => ptr::copy(pointer::<u8>(from), pointer(to), size as usize),
        }
    }
}

/// Copies from once to twice the size of `T` with no loop: the first `T`, and the last.
#[inline(always)]
unsafe fn copy_ends<T>(from: Address, to: Address, size: Bytes) {
    let last = size - Bytes(size_of::<T>() as u64);
    // SAFETY: both ends lie within the ranges.
    unsafe {
        let head = pointer::<T>(from).read_unaligned();
        let tail = pointer::<T>(from + last).read_unaligned();
        pointer::<T>(to).write_unaligned(head);
        pointer::<T>(to + last).write_unaligned(tail);
    }
}

/// How much one [`prefetch`] brings.
pub(crate) const CACHE_LINE: Bytes = Bytes(64);

/// How far ahead whoever fills memory asks for it. A store that misses the cache holds up all those
/// behind it, and the processor's own prefetching stops at each page's end.
pub(crate) const WRITE_AHEAD: Bytes = Bytes(2048);

/// Asks for the cache line at an address, which need not be mapped.
#[inline(always)]
pub(crate) fn prefetch(address: Address) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch is a hint that never faults, and every x86-64 processor has it.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(pointer(address));
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}
