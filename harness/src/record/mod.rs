//! Running cases to learn what a heap does, not to judge it: filling in their expectations from
//! real heaps, and tracing their collections.

mod draft;
mod fill;
mod own_objects;
mod trace;

use heapspec_spec::Profile;
use indexmap::IndexMap;

use self::draft::Draft;
pub(crate) use self::fill::repeatable;
pub use self::{
    own_objects::OwnObjects,
    trace::{Totals, Trace, TraceReport, TracedCollection},
};
use crate::{Case, Fault, Heap, Options, Outcome, Verdict, parallel};

/// Cases with their expectations filled in.
#[derive(Debug, Default)]
pub struct Recording {
    /// The cases, as the text of a case file.
    pub yaml: String,
    /// How many pairs of a case and a profile a heap ran.
    pub recorded: usize,
    /// Each written expectation that a heap contradicted, and that was replaced.
    pub corrections: Vec<String>,
    /// Each case that could not be recorded, and why.
    pub problems: Vec<String>,
}

/// What became of a case under one profile.
struct Take {
    profile: Option<Profile>,
    /// None if no heap has the profile.
    result: Option<Result<(Draft, Vec<String>), String>>,
    /// The case as it was written, if it can stand without being recorded.
    fallback: Option<Draft>,
}

/// Runs each case on the heap that has its profile, and calls `finished` after each.
pub fn record(cases: &[Case], heaps: &[Heap], finished: impl Fn() + Sync) -> Recording {
    let takes = parallel::map(cases, None, |case| {
        let takes = takes(case, heaps);
        finished();
        takes
    });

    let mut recording = Recording::default();
    let mut variants = IndexMap::<&str, Vec<(Draft, Vec<Profile>)>>::new();
    for (case, takes) in cases.iter().zip(takes) {
        let variants = variants.entry(case.id()).or_default();
        for take in takes {
            let profile = take.profile;
            let Some(draft) = recording.note(case.id(), take) else { continue };
            match variants.iter_mut().find(|(other, _)| *other == draft) {
                Some((_, profiles)) => profiles.extend(profile),
                None => variants.push((draft, Vec::from_iter(profile))),
            }
        }
    }
    let documents = variants.into_values().flatten().map(|(draft, all)| draft.to_yaml(&all));
    Recording { yaml: documents.collect::<Vec<_>>().join("---\n"), ..recording }
}

impl Recording {
    /// Keeps what there is to say about a take, and gives the case to write out.
    fn note(&mut self, id: &str, take: Take) -> Option<Draft> {
        let on = take.profile.map(|profile| format!(" on {profile}")).unwrap_or_default();
        match take.result {
            Some(Ok((draft, corrections))) => {
                self.recorded += 1;
                self.corrections.extend(corrections.iter().map(|it| format!("{id}{on}: {it}")));
                return Some(draft);
            }
            Some(Err(problem)) => self.problems.push(format!("{id}{on}: {problem}")),
            None => {}
        }
        take.fallback
    }
}

fn takes(case: &Case, heaps: &[Heap]) -> Vec<Take> {
    let written = Draft::of(case);
    let draft = written.clone().with_blanks(case);
    let is_complete = case.check_filled().is_ok() && (case.script.refused || draft == written);
    // A case of classes alone seems portable until it is given something to expect.
    let profiles = match case.profile() {
        None if case.script.steps.is_empty() => Profile::ALL.iter().copied().map(Some).collect(),
        profile => vec![profile],
    };
    let take = |profile: Option<Profile>| {
        let has_profile =
            |heap: &&Heap| profile.is_none_or(|it| heap.description().profiles.contains(&it));
        let heap = heaps.iter().find(has_profile);
        let result = heap.map(|heap| record_one(draft.clone(), profile, heap, case.script.refused));
        Take { profile, result, fallback: is_complete.then(|| written.clone()) }
    };
    profiles.into_iter().map(take).collect()
}

/// Runs a draft to fill it in, and once more to see that the heap does the same again.
fn record_one(
    mut draft: Draft,
    profile: Option<Profile>,
    heap: &Heap,
    was_refused: bool,
) -> Result<(Draft, Vec<String>), String> {
    let mut corrections = Vec::new();
    let outcome = loop {
        let outcome =
            heap.run(&draft.case(profile)?, Options { record: true, ..Options::default() });
        match draft.expect_exhaustion(&outcome) {
            Some(step) => corrections.push(format!("step {} exhausts the heap", step + 1)),
            None => break outcome,
        }
    };
    if outcome.failure().is_some_and(|failure| failure.fault == Fault::Refused) {
        return Ok((draft.refused(), corrections));
    }
    passed(&outcome)?;
    corrections.extend(was_refused.then(|| "the heap starts".to_owned()));
    corrections.extend(fill::fill(&mut draft, &outcome));

    let case = draft.case(profile)?;
    case.check_filled().map_err(|_| "an `expect` inside `repeat` cannot be left blank")?;
    passed(&heap.run(&case, Options::default()))
        .map_err(|why| format!("in a second run, {why}"))?;
    Ok((draft, corrections))
}

fn passed(outcome: &Outcome) -> Result<(), String> {
    match &outcome.verdict {
        Verdict::Passed => Ok(()),
        Verdict::Unsupported(reason) => Err(format!("unsupported: {reason}")),
        Verdict::Failed(failure) => {
            let differences = (failure.differences.iter())
                .map(|it| format!("; {} is {}, not {}", it.key, it.actual, it.expected));
            Err(format!("{}{}", failure.message, differences.collect::<String>()))
        }
    }
}
