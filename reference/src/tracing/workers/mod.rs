//! The threads that share a collection. Their protocols take their locks from here, so that a test
//! can give them loom's instead.

mod gang;
#[cfg(test)]
mod model;
mod stealing;

pub(crate) use self::gang::Gang;
pub(super) use self::stealing::{Member, Queues, Tasks};

mod sync {
    pub(super) use std::{
        sync::{Arc, Condvar, Mutex, MutexGuard, atomic::AtomicBool},
        thread,
    };
}
