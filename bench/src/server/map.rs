//! Hash maps from `int`s to objects. A map is an array of chains, whose length is a power of two.

use heapspec_reference::{Class, Field, Heap, Local, Mutator, Object, Reference, Result, Target};
use heapspec_spec::Kind;

pub(super) struct Maps<R> {
    entry: Class,
    next: Field<R>,
    value: Field<R>,
    key: Field<i32>,
}

#[inline]
fn bucket(map: Object, key: i32) -> Result<u32> {
    Ok((key as u32).wrapping_mul(0x9e37_79b9) >> 8 & (map.length()? - 1))
}

impl<R: Reference> Maps<R> {
    pub(super) fn new(heap: &Heap) -> Result<Self> {
        let entry = heap.define(None, [Kind::Ref, Kind::Ref, Kind::Int])?;
        Ok(Self { next: entry.field(0)?, value: entry.field(1)?, key: entry.field(2)?, entry })
    }

    /// Adds a key that the map lacks.
    #[inline]
    pub(super) fn put(
        &self,
        mutator: &mut Mutator,
        map: impl Target,
        key: i32,
        value: Local,
    ) -> Result<()> {
        let entry = mutator.allocate(&self.entry)?;
        let map = entry.mutator().get(map)?;
        let bucket = bucket(map, key)?;
        entry.set(&self.key, key)?;
        entry.store(&self.value, value)?;
        entry.store(&self.next, map.load_element(bucket)?)?;
        map.store_element(bucket, entry)
    }

    #[inline]
    pub(super) fn get<'m>(&self, map: Object<'m>, key: i32) -> Result<Option<Object<'m>>> {
        let mut chain = map.load_element(bucket(map, key)?)?;
        while let Some(entry) = chain {
            if entry.get(&self.key)? == key {
                return entry.load(&self.value);
            }
            chain = entry.load(&self.next)?;
        }
        Ok(None)
    }

    /// Takes out a key that the map has.
    pub(super) fn remove(&self, map: Object, key: i32) -> Result<()> {
        let (bucket, mutator) = (bucket(map, key)?, map.mutator());
        let (mut before, mut entry) = (None, mutator.get(map.load_element(bucket)?)?);
        while entry.get(&self.key)? != key {
            (before, entry) = (Some(entry), mutator.get(entry.load(&self.next)?)?);
        }
        match before {
            Some(before) => before.store(&self.next, entry.load(&self.next)?),
            None => map.store_element(bucket, entry.load(&self.next)?),
        }
    }
}
