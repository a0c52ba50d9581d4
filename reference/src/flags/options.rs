//! Reading words as options, by the table in `profile/tables/options.txt`.

use super::{Source, logging, value::Value};
use crate::{
    plan::{Error, Startup},
    profile::flags::Row,
    sizing,
};

pub(super) struct Reader<'a> {
    pub(super) startup: &'a mut Startup,
    /// Whether unknown options are skipped (`flags.ignore-unrecognized`).
    pub(super) lenient: bool,
}

/// A word, and the row of the table that it matches.
struct Match<'a> {
    /// What the pattern's `*` stands for.
    rest: &'a str,
    life: &'static str,
    effects: Row,
}

impl Reader<'_> {
    /// Takes in options up to the first word that belongs to the program (`flags.program`).
    pub(super) fn read(&mut self, words: &[String], source: Source) -> Result<(), Error> {
        let (mut words, checks_operands) =
            (words.iter(), self.startup.release.flags.checks_operands);
        while let Some(word) = words.next() {
            let Some(Match { rest, life, effects }) = self.look_up(word, source) else {
                match word.strip_prefix("-XX:") {
                    Some(setting) => self.read_setting(setting, source)?,
                    None if source == Source::Typed && !word.starts_with('-') => {
                        return self.end_at_class(word);
                    }
                    None => self.skip_unknown(word, "there is no such option")?,
                }
                continue;
            };
            match life {
                "last" => {
                    self.end_at(word);
                    break;
                }
                "fatal" => return Err(refusal("flags.unknown", word, "the release forbids it")),
                "unmodelled" => return Err(Error::unmodelled(word)),
                "deprecated" => self.warn("flags.deprecated", word, "is deprecated"),
                _ => {}
            }
            for effect in effects.facts {
                if effect != "operand" {
                    self.apply(effect, word, rest)?;
                } else if words.next().is_none_or(|next| checks_operands && next.starts_with('-')) {
                    return Err(refusal("flags.launcher", word, "it lacks its operand"));
                }
            }
        }
        Ok(())
    }

    fn look_up<'a>(&self, word: &'a str, source: Source) -> Option<Match<'a>> {
        self.startup.release.flags.options().find_map(|mut row| {
            let rest = row.key.split(',').find_map(|pattern| match pattern.strip_suffix('*') {
                Some(start) => word.strip_prefix(start),
                None => (word == pattern).then_some(""),
            })?;
            let reaches = row.fact() == "vm" || source == Source::Typed;
            reaches.then(|| Match { rest, life: row.fact(), effects: row })
        })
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

    /// A word that is no option names the main class. One that cannot is a mistyped option.
    fn end_at_class(&mut self, word: &str) -> Result<(), Error> {
        if !word.starts_with(|first: char| first.is_alphabetic() || "_$./".contains(first)) {
            return Err(refusal("flags.program", word, "it is neither an option nor a class"));
        }
        self.end_at(word);
        Ok(())
    }

    fn end_at(&mut self, word: &str) {
        let why = "what follows is not read as flags";
        self.startup.derivation.note("flags.program", "end of flags", word, why);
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

pub(super) fn refusal(rule: &'static str, word: &str, why: &str) -> Error {
    Error::refused(rule, format_args!("{word}: {why}"))
}
