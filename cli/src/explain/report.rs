//! All that there is to say of one release's start-up. Its fields are the keys of the JSON.

use std::collections::BTreeMap;

use heapspec_reference::{
    flags::Arguments,
    plan::{Error, Plan},
};
use heapspec_spec::{Bytes, Observation, OopMode, Profile, Setup};
use serde::Serialize;

use crate::launch::{self, Machine};

/// No mode but `off` covers a heap of this size, whatever the object alignment.
const BEYOND_NARROW_OOPS: Bytes = Bytes::gib(1024);

#[derive(Serialize)]
pub(super) struct Report {
    pub(super) profile: Profile,
    /// What `--versus` added.
    pub(super) versus: Vec<String>,
    #[serde(flatten)]
    pub(super) outcome: Outcome,
    pub(super) problems: Vec<Problem>,
    pub(super) corrected: Option<Corrected>,
    pub(super) assumptions: Vec<Assumption>,
    pub(super) warnings: Vec<Warning>,
    pub(super) steps: Vec<Step>,
}

#[derive(Serialize)]
pub(super) struct Problem {
    pub(super) flag: String,
    pub(super) effect: &'static str,
    pub(super) why: String,
    pub(super) replacement: Option<String>,
    pub(super) rule: &'static str,
    /// The variable or file that holds the flag.
    pub(super) place: Option<String>,
}

#[derive(Serialize)]
pub(super) struct Corrected {
    /// As a shell takes it.
    pub(super) command: String,
    pub(super) flags: Vec<String>,
    pub(super) environment: BTreeMap<String, String>,
    #[serde(flatten)]
    pub(super) outcome: Outcome,
}

#[derive(Serialize)]
pub(super) struct Assumption {
    pub(super) flag: String,
    pub(super) text: String,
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

impl Report {
    pub(super) fn new(
        profile: Profile,
        arguments: &Arguments,
        versus: &[String],
        machine: &Machine,
    ) -> Self {
        let (review, setup) = (arguments.review(), arguments.to_setup());
        let problems = review.problems.into_iter().map(|it| Problem {
            flag: it.flag,
            effect: it.effect.into(),
            why: it.why,
            replacement: (!it.replacement.is_empty()).then(|| it.replacement.join(" ")),
            rule: it.rule,
            place: it.place,
        });
        let assumptions =
            review.assumptions.into_iter().map(|it| Assumption { flag: it.flag, text: it.text });
        let warnings = review
            .derivation
            .warnings
            .into_iter()
            .map(|it| Warning { rule: it.rule, text: it.text });
        let running = review.corrected.as_ref().filter(|_| review.plan.is_err()).unwrap_or(&setup);
        let cpus = machine.warning(running).map(|text| Warning { rule: "collector.default", text });
        let steps = review.derivation.steps.into_iter().map(|it| Step {
            rule: it.rule,
            subject: it.subject,
            value: it.value,
            why: it.why,
        });
        Self {
            profile,
            versus: versus.to_vec(),
            outcome: Outcome::new(review.plan, &setup),
            problems: problems.collect(),
            corrected: review.corrected.map(Corrected::new),
            assumptions: assumptions.collect(),
            warnings: warnings.chain(cpus).collect(),
            steps: steps.collect(),
        }
    }

    /// The release, and what `--versus` added.
    pub(super) fn title(&self) -> String {
        [&[self.profile.to_string()], &self.versus[..]].concat().join(" ")
    }

    /// The warnings that no problem repeats.
    pub(super) fn other_warnings(&self) -> impl Iterator<Item = &Warning> {
        let is_repeated = |warning: &Warning| {
            self.problems.iter().any(|it| warning.text.starts_with(&format!("{} is ", it.flag)))
        };
        self.warnings.iter().filter(move |warning| !is_repeated(warning))
    }
}

impl Corrected {
    fn new(setup: Setup) -> Self {
        let (command, outcome) =
            (launch::command(&setup), Outcome::new(Plan::from_setup(&setup), &setup));
        Self { command, flags: setup.flags, environment: setup.environment, outcome }
    }
}

impl Outcome {
    fn new(plan: Result<Plan, Error>, setup: &Setup) -> Self {
        match plan {
            Ok(plan) => Self::Starts(Box::new(Heap::new(&plan, setup))),
            Err(Error::Refused { rule, reason, .. }) => Self::Refused { rule, reason },
            Err(error) => Self::Unsupported { reason: error.to_string() },
        }
    }

    pub(super) fn heap(&self) -> Option<&Heap> {
        if let Self::Starts(heap) = self { Some(heap) } else { None }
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
