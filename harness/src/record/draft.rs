//! A case as a tree that can be edited and run again.

use heapspec_spec::Profile;
use serde_json::{Map, Value, json};

use crate::{Case, Fault, Outcome, Suite, to_yaml};

/// The keys that come before `profiles` in a written case.
const HEADING: [&str; 5] = ["name", "about", "rules", "just_misses", "needs"];

/// A case's keys, but for `profiles`.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Draft(Map<String, Value>);

impl Draft {
    /// A row becomes a case of its own, named so that its id stays the same.
    pub(super) fn of(case: &Case) -> Self {
        let Value::Object(mut keys) = case.document() else { unreachable!("a case is a map") };
        keys.shift_remove("profiles");
        let mut draft = Self(keys);
        if let Some(row) = &case.script.row {
            draft.rename(&format!("{}/{row}", draft.name()));
        }
        draft
    }

    pub(super) fn name(&self) -> String {
        let name = &self.0["name"];
        name.as_str().map_or_else(|| name.to_string(), str::to_owned)
    }

    pub(super) fn rename(&mut self, name: &str) {
        self.0["name"] = name.into();
    }

    pub(super) fn keys(&mut self) -> &mut Map<String, Value> {
        &mut self.0
    }

    pub(super) fn steps(&mut self) -> &mut Vec<Value> {
        let steps = self.0.entry("steps").or_insert(Value::Null);
        if !steps.is_array() {
            *steps = Some(steps.take()).filter(|step| !step.is_null()).into_iter().collect();
        }
        steps.as_array_mut().expect("it has just become a list")
    }

    /// Makes the case ask what the heap does: it no longer insists on a refusal, it has an
    /// `expect`, and each empty `expect` names all that a real JVM shows the same every time.
    pub(super) fn with_blanks(mut self, case: &Case) -> Self {
        self.0.shift_remove("refused");
        let steps = self.steps();
        let is_complete = case.profile().is_none() && !steps.is_empty();
        if !is_complete && !steps.iter().any(has_expect) {
            steps.push(json!({"expect": null}));
        }
        let expects = steps.iter_mut().filter_map(|step| step.get_mut("expect"));
        for expect in expects.filter(|expect| expect.as_object().is_none_or(Map::is_empty)) {
            *expect = repeatable_keys(case);
        }
        self
    }

    pub(super) fn refused(mut self) -> Self {
        self.0.retain(|key, _| !matches!(key.as_str(), "resident" | "classes" | "steps"));
        self.0.insert("refused".into(), true.into());
        self
    }

    /// If a run stopped at a `new` step for want of room, expects that, and gives its position.
    pub(super) fn expect_exhaustion(&mut self, outcome: &Outcome) -> Option<usize> {
        let failure = outcome.failure().filter(|failure| failure.fault == Fault::Exhausted)?;
        let position = failure.step? - 1;
        let step = self.steps().get_mut(position)?;
        let expected = json!({"new": step.get("new")?, "exhausted": true});
        (std::mem::replace(step, expected) != *step).then_some(position)
    }

    /// The case that the draft now stands for.
    pub(super) fn case(&self, profile: Option<Profile>) -> Result<Case, String> {
        let suite = Suite::parse("draft", &self.to_yaml(profile.as_slice()));
        suite.map(|suite| suite.cases()[0].clone()).map_err(|error| error.cause)
    }

    pub(super) fn to_yaml(&self, profiles: &[Profile]) -> String {
        let mut keys = self.0.clone();
        if !profiles.is_empty() {
            let position = keys.keys().take_while(|key| HEADING.contains(&key.as_str())).count();
            keys.shift_insert(position, "profiles".into(), json!(profiles));
        }
        to_yaml(&keys.into())
    }
}

fn has_expect(step: &Value) -> bool {
    let mut inner = step["steps"].as_array().into_iter().flatten();
    step.get("expect").is_some() || inner.any(has_expect)
}

/// Without `resident` a JVM's own objects are in the heap. Then what is used means nothing, and
/// once the case allocates, nor does what is committed.
fn repeatable_keys(case: &Case) -> Value {
    let script = &case.script;
    let space = match (script.resident, crate::drive::allocations(script)) {
        (Some(_), _) => Value::Null,
        (None, 0) => json!({"capacity": null, "max": null}),
        (None, _) => json!({"max": null}),
    };
    let mut keys = json!({
        "collector": null, "heap": null, "young": null,
        "eden": space, "from": space, "to": space, "old": space,
        "region_size": null, "reservation": null, "oops": null,
    });
    if !script.classes.declared().is_empty() {
        keys["layout"] = Value::Null;
    }
    if script.resident.is_some() {
        for key in ["collections", "tenuring_threshold", "objects"] {
            keys[key] = Value::Null;
        }
    }
    keys
}
