//! What a background thread sleeps on.

use std::{
    io,
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

#[derive(Default)]
pub(crate) struct Alarm {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    has_sleeper: bool,
    has_rung: bool,
    is_held: bool,
    is_dismissed: bool,
}

impl Alarm {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Calls `spawn`, unless a call has succeeded before.
    pub(crate) fn start_sleeper<T>(&self, spawn: impl FnOnce() -> io::Result<T>) -> io::Result<()> {
        let mut state = self.state();
        state.has_sleeper = state.has_sleeper || spawn().map(|_| true)?;
        Ok(())
    }

    pub(crate) fn ring(&self) {
        self.change(|state| state.has_rung = true);
    }

    /// Keeps the thread asleep whatever rings, or lets it wake again.
    pub(crate) fn hold(&self, is_held: bool) {
        self.change(|state| state.is_held = is_held);
    }

    pub(crate) fn is_held(&self) -> bool {
        self.state().is_held
    }

    pub(crate) fn dismiss(&self) {
        self.change(|state| state.is_dismissed = true);
    }

    /// Waits for a ring, or for at most so long. False tells the thread to end.
    pub(crate) fn sleep(&self, patience: Option<Duration>) -> bool {
        let is_quiet = |state: &mut State| !state.has_rung && !state.is_dismissed;
        let waited = self.changed.wait_timeout_while(
            self.state(),
            patience.unwrap_or(Duration::MAX),
            is_quiet,
        );
        let (state, _) = waited.unwrap_or_else(PoisonError::into_inner);
        let released = self.changed.wait_while(state, |state| state.is_held && !state.is_dismissed);
        let mut state = released.unwrap_or_else(PoisonError::into_inner);
        state.has_rung = false;
        !state.is_dismissed
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.state());
        self.changed.notify_all();
    }
}
