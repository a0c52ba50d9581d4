//! A reference queue of the adapter's own, and the numbers of the references that may come to it.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use heapspec_spec::{Error, Result};

use super::{Mutator, lock};
use crate::jni::{Queue, Reference, ReferenceClasses};

/// How long the JVM's reference handler is given to queue what a collection has left it.
const PATIENCE: Duration = Duration::from_secs(10);

type Entry = (u32, Arc<Reference>);

pub(super) struct NumberedQueue {
    pub(super) queue: Queue,
    /// The references that have yet to be taken, by their identity hash. This is what keeps a final
    /// reference reachable.
    expected: Mutex<HashMap<u32, Vec<Entry>>>,
}

impl NumberedQueue {
    pub(super) fn new(queue: Queue) -> Self {
        Self { queue, expected: Mutex::default() }
    }

    pub(super) fn expect(&self, mutator: &Mutator, number: u32, reference: Arc<Reference>) {
        let hash = mutator.heap.services.hash(&mutator.env, &reference.0);
        lock(&self.expected).entry(hash).or_default().push((number, reference));
    }

    /// Takes a reference that the collections so far have notified, once the handler has queued it.
    pub(super) fn take(
        &self,
        mutator: &Mutator,
        classes: &ReferenceClasses,
    ) -> Result<Option<Entry>> {
        let (env, deadline) = (&mutator.env, Instant::now() + PATIENCE);
        let mut is_coming = false;
        while Instant::now() < deadline {
            if let Some(reference) = classes.poll(env, &self.queue)? {
                return self.identify(mutator, &reference).map(Some);
            } else if is_coming {
                thread::sleep(Duration::from_micros(100));
            } else {
                let expected = lock(&self.expected);
                let mut states =
                    expected.values().flatten().map(|it| classes.is_notified(env, &it.1));
                is_coming = states.find(|state| *state != Ok(false)).unwrap_or(Ok(false))?;
                if !is_coming {
                    break;
                }
            }
        }
        Ok(None)
    }

    fn identify(&self, mutator: &Mutator, reference: &Reference) -> Result<Entry> {
        let hash = mutator.heap.services.hash(&mutator.env, &reference.0);
        let mut expected = lock(&self.expected);
        let mut alike = expected.remove(&hash).unwrap_or_default();
        let place = alike.iter().position(|(_, it)| mutator.env.same(&it.0, &reference.0));
        let entry = place.map(|place| alike.swap_remove(place));
        if !alike.is_empty() {
            expected.insert(hash, alike);
        }
        entry.ok_or_else(|| Error::Failed("the JVM queued a reference a second time".into()))
    }
}
