//! Every call to the operating system.

#![allow(unsafe_code)]

use std::{io, ops::Range, ptr};

use heapspec_spec::Bytes;
use libc::{c_int, c_void};

use crate::units::{Address, Alignment};

/// Pages that count against the system's limits from when they are made writable. So, as in HotSpot,
/// it is a commit that fails when there is not the memory, and not a later access.
const PRIVATE: c_int = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;

/// What `madvise` can be asked on Linux. Elsewhere it is not asked: `MADV_DONTNEED`, for one, does
/// not promise zeros there.
#[derive(Clone, Copy)]
enum Advice {
    Discard,
    Populate,
    HugePages,
}

impl Advice {
    #[cfg(target_os = "linux")]
    fn number(self) -> Option<c_int> {
        Some(match self {
            Self::Discard => libc::MADV_DONTNEED,
            Self::Populate => libc::MADV_POPULATE_WRITE,
            Self::HugePages => libc::MADV_HUGEPAGE,
        })
    }

    #[cfg(not(target_os = "linux"))]
    fn number(self) -> Option<c_int> {
        None
    }
}

/// The size of an ordinary page.
pub(crate) fn page() -> Alignment {
    // SAFETY: `sysconf` only reads a setting.
    let size = unsafe { libc::sysconf(libc::_SC_PAGESIZE) };
    Alignment::from_log2(size.ilog2())
}

/// Whole pages of this process's address space, which cannot be written until they are committed
/// and are unmapped on drop.
///
/// It lends out addresses, never references, so changing its pages invalidates nothing that safe
/// code holds. Their provenance is exposed.
#[derive(Debug)]
pub(crate) struct Mapping {
    range: Range<Address>,
}

impl Mapping {
    /// Reserves `size` bytes: at `hint` if that range is free, and otherwise anywhere.
    pub(crate) fn reserve(hint: Address, size: Bytes) -> io::Result<Self> {
        Self::new(hint, size, libc::PROT_NONE)
    }

    /// Reserves `size` bytes that read as zeros even before they are committed.
    pub(crate) fn zeros(size: Bytes) -> io::Result<Self> {
        Self::new(Address::ZERO, size, libc::PROT_READ)
    }

    fn new(hint: Address, size: Bytes, access: c_int) -> io::Result<Self> {
        let size = page().up(size);
        // SAFETY: without `MAP_FIXED` the kernel replaces no mapping.
        let start = unsafe { libc::mmap(raw(hint), len(size), access, PRIVATE, -1, 0) };
        check(start != libc::MAP_FAILED)?;
        let start = Address(start.expose_provenance() as u64);
        Ok(Self { range: start..start + size })
    }

    /// Its first address.
    pub(crate) fn start(&self) -> Address {
        self.range.start
    }

    /// Gives back the pages on either side of `kept`.
    pub(crate) fn trim(&mut self, kept: Range<Address>) {
        let kept = self.pages_around(kept);
        drop(Self { range: self.range.start..kept.start });
        drop(Self { range: kept.end..self.range.end });
        self.range = kept;
    }

    /// Makes the pages that overlap `range` readable and writable. New ones hold zeros.
    pub(crate) fn commit(&self, range: Range<Address>) -> io::Result<()> {
        self.protect(self.pages_around(range), libc::PROT_READ | libc::PROT_WRITE)
    }

    /// Gives back the memory of the pages that lie wholly in `range`, and makes them fault again.
    pub(crate) fn uncommit(&self, range: Range<Address>) -> io::Result<()> {
        let pages = self.pages_within(range);
        if Advice::Discard.number().is_none() && !pages.is_empty() {
            return self.reserve_anew(pages);
        }
        self.advise(pages.clone(), Advice::Discard)?;
        self.protect(pages, libc::PROT_NONE)
    }

    fn reserve_anew(&self, pages: Range<Address>) -> io::Result<()> {
        let (start, size) = (raw(pages.start), len(pages.end - pages.start));
        let flags = PRIVATE | libc::MAP_FIXED;
        // SAFETY: the pages that it replaces are this mapping's, and no reference points into them.
        check(unsafe { libc::mmap(start, size, libc::PROT_NONE, flags, -1, 0) } == start)
    }

    /// Gives back the memory of every page. Those that were committed stay so, and hold zeros.
    pub(crate) fn discard(&self) -> io::Result<()> {
        self.advise(self.range.clone(), Advice::Discard)
    }

    /// Backs the committed pages that overlap `range` with memory now, keeping their contents.
    pub(crate) fn pretouch(&self, range: Range<Address>) -> io::Result<()> {
        self.advise(self.pages_around(range), Advice::Populate)
    }

    /// Asks for transparent huge pages in `range`.
    pub(crate) fn advise_huge_pages(&self, range: Range<Address>) -> io::Result<()> {
        self.advise(self.pages_around(range), Advice::HugePages)
    }

    fn protect(&self, pages: Range<Address>, access: c_int) -> io::Result<()> {
        // An emulator may refuse an empty range.
        if pages.is_empty() {
            return Ok(());
        }
        // SAFETY: the pages are this mapping's, and access is never taken from those of a table,
        // which alone are referred to.
        check(
            unsafe { libc::mprotect(raw(pages.start), len(pages.end - pages.start), access) } == 0,
        )
    }

    fn advise(&self, pages: Range<Address>, advice: Advice) -> io::Result<()> {
        let advice = advice.number().ok_or(io::ErrorKind::Unsupported)?;
        // SAFETY: the pages are this mapping's, and no reference points into any that lose their
        // contents.
        check(unsafe { libc::madvise(raw(pages.start), len(pages.end - pages.start), advice) } == 0)
    }

    fn pages_around(&self, range: Range<Address>) -> Range<Address> {
        self.assert_owns(&range);
        page().floor(range.start)..page().ceil(range.end)
    }

    fn pages_within(&self, range: Range<Address>) -> Range<Address> {
        self.assert_owns(&range);
        let start = page().ceil(range.start);
        start..page().floor(range.end).max(start)
    }

    fn assert_owns(&self, range: &Range<Address>) {
        let ascending = [self.range.start, range.start, range.end, self.range.end].is_sorted();
        assert!(ascending, "{range:x?} is not part of {self:x?}");
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        if !self.range.is_empty() {
            // SAFETY: the pages are this mapping's alone, and no reference points into them.
            unsafe { libc::munmap(raw(self.range.start), len(self.range.end - self.range.start)) };
        }
    }
}

fn raw(address: Address) -> *mut c_void {
    ptr::with_exposed_provenance_mut(address.0 as usize)
}

/// A size as the system takes it. One that no address could span makes the call fail.
fn len(size: Bytes) -> usize {
    size.0.try_into().unwrap_or(usize::MAX)
}

fn check(succeeded: bool) -> io::Result<()> {
    if succeeded { Ok(()) } else { Err(io::Error::last_os_error()) }
}
