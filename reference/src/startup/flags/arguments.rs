//! Gathering options from the command line, the environment and the files that they name.

use std::{collections::BTreeMap, io};

use heapspec_spec::{Profile, Setup};

use super::{
    argument::{Argument, Origin, Place},
    launcher, refusal, syntax,
};
use crate::{
    profile::{Release, flags::Behaviour},
    startup::state::Error,
};

/// Returns the text of the file that an option names. An error of the kind
/// [`Unsupported`](io::ErrorKind::Unsupported) means that it is not known whether there is one.
pub type Files<'a> = &'a dyn Fn(&str) -> io::Result<String>;

/// All the options that one release gets from a [`Setup`], in the order in which it reads them.
///
/// ```
/// use heapspec_reference::flags::Arguments;
/// use heapspec_spec::{Profile, Setup};
///
/// let mut setup = Setup::default();
/// setup.flags = vec!["@options".into(), "Main".into()];
/// let files = |_: &str| Ok("-XX:MaxPermSize=256m  # from jdk7".to_owned());
/// let review = Arguments::new(Profile::Jdk21, &setup, &files).review();
/// assert_eq!(review.corrected.unwrap().flags, ["-XX:MaxMetaspaceSize=256m", "Main"]);
/// ```
#[derive(Clone, Debug)]
pub struct Arguments {
    pub(crate) profile: Profile,
    pub(crate) release: Behaviour,
    /// The host, and the variables that this release does not read.
    pub(crate) rest: Setup,
    pub(crate) options: Vec<Argument>,
    /// The option that named the settings file, whose words now stand for it.
    settings_file: Option<Argument>,
    /// What ends the options, such as the main class, and all that follows.
    pub(crate) program: Vec<String>,
}

/// For a [`Setup`] alone, which has no files.
pub(crate) fn no_files(_: &str) -> io::Result<String> {
    Err(io::Error::new(io::ErrorKind::Unsupported, "it is not at hand"))
}

impl Arguments {
    /// Gathers them (`flags.environment`, `flags.launcher-variable`).
    pub fn new(profile: Profile, setup: &Setup, files: Files<'_>) -> Self {
        let (release, mut rest) = (Release::of(profile).flags, setup.clone());
        (rest.profile, rest.flags) = (Some(profile), Vec::new());
        let mut this = Self {
            profile,
            release,
            rest,
            options: Vec::new(),
            settings_file: None,
            program: Vec::new(),
        };
        for origin in Origin::VARIABLES {
            let is_read = origin != Origin::LauncherVariable || release.has_launcher_variable;
            let name = origin.variable().filter(|_| is_read).unwrap_or_default();
            if let Some(text) = this.rest.environment.remove(name) {
                let options = this.variable(name, &text, &Place::of(origin), files);
                this.insert(options, files);
            }
        }
        this.add(&setup.flags, files);
        this
    }

    /// Adds words to the command line, after its options and before its main class. If they have
    /// a main class of their own, that takes over.
    pub fn add(&mut self, words: &[String], files: Files<'_>) {
        let place = Place::of(Origin::CommandLine);
        let (options, program) = launcher::split(&self.release, words, &place, files);
        self.insert(options, files);
        if !program.is_empty() {
            self.program = program;
        }
    }

    /// The same options without files: each file's words stand in place of its name, and those of
    /// `-XX:Flags` at the start of `JAVA_TOOL_OPTIONS`.
    pub fn to_setup(&self) -> Setup {
        let (mut setup, mut variables) = (self.rest.clone(), BTreeMap::<_, Vec<_>>::new());
        for option in &self.options {
            match option.place.origin.max(Origin::ToolVariable).variable() {
                Some(name) => variables.entry(name).or_default().extend(option.words()),
                None => setup.flags.extend(option.words().map(String::from)),
            }
        }
        setup.flags.extend_from_slice(&self.program);
        let variables = variables.iter().map(|(&name, words)| (name.into(), syntax::join(words)));
        setup.environment.extend(variables);
        setup
    }

    /// The options in a variable, or in a file of the same syntax.
    fn variable(&self, name: &str, text: &str, place: &Place, files: Files<'_>) -> Vec<Argument> {
        let Some(words) = syntax::variable(text) else {
            let fault = refusal("flags.environment", name, "it has an open quote");
            return vec![Argument {
                fault: Some(fault),
                ..Argument::new(&self.release, text, place)
            }];
        };
        launcher::split(&self.release, &words, place, files).0
    }

    fn insert(&mut self, options: Vec<Argument>, files: Files<'_>) {
        let options = self.with_options_file(options, files);
        // The new options may name another settings file.
        self.options.retain(|option| option.place.origin != Origin::SettingsFile);
        self.options.extend(self.settings_file.take().into_iter().chain(options));
        self.options.sort_by_key(|option| option.place.origin);
        self.take_settings_file(files);
    }

    /// `flags.options-file`
    fn with_options_file(&self, options: Vec<Argument>, files: Files<'_>) -> Vec<Argument> {
        const RULE: &str = "flags.options-file";
        let named = |option: &Argument| {
            let name = option.text.strip_prefix("-XX:VMOptionsFile=");
            name.filter(|_| option.meaning.is_some()).map(String::from)
        };
        let refused = |option: Argument| {
            let why = "one place may name only one options file, which names no other";
            Argument { fault: Some(refusal(RULE, &option.text, why)), ..option }
        };
        let (mut expanded, mut is_first) = (Vec::new(), true);
        for option in options {
            let Some(name) = named(&option) else {
                expanded.push(option);
                continue;
            };
            match open(files, RULE, &option.text, &name) {
                _ if !is_first => expanded.push(refused(option)),
                Err(fault) => expanded.push(Argument { fault: Some(fault), ..option }),
                Ok(text) => {
                    let file = Some(name.clone());
                    let place = Place { file, has_launcher: false, ..option.place };
                    let inner = self.variable(&name, &text, &place, files).into_iter();
                    expanded.extend(
                        inner.map(|it| if named(&it).is_some() { refused(it) } else { it }),
                    );
                }
            }
            is_first = false;
        }
        expanded
    }

    /// Reads the last file that is named. The other names stay, and do nothing
    /// (`flags.settings-file`).
    fn take_settings_file(&mut self, files: Files<'_>) {
        let is_heard = |option: &Argument| {
            option.place.origin == Origin::CommandLine || self.release.variables_name_settings_file
        };
        let names_it =
            |option: &Argument| option.text.starts_with("-XX:Flags=") && is_heard(option);
        let Some(index) = self.options.iter().rposition(names_it) else { return };
        let word = self.options[index].text.clone();
        let name = &word["-XX:Flags=".len()..];
        match open(files, "flags.settings-file", &word, name) {
            Err(fault) => self.options[index].fault = Some(fault),
            Ok(text) => {
                let place = Place { file: Some(name.into()), ..Place::of(Origin::SettingsFile) };
                let setting = |word| Argument::new(&self.release, &format!("-XX:{word}"), &place);
                let settings: Vec<_> =
                    syntax::settings_file(&text).into_iter().map(setting).collect();
                self.settings_file = Some(self.options.remove(index));
                self.options.splice(..0, settings);
            }
        }
    }

    /// The same, with other options.
    pub(crate) fn with_options(&self, options: impl IntoIterator<Item = Argument>) -> Self {
        let (rest, program) = (self.rest.clone(), self.program.clone());
        Self { rest, program, options: options.into_iter().collect(), settings_file: None, ..*self }
    }
}

/// The text of the file `name`, which `word` names.
pub(crate) fn open(
    files: Files<'_>,
    rule: &'static str,
    word: &str,
    name: &str,
) -> Result<String, Error> {
    if name.is_empty() {
        return Err(refusal(rule, word, "it names no file"));
    }
    files(name).map_err(|error| match error.kind() {
        io::ErrorKind::Unsupported => {
            Error::Unsupported(format!("{word} names a file that is not read: {error}"))
        }
        _ => refusal(rule, word, &format!("cannot read {name}: {error}")),
    })
}
