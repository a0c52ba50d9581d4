//! From the suite's handles to the heap's objects, and back. Most requests are one of these calls.

use std::{mem, sync::Arc};

use heapspec_reference::{self as reference, Mutator, Object};
use heapspec_spec::{Error, Handle, Kind, Result};

use crate::{Reference, loaders, roots::Roots, session::Session};

impl Reference {
    pub(crate) fn session(&self) -> Result<&Arc<Session>> {
        self.session.as_ref().ok_or_else(not_started)
    }

    pub(crate) fn attached(&mut self) -> Result<(&Session, &mut Mutator)> {
        let session = self.session.as_deref().ok_or_else(not_started)?;
        let mutator = match &mut self.mutator {
            Some(mutator) => mutator,
            none => none.insert(session.heap()?.attach().map_err(failure)?),
        };
        if mem::take(&mut self.starts_with_tlab) {
            mutator.take_tlab();
        }
        Ok((session, mutator))
    }

    pub(crate) fn collecting(&mut self, collect: impl FnOnce(&mut Mutator)) -> Result<()> {
        let (session, mutator) = self.attached()?;
        let frames = session.roots().frames();
        let collect = |mutator: &mut Mutator| {
            collect(mutator);
            Ok(())
        };
        frames.in_scopes(mutator, collect).map_err(failure)
    }

    /// Roots what `make` gives. It may collect.
    pub(crate) fn make(
        &mut self,
        into: Handle,
        make: impl for<'m> FnOnce(&Session, &'m mut Mutator) -> reference::Result<Object<'m>>,
    ) -> Result<()> {
        let (session, mutator) = self.attached()?;
        let frames = session.roots().prepare(mutator, into).map_err(failure)?;
        let object = mutator.build(|mutator, [new]| {
            frames.in_scopes(mutator, |mutator| make(session, mutator).map(|it| it.keep(new)))?;
            mutator.get(new)
        });
        match object.and_then(|object| session.roots().set(into, Some(object))) {
            Err(reference::Error::Exhausted) if session.plan.exits_when_exhausted() => {
                Err(Error::Unsupported(
                    "the heap is exhausted, and the flags make a JVM exit then".into(),
                ))
            }
            result => result.map(drop).map_err(failure),
        }
    }

    pub(crate) fn new_opaque(&mut self, into: Handle) -> Result<()> {
        self.make(into, |_, mutator| mutator.allocate_array(Kind::Byte, 0))
    }

    /// Roots what `find` gives for the object in a handle, and says whether it gives anything.
    pub(crate) fn follow(
        &mut self,
        from: Handle,
        into: Handle,
        find: impl for<'m> FnOnce(Object<'m>, &Roots) -> reference::Result<Option<Object<'m>>>,
    ) -> Result<bool> {
        let (session, mutator) = self.attached()?;
        let roots = &mut *session.roots();
        roots.prepare(mutator, into).map_err(failure)?;
        let found = roots.get(mutator, from).and_then(|object| find(object, roots));
        found.and_then(|found| roots.set(into, found)).map_err(failure)
    }

    /// Calls `set` on the object in a handle, and on the one in another or null.
    pub(crate) fn link(
        &mut self,
        from: Handle,
        to: Option<Handle>,
        set: impl for<'m> FnOnce(Object<'m>, Option<Object<'m>>, &Roots) -> reference::Result<()>,
    ) -> Result<()> {
        self.with(from, |object, roots| {
            set(object, to.map(|to| roots.get(object.mutator(), to)).transpose()?, roots)
        })
    }

    pub(crate) fn mirrored(&mut self, mirror: Handle) -> Result<reference::Class> {
        let session = self.session()?.clone();
        self.with(mirror, |mirror, _| loaders::class(&session, mirror))
    }

    /// Calls `access` on the object that a handle holds. It must not collect.
    pub(crate) fn with<T>(
        &mut self,
        handle: Handle,
        access: impl FnOnce(Object, &mut Roots) -> reference::Result<T>,
    ) -> Result<T> {
        let (session, mutator) = self.attached()?;
        let roots = &mut *session.roots();
        roots.get(mutator, handle).and_then(|object| access(object, roots)).map_err(failure)
    }
}

pub(crate) fn failure(error: reference::Error) -> Error {
    match error {
        reference::Error::Exhausted => Error::Exhausted,
        reference::Error::MetaspaceExhausted => Error::MetaspaceExhausted,
        misuse => Error::Failed(misuse.to_string()),
    }
}

fn not_started() -> Error {
    Error::Failed("the heap has not been started".into())
}
