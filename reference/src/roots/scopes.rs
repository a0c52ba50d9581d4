//! The handles of open scopes. They lie in the thread's own stack frames, linked innermost first, so
//! a scope costs a few stores and a handle is used without a lookup.

#![allow(unsafe_code)]

use std::{cell::Cell, ptr, slice};

use crate::memory::ObjectRef;

/// A handle's contents.
pub(crate) type Handle = Cell<Option<ObjectRef>>;

#[repr(C)]
struct Scope<const N: usize> {
    outer: *const Scope<0>,
    count: usize,
    handles: [Handle; N],
}

/// The open scopes of one thread.
pub(crate) struct Scopes {
    innermost: *const Scope<0>,
}

// SAFETY: another thread gets this only while its mutator is parked, in a call that is inside all of
// the scopes. So they stay in place, and that mutator, the only way to their handles, is borrowed.
unsafe impl Send for Scopes {}

impl Default for Scopes {
    fn default() -> Self {
        Self { innermost: ptr::null() }
    }
}

/// What keeps a thread's [`Scopes`]. There is one on each thread, so it cannot be swapped for another.
pub(crate) trait Keeper {
    fn scopes(&mut self) -> &mut Scopes;
}

/// Unlinks a scope when it ends, even by a panic.
struct Open<'a, K: Keeper, const N: usize>(&'a mut K, &'a Scope<N>);

impl<K: Keeper, const N: usize> Drop for Open<'_, K, N> {
    #[inline(always)]
    fn drop(&mut self) {
        self.0.scopes().innermost = self.1.outer;
    }
}

/// Calls `body` with null handles that are roots meanwhile.
#[inline(always)]
pub(crate) fn open<K: Keeper, const N: usize, R>(
    keeper: &mut K,
    body: impl FnOnce(&mut K, &[Handle; N]) -> R,
) -> R {
    let outer = keeper.scopes().innermost;
    let scope = Scope { outer, count: N, handles: [const { Cell::new(None) }; N] };
    keeper.scopes().innermost = ptr::from_ref(&scope).cast();
    let open = Open(keeper, &scope);
    body(open.0, &scope.handles)
}

impl Scopes {
    pub(super) fn each_handle(&mut self, mut visit: impl FnMut(&Handle)) {
        let mut next = self.innermost;
        // SAFETY: every linked scope is still open, and its first two fields never change.
        while let Some(&Scope { outer, count, .. }) = unsafe { next.as_ref() } {
            // SAFETY: `next` points to the whole of a `Scope<count>`, whose handles start at the
            // same offset for any count, and whose thread is stopped.
            let handles =
                unsafe { slice::from_raw_parts((&raw const (*next).handles).cast(), count) };
            handles.iter().for_each(&mut visit);
            next = outer;
        }
    }
}
