//! From one document to the cases that it stands for: values per profile, rows and `with`.

use heapspec_spec::Profile;

use crate::yaml::{Budget, Invalid, Node, Value};

/// The keys to which a row adds, where it replaces the others.
const ADDED: [&str; 3] = ["flags", "rules", "just_misses"];

/// Whether this is a map such as `{jdk7: 1, jdk11+: 2, else: 3}`.
fn is_per_profile(node: &Node) -> bool {
    let keys = || node.entries().iter().map(|(key, _)| key.text());
    keys().any(|key| Profile::span(key).is_ok())
        && keys().all(|key| key == "else" || key.starts_with("jdk"))
}

/// Whether any value in the document depends on the profile.
pub(super) fn varies(node: &Node) -> bool {
    match &node.value {
        Value::List(items) => items.iter().any(varies),
        _ => {
            let below = |(key, value): &(Node, Node)| key.text() != "classes" && varies(value);
            is_per_profile(node) || node.entries().iter().any(below)
        }
    }
}

/// The node with each value per profile replaced by this profile's, if it has one.
pub(super) fn for_profile(node: Node, profile: Profile) -> Result<Option<Node>, Invalid> {
    if is_per_profile(&node) {
        let mut chosen = None;
        for (key, value) in node.entries().iter().filter(|(key, _)| key.text() != "else") {
            let applies = key.read::<super::words::Span>()?.0.contains(&profile);
            if applies && chosen.replace(value).is_some() {
                return Err(key.mark.invalid(format_args!("{profile} has two values here")));
            }
        }
        return chosen.or(node.get("else")).map_or(Ok(None), |it| for_profile(it.clone(), profile));
    }
    let value = match node.value {
        Value::List(items) => {
            let items = items.into_iter().filter_map(|item| for_profile(item, profile).transpose());
            Value::List(items.collect::<Result<_, _>>()?)
        }
        Value::Map(entries) if !entries.is_empty() => {
            let mut kept = Vec::new();
            for (key, value) in entries {
                let is_classes = key.text() == "classes";
                let value = if is_classes { Some(value) } else { for_profile(value, profile)? };
                kept.extend(value.map(|value| (key, value)));
            }
            // A map that has lost all its keys is gone too: it was never a blank.
            if kept.is_empty() {
                return Ok(None);
            }
            Value::Map(kept)
        }
        other => other,
    };
    Ok(Some(Node { mark: node.mark, value }))
}

/// Lays a row over its case.
pub(super) fn apply_row(case: &mut Node, row: Node) -> Result<(), Invalid> {
    let (Value::Map(_) | Value::Blank) = row.value else {
        return Err(row.mark.invalid("a row is a map of a case's keys"));
    };
    for (key, value) in row.entries().iter().cloned() {
        let value = match case.remove(key.text()) {
            _ if matches!(key.text(), "name" | "rows") => {
                return Err(key.mark.invalid(format_args!("a row cannot have `{}`", key.text())));
            }
            Some((_, own)) if ADDED.contains(&key.text()) => {
                value.with(Value::List([own.items(), value.items()].concat()))
            }
            Some((_, own)) => merged(own, value),
            None => value,
        };
        insert(case, key, value);
    }
    Ok(())
}

fn merged(mut under: Node, over: Node) -> Node {
    let (Value::Map(_), Value::Map(entries)) = (&under.value, &over.value) else { return over };
    for (key, value) in entries.iter().cloned() {
        let value = match under.remove(key.text()) {
            Some((_, own)) => merged(own, value),
            None => value,
        };
        insert(&mut under, key, value);
    }
    under
}

fn insert(map: &mut Node, key: Node, value: Node) {
    if let Value::Map(entries) = &mut map.value {
        entries.push((key, value));
    }
}

/// Carries out a case's `with`, and turns its `expect` into its last step.
pub(super) fn unabbreviate(case: &mut Node, budget: &mut Budget) -> Result<(), Invalid> {
    if let Some((_, values)) = case.remove("with") {
        let Value::Map(_) = values.value else {
            return Err(values.mark.invalid("`with` is a map from names to values"));
        };
        substitute(case, &values, budget)?;
    }
    if let Some((key, expect)) = case.remove("expect") {
        let step = key.with(Value::Map(vec![(key.clone(), expect)]));
        let steps = case.remove("steps").map(|(_, steps)| steps.items().to_vec());
        let steps = [steps.unwrap_or_default(), vec![step]].concat();
        insert(case, key.with(Value::Text("steps".into())), key.with(Value::List(steps)));
    }
    Ok(())
}

/// Replaces `$name` and `${name}`. A name that `values` lacks may be an index, and stays.
fn substitute(node: &mut Node, values: &Node, budget: &mut Budget) -> Result<(), Invalid> {
    if let Some(value) = node.text().strip_prefix('$').and_then(|name| values.get(name)) {
        *node = budget.copy(value)?;
    } else if let Some((before, rest)) = node.text().split_once('$') {
        let mut text = before.to_owned();
        for piece in rest.split('$') {
            let end = piece.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(piece.len());
            let braced = piece.strip_prefix('{').and_then(|piece| piece.split_once('}'));
            let (name, after) = braced.unwrap_or(piece.split_at(end));
            match values.get(name).map(|value| (value.mark, &value.value)) {
                Some((mark, Value::Text(value))) => {
                    budget.spend(value).map_err(|invalid| invalid.at(mark))?;
                    text.extend([value, after]);
                }
                Some((mark, _)) => {
                    return Err(mark.invalid(format_args!("`${name}` is used inside a word")));
                }
                None => text.extend(["$", piece]),
            }
        }
        node.value = Value::Text(text);
    } else {
        for child in node.children_mut() {
            substitute(child, values, budget)?;
        }
    }
    Ok(())
}
