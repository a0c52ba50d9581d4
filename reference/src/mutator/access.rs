//! Checked access to fields and elements, with the write barrier.

use heapspec_spec::Kind;

use super::{Mutator, Object, Target};
use crate::{
    Error, Field, Primitive, Ref, Reference, Result,
    key::Key,
    memory::{ClassNumber, ObjectRef, Slot},
    units::Address,
};

/// Fields.
impl Object<'_> {
    /// Reads a primitive field.
    #[inline(always)]
    pub fn get<T: Primitive>(self, field: &Field<T>) -> Result<T> {
        Ok(T::load(self.field_address(field)?))
    }

    /// Sets a primitive field.
    #[inline(always)]
    pub fn set<T: Primitive>(self, field: &Field<T>, value: T) -> Result<()> {
        value.store(self.field_address(field)?);
        Ok(())
    }

    /// Reads a reference field.
    #[inline(always)]
    pub fn load<R: Reference>(self, field: &Field<R>) -> Result<Option<Self>> {
        Ok(self.load_slot::<R>(Slot(self.field_address(field)?)))
    }

    /// Sets a reference field.
    #[inline(always)]
    pub fn store<R: Reference>(self, field: &Field<R>, target: impl Target) -> Result<()> {
        self.store_slot::<R>(Slot(self.field_address(field)?), target.resolve(self.mutator)?);
        Ok(())
    }

    #[inline(always)]
    fn field_address<T>(self, field: &Field<T>) -> Result<Address> {
        let format = &self.mutator.format;
        if Key::new(format.heap, format.header.class_word(self.raw)) != field.key {
            self.check_field(field)?;
        }
        Ok(self.raw.address() + field.offset())
    }

    #[cold]
    #[inline(never)]
    fn check_field<T>(self, field: &Field<T>) -> Result<()> {
        if field.key.heap() != self.mutator.format.heap {
            return Err(Error::Foreign);
        }
        self.extends(field.declarer).then_some(()).ok_or(Error::WrongClass)
    }
}

/// Elements.
impl Object<'_> {
    /// The type of its elements, if it is an array.
    #[inline]
    pub fn element_kind(self) -> Option<Kind> {
        self.mutator.format.header.class(self.raw).element()
    }

    /// An array's length.
    #[inline]
    pub fn length(self) -> Result<u32> {
        self.element_kind().ok_or(Error::WrongClass)?;
        Ok(self.mutator.format.header.length(self.raw))
    }

    /// Reads an element of an array of primitives.
    #[inline(always)]
    pub fn get_element<T: Primitive>(self, index: u32) -> Result<T> {
        Ok(T::load(self.element_address(T::KIND, index)?))
    }

    /// Sets an element of an array of primitives.
    #[inline(always)]
    pub fn set_element<T: Primitive>(self, index: u32, value: T) -> Result<()> {
        value.store(self.element_address(T::KIND, index)?);
        Ok(())
    }

    /// Reads an element of an array of references.
    #[inline(always)]
    pub fn load_element(self, index: u32) -> Result<Option<Self>> {
        Ok(self.load_slot::<Ref>(Slot(self.element_address(Kind::Ref, index)?)))
    }

    /// Sets an element of an array of references.
    #[inline(always)]
    pub fn store_element(self, index: u32, target: impl Target) -> Result<()> {
        let slot = Slot(self.element_address(Kind::Ref, index)?);
        self.store_slot::<Ref>(slot, target.resolve(self.mutator)?);
        Ok(())
    }

    #[inline(always)]
    fn element_address(self, kind: Kind, index: u32) -> Result<Address> {
        let format = &self.mutator.format;
        if format.header.class(self.raw) != ClassNumber::array(kind) {
            return Err(self.element_kind().map_or(Error::WrongClass, |_| Error::WrongKind));
        }
        if index >= format.header.length(self.raw) {
            return Error::OutOfBounds.raise();
        }
        Ok(self.raw.address() + format.arrays[kind as usize].offset(index))
    }
}

/// The slots behind both.
impl Object<'_> {
    #[inline(always)]
    fn load_slot<R: Reference>(self, slot: Slot) -> Option<Self> {
        R::load(&self.mutator.format.encoding, slot).map(|raw| self.mutator.object(raw))
    }

    /// Most stores are to new objects, and pay one comparison for the barrier.
    #[inline(always)]
    fn store_slot<R: Reference>(self, slot: Slot, target: Option<ObjectRef>) {
        R::store(&self.mutator.format.encoding, slot, target);
        if self.raw.address() >= self.mutator.format.old_bottom {
            write_barrier(self.mutator, slot, target);
        }
    }
}

/// Dirties the card of an old slot if its target is young (`generational.old-keeps-young`).
#[cold]
#[inline(never)]
fn write_barrier(mutator: &Mutator, slot: Slot, target: Option<ObjectRef>) {
    if target.is_some_and(|target| target.address() < mutator.format.old_bottom) {
        mutator.heap.0.cards.dirty(slot);
    }
}
