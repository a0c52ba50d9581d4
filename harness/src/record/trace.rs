//! The collections of one case, from the heap's own account of them.

use heapspec_spec::{Collection, Profile, Spaces};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{draft::Draft, passed};
use crate::{Case, Event, Heap, Options, Sighting, Verdict};

/// What happened in a case, and why.
#[derive(Debug, Serialize)]
pub struct Trace {
    /// The case's id.
    pub case: String,
    /// Its profile, unless it is portable.
    pub profile: Option<Profile>,
    /// The spaces before the first step. A portable case does not show them.
    pub start: Option<Spaces>,
    /// The collections, in order.
    pub collections: Vec<TracedCollection>,
    /// The spaces after the last step.
    pub end: Option<Spaces>,
    /// Why the case stopped early, if it did.
    pub stopped: Option<String>,
}

/// A collection, and the step that caused it.
#[derive(Debug, Serialize)]
pub struct TracedCollection {
    /// The number of the outermost step, from 1.
    pub step: usize,
    /// That step in a few words, such as `new byte[4m]`.
    pub action: String,
    /// The heap's own account.
    #[serde(flatten)]
    pub collection: Collection,
}

impl Trace {
    /// Runs a case without comparing its expectations. It is an error if the heap cannot run it.
    pub fn of(case: &Case, heap: &Heap) -> Result<Self, String> {
        let mut draft = Draft::of(case);
        let actions: Vec<_> = draft.steps().iter().map(action).collect();
        let look = case.profile().map(|_| json!({"expect": null}));
        let added = look.iter().len();
        draft.steps().splice(..0, look.clone());

        let run = |mut draft: Draft| {
            draft.steps().extend(look.clone());
            let options = Options { record: true, history: true, ..Options::default() };
            draft.case(case.profile()).map(|case| heap.run(&case, options))
        };
        let mut outcome = run(draft.clone())?;
        let stopped = passed(&outcome).err();
        if let (Verdict::Unsupported(_), Some(reason)) = (&outcome.verdict, &stopped) {
            return Err(reason.clone());
        }
        // The collections that led up to exhaustion are told only if the step ends as expected.
        if let Some(position) = draft.expect_exhaustion(&outcome) {
            draft.steps().truncate(position + 1);
            outcome = run(draft)?;
        }

        let spaces = |sighting: Option<&Sighting>| {
            Spaces::deserialize(&sighting.filter(|_| look.is_some())?.seen).ok()
        };
        let start = spaces(outcome.sightings.first());
        let end = spaces(outcome.sightings.last().filter(|_| outcome.failure().is_none()));
        let traced = |Event { step, collection }| {
            let position = usize::checked_sub(step, added)?;
            let action = actions.get(position)?.clone();
            Some(TracedCollection { step: position + 1, action, collection })
        };
        let collections = outcome.history.into_iter().filter_map(traced).collect();
        Ok(Self {
            case: case.id().into(),
            profile: case.profile(),
            start,
            collections,
            end,
            stopped,
        })
    }
}

/// A step's first key and its value.
fn action(step: &Value) -> String {
    match step.as_object().and_then(|keys| keys.iter().next()) {
        Some((verb, Value::String(object))) => format!("{verb} {object}"),
        Some((verb, Value::Number(count))) => format!("{verb} {count}"),
        Some((verb, _)) => verb.clone(),
        None => String::new(),
    }
}
