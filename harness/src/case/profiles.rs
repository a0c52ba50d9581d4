//! Values per profile: maps such as `{jdk7: 1, jdk11+: 2, else: 3}`.

use std::{cell::OnceCell, collections::HashSet};

use heapspec_spec::Profile;

use super::words::Span;
use crate::yaml::{Invalid, Node, Value};

/// The keys of `expect` whose own keys are the names of classes, fields, roots or weak references.
const BY_NAME: [&str; 5] = ["layout", "fields", "statics", "objects", "weak"];

/// Finds the values per profile of a case and one of its rows.
pub(super) struct PerProfile<'a> {
    trees: [&'a Node; 2],
    /// The names that they declare, of which one may look like a profile.
    names: OnceCell<HashSet<&'a str>>,
}

/// The profile or span in a value per profile, and whether its value was the one taken.
pub(super) type Choice = (Node, bool);

impl<'a> PerProfile<'a> {
    pub(super) fn new(case: &'a Node, row: &'a Node) -> Self {
        Self { trees: [case, row], names: OnceCell::new() }
    }

    /// Whether any value depends on the profile.
    pub(super) fn varies(&self) -> bool {
        self.trees.iter().any(|tree| self.varies_within("", tree))
    }

    fn varies_within(&self, key: &str, node: &Node) -> bool {
        match &node.value {
            _ if key == "classes" => false,
            Value::List(items) => items.iter().any(|item| self.varies_within("", item)),
            _ => {
                let below = |(key, value): &(Node, Node)| self.varies_within(key.text(), value);
                self.is_per_profile(key, node) || node.entries().iter().any(below)
            }
        }
    }

    /// Whether the value of `key` is a value per profile.
    fn is_per_profile(&self, key: &str, node: &Node) -> bool {
        let keys = || node.entries().iter().map(|(key, _)| key.text());
        keys().all(|key| key == "else" || key.starts_with("jdk"))
            && keys().any(|key| Profile::span(key).is_ok())
            && !(BY_NAME.contains(&key) && keys().all(|key| self.names().contains(key)))
    }

    fn names(&self) -> &HashSet<&'a str> {
        self.names.get_or_init(|| {
            let mut names = HashSet::new();
            self.trees.iter().for_each(|tree| add_names(tree, &mut names));
            names
        })
    }

    /// The value of `key` with each value per profile replaced by this profile's, if it has one.
    pub(super) fn choose(
        &self,
        key: &str,
        node: &Node,
        profile: Profile,
        choices: &mut Vec<Choice>,
    ) -> Result<Option<Node>, Invalid> {
        let value = match &node.value {
            _ if key == "classes" => return Ok(Some(node.clone())),
            _ if self.is_per_profile(key, node) => {
                let mut chosen = None;
                for (span, value) in node.entries().iter().filter(|(it, _)| it.text() != "else") {
                    let applies = span.read::<Span>()?.0.contains(&profile);
                    if applies && chosen.replace(value).is_some() {
                        return Err(span
                            .mark
                            .invalid(format_args!("{profile} has two values here")));
                    }
                    choices.push((span.clone(), applies));
                }
                let chosen = chosen.or(node.get("else"));
                return chosen.map_or(Ok(None), |it| self.choose(key, it, profile, choices));
            }
            Value::List(items) => {
                let chosen = |item| self.choose("", item, profile, choices).transpose();
                Value::List(items.iter().filter_map(chosen).collect::<Result<_, _>>()?)
            }
            Value::Map(entries) if !entries.is_empty() => {
                let mut kept = Vec::new();
                for (key, value) in entries.iter() {
                    let value = self.choose(key.text(), value, profile, choices)?;
                    kept.extend(value.map(|value| (key.clone(), value)));
                }
                // A map that has lost all its keys is gone too: it was never a blank.
                if kept.is_empty() {
                    return Ok(None);
                }
                Value::Map(kept.into())
            }
            other => other.clone(),
        };
        Ok(Some(node.with(value)))
    }
}

/// Adds the names of the classes, fields, roots and weak references that a tree declares.
fn add_names<'a>(node: &'a Node, names: &mut HashSet<&'a str>) {
    if let Value::List(items) = &node.value {
        items.iter().for_each(|item| add_names(item, names));
    }
    for (key, value) in node.entries() {
        match key.text() {
            "as" => names.extend([value.text()]),
            "classes" => {
                for (class, declaration) in value.entries() {
                    let lists =
                        ["fields", "statics"].into_iter().filter_map(|it| declaration.get(it));
                    names.insert(class.text());
                    names.extend(lists.flat_map(Node::entries).map(|(field, _)| field.text()));
                }
            }
            _ => add_names(value, names),
        }
    }
}

/// The profiles that a case holds for.
pub(super) fn of_case(case: &Node) -> Result<Vec<Profile>, Invalid> {
    let Some(node) = case.get("profiles") else { return Ok(Profile::ALL.to_vec()) };
    let spans: Vec<Span> = node.read()?;
    if spans.is_empty() {
        return Err(node.mark.invalid("`profiles` names no profile"));
    }
    Ok(Profile::ALL.iter().copied().filter(|it| spans.iter().any(|s| s.0.contains(it))).collect())
}
