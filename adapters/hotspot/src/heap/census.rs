//! Counting the case's objects apart from the JVM's own, by a weak reference to each.

use std::sync::{Mutex, MutexGuard};

use heapspec_spec::{Error, Result};

use super::lock;
use crate::jni::{Env, Object, WeakObject};

/// The most objects that are followed. Each one slows every later collection.
const MOST: usize = 50_000;

pub(super) struct Census {
    objects: Mutex<Vec<WeakObject>>,
    is_kept: bool,
}

impl Census {
    /// A weak reference keeps a humongous array from eager reclaim, so a case of G1's own has none.
    pub(super) fn new(is_kept: bool) -> Self {
        Self { objects: Mutex::default(), is_kept }
    }

    pub(super) fn enrol(&self, env: &Env, object: &Object) {
        let mut objects = self.objects();
        if self.is_kept && objects.len() <= MOST {
            objects.push(env.weaken(object));
        }
    }

    pub(super) fn take(&self, env: &Env) -> Result<u64> {
        let objects = self.objects();
        if !self.is_kept {
            return Err(Error::Unsupported("a census would change what G1 does".into()));
        } else if objects.len() > MOST {
            return Err(Error::Unsupported(format!("a JVM's census covers {MOST} allocations")));
        }
        Ok(objects.iter().filter_map(|&weak| env.upgrade(weak)).count() as u64)
    }

    fn objects(&self) -> MutexGuard<'_, Vec<WeakObject>> {
        lock(&self.objects)
    }
}
