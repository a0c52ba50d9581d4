//! A heap under test: how to reach it, what it claims, and running cases on it.

use std::{
    ffi::OsString,
    num::NonZeroUsize,
    process::Command,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use heapspec_spec::{
    Adapter, Description, Gc, Level, Profile,
    protocol::{self, Reply, Request},
};

use crate::{
    Case, Failure, Fault, Outcome, Verdict, drive, limits,
    link::{Direct, Link, Process, Transcribed},
    parallel,
};

/// How to reach a heap. Each case gets a new one.
pub struct Launcher {
    way: Way,
    options: Vec<String>,
    timeout: Duration,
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
        Self { way, options: Vec::new(), timeout: Self::TIMEOUT }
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
            Ok(description) => Ok(Heap { launcher: self, description }),
            Err(failure) => {
                Err(DescribeError(format!("{}\n{}", failure.message, link.close()).trim().into()))
            }
        }
    }

    fn open(&self) -> Result<Box<dyn Link>, Box<Failure>> {
        match &self.way {
            Way::Direct(make) => Ok(Box::new(Direct::new(make()))),
            Way::Process(program, arguments) => {
                let mut command = Command::new(program);
                command.args(arguments);
                let cannot = |error| format!("cannot run {}: {error}", program.display());
                match Process::spawn(command, self.timeout) {
                    Ok(process) => Ok(Box::new(process)),
                    Err(error) => Err(Failure::new(Fault::Crash, cannot(error)).into()),
                }
            }
        }
    }

    fn greet(&self, link: &mut dyn Link) -> Result<Description, Box<Failure>> {
        link.send(Request::Describe { protocol: protocol::VERSION, options: self.options.clone() });
        link.send(Request::Flush {});
        let failure = match link.receive()? {
            Reply::Description(heap) if (1..=protocol::VERSION).contains(&heap.protocol) => {
                return link.receive().map(|_flushed| *heap);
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

/// How to run a case.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Collect before every allocation.
    pub stress: bool,
    /// Keep what each `expect` sees, and compare nothing but integrity.
    pub record: bool,
    /// Ask for the heap's account of its collections after each step.
    pub history: bool,
    /// Keep the requests and replies.
    pub exchange: bool,
    /// Start no more cases once one has failed. Those that are not started have no outcome.
    pub fail_fast: bool,
    /// How many cases run at once: one per processor, if absent.
    pub jobs: Option<NonZeroUsize>,
}

/// A heap that has said what it claims.
pub struct Heap {
    launcher: Launcher,
    description: Description,
}

impl Heap {
    /// Its name and claims.
    pub fn description(&self) -> &Description {
        &self.description
    }

    /// The cases to run and report: the portable ones, and the others under `profiles`, or if that
    /// is empty under the heap's own. A heap with no profile gets each of those once, to be
    /// reported as unsupported.
    pub fn select(&self, cases: &[Case], profiles: &[Profile]) -> Vec<Case> {
        let own = &self.description.profiles;
        let is_wanted = |profile| match profiles {
            [] => own.is_empty() || own.contains(&profile),
            profiles => profiles.contains(&profile),
        };
        let mut cases: Vec<_> =
            cases.iter().filter(|case| case.profile().is_none_or(is_wanted)).cloned().collect();
        if profiles.is_empty() && own.is_empty() {
            cases.dedup_by(|one, other| one.id() == other.id());
        }
        cases
    }

    /// Runs cases side by side, calling `finished` as each ends. The outcomes keep their order.
    pub fn run_all(
        &self,
        cases: &[Case],
        options: Options,
        finished: impl Fn(&Outcome) + Sync,
    ) -> Vec<Outcome> {
        let stopped = AtomicBool::new(false);
        let outcomes = parallel::map(cases, self.jobs(options.jobs), |case| {
            let outcome = (!stopped.load(Relaxed)).then(|| self.run(case, options))?;
            let has_failed = outcome.failure().is_some() && !outcome.is_advisory();
            stopped.fetch_or(options.fail_fast && has_failed, Relaxed);
            finished(&outcome);
            Some(outcome)
        });
        outcomes.into_iter().flatten().collect()
    }

    /// How many cases to run at once. A debugger wants one at a time.
    pub(crate) fn jobs(&self, wanted: Option<NonZeroUsize>) -> Option<NonZeroUsize> {
        wanted.or(matches!(self.launcher.way, Way::Direct(_)).then_some(NonZeroUsize::MIN))
    }

    /// Runs one case on a new heap.
    pub fn run(&self, case: &Case, options: Options) -> Outcome {
        if let Some(reason) = self.objection(case, options) {
            return Outcome::new(case, Verdict::Unsupported(reason));
        }
        let started = Instant::now();
        let mut link = match self.launcher.open() {
            Ok(link) => link,
            Err(failure) => return Outcome::new(case, Verdict::Failed(failure)),
        };
        let mut outcome = if options.exchange {
            let mut link = Transcribed::new(&mut *link);
            let outcome = self.converse(case, &mut link, options);
            Outcome { exchange: link.text, ..outcome }
        } else {
            self.converse(case, &mut *link, options)
        };
        let stderr = link.close();
        // After an exhaustion, the requests that were on their way name an object that is not
        // there. What the heap says about that would only mislead.
        if let Verdict::Failed(failure) = &mut outcome.verdict
            && failure.fault != Fault::Exhausted
        {
            failure.stderr = stderr;
        }
        Outcome { time: started.elapsed(), ..outcome }
    }

    fn converse(&self, case: &Case, link: &mut dyn Link, options: Options) -> Outcome {
        let has_young = self.description.levels.contains(&Level::Generational);
        let stress = options.stress.then_some(if has_young { Gc::Young } else { Gc::Full });
        match self.launcher.greet(link) {
            Ok(_) => drive::play(case, link, options, stress),
            Err(failure) => Outcome::new(case, Verdict::Failed(failure)),
        }
    }

    /// Why a case is unsupported before it starts.
    pub(crate) fn objection(&self, case: &Case, options: Options) -> Option<String> {
        let script = &case.script;
        let profile = case.profile().filter(|it| !self.description.profiles.contains(it));
        let unmet = script.needs.unmet_by(&self.description);
        if let Some(claim) = unmet.or(profile.map(|it| format!("profile {it}"))) {
            Some(format!("the heap does not claim the {claim}"))
        } else if options.stress && case.profile().is_some() && script.allocations > 0 {
            Some("stress would change the collections of a HotSpot case".into())
        } else if options.stress && script.allocations > limits::STRESSED_ALLOCATIONS {
            Some(format!("stress takes at most {} allocations", limits::STRESSED_ALLOCATIONS))
        } else {
            None
        }
    }
}
