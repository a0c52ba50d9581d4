//! Tables beside the heap, whose entries are found by a hash that no move changes.

use hashbrown::HashTable;

use crate::error::{Error, Result};

pub(crate) struct Hashed<T>(HashTable<(u64, T)>);

impl<T> Default for Hashed<T> {
    fn default() -> Self {
        Self(HashTable::new())
    }
}

impl<T> Hashed<T> {
    pub(crate) fn find(&self, hash: u64, is_it: impl Fn(&T) -> bool) -> Option<&T> {
        self.0.find(spread(hash), |(its, entry)| *its == hash && is_it(entry)).map(|(_, it)| it)
    }

    pub(crate) fn reserve_one(&mut self) -> Result<()> {
        self.0.try_reserve(1, |(hash, _)| spread(*hash)).map_err(Error::no_memory)
    }

    /// Adds, replaces or removes an entry. If that fails, the table is as it was.
    pub(crate) fn set(
        &mut self,
        hash: u64,
        is_it: impl Fn(&T) -> bool,
        new: Option<T>,
    ) -> Result<()> {
        if new.is_some() {
            self.reserve_one()?;
        }
        if let Ok(former) =
            self.0.find_entry(spread(hash), |(its, entry)| *its == hash && is_it(entry))
        {
            former.remove();
        }
        if let Some(new) = new {
            self.0.insert_unique(spread(hash), (hash, new), |(hash, _)| spread(*hash));
        }
        Ok(())
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter().map(|(_, entry)| entry)
    }

    /// Keeps the entries for which `update` gives something.
    pub(crate) fn update(&mut self, mut update: impl FnMut(&mut T) -> Option<()>) {
        self.0.retain(|(_, entry)| update(entry).is_some());
    }
}

/// Makes both the highest and the lowest bits depend on all.
fn spread(hash: u64) -> u64 {
    let product = u128::from(hash) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}
