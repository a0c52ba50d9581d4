//! A JVM's command line and machine, taken as people have them. Every command that has JVM flags
//! gets them from here.

mod draft;
mod listing;
mod machine;
mod options_file;
mod shell;

use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use heapspec_reference::flags::{self, Arguments};
use heapspec_spec::{Bytes, Host, Profile, Setup};

use self::draft::Draft;
pub(crate) use self::{machine::Machine, shell::command};
use crate::output;

/// The most that a file of options may hold.
const LARGEST_FILE: Bytes = Bytes::mib(1);

const MOST_OPTIONS: usize = 2000;

/// `--from`, `--env` and the words after `--`.
#[derive(clap::Args)]
#[group(id = "launch")]
pub(crate) struct Args {
    /// Read JVM flags from an options file, a start script, or a line of `ps` or `jps -v`; `-` is
    /// standard input; may be repeated
    #[arg(long, value_name = "FILE")]
    from: Vec<PathBuf>,
    /// A variable that the JVM would see, such as JAVA_TOOL_OPTIONS=-Xmx1g
    #[arg(long = "env", value_name = "NAME=VALUE", value_parser = variable)]
    environment: Vec<(String, String)>,
    /// A `java` command line, or only its flags; as words or as one string
    #[arg(last = true, value_name = "JVM FLAGS")]
    words: Vec<String>,
}

/// `--versus`.
#[derive(clap::Args)]
pub(crate) struct Versus {
    /// Also show the result with these flags added; may be repeated
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true)]
    versus: Vec<String>,
}

/// What the user gave, for any release.
pub(crate) struct CommandLine {
    /// One for each `--from`, and one for the words.
    parts: Vec<Draft>,
}

impl Args {
    /// Reads the input, and warns of whatever had to be left out or assumed.
    pub(crate) fn read(&self) -> Result<CommandLine> {
        let mut parts = vec![Draft::new(self.environment.iter().cloned().collect())];
        for path in &self.from {
            let name = path.display().to_string();
            let text = match &*name {
                "-" => read_text(io::stdin()),
                _ => read_file(path),
            };
            let draft = text
                .map_err(Into::into)
                .and_then(|text| Self::last(&parts).next().with_text(&text));
            parts.push(draft.with_context(|| format!("cannot read {name}"))?);
        }
        parts.push(Self::last(&parts).next().with_words(&self.words)?);
        let count: usize = parts.iter().map(Draft::options).sum();
        ensure!(
            count <= MOST_OPTIONS,
            "there are {count} JVM options, and the limit is {MOST_OPTIONS}"
        );
        parts.iter().flat_map(|part| &part.warnings).for_each(output::warn);
        Ok(CommandLine { parts })
    }

    fn last(parts: &[Draft]) -> &Draft {
        parts.last().expect("there is a part for the variables")
    }
}

impl Versus {
    /// The flags of each `--versus`.
    pub(crate) fn read(&self) -> Result<Vec<Vec<String>>> {
        self.versus.iter().map(|text| shell::split(text)).collect()
    }
}

impl CommandLine {
    /// The start of one release under plain `java`, with the flags of a `--versus` after the others.
    pub(crate) fn setup(&self, profile: Profile, host: &Host, versus: &[String]) -> Setup {
        self.arguments(profile, host, versus).to_setup()
    }

    /// The same, with each option's place kept.
    pub(crate) fn arguments(&self, profile: Profile, host: &Host, versus: &[String]) -> Arguments {
        let mut setup = Setup::default();
        (setup.host, setup.plain_java) = (host.clone(), true);
        self.after(profile, setup, versus)
    }

    /// Adds the flags and variables to those that a setup has, and then the flags of a `--versus`.
    pub(crate) fn add_to(&self, setup: &mut Setup, versus: &[String]) {
        let profile = setup.profile.unwrap_or(Profile::ALL[Profile::ALL.len() - 1]);
        let whole = self.after(profile, setup.clone(), versus).to_setup();
        (setup.flags, setup.environment) = (whole.flags, whole.environment);
    }

    fn after(&self, profile: Profile, mut setup: Setup, versus: &[String]) -> Arguments {
        setup.environment.extend(Args::last(&self.parts).environment());
        let files = |name: &str| read_file(Path::new(name));
        let mut arguments = Arguments::new(profile, &setup, &files);
        for words in self.parts.iter().map(|part| part.words(profile)).chain([versus.to_vec()]) {
            arguments.add(&words, &files);
        }
        arguments
    }
}

/// What a setup has that looks meant for the JVM, but never reaches it.
pub(crate) fn warnings(setup: &Setup) -> Vec<String> {
    flags::unread(setup).into_iter().map(|warning| warning.text).collect()
}

fn read_file(path: &Path) -> io::Result<String> {
    read_text(fs::File::open(path)?)
}

fn read_text(input: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    input.take(LARGEST_FILE.0 + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST_FILE.0 {
        let why = format!("it is larger than {LARGEST_FILE}, the most that heapspec reads");
        return Err(io::Error::new(io::ErrorKind::Unsupported, why));
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn variable(text: &str) -> Result<(String, String)> {
    let (name, value) = text.split_once('=').context("write it as NAME=VALUE")?;
    Ok((name.to_owned(), value.to_owned()))
}
