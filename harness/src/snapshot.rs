//! What a heap showed in a case, as text to keep and to diff.

use indexmap::IndexSet;
use serde_json::Value;
use tabled::builder::Builder;

use crate::{Case, Heap, Options, Sighting, Verdict, report::plain};

impl Heap {
    /// Runs a case without comparing, and gives the values of the keys that its `expect` steps name
    /// or leave blank: a table for each layout, then a table of the rest with a column for each step.
    ///
    /// The text does not name the heap, so two heaps that agree give the same. The error is the
    /// reason why the case did not run to its end.
    pub fn snapshot(&self, case: &Case) -> Result<String, String> {
        let outcome = self.run(case, Options { record: true, ..Options::default() });
        let mut parts = vec![format!("# {case}")];
        match outcome.verdict {
            Verdict::Passed if case.script.refused => parts.push("refused".into()),
            Verdict::Passed => {}
            Verdict::Failed(failure) => return Err(failure.message),
            Verdict::Unsupported(reason) => return Err(format!("unsupported: {reason}")),
        }
        let layouts = outcome.sightings.iter().filter_map(|it| it.seen["layout"].as_object());
        parts.extend(layouts.flatten().map(|(name, layout)| layout_table(name, layout)));
        parts.extend(state_table(&outcome.sightings));
        Ok(parts.join("\n\n") + "\n")
    }
}

/// The fields in the order of their offsets.
fn layout_table(name: &str, layout: &Value) -> String {
    let fields = layout["fields"].as_object().into_iter().flatten();
    let ends = [("(element 0)", &layout["base"]), ("(size)", &layout["size"])];
    let all = fields.map(|(field, offset)| (field.as_str(), offset)).chain(ends);
    let mut rows: Vec<_> = all.filter_map(|(what, at)| Some((what, at.as_u64()?))).collect();
    rows.sort_by_key(|&(_, offset)| offset);
    let mut table = Builder::new();
    table.push_record([name, "offset"]);
    rows.into_iter().for_each(|(what, at)| table.push_record([what, &at.to_string()]));
    plain(table)
}

fn state_table(sightings: &[Sighting]) -> Option<String> {
    let mut keys = IndexSet::new();
    sightings.iter().for_each(|sighting| leaves(&sighting.seen, &mut Vec::new(), &mut keys));
    keys.retain(|key| key.first().is_some_and(|group| *group != "layout"));
    let mut table = Builder::new();
    let steps = sightings.iter().map(|sighting| (sighting.step + 1).to_string());
    table.push_record(["step".into()].into_iter().chain(steps));
    for key in &keys {
        let cell = |it: &Sighting| match key.iter().fold(&it.seen, |map, part| &map[part]) {
            Value::Null => String::new(),
            Value::String(word) => word.clone(),
            number => number.to_string(),
        };
        table.push_record([key.join(".")].into_iter().chain(sightings.iter().map(cell)));
    }
    (!keys.is_empty()).then(|| plain(table))
}

/// Adds the path of each value below `value`.
fn leaves<'a>(value: &'a Value, path: &mut Vec<&'a str>, all: &mut IndexSet<Vec<&'a str>>) {
    if !value.is_object() {
        all.insert(path.clone());
    }
    for (key, value) in value.as_object().into_iter().flatten() {
        path.push(key);
        leaves(value, path, all);
        path.pop();
    }
}
