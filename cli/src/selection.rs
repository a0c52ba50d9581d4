//! Choosing cases on the command line.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use heapspec_harness::{Case, Filter, Suite, find_rule};
use heapspec_spec::{Level, Profile, Rule};

#[derive(Clone, Debug, clap::Args)]
#[group(id = "selection")]
pub(crate) struct Args {
    /// Case files, or folders of them [default: the embedded suite]
    #[arg(value_name = "PATH")]
    pub(crate) paths: Vec<PathBuf>,
    /// Only this profile, and the portable cases; may be repeated
    #[arg(long = "profile", value_name = "P", value_parser = profile(), value_delimiter = ',')]
    pub(crate) profiles: Vec<Profile>,
    /// Only this level; may be repeated
    #[arg(long = "level", value_name = "LEVEL", value_parser = one_of(Level::ALL), value_delimiter = ',')]
    levels: Vec<Level>,
    /// Only the cases that cite this rule; may be repeated
    #[arg(long = "rule", value_name = "ID", value_parser = find_rule)]
    rules: Vec<&'static Rule>,
    /// Only the case with this id, or those whose ids begin with it and a slash; may be repeated
    #[arg(long = "case", value_name = "ID", allow_hyphen_values = true)]
    ids: Vec<String>,
}

/// Parses `--profile`, with the names in the help.
pub(crate) fn profile() -> impl TypedValueParser<Value = Profile> {
    one_of(Profile::ALL)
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
    pub(crate) fn suite(&self) -> Result<Suite> {
        Ok(if self.paths.is_empty() { Suite::embedded() } else { Suite::load(&self.paths) }?)
    }

    /// The cases that all the options let through, but for `--profile`.
    pub(crate) fn filtered(&self, suite: &Suite) -> Result<Vec<Case>> {
        let mut filter = Filter::default();
        filter.ids.clone_from(&self.ids);
        filter.levels.clone_from(&self.levels);
        filter.rules.clone_from(&self.rules);
        suite.filtered(&filter).map_err(|cause| anyhow!(cause))
    }
}
