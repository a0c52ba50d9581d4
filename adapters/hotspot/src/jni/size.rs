//! Object sizes, as the JVM's tool interface gives them.

use std::{ffi::c_void, mem, sync::OnceLock};

use heapspec_spec::{Bytes, Error, Result};
use jni_sys::{jint, jlong, jobject};

use super::{Env, Object};
use crate::vm::Address;

const JVMTI_VERSION_1_0: jint = 0x3001_0000;

/// The position of `GetObjectSize` in the interface's table of functions.
const GET_OBJECT_SIZE: usize = 153;

/// The tool interface, opened when it is first needed.
static TOOLS: OnceLock<Option<Address>> = OnceLock::new();

/// The start of an array: enough to hold any header, and the first element.
pub(crate) type Header = [u32; 8];

/// A header where an object could be, under the widest object alignment.
#[repr(align(256))]
struct Aligned(Header);

impl Env {
    pub(crate) fn size_of(&self, object: &Object) -> Result<Bytes> {
        // SAFETY: the reference is live.
        unsafe { self.object_size(object.raw) }
    }

    /// The size of an array with this header, which is a real array's but for the length. The
    /// header lies outside the heap, so an array of any length is measured without being allocated.
    pub(crate) fn size_with_header(&self, header: &Header) -> Result<Bytes> {
        let array = Aligned(*header);
        let mut address = &raw const array.0;
        // SAFETY: a local handle is a pointer to an object's address, and no collector sees this one.
        unsafe { self.object_size((&raw mut address).cast()) }
    }

    /// The tool interface, and the function at this position in its table.
    pub(super) fn tool(&self, position: usize) -> Option<(Address, Address)> {
        let open = || self.jvm.interface::<c_void>(JVMTI_VERSION_1_0);
        let tools =
            (*TOOLS.get_or_init(|| open().map(|tools| Address(tools.expose_provenance()))))?;
        Some((tools, (tools.pointer() + position * size_of::<usize>()).pointer()))
    }

    /// # Safety
    /// `handle` leads to a valid header, which is all that the JVM reads.
    unsafe fn object_size(&self, handle: jobject) -> Result<Bytes> {
        type GetObjectSize = unsafe extern "C" fn(usize, jobject, *mut jlong) -> u32;
        let unmeasurable = || Error::Unsupported("this JVM does not measure the object".into());
        let (tools, function) = self.tool(GET_OBJECT_SIZE).ok_or_else(unmeasurable)?;
        let mut size = 0;
        // SAFETY: this is the function's signature, and the caller vouches for `handle`.
        let error = unsafe {
            mem::transmute::<usize, GetObjectSize>(function.0)(tools.0, handle, &mut size)
        };
        if error == 0 { Ok(Bytes(size.max(0).cast_unsigned())) } else { Err(unmeasurable()) }
    }
}
