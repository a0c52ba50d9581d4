//! Calls of the JDK's own constructors and methods. Unlike the rest of JNI, these run Java code.

use std::{ffi::CStr, ptr};

use heapspec_spec::Result;
use jni_sys::{jmethodID, jvalue};

use super::{Env, Object};

/// A constructor or an instance method whose parameters are all references, with its class.
pub(super) struct Method {
    pub(super) class: Object,
    id: jmethodID,
}

// SAFETY: any thread may use a method's id while its class is held.
unsafe impl Send for Method {}
// SAFETY: as above.
unsafe impl Sync for Method {}

impl Env {
    pub(super) fn method(&self, class: &CStr, name: &CStr, signature: &CStr) -> Result<Method> {
        let class = self.find_class(class)?;
        // SAFETY: the class is live, and the names are C strings.
        let id =
            unsafe { jni!(self.raw, GetMethodID, class.raw, name.as_ptr(), signature.as_ptr()) };
        self.check().map(|()| Method { class, id })
    }

    /// # Safety
    /// `constructor` is one, and takes just these arguments.
    pub(super) unsafe fn construct<const N: usize>(
        &self,
        constructor: &Method,
        arguments: [Option<&Object>; N],
    ) -> Result<Object> {
        let values = arguments.map(|it| jvalue { l: it.map_or(ptr::null_mut(), |it| it.raw) });
        let Method { class, id } = constructor;
        // SAFETY: the caller vouches for the arguments.
        unsafe { self.keep_new(jni!(self.raw, NewObjectA, class.raw, *id, values.as_ptr())) }
    }

    /// # Safety
    /// `receiver` has the method, which takes nothing and returns a reference.
    pub(super) unsafe fn call(&self, method: &Method, receiver: &Object) -> Result<Option<Object>> {
        // SAFETY: the caller vouches for the method.
        unsafe {
            self.keep(jni!(self.raw, CallObjectMethodA, receiver.raw, method.id, ptr::null()))
        }
    }
}
