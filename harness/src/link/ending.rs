//! How a heap's process ended once its input was closed.

use std::{fmt, os::unix::process::ExitStatusExt, process::ExitStatus};

use rustix::process::Signal;

/// The signals with which a program dies of its own faults, or for want of memory.
const FATAL: [Signal; 8] = [
    Signal::ILL,
    Signal::TRAP,
    Signal::ABORT,
    Signal::BUS,
    Signal::FPE,
    Signal::KILL,
    Signal::SEGV,
    Signal::SYS,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Clean,
    /// It exited with another status than 0, as a sanitizer makes it do.
    Status(ExitStatus),
    Signal(ExitStatus),
    /// It did not end, and was killed.
    Lingering,
}

impl From<ExitStatus> for Ending {
    /// A shell between the harness and the heap reports a signal as 128 plus its number.
    fn from(status: ExitStatus) -> Self {
        let reported = FATAL.iter().find(|signal| status.code() == Some(128 + signal.as_raw()));
        match reported {
            Some(signal) => Self::Signal(ExitStatus::from_raw(signal.as_raw())),
            None if status.signal().is_some() => Self::Signal(status),
            None if status.success() => Self::Clean,
            None => Self::Status(status),
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the heap's process ")?;
        match self {
            Self::Clean => f.write_str("ended (exit status: 0)"),
            Self::Status(status) | Self::Signal(status) => write!(f, "ended ({status})"),
            Self::Lingering => f.write_str("did not end, and was killed"),
        }
    }
}
