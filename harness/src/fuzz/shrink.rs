//! Making a failing input smaller, by removing ever shorter runs of its parts.

use std::ops::Range;

use serde_json::Value;

/// Shrinks `input` until nothing more can go. `still_fails` gives the input to go on with, which
/// may be shorter still, if a candidate fails.
pub(super) fn shrink(mut input: Value, mut still_fails: impl FnMut(&Value) -> Option<Value>) {
    loop {
        let before = input.clone();
        for (pointer, fixed) in lists(&before) {
            thin(&mut input, &pointer, fixed, &mut still_fails);
        }
        if input == before {
            return;
        }
    }
}

/// The JSON pointer of each list or map that can lose entries, and how many at its start must stay.
fn lists(input: &Value) -> Vec<(String, usize)> {
    let classes = input["classes"].as_object().into_iter().flat_map(|classes| classes.keys());
    let whole = [("/steps", 0), ("/flags", 1), ("/environment", 0), ("/classes", 0)];
    let whole = whole.into_iter().map(|(pointer, fixed)| (pointer.to_owned(), fixed));
    whole.chain(classes.map(|name| (format!("/classes/{name}/fields"), 0))).collect()
}

/// Tries to do without each half of a list, then each quarter, and so on, from the end backwards.
fn thin(
    input: &mut Value,
    pointer: &str,
    fixed: usize,
    still_fails: &mut impl FnMut(&Value) -> Option<Value>,
) {
    let mut run = length(input, pointer).saturating_sub(fixed);
    while run > 0 {
        let mut end = length(input, pointer);
        while end > fixed {
            let start = end.saturating_sub(run).max(fixed);
            if let Some(smaller) = still_fails(&without(input, pointer, start..end)) {
                *input = smaller;
            }
            end = start.min(length(input, pointer));
        }
        run = run.min(length(input, pointer)) / 2;
    }
}

fn length(input: &Value, pointer: &str) -> usize {
    match input.pointer(pointer) {
        Some(Value::Array(items)) => items.len(),
        Some(Value::Object(entries)) => entries.len(),
        _ => 0,
    }
}

fn without(input: &Value, pointer: &str, run: Range<usize>) -> Value {
    let mut candidate = input.clone();
    let mut positions = 0..;
    let mut stays = || positions.next().is_some_and(|position| !run.contains(&position));
    match candidate.pointer_mut(pointer) {
        Some(Value::Array(items)) => items.retain(|_| stays()),
        Some(Value::Object(entries)) => entries.retain(|_, _| stays()),
        _ => {}
    }
    candidate
}
