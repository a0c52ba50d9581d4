//! What to write in place of an option that has a problem.

use heapspec_spec::Bytes;

use super::{gc_log, spelling};
use crate::startup::{
    flags::{
        Arguments,
        argument::{Argument, Handling},
        compilers, limits, modules,
        reader::Remark,
        setting::name_in,
    },
    state::{Flags, Value},
};

#[derive(Clone)]
pub(super) struct Adviser<'a> {
    original: &'a Arguments,
    /// The one `-Xlog` option for all the old flags of the GC log.
    gc_log: String,
}

impl<'a> Adviser<'a> {
    pub(super) fn new(original: &'a Arguments) -> Self {
        Self { original, gc_log: gc_log::unified(original) }
    }

    /// One step towards an option that works. The result may have a problem of its own.
    pub(super) fn replacement(&self, line: &Arguments, remark: &Remark) -> Vec<String> {
        let option = &line.options[remark.index];
        let words = match remark.rule {
            "flags.modules" => with_known_modules(line, option),
            _ => self
                .successor(option)
                .or_else(|| spelling::repaired(&line.release, option))
                .or_else(|| unlocked(line, remark))
                .or_else(|| within_limits(line, remark).map(|word| vec![word])),
        };
        words.unwrap_or_default()
    }

    /// What `profile/tables/replacements.txt` has for an option, less flags that the line sets itself.
    fn successor(&self, option: &Argument) -> Option<Vec<String>> {
        let (rest, words) = self.original.release.replacement(&option.text)?;
        let word = |word: &str| match word.split_once("100/*") {
            _ if gc_log::is_part(word) => Some(self.gc_log.clone()),
            Some((start, _)) => Some(format!(
                "{start}{:?}",
                100.0 / f64::from(rest.parse::<std::num::NonZeroU32>().ok()?.get())
            )),
            None => Some(word.replace("{}", rest)),
        };
        let is_new = |word: &String| {
            let name = word.strip_prefix("-XX:").map(name_in);
            let sets_it = |other: &Argument| other.text.strip_prefix("-XX:").map(name_in) == name;
            name.is_none()
                || !self.original.options.iter().any(|it| sets_it(it) && it.text != *word)
        };
        let mut words: Vec<_> = words.filter_map(word).filter(is_new).collect();
        words.dedup();
        Some(words)
    }
}

/// The option after its key (`flags.locked`).
fn unlocked(line: &Arguments, remark: &Remark) -> Option<Vec<String>> {
    let text = &line.options[remark.index].text;
    let flags = Flags::new(line.release, line.rest.host.bits);
    let key = format!("-XX:+{}", flags.entry(name_in(text.strip_prefix("-XX:")?))?.status.key()?);
    let has_key = line.options[..remark.index].iter().any(|option| option.text == key);
    (!has_key).then(|| vec![key, text.clone()])
}

/// The option with the nearest value that is allowed, or with the unit that was forgotten.
fn within_limits(line: &Arguments, remark: &Remark) -> Option<String> {
    let option = &line.options[remark.index];
    let (start, text) = match &option.meaning {
        Some(meaning) if meaning.handling == Handling::Fatal => return None,
        Some(meaning) => option.text.split_at(option.text.len() - meaning.rest.len()),
        None => option.text.split_at(option.text.find('=')? + 1),
    };
    let is_size = ["-Xmx", "-Xms", "-Xmn"].contains(&start)
        || ["HeapSize=", "PermSize=", "MetaspaceSize=", "CacheSize="]
            .iter()
            .any(|end| start.ends_with(end));
    if is_size && text.parse().is_ok_and(|count: u64| (1..Bytes::kib(64).0).contains(&count)) {
        return Some(format!("{start}{text}m"));
    }

    let flags = line.reading().1.flags;
    let value = match line.release.numbers.integer(text) {
        Some(integer) => Value::Integer(integer),
        None => Value::Real(text.parse().ok()?),
    };
    let nearest = match start {
        "-Xss" | "-ss" => {
            let kib = Value::Integer(line.release.numbers.size(text)?.div_ceil(1024).into());
            format!("{}k", limits::nearest(&flags, "ThreadStackSize", kib)?)
        }
        "-XX:CICompilerCount=" => compilers::least_threads(&flags).to_string(),
        _ if ["flags.range", "flags.constraint"].contains(&remark.rule) => {
            limits::nearest(&flags, name_in(start.strip_prefix("-XX:")?), value)?.to_string()
        }
        _ => return None,
    };
    (nearest != text).then(|| format!("{start}{nearest}"))
}

/// `--add-modules` without those that are missing, or `--add-opens` with the usual target.
fn with_known_modules(line: &Arguments, option: &Argument) -> Option<Vec<String>> {
    let joined = option.joined();
    let Some(list) = joined.strip_prefix("--add-modules=") else {
        let word = format!("{joined}=ALL-UNNAMED");
        return modules::check_package(word.split_once('=')?.1).is_ok().then(|| vec![word]);
    };
    let is_known = |name: &&str| modules::foreign(line, name).next().is_none();
    let known = list.split(',').filter(is_known).collect::<Vec<_>>().join(",");
    (!known.is_empty()).then(|| vec![format!("--add-modules={known}")])
}
