//! The places that flags come from, and their order.

use std::mem;

use heapspec_spec::Setup;

use super::{Source, options::Reader};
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

    let lenient = if release.ignores_any_fault {
        ignores_unrecognized(&typed)
    } else {
        ignores_unrecognized(&[&before[..], &typed, &after].concat())
    };
    let mut reader = Reader { startup, lenient };
    reader.read(&before, Source::Environment)?;
    reader.read(&typed, Source::Typed)?;
    reader.read(&after, Source::Environment)
}

/// The last mention decides, wherever it stands (`flags.ignore-unrecognized`).
fn ignores_unrecognized(words: &[String]) -> bool {
    let mut mentions =
        words.iter().filter_map(|word| word.strip_suffix("IgnoreUnrecognizedVMOptions"));
    mentions.rfind(|start| matches!(*start, "-XX:+" | "-XX:-")) == Some("-XX:+")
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
