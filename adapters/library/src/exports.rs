//! Loading a library, and finding the functions of `heapspec.h` in it.

#![allow(unsafe_code)]

use std::{
    ffi::{c_uint, c_void},
    mem::ManuallyDrop,
    path::{Path, PathBuf},
};

use libloading::os::unix::{Library, RTLD_LOCAL, RTLD_NOW};

use crate::abi::{self, Class, Description, Json, Setup, Slot, Status, Text};

/// Why a file cannot serve as an adapter.
#[derive(Debug, thiserror::Error)]
#[error("cannot use the library {}: {cause}", path.display())]
pub struct OpenError {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("{0}")]
    Unloadable(libloading::Error),
    #[error("it lacks `const uint32_t heapspec_version = HEAPSPEC_VERSION;`")]
    Unversioned,
    #[error("it was built with version {0} of heapspec.h, and the newest known is {max}", max = abi::VERSION)]
    UnknownVersion(u32),
    #[error("it does not define {}", .0.join(", "))]
    Incomplete(Vec<&'static str>),
}

/// Declares [`Exports`] from the prototypes of the header.
macro_rules! exports {
    ($($need:ident $name:ident($($parameter:ty),*) -> $result:ty;)*) => {
        /// The functions that a library defines.
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct Exports {
            $(pub(crate) $name: Option<unsafe extern "C" fn($($parameter),*) -> $result>,)*
        }

        impl Exports {
            fn find(library: &Library) -> Result<Self, Cause> {
                let mut missing = Vec::new();
                let exports = Self {$($name: {
                    // SAFETY: the header gives the function of this name this type.
                    let symbol = unsafe { library.get(stringify!($name).as_bytes()) }.ok();
                    if symbol.is_none() && Need::$need == Need::Required {
                        missing.push(stringify!($name));
                    }
                    symbol.as_deref().copied()
                },)*};
                if missing.is_empty() { Ok(exports) } else { Err(Cause::Incomplete(missing)) }
            }
        }
    };
}

#[derive(PartialEq)]
enum Need {
    Required,
    Optional,
}

exports! {
    Required heapspec_describe(*const Text, *mut Description) -> Status;
    Required heapspec_start(*const Setup) -> Status;
    Required heapspec_define(*const Class) -> Status;
    Required heapspec_allocate(u32, u32, u32) -> Status;
    Required heapspec_read(Slot, *mut u64) -> Status;
    Required heapspec_write(Slot, u64) -> Status;
    Required heapspec_load(Slot, u32, *mut bool) -> Status;
    Required heapspec_store(Slot, u32) -> Status;
    Required heapspec_same(u32, u32, *mut bool) -> Status;
    Required heapspec_release(u32) -> Status;
    Required heapspec_collect(c_uint) -> Status;
    Optional heapspec_reason() -> Text;
    Optional heapspec_stop() -> Status;
    Optional heapspec_hash(u32, *mut u64) -> Status;
    Optional heapspec_census(*mut u64) -> Status;
    Optional heapspec_weaken(u32, u32) -> Status;
    Optional heapspec_upgrade(u32, u32, *mut bool) -> Status;
    Optional heapspec_attach() -> Status;
    Optional heapspec_detach() -> Status;
    Optional heapspec_park(unsafe extern "C" fn(*mut c_void), *mut c_void) -> Status;
    Optional heapspec_poll() -> Status;
    Optional heapspec_begin() -> Status;
    Optional heapspec_advance(c_uint) -> Status;
    Optional heapspec_finish() -> Status;
    Optional heapspec_assign(Slot, Slot) -> Status;
    Optional heapspec_cleared(u32, *mut bool) -> Status;
    Optional heapspec_copy(Slot, Slot, u32) -> Status;
    Optional heapspec_footprint(*mut u64) -> Status;
    Optional heapspec_address(u32, *mut u64) -> Status;
    Optional heapspec_pin(u32) -> Status;
    Optional heapspec_unpin(u32) -> Status;
    Optional heapspec_finalize(u32, u32) -> Status;
    Optional heapspec_due(u32, *mut u32) -> Status;
    Optional heapspec_new_table(u32) -> Status;
    Optional heapspec_associate(u32, u32, u32) -> Status;
    Optional heapspec_lookup(u32, u32, u32, *mut bool) -> Status;
    Optional heapspec_new_weak_array(u32, u32) -> Status;
    Optional heapspec_store_weak(u32, u32, u32) -> Status;
    Optional heapspec_load_weak(u32, u32, u32, *mut bool) -> Status;
    Optional heapspec_new_loader(u32) -> Status;
    Optional heapspec_load_class(u32, u32, u64, u32) -> Status;
    Optional heapspec_find_class(u32, u32, u32, *mut bool) -> Status;
    Optional heapspec_instantiate(u32, u32) -> Status;
    Optional heapspec_class_of(u32, u32) -> Status;
    Optional heapspec_loader_of(u32, u32) -> Status;
    Optional heapspec_set_static(u32, u32) -> Status;
    Optional heapspec_get_static(u32, u32, *mut bool) -> Status;
    Optional heapspec_refer(u32, c_uint, u32) -> Status;
    Optional heapspec_enqueued(*mut u32) -> Status;
    Optional heapspec_intern(Text, u32) -> Status;
    Optional heapspec_observe(*mut Json) -> Status;
    Optional heapspec_measure(u32, u32, *mut Json) -> Status;
    Optional heapspec_settle(u64) -> Status;
    Optional heapspec_locate(u32, *mut Json) -> Status;
    Optional heapspec_history(*mut Json) -> Status;
}

impl Exports {
    /// Loads a library for good: a collector's own threads may run in it until the process ends.
    pub(crate) fn open(path: &Path) -> Result<Self, OpenError> {
        Self::load(path).map_err(|cause| OpenError { path: path.to_owned(), cause })
    }

    fn load(path: &Path) -> Result<Self, Cause> {
        // The loader would look for a bare name among the system's libraries.
        let path = Path::new(".").join(path);
        // SAFETY: running the library's code, its initialisers included, is what the user asked for.
        let library = unsafe { Library::open(Some(path), RTLD_NOW | RTLD_LOCAL) };
        let library = ManuallyDrop::new(library.map_err(Cause::Unloadable)?);
        // SAFETY: the header declares this symbol as a constant `uint32_t`.
        let version = unsafe { library.get::<&u32>(b"heapspec_version") };
        match **version.map_err(|_| Cause::Unversioned)? {
            1..=abi::VERSION => Self::find(&library),
            other => Err(Cause::UnknownVersion(other)),
        }
    }
}
