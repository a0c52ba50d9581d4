//! Writing what a heap showed into a case's expectations.

use heapspec_spec::Bytes;
use serde_json::{Value, json};

use super::draft::Draft;
use crate::{
    Outcome, Sighting,
    case::{expect::Want, step::Step},
};

/// The operating system puts a mapping above this address, and elsewhere in each run.
const ANYWHERE: Bytes = Bytes::gib(32 << 10);

/// Fills the blanks from a run of `draft`. A written value stays as it is written, unless the heap
/// contradicts it; the result has a line for each of those.
pub(super) fn fill(draft: &mut Draft, outcome: &Outcome) -> Vec<String> {
    let mut corrections = Vec::new();
    for Sighting { step, seen } in &outcome.sightings {
        let Step::Expect { expect } = &outcome.case.script.steps[*step].1 else { continue };
        let written = &mut draft.steps()[*step]["expect"];
        let mut filled = json!({});
        for expectation in expect.all() {
            let (key, want) = (&expectation.key(), &expectation.want);
            let at = |tree: &Value| key.iter().fold(tree, |map, part| &map[part]).clone();
            let value = match at(seen) {
                Value::Null if *want == Want::Blank => continue,
                actual if *want == Want::Blank => repeatable(key, actual),
                actual if actual.is_null() || want.is_met_by(&actual) => at(written),
                actual => {
                    let (key, number) = (key.join("."), step + 1);
                    corrections.push(format!("at step {number}, {key} is {actual}, not {want}"));
                    actual
                }
            };
            *key.iter().fold(&mut filled, |map, part| &mut map[part]) = value;
        }
        *written = filled;
    }
    draft.steps().retain(|step| *step != json!({"expect": {}}));
    corrections
}

/// What a blank at `key` is filled with: `value`, less what differs from run to run. An object's
/// exact place depends on the order of traversal, so it is recorded only when it is named.
pub(crate) fn repeatable(key: &[String], value: Value) -> Value {
    let parts: Vec<_> = key.iter().map(String::as_str).collect();
    match (&parts[..], value) {
        (["reservation", "start"] | ["oops", "base"], at) if at.as_u64() >= Some(ANYWHERE.0) => {
            format!("{ANYWHERE}..").into()
        }
        (parts, Value::Object(mut map)) => {
            if let ["objects", _] = parts {
                map.retain(|name, _| name == "space" || name == "age");
            }
            let below = |(name, value): (String, Value)| {
                let value = repeatable(&[key, std::slice::from_ref(&name)].concat(), value);
                (name, value)
            };
            map.into_iter().map(below).collect()
        }
        (_, value) => value,
    }
}
