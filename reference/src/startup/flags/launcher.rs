//! What the launcher does: it reads `@argfiles`, and tells options from operands and from the
//! program's own words.

use std::collections::VecDeque;

use super::{
    argument::{Argument, Handling, Meaning, Origin, Place, Scope},
    arguments::{Files, open},
    history, refusal, syntax,
};
use crate::profile::flags::Behaviour;

struct Launcher<'a> {
    release: &'a Behaviour,
    files: Files<'a>,
    reads_argfiles: bool,
    words: VecDeque<(String, Place)>,
    options: Vec<Argument>,
}

/// The options among `words`, and the program that ends them (`flags.launcher`, `flags.program`).
pub(crate) fn split(
    release: &Behaviour,
    words: &[String],
    place: &Place,
    files: Files<'_>,
) -> (Vec<Argument>, Vec<String>) {
    let mut launcher = Launcher {
        release,
        files,
        reads_argfiles: place.has_launcher && release.has_argfiles,
        words: words.iter().map(|word| (word.clone(), place.clone())).collect(),
        options: Vec::new(),
    };
    while let Some((text, place)) = launcher.next() {
        let mut option = Argument::new(release, &text, &place);
        if launcher.starts_program(&option) {
            let jar = launcher.options.pop_if(|last| last.text == "-jar").map(|last| last.text);
            let rest = launcher.words.into_iter().map(|(word, _)| word);
            return (launcher.options, jar.into_iter().chain([text]).chain(rest).collect());
        }
        let fault = launcher.take_operand(&mut option).or_else(|| misplaced(&option));
        option.fault = fault.map(|(rule, why)| refusal(rule, &text, &why));
        launcher.reads_argfiles &= text != "--disable-@files";
        launcher.options.push(option);
    }
    (launcher.options, Vec::new())
}

impl Launcher<'_> {
    /// The next word, which may be the first of a file (`flags.argfile`).
    fn next(&mut self) -> Option<(String, Place)> {
        loop {
            let (word, place) = self.words.pop_front()?;
            let is_read =
                |name: &&str| self.reads_argfiles && place.file.is_none() && !name.is_empty();
            let Some(name) = word.strip_prefix('@').filter(is_read) else {
                return Some((word, place));
            };
            if name.starts_with('@') {
                return Some((name.to_owned(), place));
            }
            match open(self.files, "flags.argfile", &word, name) {
                Ok(text) => {
                    let place = Place { file: Some(name.to_owned()), ..place };
                    for word in syntax::argfile(&text).into_iter().rev() {
                        self.words.push_front((word, place.clone()));
                    }
                }
                Err(fault) => {
                    let option = Argument::new(self.release, &word, &place);
                    self.options.push(Argument { fault: Some(fault), ..option });
                }
            }
        }
    }

    fn starts_program(&self, word: &Argument) -> bool {
        let has_jar = || self.options.iter().any(|option| option.text == "-jar");
        let is_main = !word.text.starts_with('-') && (could_be_class(&word.text) || has_jar());
        word.place.origin == Origin::CommandLine
            && word.place.has_launcher
            && (is_main || word.handling() == Some(Handling::Last))
    }

    /// Takes the word that the user meant as the option's, even where the launcher would not.
    fn take_operand(&mut self, option: &mut Argument) -> Option<(&'static str, String)> {
        let next = self.words.front().map(|(word, _)| word);
        let is_option = next.is_none_or(|word| word.starts_with('-'));
        if option.handling() == Some(Handling::Operand) {
            if next.is_none() || is_option && self.release.checks_operands {
                return Some(("flags.launcher", "it lacks its operand".into()));
            }
            option.operand = self.next().map(|(word, _)| word);
            return None;
        }
        let is_number = next.is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit()));
        let lacks_size = is_number
            && (["-Xmx", "-Xms", "-Xmn", "-Xss"].contains(&&*option.text)
                || option.text.starts_with("-XX:") && option.text.ends_with('='));
        let is_unknown = option.meaning.is_none() && Meaning::ever_takes_operand(&option.text);
        if lacks_size || is_unknown && !is_option {
            option.operand = self.words.pop_front().map(|(word, _)| word);
        }
        if lacks_size && option.place.has_launcher {
            return Some(("flags.program", "a space parts it from its value".into()));
        }
        // The operand would be the main class, so `IgnoreUnrecognizedVMOptions` does not help.
        let is_main = is_unknown && !is_option && option.place.has_launcher;
        is_main.then(|| ("flags.unknown", history::of_option(self.release, option)))
    }
}

/// Why a word that does not end the options cannot be one either.
fn misplaced(option: &Argument) -> Option<(&'static str, String)> {
    let is_bare = option.place.has_launcher && !option.text.starts_with('-');
    let is_command = option.meaning.as_ref().is_some_and(|it| it.scope == Scope::Command);
    if option.place.origin == Origin::LauncherVariable && (is_bare || is_command) {
        return Some((
            "flags.launcher-variable",
            "only the command line may say what to run".into(),
        ));
    }
    let why = match option.text.chars().next().filter(|_| is_bare) {
        Some('–' | '—' | '‑' | '−') => "an option begins with a plain hyphen",
        Some('\u{feff}') => "a byte order mark makes the launcher take it for the main class",
        Some('@') => {
            "no argument file is read here: that takes jdk11, and a place in no other file"
        }
        _ => "the launcher takes it for the main class, which it cannot be",
    };
    is_bare.then(|| ("flags.program", why.into()))
}

/// Whether a word may name a class, or a source file.
fn could_be_class(word: &str) -> bool {
    let is_name = word.starts_with(|c: char| c.is_alphabetic() || "_$/.<".contains(c))
        && word.chars().all(|c| c.is_alphanumeric() || "_$./-<>".contains(c));
    is_name || word.ends_with(".java")
}
