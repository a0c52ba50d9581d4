//! One option, with where it came from and what `profile/tables/options.txt` says of it.

use std::str::SplitAsciiWhitespace;

use strum::EnumString;

use crate::{
    profile::flags::{Behaviour, Row},
    startup::state::{Error, Source},
};

/// An option of the JVM or its launcher.
#[derive(Clone, Debug)]
pub(crate) struct Argument {
    /// As it would stand on a command line.
    pub(crate) text: String,
    /// The next word, if that belongs to it.
    pub(crate) operand: Option<String>,
    pub(crate) place: Place,
    /// Absent for a plain `-XX` setting, and for an option that is unknown in this place.
    pub(crate) meaning: Option<Meaning>,
    /// Why it is refused before the JVM reads any option.
    pub(crate) fault: Option<Error>,
}

/// Where an option stands.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub(crate) origin: Origin,
    /// The file that holds it, if the origin only names that.
    pub(crate) file: Option<String>,
    /// Whether it passes through the launcher, which has options of its own.
    pub(crate) has_launcher: bool,
}

/// What holds options, in the order of reading (`flags.environment`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Origin {
    SettingsFile,
    ToolVariable,
    LauncherVariable,
    CommandLine,
    LastVariable,
}

/// An option's row in the table.
#[derive(Clone, Debug)]
pub(crate) struct Meaning {
    /// What the pattern's `*` stands for.
    pub(crate) rest: String,
    pub(crate) scope: Scope,
    pub(crate) handling: Handling,
    pub(crate) effects: SplitAsciiWhitespace<'static>,
}

/// Where an option may stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Scope {
    /// Anywhere.
    Vm,
    /// Where the launcher sees it.
    Launcher,
    /// The same, but not in the launcher's variable.
    Command,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Handling {
    Accepted,
    Deprecated,
    Ignored,
    Fatal,
    Unmodelled,
    /// It takes the next word.
    Operand,
    /// What follows is the program's.
    Last,
}

impl Argument {
    pub(crate) fn new(release: &Behaviour, text: &str, place: &Place) -> Self {
        let is_heard = |meaning: &Meaning| meaning.scope == Scope::Vm || place.has_launcher;
        let rows = release.options().filter(|_| place.origin != Origin::SettingsFile);
        let meaning = Meaning::among(rows, text).find(is_heard);
        Self { text: text.to_owned(), operand: None, place: place.clone(), meaning, fault: None }
    }

    pub(crate) fn handling(&self) -> Option<Handling> {
        self.meaning.as_ref().map(|meaning| meaning.handling)
    }

    /// The word as the user wrote it.
    pub(crate) fn spelling(&self) -> &str {
        let bare = self.text.strip_prefix("-XX:");
        bare.filter(|_| self.place.origin == Origin::SettingsFile).unwrap_or(&self.text)
    }

    /// The option and its operand, as one word.
    pub(crate) fn joined(&self) -> String {
        let name = self.text.trim_end_matches('=');
        self.operand.as_ref().map_or(self.text.clone(), |operand| format!("{name}={operand}"))
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        [&*self.text].into_iter().chain(self.operand.as_deref())
    }
}

impl Place {
    pub(crate) fn of(origin: Origin) -> Self {
        Self { origin, file: None, has_launcher: origin.source() == Source::CommandLine }
    }

    /// The file or variable, unless it is the command line itself.
    pub(crate) fn name(&self) -> Option<&str> {
        self.file.as_deref().or(self.origin.variable())
    }
}

impl Origin {
    pub(crate) const VARIABLES: [Self; 3] =
        [Self::ToolVariable, Self::LauncherVariable, Self::LastVariable];

    pub(crate) fn variable(self) -> Option<&'static str> {
        match self {
            Self::ToolVariable => Some("JAVA_TOOL_OPTIONS"),
            Self::LauncherVariable => Some("JDK_JAVA_OPTIONS"),
            Self::LastVariable => Some("_JAVA_OPTIONS"),
            Self::SettingsFile | Self::CommandLine => None,
        }
    }

    pub(crate) fn source(self) -> Source {
        match self {
            Self::LauncherVariable | Self::CommandLine => Source::CommandLine,
            Self::SettingsFile | Self::ToolVariable | Self::LastVariable => Source::Elsewhere,
        }
    }
}

impl Meaning {
    /// What each row that matches a word says of it.
    pub(crate) fn among(rows: impl Iterator<Item = Row>, word: &str) -> impl Iterator<Item = Self> {
        rows.filter_map(|mut row| {
            let rest = row.matches(word)?.to_owned();
            let scope = row.fact().parse().expect("an option has a scope");
            let handling = row.fact().parse().expect("an option has a handling");
            Some(Self { rest, scope, handling, effects: row.facts })
        })
    }

    /// Whether some release gives this option the next word.
    pub(crate) fn ever_takes_operand(word: &str) -> bool {
        Self::among(Behaviour::all_options(), word).any(|it| it.handling == Handling::Operand)
    }
}
