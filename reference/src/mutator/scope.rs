//! Handle scopes: the roots of Rust code.

use std::{
    array,
    cell::Cell,
    marker::PhantomData,
    ptr,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use super::{Mutator, Object, Target, object::Resolve};
use crate::{Error, Result, memory::ObjectRef};

/// The number of a mutator's first handle. Those of two mutators lie far apart, so one bounds check
/// also catches a handle of the wrong one.
#[derive(Clone, Copy)]
pub(super) struct Owner(u64);

impl Owner {
    pub(super) fn unused() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1 << u32::BITS, Relaxed))
    }
}

/// A root that lasts as long as its [scope](Mutator::scope), and is null at first.
///
/// It cannot leave the scope:
///
/// ```compile_fail
/// # use heapspec_reference::Mutator;
/// fn escape(mutator: &mut Mutator) {
///     let escaped = mutator.scope(|_, [handle]| handle);
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Local<'s> {
    number: u64,
    scope: PhantomData<&'s ()>,
}

impl Mutator {
    /// Calls `body` with as many new handles as it takes.
    #[inline(always)]
    pub fn scope<const N: usize, R>(
        &mut self,
        body: impl for<'s> FnOnce(&mut Self, [Local<'s>; N]) -> R,
    ) -> R {
        let (outer, handles) = self.open_scope();
        let result = body(self, handles);
        self.thread.stack.handles.truncate(outer);
        result
    }

    /// A [`scope`](Self::scope) whose result is an object.
    #[inline(always)]
    pub fn build<const N: usize, E: From<Error>>(
        &mut self,
        body: impl for<'m, 's> FnOnce(&'m mut Self, [Local<'s>; N]) -> Result<Object<'m>, E>,
    ) -> Result<Object<'_>, E> {
        let this: *const Self = self;
        let (outer, handles) = self.open_scope();
        let built = body(self, handles).map(|it| (it.raw, ptr::eq(it.mutator, this)));
        self.thread.stack.handles.truncate(outer);
        let (raw, is_ours) = built?;
        if is_ours { Ok(self.object(raw)) } else { Err(Error::Foreign.into()) }
    }

    /// Sets a handle.
    #[inline(always)]
    pub fn set(&self, handle: Local, target: impl Target) -> Result<()> {
        self.handle(handle)?.set(target.resolve(self)?);
        Ok(())
    }

    /// Gives the count of handles outside the new scope, and those inside it.
    #[inline(always)]
    fn open_scope<'s, const N: usize>(&mut self) -> (usize, [Local<'s>; N]) {
        let outer = self.thread.stack.handles.len();
        self.thread.stack.handles.extend([const { Cell::new(None) }; N]);
        let number = |index| self.owner.0.wrapping_add((outer + index) as u64);
        (outer, array::from_fn(|index| Local { number: number(index), scope: PhantomData }))
    }

    #[inline(always)]
    fn handle(&self, handle: Local) -> Result<&Cell<Option<ObjectRef>>> {
        let index = handle.number.wrapping_sub(self.owner.0);
        self.thread.stack.handles.get(index as usize).ok_or(Error::Foreign)
    }
}

impl Object<'_> {
    /// Puts the object in a handle, which keeps it alive and follows it when it moves.
    #[inline(always)]
    pub fn keep(self, handle: Local) -> Result<()> {
        self.mutator.set(handle, self)
    }
}

impl Resolve for Local<'_> {
    #[inline(always)]
    fn resolve(self, mutator: &Mutator) -> Result<Option<ObjectRef>> {
        Ok(mutator.handle(self)?.get())
    }
}
