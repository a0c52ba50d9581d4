//! The suite's handles and weak roots, in terms of the heap's roots.

use std::collections::HashMap;

use heapspec_reference::{
    self as reference, Error, Global, Mutator, Object, Pin, ReferenceObject, Result,
};
use heapspec_spec::{Handle, ReferenceKind, Weak};

use crate::frames::Frames;

enum WeakRoot {
    Handle(reference::Weak),
    Reference(ReferenceObject),
}

#[derive(Default)]
pub(crate) struct Roots {
    /// The handles until a second thread needs them.
    frames: Frames,
    /// The handles from then on.
    globals: Option<Vec<Option<Global>>>,
    weak: Vec<Option<WeakRoot>>,
    pub(crate) pins: HashMap<Handle, Pin>,
    pub(crate) resident: Option<Global>,
}

impl Roots {
    pub(crate) fn frames(&self) -> Frames {
        self.frames
    }

    /// Lets every thread use the handles.
    pub(crate) fn share(&mut self, mutator: &mut Mutator) -> Result<()> {
        if self.globals.is_none() {
            self.globals = Some(std::mem::take(&mut self.frames).into_globals(mutator)?);
        }
        Ok(())
    }

    /// Makes room for a handle that is about to be [set](Self::set), and gives the frames.
    pub(crate) fn prepare(&mut self, mutator: &mut Mutator, handle: Handle) -> Result<Frames> {
        if self.globals.is_none() {
            self.frames.extend_to(mutator, handle.index())?;
        }
        Ok(self.frames)
    }

    pub(crate) fn get<'m>(&self, mutator: &'m Mutator, handle: Handle) -> Result<Object<'m>> {
        match &self.globals {
            Some(globals) => mutator.get(filled(globals, handle.index())?),
            None => mutator.get(self.frames.get(mutator, handle.index())?),
        }
    }

    /// Roots an object if there is one, and says whether there was.
    pub(crate) fn set(&mut self, handle: Handle, object: Option<Object>) -> Result<bool> {
        let Some(object) = object else { return Ok(false) };
        match &mut self.globals {
            Some(globals) => match entry(globals, handle.index())? {
                Some(global) => object.mutator().set_global(global, object)?,
                none => *none = Some(object.try_to_global()?),
            },
            None => self.frames.set(object.mutator(), handle.index(), object)?,
        }
        Ok(true)
    }

    pub(crate) fn release(&self, mutator: &Mutator, handle: Handle) -> Result<()> {
        match &self.globals {
            Some(globals) => mutator.set_global(filled(globals, handle.index())?, None),
            None => self.frames.set(mutator, handle.index(), None),
        }
    }

    pub(crate) fn weaken(
        &mut self,
        weak: Weak,
        object: Object,
        kind: Option<ReferenceKind>,
    ) -> Result<()> {
        *entry(&mut self.weak, weak.index())? = Some(match kind {
            Some(kind) => WeakRoot::Reference(object.refer(kind, weak.0.into())?),
            None => WeakRoot::Handle(object.try_to_weak()?),
        });
        Ok(())
    }

    pub(crate) fn is_cleared(&self, mutator: &Mutator, weak: Weak) -> Result<bool> {
        match filled(&self.weak, weak.index())? {
            WeakRoot::Handle(handle) => mutator.is_cleared(handle),
            WeakRoot::Reference(reference) => Ok(reference.is_cleared()),
        }
    }

    pub(crate) fn upgrade(
        &mut self,
        mutator: &mut Mutator,
        weak: Weak,
        into: Handle,
    ) -> Result<bool> {
        self.prepare(mutator, into)?;
        let target = match filled(&self.weak, weak.index())? {
            WeakRoot::Handle(handle) => mutator.get_or_null(handle),
            WeakRoot::Reference(reference) => mutator.get_or_null(reference),
        };
        self.set(into, target?)
    }
}

fn filled<T>(table: &[Option<T>], index: usize) -> Result<&T> {
    table.get(index).and_then(Option::as_ref).ok_or(Error::Null)
}

/// The entry at `index`, to which the table is grown.
fn entry<T>(table: &mut Vec<Option<T>>, index: usize) -> Result<&mut Option<T>> {
    if index >= table.len() {
        table.try_reserve(index + 1 - table.len()).map_err(|_| Error::Exhausted)?;
        table.resize_with(index + 1, || None);
    }
    Ok(&mut table[index])
}
