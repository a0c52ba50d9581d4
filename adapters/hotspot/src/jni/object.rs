//! Strong and weak references that JNI holds on the adapter's behalf.

use heapspec_spec::{Error, Result};
use jni_sys::{JNI_VERSION_1_6, JNIEnv, jobject};

use super::{Env, Jvm, array_length};
use crate::vm::Address;

/// A global reference: a root, until it is dropped.
pub(crate) struct Object {
    jvm: Jvm,
    pub(super) raw: jobject,
}

/// A weak global reference. It is never deleted.
#[derive(Clone, Copy)]
pub(crate) struct WeakObject(jobject);

// SAFETY: JNI lets any thread use a global reference.
unsafe impl Send for Object {}
// SAFETY: as above.
unsafe impl Sync for Object {}
// SAFETY: as above.
unsafe impl Send for WeakObject {}
// SAFETY: as above.
unsafe impl Sync for WeakObject {}

impl Drop for Object {
    fn drop(&mut self) {
        if let Some(env) = self.jvm.interface::<JNIEnv>(JNI_VERSION_1_6) {
            // SAFETY: `env` is this thread's, and nothing else owns the reference.
            unsafe { jni!(env, DeleteGlobalRef, self.raw) }
        }
    }
}

impl Env {
    /// Where the object is until the next collection. A local reference points to that address,
    /// whereas a global one may hold it stale, or in a collector's own encoding.
    pub(crate) fn address(&self, object: &Object) -> Address {
        // SAFETY: the reference is live, and the local one is not used after it is deleted.
        unsafe {
            let local = jni!(self.raw, NewLocalRef, object.raw);
            let address = Address(local.expose_provenance()).pointer();
            jni!(self.raw, DeleteLocalRef, local);
            address
        }
    }

    pub(crate) fn same(&self, left: &Object, right: &Object) -> bool {
        // SAFETY: both references are live.
        unsafe { jni!(self.raw, IsSameObject, left.raw, right.raw) }
    }

    pub(crate) fn weaken(&self, object: &Object) -> WeakObject {
        // SAFETY: the reference is live.
        WeakObject(unsafe { jni!(self.raw, NewWeakGlobalRef, object.raw) })
    }

    pub(crate) fn upgrade(&self, weak: WeakObject) -> Option<Object> {
        // SAFETY: weak references are never deleted, and a cleared one gives null.
        let raw = unsafe { jni!(self.raw, NewGlobalRef, weak.0) };
        (!raw.is_null()).then(|| Object { jvm: self.jvm, raw })
    }

    /// Unlike an upgrade, this keeps nothing alive.
    pub(crate) fn is_cleared(&self, weak: WeakObject) -> bool {
        // SAFETY: weak references are never deleted.
        unsafe { jni!(self.raw, IsSameObject, weak.0, std::ptr::null_mut()) }
    }

    pub(crate) fn string(&self, text: &str) -> Result<Object> {
        let units: Vec<_> = text.encode_utf16().collect();
        let length = array_length(units.len().try_into().unwrap_or(u32::MAX))?;
        // SAFETY: there are `length` units.
        unsafe { self.keep_new(jni!(self.raw, NewString, units.as_ptr(), length)) }
    }

    /// Trades the result of a JNI call for a global reference.
    ///
    /// # Safety
    /// `local` is null, or a local reference of this thread that is not used again.
    pub(super) unsafe fn keep(&self, local: jobject) -> Result<Option<Object>> {
        if local.is_null() {
            return self.check().map(|()| None);
        }
        // SAFETY: the caller vouches for `local`.
        unsafe {
            let raw = jni!(self.raw, NewGlobalRef, local);
            jni!(self.raw, DeleteLocalRef, local);
            Ok(Some(Object { jvm: self.jvm, raw }))
        }
    }

    /// As [`keep`](Self::keep), for a call that gives null only when it throws.
    ///
    /// # Safety
    /// As for `keep`.
    pub(super) unsafe fn keep_new(&self, local: jobject) -> Result<Object> {
        // SAFETY: the caller vouches for `local`.
        unsafe { self.keep(local) }?.ok_or_else(|| Error::Failed("the JVM gave null".into()))
    }
}
