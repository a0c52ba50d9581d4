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
use heapspec_reference::flags;
use heapspec_spec::{Bytes, Host, Profile, Setup};

use self::draft::Draft;
pub(crate) use self::machine::Machine;
use crate::output;

/// The most that a file of options may hold.
const LARGEST_FILE: Bytes = Bytes::mib(1);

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
    /// Reads the input, and warns of whatever in it had to be left out.
    pub(crate) fn read(&self) -> Result<CommandLine> {
        let mut parts = vec![Draft::new(self.environment.iter().cloned().collect())];
        for path in &self.from {
            let name = path.display().to_string();
            let text = match &*name {
                "-" => read_text(io::stdin()),
                _ => read_file(path),
            };
            let draft = text.and_then(|text| Self::last(&parts).next().with_text(&text));
            parts.push(draft.with_context(|| format!("cannot read {name}"))?);
        }
        parts.push(Self::last(&parts).next().with_words(&self.words)?);
        parts.iter().flat_map(|part| &part.omissions).for_each(output::warn);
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
    /// The start of one release on a host, with the flags of a `--versus` after the others.
    pub(crate) fn setup(&self, profile: Profile, host: &Host, versus: &[String]) -> Setup {
        let mut setup = Setup::default();
        (setup.profile, setup.host) = (Some(profile), host.clone());
        self.add_to(&mut setup, versus);
        setup
    }

    /// Adds the flags and variables to those that a setup has, and then the flags of a `--versus`.
    pub(crate) fn add_to(&self, setup: &mut Setup, versus: &[String]) {
        setup.environment.extend(Args::last(&self.parts).environment());
        for part in &self.parts {
            setup.flags.extend(part.words(setup.profile));
        }
        setup.flags.extend_from_slice(versus);
    }
}

/// What a setup has that looks meant for the JVM, but never reaches it.
pub(crate) fn warnings(setup: &Setup) -> Vec<String> {
    flags::unread(setup).into_iter().map(|warning| warning.text).collect()
}

fn read_file(path: &Path) -> Result<String> {
    read_text(fs::File::open(path)?)
}

fn read_text(input: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    input.take(LARGEST_FILE.0 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= LARGEST_FILE.0, "it is larger than {LARGEST_FILE}");
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn variable(text: &str) -> Result<(String, String)> {
    let (name, value) = text.split_once('=').context("write it as NAME=VALUE")?;
    Ok((name.to_owned(), value.to_owned()))
}
