//! The roots: each mutator's handles and frames, the global handles, and the tables that hold
//! objects weakly.

#![allow(unsafe_code)]

mod hashed;
mod loaders;
mod pins;
mod references;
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

use self::{hashed::Hashed, loaders::Loaders, pins::Pins, references::References, scopes::Scopes};
pub(crate) use self::{loaders::Loaded, references::Referent};
use crate::{
    error::{Error, Result},
    memory::ObjectRef,
    startup::plan::Plan,
};

/// A root that any thread may read or set.
#[derive(Debug, Default)]
pub(crate) struct SharedRoot(AtomicU64);

impl SharedRoot {
    fn new(object: ObjectRef) -> Self {
        Self(object.address().0.into())
    }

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
        let root = Arc::try_new(SharedRoot::new(object)).map_err(Error::no_memory)?;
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
pub(crate) struct Globals {
    pub(crate) strong: RootTable,
    pub(crate) weak: RootTable,
    pub(crate) references: References,
    pub(crate) ephemerons: Hashed<Ephemeron>,
    pub(crate) weak_slots: Hashed<WeakSlot>,
    pub(crate) strings: Hashed<ObjectRef>,
    pub(crate) loaders: Loaders,
    pub(crate) pins: Pins,
}

/// It keeps its value if both its table and its key are alive.
#[derive(Clone, Copy)]
pub(crate) struct Ephemeron {
    pub(crate) table: ObjectRef,
    pub(crate) key: ObjectRef,
    pub(crate) value: ObjectRef,
}

/// One of an object's weak slots, unless it is null.
#[derive(Clone, Copy)]
pub(crate) struct WeakSlot {
    pub(crate) holder: ObjectRef,
    pub(crate) target: ObjectRef,
}

impl Globals {
    pub(crate) fn new(plan: &Plan) -> Self {
        let (strong, weak, ephemerons, weak_slots, strings, loaders, pins) = Default::default();
        let references = References::new(plan);
        Self { strong, weak, references, ephemerons, weak_slots, strings, loaders, pins }
    }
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
    pub(crate) globals: &'a mut Globals,
}

impl<'a> Roots<'a> {
    pub(crate) fn new(stacks: &'a mut dyn Stacks, globals: &'a mut Globals) -> Self {
        globals.strong.prune();
        globals.weak.prune();
        globals.references.prune();
        globals.pins.prune();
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

    /// Replaces every object that the other tables name, and drops the entries of those that are dead.
    pub(crate) fn update_weak(&mut self, mut update: impl FnMut(ObjectRef) -> Option<ObjectRef>) {
        let Globals { weak, references, ephemerons, weak_slots, strings, loaders, pins, .. } =
            self.globals;
        weak.update(&mut update);
        references.update(&mut update);
        loaders.update(&mut update);
        pins.iter().for_each(|object| assert_eq!(update(object), Some(object), "a pin has moved"));
        let mut replace = |object: &mut ObjectRef| update(*object).map(|new| *object = new);
        ephemerons.update(|it| {
            [&mut it.table, &mut it.key, &mut it.value].into_iter().try_for_each(&mut replace)
        });
        weak_slots
            .update(|it| [&mut it.holder, &mut it.target].into_iter().try_for_each(&mut replace));
        strings.update(replace);
    }
}
