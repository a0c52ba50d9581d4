//! Carrying out options.

use super::{
    Source, logging, refusal,
    value::Value,
    words::{Meaning, Standing, Word},
};
use crate::{
    plan::{Error, Startup},
    sizing,
};

pub(super) struct Reader<'a> {
    pub(super) startup: &'a mut Startup,
    /// Whether unknown options are skipped (`flags.ignore-unrecognized`).
    pub(super) lenient: bool,
}

impl Reader<'_> {
    pub(super) fn read(
        &mut self,
        Word { text: word, source, meaning }: Word<'_>,
    ) -> Result<(), Error> {
        let Some(Meaning { rest, standing, mut effects }) = meaning else {
            return match word.strip_prefix("-XX:") {
                Some(setting) => self.read_setting(setting, source),
                None => self.skip_unknown(word, "there is no such option"),
            };
        };
        match standing {
            Standing::Fatal => {
                return Err(refusal("flags.unknown", word, "the release forbids it"));
            }
            Standing::Unmodelled => return Err(Error::unmodelled(word)),
            Standing::Deprecated => self.warn("flags.deprecated", word, "is deprecated"),
            _ => {}
        }
        effects.try_for_each(|effect| self.apply(effect, word, rest))
    }

    /// Carries out one of a row's effects. The flags that it sets always count as typed.
    fn apply(&mut self, effect: &'static str, word: &str, rest: &str) -> Result<(), Error> {
        let release = self.startup.release.flags;
        let (name, value) = match (effect, effect.split_once('=')) {
            ("log", _) => {
                return logging::check(&release, rest)
                    .map_err(|why| refusal("flags.log", word, &why));
            }
            ("log-file", _) => {
                return logging::check_file(rest).map_err(|why| refusal("flags.log", word, why));
            }
            ("+AggressiveHeap", _) => return sizing::aggressive_heap(self.startup),
            (_, Some((name, form))) => {
                (name, Value::Integer(self.number(form, word, rest)?.into()))
            }
            (switch, None) => (&switch[1..], Value::Switch(switch.starts_with('+'))),
        };
        self.assign(name, value, word, Source::Typed)
    }

    /// The number that the rest of a word gives in this form.
    fn number(&self, form: &str, word: &str, rest: &str) -> Result<u64, Error> {
        let size = || {
            let why = "a size is a whole number with one of k, m, g or t, or none";
            self.startup.release.flags.numbers.size(rest).ok_or(refusal("flags.size", word, why))
        };
        match form {
            "size" => size(),
            "positive" if size()? == 0 => Err(refusal("flags.size", word, "it cannot be zero")),
            "positive" => size(),
            "kib" => Ok(size()?.div_ceil(1024)),
            "percent" => {
                let share = rest.parse().ok().filter(|share| (0.0..1.01).contains(share));
                let share: f64 = share.ok_or(refusal("flags.range", word, "it takes 0 to 1"))?;
                Ok((share * 100.0) as u64)
            }
            constant => Ok(constant.parse().expect("an effect gives a number")),
        }
    }

    /// `flags.unknown`, `flags.ignore-unrecognized`
    pub(super) fn skip_unknown(&mut self, word: &str, why: &str) -> Result<(), Error> {
        self.skip(word, refusal("flags.unknown", word, why), self.lenient)
    }

    /// Passes over a faulty word if that is `allowed`.
    pub(super) fn skip(&mut self, word: &str, fault: Error, allowed: bool) -> Result<(), Error> {
        if !allowed {
            return Err(fault);
        }
        let why = "-XX:+IgnoreUnrecognizedVMOptions hides the fault in it";
        self.startup.derivation.note("flags.ignore-unrecognized", "skipped", word, why);
        Ok(())
    }

    pub(super) fn warn(&mut self, rule: &'static str, word: &str, text: &str) {
        self.startup.derivation.warn(rule, format_args!("{word} {text}"));
    }
}
