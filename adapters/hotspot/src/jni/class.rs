//! A case's classes in the JVM, and their allocation.

use std::{
    ffi::{CStr, CString},
    ptr,
};

use heapspec_spec::{Bytes, Class, Error, Kind, Loader, Result};
use jni_sys::{jfieldID, jsize};

use super::{Env, Object, classfile};
use crate::vm::Address;

/// The low bits of an instance field's id, below its offset.
const FIELD_ID_TAG_BITS: u32 = 2;
/// A static field's id points to a record, which has the offset after two pointers.
const OFFSET_IN_STATIC_ID: usize = 2 * size_of::<usize>();

pub(crate) struct JavaClass {
    /// The class itself; for an array class, `Object`.
    pub(crate) mirror: Object,
    /// Its name in class files.
    pub(super) name: String,
    /// The loader that really defined it.
    pub(super) loader: Loader,
    pub(crate) is_abstract: bool,
    pub(crate) element: Option<Kind>,
    pub(super) fields: Vec<(Kind, jfieldID)>,
    statics: Vec<jfieldID>,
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

    /// Where in the mirror it put each static field.
    pub(crate) fn static_offsets(&self) -> impl Iterator<Item = Bytes> {
        let record = |id: &jfieldID| Address(id.expose_provenance());
        self.statics
            .iter()
            .map(move |id| Bytes((record(id) + OFFSET_IN_STATIC_ID).read::<u32>().into()))
    }

    /// Whether it is `java.lang.Class`, whose instances only the JVM can make.
    pub(crate) fn is_of_mirrors(&self) -> bool {
        self.name == "java/lang/Class"
    }
}

impl Env {
    /// Defines a class, or finds it if it is the JDK's. Only `@Contended` tells one loader from
    /// another, so a class without it stays in its superclass's, or in the boot loader: that takes no
    /// Java code.
    pub(crate) fn define(
        &self,
        class: &Class,
        superclass: Option<&JavaClass>,
    ) -> Result<JavaClass> {
        let inherited = superclass.map_or(Loader::Boot, |superclass| superclass.loader);
        let loader = if class.has_contended() && !class.is_jdk { class.loader } else { inherited };
        let name = classfile::class_name(class);
        let (mirror, own) = if class.element.is_some() {
            (self.bare_mirror()?, Vec::new())
        } else if class.is_jdk {
            let absent = |_| Error::Unsupported(format!("this JDK has no class {}", class.name));
            let mirror =
                self.find_class(&CString::new(&*name).unwrap_or_default()).map_err(absent)?;
            let own = self.instance_fields(&mirror, class)?;
            (mirror, own)
        } else {
            let file =
                classfile::class_file(class, superclass.map(|superclass| &*superclass.name))?;
            let mirror = self.load(&file, self.loader(loader)?.as_ref())?;
            let own = class.fields.iter().enumerate().skip(class.inherited);
            let own = own.map(|(index, field)| self.field_id(&mirror, field.kind, index, false));
            let own = own.collect::<Result<_>>()?;
            (mirror, own)
        };
        let mut fields = superclass.map(|superclass| superclass.fields.clone()).unwrap_or_default();
        fields.extend(class.declared().iter().map(|field| field.kind).zip(own));
        let statics = class.statics.iter().enumerate();
        let statics = statics.map(|(index, field)| self.field_id(&mirror, field.kind, index, true));
        let statics = statics.collect::<Result<_>>()?;
        let Class { is_abstract, element, .. } = *class;
        Ok(JavaClass { mirror, name, loader, is_abstract, element, fields, statics })
    }

    pub(super) fn field_id(
        &self,
        mirror: &Object,
        kind: Kind,
        index: usize,
        is_static: bool,
    ) -> Result<jfieldID> {
        let name = ascii(&classfile::field_name(index, is_static));
        let descriptor = ascii(classfile::descriptor(kind));
        let (name, descriptor) = (name.as_ptr(), descriptor.as_ptr());
        // SAFETY: the mirror is a class, and the names are C strings.
        let id = unsafe {
            if is_static {
                jni!(self.raw, GetStaticFieldID, mirror.raw, name, descriptor)
            } else {
                jni!(self.raw, GetFieldID, mirror.raw, name, descriptor)
            }
        };
        self.check().map(|()| id)
    }

    pub(super) fn field(
        &self,
        mirror: &Object,
        name: &CStr,
        descriptor: &CStr,
    ) -> Result<jfieldID> {
        // SAFETY: the mirror is a class, and the names are C strings.
        let id =
            unsafe { jni!(self.raw, GetFieldID, mirror.raw, name.as_ptr(), descriptor.as_ptr()) };
        self.check().map(|()| id)
    }

    /// A mirror without static fields, and so a plain instance of `java.lang.Class`: that of `Object`.
    pub(crate) fn bare_mirror(&self) -> Result<Object> {
        self.find_class(c"java/lang/Object")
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

    pub(super) fn find_class(&self, name: &CStr) -> Result<Object> {
        // SAFETY: the name is a C string.
        unsafe { self.keep_new(jni!(self.raw, FindClass, name.as_ptr())) }
    }

    pub(super) fn load(&self, file: &[u8], loader: Option<&Object>) -> Result<Object> {
        let loader = loader.map_or(ptr::null_mut(), |loader| loader.raw);
        let (name, size) = (ptr::null(), file.len() as jsize);
        // SAFETY: the file is `size` bytes long, and names the class itself.
        unsafe {
            self.keep_new(jni!(self.raw, DefineClass, name, loader, file.as_ptr().cast(), size))
        }
    }

    /// The loader's object, which the boot loader lacks. This runs Java code.
    fn loader(&self, loader: Loader) -> Result<Option<Object>> {
        if loader == Loader::Boot {
            return Ok(None);
        }
        let (env, class) = (self.raw, self.find_class(c"java/lang/ClassLoader")?);
        let signature = c"()Ljava/lang/ClassLoader;".as_ptr();
        // SAFETY: every release has these two methods, which take no arguments.
        unsafe {
            let get = jni!(
                env,
                GetStaticMethodID,
                class.raw,
                c"getSystemClassLoader".as_ptr(),
                signature
            );
            let system =
                self.keep_new(jni!(env, CallStaticObjectMethodA, class.raw, get, ptr::null()))?;
            if loader == Loader::Application {
                return Ok(Some(system));
            }
            let get = jni!(env, GetMethodID, class.raw, c"getParent".as_ptr(), signature);
            self.keep_new(jni!(env, CallObjectMethodA, system.raw, get, ptr::null())).map(Some)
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
