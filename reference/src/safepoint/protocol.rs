//! Stopping the world (`threads.poll-lets-collect`, `threads.safe-region`).
//!
//! A mutator is either *running*, and owns its roots, or *parked*, and has handed them over. The
//! world is stopped when one mutator runs and no other may start. Since the roots change hands by
//! value under a lock, the protocol needs no unsafe code.

use std::{
    collections::TryReserveError,
    sync::{PoisonError, atomic::Ordering::Relaxed},
};

use super::sync::{AtomicBool, Condvar, Mutex, MutexGuard};

/// What a parked mutator gets its roots back with.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Ticket(u64);

/// The meeting place of mutators whose roots are a `T`.
pub(crate) struct Safepoints<T> {
    /// Whether a mutator has asked the others to stop. It changes only under the lock.
    requested: AtomicBool,
    state: Mutex<State<T>>,
    changed: Condvar,
}

struct State<T> {
    running: usize,
    /// The mutators that are waiting for a pause to end.
    waiting: usize,
    parked: Vec<(Ticket, T)>,
    tickets: u64,
}

type Guard<'a, T> = MutexGuard<'a, State<T>>;

const BROKEN: &str = "a collection panicked, and left the heap unusable";

impl<T> Safepoints<T> {
    pub(crate) fn new() -> Self {
        let state = State { running: 0, waiting: 0, parked: Vec::new(), tickets: 0 };
        Self {
            requested: AtomicBool::new(false),
            state: Mutex::new(state),
            changed: Condvar::new(),
        }
    }

    /// The poll: whether running mutators should park.
    #[inline(always)]
    pub(crate) fn is_requested(&self) -> bool {
        self.requested.load(Relaxed)
    }

    /// Makes the caller a running mutator, once any pause is over (`threads.attach-at-any-time`).
    /// This sets aside its place among the parked, so that parking cannot fail.
    pub(crate) fn attach(&self) -> Result<(), TryReserveError> {
        let mut state = self.between_pauses();
        let running = state.running + 1;
        state.parked.try_reserve(running)?;
        state.running = running;
        Ok(())
    }

    /// Ends a running mutator. This never panics, so one that is unwinding holds nobody up.
    pub(crate) fn detach(&self) {
        drop(self.stop_running());
    }

    /// Hands over a running mutator's roots.
    pub(crate) fn park(&self, roots: T) -> Ticket {
        let mut state = self.stop_running();
        state.tickets += 1;
        let ticket = state.tickets;
        state.parked.push((Ticket(ticket), roots));
        Ticket(ticket)
    }

    /// Takes the roots back, once any pause is over.
    pub(crate) fn unpark(&self, ticket: &Ticket) -> T {
        let mut state = self.between_pauses();
        state.running += 1;
        let place = state.parked.iter().position(|(held, _)| held == ticket);
        state.parked.swap_remove(place.expect("a ticket is used once")).1
    }

    /// Calls `pause` with the roots of all other mutators, once they are parked.
    ///
    /// Gives `None` if another mutator asked first. The caller must then park, and afterwards
    /// think again: the other's collection may have made room for both.
    pub(crate) fn stop_the_world<R>(
        &self,
        pause: impl FnOnce(&mut [(Ticket, T)]) -> R,
    ) -> Option<R> {
        // Those that the last pause held up go first, so that pauses in a row starve nobody.
        let state = self.state.lock().expect(BROKEN);
        let state = self.wait_while(state, |state| state.waiting > 0 && !self.is_requested());
        if self.requested.swap(true, Relaxed) {
            return None;
        }
        let mut stop =
            Stop { safepoints: self, state: self.wait_while(state, |it| it.running > 1) };
        Some(pause(&mut stop.state.parked))
    }

    fn between_pauses(&self) -> Guard<'_, T> {
        let mut state = self.state.lock().expect(BROKEN);
        if self.is_requested() {
            state.waiting += 1;
            state = self.wait_while(state, |_| self.is_requested());
            state.waiting -= 1;
            self.changed.notify_all();
        }
        state
    }

    fn stop_running(&self) -> Guard<'_, T> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        state.running = state.running.saturating_sub(1);
        if self.is_requested() {
            self.changed.notify_all();
        }
        state
    }

    fn wait_while<'a>(
        &self,
        mut state: Guard<'a, T>,
        condition: impl Fn(&State<T>) -> bool,
    ) -> Guard<'a, T> {
        while condition(&state) {
            state = self.changed.wait(state).expect(BROKEN);
        }
        state
    }
}

/// A stopped world, which resumes when this is dropped. If that is by a panic, the lock is
/// poisoned, and the other mutators panic in turn.
struct Stop<'a, T> {
    safepoints: &'a Safepoints<T>,
    state: Guard<'a, T>,
}

impl<T> Drop for Stop<'_, T> {
    fn drop(&mut self) {
        self.safepoints.requested.store(false, Relaxed);
        self.safepoints.changed.notify_all();
    }
}
