//! Choosing cases and profiles on the command line.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use heapspec_harness::{Case, Filter, KnownFailures, Outcome, Status, Suite, find_rule, is_within};
use heapspec_spec::{Level, Profile, Rule};

#[derive(Clone, Debug, clap::Args)]
#[group(id = "selection")]
pub(crate) struct Args {
    /// Case files, or folders of them [default: the embedded suite]
    #[arg(value_name = "PATH")]
    pub(crate) paths: Vec<PathBuf>,
    /// Only these releases (21, jdk21, 8-17, 17+), and the portable cases; may be repeated
    #[arg(long = "profile", value_name = "P", value_parser = profiles, value_delimiter = ',')]
    profiles: Vec<&'static [Profile]>,
    /// Only this level; may be repeated
    #[arg(long = "level", value_name = "LEVEL", value_parser = one_of(Level::ALL), value_delimiter = ',')]
    levels: Vec<Level>,
    /// Only the cases that cite this rule; may be repeated
    #[arg(long = "rule", value_name = "ID", value_parser = find_rule)]
    rules: Vec<&'static Rule>,
    /// Only the case with this id, or those whose ids begin with it and a slash; may be repeated
    #[arg(long = "case", value_name = "ID", allow_hyphen_values = true)]
    ids: Vec<String>,
    /// Leave out the case with this id, or those whose ids begin with it and a slash; may be repeated
    #[arg(long, value_name = "ID", allow_hyphen_values = true)]
    skip: Vec<String>,
}

/// Parses a value of `--profile`: a release (`21`, `jdk21`) or a span of them (`8-17`, `17+`).
pub(crate) fn profiles(text: &str) -> Result<&'static [Profile]> {
    let name = |release: &str| {
        let number = release.strip_prefix("jdk").unwrap_or(release);
        format!("jdk{}", number.strip_prefix("1.").unwrap_or(number))
    };
    let span = text.to_ascii_lowercase().split('-').map(name).collect::<Vec<_>>().join("-");
    Profile::span(&span).map_err(|_| {
        let names = Profile::ALL.iter().map(Profile::to_string).collect::<Vec<_>>().join(", ");
        anyhow!("the profiles are {names}; write one as 21 or jdk21, or a span as 8-17 or 17+")
    })
}

/// The same, for a command that takes one release.
pub(crate) fn profile() -> impl TypedValueParser<Value = Profile> {
    |text: &str| match profiles(text)? {
        &[profile] => Ok(profile),
        _ => Err(anyhow!("this command takes one release")),
    }
}

fn one_of<T>(all: &'static [T]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Into<&'static str> + Send + Sync,
{
    let value = |name: String| all.iter().copied().find(|&value| value.into() == name);
    PossibleValuesParser::new(all.iter().copied().map(T::into))
        .map(move |name| value(name).expect("it is one of the names"))
}

impl Args {
    /// The releases of `--profile`: none if it is absent.
    pub(crate) fn profiles(&self) -> Vec<Profile> {
        self.profiles.concat()
    }

    pub(crate) fn suite(&self) -> Result<Suite> {
        Ok(if self.paths.is_empty() { Suite::embedded() } else { Suite::load(&self.paths) }?)
    }

    /// The cases that all the options let through, but for `--profile`.
    pub(crate) fn filtered(&self, suite: &Suite) -> Result<Vec<Case>> {
        let mut filter = Filter::default();
        filter.ids.clone_from(&self.ids);
        filter.skip.clone_from(&self.skip);
        filter.levels.clone_from(&self.levels);
        filter.rules.clone_from(&self.rules);
        suite.filtered(&filter).map_err(|cause| anyhow!(cause))
    }

    /// The files that the cases are read from.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        self.paths.iter().flat_map(|path| Suite::files(path)).collect()
    }

    /// The options that name something of which no case ran. A level or a profile needs more than a
    /// missed recommendation.
    pub(crate) fn not_run(&self, outcomes: &[Outcome], known: &KnownFailures) -> Vec<String> {
        let without = |left_out: &[Status]| -> Vec<_> {
            let kept = outcomes.iter().filter(|it| !left_out.contains(&known.status(it)));
            kept.map(|outcome| &outcome.case).collect()
        };
        let ran = without(&[Status::Unsupported]);
        let decided = without(&[Status::Unsupported, Status::Advisory]);
        let has =
            |span: &[Profile], case: &Case| case.profile().is_some_and(|it| span.contains(&it));
        let cites = |case: &Case, id| case.rules().chain(case.just_misses()).any(|it| it.id == id);
        let profiles = self.profiles.iter().filter(|span| !decided.iter().any(|it| has(span, it)));
        let levels =
            self.levels.iter().filter(|&&level| decided.iter().all(|it| it.level() != level));
        let rules = self.rules.iter().filter(|rule| !ran.iter().any(|it| cites(it, rule.id)));
        let ids = self.ids.iter().filter(|id| !ran.iter().any(|it| is_within(it, id)));
        let profiles = profiles.flat_map(|span| span.iter()).map(|it| format!("--profile {it}"));
        profiles
            .chain(levels.map(|level| format!("--level {level}")))
            .chain(rules.map(|rule| format!("--rule {}", rule.id)))
            .chain(ids.map(|id| format!("--case {id}")))
            .collect()
    }
}
