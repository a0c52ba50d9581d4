//! A toy heap: mark and sweep over a table of objects, with a limit and weak roots.

use std::{
    collections::HashMap,
    ops::{Index, IndexMut},
};

/// An object's place in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id(usize);

/// Some references, and some bytes that the collector ignores.
pub struct Object {
    pub references: Vec<Option<Id>>,
    pub data: Vec<u8>,
}

#[derive(Default)]
pub struct Heap {
    pub roots: HashMap<u32, Id>,
    pub weak_roots: HashMap<u32, Id>,
    objects: Vec<Option<Object>>,
    free: Vec<Id>,
    room: usize,
}

fn size(references: usize, bytes: usize) -> usize {
    16 + 8 * references + bytes
}

impl Heap {
    pub fn new(limit: usize) -> Self {
        Self { room: limit, ..Self::default() }
    }

    /// A zeroed object, or `None` if there is no room even after a collection.
    pub fn allocate(&mut self, references: usize, bytes: usize) -> Option<Id> {
        if size(references, bytes) > self.room {
            self.collect();
        }
        self.room = self.room.checked_sub(size(references, bytes))?;
        let id = self.free.pop().unwrap_or_else(|| {
            self.objects.push(None);
            Id(self.objects.len() - 1)
        });
        let object = Object { references: vec![None; references], data: vec![0; bytes] };
        self.objects[id.0] = Some(object);
        Some(id)
    }

    pub fn collect(&mut self) {
        let mut marked = vec![false; self.objects.len()];
        let mut pending: Vec<Id> = self.roots.values().copied().collect();
        while let Some(id) = pending.pop() {
            if !std::mem::replace(&mut marked[id.0], true) {
                pending.extend(self[id].references.iter().flatten());
            }
        }
        self.weak_roots.retain(|_, target| marked[target.0]);
        for (index, entry) in self.objects.iter_mut().enumerate() {
            if let Some(dead) = entry.take_if(|_| !marked[index]) {
                self.room += size(dead.references.len(), dead.data.len());
                self.free.push(Id(index));
            }
        }
    }

    /// How many objects the heap holds.
    pub fn count(&self) -> usize {
        self.objects.len() - self.free.len()
    }
}

impl Index<Id> for Heap {
    type Output = Object;

    fn index(&self, id: Id) -> &Object {
        self.objects[id.0].as_ref().expect("the object has not been freed")
    }
}

impl IndexMut<Id> for Heap {
    fn index_mut(&mut self, id: Id) -> &mut Object {
        self.objects[id.0].as_mut().expect("the object has not been freed")
    }
}
