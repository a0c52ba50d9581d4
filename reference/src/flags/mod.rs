//! Flags: from the words after `java` to the value of each.

mod table;
mod value;

use std::collections::BTreeMap;

use heapspec_spec::{Bytes, Profile};

pub(crate) use self::value::Flag;
use self::value::{FlagType, Value};
use crate::plan::Error;

/// The value of every flag of one release.
#[derive(Clone, Debug)]
pub struct Flags {
    profile: Profile,
    /// What the user asked for.
    given: BTreeMap<&'static str, Value>,
    /// What start-up chose since.
    chosen: BTreeMap<&'static str, Value>,
}

impl Flags {
    /// The flag's value now: false or zero if the release has no such flag.
    pub(crate) fn get<T: FlagType>(&self, flag: Flag<T>) -> T {
        self.find(flag).unwrap_or_default()
    }

    /// The flag's value now, if the release has the flag.
    pub(crate) fn find<T: FlagType>(&self, flag: Flag<T>) -> Option<T> {
        let set = self.chosen.get(flag.name).or(self.given.get(flag.name)).copied();
        T::from_value(set.or_else(|| table::find(self.profile, flag.name)?.default)?)
    }

    /// The value that the user gave the flag, if any.
    pub(crate) fn given<T: FlagType>(&self, flag: Flag<T>) -> Option<T> {
        T::from_value(*self.given.get(flag.name)?)
    }

    /// Overrides the flag, as start-up does.
    pub(crate) fn set<T: FlagType>(&mut self, flag: Flag<T>, value: T) {
        self.chosen.insert(flag.name, value.into_value());
    }

    pub(crate) fn read(profile: Profile, words: &[String]) -> Result<Self, Error> {
        let mut flags = Self { profile, given: BTreeMap::new(), chosen: BTreeMap::new() };
        for word in words {
            let Some((option, size)) = word.split_at_checked(4) else { continue };
            match option {
                "-Xmx" => flags.assign(&format!("MaxHeapSize={size}"))?,
                "-Xms" => flags.assign(&format!("InitialHeapSize={size}"))?,
                "-Xmn" => {
                    flags.assign(&format!("NewSize={size}"))?;
                    flags.assign(&format!("MaxNewSize={size}"))?;
                }
                "-XX:" => flags.assign(size)?,
                _ => {}
            }
        }
        Ok(flags)
    }

    fn assign(&mut self, text: &str) -> Result<(), Error> {
        let refusal = || Error::refused("flags.unknown", format!("cannot read -XX:{text}"));
        let (name, value) = match text.split_once('=') {
            Some((name, value)) => {
                let size = value.parse::<Bytes>().map(Bytes::into_value);
                (name, size.unwrap_or(value.parse().map_or(Value::Text, Value::Real)))
            }
            None => (text.trim_start_matches(['+', '-']), Value::Switch(text.starts_with('+'))),
        };
        self.given.insert(table::find(self.profile, name).ok_or_else(refusal)?.name, value);
        Ok(())
    }
}
