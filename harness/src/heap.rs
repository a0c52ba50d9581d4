//! A heap under test: what it claims, and running cases on it.

use std::{
    fmt, mem,
    num::{NonZeroU64, NonZeroUsize},
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use heapspec_spec::{Description, Gc, Level, Profile};

use crate::{
    Case, Failure, Fault, Launcher, Outcome, Verdict, drive, limits,
    link::{Closed, Ending, GRACE, Link, Transcribed},
    parallel,
};

/// How long a heap may take to end after a case that passed. A leak checker needs a while.
const TIME_TO_END: Duration = Duration::from_secs(5);

/// How many cases that wait may run beside the others.
const MOST_WAITING: usize = 6;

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
    /// How many cases run at once. If absent, it is one per processor, besides some that only wait.
    pub jobs: Option<NonZeroUsize>,
    /// How often [`Heap::run_all`] runs each case, to catch races: once, if absent.
    pub repeat: Option<NonZeroU64>,
    /// Which of those runs this is.
    pub(crate) run: u64,
}

/// A heap that has said what it claims.
pub struct Heap {
    launcher: Launcher,
    description: Description,
    /// Whether one of its processes has failed to end, so that no other is waited for as long.
    lingers: AtomicBool,
}

impl Heap {
    pub(crate) fn new(launcher: Launcher, description: Description) -> Self {
        Self { launcher, description, lingers: AtomicBool::new(false) }
    }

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

    /// Runs cases side by side, calling `finished` as each run ends. The outcomes keep their order.
    pub fn run_all(
        &self,
        cases: &[Case],
        options: Options,
        finished: impl Fn(&Outcome) + Sync,
    ) -> Vec<Outcome> {
        self.run_until(cases, options, |outcome| {
            finished(outcome);
            options.fail_fast && outcome.failure().is_some() && !outcome.is_advisory()
        })
    }

    /// As [`run_all`](Self::run_all), but it is `is_last` that says when to start no more runs.
    #[doc(hidden)]
    pub fn run_until(
        &self,
        cases: &[Case],
        options: Options,
        is_last: impl Fn(&Outcome) -> bool + Sync,
    ) -> Vec<Outcome> {
        let stopped = AtomicBool::new(false);
        let outcomes = Mutex::new(vec![None::<Outcome>; cases.len()]);
        let repeat = options.repeat.map_or(1, u64::from);
        let runs = (0..cases.len()).flat_map(|position| (0..repeat).map(move |it| (position, it)));
        let runs = runs.take_while(|_| !stopped.load(Relaxed));
        let is_idle = |&(position, _): &(usize, u64)| cases[position].script.needs.waits;
        let idle = cases.iter().filter(|case| case.script.needs.waits).count().min(MOST_WAITING);
        parallel::for_each(runs, (self.jobs(options.jobs), idle), is_idle, |(position, run)| {
            let outcome = self.run(&cases[position], Options { run, ..options });
            stopped.fetch_or(is_last(&outcome), Relaxed);
            let all = &mut outcomes.lock().unwrap_or_else(PoisonError::into_inner)[position];
            *all = all.take().into_iter().chain([outcome]).reduce(Outcome::merged);
        });
        let outcomes = outcomes.into_inner().unwrap_or_else(PoisonError::into_inner);
        let mut outcomes: Vec<_> = outcomes.into_iter().flatten().collect();
        self.close_spare(&mut outcomes);
        outcomes
    }

    /// Ends the processes that were kept for more cases. How each goes counts for its last.
    fn close_spare(&self, outcomes: &mut [Outcome]) {
        let spare = mem::take(&mut *self.launcher.spare());
        for (mut process, last) in spare {
            let is_last = |it: &&mut Outcome| {
                (it.case.id(), it.case.profile()) == (last.id(), last.profile())
            };
            if let Some(outcome) = outcomes.iter_mut().find(is_last) {
                self.close(&mut process, outcome);
            }
        }
    }

    /// How many cases to run at once. A debugger wants one at a time.
    pub(crate) fn jobs(&self, wanted: Option<NonZeroUsize>) -> Option<NonZeroUsize> {
        wanted.or(self.launcher.is_in_process().then_some(NonZeroUsize::MIN))
    }

    /// Runs one case on a new heap.
    pub fn run(&self, case: &Case, options: Options) -> Outcome {
        if let Some(reason) = self.objection(case, options) {
            return Outcome::not_started(case, reason);
        }
        let started = Instant::now();
        let mut opened = match self.launcher.open() {
            Ok(opened) => opened,
            Err(failure) => return Outcome::new(case, Verdict::Failed(failure)),
        };
        let mut outcome = if options.exchange {
            let mut link = Transcribed::new(opened.link());
            let outcome = self.converse(case, &mut link, options);
            Outcome { exchange: link.text, ..outcome }
        } else {
            self.converse(case, opened.link(), options)
        };
        let may_stop = self.description.batches && matches!(outcome.verdict, Verdict::Passed);
        let unkept = if may_stop { self.launcher.keep(opened, case) } else { Some(opened) };
        if let Some(mut opened) = unkept {
            self.close(opened.link(), &mut outcome);
        }
        Outcome { time: started.elapsed(), ..outcome }
    }

    /// Ends the heap's process. How it goes can still spoil a case that has passed.
    fn close(&self, link: &mut dyn Link, outcome: &mut Outcome) {
        let has_passed = matches!(outcome.verdict, Verdict::Passed);
        let patience = if has_passed && !self.lingers.load(Relaxed) { TIME_TO_END } else { GRACE };
        let Closed { ending, stderr } = link.close(patience);
        let message = || format!("once its input had ended, {ending}");
        match (&mut outcome.verdict, ending) {
            // After an exhaustion, the requests that were on their way name an object that is not
            // there. What the heap says about that would only mislead.
            (Verdict::Failed(failure), _) if failure.fault == Fault::Exhausted => {}
            (Verdict::Failed(failure), _) => failure.stderr = stderr,
            (Verdict::Unsupported(_), _) | (Verdict::Passed, Ending::Clean) => {}
            // A heap that refuses to start may say so by its status too, as a JVM does.
            (Verdict::Passed, Ending::Status(_)) if outcome.case.script.refused => {}
            (Verdict::Passed, Ending::Status(_) | Ending::Lingering) => {
                self.lingers.fetch_or(ending == Ending::Lingering, Relaxed);
                outcome.warning = Some(format!("{}\n{stderr}", message()).trim_end().into());
            }
            (Verdict::Passed, Ending::Signal(_)) => {
                let failure = Failure::new(Fault::Crash, message());
                let failure = Failure { stderr, is_at_exit: true, ..failure };
                (outcome.verdict, outcome.failures) = (Verdict::Failed(failure.into()), 1);
            }
        }
    }

    fn converse(&self, case: &Case, link: &mut dyn Link, options: Options) -> Outcome {
        let has_young = self.description.levels.contains(&Level::Generational);
        let stress = options.stress.then_some(if has_young { Gc::Young } else { Gc::Full });
        match self.launcher.greet(link) {
            Ok(_) => drive::play(case, link, options, (stress, &self.description.traits)),
            Err(failure) => Outcome::new(case, Verdict::Failed(failure)),
        }
    }

    /// Why a case is unsupported before it starts.
    pub(crate) fn objection(&self, case: &Case, options: Options) -> Option<String> {
        let script = &case.script;
        let profile = case.profile().filter(|it| !self.description.profiles.contains(it));
        let unmet = case.unmet_by(&self.description);
        let simulated = case.setup().host.needs_simulation();
        if let Some(claim) = unmet.or(profile.map(|it| format!("profile {it}"))) {
            Some(format!("the heap does not claim the {claim}"))
        } else if let Some(feature) = simulated.filter(|_| self.description.real_machine) {
            Some(format!("the heap runs on a real machine, and cannot be shown {feature}"))
        } else if options.stress && case.profile().is_some() && drive::allocations(script) > 0 {
            Some("stress would change the collections of a HotSpot case".into())
        } else if options.stress && drive::allocations(script) > limits::STRESSED_ALLOCATIONS {
            Some(format!("stress takes at most {} allocations", limits::STRESSED_ALLOCATIONS))
        } else {
            None
        }
    }
}

/// Its name, and its version if it gives one.
impl fmt::Display for Heap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.description.name)?;
        self.description.version.iter().try_for_each(|version| write!(f, " ({version})"))
    }
}
