//! What the JVM offers beside JNI: collections, identity hashes and interning. These are the native
//! functions behind `System.gc()` and the like, called with no Java code in between.

use std::{cell::Cell, ffi::c_void, mem, sync::OnceLock};

use heapspec_spec::{Bytes, Error, Result};
use jni_sys::{JNIEnv, jint, jobject};

use super::{Env, Object};
use crate::vm::{Address, Library};

/// JDK 7's `collect(cause)` and `collect(cause, oldest generation)`, as the linker names them.
const COLLECT_ALL: &str = "_ZN16GenCollectedHeap7collectEN7GCCause5CauseE";
const COLLECT_UP_TO: &str = "_ZN16GenCollectedHeap7collectEN7GCCause5CauseEi";
/// The same of its Parallel heap, which has only the first.
const PARALLEL_COLLECT: &str = "_ZN20ParallelScavengeHeap7collectEN7GCCause5CauseE";
/// The cause for which that collects only the young generation: the end of a critical section.
const GC_LOCKER: u32 = 5;
/// More than the number of a heap's virtual functions.
const VIRTUAL_FUNCTIONS: usize = 128;

pub(crate) struct Services {
    gc: Address,
    hash: Address,
    copy: Address,
    young_gc: OnceLock<Result<YoungGc>>,
}

/// How a release can be asked for a young collection.
#[derive(Clone, Copy)]
enum YoungGc {
    /// The function behind the testing interface's `youngGC()`.
    WhiteBox(Address),
    /// `System.gc()`, diverted to the call that the testing interface makes in later releases.
    Diverted,
}

impl Services {
    pub(crate) fn find(library: &Library) -> Result<Self> {
        let (gc, hash) = (library.export("JVM_GC")?, library.export("JVM_IHashCode")?);
        Ok(Self { gc, hash, copy: library.export("JVM_ArrayCopy")?, young_gc: OnceLock::new() })
    }

    /// `Runtime.totalMemory()` or `freeMemory()`, by the name of the function behind it.
    pub(crate) fn memory(&self, _attached: &Env, library: &Library, name: &str) -> Result<Bytes> {
        let function = library.export(name)?;
        // SAFETY: both have this signature, and an attached thread may call them.
        Ok(Bytes(unsafe { mem::transmute::<usize, unsafe extern "C" fn() -> u64>(function.0)() }))
    }

    /// `System.gc()`.
    pub(crate) fn full_gc(&self, _attached: &Env) {
        // SAFETY: this is the signature of `JVM_GC`, which an attached thread may call.
        unsafe { mem::transmute::<usize, unsafe extern "C" fn()>(self.gc.0)() }
    }

    /// Collects the young generation of the VM's heap object, `heap`.
    pub(crate) fn young_gc(&self, env: &Env, library: &Library, heap: Address) -> Result<()> {
        type Native = unsafe extern "C" fn(*mut JNIEnv, jobject);
        let find = || match library.internal("WB_YoungGC") {
            Ok(function) => Ok(YoungGc::WhiteBox(function)),
            Err(_) => divert(library, heap).map(|()| YoungGc::Diverted),
        };
        match self.young_gc.get_or_init(find).clone()? {
            // SAFETY: it is a native method without arguments, and ignores its receiver.
            YoungGc::WhiteBox(function) => unsafe {
                mem::transmute::<usize, Native>(function.0)(env.raw, std::ptr::null_mut());
            },
            YoungGc::Diverted => {
                YOUNG_ONLY.set(true);
                self.full_gc(env);
                YOUNG_ONLY.set(false);
            }
        }
        Ok(())
    }

    /// `System.arraycopy`, to and from an array and an index.
    pub(crate) fn copy(
        &self,
        env: &Env,
        to: (&Object, u32),
        from: (&Object, u32),
        count: u32,
    ) -> Result<()> {
        type Copy = unsafe extern "C" fn(*mut JNIEnv, jobject, jobject, u32, jobject, u32, u32);
        // SAFETY: this is the signature of `JVM_ArrayCopy`, which checks its arguments.
        unsafe {
            let copy = mem::transmute::<usize, Copy>(self.copy.0);
            copy(env.raw, std::ptr::null_mut(), from.0.raw, from.1, to.0.raw, to.1, count);
        }
        env.check()
    }

    /// Calls the function behind a method of the testing interface that takes a string, or nothing.
    pub(crate) fn white_box(
        &self,
        env: &Env,
        function: Address,
        text: Option<&Object>,
    ) -> Result<()> {
        type Native = unsafe extern "C" fn(*mut JNIEnv, jobject, jobject);
        let (null, text) = (std::ptr::null_mut(), text.map(|text| text.raw));
        // SAFETY: it ignores its receiver, and the C convention lets it ignore one more argument.
        unsafe { mem::transmute::<usize, Native>(function.0)(env.raw, null, text.unwrap_or(null)) };
        env.check()
    }

    /// `string.intern()`.
    pub(crate) fn intern(&self, env: &Env, library: &Library, string: &Object) -> Result<Object> {
        type Intern = unsafe extern "C" fn(*mut JNIEnv, jobject) -> jobject;
        let function = library.export("JVM_InternString")?;
        // SAFETY: this is the function's signature, and it gives a local reference.
        unsafe { env.keep_new(mem::transmute::<usize, Intern>(function.0)(env.raw, string.raw)) }
    }

    /// `System.identityHashCode(object)`.
    pub(crate) fn hash(&self, env: &Env, object: &Object) -> u32 {
        type Hash = unsafe extern "C" fn(*mut JNIEnv, jobject) -> u32;
        // SAFETY: this is the signature of `JVM_IHashCode`, and the reference is live.
        unsafe { mem::transmute::<usize, Hash>(self.hash.0)(env.raw, object.raw) }
    }
}

thread_local! {
    /// Whether this thread's `System.gc()` is to stop at the young generation.
    static YOUNG_ONLY: Cell<bool> = const { Cell::new(false) };
}

/// The heap's own `collect`, and [`COLLECT_UP_TO`] if that is of the same class.
static COLLECTORS: OnceLock<(Address, Option<Address>)> = OnceLock::new();

/// Puts [`collect`] in place of the heap's virtual function. Entering through `System.gc()` lets
/// the JVM itself prepare the thread to run VM code.
fn divert(library: &Library, heap: Address) -> Result<()> {
    let cannot = || Error::Unsupported("this JVM cannot be asked for a young collection".into());
    let find = |name| library.internal(name).map_err(|_| cannot());
    let entry_of = |function| {
        let mut entries = (0..VIRTUAL_FUNCTIONS).map(|at| heap.pointer() + at * size_of::<usize>());
        entries.find(|entry| entry.pointer() == function)
    };
    let classes =
        [(find(COLLECT_ALL)?, Some(find(COLLECT_UP_TO)?)), (find(PARALLEL_COLLECT)?, None)];
    let own = classes.into_iter().find_map(|class| Some((entry_of(class.0)?, class)));
    let (entry, class) = own.ok_or_else(cannot)?;
    COLLECTORS.get_or_init(|| class);
    entry.patch(collect as _)
}

unsafe extern "C" fn collect(heap: *mut c_void, cause: u32) {
    type All = unsafe extern "C" fn(*mut c_void, u32);
    type UpTo = unsafe extern "C" fn(*mut c_void, u32, jint);
    let &(all, up_to) = COLLECTORS.wait();
    // SAFETY: these are the two methods' signatures, and the VM called this as one of them.
    unsafe {
        let all = mem::transmute::<usize, All>(all.0);
        match (YOUNG_ONLY.get(), up_to) {
            (false, _) => all(heap, cause),
            (true, Some(up_to)) => mem::transmute::<usize, UpTo>(up_to.0)(heap, cause, 0),
            (true, None) => all(heap, GC_LOCKER),
        }
    }
}
