//! The flags' values: the defaults, what the user gave, and what start-up has chosen since.

use std::collections::BTreeMap;

use super::{Entry, Flag, Value, value::FlagType};
use crate::profile::flags::Behaviour;

/// The value of every flag of one release.
#[derive(Clone, Debug)]
pub(crate) struct Flags {
    pub(crate) release: Behaviour,
    pub(crate) bits: u32,
    /// What the user asked for.
    pub(crate) given: BTreeMap<&'static str, (Value, Source)>,
    /// The values of those among them that hold a text.
    pub(crate) texts: BTreeMap<&'static str, String>,
    /// What start-up has chosen since.
    pub(crate) chosen: BTreeMap<&'static str, Value>,
}

/// Where a setting came from. Some rules of sizing heed only the command line (`flags.typed`).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    CommandLine,
    Elsewhere,
}

impl Flags {
    /// The defaults of a JVM whose words have `bits` bits.
    pub(crate) fn new(release: Behaviour, bits: u32) -> Self {
        Self {
            release,
            bits,
            given: BTreeMap::new(),
            texts: BTreeMap::new(),
            chosen: BTreeMap::new(),
        }
    }

    /// The flag's value now: false or zero if the release has no such flag.
    pub(crate) fn get<T: FlagType>(&self, flag: Flag<T>) -> T {
        self.find(flag).unwrap_or_default()
    }

    /// The flag's value now, if the release has the flag.
    pub(crate) fn find<T: FlagType>(&self, flag: Flag<T>) -> Option<T> {
        debug_assert!(!Behaviour::releases_with(flag.name).is_empty(), "no release has {flag}");
        T::from_value(self.value(flag.name)?)
    }

    /// The value that the user gave the flag, if any.
    pub(crate) fn given<T: FlagType>(&self, flag: Flag<T>) -> Option<T> {
        T::from_value(self.given.get(flag.name)?.0)
    }

    /// The value that the user gave the flag, if it counts as set on the command line (`flags.typed`).
    pub(crate) fn on_command_line<T: FlagType>(&self, flag: Flag<T>) -> Option<T> {
        self.given(flag).filter(|_| self.given[flag.name].1 == Source::CommandLine)
    }

    /// The text that the user gave the flag, if any.
    pub(crate) fn text(&self, flag: Flag<&str>) -> Option<&str> {
        self.texts.get(flag.name).map(String::as_str)
    }

    /// Overrides the flag, as start-up does.
    pub(crate) fn set<T: FlagType>(&mut self, flag: Flag<T>, value: T) {
        self.chosen.insert(flag.name, value.into_value());
    }

    /// Changes the flag's default: overrides it, unless the user gave it.
    pub(crate) fn suggest<T: FlagType>(&mut self, flag: Flag<T>, value: T) {
        if self.given(flag).is_none() {
            self.set(flag, value);
        }
    }

    /// Sets the flag as if on the command line.
    pub(crate) fn imply<T: FlagType>(&mut self, flag: Flag<T>, value: T) {
        self.given.insert(flag.name, (value.into_value(), Source::CommandLine));
    }

    pub(crate) fn value(&self, name: &str) -> Option<Value> {
        let set = self.chosen.get(name).or(self.given.get(name).map(|(value, _)| value));
        set.copied().or_else(|| self.entry(name)?.default())
    }

    pub(crate) fn entry(&self, name: &str) -> Option<Entry> {
        Entry::find(&self.release, self.bits, name)
    }
}

#[cfg(test)]
mod tests {
    use heapspec_spec::Profile;

    use super::*;
    use crate::profile::Release;

    #[test]
    fn the_written_tables_name_only_flags_that_the_release_has() {
        for &profile in Profile::ALL {
            let flags = Flags::new(Release::of(profile).flags, 64);
            let limited =
                flags.release.limits().flat_map(|row| [row.key].into_iter().chain(row.facts));
            let set = flags.release.options().flat_map(|row| row.facts);
            let words = limited.chain(set).flat_map(|text| text.split(['+', '-', '=', '.']));
            for name in words.filter(|word| word.starts_with(char::is_uppercase)) {
                let is_unlisted =
                    ["MinHeapSize", "AggressiveHeap", "InterpretOnly"].contains(&name);
                assert!(is_unlisted || flags.entry(name).is_some(), "{profile} lacks {name}");
            }
        }
    }
}
