//! The suite's numbered slots and raw bits, in terms of the heap's typed fields and elements.

use heapspec_reference::{Error, Field, Object, Primitive, Ref, Result, Shifted, Typed};
use heapspec_spec::Kind;

/// The field at `index`, unless the object is an array.
fn field<T: Typed>(object: Object, index: u32) -> Result<Option<Field<T>>> {
    object.class().map(|class| class.field(index as usize)).transpose()
}

fn kind(object: Object, index: u32) -> Result<Kind> {
    let of_field = || Some(object.class()?.layout().fields().get(index as usize)?.kind);
    object.element_kind().or_else(of_field).ok_or(Error::OutOfBounds)
}

fn get<T: Primitive>(object: Object, index: u32) -> Result<T> {
    field(object, index)?.map_or_else(|| object.get_element(index), |field| object.get(&field))
}

fn set<T: Primitive>(object: Object, index: u32, value: T) -> Result<()> {
    match field(object, index)? {
        Some(field) => object.set(&field, value),
        None => object.set_element(index, value),
    }
}

/// A field is used with its encoding compiled in if the heap has one of the usual two, as a JIT
/// compiler's code would use it.
pub(crate) fn load(object: Object, index: u32) -> Result<Option<Object>> {
    match (field::<Shifted<0>>(object, index), field::<Shifted<3>>(object, index)) {
        (Ok(None), _) => object.load_element(index),
        (Ok(Some(unscaled)), _) => object.load(&unscaled),
        (_, Ok(Some(zero_based))) => object.load(&zero_based),
        _ => object.load(&field::<Ref>(object, index)?.ok_or(Error::WrongClass)?),
    }
}

pub(crate) fn store(object: Object, index: u32, target: Option<Object>) -> Result<()> {
    match (field::<Shifted<0>>(object, index), field::<Shifted<3>>(object, index)) {
        (Ok(None), _) => object.store_element(index, target),
        (Ok(Some(unscaled)), _) => object.store(&unscaled, target),
        (_, Ok(Some(zero_based))) => object.store(&zero_based, target),
        _ => object.store(&field::<Ref>(object, index)?.ok_or(Error::WrongClass)?, target),
    }
}

pub(crate) fn read(object: Object, index: u32) -> Result<u64> {
    Ok(match kind(object, index)? {
        Kind::Boolean => get::<u8>(object, index)?.into(),
        Kind::Byte => get::<i8>(object, index)?.cast_unsigned().into(),
        Kind::Char => get::<u16>(object, index)?.into(),
        Kind::Short => get::<i16>(object, index)?.cast_unsigned().into(),
        Kind::Int => get::<i32>(object, index)?.cast_unsigned().into(),
        Kind::Float => get::<f32>(object, index)?.to_bits().into(),
        Kind::Long => get::<i64>(object, index)?.cast_unsigned(),
        Kind::Double => get::<f64>(object, index)?.to_bits(),
        Kind::Ref => load(object, index)?.is_some().into(),
    })
}

pub(crate) fn write(object: Object, index: u32, bits: u64) -> Result<()> {
    match kind(object, index)? {
        Kind::Boolean => set(object, index, bits as u8),
        Kind::Byte => set(object, index, bits as i8),
        Kind::Char => set(object, index, bits as u16),
        Kind::Short => set(object, index, bits as i16),
        Kind::Int => set(object, index, bits as i32),
        Kind::Float => set(object, index, f32::from_bits(bits as u32)),
        Kind::Long => set(object, index, bits as i64),
        Kind::Double => set(object, index, f64::from_bits(bits)),
        Kind::Ref => Err(Error::WrongKind),
    }
}
