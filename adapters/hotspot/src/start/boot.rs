//! Creating the JVM, and outliving it if it ends the process instead.
//!
//! The JVM boots on a thread of its own. Should it call `exit` or `abort`, that thread reports so
//! and sleeps for ever, and the adapter can still answer.

#![allow(unsafe_code)]

use std::{
    ffi::c_int,
    fs::File,
    io::{self, Read, Seek},
    os::fd::{AsFd, AsRawFd, FromRawFd, OwnedFd, RawFd},
    ptr,
    sync::{OnceLock, mpsc},
    thread,
};

use heapspec_spec::{Error, Result};

use super::{arguments::Arguments, c_string, host, limits, verdict::verdict};
use crate::{jni::Jvm, vm::Library};

/// The status of a process that aborts.
pub(super) const ABORTED: c_int = 128 + libc::SIGABRT;

/// As much stack as the launcher gives the thread that boots the JVM, and some to spare.
const STACK_SIZE: usize = 8 << 20;

/// Where the outcome goes: the JVM, or the status that it gave up with. Closed once it is known.
static OUTCOME: OnceLock<mpsc::Sender<std::result::Result<Jvm, c_int>>> = OnceLock::new();

/// Gives the JVM or the reason that there is none, and what it wrote while it booted.
pub(super) fn boot(library: &Library, arguments: &Arguments) -> Result<(Result<Jvm>, String)> {
    host::imitate_environment(library, &arguments.environment)?;
    let flags = arguments.options.iter().map(|flag| c_string(flag)).collect::<Result<Vec<_>>>()?;
    let create = library.export("JNI_CreateJavaVM")?;
    let (sender, outcome) = mpsc::channel();
    OUTCOME
        .set(sender.clone())
        .map_err(|_| Error::Unsupported("a process can start only one JVM".into()))?;
    library.redirect(&[("exit", exit as _), ("_exit", exit as _), ("abort", abort as _)])?;

    let (outcome, output) = capturing_output(move || {
        thread::Builder::new().stack_size(STACK_SIZE).spawn(move || {
            _ = sender.send(Jvm::create(create, &flags));
            sleep_for_ever()
        })?;
        outcome.recv().map_err(io::Error::other)
    })
    .map_err(|error| Error::Unsupported(format!("this process cannot start a JVM: {error}")))?;
    Ok((outcome.map_err(|status| verdict(status, &output, limits::were_reached())), output))
}

extern "C" fn exit(status: c_int) -> ! {
    if OUTCOME.get().is_some_and(|outcome| outcome.send(Err(status)).is_ok()) {
        sleep_for_ever()
    }
    // SAFETY: the JVM has booted and now means to end the process, so let it.
    unsafe { libc::_exit(status) }
}

extern "C" fn abort() -> ! {
    exit(ABORTED)
}

fn sleep_for_ever() -> ! {
    loop {
        thread::park();
    }
}

/// Runs `action`, and gives what the process wrote meanwhile to standard output and error.
fn capturing_output<T>(action: impl FnOnce() -> io::Result<T>) -> io::Result<(T, String)> {
    // SAFETY: the name is a C string, and nothing else owns the new descriptor.
    let mut capture = unsafe {
        File::from_raw_fd(checked(libc::memfd_create(c"jvm".as_ptr(), libc::MFD_CLOEXEC))?)
    };
    let stdout = io::stdout().as_fd().try_clone_to_owned()?;
    let stderr = io::stderr().as_fd().try_clone_to_owned()?;
    let shared = OwnedFd::from(capture.try_clone()?);

    point_streams_at(&shared, &shared)?;
    let result = action();
    point_streams_at(&stdout, &stderr)?;

    let mut output = Vec::new();
    capture.rewind()?;
    capture.read_to_end(&mut output)?;
    Ok((result?, String::from_utf8_lossy(&output).into_owned()))
}

fn point_streams_at(stdout: &OwnedFd, stderr: &OwnedFd) -> io::Result<()> {
    // SAFETY: a null stream flushes all of C's streams, and both descriptors stay open.
    unsafe {
        libc::fflush(ptr::null_mut());
        checked(libc::dup2(stdout.as_raw_fd(), libc::STDOUT_FILENO))?;
        checked(libc::dup2(stderr.as_raw_fd(), libc::STDERR_FILENO)).map(drop)
    }
}

fn checked(descriptor: RawFd) -> io::Result<RawFd> {
    if descriptor < 0 { Err(io::Error::last_os_error()) } else { Ok(descriptor) }
}
