//! Reading `-XX:+Name`, `-XX:-Name` and `-XX:Name=value`.

use super::{
    Source,
    entry::{Entry, Kind, Life},
    limits,
    options::Reader,
    refusal,
    value::Value,
};
use crate::{plan::Error, profile::flags::Behaviour};

impl Reader<'_> {
    /// Takes in what follows `-XX:`.
    pub(super) fn read_setting(&mut self, setting: &str, source: Source) -> Result<(), Error> {
        let (word, release) = (&format!("-XX:{setting}"), self.startup.release.flags);
        let unsigned = setting.strip_prefix(['+', '-']).unwrap_or(setting);
        let name = unsigned.split([':', '=']).next().unwrap_or_default();
        let Some(entry) = self.startup.flags.entry(name).or_else(|| self.obsolete_prefix(name))
        else {
            return self.skip_unknown(word, &whereabouts(name));
        };
        match entry.life {
            Life::Obsolete => {
                self.warn("flags.obsolete", word, "is obsolete, and does nothing to the heap");
                return Ok(());
            }
            Life::Deprecated => self.warn("flags.deprecated", word, "is deprecated"),
            _ => {}
        }
        match self.unlocked(&entry, word).and_then(|()| self.parse(&entry, setting, word)) {
            Ok(value) => {
                if let (Value::Text, Some((_, text))) = (value, setting.split_once('=')) {
                    self.startup.flags.texts.insert(entry.name, text.to_owned());
                }
                self.assign(entry.name, value, word, source)
            }
            Err(fault) => self.skip(word, fault, self.lenient && release.ignores_any_fault),
        }
    }

    /// Gives a flag a value, which must be in its range even if it is replaced later
    /// (`flags.range`).
    pub(super) fn assign(
        &mut self,
        name: &'static str,
        value: Value,
        word: &str,
        source: Source,
    ) -> Result<(), Error> {
        let flags = &mut self.startup.flags;
        if let Some(Entry { kind, range, .. }) = flags.entry(name) {
            if !kind.holds(value) {
                return Err(refusal("flags.size", word, "it is too large for a word"));
            }
            limits::require(flags, "flags.range", name, value, range)?;
        }
        let was_typed = flags.given.get(name).is_some_and(|&(_, source)| source == Source::Typed);
        let stays_typed = was_typed && flags.release.typed_stays_typed;
        flags.given.insert(name, (value, if stays_typed { Source::Typed } else { source }));
        Ok(())
    }

    /// `flags.obsolete`
    fn obsolete_prefix(&self, name: &str) -> Option<Entry> {
        let prefixes = name.char_indices().map(|(end, _)| &name[..end]);
        let mut entries = prefixes.filter_map(|prefix| self.startup.flags.entry(prefix));
        let allowed = self.startup.release.flags.obsolete_by_prefix;
        entries.find(|entry| allowed && entry.life == Life::Obsolete)
    }

    /// `flags.locked`
    fn unlocked(&self, entry: &Entry, word: &str) -> Result<(), Error> {
        match entry.life.key() {
            Some(key) if key.name != entry.name && !self.startup.flags.get(key) => {
                let why = format!("it is {}, so -XX:+{key} must come before it", entry.life);
                Err(refusal("flags.locked", word, &why))
            }
            _ => Ok(()),
        }
    }

    /// `flags.form`
    fn parse(&self, entry: &Entry, setting: &str, word: &str) -> Result<Value, Error> {
        let (Entry { name, kind, .. }, numbers) = (entry, self.startup.release.flags.numbers);
        let (sign, rest) = setting.split_once(name).unwrap_or_default();
        let text = rest.strip_prefix('=').filter(|_| sign.is_empty());
        let (rule, value) = match (kind, text) {
            (Kind::Switch, _) if !sign.is_empty() && rest.is_empty() => {
                return Ok(Value::Switch(sign == "+"));
            }
            (Kind::Text, _) if text.is_some() || sign.is_empty() && rest.starts_with(":=") => {
                return Ok(Value::Text);
            }
            (Kind::Integer { .. }, Some(text)) => {
                ("flags.size", numbers.integer(text).map(Value::Integer))
            }
            (Kind::Real, Some(text)) => ("flags.real", numbers.real(text).map(Value::Real)),
            _ => ("flags.form", None),
        };
        let usage = || refusal(rule, word, &format!("write {}", kind.usage(name, numbers)));
        value.filter(|&value| kind.holds(value)).ok_or_else(usage)
    }
}

/// Which releases have a flag that this one lacks.
fn whereabouts(name: &str) -> String {
    match Behaviour::releases_with(name)[..] {
        [] => "there is no such flag".to_owned(),
        [only] => format!("only {only} has this flag"),
        [first, .., last] => format!("only {first} to {last} have this flag"),
    }
}
