//! Raw access to the VM's memory.

#![allow(unsafe_code)]

use std::{ffi::CStr, io, mem, ops::Add, ptr};

use heapspec_spec::{Bytes, Error, Result};

/// The size of a page on x86-64.
const PAGE: usize = 4096;

/// A place in the VM's memory.
///
/// Every address is one of the library's symbols or JNI handles, or is reached from one by the
/// offsets that the VM publishes. The VM is never unloaded, so it stays valid. All access rests on
/// this trust in the VM, and the type must not leave the crate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Address(pub(crate) usize);

/// A type for which every bit pattern is a value.
pub(crate) trait Plain: Copy + PartialEq {}
impl Plain for u8 {}
impl Plain for u32 {}
impl Plain for u64 {}
impl Plain for usize {}

impl Address {
    pub(crate) fn read<T: Plain>(self) -> T {
        // SAFETY: the VM keeps a field of this width here, aligned as C++ aligns it.
        unsafe { ptr::with_exposed_provenance::<T>(self.0).read_volatile() }
    }

    pub(crate) fn write<T: Plain>(self, value: T) {
        // SAFETY: as for `read`. The VM's own threads are idle whenever the adapter writes.
        unsafe { ptr::with_exposed_provenance_mut::<T>(self.0).write_volatile(value) }
    }

    /// Follows the pointer stored here.
    pub(crate) fn pointer(self) -> Self {
        Self(self.read())
    }

    /// The C string that starts here: empty if the address is null.
    pub(crate) fn text(self) -> &'static str {
        if self.0 == 0 {
            return "";
        }
        // SAFETY: the VM's names end in a zero byte, and are never changed or freed.
        unsafe { CStr::from_ptr(ptr::with_exposed_provenance(self.0)) }.to_str().unwrap_or("")
    }

    /// Calls the function that starts here, which only reads a figure: of the object `this`, if it
    /// is a method.
    pub(crate) fn figure(self, this: Self) -> u64 {
        // SAFETY: the VM's function has this signature, or ignores the argument as C allows.
        unsafe { mem::transmute::<usize, unsafe extern "C" fn(usize) -> u64>(self.0)(this.0) }
    }

    /// Replaces a function pointer in one of the library's read-only tables.
    pub(crate) fn patch(self, function: *const ()) -> Result<()> {
        let page = ptr::with_exposed_provenance_mut(self.0 & !(PAGE - 1));
        // SAFETY: the page holds only data of the library, and loses no permission.
        if unsafe { libc::mprotect(page, PAGE, libc::PROT_READ | libc::PROT_WRITE) } != 0 {
            let cause = io::Error::last_os_error();
            return Err(Error::Unsupported(format!("cannot patch the JVM: {cause}")));
        }
        self.write(function.expose_provenance());
        Ok(())
    }

    /// The distance from `start`, which is not above it.
    pub(crate) fn since(self, start: Self) -> Bytes {
        Bytes((self.0 - start.0) as u64)
    }
}

impl Add<usize> for Address {
    type Output = Self;

    fn add(self, offset: usize) -> Self {
        Self(self.0 + offset)
    }
}
