//! The tree of a document, and complaints about a place in it.

use std::{collections::HashSet, fmt, ops::Deref};

use schemars::JsonSchema;
use serde::Deserialize;

use crate::limits;

/// A node's place: its document, and its rank there in reading order. The line is looked up only
/// when it is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(from = "u64")]
pub(crate) struct Mark {
    pub(crate) document: u32,
    pub(crate) rank: u32,
}

impl From<u64> for Mark {
    fn from(bits: u64) -> Self {
        Self { document: (bits >> 32) as u32, rank: bits as u32 }
    }
}

impl From<Mark> for u64 {
    fn from(mark: Mark) -> Self {
        u64::from(mark.document) << 32 | u64::from(mark.rank)
    }
}

impl Mark {
    pub(crate) fn invalid(self, cause: impl fmt::Display) -> Invalid {
        Invalid::new(cause).at(self)
    }
}

/// A value with the place that it was read from.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
#[schemars(with = "T", inline)]
pub(crate) struct Placed<T>(pub(crate) Mark, pub(crate) T);

impl<T> Deref for Placed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.1
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) mark: Mark,
    pub(crate) value: Value,
}

/// Every scalar is kept as text: what it means depends on where it stands.
#[derive(Clone, Debug)]
pub(crate) enum Value {
    Blank,
    Text(String),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

impl Node {
    /// Another value in this node's place.
    pub(crate) fn with(&self, value: Value) -> Self {
        Self { mark: self.mark, value }
    }

    /// A scalar's text; nothing for the rest.
    pub(crate) fn text(&self) -> &str {
        if let Value::Text(text) = &self.value { text } else { "" }
    }

    /// A list's items. Any other value stands for a list of itself alone.
    pub(crate) fn items(&self) -> &[Node] {
        match &self.value {
            Value::Blank => &[],
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// A map's keys and values; none for the rest.
    pub(crate) fn entries(&self) -> &[(Node, Node)] {
        if let Value::Map(entries) = &self.value { entries } else { &[] }
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Node> {
        self.entries().iter().find(|(name, _)| name.text() == key).map(|(_, value)| value)
    }

    pub(crate) fn remove(&mut self, key: &str) -> Option<(Node, Node)> {
        let Value::Map(entries) = &mut self.value else { return None };
        let position = entries.iter().position(|(name, _)| name.text() == key)?;
        Some(entries.remove(position))
    }

    /// The nodes just below this one, keys included.
    pub(crate) fn children_mut(&mut self) -> Vec<&mut Node> {
        match &mut self.value {
            Value::List(items) => items.iter_mut().collect(),
            Value::Map(entries) => entries.iter_mut().flat_map(|(k, v)| [k, v]).collect(),
            Value::Blank | Value::Text(_) => Vec::new(),
        }
    }

    /// Refuses repeated keys, and carries out YAML's merge key, `<<`.
    pub(super) fn settle_keys(&mut self) -> Result<(), Invalid> {
        self.children_mut().into_iter().try_for_each(Node::settle_keys)?;
        let mut seen = HashSet::new();
        if let Some((key, _)) = self.entries().iter().find(|(key, _)| !seen.insert(key.text())) {
            return Err(key.mark.invalid(format_args!("the key `{}` is repeated", key.text())));
        }
        if let (Some((_, merged)), Value::Map(entries)) = (self.remove("<<"), &mut self.value) {
            let mut seen: HashSet<_> = entries.iter().map(|(k, _)| k.text().to_owned()).collect();
            for map in merged.items() {
                let Value::Map(more) = &map.value else {
                    return Err(map.mark.invalid("`<<` merges maps only"));
                };
                entries.extend(more.iter().filter(|(k, _)| seen.insert(k.text().into())).cloned());
            }
        }
        Ok(())
    }

    /// The tree as JSON, in which a scalar that reads as a whole number or a boolean is one.
    pub(crate) fn to_json(&self) -> serde_json::Value {
        match &self.value {
            Value::Blank => serde_json::Value::Null,
            Value::Text(text) => serde_json::from_str::<serde_json::Value>(text)
                .ok()
                .filter(|value| value.is_u64() || value.is_i64() || value.is_boolean())
                .unwrap_or_else(|| text.as_str().into()),
            Value::List(items) => items.iter().map(Node::to_json).collect(),
            Value::Map(entries) => entries.iter().map(|(k, v)| (k.text(), v.to_json())).collect(),
        }
    }
}

/// What is left of the values that one file may expand to.
pub(crate) struct Budget(usize);

impl Default for Budget {
    fn default() -> Self {
        Self(limits::VALUES)
    }
}

impl Budget {
    /// Pays for one value. A long text counts as several.
    pub(crate) fn spend(&mut self, text: &str) -> Result<(), Invalid> {
        self.0 = self.0.checked_sub(1 + text.len() / 32).ok_or_else(|| {
            Invalid::new(format_args!(
                "the file expands to more than the limit of {} values",
                limits::VALUES
            ))
        })?;
        Ok(())
    }

    /// Pays for a copy of a tree.
    pub(crate) fn copy(&mut self, node: &Node) -> Result<Node, Invalid> {
        let mut waiting = vec![node];
        while let Some(next) = waiting.pop() {
            self.spend(next.text()).map_err(|invalid| invalid.at(node.mark))?;
            match &next.value {
                Value::List(items) => waiting.extend(items),
                _ => waiting.extend(next.entries().iter().flat_map(|(k, v)| [k, v])),
            }
        }
        Ok(node.clone())
    }
}

/// What is wrong in a document.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub(crate) struct Invalid {
    pub(crate) mark: Option<Mark>,
    pub(crate) cause: String,
}

impl Invalid {
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self { mark: None, cause: cause.to_string() }
    }

    /// Gives it a place, unless it has a nearer one.
    pub(crate) fn at(self, mark: Mark) -> Self {
        Self { mark: self.mark.or(Some(mark)), ..self }
    }
}

/// Says that there is no `what` called `name`, and which of the `known` names is nearest.
pub(crate) fn unknown<S: AsRef<str>>(
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = S>,
) -> Invalid {
    let clipped = |text: &str| text.chars().take(200).collect::<String>();
    let name = clipped(name);
    let distance = |other: &S| strsim::osa_distance(&name, &clipped(other.as_ref()));
    let nearest = known.into_iter().min_by_key(distance);
    Invalid::new(match nearest {
        Some(nearest) => format!("unknown {what} `{name}`; the nearest is `{}`", nearest.as_ref()),
        None => format!("unknown {what} `{name}`"),
    })
}
