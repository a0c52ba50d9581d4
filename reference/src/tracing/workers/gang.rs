//! A gang: the thread that stopped the world, and helpers that sleep between pauses.

use std::{
    io, mem,
    panic::{self, AssertUnwindSafe},
    sync::PoisonError,
};

use super::sync::{Arc, Condvar, Mutex, MutexGuard, thread};

/// No tracing recurses.
const STACK_SIZE: usize = 256 << 10;

/// Work for any number of workers, each of which is given its number.
type Job<'a> = &'a (dyn Fn(usize) + Sync);

pub(crate) struct Gang {
    shared: Arc<Shared>,
    helpers: Vec<thread::JoinHandle<()>>,
}

struct Shared {
    state: Mutex<State>,
    posted: Condvar,
    finished: Condvar,
}

#[derive(Default)]
struct State {
    job: Option<Job<'static>>,
    /// How many jobs there have been.
    round: u64,
    /// How many helpers are in the job.
    busy: usize,
    has_panicked: bool,
    is_dismissed: bool,
}

impl Gang {
    /// A gang of `size` workers, of which the caller of [`run`](Self::run) is the first.
    pub(crate) fn new(size: usize) -> io::Result<Self> {
        let state = Mutex::new(State::default());
        let shared = Arc::new(Shared { state, posted: Condvar::new(), finished: Condvar::new() });
        let mut gang = Self { shared, helpers: Vec::new() };
        for number in 1..size {
            let shared = gang.shared.clone();
            let helper = thread::Builder::new().name(format!("gc worker {number}"));
            gang.helpers.push(helper.stack_size(STACK_SIZE).spawn(move || shared.help(number))?);
        }
        Ok(gang)
    }

    pub(crate) fn size(&self) -> usize {
        self.helpers.len() + 1
    }

    /// Calls `job` on this thread, and on each helper that wakes before that call ends. So a short
    /// pause waits for nobody, and the job must let any one worker do all that is left.
    pub(crate) fn run(&mut self, job: Job) {
        if self.helpers.is_empty() {
            return job(0);
        }
        // SAFETY: `Withdrawal` takes the job back and waits for the helpers that are in it, on
        // every way out of this function.
        let lasting = unsafe { mem::transmute::<Job, Job<'static>>(job) };
        let withdrawal = Withdrawal(&self.shared);
        let mut state = self.shared.state();
        (state.job, state.round) = (Some(lasting), state.round + 1);
        drop(state);
        self.shared.posted.notify_all();
        job(0);
        drop(withdrawal);
        assert!(!self.shared.state().has_panicked, "a collector's worker panicked");
    }
}

impl Drop for Gang {
    fn drop(&mut self) {
        self.shared.state().is_dismissed = true;
        self.shared.posted.notify_all();
        self.helpers.drain(..).for_each(|helper| drop(helper.join()));
    }
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn help(&self, number: usize) {
        let (mut state, mut done) = (self.state(), 0);
        while !state.is_dismissed {
            let Some(job) = state.job.filter(|_| state.round > done) else {
                state = self.posted.wait(state).unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            (done, state.busy) = (state.round, state.busy + 1);
            drop(state);
            let has_panicked = panic::catch_unwind(AssertUnwindSafe(|| job(number))).is_err();
            state = self.state();
            state.has_panicked |= has_panicked;
            state.busy -= 1;
            self.finished.notify_one();
        }
    }
}

struct Withdrawal<'a>(&'a Shared);

impl Drop for Withdrawal<'_> {
    fn drop(&mut self) {
        let mut state = self.0.state();
        state.job = None;
        while state.busy > 0 {
            state = self.0.finished.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
    }
}
