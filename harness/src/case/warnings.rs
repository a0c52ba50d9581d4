//! What a case file says to no effect.

use std::collections::BTreeMap;

use crate::{
    LoadError, limits,
    yaml::{Invalid, Mark, Source},
};

/// The warnings of one file: one for each place, however many rows and profiles lead there.
#[derive(Default)]
pub(crate) struct Warnings {
    by_place: BTreeMap<Mark, Invalid>,
    /// Whether some are left out.
    overflowed: bool,
}

impl Warnings {
    pub(crate) fn add(&mut self, mark: Mark, cause: impl FnOnce() -> String) {
        if self.by_place.len() < limits::WARNINGS || self.by_place.contains_key(&mark) {
            self.by_place.entry(mark).or_insert_with(|| mark.invalid(cause()));
        } else {
            self.overflowed = true;
        }
    }

    /// In the order of their places.
    pub(super) fn in_file(self, source: &Source) -> Vec<LoadError> {
        let more = || format!("there are more warnings than these {}", limits::WARNINGS);
        let more = self.overflowed.then(|| LoadError::of_file(&source.file, more()));
        self.by_place.into_values().map(|invalid| source.error(invalid)).chain(more).collect()
    }
}
