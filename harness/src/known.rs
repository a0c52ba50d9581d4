//! A heap's known failures: cases that are run, expected to fail, and explained.

use std::path::Path;

use heapspec_spec::Profile;
use serde::{Deserialize, Serialize};

use crate::{
    Case, LoadError, Outcome, Suite, Verdict,
    yaml::{self, Placed, Source, unknown},
};

/// The contents of a known-failures file.
#[derive(Clone, Debug, Default)]
pub struct KnownFailures {
    entries: Vec<Entry>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct File<E> {
    known_failures: Vec<E>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Entry {
    case: String,
    /// Absent for a portable case, or for every profile.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    profile: Option<Profile>,
    pub(crate) cause: String,
    /// Whether it may also pass, as a race does.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) sometimes: bool,
}

impl Entry {
    fn covers(&self, case: &Case) -> bool {
        self.case == case.id() && (self.profile.is_none() || self.profile == case.profile())
    }
}

impl KnownFailures {
    /// Reads a file. Each entry must name a case of `suite` or of the embedded suite.
    pub fn load(path: &Path, suite: &Suite) -> Result<Self, LoadError> {
        let source = Source::read(path)?;
        let mut listed = Vec::new();
        source.each_document(|document, _| {
            let file: File<Placed<Entry>> = document.read().map_err(|it| source.error(it))?;
            listed.extend(file.known_failures);
            Ok(())
        })?;
        let is_in = |suite: &Suite, entry: &Entry| suite.cases().iter().any(|it| entry.covers(it));
        let strangers: Vec<_> = listed.iter().filter(|entry| !is_in(suite, entry)).collect();
        if !strangers.is_empty() {
            let embedded = Suite::embedded()?;
            if let Some(entry) = strangers.iter().find(|entry| !is_in(&embedded, entry)) {
                let ids = suite.cases().iter().chain(embedded.cases()).map(Case::id);
                let what = entry.profile.map_or("case".into(), |it| format!("{it} case"));
                return Err(source.error(unknown(&what, &entry.case, ids).at(entry.0)));
            }
        }
        Ok(Self { entries: listed.into_iter().map(|entry| entry.1).collect() })
    }

    pub(crate) fn find(&self, case: &Case) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.covers(case))
    }

    /// The list that fits a run. Entries for cases that it did not run stay, and so do the causes
    /// of those that still fail; a new entry's cause is the failure's message.
    #[must_use]
    pub fn updated(&self, outcomes: &[Outcome]) -> Self {
        let passes = |entry: &Entry| {
            outcomes
                .iter()
                .any(|it| entry.covers(&it.case) && matches!(it.verdict, Verdict::Passed))
        };
        let kept = self.entries.iter().filter(|entry| entry.sometimes || !passes(entry));
        let mut updated = Self { entries: kept.cloned().collect() };
        for outcome in outcomes.iter().filter(|outcome| !outcome.is_advisory()) {
            let case = &outcome.case;
            if let (Some(failure), None) = (outcome.failure(), updated.find(case)) {
                updated.entries.push(Entry {
                    case: case.id().to_owned(),
                    profile: case.profile(),
                    cause: self.find(case).map_or(&failure.message, |it| &it.cause).clone(),
                    sometimes: false,
                });
            }
        }
        updated
    }

    /// The text of the file.
    pub fn to_yaml(&self) -> String {
        yaml::to_yaml(&serde_json::json!(File { known_failures: self.entries.clone() }))
    }
}
