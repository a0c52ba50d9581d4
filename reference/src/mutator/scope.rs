//! Handle scopes: the roots of Rust code.

use std::ptr;

use super::{Mutator, Object, Target, object::Resolve};
use crate::{
    Error, Result,
    memory::ObjectRef,
    roots::scopes::{self, Handle, Owner},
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
#[derive(Clone, Copy, Debug)]
pub struct Local<'s> {
    handle: &'s Handle,
    owner: Owner,
}

impl<'s> Local<'s> {
    #[inline(always)]
    fn handle(self, mutator: &Mutator) -> Result<&'s Handle> {
        if self.owner == mutator.owner { Ok(self.handle) } else { Error::Foreign.raise() }
    }
}

impl Mutator {
    /// Calls `body` with as many new handles as it takes.
    #[inline(always)]
    pub fn scope<const N: usize, R>(
        &mut self,
        body: impl for<'s> FnOnce(&mut Self, [Local<'s>; N]) -> R,
    ) -> R {
        let owner = self.owner;
        scopes::open(
            owner,
            #[inline(always)]
            |handles: &[Handle; N]| {
                body(self, std::array::from_fn(|index| Local { handle: &handles[index], owner }))
            },
        )
    }

    /// A [`scope`](Self::scope) whose result is an object.
    #[inline(always)]
    pub fn build<const N: usize, E: From<Error>>(
        &mut self,
        body: impl for<'m, 's> FnOnce(&'m mut Self, [Local<'s>; N]) -> Result<Object<'m>, E>,
    ) -> Result<Object<'_>, E> {
        let raw = self.scope(
            #[inline(always)]
            |mutator, handles| {
                let this = ptr::from_ref(mutator);
                let Object { raw, mutator } = body(mutator, handles)?;
                if ptr::eq(mutator, this) { Ok(raw) } else { Err(E::from(Error::Foreign)) }
            },
        )?;
        Ok(self.object(raw))
    }

    /// Sets a handle.
    #[inline(always)]
    pub fn set(&self, handle: Local, target: impl Target) -> Result<()> {
        handle.handle(self)?.set(target.resolve(self)?);
        Ok(())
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
        Ok(self.handle(mutator)?.get())
    }
}
