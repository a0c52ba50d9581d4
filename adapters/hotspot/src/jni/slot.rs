//! Fields and elements.
//!
//! A primitive is accessed as the integer of its width. HotSpot allows that, and it keeps every
//! bit of a boolean or a NaN.

use std::ptr;

use heapspec_spec::{Error, Kind, Result};
use jni_sys::{jfieldID, jsize};

use super::{Env, JavaClass, Object, class::array_length};

/// A slot of an object.
pub(crate) struct Place<'a> {
    object: &'a Object,
    pub(crate) kind: Kind,
    member: Member,
}

#[derive(Clone, Copy)]
enum Member {
    Field(jfieldID),
    Element(jsize),
}

impl JavaClass {
    /// Slot `index` of `object`, which was allocated with this class.
    pub(crate) fn place<'a>(&self, object: &'a Object, index: u32) -> Result<Place<'a>> {
        let (kind, member) = match (self.element, self.fields.get(index as usize)) {
            (Some(kind), _) => (kind, Member::Element(array_length(index)?)),
            (None, Some(&(kind, id))) => (kind, Member::Field(id)),
            (None, None) => return Err(Error::Failed(format!("the class has no field {index}"))),
        };
        Ok(Place { object, kind, member })
    }
}

macro_rules! get {
    ($env:expr, $place:expr, $bits:ty, $field:ident, $region:ident) => {{
        let mut value = 0;
        match $place.member {
            Member::Field(id) => value = jni!($env, $field, $place.object.raw, id),
            Member::Element(index) => jni!($env, $region, $place.object.raw, index, 1, &mut value),
        }
        u64::from(value as $bits)
    }};
}

macro_rules! set {
    ($env:expr, $place:expr, $value:expr, $field:ident, $region:ident) => {
        match $place.member {
            Member::Field(id) => jni!($env, $field, $place.object.raw, id, $value),
            Member::Element(index) => jni!($env, $region, $place.object.raw, index, 1, &$value),
        }
    };
}

impl Env {
    /// A primitive's bits, or whether a reference is set.
    pub(crate) fn read(&self, place: &Place<'_>) -> Result<u64> {
        // SAFETY: the object has this member, of this width; JNI checks an array's bounds.
        let bits = unsafe {
            match place.kind.width() {
                Some(1) => get!(self.raw, place, u8, GetByteField, GetByteArrayRegion),
                Some(2) => get!(self.raw, place, u16, GetShortField, GetShortArrayRegion),
                Some(4) => get!(self.raw, place, u32, GetIntField, GetIntArrayRegion),
                Some(_) => get!(self.raw, place, u64, GetLongField, GetLongArrayRegion),
                None => self.follow(place)?.is_some().into(),
            }
        };
        self.check().map(|()| bits)
    }

    pub(crate) fn write(&self, place: &Place<'_>, bits: u64) -> Result<()> {
        // SAFETY: as for `read`.
        unsafe {
            match place.kind.width() {
                Some(1) => set!(self.raw, place, bits as i8, SetByteField, SetByteArrayRegion),
                Some(2) => set!(self.raw, place, bits as i16, SetShortField, SetShortArrayRegion),
                Some(4) => set!(self.raw, place, bits as i32, SetIntField, SetIntArrayRegion),
                Some(_) => set!(self.raw, place, bits as i64, SetLongField, SetLongArrayRegion),
                None => return Err(Error::Failed("the slot holds a reference".into())),
            }
        }
        self.check()
    }

    /// The target of a reference.
    pub(crate) fn follow(&self, place: &Place<'_>) -> Result<Option<Object>> {
        let object = place.object.raw;
        // SAFETY: the object has this member, a reference; JNI checks an array's bounds.
        unsafe {
            self.keep(match place.reference()? {
                Member::Field(id) => jni!(self.raw, GetObjectField, object, id),
                Member::Element(index) => jni!(self.raw, GetObjectArrayElement, object, index),
            })
        }
    }

    pub(crate) fn store(&self, place: &Place<'_>, target: Option<&Object>) -> Result<()> {
        let (object, target) = (place.object.raw, target.map_or(ptr::null_mut(), |it| it.raw));
        // SAFETY: as for `follow`. Every reference is declared as an `Object`, so any target fits.
        unsafe {
            match place.reference()? {
                Member::Field(id) => jni!(self.raw, SetObjectField, object, id, target),
                Member::Element(at) => jni!(self.raw, SetObjectArrayElement, object, at, target),
            }
        }
        self.check()
    }
}

impl<'a> Place<'a> {
    /// A field that the object has, of this width.
    pub(super) fn field(object: &'a Object, kind: Kind, id: jfieldID) -> Self {
        Self { object, kind, member: Member::Field(id) }
    }

    /// An element of an array of references.
    pub(crate) fn element(array: &'a Object, index: u32) -> Result<Self> {
        Ok(Self { object: array, kind: Kind::Ref, member: Member::Element(array_length(index)?) })
    }

    fn reference(&self) -> Result<Member> {
        match self.kind {
            Kind::Ref => Ok(self.member),
            kind => Err(Error::Failed(format!("the slot holds a {kind}, not a reference"))),
        }
    }
}
