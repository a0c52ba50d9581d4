//! A command line as it is gathered from one input.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use anyhow::Result;
use heapspec_spec::Profile;

use super::{listing, options_file, shell};

/// The numbers of the releases that a word is for.
pub(super) type Releases = RangeInclusive<u32>;

pub(super) const EVERY_RELEASE: Releases = 0..=u32::MAX;

#[derive(Default)]
pub(super) struct Draft {
    words: Vec<(Releases, String)>,
    pub(super) variables: BTreeMap<String, String>,
    /// The variables that reach the JVM as words of its command line.
    pub(super) substituted: BTreeSet<String>,
    /// What had to be left out or assumed.
    pub(super) warnings: Vec<String>,
}

impl Draft {
    pub(super) fn new(variables: BTreeMap<String, String>) -> Self {
        Self { variables, ..Self::default() }
    }

    /// An empty draft with the same variables.
    pub(super) fn next(&self) -> Self {
        Self { substituted: self.substituted.clone(), ..Self::new(self.variables.clone()) }
    }

    /// Takes what `--from` read.
    pub(super) fn with_text(mut self, text: &str) -> Result<Self> {
        let text = text.trim_start_matches('\u{feff}');
        match listing::command(text)? {
            Some(words) => self.words.extend(words.into_iter().map(|word| (EVERY_RELEASE, word))),
            None => options_file::read(text, &mut self)?,
        }
        Ok(self)
    }

    /// Takes the words after `--`, or the one string that stands for them.
    pub(super) fn with_words(mut self, words: &[String]) -> Result<Self> {
        match words {
            [text] if is_several_words(text) => self.add_command(&shell::split(text)?),
            _ => self.add_command(words),
        }
        Ok(self)
    }

    /// Adds a command, less `java` and whatever comes before it.
    pub(super) fn add_command(&mut self, words: &[String]) {
        // A pasted `\` is a word of its own, or has made the space after it part of the next.
        let words = words.iter().map(|word| word.trim_start_matches(['\\', ' ', '\r', '\n']));
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let mut start = words.iter().take_while(|word| !listing::is_jvm_option(word));
        let java = start.position(|word| shell::is_java(word));
        let assigned = words.iter().take_while(|word| shell::assignment(word).is_some()).count();
        let (before, after) = words.split_at(java.map_or(assigned, |java| java + 1));
        let assignments = before.iter().filter_map(|word| shell::assignment(word));
        self.variables.extend(assignments.map(|(name, value)| (name.into(), value.into())));
        for word in after {
            self.add(&EVERY_RELEASE, word);
        }
    }

    /// Adds a word, with the values of its variables in their place.
    pub(super) fn add(&mut self, releases: &Releases, word: &str) {
        let text = shell::substitute(word, |name| {
            self.substituted.insert(name.to_owned());
            self.variables.get(name).cloned()
        });
        let is_operand = self.words.last().is_some_and(|(_, last)| {
            ["-cp", "-classpath", "-jar", "-p", "--class-path", "--module-path"]
                .contains(&last.as_str())
        });
        if text.starts_with("-X") && text.contains("${")
            || text.starts_with("-Xm") && text.contains('$')
        {
            self.warnings.push(format!("{text} has a variable with no value: give it with --env"));
        }
        match shell::variable(word) {
            None => self.words.push((releases.clone(), text)),
            Some(_) if is_operand => self.words.push((releases.clone(), text)),
            Some("@" | "*") => {}
            Some(name) if text == word => {
                self.warnings.push(format!("{word} is left out: give it with --env {name}=..."));
            }
            Some(_) => {
                let words = listing::words(&text).into_iter();
                self.words.extend(words.map(|word| (releases.clone(), word)));
            }
        }
    }

    /// How many of the words look like options.
    pub(super) fn options(&self) -> usize {
        self.words.iter().filter(|(_, word)| word.starts_with('-')).count()
    }

    /// The words for one release.
    pub(super) fn words(&self, profile: Profile) -> Vec<String> {
        let words = self.words.iter().filter(|(releases, _)| releases.contains(&profile.number()));
        words.map(|(_, word)| word.clone()).collect()
    }

    /// The variables that a JVM could only find in its environment.
    pub(super) fn environment(&self) -> impl Iterator<Item = (String, String)> {
        self.variables.clone().into_iter().filter(|(name, _)| {
            !self.substituted.contains(name) || shell::JVM_VARIABLES.contains(&name.as_str())
        })
    }
}

/// Whether a lone word is a whole command line, and not one option whose value has spaces.
fn is_several_words(text: &str) -> bool {
    let mut pieces = text.split_whitespace();
    let takes_spaces = pieces.next().is_some_and(listing::takes_command);
    text.contains(char::is_whitespace) && (!takes_spaces || pieces.any(listing::is_jvm_option))
}
