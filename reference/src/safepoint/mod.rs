//! Safepoints. The protocol takes its locks from here, so that a test can give it loom's instead.

mod alarm;
#[cfg(test)]
mod model;
mod protocol;

pub(crate) use self::{
    alarm::Alarm,
    protocol::{Safepoints, Ticket},
};

mod sync {
    pub(super) use std::sync::{Condvar, Mutex, MutexGuard, atomic::AtomicBool};
}
