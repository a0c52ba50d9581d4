//! Telling options from operands and from the program's own words, by the table in
//! `profile/tables/options.txt`.

use std::str::SplitAsciiWhitespace;

use strum::EnumString;

use super::{Source, refusal};
use crate::{
    plan::{Error, Startup},
    profile::flags::Behaviour,
};

/// A word that is an option.
pub(super) struct Word<'a> {
    pub(super) text: &'a str,
    pub(super) source: Source,
    /// Absent for a plain `-XX` setting, and for an option that the release lacks.
    pub(super) meaning: Option<Meaning<'a>>,
}

/// What the table says of a word.
pub(super) struct Meaning<'a> {
    /// What the pattern's `*` stands for.
    pub(super) rest: &'a str,
    pub(super) standing: Standing,
    pub(super) effects: SplitAsciiWhitespace<'static>,
}

#[derive(Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Standing {
    Open,
    Deprecated,
    Fatal,
    Unmodelled,
    /// It takes the next word.
    Operand,
    /// What follows is the program's.
    Last,
}

/// The options among `words` (`flags.launcher`, `flags.program`).
pub(super) fn options<'a>(
    words: &'a [String],
    source: Source,
    startup: &mut Startup,
) -> Result<Vec<Word<'a>>, Error> {
    let (release, mut words, mut options) = (startup.release.flags, words.iter(), Vec::new());
    while let Some(text) = words.next() {
        let meaning = look_up(&release, text, source);
        let is_bare = source == Source::Typed && !text.starts_with('-');
        match meaning.as_ref().map(|meaning| meaning.standing).or(is_bare.then_some(Standing::Last))
        {
            Some(Standing::Operand) => {
                if words.next().is_none_or(|next| release.checks_operands && next.starts_with('-'))
                {
                    return Err(refusal("flags.launcher", text, "it lacks its operand"));
                }
                options.push(Word { text, source, meaning });
            }
            Some(Standing::Last) if text.starts_with(['–', '—']) => {
                return Err(refusal("flags.program", text, "an option begins with a plain hyphen"));
            }
            Some(Standing::Last) => {
                let why = "what follows is the program's";
                startup.derivation.note("flags.program", "end of flags", text, why);
                break;
            }
            _ => options.push(Word { text, source, meaning }),
        }
    }
    Ok(options)
}

fn look_up<'a>(release: &Behaviour, word: &'a str, source: Source) -> Option<Meaning<'a>> {
    release.options().find_map(|mut row| {
        let rest = row.key.split(',').find_map(|pattern| match pattern.strip_suffix('*') {
            Some(start) => word.strip_prefix(start),
            None => (word == pattern).then_some(""),
        })?;
        let is_heard = row.fact() == "vm" || source == Source::Typed;
        let standing = row.fact().parse().expect("an option has a standing");
        is_heard.then_some(Meaning { rest, standing, effects: row.facts })
    })
}
