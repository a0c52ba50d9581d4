//! The pages that the JVM makes inaccessible as it boots. Older releases keep no record of the ones
//! below their heap, so the adapter watches the calls.

#![allow(unsafe_code)]

use std::{
    ffi::{c_int, c_void},
    sync::{Mutex, PoisonError},
};

use heapspec_spec::{Bytes, Extent, Result};

use crate::vm::Library;

static GUARDS: Mutex<Vec<Extent>> = Mutex::new(Vec::new());

/// Notes the guards that the JVM sets during `boot`.
pub(super) fn watching<T>(library: &Library, boot: impl FnOnce() -> T) -> Result<T> {
    library.redirect(&[("mprotect", mprotect as _)])?;
    let outcome = boot();
    library.redirect(&[("mprotect", libc::mprotect as _)]).map(|()| outcome)
}

/// The size of the guard that ends at `address`: zero if there is none.
pub(crate) fn guard_below(address: Bytes) -> Bytes {
    let guards = GUARDS.lock().unwrap_or_else(PoisonError::into_inner);
    let guard = guards.iter().find(|guard| guard.start + guard.size == address);
    guard.map_or(Bytes::ZERO, |guard| guard.size)
}

unsafe extern "C" fn mprotect(start: *mut c_void, size: usize, protection: c_int) -> c_int {
    if protection == libc::PROT_NONE {
        let guard = Extent { start: Bytes(start.addr() as u64), size: Bytes(size as u64) };
        GUARDS.lock().unwrap_or_else(PoisonError::into_inner).push(guard);
    }
    // SAFETY: this is the call that the JVM meant to make.
    unsafe { libc::mprotect(start, size, protection) }
}
