//! The roots: each mutator's handles and frames, and the global and weak handles.

#![allow(unsafe_code)]

pub(crate) mod scopes;
mod split;

use std::{
    cell::Cell,
    sync::atomic::{
        AtomicU64,
        Ordering::{Acquire, Release},
    },
};

use triomphe::Arc;

use self::scopes::Scopes;
use crate::{
    error::{Error, Result},
    memory::ObjectRef,
};

/// A root that any thread may read or set.
#[derive(Debug, Default)]
pub(crate) struct SharedRoot(AtomicU64);

impl SharedRoot {
    #[inline]
    pub(crate) fn get(&self) -> Option<ObjectRef> {
        // SAFETY: it holds only objects, and every collection updates it.
        unsafe { ObjectRef::from_bits(self.0.load(Acquire)) }
    }

    #[inline]
    pub(crate) fn set(&self, object: Option<ObjectRef>) {
        self.0.store(ObjectRef::to_bits(object), Release);
    }
}

/// Shared roots, oldest first. One lasts while anything but this table holds it, so a handle is
/// given up by dropping it, on any thread and with no lock.
#[derive(Default)]
pub(crate) struct RootTable(Vec<Arc<SharedRoot>>);

impl RootTable {
    pub(crate) fn add(&mut self, object: ObjectRef) -> Result<Arc<SharedRoot>> {
        if self.0.len() == self.0.capacity() {
            self.prune();
            // Doubling keeps pruning rare, but the room that it has made will do.
            self.0
                .try_reserve(self.0.len() + 1)
                .or_else(|_| self.0.try_reserve(1))
                .map_err(Error::no_memory)?;
        }
        let root = Arc::try_new(SharedRoot(object.address().0.into())).map_err(Error::no_memory)?;
        self.0.push(root.clone());
        Ok(root)
    }

    fn prune(&mut self) {
        self.0.retain(|root| Arc::strong_count(root) > 1);
    }

    fn update(&mut self, mut update: impl FnMut(ObjectRef) -> Option<ObjectRef>) {
        self.0.iter().for_each(|root| root.set(root.get().and_then(&mut update)));
    }
}

/// The roots that belong to no thread.
#[derive(Default)]
pub(crate) struct Globals {
    pub(crate) strong: RootTable,
    pub(crate) weak: RootTable,
}

/// The roots of one thread.
#[derive(Default)]
pub(crate) struct Stack {
    pub(crate) scopes: Scopes,
    /// The slots of its frames, outermost first.
    pub(crate) slots: Vec<Cell<u64>>,
    /// The frames' reference maps end to end: whether each slot holds a reference.
    pub(crate) map: Vec<bool>,
    /// Where each frame's slots begin.
    pub(crate) frames: Vec<usize>,
}

impl Stack {
    fn update(&mut self, mut update: impl FnMut(ObjectRef) -> ObjectRef) {
        self.scopes.each_handle(|handle| handle.set(handle.get().map(&mut update)));
        for (slot, _) in self.slots.iter().zip(&self.map).filter(|(_, is_reference)| **is_reference)
        {
            // SAFETY: the map says that the slot holds a reference.
            let target = unsafe { ObjectRef::from_bits(slot.get()) };
            slot.set(ObjectRef::to_bits(target.map(&mut update)));
        }
    }
}

/// The threads of a stopped world.
pub(crate) trait Stacks: Send {
    fn get(&mut self, index: usize) -> Option<&mut Stack>;
}

/// Every root of a stopped world.
pub(crate) struct Roots<'a> {
    stacks: &'a mut dyn Stacks,
    globals: &'a mut Globals,
}

impl<'a> Roots<'a> {
    pub(crate) fn new(stacks: &'a mut dyn Stacks, globals: &'a mut Globals) -> Self {
        globals.strong.prune();
        globals.weak.prune();
        Self { stacks, globals }
    }

    /// Replaces the target of each strong root that has one.
    pub(crate) fn update_strong(&mut self, mut update: impl FnMut(ObjectRef) -> ObjectRef) {
        for index in 0.. {
            let Some(stack) = self.stacks.get(index) else { break };
            stack.update(&mut update);
        }
        self.globals.strong.update(|object| Some(update(object)));
    }

    /// Replaces or clears the target of each weak root that has one.
    pub(crate) fn update_weak(&mut self, update: impl FnMut(ObjectRef) -> Option<ObjectRef>) {
        self.globals.weak.update(update);
    }
}
