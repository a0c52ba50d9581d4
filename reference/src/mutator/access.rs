//! Checked access to fields and elements, with the write barrier.

use heapspec_spec::{Bytes, Kind};

use super::{Mutator, Object, Target};
use crate::{
    classes::{Field, Key, Primitive, Ref, Reference},
    error::{Error, Result},
    memory::{self, ClassNumber, ObjectRef, Slot},
    units::Address,
};

/// A program tends to visit objects in the order in which it made them, with jumps that the processor's
/// own prefetching cannot follow. So each load of a reference asks for what lies this far past its target.
const READ_AHEAD: Bytes = Bytes(1024);

/// Fields.
impl Object<'_> {
    /// Reads a primitive field.
    #[inline(always)]
    pub fn get<T: Primitive>(self, field: &Field<T>) -> Result<T> {
        let address = self.field_address(field)?;
        // SAFETY: the object has the field, which holds a `T`.
        Ok(unsafe { T::load(address) })
    }

    /// Sets a primitive field.
    #[inline(always)]
    pub fn set<T: Primitive>(self, field: &Field<T>, value: T) -> Result<()> {
        let address = self.field_address(field)?;
        // SAFETY: the object has the field, which holds a `T`.
        unsafe { value.store(address) };
        Ok(())
    }

    /// Reads a reference field.
    #[inline(always)]
    pub fn load<R: Reference>(self, field: &Field<R>) -> Result<Option<Self>> {
        Ok(self.load_slot::<R>(self.field_slot(field)?))
    }

    /// Sets a reference field.
    #[inline(always)]
    pub fn store<R: Reference>(self, field: &Field<R>, target: impl Target) -> Result<()> {
        self.store_slot::<R>(self.field_slot(field)?, target.resolve(self.mutator)?);
        Ok(())
    }

    #[inline(always)]
    fn field_slot<R: Reference>(self, field: &Field<R>) -> Result<Slot> {
        // SAFETY: the object has the field, which holds a reference.
        self.field_address(field).map(|address| unsafe { Slot::at(address) })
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
        let address = self.element_address(T::KIND, index)?;
        // SAFETY: the array has the element, which holds a `T`.
        Ok(unsafe { T::load(address) })
    }

    /// Sets an element of an array of primitives.
    #[inline(always)]
    pub fn set_element<T: Primitive>(self, index: u32, value: T) -> Result<()> {
        let address = self.element_address(T::KIND, index)?;
        // SAFETY: the array has the element, which holds a `T`.
        unsafe { value.store(address) };
        Ok(())
    }

    /// Reads an element of an array of references.
    #[inline(always)]
    pub fn load_element(self, index: u32) -> Result<Option<Self>> {
        Ok(self.load_slot::<Ref>(self.element_slot(index)?))
    }

    /// Sets an element of an array of references.
    #[inline(always)]
    pub fn store_element(self, index: u32, target: impl Target) -> Result<()> {
        let slot = self.element_slot(index)?;
        self.store_slot::<Ref>(slot, target.resolve(self.mutator)?);
        Ok(())
    }

    /// Sets `count` elements of an array of references, from `index` on, to those of `source` from
    /// `from` on. The two may overlap: it is as if all were read before any is set (`graph.copy`).
    pub fn copy_elements(self, index: u32, source: Self, from: u32, count: u32) -> Result<()> {
        for (array, first) in [(self, index), (source, from)] {
            let length = array.length()?;
            if array.element_kind() != Some(Kind::Ref) {
                return Err(Error::WrongKind);
            } else if first.checked_add(count).is_none_or(|end| end > length) {
                return Err(Error::OutOfBounds);
            }
        }
        let copy = |offset| self.store_element(index + offset, source.load_element(from + offset)?);
        if index <= from {
            (0..count).try_for_each(copy)
        } else {
            (0..count).rev().try_for_each(copy)
        }
    }

    #[inline(always)]
    fn element_slot(self, index: u32) -> Result<Slot> {
        // SAFETY: the array has the element, which holds a reference.
        self.element_address(Kind::Ref, index).map(|address| unsafe { Slot::at(address) })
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
        let raw = R::load(&self.mutator.format.oops, slot)?;
        memory::prefetch(raw.address() + READ_AHEAD);
        Some(self.mutator.object(raw))
    }

    #[inline(always)]
    fn store_slot<R: Reference>(self, slot: Slot, target: Option<ObjectRef>) {
        let Mutator { thread, format, heap, .. } = self.mutator;
        if thread.barrier.exempts(self.raw) {
            R::store(&format.oops, slot, target);
        } else {
            thread.barrier.store(&heap.0.classes, slot, target);
        }
    }
}
