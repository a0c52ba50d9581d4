//! Numbered entries that several threads share.

use std::{
    mem,
    sync::{Mutex, MutexGuard},
};

use heapspec_spec::{Error, Result};

use super::lock;

pub(super) struct Table<T> {
    /// What an entry is called.
    noun: &'static str,
    entries: Mutex<Vec<Option<T>>>,
}

impl<T: Clone> Table<T> {
    pub(super) fn new(noun: &'static str) -> Self {
        Self { noun, entries: Mutex::default() }
    }

    pub(super) fn get(&self, index: usize) -> Result<T> {
        let entry = self.entries().get(index).cloned().flatten();
        entry.ok_or_else(|| Error::Failed(format!("there is no {} {index}", self.noun)))
    }

    /// Gives back the former entry, so that it is dropped outside the lock.
    pub(super) fn put(&self, index: usize, entry: Option<T>) -> Option<T> {
        let mut entries = self.entries();
        if entries.len() <= index {
            entries.resize(index + 1, None);
        }
        mem::replace(&mut entries[index], entry)
    }

    fn entries(&self) -> MutexGuard<'_, Vec<Option<T>>> {
        lock(&self.entries)
    }
}
