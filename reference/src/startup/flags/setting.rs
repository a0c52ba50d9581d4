//! Reading `-XX:+Name`, `-XX:-Name` and `-XX:Name=value`.

use super::{
    Effect, history, limits, modules,
    reader::{Reader, Setting},
    refusal,
};
use crate::startup::state::{Entry, Error, Kind, Source, Status, Value};

/// The flag's name in what follows `-XX:`.
pub(crate) fn name_in(setting: &str) -> &str {
    let unsigned = setting.strip_prefix(['+', '-']).unwrap_or(setting);
    unsigned.split([':', '=']).next().unwrap_or_default()
}

impl Reader<'_> {
    /// Takes in what follows `-XX:`.
    pub(crate) fn read_setting(&mut self, setting: &str, source: Source) -> Result<(), Error> {
        let (word, release) = (&format!("-XX:{setting}"), self.startup.release.flags);
        let name = name_in(setting);
        let Some(entry) = self.startup.flags.entry(name).or_else(|| self.obsolete_prefix(name))
        else {
            return self.skip_unknown(word, &history::of_flag(&release, name, word));
        };
        let since = |state| history::since(state, entry.since.or_else(|| release.changed_in(word)));
        match entry.status {
            Status::Obsolete => {
                self.warn(Effect::Ignored, "flags.obsolete", &since("without effect"));
                return Ok(());
            }
            Status::Deprecated => {
                self.warn(Effect::Deprecated, "flags.deprecated", &since("deprecated"))
            }
            Status::Product | Status::Diagnostic | Status::Experimental => {}
        }
        match self.unlocked(&entry, word).and_then(|()| self.parse(&entry, setting, word)) {
            Ok(value) => {
                if release.needs_jvmci_compiler && modules::asks_for_compiler(word) {
                    modules::check_compiler(self.arguments)
                        .map_err(|why| refusal("flags.modules", word, &why))?;
                }
                if let (Value::Text, Some((_, text))) = (value, setting.split_once('=')) {
                    self.startup.flags.texts.insert(entry.name, text.to_owned());
                }
                self.assign(entry.name, value, word, source)
            }
            Err(fault) => self.skip(word, fault, self.is_lenient && release.ignores_any_fault),
        }
    }

    /// Gives a flag a value, which must be in its range even if it is replaced later
    /// (`flags.range`).
    pub(crate) fn assign(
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
        let earlier = flags.given.get(name).map(|&(_, source)| source);
        let kept =
            earlier.filter(|&it| it == Source::CommandLine && flags.release.typed_stays_typed);
        flags.given.insert(name, (value, kept.unwrap_or(source)));
        self.reading.settings.push(Setting { index: self.index, name, value });
        Ok(())
    }

    /// `flags.obsolete`
    fn obsolete_prefix(&self, name: &str) -> Option<Entry> {
        let prefixes = name.char_indices().map(|(end, _)| &name[..end]);
        let mut entries = prefixes.filter_map(|prefix| self.startup.flags.entry(prefix));
        let allowed = self.startup.release.flags.obsolete_by_prefix;
        entries.find(|entry| allowed && entry.status == Status::Obsolete)
    }

    /// `flags.locked`
    fn unlocked(&self, entry: &Entry, word: &str) -> Result<(), Error> {
        match entry.status.key() {
            Some(key) if key.name != entry.name && !self.startup.flags.get(key) => {
                let why = format!("it is {}, so -XX:+{key} must come before it", entry.status);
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
            (Kind::Text | Kind::List, _)
                if text.is_some() || sign.is_empty() && rest.starts_with(":=") =>
            {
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
