//! A table that only grows, and so can be read without a lock.

use std::sync::OnceLock;

use crate::{
    error::{Error, Result},
    memory::ClassNumber,
};

/// How many entries are found with no search. Each later block is as large as all before it.
const FIRST: usize = 128;
const LATER_BLOCKS: usize = (ClassNumber::LIMIT / FIRST).ilog2() as usize;

pub(super) struct AppendOnly<T> {
    first: Box<[OnceLock<T>; FIRST]>,
    later: [OnceLock<Vec<OnceLock<T>>>; LATER_BLOCKS],
}

/// Takes the first few entries.
impl<T> FromIterator<T> for AppendOnly<T> {
    fn from_iter<I: IntoIterator<Item = T>>(entries: I) -> Self {
        let mut entries = entries.into_iter().map(OnceLock::from);
        let first = Box::new(std::array::from_fn(|_| entries.next().unwrap_or_default()));
        Self { first, later: Default::default() }
    }
}

impl<T> AppendOnly<T> {
    #[inline(always)]
    pub(super) fn get(&self, index: usize) -> Option<&T> {
        self.first.get(index).or_else(|| self.later(index))?.get()
    }

    #[inline(never)]
    fn later(&self, index: usize) -> Option<&OnceLock<T>> {
        let block = (index / FIRST).ilog2() as usize;
        Some(&self.later.get(block)?.get()?[index - (FIRST << block)])
    }

    /// Sets an entry that is empty. One thread at a time may call it.
    pub(super) fn put(&self, index: usize, entry: T) -> Result<()> {
        if index >= FIRST && self.later(index).is_none() {
            let (block, mut empty) = ((index / FIRST).ilog2() as usize, Vec::new());
            empty.try_reserve_exact(FIRST << block).map_err(Error::no_memory)?;
            empty.resize_with(FIRST << block, OnceLock::new);
            self.later[block].get_or_init(|| empty);
        }
        let place = self.first.get(index).or_else(|| self.later(index));
        place.expect("its block is there").get_or_init(|| entry);
        Ok(())
    }
}
