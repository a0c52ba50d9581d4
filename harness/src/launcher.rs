//! How to reach a heap, and the greeting with which each conversation begins.

use std::{
    ffi::OsString,
    fmt::Display,
    io,
    process::Command,
    sync::{Arc, OnceLock},
    time::Duration,
};

use heapspec_spec::{
    Adapter, Description,
    protocol::{self, Reply, Request},
};

use crate::{
    Failure, Fault, Heap,
    link::{Direct, GRACE, Link, Process, Watchdog},
    outcome::shortened,
};

/// How to reach a heap. Each case gets a new one.
pub struct Launcher {
    way: Way,
    options: Vec<String>,
    timeout: Duration,
    watchdog: OnceLock<io::Result<Arc<Watchdog>>>,
}

enum Way {
    Process(OsString, Vec<OsString>),
    Direct(Box<dyn Fn() -> Box<dyn Adapter> + Send + Sync>),
}

impl Launcher {
    /// How long a case may take, unless [`timeout`](Self::timeout) says otherwise.
    pub const TIMEOUT: Duration = Duration::from_secs(60);

    /// A program that speaks the protocol on its standard input and output.
    pub fn command(
        program: impl Into<OsString>,
        arguments: impl IntoIterator<Item: Into<OsString>>,
    ) -> Self {
        Self::new(Way::Process(program.into(), arguments.into_iter().map(Into::into).collect()))
    }

    /// An adapter in this process, for a debugger: nothing guards against a crash or a hang.
    pub fn in_process(make: impl Fn() -> Box<dyn Adapter> + Send + Sync + 'static) -> Self {
        Self::new(Way::Direct(Box::new(make)))
    }

    fn new(way: Way) -> Self {
        Self { way, options: Vec::new(), timeout: Self::TIMEOUT, watchdog: OnceLock::new() }
    }

    /// Adds options for [`Adapter::describe`].
    #[must_use]
    pub fn options(mut self, options: impl IntoIterator<Item: Into<String>>) -> Self {
        self.options.extend(options.into_iter().map(Into::into));
        self
    }

    /// Sets the time limit of each case.
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// Starts the heap once, to ask what it claims.
    pub fn describe(self) -> Result<Heap, DescribeError> {
        let mut link = self.open().map_err(|failure| DescribeError(failure.message))?;
        match self.greet(&mut *link) {
            Ok(description) => Ok(Heap::new(self, description)),
            Err(failure) => {
                let stderr = link.close(GRACE).stderr;
                Err(DescribeError(format!("{}\n{stderr}", failure.message).trim().into()))
            }
        }
    }

    pub(crate) fn is_in_process(&self) -> bool {
        matches!(self.way, Way::Direct(_))
    }

    pub(crate) fn open(&self) -> Result<Box<dyn Link>, Box<Failure>> {
        match &self.way {
            Way::Direct(make) => Ok(Box::new(Direct::new(make()))),
            Way::Process(program, arguments) => {
                let mut command = Command::new(program);
                command.args(arguments);
                let cannot = |what: &dyn Display, error: &io::Error| {
                    Failure::new(Fault::Crash, format_args!("cannot run {what}: {error}"))
                };
                let watchdog = self.watchdog.get_or_init(Watchdog::spawn).as_ref();
                let watchdog = watchdog.map_err(|error| cannot(&"/bin/sh", error))?;
                let process = Process::spawn(command, self.timeout, Arc::clone(watchdog));
                Ok(Box::new(process.map_err(|error| cannot(&program.display(), &error))?))
            }
        }
    }

    pub(crate) fn greet(&self, link: &mut dyn Link) -> Result<Description, Box<Failure>> {
        link.send(Request::Describe { protocol: protocol::VERSION, options: self.options.clone() });
        link.send(Request::Flush {});
        let failure = match link.receive()? {
            Reply::Description(heap) if (1..=protocol::VERSION).contains(&heap.protocol) => {
                let mut heap = *heap;
                heap.name = shortened(heap.name);
                return link.receive().map(|_flushed| heap);
            }
            Reply::Description(heap) => {
                let (theirs, ours) = (heap.protocol, protocol::VERSION);
                Failure::new(
                    Fault::Protocol,
                    format_args!("it speaks protocol {theirs}, not {ours}"),
                )
            }
            Reply::Failed(why) | Reply::Refused(why) | Reply::Unsupported(why) => {
                Failure::new(Fault::Error, why)
            }
            other => Failure::unfitting(&other),
        };
        Err(failure.into())
    }
}

/// Why a heap did not say what it claims.
#[derive(Clone, Debug, thiserror::Error)]
#[error("the adapter did not describe its heap: {0}")]
pub struct DescribeError(String);
