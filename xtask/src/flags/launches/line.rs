//! A random command line, and the forms in which `java` and `explain` are given it.

use std::{collections::BTreeMap, fmt::Write, fs, path::Path};

use anyhow::Result;
use fastrand::Rng;
use heapspec_spec::Profile;

const OPTIONS: &str = include_str!("options.txt");
pub(super) const PROGRAM: [&str; 3] = ["-cp", ".", "Probe"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Place {
    CommandLine,
    Variable(&'static str),
    Argfile,
    OptionsFile,
    SettingsFile,
    AfterMainClass,
}

const OTHER_PLACES: [Place; 7] = [
    Place::Variable("JAVA_TOOL_OPTIONS"),
    Place::Variable("JDK_JAVA_OPTIONS"),
    Place::Variable("_JAVA_OPTIONS"),
    Place::Argfile,
    Place::OptionsFile,
    Place::SettingsFile,
    Place::AfterMainClass,
];

/// How `explain` is told the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    Words,
    LeadingJava,
    OneString,
    Continuations,
    FileWithPrefixes,
    Ps,
    Jps,
}

const FORMS: [Form; 7] = [
    Form::Words,
    Form::LeadingJava,
    Form::OneString,
    Form::Continuations,
    Form::FileWithPrefixes,
    Form::Ps,
    Form::Jps,
];

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) words: Vec<(Place, String)>,
    pub(super) form: Form,
}

/// What a process is started with.
#[derive(Debug, Default, serde::Deserialize)]
pub(super) struct Launch {
    pub(super) flags: Vec<String>,
    pub(super) environment: BTreeMap<String, String>,
}

impl Line {
    pub(super) fn random(rng: &mut Rng) -> Self {
        let faults = if rng.bool() { 0 } else { 3 };
        let counts = [
            ("collectors", rng.usize(..6).min(1)),
            ("sizes", rng.usize(1..=3)),
            ("usual", rng.usize(..=3)),
            ("dated", rng.usize(..=faults)),
            ("wrong", rng.usize(..=faults)),
        ];
        let mut choices: Vec<_> =
            counts.iter().flat_map(|&(kind, count)| vec![kind; count]).collect();
        rng.shuffle(&mut choices);
        let other = OTHER_PLACES[rng.usize(..OTHER_PLACES.len())];
        let places = [Place::CommandLine, Place::CommandLine, other, OTHER_PLACES[rng.usize(..3)]];
        let places = &places[..rng.usize(2..=4)];
        let mut words = Vec::new();
        for kind in choices {
            let place = places[rng.usize(..places.len())];
            for word in choice(kind, rng) {
                words.push(match word.strip_prefix("-XX:") {
                    Some(setting) if place == Place::SettingsFile => (place, setting.to_owned()),
                    None if place == Place::SettingsFile => (Place::CommandLine, word),
                    _ => (place, word),
                });
            }
        }
        Self { words, form: FORMS[rng.usize(..FORMS.len())] }
    }

    /// The line without these words, and without the files that they name.
    pub(super) fn without(&self, words: &[&str]) -> Self {
        let is_kept = |(place, word): &&(Place, String)| {
            !words.contains(&word.as_str()) && place.mention().is_none_or(|it| !words.contains(&it))
        };
        Self { words: self.words.iter().filter(is_kept).cloned().collect(), ..*self }
    }

    /// Writes the line's files into `folder`, and returns what `java` is started with there.
    pub(super) fn write(&self, folder: &Path) -> Result<Launch> {
        let (mut launch, mut files, mut late) =
            (Launch::default(), BTreeMap::<_, String>::new(), Vec::new());
        for (place, word) in &self.words {
            match (place, place.mention()) {
                (Place::Variable(name), _) => {
                    write!(launch.environment.entry((*name).into()).or_default(), " {word}")?;
                }
                (Place::AfterMainClass, _) => late.push(word.clone()),
                (_, None) => launch.flags.push(word.clone()),
                (_, Some(mention)) => {
                    let text = files.entry(mention).or_default();
                    launch.flags.extend(text.is_empty().then(|| mention.to_owned()));
                    match place {
                        Place::Argfile => write!(text, "# -Xmx1m\r\n\"{word}\" # a comment\r\n"),
                        Place::SettingsFile => writeln!(text, "{word} # a comment"),
                        _ => write!(text, "'{word}'\n\t"),
                    }?;
                }
            }
        }
        for (mention, text) in files {
            fs::write(folder.join(mention.rsplit(['@', '=']).next().unwrap_or(mention)), text)?;
        }
        launch.flags.extend(PROGRAM.map(String::from).into_iter().chain(late));
        Ok(launch)
    }
}

impl Place {
    /// The option that names this file.
    fn mention(self) -> Option<&'static str> {
        match self {
            Self::Argfile => Some("@arguments"),
            Self::OptionsFile => Some("-XX:VMOptionsFile=options"),
            Self::SettingsFile => Some("-XX:Flags=settings"),
            _ => None,
        }
    }
}

impl Form {
    /// The arguments of `explain` that stand for `flags`. A file that they need goes into `folder`.
    pub(super) fn arguments(
        self,
        flags: &[String],
        profile: Profile,
        folder: &Path,
    ) -> Result<Vec<String>> {
        let after = |start: &[&str]| {
            start.iter().copied().map(String::from).chain(flags.to_vec()).collect()
        };
        let options =
            flags.iter().take_while(|word| *word != PROGRAM[0]).cloned().collect::<Vec<_>>();
        let quoted =
            flags.iter().map(|word| shlex::try_quote(word)).collect::<Result<Vec<_>, _>>()?;
        let number = profile.number();
        let text = match self {
            Self::Words => return Ok(after(&["--"])),
            Self::LeadingJava => return Ok(after(&["--", "/usr/lib/jvm/default/bin/java"])),
            Self::OneString => return Ok(vec!["--".into(), format!("java {}", quoted.join(" "))]),
            Self::Continuations => {
                return Ok(vec!["--".into(), format!("java \\\n  {}", quoted.join(" \\\n  "))]);
            }
            Self::FileWithPrefixes => {
                let prefixes = [
                    String::new(),
                    format!("{number}:"),
                    format!("{number}-:"),
                    format!("7-{number}:"),
                ];
                let lines = options.iter().zip(prefixes.iter().cycle());
                let lines = lines.map(|(word, prefix)| format!("## an option\n{prefix}{word}\n\n"));
                format!("{}{}-:-Xmx1m\n6:-Xmx1m", lines.collect::<String>(), number + 1)
            }
            Self::Ps => format!(
                "app  4242  3.1 12.0 901 77 ?  Ssl  09:14  1:02 /opt/jdk/bin/java {}\n",
                flags.join(" ")
            ),
            Self::Jps => format!("4242 Probe {}\n77 Jps -Xms8m\n", options.join(" ")),
        };
        fs::write(folder.join("input"), text)?;
        Ok(vec!["--from".into(), "input".into()])
    }
}

/// The words of a random choice under a heading.
fn choice(kind: &str, rng: &mut Rng) -> Vec<String> {
    let heading = format!("[{kind}]");
    let lines = OPTIONS.lines().skip_while(|line| *line != heading).skip(1);
    let lines: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let line = lines[rng.usize(..lines.len())];
    let word = |word: &str| {
        let first = word.split('|').next().unwrap_or_default();
        let sized = ["-Xmx", "-Xms", "-Xmn", "-Xss", "-Xshare:", "-X"]
            .into_iter()
            .find(|it| first.starts_with(it));
        let (start, values) =
            word.split_at(first.find('=').map_or(sized.map_or(0, str::len), |index| index + 1));
        let values: Vec<_> = values.split('|').collect();
        format!("{start}{}", values[rng.usize(..values.len())])
    };
    line.split(' ').map(word).collect()
}
