//! Handle scopes: the roots of Rust code.

use std::{array, fmt};

use super::{Mutator, Object, Target, object::Resolve};
use crate::{
    error::Result,
    memory::ObjectRef,
    roots::scopes::{self, Handle, HasScopes, Scopes},
};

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
#[derive(Clone, Copy)]
pub struct Local<'s>(&'s Handle);

/// It shows where the handle is, and not what it holds: only a mutator may read that, since in a
/// safe region another thread's collection may be writing it.
impl fmt::Debug for Local<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Local({:p})", self.0)
    }
}

impl HasScopes for Mutator {
    #[inline(always)]
    fn scopes(&mut self) -> &mut Scopes {
        &mut self.thread.stack.scopes
    }
}

impl Mutator {
    /// Calls `body` with as many new handles as it takes.
    #[inline(always)]
    pub fn scope<const N: usize, R>(
        &mut self,
        body: impl for<'s> FnOnce(&mut Self, [Local<'s>; N]) -> R,
    ) -> R {
        scopes::open(
            self,
            #[inline(always)]
            |mutator, handles: &[Handle; N]| {
                body(mutator, array::from_fn(|index| Local(&handles[index])))
            },
        )
    }

    /// A [`scope`](Self::scope) whose result is an object.
    #[inline(always)]
    pub fn build<const N: usize, E>(
        &mut self,
        body: impl for<'m, 's> FnOnce(&'m mut Self, [Local<'s>; N]) -> Result<Object<'m>, E>,
    ) -> Result<Object<'_>, E> {
        let raw = self.scope(
            #[inline(always)]
            |mutator, handles| Ok(body(mutator, handles)?.raw),
        )?;
        Ok(self.object(raw))
    }

    /// Sets a handle.
    #[inline(always)]
    pub fn set(&self, handle: Local, target: impl Target) -> Result<()> {
        handle.0.set(target.resolve(self)?);
        Ok(())
    }
}

impl Object<'_> {
    /// Puts the object in a handle, which keeps it alive and follows it when it moves.
    #[inline(always)]
    pub fn keep(self, handle: Local) {
        handle.0.set(Some(self.raw));
    }
}

impl Resolve for Local<'_> {
    #[inline(always)]
    fn resolve(self, _: &Mutator) -> Result<Option<ObjectRef>> {
        Ok(self.0.get())
    }
}
