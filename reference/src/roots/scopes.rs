//! The handles of open scopes. They lie in the thread's own stack frames, linked innermost first, so
//! a scope costs a few stores and a handle is used without a lookup.

use std::{cell::Cell, mem, ptr, slice};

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

thread_local! {
    /// The scopes that were open when this thread's last mutator was dropped. Safe code can do that
    /// by moving the mutator out of its place, as `replace_with` does. It must then put another one
    /// there before any of the scopes can end, and so that one has adopted them by then.
    static ORPHANS: Cell<*const Scope<0>> = const { Cell::new(ptr::null()) };
}

/// The owner of a thread's [`Scopes`]. A thread has one at a time.
pub(crate) trait HasScopes {
    fn scopes(&mut self) -> &mut Scopes;
}

/// Unlinks a scope when it ends, even by a panic.
struct Open<'a, K: HasScopes, const N: usize>(&'a mut K, &'a Scope<N>);

impl<K: HasScopes, const N: usize> Drop for Open<'_, K, N> {
    #[inline(always)]
    fn drop(&mut self) {
        self.0.scopes().innermost = self.1.outer;
    }
}

/// Calls `body` with null handles that are roots meanwhile.
#[inline(always)]
pub(crate) fn open<K: HasScopes, const N: usize, R>(
    owner: &mut K,
    body: impl FnOnce(&mut K, &[Handle; N]) -> R,
) -> R {
    let outer = owner.scopes().innermost;
    let scope = Scope { outer, count: N, handles: [const { Cell::new(None) }; N] };
    owner.scopes().innermost = ptr::from_ref(&scope).cast();
    let open = Open(owner, &scope);
    body(open.0, &scope.handles)
}

impl Scopes {
    /// The scopes of a thread's new mutator: those that its last one left open.
    pub(crate) fn adopt() -> Self {
        Self { innermost: ORPHANS.replace(ptr::null()) }
    }

    /// Leaves the open scopes to the thread's next mutator, with every handle null: the objects may
    /// move before it attaches, or their heap may be gone.
    pub(crate) fn orphan(&mut self) {
        self.each_handle(|handle| handle.set(None));
        ORPHANS.set(mem::take(self).innermost);
    }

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
