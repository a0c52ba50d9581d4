//! Class loaders of a case's own, and the classes that they define.

use std::{mem, ptr};

use heapspec_spec::{Bytes, Error, Kind, Loader, Result};
use jni_sys::{JNIEnv, jfieldID, jobject};

use super::{Env, JavaClass, Object, call::Method, classfile};
use crate::vm::{Address, Library};

/// The position of `GetClassLoader` in the tool interface's table of functions.
const GET_CLASS_LOADER: usize = 56;

pub(crate) struct Loaders {
    /// That of the JDK's simplest loader that is not abstract.
    constructor: Method,
    find_loaded: Address,
}

impl Loaders {
    pub(crate) fn find(env: &Env, library: &Library) -> Result<Self> {
        let (class, signature) =
            (c"java/security/SecureClassLoader", c"(Ljava/lang/ClassLoader;)V");
        let constructor = env.method(class, c"<init>", signature)?;
        Ok(Self { constructor, find_loaded: library.export("JVM_FindLoadedClass")? })
    }

    /// A loader whose parent is the boot loader.
    pub(crate) fn new_loader(&self, env: &Env) -> Result<Object> {
        // SAFETY: the constructor takes a loader or null.
        unsafe { env.construct(&self.constructor, [None]) }
    }

    /// The class of this name that a loader has defined. It allocates nothing.
    pub(crate) fn loaded(
        &self,
        env: &Env,
        loader: &Object,
        name: &Object,
    ) -> Result<Option<Object>> {
        type Find = unsafe extern "C" fn(*mut JNIEnv, jobject, jobject) -> jobject;
        // SAFETY: this is the signature of `JVM_FindLoadedClass`, and both references are live.
        unsafe {
            let find = mem::transmute::<usize, Find>(self.find_loaded.0);
            env.keep(find(env.raw, loader.raw, name.raw))
        }
    }
}

impl JavaClass {
    /// What each loader calls its own subclass of this one.
    pub(crate) fn subclass_name(&self) -> String {
        format!("{}$Loaded", self.name.replace('/', "_"))
    }
}

// The harness passes a mirror or a loader wherever one is named.
impl Env {
    /// Defines and initialises a loader's subclass of `class`.
    pub(crate) fn subclass(
        &self,
        loader: &Object,
        class: &JavaClass,
        metadata: Bytes,
    ) -> Result<Object> {
        if class.loader != Loader::Boot {
            return Err(Error::Unsupported(
                "a new loader sees only the boot loader's classes".into(),
            ));
        }
        let file = classfile::subclass_file(&class.subclass_name(), &class.name, metadata)?;
        let mirror = self.load(&file, Some(loader))?;
        self.static_id(&mirror).map(|_| mirror)
    }

    pub(crate) fn instantiate(&self, mirror: &Object) -> Result<Object> {
        // SAFETY: the mirror is a class.
        unsafe { self.keep_new(jni!(self.raw, AllocObject, mirror.raw)) }
    }

    pub(crate) fn class_of(&self, object: &Object) -> Result<Object> {
        // SAFETY: the reference is live.
        unsafe { self.keep_new(jni!(self.raw, GetObjectClass, object.raw)) }
    }

    pub(crate) fn loader_of(&self, mirror: &Object) -> Result<Object> {
        type GetClassLoader = unsafe extern "C" fn(usize, jobject, *mut jobject) -> u32;
        let hidden = || Error::Unsupported("this JVM does not show a class's loader".into());
        let (tools, function) = self.tool(GET_CLASS_LOADER).ok_or_else(hidden)?;
        let mut loader = ptr::null_mut();
        // SAFETY: this is the function's signature. It gives a local reference, or leaves null.
        unsafe {
            mem::transmute::<usize, GetClassLoader>(function.0)(tools.0, mirror.raw, &mut loader);
            self.keep_new(loader)
        }
    }

    pub(crate) fn get_static(&self, mirror: &Object) -> Result<Option<Object>> {
        let id = self.static_id(mirror)?;
        // SAFETY: the class has this field, a reference.
        unsafe { self.keep(jni!(self.raw, GetStaticObjectField, mirror.raw, id)) }
    }

    pub(crate) fn set_static(&self, mirror: &Object, target: Option<&Object>) -> Result<()> {
        let (id, target) = (self.static_id(mirror)?, target.map_or(ptr::null_mut(), |it| it.raw));
        // SAFETY: the class has this field, which any object fits.
        unsafe { jni!(self.raw, SetStaticObjectField, mirror.raw, id, target) };
        self.check()
    }

    fn static_id(&self, mirror: &Object) -> Result<jfieldID> {
        self.field_id(mirror, Kind::Ref, 0, true)
    }
}
