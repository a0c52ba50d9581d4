//! A case's classes in the JVM, and their allocation.

use std::{ffi::CString, ptr};

use heapspec_spec::{Bytes, Class, Error, Kind, Result};
use jni_sys::{jfieldID, jsize};

use super::{Env, Object, classfile};

/// The low bits of an instance field's id, below its offset.
const FIELD_ID_TAG_BITS: u32 = 2;

pub(crate) struct JavaClass {
    /// The class itself; for an array class, `Object`.
    mirror: Object,
    pub(crate) element: Option<Kind>,
    pub(super) fields: Vec<(Kind, jfieldID)>,
}

// SAFETY: a field's id is a number that any thread may use.
unsafe impl Send for JavaClass {}
// SAFETY: as above.
unsafe impl Sync for JavaClass {}

impl JavaClass {
    /// Where the JVM put each field.
    pub(crate) fn offsets(&self) -> Vec<Bytes> {
        self.fields.iter().map(|(_, id)| Bytes(id.addr() as u64 >> FIELD_ID_TAG_BITS)).collect()
    }
}

impl Env {
    /// Defines a class in the boot loader, which takes no Java code to do so.
    pub(crate) fn define(&self, class: &Class) -> Result<JavaClass> {
        let mirror = match class.element {
            // SAFETY: the name is a C string.
            Some(_) => unsafe {
                self.keep_new(jni!(self.raw, FindClass, c"java/lang/Object".as_ptr()))?
            },
            None => self.load(&classfile::class_file(class)?)?,
        };
        let fields = class.fields.iter().enumerate().map(|(index, field)| {
            let name = ascii(&classfile::field_name(index));
            let descriptor = ascii(classfile::descriptor(field.kind));
            // SAFETY: the mirror is a class, and the names are C strings.
            let id = unsafe {
                jni!(self.raw, GetFieldID, mirror.raw, name.as_ptr(), descriptor.as_ptr())
            };
            self.check().map(|()| (field.kind, id))
        });
        let fields = fields.collect::<Result<_>>()?;
        Ok(JavaClass { mirror, element: class.element, fields })
    }

    pub(crate) fn allocate(&self, class: &JavaClass, length: u32) -> Result<Object> {
        let (env, mirror, length) = (self.raw, class.mirror.raw, array_length(length)?);
        // SAFETY: the mirror is a class, and the length is not negative.
        unsafe {
            self.keep_new(match class.element {
                None => jni!(env, AllocObject, mirror),
                Some(Kind::Boolean) => jni!(env, NewBooleanArray, length),
                Some(Kind::Byte) => jni!(env, NewByteArray, length),
                Some(Kind::Char) => jni!(env, NewCharArray, length),
                Some(Kind::Short) => jni!(env, NewShortArray, length),
                Some(Kind::Int) => jni!(env, NewIntArray, length),
                Some(Kind::Float) => jni!(env, NewFloatArray, length),
                Some(Kind::Long) => jni!(env, NewLongArray, length),
                Some(Kind::Double) => jni!(env, NewDoubleArray, length),
                Some(Kind::Ref) => jni!(env, NewObjectArray, length, mirror, ptr::null_mut()),
            })
        }
    }

    fn load(&self, file: &[u8]) -> Result<Object> {
        let (name, loader, size) = (ptr::null(), ptr::null_mut(), file.len() as jsize);
        // SAFETY: the file is `size` bytes long, and names the class itself.
        unsafe {
            self.keep_new(jni!(self.raw, DefineClass, name, loader, file.as_ptr().cast(), size))
        }
    }
}

pub(crate) fn array_length(length: u32) -> Result<jsize> {
    jsize::try_from(length)
        .map_err(|_| Error::Unsupported(format!("a Java array cannot have {length} elements")))
}

fn ascii(name: &str) -> CString {
    CString::new(name).expect("generated names hold no zero byte")
}
