//! One input's way from a case without expectations to a verdict.

use heapspec_spec::Gc;
use serde_json::{Map, Value, json};

use super::{
    Campaign, Comparison, Count, Finding, Subject, Tally,
    program::{exhaust, prune},
};
use crate::{
    Event, Failure, Fault, Heap, Options, Outcome, Suite, Verdict, record::repeatable, to_yaml,
};

/// Each exhaustion costs another run on the guide, so a program ends after this many.
const MAX_EXHAUSTIONS: u64 = 4;

/// Why a trial ends before its case has passed.
enum Stop {
    /// It says nothing about the heap.
    Unsupported,
    Failed(String, Box<Failure>),
}

impl Campaign<'_> {
    /// Gives what the input covered, unless it fails.
    pub(super) fn trial(&self, input: &Value) -> Result<Tally, Box<Finding>> {
        let (mut case, mut tally) = (input.clone(), Tally::default());
        match self.complete_and_run(&mut case, &mut tally) {
            Ok(()) => {}
            Err(Stop::Unsupported) => {
                tally = Tally::default();
                tally.add(Count::Unsupported, true);
            }
            Err(Stop::Failed(heap, failure)) => {
                let case = ending_with(case, &failure);
                let input = match self.subject {
                    Subject::Programs | Subject::Invariants => without_expectations(case.clone()),
                    Subject::Flags | Subject::Classes => input.clone(),
                };
                return Err(Box::new(Finding { heap, failure: *failure, case, input }));
            }
        }
        tally.add(Count::Inputs, true);
        Ok(tally)
    }

    fn complete_and_run(&self, case: &mut Value, tally: &mut Tally) -> Result<(), Stop> {
        prune(steps(case));
        if let Some(Comparison { judge, guide }) = self.comparison {
            if self.subject == Subject::Programs {
                expect_each_collection(case, guide, tally)?;
            }
            if let Err(stop) = fill_blanks(case, judge, tally) {
                // Where the spec gives no heap, a JVM may do anything, and some crash.
                let is_unspecified = matches!(stop, Stop::Failed(..))
                    && matches!(run(guide, case, recording())?.verdict, Verdict::Unsupported(_));
                return Err(if is_unspecified { Stop::Unsupported } else { stop });
            }
        }
        match self.subject {
            Subject::Programs | Subject::Invariants => {
                let taken = steps(case).iter().filter(|step| step.get("expect").is_none());
                tally.add(Count::Steps, taken.count() as u64);
            }
            Subject::Classes if case["refused"] != true => {
                tally.add(Count::Classes, case["classes"].as_object().map_or(0, Map::len) as u64);
            }
            Subject::Classes | Subject::Flags => {}
        }
        verdict(self.heap, &run(self.heap, case, Options::default())?)
    }
}

/// Cuts a program short of its first open outcome, and puts a blank `expect` after each step that
/// collects and at the end.
fn expect_each_collection(case: &mut Value, guide: &Heap, tally: &mut Tally) -> Result<(), Stop> {
    let history = closed_history(case, guide, tally)?;
    let with_tlabs = case["flags"].to_string().contains("-ResizeTLAB");
    history.iter().for_each(|event| tally.add_collection(&event.collection, with_tlabs));

    let space = json!({"used": null, "capacity": null});
    let blank = json!({"expect": {
        "collections": null, "tenuring_threshold": null, "objects": null,
        "eden": space, "from": space, "to": space, "old": space,
    }});
    let has_regions = case["flags"].to_string().contains("+UseG1GC");
    let blank_after = |position| {
        let latest = history.iter().rfind(|event| event.step <= position);
        let regions = match latest.is_some_and(|event| event.collection.old_regions_open) {
            true => json!({"eden": null, "survivor": null, "humongous": null}),
            false => Value::Null,
        };
        let keys = json!({"collections": null, "objects": null, "eden": {"used": null}, "regions": regions});
        if has_regions { json!({"expect": keys}) } else { blank.clone() }
    };
    let steps = steps(case);
    for position in (0..steps.len()).rev() {
        let is_request = steps[position]["gc"] == json!(Gc::Young);
        let collects = is_request || history.iter().any(|event| event.step == position);
        if collects || position + 1 == steps.len() {
            steps.insert(position + 1, blank_after(position));
        }
    }
    Ok(())
}

/// Runs a program on the guide, marks the steps that exhaust it, and cuts it at the first step
/// with an open outcome. Gives the collections of what is left.
fn closed_history(case: &mut Value, guide: &Heap, tally: &mut Tally) -> Result<Vec<Event>, Stop> {
    loop {
        let mut outcome = run(guide, case, Options { history: true, ..Options::default() })?;
        let open = outcome.history.iter().find(|event| event.collection.open.is_some());
        let exhausted = outcome.failure().filter(|failure| failure.fault == Fault::Exhausted);
        let steps = steps(case);
        let end = match (open, exhausted.and_then(|failure| failure.step?.checked_sub(1))) {
            (Some(event), _) => event.step,
            (None, Some(position)) => {
                let is_single = steps[position].get("new").is_some();
                if is_single && tally.get(Count::Exhaustions) < MAX_EXHAUSTIONS {
                    tally.add(Count::Exhaustions, true);
                    exhaust(steps, position);
                    continue;
                }
                position
            }
            (None, None) => verdict(guide, &outcome).map(|()| steps.len())?,
        };
        tally.add(Count::CutShort, open.is_some());
        steps.truncate(end);
        outcome.history.retain(|event| event.step < end);
        return Ok(outcome.history);
    }
}

/// Expects what the judge shows, or that the heap is refused if the judge refuses.
fn fill_blanks(case: &mut Value, judge: &Heap, tally: &mut Tally) -> Result<(), Stop> {
    let outcome = run(judge, case, recording())?;
    if outcome.failure().is_some_and(|failure| failure.fault == Fault::Refused) {
        tally.add(Count::Refused, true);
        case["refused"] = true.into();
        steps(case).clear();
        return Ok(());
    }
    for sighting in &outcome.sightings {
        steps(case)[sighting.step] = json!({"expect": repeatable(&[], sighting.seen.clone())});
    }
    verdict(judge, &outcome)
}

fn recording() -> Options {
    Options { record: true, ..Options::default() }
}

/// A candidate of the shrinker need not be a valid case: that too is unsupported.
fn run(heap: &Heap, case: &Value, options: Options) -> Result<Outcome, Stop> {
    let suite = Suite::parse("fuzz.yaml", &to_yaml(case)).map_err(|_| Stop::Unsupported)?;
    Ok(heap.run(suite.cases().first().ok_or(Stop::Unsupported)?, options))
}

fn verdict(heap: &Heap, outcome: &Outcome) -> Result<(), Stop> {
    match &outcome.verdict {
        Verdict::Passed => Ok(()),
        Verdict::Unsupported(_) => Err(Stop::Unsupported),
        Verdict::Failed(failure) => {
            Err(Stop::Failed(heap.description().name.clone(), failure.clone()))
        }
    }
}

/// The case up to its failure, expecting there only the groups of keys that differ.
fn ending_with(mut case: Value, failure: &Failure) -> Value {
    let steps = steps(&mut case);
    steps.truncate(failure.step.unwrap_or(steps.len()));
    let mut last = steps.pop();
    steps.retain(|step| step.get("expect").is_none());
    let expect = last.as_mut().and_then(|step| step.get_mut("expect")?.as_object_mut());
    if let Some(expect) = expect.filter(|_| !failure.differences.is_empty()) {
        let differs = |group: &str| failure.differences.iter().any(|it| it.key.starts_with(group));
        expect.retain(|group, _| group == "collections" || differs(group));
    }
    steps.extend(last);
    case
}

fn without_expectations(mut case: Value) -> Value {
    case.as_object_mut().map(|keys| keys.shift_remove("refused"));
    steps(&mut case).retain_mut(|step| {
        step.as_object_mut().map(|keys| keys.shift_remove("exhausted"));
        step.get("expect").is_none()
    });
    case
}

fn steps(case: &mut Value) -> &mut Vec<Value> {
    case["steps"].as_array_mut().expect("every generator gives a list of steps")
}
