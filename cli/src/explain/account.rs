//! All that there is to say of one release's start-up. Its fields are the keys of the JSON.

use heapspec_reference::plan::{Error, Plan};
use heapspec_spec::{Bytes, Observation, OopMode, Profile, Setup};
use serde::Serialize;

/// No mode but `off` covers a heap of this size, whatever the object alignment.
const BEYOND_NARROW_OOPS: Bytes = Bytes::gib(1024);

#[derive(Serialize)]
pub(super) struct Account {
    pub(super) profile: Profile,
    #[serde(flatten)]
    pub(super) outcome: Outcome,
    pub(super) warnings: Vec<Warning>,
    pub(super) steps: Vec<Step>,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
pub(super) enum Outcome {
    Starts(Box<Heap>),
    Refused { rule: &'static str, reason: String },
    Unsupported { reason: String },
}

#[derive(Serialize)]
pub(super) struct Heap {
    #[serde(flatten)]
    pub(super) seen: Observation,
    pub(super) permanent: Option<Bytes>,
    pub(super) header: Bytes,
    /// The largest `-Xmx` that keeps the oop mode, unless any does.
    pub(super) largest_in_mode: Option<Bytes>,
    pub(super) map: Vec<Area>,
}

#[derive(Serialize)]
pub(super) struct Area {
    pub(super) name: &'static str,
    /// The distance from the bottom of the reservation.
    pub(super) offset: Bytes,
    /// Absent if the system chooses where the heap lies.
    pub(super) address: Option<u64>,
    pub(super) size: Bytes,
}

#[derive(Serialize)]
pub(super) struct Step {
    pub(super) rule: &'static str,
    pub(super) subject: &'static str,
    pub(super) value: String,
    pub(super) why: String,
}

#[derive(Serialize)]
pub(super) struct Warning {
    pub(super) rule: &'static str,
    pub(super) text: String,
}

impl Account {
    pub(super) fn new(profile: Profile, mut setup: Setup) -> Self {
        setup.profile = Some(profile);
        let (plan, derivation) = Plan::explain(&setup);
        let outcome = match plan {
            Ok(plan) => Outcome::Starts(Box::new(Heap::new(&plan, &setup))),
            Err(Error::Refused { rule, reason, .. }) => Outcome::Refused { rule, reason },
            Err(error) => Outcome::Unsupported { reason: error.to_string() },
        };
        let warnings =
            derivation.warnings.into_iter().map(|it| Warning { rule: it.rule, text: it.text });
        let steps = derivation.steps.into_iter();
        let steps = steps.map(|it| Step {
            rule: it.rule,
            subject: it.subject,
            value: it.value,
            why: it.why,
        });
        Self { profile, outcome, warnings: warnings.collect(), steps: steps.collect() }
    }

    pub(super) fn heap(&self) -> Option<&Heap> {
        if let Outcome::Starts(heap) = &self.outcome { Some(heap) } else { None }
    }
}

impl Heap {
    fn new(plan: &Plan, setup: &Setup) -> Self {
        let (placement, mut seen) = (plan.placement, plan.observation());
        if !placement.is_fixed {
            (seen.reservation.start, seen.oops.base) = (None, None);
        }
        let map = plan.map().into_iter().map(|area| Area {
            name: area.name,
            offset: area.start - (placement.start - placement.prefix),
            address: placement.is_fixed.then_some(area.start.0),
            size: area.size,
        });
        Self {
            seen,
            permanent: plan.sizes.permanent,
            header: plan.model.header(),
            largest_in_mode: largest_in_mode(plan, setup),
            map: map.collect(),
        }
    }
}

/// Searches the sizes from the plan's own upwards, with `-Xmx` where no other flag can override it.
fn largest_in_mode(plan: &Plan, setup: &Setup) -> Option<Bytes> {
    let mode = Some(plan.placement.mode()).filter(|&mode| mode != OopMode::Off)?;
    let keeps_mode = |size: Bytes| {
        let mut setup = setup.clone();
        *setup.environment.entry("_JAVA_OPTIONS".into()).or_default() += &format!(" -Xmx{size}");
        Plan::from_setup(&setup).is_ok_and(|plan| plan.placement.mode() == mode)
    };
    // A heap that is rounded up can be just too large to ask for.
    let (mut keeps, mut loses) = (plan.sizes.heap.max, BEYOND_NARROW_OOPS);
    if !keeps_mode(keeps) {
        (keeps, loses) = (keeps.saturating_sub(plan.sizes.heap_alignment.bytes()), keeps);
    }
    while keeps + Bytes(1) < loses {
        let middle = (keeps + loses) / 2;
        *if keeps_mode(middle) { &mut keeps } else { &mut loses } = middle;
    }
    keeps_mode(keeps).then_some(keeps)
}
