//! Counting the case's objects apart from the JVM's own, by a weak reference to each.

use std::sync::{Mutex, MutexGuard, PoisonError};

use heapspec_spec::{Error, Result};

use crate::jni::{Env, Object, WeakObject};

/// The most objects that are followed. Each one slows every later collection.
const MOST: usize = 50_000;

#[derive(Default)]
pub(super) struct Census(Mutex<Vec<WeakObject>>);

impl Census {
    pub(super) fn enrol(&self, env: &Env, object: &Object) {
        let mut objects = self.objects();
        if objects.len() <= MOST {
            objects.push(env.weaken(object));
        }
    }

    pub(super) fn take(&self, env: &Env) -> Result<u64> {
        let objects = self.objects();
        if objects.len() > MOST {
            return Err(Error::Unsupported(format!("a JVM's census covers {MOST} allocations")));
        }
        Ok(objects.iter().filter_map(|&weak| env.upgrade(weak)).count() as u64)
    }

    fn objects(&self) -> MutexGuard<'_, Vec<WeakObject>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
