//! Critical sections, in which native code has the address of an array's elements.

use std::{
    ffi::{CStr, c_char, c_void},
    mem, ptr,
    sync::Arc,
};

use heapspec_spec::{Error, Result};
use jni_sys::jobject;

use super::{Env, Object};

/// Positions in the tool interface's table of functions.
const DEALLOCATE: usize = 46;
const GET_CLASS_SIGNATURE: usize = 47;

/// A critical section of one thread, until it is dropped. Meanwhile that thread may only enter and
/// leave others.
pub(crate) struct Critical<'a> {
    env: &'a Env,
    array: Arc<Object>,
    elements: *mut c_void,
}

impl Env {
    /// Whether an object is an array of primitives, by its class's name, such as `[B`.
    pub(crate) fn can_pin(&self, object: &Object) -> Result<bool> {
        type GetClassSignature =
            unsafe extern "C" fn(usize, jobject, *mut *mut c_char, usize) -> u32;
        type Deallocate = unsafe extern "C" fn(usize, *mut c_char) -> u32;
        let hidden = || Error::Unsupported("this JVM does not name an object's class".into());
        let ((tools, get), (_, free)) =
            self.tool(GET_CLASS_SIGNATURE).zip(self.tool(DEALLOCATE)).ok_or_else(hidden)?;
        let (class, mut name) = (self.class_of(object)?, ptr::null_mut());
        // SAFETY: these are the functions' signatures, and the name is read only while it is there.
        unsafe {
            if mem::transmute::<usize, GetClassSignature>(get.0)(tools.0, class.raw, &mut name, 0)
                != 0
            {
                return Err(hidden());
            }
            let can_pin = matches!(CStr::from_ptr(name).to_bytes(), [b'[', _]);
            mem::transmute::<usize, Deallocate>(free.0)(tools.0, name);
            Ok(can_pin)
        }
    }

    /// `array` is one that can be pinned.
    pub(crate) fn enter_critical(&self, array: Arc<Object>) -> Result<Critical<'_>> {
        // SAFETY: the reference is live, and the elements are never touched.
        let elements =
            unsafe { jni!(self.raw, GetPrimitiveArrayCritical, array.raw, ptr::null_mut()) };
        if elements.is_null() {
            return Err(Error::Failed("the JVM did not pin the array".into()));
        }
        Ok(Critical { env: self, array, elements })
    }
}

impl Drop for Critical<'_> {
    fn drop(&mut self) {
        let Self { env, array, elements } = self;
        // SAFETY: this thread entered the section, with this array and this result.
        unsafe { jni!(env.raw, ReleasePrimitiveArrayCritical, array.raw, *elements, 0) };
    }
}
