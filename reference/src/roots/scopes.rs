//! The handles of open scopes. They lie in the thread's own stack frames, linked innermost first, so
//! a scope costs a few stores and a handle is used without a lookup.

#![allow(unsafe_code)]

use std::{
    cell::Cell,
    ptr, slice,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use crate::memory::ObjectRef;

/// A handle's contents.
pub(crate) type Handle = Cell<Option<ObjectRef>>;

/// A scope has fewer handles than this, so that their count and their owner share a word.
const HANDLE_LIMIT: u64 = 1 << 12;

/// The mutator that a scope belongs to. A thread may have several, of different heaps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Owner(u64);

impl Owner {
    pub(crate) fn unused() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(HANDLE_LIMIT);
        Self(NEXT.fetch_add(HANDLE_LIMIT, Relaxed))
    }
}

#[repr(C)]
struct Scope<const N: usize> {
    outer: *const Scope<0>,
    owner_and_count: u64,
    handles: [Handle; N],
}

thread_local! {
    static INNERMOST: Cell<*const Scope<0>> = const { Cell::new(ptr::null()) };
}

/// Unlinks a scope when it ends, even by a panic.
struct Unlink<'a, const N: usize>(&'a Scope<N>);

impl<const N: usize> Drop for Unlink<'_, N> {
    #[inline(always)]
    fn drop(&mut self) {
        INNERMOST.set(self.0.outer);
    }
}

/// Calls `body` with null handles that are roots of `owner` meanwhile.
#[inline(always)]
pub(crate) fn open<const N: usize, R>(owner: Owner, body: impl FnOnce(&[Handle; N]) -> R) -> R {
    const { assert!((N as u64) < HANDLE_LIMIT, "too many handles for one scope") };
    let (outer, handles) = (INNERMOST.get(), [const { Cell::new(None) }; N]);
    let scope = Scope { outer, owner_and_count: owner.0 + N as u64, handles };
    INNERMOST.set(ptr::from_ref(&scope).cast());
    let _unlink = Unlink(&scope);
    body(&scope.handles)
}

/// A mutator's scopes as they were at a safepoint. It must not be used once that is over.
pub(crate) struct Scopes {
    innermost: *const Scope<0>,
    owner: Owner,
}

// SAFETY: another thread gets this only while its mutator is parked in a call that is inside all
// of the scopes. They stay in place, and that mutator, the only way to their handles, is borrowed.
unsafe impl Send for Scopes {}

impl Default for Scopes {
    fn default() -> Self {
        Self { innermost: ptr::null(), owner: Owner::default() }
    }
}

impl Scopes {
    /// Those that `owner` has open on this thread.
    pub(crate) fn of(owner: Owner) -> Self {
        Self { innermost: INNERMOST.get(), owner }
    }

    pub(super) fn each_handle(&mut self, mut visit: impl FnMut(&Handle)) {
        let mut next = self.innermost;
        // SAFETY: every linked scope is still open, and its first two fields never change.
        while let Some(scope) = unsafe { next.as_ref() } {
            let count = scope.owner_and_count.wrapping_sub(self.owner.0);
            if count < HANDLE_LIMIT {
                // SAFETY: `next` points to the whole of a `Scope<count>`, whose handles start at
                // the same offset for any count, and whose owner is stopped.
                let handles = unsafe {
                    slice::from_raw_parts((&raw const (*next).handles).cast(), count as usize)
                };
                handles.iter().for_each(&mut visit);
            }
            next = scope.outer;
        }
    }
}
