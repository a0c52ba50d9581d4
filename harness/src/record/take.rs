//! Recording one case under one profile.

use heapspec_spec::{Description, Profile};

use super::{draft::Draft, fill};
use crate::{Case, Fault, Heap, Options, Outcome, Verdict, printable};

/// What became of a case under one profile.
pub(super) struct Take {
    pub(super) profile: Option<Profile>,
    /// The case as it was recorded, or else as it was written.
    pub(super) draft: Draft,
    /// The heap that recorded it.
    heap: Option<Description>,
    pub(super) corrections: Vec<String>,
    pub(super) problem: Option<String>,
    /// False for a question that names no profile, under one for which there is no heap to ask.
    pub(super) is_worth_keeping: bool,
}

impl Take {
    pub(super) fn all(case: &Case, heaps: &[Heap]) -> Vec<Self> {
        let written = Draft::of(case);
        let draft = written.clone().with_blanks(case);
        let is_complete = case.check_filled().is_ok() && (case.script.refused || draft == written);
        let names_profiles = case.document().get("profiles").is_some();
        // A case of classes alone seems portable until it is given something to expect.
        let profiles = match case.profile() {
            None if case.script.steps.is_empty() => {
                Profile::ALL.iter().copied().map(Some).collect()
            }
            profile => vec![profile],
        };
        let take = |profile: Option<Profile>| {
            let has_profile =
                |heap: &&Heap| profile.is_none_or(|it| heap.description().profiles.contains(&it));
            let heap = heaps.iter().find(has_profile);
            let unrecorded = Self {
                profile,
                draft: written.clone(),
                heap: None,
                corrections: Vec::new(),
                problem: None,
                is_worth_keeping: heap.is_some() || is_complete || names_profiles,
            };
            let Some(heap) = heap else { return unrecorded };
            match record(draft.clone(), profile, heap, case.script.refused) {
                Ok((draft, corrections)) => Self {
                    draft,
                    corrections,
                    heap: Some(heap.description().clone()),
                    ..unrecorded
                },
                Err(problem) => Self { problem: Some(problem), ..unrecorded },
            }
        };
        profiles.into_iter().map(take).collect()
    }

    pub(super) fn is_recorded(&self) -> bool {
        self.heap.is_some()
    }

    /// The comment that says which version gave the values: a new one, or one of `earlier`.
    pub(super) fn source(&self, earlier: &[&str]) -> Option<String> {
        let opening = source_opening(self.profile);
        let Some(heap) = &self.heap else {
            return earlier.iter().find(|it| it.starts_with(&opening)).map(|it| format!("{it}\n"));
        };
        let pinned = heap.differs_from_pinned().map(|pinned| format!(", not the pinned {pinned}"));
        let version = format!("{}{}", heap.version.as_ref()?, pinned.unwrap_or_default());
        Some(format!("{opening}{}\n", printable(&version).replace('\n', " ")))
    }
}

/// Whether a line is such a comment as [`Take::source`] gives.
pub(super) fn is_source(line: &str) -> bool {
    let mut profiles = Profile::ALL.iter().copied().map(Some).chain([None]);
    profiles.any(|profile| line.starts_with(&source_opening(profile)))
}

fn source_opening(profile: Option<Profile>) -> String {
    format!("# {}recorded on ", profile.map(|it| format!("{it}: ")).unwrap_or_default())
}

/// Runs a draft to fill it in, and once more to see that the heap does the same again.
fn record(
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
    if let Some(failure) = outcome.failure().filter(|failure| failure.fault == Fault::Refused) {
        corrections.extend((!was_refused).then(|| failure.headline().to_owned()));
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

pub(super) fn passed(outcome: &Outcome) -> Result<(), String> {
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
