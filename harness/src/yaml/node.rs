//! The tree of a document.

use std::{borrow::Cow, fmt, ops::Deref, sync::Arc};

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Invalid, number};

/// A node's place in its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(from = "u64")]
pub(crate) struct Mark {
    /// From 1.
    pub(super) line: u32,
    /// How many nodes come before it, which tells those of one line apart.
    pub(super) rank: u32,
}

impl From<u64> for Mark {
    fn from(bits: u64) -> Self {
        Self { line: (bits >> 32) as u32, rank: bits as u32 }
    }
}

impl From<Mark> for u64 {
    fn from(mark: Mark) -> Self {
        u64::from(mark.line) << 32 | u64::from(mark.rank)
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

/// A node and all below it. It never changes, and is cheap to clone.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) mark: Mark,
    pub(crate) value: Value,
}

/// A key and its value.
pub(crate) type Entry = (Node, Node);

/// Every scalar is kept as it is written: what it means depends on where it stands.
#[derive(Clone, Debug)]
pub(crate) enum Value {
    Blank,
    Text { text: Arc<str>, quoted: bool },
    List(Arc<[Node]>),
    Map(Arc<[Entry]>),
}

impl Node {
    /// Another value in this node's place.
    pub(crate) fn with(&self, value: Value) -> Self {
        Self { mark: self.mark, value }
    }

    /// A text in this node's place.
    pub(crate) fn with_text(&self, text: &str) -> Self {
        self.with(Value::Text { text: text.into(), quoted: true })
    }

    /// A scalar's text; nothing for the rest.
    pub(crate) fn text(&self) -> &str {
        if let Value::Text { text, .. } = &self.value { text } else { "" }
    }

    /// The text as release 0.1.0 read it, which took `1.10` for a number and made `1.1` of it.
    pub(crate) fn former_text(&self) -> Cow<'_, str> {
        let is_plain = matches!(self.value, Value::Text { quoted: false, .. });
        let misread = is_plain.then(|| number::misread(self.text())).flatten();
        misread.map_or(self.text().into(), Cow::Owned)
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
    pub(crate) fn entries(&self) -> &[Entry] {
        if let Value::Map(entries) = &self.value { entries } else { &[] }
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Node> {
        self.entries().iter().find(|(name, _)| name.text() == key).map(|(_, value)| value)
    }

    /// Makes this a map without `key`, and gives the entry that it had.
    pub(crate) fn remove(&mut self, key: &str) -> Option<Entry> {
        let entries = self.entries();
        let position = entries.iter().position(|(name, _)| name.text() == key)?;
        let (removed, rest) = (entries[position].clone(), &entries[position + 1..]);
        self.value = Value::Map(entries[..position].iter().chain(rest).cloned().collect());
        Some(removed)
    }

    /// The tree as JSON. A scalar is a whole number or a boolean there if that keeps its text.
    pub(crate) fn to_json(&self) -> serde_json::Value {
        match &self.value {
            Value::Blank => serde_json::Value::Null,
            Value::Text { text, .. } => serde_json::from_str::<serde_json::Value>(text)
                .ok()
                .filter(|value| value.is_u64() || value.is_i64() || value.is_boolean())
                .filter(|_| text.trim() == &**text)
                .unwrap_or_else(|| self.text().into()),
            Value::List(items) => items.iter().map(Node::to_json).collect(),
            Value::Map(entries) => entries.iter().map(|(k, v)| (k.text(), v.to_json())).collect(),
        }
    }
}
