//! Showing the JVM the case's host in place of the real one.
//!
//! The JVM asks the C library for the machine's memory, its processors and the environment. The
//! adapter answers those calls, so the JVM's own ergonomics run as they would on that host. No flag
//! could do this: `-XX:MaxRAM` has side effects, and does not steer the choice of collector.

#![allow(unsafe_code)]

use std::{
    collections::BTreeMap,
    ffi::{CStr, CString, c_char, c_int, c_long},
    ptr, slice,
    sync::OnceLock,
};

use heapspec_spec::{Error, Extent, Host, Result};

use super::c_string;
use crate::vm::Library;

static MACHINE: OnceLock<Host> = OnceLock::new();
static ENVIRONMENT: OnceLock<BTreeMap<CString, CString>> = OnceLock::new();

pub(super) fn imitate_machine(library: &Library, host: &Host) -> Result<()> {
    if let Some(obstacle) = obstacle(host) {
        return Err(Error::Unsupported(format!("a real JVM cannot be shown {obstacle}")));
    }
    host.occupied.iter().try_for_each(occupy)?;
    MACHINE.get_or_init(|| host.clone());
    library.redirect(&[("sysconf", sysconf as _), ("sched_getaffinity", sched_getaffinity as _)])
}

pub(super) fn imitate_environment(
    library: &Library,
    variables: &BTreeMap<String, String>,
) -> Result<()> {
    let pairs = variables.iter().map(|(name, value)| Ok((c_string(name)?, c_string(value)?)));
    let variables = pairs.collect::<Result<_>>()?;
    ENVIRONMENT.get_or_init(|| variables);
    library.redirect(&[("getenv", getenv as _)])
}

/// What about `host` cannot be imitated.
fn obstacle(host: &Host) -> Option<&'static str> {
    let obstacles = [
        (!host.memory.0.is_multiple_of(host.page_size.0), "memory that is not whole pages"),
        (!(1..libc::CPU_SETSIZE as u32).contains(&host.cpus), "that number of processors"),
    ];
    let first = obstacles.into_iter().find_map(|(applies, obstacle)| applies.then_some(obstacle));
    host.needs_simulation().or(first)
}

/// Takes a range of addresses for good, so that the JVM finds it in use.
fn occupy(range: &Extent) -> Result<()> {
    let flags =
        libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE | libc::MAP_FIXED_NOREPLACE;
    let start = ptr::without_provenance_mut(range.start.0 as usize);
    // SAFETY: the flags forbid replacing any mapping.
    if unsafe { libc::mmap(start, range.size.0 as usize, libc::PROT_NONE, flags, -1, 0) } == start {
        return Ok(());
    }
    let (size, start) = (range.size, range.start);
    Err(Error::Unsupported(format!("this process cannot occupy {size} at address {start}")))
}

extern "C" fn sysconf(name: c_int) -> c_long {
    // SAFETY: `sysconf` takes any number.
    let real = unsafe { libc::sysconf(name) };
    let Some(host) = MACHINE.get() else { return real };
    match name {
        libc::_SC_PHYS_PAGES => (host.memory.0 / host.page_size.0) as c_long,
        libc::_SC_NPROCESSORS_ONLN => host.cpus.into(),
        // Never fewer than there are: a JVM that counts one leaves out its memory fences.
        libc::_SC_NPROCESSORS_CONF => real.max(host.cpus.into()),
        _ => real,
    }
}

unsafe extern "C" fn sched_getaffinity(_: libc::pid_t, size: usize, mask: *mut u8) -> c_int {
    // SAFETY: the caller passes a mask of `size` bytes to fill.
    let mask = unsafe {
        mask.write_bytes(0, size);
        slice::from_raw_parts_mut(mask, size)
    };
    let cpus = MACHINE.get().map_or(1, |host| host.cpus as usize);
    for cpu in 0..cpus.min(size * 8) {
        mask[cpu / 8] |= 1 << (cpu % 8);
    }
    0
}

unsafe extern "C" fn getenv(name: *const c_char) -> *const c_char {
    // SAFETY: the caller passes a C string.
    let name = unsafe { CStr::from_ptr(name) };
    let value = ENVIRONMENT.get().and_then(|variables| variables.get(name));
    value.map_or(ptr::null(), |value| value.as_ptr())
}
