//! Carrying out options, and remarking on each that is not simply obeyed.

use strum::{Display, IntoStaticStr};

use super::{
    Arguments,
    argument::{Argument, Handling, Meaning, Origin},
    history, logging, modules, refusal,
};
use crate::startup::{
    sizing,
    state::{Error, Flag, Source, Startup, Value},
};

const USE_PARNEW: Flag<bool> = Flag::named("UseParNewGC");
const USE_CMS: Flag<bool> = Flag::named("UseConcMarkSweepGC");

/// What becomes of an option that is not simply obeyed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Effect {
    /// The JVM does not start.
    Refused,
    /// It does nothing.
    Ignored,
    /// It works, but is to be removed.
    Deprecated,
    /// Another option takes its place.
    Overridden,
}

/// What came of reading options. Each is known by its index.
#[derive(Default)]
pub(crate) struct Reading {
    pub(crate) remarks: Vec<Remark>,
    pub(crate) settings: Vec<Setting>,
    /// The first refusal or, failing that, the first thing that is not modelled.
    error: Option<Error>,
}

#[derive(Clone)]
pub(crate) struct Remark {
    pub(crate) index: usize,
    pub(crate) effect: Effect,
    pub(crate) rule: &'static str,
    pub(crate) why: String,
}

/// An option gave a flag a value.
pub(crate) struct Setting {
    pub(crate) index: usize,
    pub(crate) name: &'static str,
    pub(crate) value: Value,
}

pub(crate) struct Reader<'a> {
    pub(crate) startup: &'a mut Startup,
    pub(crate) reading: Reading,
    pub(crate) arguments: &'a Arguments,
    /// The option being read.
    pub(crate) index: usize,
    /// Whether it is skipped if unknown (`flags.ignore-unrecognized`).
    pub(crate) is_lenient: bool,
}

/// Takes in the options, weakest first (`flags.last-wins`).
pub(crate) fn read(arguments: &Arguments, startup: &mut Startup) -> Result<(), Error> {
    if let Some(first) = arguments.program.iter().find(|word| *word != "-jar") {
        let why = "what follows is the program's";
        startup.derivation.note("flags.program", "end of flags", first, why);
    }
    Reading::of(arguments, startup).error.map_or(Ok(()), Err)
}

impl Reading {
    /// Reads every option, even after one is refused.
    pub(crate) fn of(arguments: &Arguments, startup: &mut Startup) -> Self {
        let release = arguments.release;
        let (settings_are_lenient, others_are_lenient) =
            (is_lenient(arguments, false), is_lenient(arguments, release.settings_file_can_ignore));
        let mut reader =
            Reader { startup, reading: Self::default(), arguments, index: 0, is_lenient: false };
        for (index, option) in arguments.options.iter().enumerate() {
            let is_setting = option.place.origin == Origin::SettingsFile;
            reader.index = index;
            reader.is_lenient = if is_setting { settings_are_lenient } else { others_are_lenient };
            let Err(error) = reader.read(option) else { continue };
            if let Error::Refused { rule, reason } = &error {
                let why = reason.strip_prefix(&format!("{}: ", option.text)).unwrap_or(reason);
                reader.remark(Effect::Refused, rule, why);
            }
            if !matches!(reader.reading.error, Some(Error::Refused { .. })) {
                reader.reading.error = Some(error);
            }
        }
        reader.remark_on_young_collector();
        reader.reading
    }
}

/// The last mention decides, wherever it stands (`flags.ignore-unrecognized`).
fn is_lenient(arguments: &Arguments, hears_settings_file: bool) -> bool {
    let heard = arguments.options.iter().filter(|option| match option.place.origin {
        Origin::CommandLine => true,
        Origin::SettingsFile => hears_settings_file,
        _ => !arguments.release.ignores_any_fault,
    });
    let mut mentions = heard.filter_map(|it| it.text.strip_suffix("IgnoreUnrecognizedVMOptions"));
    mentions.rfind(|start| matches!(*start, "-XX:+" | "-XX:-")) == Some("-XX:+")
}

impl Reader<'_> {
    fn read(&mut self, option: &Argument) -> Result<(), Error> {
        let (word, release) = (&*option.text, self.arguments.release);
        option.fault.clone().map_or(Ok(()), Err)?;
        let Some(Meaning { rest, handling, mut effects, .. }) = option.meaning.clone() else {
            return match word.strip_prefix("-XX:") {
                Some(setting) => self.read_setting(setting, option.place.origin.source()),
                None => self.skip_unknown(word, &history::of_option(&release, option)),
            };
        };
        let since = |state| history::since(state, release.changed_in(word));
        match handling {
            Handling::Fatal => return Err(refusal("flags.unknown", word, &since("forbidden"))),
            Handling::Unmodelled => return Err(Error::unmodelled(word)),
            Handling::Deprecated => {
                self.warn(Effect::Deprecated, "flags.deprecated", &since("deprecated"))
            }
            Handling::Ignored => {
                self.warn(Effect::Ignored, "flags.obsolete", &since("without effect"))
            }
            Handling::Accepted | Handling::Operand | Handling::Last => {}
        }
        let rest =
            option.operand.as_ref().filter(|_| handling == Handling::Operand).unwrap_or(&rest);
        effects.try_for_each(|effect| self.apply(effect, word, rest))
    }

    /// ParNew without CMS, and CMS without ParNew (`flags.deprecated`).
    fn remark_on_young_collector(&mut self) {
        let flags = &self.startup.flags;
        let is_mixed = flags.given(USE_PARNEW).is_some_and(|parnew| parnew != flags.get(USE_CMS));
        let setting = self.reading.settings.iter().rfind(|setting| setting.name == USE_PARNEW.name);
        if let Some(setting) = setting.filter(|_| is_mixed && flags.release.deprecates_mixed_pairs)
        {
            self.index = setting.index;
            self.warn(
                Effect::Deprecated,
                "flags.deprecated",
                "deprecated since JDK 8: ParNew and CMS go together",
            );
            self.reading.remarks.sort_by_key(|remark| remark.index);
        }
    }

    /// Carries out one of a row's effects. The flags that it sets always count as set on the
    /// command line.
    fn apply(&mut self, effect: &'static str, word: &str, rest: &str) -> Result<(), Error> {
        let release = self.arguments.release;
        let checked =
            |rule, result: Result<(), String>| result.map_err(|why| refusal(rule, word, &why));
        let (name, value) = match (effect, effect.split_once('=')) {
            ("log", _) => return checked("flags.log", logging::check(&release, rest)),
            ("log-file", _) => return checked("flags.log", logging::check_file(rest)),
            ("modules", _) => {
                return checked("flags.modules", modules::check(self.arguments, rest));
            }
            ("package", _) => return checked("flags.modules", modules::check_package(rest)),
            ("unread-file", _) => {
                let why =
                    "passed over: only the last settings file counts, and up to jdk8 no variable's";
                self.warn(Effect::Ignored, "flags.settings-file", why);
                return Ok(());
            }
            ("+AggressiveHeap", _) => return sizing::aggressive_heap(self.startup),
            (_, Some((name, form))) => {
                (name, Value::Integer(self.number(form, word, rest)?.into()))
            }
            (switch, None) => (&switch[1..], Value::Switch(switch.starts_with('+'))),
        };
        self.assign(name, value, word, Source::CommandLine)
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
    pub(crate) fn skip_unknown(&mut self, word: &str, why: &str) -> Result<(), Error> {
        self.skip(word, refusal("flags.unknown", word, why), self.is_lenient)
    }

    /// Passes over a faulty word if that is `allowed`.
    pub(crate) fn skip(&mut self, word: &str, fault: Error, allowed: bool) -> Result<(), Error> {
        const RULE: &str = "flags.ignore-unrecognized";
        let (Error::Refused { reason, .. }, true) = (&fault, allowed) else { return Err(fault) };
        let why = "-XX:+IgnoreUnrecognizedVMOptions hides the fault in it";
        self.startup.derivation.note(RULE, "skipped", word, why);
        let why = format!("skipped by IgnoreUnrecognizedVMOptions{}", &reason[word.len()..]);
        self.remark(Effect::Ignored, RULE, &why);
        Ok(())
    }

    /// Remarks on the option, and warns that it is in this state.
    pub(crate) fn warn(&mut self, effect: Effect, rule: &'static str, state: &str) {
        let word = self.arguments.options[self.index].spelling();
        self.startup.derivation.warn(rule, format_args!("{word} is {state}"));
        self.remark(effect, rule, state);
    }

    /// An option has one remark: its last.
    fn remark(&mut self, effect: Effect, rule: &'static str, why: &str) {
        let remarks = &mut self.reading.remarks;
        remarks.pop_if(|last| last.index == self.index);
        remarks.push(Remark { index: self.index, effect, rule, why: why.to_owned() });
    }
}
