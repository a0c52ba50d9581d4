//! The few JNI calls that the adapter needs, made safe. None runs Java code or allocates in the
//! heap, unless that is its purpose.

#![allow(unsafe_code)]

/// Calls a function of the JNI table.
macro_rules! jni {
    ($env:expr, $function:ident $(, $argument:expr)*) => {
        ((**$env).v1_6.$function)($env $(, $argument)*)
    };
}

mod call;
mod class;
mod classfile;
mod critical;
mod fields;
mod loader;
mod object;
mod reference;
mod services;
mod size;
mod slot;

use std::{
    ffi::{CStr, CString, c_void},
    mem, ptr,
};

use heapspec_spec::{Error, Result};
use jni_sys::{
    JNI_ENOMEM, JNI_OK, JNI_VERSION_1_6, JNIEnv, JavaVM, JavaVMInitArgs, JavaVMOption, jclass,
    jint, jobject,
};

pub(crate) use self::{
    class::{JavaClass, array_length},
    loader::Loaders,
    object::{Object, WeakObject},
    reference::{Queue, Reference, ReferenceClasses},
    services::Services,
    size::Header,
    slot::Place,
};
use crate::vm::Address;

const NO_ROOM_FOR_CLASSES: [&CStr; 3] = [c"PermGen space", c"Metaspace", c"Compressed class space"];

/// A running JVM. It is never destroyed.
#[derive(Clone, Copy)]
pub(crate) struct Jvm {
    raw: *mut JavaVM,
    /// A global reference to the class `OutOfMemoryError`.
    out_of_memory: jclass,
}

// SAFETY: JNI lets any thread use a `JavaVM` and a global reference.
unsafe impl Send for Jvm {}
// SAFETY: as above.
unsafe impl Sync for Jvm {}

impl Jvm {
    /// Calls `JNI_CreateJavaVM`, which is at `function`. The error is its status.
    pub(crate) fn create(function: Address, flags: &[CString]) -> std::result::Result<Self, jint> {
        type Create =
            unsafe extern "system" fn(*mut *mut JavaVM, *mut *mut c_void, *mut c_void) -> jint;
        let option = |flag: &CString| JavaVMOption {
            optionString: flag.as_ptr().cast_mut(),
            extraInfo: ptr::null_mut(),
        };
        let mut options: Vec<_> = flags.iter().map(option).collect();
        let mut arguments = JavaVMInitArgs {
            version: JNI_VERSION_1_6,
            nOptions: options.len() as jint,
            options: options.as_mut_ptr(),
            ignoreUnrecognized: false,
        };
        let (mut jvm, mut env) = (ptr::null_mut(), ptr::null_mut());
        // SAFETY: this is the function's signature, and the options outlive the call.
        let status = unsafe {
            let create = mem::transmute::<usize, Create>(function.0);
            create(&mut jvm, &mut env, (&raw mut arguments).cast())
        };
        if status != JNI_OK {
            return Err(status);
        }
        let env: *mut JNIEnv = env.cast();
        // SAFETY: creating the JVM attached this thread, and loaded the class.
        let out_of_memory = unsafe {
            jni!(env, NewGlobalRef, jni!(env, FindClass, c"java/lang/OutOfMemoryError".as_ptr()))
        };
        if out_of_memory.is_null() { Err(JNI_ENOMEM) } else { Ok(Self { raw: jvm, out_of_memory }) }
    }

    /// Makes the calling thread a Java thread, until the result is dropped. It is a daemon, since
    /// the young generation grows with the number of other threads, and `java` has just one.
    pub(crate) fn attach(self) -> Result<Env> {
        let mut env = ptr::null_mut();
        // SAFETY: the JVM is running, and the thread's name and group may be left out.
        let status = unsafe {
            ((**self.raw).v1_4.AttachCurrentThreadAsDaemon)(self.raw, &mut env, ptr::null_mut())
        };
        match status {
            JNI_OK => Ok(Env { jvm: self, raw: env.cast() }),
            _ => Err(Error::Unsupported("the heap has no room for the JVM to add a thread".into())),
        }
    }

    /// The calling thread's pointer to an interface of this version, if it is attached.
    fn interface<T>(self, version: jint) -> Option<*mut T> {
        let mut interface = ptr::null_mut();
        // SAFETY: the JVM is running, and any thread may ask.
        let status = unsafe { ((**self.raw).v1_4.GetEnv)(self.raw, &mut interface, version) };
        (status == JNI_OK).then_some(interface.cast())
    }
}

/// One thread's access to the JVM. It cannot leave that thread.
pub(crate) struct Env {
    jvm: Jvm,
    raw: *mut JNIEnv,
}

impl Env {
    pub(crate) fn jvm(&self) -> Jvm {
        self.jvm
    }

    /// Enters the VM, so stopping at any safepoint, and turns a pending exception into an error.
    pub(crate) fn check(&self) -> Result<()> {
        // SAFETY: `raw` is this thread's, and each reference is live where it is used.
        unsafe {
            let exception = jni!(self.raw, ExceptionOccurred);
            if exception.is_null() {
                return Ok(());
            }
            jni!(self.raw, ExceptionClear);
            let error = if jni!(self.raw, IsInstanceOf, exception, self.jvm.out_of_memory) {
                self.exhaustion(exception)
            } else {
                jni!(self.raw, Throw, exception);
                jni!(self.raw, ExceptionDescribe);
                Error::Failed("the JVM threw an exception".into())
            };
            jni!(self.raw, DeleteLocalRef, exception);
            Err(error)
        }
    }

    /// What has run out, which only the error's message tells.
    ///
    /// # Safety
    /// `error` is a live reference to an `OutOfMemoryError`.
    unsafe fn exhaustion(&self, error: jobject) -> Error {
        let (env, name, kind) =
            (self.raw, c"detailMessage".as_ptr(), c"Ljava/lang/String;".as_ptr());
        // SAFETY: every error has this field, and the text is copied before it is released.
        let message = unsafe {
            let field = jni!(env, GetFieldID, self.jvm.out_of_memory, name, kind);
            let string = jni!(env, GetObjectField, error, field);
            if string.is_null() {
                return Error::Exhausted;
            }
            let text = jni!(env, GetStringUTFChars, string, ptr::null_mut());
            let message = CStr::from_ptr(text).to_owned();
            jni!(env, ReleaseStringUTFChars, string, text);
            jni!(env, DeleteLocalRef, string);
            message
        };
        if NO_ROOM_FOR_CLASSES.contains(&&*message) {
            Error::MetaspaceExhausted
        } else {
            Error::Exhausted
        }
    }
}

impl Drop for Env {
    fn drop(&mut self) {
        // SAFETY: this thread is attached, and has no Java frames.
        unsafe { ((**self.jvm.raw).v1_4.DetachCurrentThread)(self.jvm.raw) };
    }
}
