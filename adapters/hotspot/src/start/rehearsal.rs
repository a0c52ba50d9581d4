//! Trying arguments in a copy of this process, since a process can start only one JVM.

#![allow(unsafe_code)]

use std::{
    io::{self, Read, Write},
    ptr,
};

use heapspec_spec::{Error, Result};

use super::{arguments::Arguments, boot::boot};
use crate::vm::Library;

/// Why the JVM refuses these arguments, if it does. The copy sees the same imitated host.
pub(super) fn refusal(library: &Library, arguments: &Arguments) -> Result<Option<String>> {
    let cannot = |error| Error::Unsupported(format!("cannot try the JVM's flags: {error}"));
    let (mut reader, mut writer) = io::pipe().map_err(cannot)?;
    // SAFETY: the child takes no lock but the C library's, which `fork` keeps consistent, and
    // never returns from here.
    let child = unsafe { libc::fork() };
    if child == 0 {
        // SAFETY: this only asks that the child end with its parent.
        unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL) };
        if let Ok((Err(Error::Refused(reason)), _)) = boot(library, arguments) {
            _ = writeln!(writer, "{reason}");
        }
        // SAFETY: the child owns nothing that must outlast it.
        unsafe { libc::_exit(0) }
    }
    if child < 0 {
        return Err(cannot(io::Error::last_os_error()));
    }
    drop(writer);
    let mut answer = String::new();
    let read = reader.read_to_string(&mut answer);
    // SAFETY: the child is ours, and its status may be left unread.
    unsafe { libc::waitpid(child, ptr::null_mut(), 0) };
    read.map_err(cannot)?;
    Ok(answer.strip_suffix('\n').map(String::from))
}
