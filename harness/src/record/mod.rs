//! Running cases to learn what a heap does, not to judge it: filling in their expectations from
//! real heaps, and tracing their collections.

mod draft;
mod fill;
mod own_objects;
mod take;
mod trace;

use std::{collections::HashMap, sync::Arc};

use heapspec_spec::Profile;

pub(crate) use self::fill::repeatable;
use self::{draft::Draft, take::Take};
pub use self::{
    own_objects::OwnObjects,
    trace::{Totals, Trace, TraceReport, TracedCollection},
};
use crate::{Case, Heap, parallel};

/// Cases with their expectations filled in.
#[derive(Debug, Default)]
pub struct Recording {
    /// The text of a case file. What was not recorded is in it as it was written.
    pub yaml: String,
    /// How many pairs of a case and a profile a heap ran.
    pub recorded: usize,
    /// Each written expectation that a heap contradicted, and that was replaced.
    pub corrections: Vec<String>,
    /// Each case that could not be recorded, and why.
    pub problems: Vec<String>,
}

/// Runs each case on the heap that has its profile, and calls `finished` after each.
pub fn record(cases: &[Case], heaps: &[Heap], finished: impl Fn() + Sync) -> Recording {
    let takes = parallel::map(cases, None, |case| {
        let takes = Take::all(case, heaps);
        finished();
        takes
    });
    let mut takes: Vec<_> = cases
        .iter()
        .zip(takes)
        .flat_map(|(case, takes)| takes.into_iter().map(move |take| (case, take)))
        .collect();

    let mut recording = Recording::default();
    let mut owners = HashMap::new();
    let mut documents = Vec::new();
    for takes in takes.chunk_by_mut(|one, other| share_a_document(one.0, other.0)) {
        let mut is_changed = false;
        for (case, take) in &mut *takes {
            recording.note(case, take);
            // Cases of several files go into one, where two may have the same name.
            let is_ambiguous = *owners.entry(take.draft.name()).or_insert(case.id()) != case.id();
            if is_ambiguous {
                take.draft.rename(case.id());
            }
            is_changed |= is_ambiguous || take.is_recorded();
        }
        let text = takes[0].0.text();
        documents.push(if is_changed { rewritten(&text, takes) } else { text });
    }
    Recording { yaml: documents.join("---\n"), ..recording }
}

fn share_a_document(one: &Case, other: &Case) -> bool {
    Arc::ptr_eq(&one.script.source, &other.script.source) && one.script.mark == other.script.mark
}

impl Recording {
    /// Keeps what there is to say about a take.
    fn note(&mut self, case: &Case, take: &Take) {
        let on = take.profile.map(|profile| format!(" on {profile}")).unwrap_or_default();
        let line = |text: &String| format!("{}{on}: {text}", case.id());
        self.recorded += usize::from(take.is_recorded());
        self.corrections.extend(take.corrections.iter().map(line));
        self.problems.extend(take.problem.iter().map(line));
    }
}

/// What stands in place of one document: its opening comments, then a document for each of its
/// cases and each answer, under the versions that gave that answer.
fn rewritten(text: &str, takes: &[(&Case, Take)]) -> String {
    let opening = text.lines().take_while(|line| line.starts_with('#') || line.trim().is_empty());
    let (earlier, comments): (Vec<_>, Vec<_>) = opening.partition(|line| take::is_source(line));
    let mut documents = Vec::new();
    for takes in takes.chunk_by(|one, other| one.0.id() == other.0.id()) {
        let mut answers = Vec::<(&Draft, Vec<&Take>)>::new();
        for (_, take) in takes.iter().filter(|(_, take)| take.is_worth_keeping) {
            match answers.iter_mut().find(|(draft, _)| **draft == take.draft) {
                Some((_, alike)) => alike.push(take),
                None => answers.push((&take.draft, vec![take])),
            }
        }
        documents.extend(answers.into_iter().map(|(draft, takes)| {
            let sources: String = takes.iter().filter_map(|it| it.source(&earlier)).collect();
            let profiles: Vec<Profile> = takes.iter().filter_map(|it| it.profile).collect();
            sources + &draft.to_yaml(&profiles)
        }));
    }
    comments.iter().map(|line| format!("{line}\n")).chain([documents.join("---\n")]).collect()
}
