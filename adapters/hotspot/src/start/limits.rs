//! This process's limits on memory, such as `ulimit -v`. They are no part of a case's host, so the
//! JVM is not told of them, and a JVM that they stop has not refused its flags.

#![allow(unsafe_code)]

use std::{
    ffi::{c_int, c_void},
    io,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use heapspec_spec::Result;
use memmap2::MmapMut;

use crate::vm::Library;

/// More than any library or file that a JVM maps as it boots.
const HEADROOM: usize = 256 << 20;

const UNLIMITED: libc::rlimit =
    libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: libc::RLIM_INFINITY };

static WAS_DENIED_MEMORY: AtomicBool = AtomicBool::new(false);

pub(super) fn hide(library: &Library) -> Result<()> {
    let (getrlimit, mmap) = (getrlimit as _, mmap as _);
    library.redirect(&[
        ("getrlimit", getrlimit),
        ("getrlimit64", getrlimit),
        ("mmap", mmap),
        ("mmap64", mmap),
    ])
}

/// Whether a limit may be what stopped the JVM. The JDK's other libraries map memory too, unseen,
/// so it also counts that little is left.
pub(super) fn were_reached() -> bool {
    let is_limited = [libc::RLIMIT_AS, libc::RLIMIT_DATA].into_iter().any(|resource| {
        let mut limit = UNLIMITED;
        // SAFETY: `limit` is there to be filled.
        unsafe { libc::getrlimit(resource, &mut limit) };
        limit.rlim_cur != libc::RLIM_INFINITY
    });
    is_limited && (WAS_DENIED_MEMORY.load(Relaxed) || MmapMut::map_anon(HEADROOM).is_err())
}

unsafe extern "C" fn getrlimit(
    resource: libc::__rlimit_resource_t,
    limit: *mut libc::rlimit,
) -> c_int {
    // SAFETY: the caller passes a record to fill.
    unsafe {
        if resource != libc::RLIMIT_AS {
            return libc::getrlimit(resource, limit);
        }
        limit.write(UNLIMITED);
    }
    0
}

unsafe extern "C" fn mmap(
    start: *mut c_void,
    size: usize,
    protection: c_int,
    flags: c_int,
    file: c_int,
    offset: libc::off_t,
) -> *mut c_void {
    // SAFETY: this is the call that the JVM meant to make.
    let mapped = unsafe { libc::mmap(start, size, protection, flags, file, offset) };
    if mapped == libc::MAP_FAILED && io::Error::last_os_error().kind() == io::ErrorKind::OutOfMemory
    {
        WAS_DENIED_MEMORY.store(true, Relaxed);
    }
    mapped
}
