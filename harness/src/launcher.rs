//! How to reach a heap, and the greeting with which each conversation begins.

use std::{
    ffi::OsString,
    fmt::Display,
    io,
    process::Command,
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
    time::Duration,
};

use heapspec_spec::{
    Adapter, Description,
    protocol::{self, Reply, Request},
};

use crate::{
    Case, Failure, Fault, Heap,
    link::{Direct, GRACE, Link, Process, Watchdog},
    outcome::shortened,
};

/// How to reach a heap. Each case gets a new one.
pub struct Launcher {
    way: Way,
    options: Vec<String>,
    timeout: Duration,
    /// Processes whose heaps have stopped, each with its last case.
    spare: Mutex<Vec<(Process, Case)>>,
    watchdog: OnceLock<io::Result<Arc<Watchdog>>>,
}

/// The way to one new heap.
pub(crate) enum Opened {
    Process(Box<Process>),
    Direct(Direct),
}

impl Opened {
    pub(crate) fn link(&mut self) -> &mut dyn Link {
        match self {
            Self::Process(process) => &mut **process,
            Self::Direct(direct) => direct,
        }
    }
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
        let (options, spare, watchdog) = Default::default();
        Self { way, options, timeout: Self::TIMEOUT, spare, watchdog }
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
        let mut opened = self.open().map_err(|failure| DescribeError(failure.message))?;
        match self.greet(opened.link()) {
            Ok(description) => Ok(Heap::new(self, description)),
            Err(failure) => {
                let stderr = opened.link().close(GRACE).stderr;
                Err(DescribeError(format!("{}\n{stderr}", failure.message).trim().into()))
            }
        }
    }

    pub(crate) fn is_in_process(&self) -> bool {
        matches!(self.way, Way::Direct(_))
    }

    pub(crate) fn open(&self) -> Result<Opened, Box<Failure>> {
        if let Some((mut process, _)) = self.spare().pop() {
            process.renew();
            return Ok(Opened::Process(process.into()));
        }
        match &self.way {
            Way::Direct(make) => Ok(Opened::Direct(Direct::new(make()))),
            Way::Process(program, arguments) => {
                let mut command = Command::new(program);
                command.args(arguments);
                let cannot = |what: &dyn Display, error: &io::Error| {
                    Failure::new(Fault::Crash, format_args!("cannot run {what}: {error}"))
                };
                let watchdog = self.watchdog.get_or_init(Watchdog::spawn).as_ref();
                let watchdog = watchdog.map_err(|error| cannot(&"/bin/sh", error))?;
                let process = Process::spawn(command, self.timeout, Arc::clone(watchdog));
                let process = process.map_err(|error| cannot(&program.display(), &error))?;
                Ok(Opened::Process(process.into()))
            }
        }
    }

    /// Asks a heap to stop, and keeps its process if it does. Otherwise that is given back.
    pub(crate) fn keep(&self, mut opened: Opened, case: &Case) -> Option<Opened> {
        let link = opened.link();
        link.send(Request::Stop {});
        link.send(Request::Flush {});
        let has_stopped = (0..2).all(|_| matches!(link.receive(), Ok(Reply::Done)));
        match opened {
            Opened::Process(process) if has_stopped => {
                self.spare().push((*process, case.clone()));
                None
            }
            opened => Some(opened),
        }
    }

    pub(crate) fn spare(&self) -> MutexGuard<'_, Vec<(Process, Case)>> {
        self.spare.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn greet(&self, link: &mut dyn Link) -> Result<Description, Box<Failure>> {
        link.send(Request::Describe { protocol: protocol::VERSION, options: self.options.clone() });
        link.send(Request::Flush {});
        let failure = match link.receive()? {
            Reply::Description(heap) if (1..=protocol::VERSION).contains(&heap.protocol) => {
                let mut heap = *heap;
                heap.name = shortened(heap.name);
                if heap.batches {
                    link.use_batches();
                }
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
