//! The places that flags come from, and their order.

use std::mem;

use heapspec_spec::Setup;

use super::{Source, options::Reader, words};
use crate::plan::{Error, Startup};

/// Takes in a setup's flags, weakest first (`flags.environment`, `flags.last-wins`).
pub(crate) fn read(setup: &Setup, startup: &mut Startup) -> Result<(), Error> {
    let release = startup.release.flags;
    let variable = |name| setup.environment.get(name).map_or(Ok(Vec::new()), |v| split(name, v));
    let (before, after) = (variable("JAVA_TOOL_OPTIONS")?, variable("_JAVA_OPTIONS")?);
    let mut typed = Vec::new();
    if release.has_launcher_variable {
        typed = variable("JDK_JAVA_OPTIONS")?;
    }
    typed.extend_from_slice(&setup.flags);

    let mut options = words::options(&before, Source::Environment, startup)?;
    options.extend(words::options(&typed, Source::Typed, startup)?);
    options.extend(words::options(&after, Source::Environment, startup)?);

    // The last mention decides, wherever it stands (`flags.ignore-unrecognized`).
    let heard =
        options.iter().filter(|word| word.source == Source::Typed || !release.ignores_any_fault);
    let mut mentions =
        heard.filter_map(|word| word.text.strip_suffix("IgnoreUnrecognizedVMOptions"));
    let lenient = mentions.rfind(|start| matches!(*start, "-XX:+" | "-XX:-")) == Some("-XX:+");
    let mut reader = Reader { startup, lenient };
    options.into_iter().try_for_each(|word| reader.read(word))
}

/// The words of a variable: white space parts them, except within either kind of quotes.
fn split(name: &str, text: &str) -> Result<Vec<String>, Error> {
    let (mut words, mut word, mut quote) = (Vec::new(), String::new(), None);
    for character in text.chars().chain([' ']) {
        match (character, quote) {
            ('"' | '\'', None) => quote = Some(character),
            _ if quote == Some(character) => quote = None,
            (_, None) if character.is_ascii_whitespace() => words.push(mem::take(&mut word)),
            _ => word.push(character),
        }
    }
    if quote.is_some() {
        return Err(Error::refused("flags.environment", format_args!("{name} has an open quote")));
    }
    words.retain(|word| !word.is_empty());
    Ok(words)
}
