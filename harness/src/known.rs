//! A heap's known failures: cases that are run, expected to fail, and explained.

use std::{collections::HashMap, path::Path};

use heapspec_spec::Profile;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::{
    Case, Failure, Fault, LoadError, Outcome, Suite, Verdict, printable,
    yaml::{self, Placed, Source, unknown},
};

/// The contents of a known-failures file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KnownFailures {
    /// By the id that they name.
    entries: IndexMap<String, Vec<Entry>>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct File<E> {
    known_failures: Vec<E>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Entry {
    case: String,
    /// Absent for a portable case, or for every profile.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    profile: Option<Profile>,
    pub(crate) cause: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) fault: Option<Fault>,
    /// Whether it may also pass, as a race does.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) sometimes: bool,
    /// The profiles of its case that it covers.
    #[serde(skip)]
    covered: Vec<Option<Profile>>,
}

impl Entry {
    fn covers(&self, case: &Case) -> bool {
        case.has_id(&self.case) && (self.profile.is_none() || self.profile == case.profile())
    }

    fn profiles_among(&self, cases: &ById<Case>) -> Vec<Option<Profile>> {
        let named = cases.get(&*self.case).into_iter().flatten();
        named.filter(|case| self.covers(case)).map(|case| case.profile()).collect()
    }

    /// Whether a failure is of another kind than the one listed. A race may fail in any way. An
    /// entry that names no fault stands for any but a crash or a hang that its cause does not name.
    pub(crate) fn is_unlike(&self, failure: &Failure) -> bool {
        let is_fatal = matches!(failure.fault, Fault::Crash | Fault::Timeout);
        let is_unforeseen = is_fatal && self.cause != failure.headline();
        !self.sometimes && self.fault.map_or(is_unforeseen, |fault| fault != failure.fault)
    }

    fn new(outcome: &Outcome, failure: &Failure) -> Self {
        Self {
            case: outcome.case.id().to_owned(),
            profile: outcome.case.profile(),
            cause: printable(failure.headline()),
            fault: Some(failure.fault),
            sometimes: outcome.failures < outcome.runs,
            covered: vec![outcome.case.profile()],
        }
    }

    /// The entry as one outcome leaves it, if the case is still to be listed.
    fn after(mut self, outcome: &Outcome) -> Option<Self> {
        match &outcome.verdict {
            _ if self.sometimes => {}
            Verdict::Unsupported(_) => {}
            Verdict::Passed => return None,
            Verdict::Failed(failure) => {
                if self.fault.is_some_and(|fault| fault != failure.fault) {
                    self.cause = format!("{} (before: {})", failure.headline(), self.cause);
                }
                self.fault = Some(failure.fault);
                self.sometimes = outcome.failures < outcome.runs;
            }
        }
        Some(self)
    }

    /// What becomes of an entry after a run. One for all profiles is split if they part ways.
    fn updated(&self, outcomes: &[&Outcome]) -> Vec<Self> {
        let outcomes: Vec<_> = outcomes.iter().filter(|it| self.covers(&it.case)).collect();
        let ran: Vec<_> = outcomes.iter().map(|it| self.clone().after(it)).collect();
        let is_rerun_whole = outcomes.len() >= self.covered.len();
        match &ran[..] {
            [] => vec![self.clone()],
            [first, rest @ ..]
                if rest.iter().all(|it| it == first) && (first.is_some() || is_rerun_whole) =>
            {
                Vec::from_iter(first.clone())
            }
            _ => {
                let part = |&profile: &Option<Profile>| {
                    let entry = Self { profile, covered: vec![profile], ..self.clone() };
                    match outcomes.iter().find(|it| it.case.profile() == profile) {
                        Some(outcome) => entry.after(outcome),
                        None => Some(entry),
                    }
                };
                self.covered.iter().filter_map(part).collect()
            }
        }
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
        let own = by_id(suite.cases(), |case| case);
        let is_stranger = |entry: &Placed<Entry>| entry.profiles_among(&own).is_empty();
        let embedded = listed.iter().any(is_stranger).then(Suite::embedded).transpose()?;
        let embedded = embedded.as_ref().map_or(&[][..], Suite::cases);
        let others = by_id(embedded, |case| case);
        let check = |Placed(mark, entry): Placed<Entry>| {
            let mut found = [&own, &others].into_iter().map(|cases| entry.profiles_among(cases));
            let Some(covered) = found.find(|profiles| !profiles.is_empty()) else {
                let ids = suite.cases().iter().chain(embedded).map(Case::id);
                let what = entry.profile.map_or("case".into(), |it| format!("{it} case"));
                return Err(source.error(unknown(&what, &entry.case, ids).at(mark)));
            };
            Ok(Entry { covered, ..entry })
        };
        listed.into_iter().map(check).collect::<Result<Vec<_>, _>>().map(Self::of)
    }

    fn of(listed: impl IntoIterator<Item = Entry>) -> Self {
        let mut entries = IndexMap::<_, Vec<_>>::new();
        listed.into_iter().for_each(|it| entries.entry(it.case.clone()).or_default().push(it));
        Self { entries }
    }

    pub(crate) fn find(&self, case: &Case) -> Option<&Entry> {
        case.ids().filter_map(|id| self.entries.get(id)).flatten().find(|it| it.covers(case))
    }

    /// The list that fits a run. What it did not rerun stays, and so do the causes of the cases that
    /// still fail; a new entry's cause is the failure's message.
    #[must_use]
    pub fn updated(&self, outcomes: &[Outcome]) -> Self {
        let of_case = by_id(outcomes, |outcome| &outcome.case);
        let updated = |it: &Entry| it.updated(of_case.get(&*it.case).map_or(&[], Vec::as_slice));
        let kept = self.entries.values().flatten().flat_map(updated);
        let is_new = |it: &&Outcome| !it.is_advisory() && self.find(&it.case).is_none();
        let new =
            outcomes.iter().filter(is_new).filter_map(|it| Some(Entry::new(it, it.failure()?)));
        Self::of(kept.chain(new))
    }

    /// The text of the file.
    pub fn to_yaml(&self) -> String {
        /// So many entries keep a document within its limit, however long their messages.
        const PER_DOCUMENT: usize = 400;
        let entries: Vec<_> = self.entries.values().flatten().collect();
        let document = |entries: &[&Entry]| {
            yaml::to_yaml(&serde_json::json!(File { known_failures: entries.to_vec() }))
        };
        let documents = entries.chunks(PER_DOCUMENT).map(document);
        documents.reduce(|one, other| format!("{one}---\n{other}")).unwrap_or_else(|| document(&[]))
    }
}

type ById<'a, T> = HashMap<&'a str, Vec<&'a T>>;

fn by_id<T>(items: &[T], case: impl Fn(&T) -> &Case) -> ById<'_, T> {
    let mut found = ById::new();
    for item in items {
        case(item).ids().for_each(|id| found.entry(id).or_default().push(item));
    }
    found
}
