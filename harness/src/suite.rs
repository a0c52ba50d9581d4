//! Finding case files, and choosing among their cases.

use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
};

use heapspec_spec::{Level, Rule};
use walkdir::WalkDir;

use crate::{
    Case, LoadError,
    case::read::{self, Contents},
    drive, parallel,
    yaml::{Budget, Source, unknown},
};

/// Cases, in the order of their files.
#[derive(Clone, Debug)]
pub struct Suite {
    cases: Vec<Case>,
    warnings: Vec<LoadError>,
}

impl Suite {
    /// The conformance suite, which is inside this library.
    pub fn embedded() -> Result<Self, LoadError> {
        let files = parallel::map(&heapspec_cases::files(), None, |(path, bytes)| {
            let source = Source::new(format_args!("cases/{}", path.display()), bytes)?;
            // The tests rehearse these, so that each run need not.
            read::file(source, &stem(path), &mut Budget::default(), &|_, _, _| Ok(()))
        });
        Self::gather(files)
    }

    /// The cases in some files, and in the `.yaml` and `.yml` files below some folders.
    ///
    /// An id begins with the file's path below the nearest folder called `cases`, or else below
    /// the folder given.
    pub fn load(paths: &[impl AsRef<Path>]) -> Result<Self, LoadError> {
        let mut files = Vec::new();
        let mut seen = HashSet::new();
        for path in paths {
            let found = files_in(path.as_ref())?;
            files.extend(found.into_iter().filter(|(file, _)| seen.insert(absolute(file))));
        }
        let mut uses = HashMap::<String, usize>::new();
        files.iter().for_each(|(_, prefix)| *uses.entry(prefix.clone()).or_default() += 1);
        // One after another and on one budget, so that many files need no more memory than one.
        let mut budget = Budget::default();
        Self::gather(files.iter().map(|(file, prefix)| {
            // Files of one name from different places are told apart by their whole paths.
            let prefix = if uses[prefix] > 1 { &file.display().to_string() } else { prefix };
            read_file(Source::read(file)?, prefix, &mut budget)
        }))
    }

    /// The files that [`load`](Self::load) reads for a path.
    #[doc(hidden)]
    pub fn files(path: &Path) -> Vec<PathBuf> {
        files_in(path).into_iter().flatten().map(|(file, _)| file).collect()
    }

    /// The cases in a text, as if it were in a file called `file`.
    pub fn parse(file: &str, text: &str) -> Result<Self, LoadError> {
        let source = Source::new(file, text.as_bytes())?;
        Self::gather([read_file(source, &stem(file.as_ref()), &mut Budget::default())])
    }

    fn gather(
        files: impl IntoIterator<Item = Result<Contents, LoadError>>,
    ) -> Result<Self, LoadError> {
        let (mut cases, mut warnings) = (Vec::new(), Vec::new());
        for file in files {
            let file = file?;
            cases.extend(file.cases);
            warnings.extend(file.warnings);
        }
        let mut ids = HashSet::new();
        if let Some(case) = cases.iter().find(|case| !ids.insert((case.id(), case.profile()))) {
            let cause = format!("an earlier case has the id `{}`", case.id());
            return Err(LoadError { place: case.place(), cause });
        }
        // An id that was misread no longer names its case if it is another's own.
        let cases = cases.iter().cloned().map(|mut case| {
            let profile = case.profile();
            case.former_id.take_if(|id| ids.contains(&(&**id, profile)));
            case
        });
        Ok(Self { cases: cases.collect(), warnings })
    }

    /// Every case, once for each of its profiles.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// What the files say to no effect, such as a value for a profile that its case lacks.
    pub fn warnings(&self) -> &[LoadError] {
        &self.warnings
    }

    /// The cases that a filter lets through. It is an error if one of its ids matches nothing.
    pub fn filtered(&self, filter: &Filter) -> Result<Vec<Case>, String> {
        let mut named = filter.ids.iter().chain(&filter.skip);
        if let Some(id) = named.find(|id| !self.cases.iter().any(|case| is_within(case, id))) {
            return Err(unknown("case", id, self.cases.iter().map(Case::id)).cause);
        }
        Ok(self.cases.iter().filter(|case| filter.admits(case)).cloned().collect())
    }
}

/// A choice of cases. An empty list lets everything through.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Filter {
    /// Whole ids, or their beginnings up to a `/`.
    pub ids: Vec<String>,
    /// Cases to leave out, named as in `ids`.
    pub skip: Vec<String>,
    /// The levels that the cases count under.
    pub levels: Vec<Level>,
    /// Rules that the cases cite, either way.
    pub rules: Vec<&'static Rule>,
}

impl Filter {
    fn admits(&self, case: &Case) -> bool {
        let mut cited = case.rules().chain(case.just_misses());
        (self.ids.is_empty() || self.ids.iter().any(|id| is_within(case, id)))
            && !self.skip.iter().any(|id| is_within(case, id))
            && (self.levels.is_empty() || self.levels.contains(&case.level()))
            && (self.rules.is_empty() || cited.any(|rule| self.rules.contains(&rule)))
    }
}

/// The rule with this id, or a message that names the nearest.
pub fn find_rule(id: &str) -> Result<&'static Rule, String> {
    id.parse::<crate::case::words::Citation>().map(|it| it.0).map_err(|invalid| invalid.cause)
}

/// Whether a case's id is `beginning`, or begins with that and a slash.
pub fn is_within(case: &Case, beginning: &str) -> bool {
    let mut rests = case.ids().filter_map(|id| id.strip_prefix(beginning.trim_end_matches('/')));
    rests.any(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// The case files at a path, each with the beginning of its cases' ids.
fn files_in(path: &Path) -> Result<Vec<(PathBuf, String)>, LoadError> {
    let mut files = Vec::new();
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let is_hidden = |name: &std::ffi::OsStr| name.as_encoded_bytes().starts_with(b".");
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.file_name())) {
        let entry = entry.map_err(|error| {
            let cause = error.io_error().map_or(error.to_string(), ToString::to_string);
            LoadError::of_file(error.path().unwrap_or(path).display(), cause)
        })?;
        let extension = entry.path().extension().unwrap_or_default().to_ascii_lowercase();
        let is_wanted = entry.depth() == 0 || extension == "yaml" || extension == "yml";
        if is_wanted && !entry.file_type().is_dir() {
            let file = absolute(entry.path());
            let in_suite = file.ancestors().skip(1).position(|folder| folder.ends_with("cases"));
            let depth = in_suite.map_or(entry.depth().max(1), |folders| folders + 1);
            let below: PathBuf = file.iter().skip(file.iter().count() - depth).collect();
            files.push((entry.into_path(), stem(&below)));
        }
    }
    if files.is_empty() {
        return Err(LoadError::of_file(path.display(), "the folder has no .yaml file in it"));
    }
    Ok(files)
}

fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

fn stem(path: &Path) -> String {
    path.with_extension("").display().to_string()
}

fn read_file(source: Source, prefix: &str, budget: &mut Budget) -> Result<Contents, LoadError> {
    let allowance = drive::Allowance::default();
    read::file(source, prefix, budget, &|script, budget, warnings| {
        drive::rehearse(script, &allowance, budget, warnings)
    })
}
