//! Ephemerons and weak slots. Any object can have both. They lie beside the heap, are found by
//! identity hash, and go when the object does.

use super::{Object, Target};
use crate::{
    error::Result,
    roots::{Ephemeron, WeakSlot},
};

impl Object<'_> {
    /// Takes the object as a table, and sets a key's value in it, or with null removes the key. The
    /// value lives as long as both the table and the key do, and keeps neither alive.
    pub fn associate(self, key: Self, value: impl Target) -> Result<()> {
        let (hash, table, key) = (self.hash_with(key.identity_hash()), self.raw, key.raw);
        let entry = value.resolve(self.mutator)?.map(|value| Ephemeron { table, key, value });
        let ephemerons = &mut self.mutator.heap.0.state().globals.ephemerons;
        ephemerons.set(hash, |it| (it.table, it.key) == (table, key), entry)
    }

    /// The value that is [associated](Self::associate) with a key.
    pub fn lookup(self, key: Self) -> Option<Self> {
        let hash = self.hash_with(key.identity_hash());
        let ephemerons = &self.mutator.heap.0.state().globals.ephemerons;
        let entry = ephemerons.find(hash, |it| (it.table, it.key) == (self.raw, key.raw))?;
        Some(self.mutator.revive(entry.value))
    }

    /// Sets one of the object's weak slots, which is cleared when a [`Weak`](super::Weak) would be.
    pub fn store_weak(self, index: u32, target: impl Target) -> Result<()> {
        let (hash, holder) = (self.hash_with(index), self.raw);
        let entry = target.resolve(self.mutator)?.map(|target| WeakSlot { holder, target });
        self.mutator.heap.0.state().globals.weak_slots.set(hash, |it| it.holder == holder, entry)
    }

    /// Reads one of its weak slots.
    pub fn load_weak(self, index: u32) -> Option<Self> {
        let hash = self.hash_with(index);
        let slots = &self.mutator.heap.0.state().globals.weak_slots;
        Some(self.mutator.revive(slots.find(hash, |it| it.holder == self.raw)?.target))
    }

    fn hash_with(self, other: u32) -> u64 {
        u64::from(self.identity_hash()) << u32::BITS | u64::from(other)
    }
}
