//! The collections of one case, from the heap's own record of them.

use std::sync::Arc;

use heapspec_spec::{Bytes, Collection, Collector, Gc, Profile, Setup, Spaces};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{draft::Draft, own_objects, take::passed};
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
    /// The heap's own record.
    #[serde(flatten)]
    pub collection: Collection,
}

/// A trace, with what it ran on and what it adds up to.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct TraceReport {
    /// The trace.
    #[serde(flatten)]
    pub trace: Trace,
    /// The collector, unless the case is portable.
    pub collector: Option<Collector>,
    /// The JVM flags.
    pub flags: Vec<String>,
    /// The sums over its collections.
    pub totals: Totals,
    /// What a real JVM's own objects could change, unless the case's `resident` accounts for them.
    pub own_objects: Option<own_objects::OwnObjects>,
}

/// The sums over the collections of a trace.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Totals {
    /// The young collections, as the heap counts them.
    pub young: usize,
    /// Those of them that were declined.
    pub declined: usize,
    /// The full collections.
    pub full: usize,
    /// What young collections moved to old.
    pub promoted_by_young: Bytes,
    /// What full collections moved to old.
    pub promoted_by_full: Bytes,
}

impl Trace {
    /// Runs a case without comparing its expectations. It is an error if the heap cannot run it.
    pub fn of(case: &Case, heap: &Heap) -> Result<Self, String> {
        let tracer = Tracer { case, heap, setup: &case.setup() };
        tracer.run(Draft::of(case), &[]).map(|(trace, _)| trace)
    }
}

impl TracedCollection {
    /// Whether it is a young collection that counts although it did not run.
    pub fn is_declined(&self) -> bool {
        let Collection { kind, rules, .. } = &self.collection;
        *kind == Gc::Young && rules.iter().any(|rule| rule == "guarantee.declined")
    }
}

impl TraceReport {
    /// Traces a case on a heap that is started with `setup` in place of the case's own. If that has
    /// a profile, a portable case runs as one of HotSpot's.
    pub fn of(case: &Case, heap: &Heap, setup: &Setup) -> Result<Self, String> {
        let (tracer, mut draft) = (Tracer { case, heap, setup }, Draft::of(case));
        if setup.profile.is_some() {
            draft.keys().shift_remove("limit");
        }
        let (trace, collector) = tracer.run(draft.clone(), &[])?;
        let has_own_objects = collector.is_some() && case.script.resident.is_none();
        let own_objects = has_own_objects.then(|| own_objects::try_out(&tracer, &draft, &trace));
        let (totals, flags) = (Totals::of(&trace.collections), setup.flags.clone());
        Ok(Self { trace, collector, flags, totals, own_objects })
    }
}

impl Totals {
    fn of(collections: &[TracedCollection]) -> Self {
        let of_kind = |kind| collections.iter().filter(move |it| it.collection.kind == kind);
        let promoted = |kind| of_kind(kind).filter_map(|it| it.collection.promoted).sum();
        Self {
            young: of_kind(Gc::Young).count(),
            declined: collections.iter().filter(|it| it.is_declined()).count(),
            full: of_kind(Gc::Full).count(),
            promoted_by_young: promoted(Gc::Young),
            promoted_by_full: promoted(Gc::Full),
        }
    }
}

pub(super) struct Tracer<'a> {
    case: &'a Case,
    heap: &'a Heap,
    setup: &'a Setup,
}

impl Tracer<'_> {
    /// Runs a draft of the case after the steps of a `prelude`, whose collections are left out.
    pub(super) fn run(
        &self,
        mut draft: Draft,
        prelude: &[Value],
    ) -> Result<(Trace, Option<Collector>), String> {
        let Self { case, heap, setup } = *self;
        let actions: Vec<_> = draft.steps().iter().map(action).collect();
        let look = setup.profile.map(|_| json!({"expect": null}));
        let added = look.iter().len() + prelude.len();
        draft.steps().splice(..0, look.iter().chain(prelude).cloned());
        draft.steps().extend(look.clone());

        let mut drafted = draft.case(setup.profile)?;
        Arc::get_mut(&mut drafted.script).expect("it has just been read").setup = setup.clone();
        let outcome =
            heap.run(&drafted, Options { record: true, history: true, ..Options::default() });
        let stopped = passed(&outcome).err();
        if let (Verdict::Unsupported(_), Some(reason)) = (&outcome.verdict, &stopped)
            && outcome.history.is_empty()
        {
            return Err(reason.clone());
        }

        let sightings = if look.is_some() { &outcome.sightings[..] } else { &[] };
        let spaces = |sighting: &Sighting| Spaces::deserialize(&sighting.seen).ok();
        let collector =
            sightings.first().and_then(|it| Collector::deserialize(&it.seen["collector"]).ok());
        let start = sightings.first().and_then(spaces);
        let end = sightings.last().filter(|_| stopped.is_none()).and_then(spaces);
        let traced = |Event { step, collection }| {
            let position = usize::checked_sub(step, added)?;
            let action = actions.get(position)?.clone();
            Some(TracedCollection { step: position + 1, action, collection })
        };
        let collections = outcome.history.into_iter().filter_map(traced).collect();
        let (case, profile) = (case.id().into(), setup.profile);
        Ok((Trace { case, profile, start, collections, end, stopped }, collector))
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
