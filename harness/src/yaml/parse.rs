//! From text to trees, through serde_yaml.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{Budget, LoadError, Mark, Node, Source, Value};
use crate::limits;

impl Source {
    /// Calls `take` with each document that is not empty.
    pub(crate) fn each_document(
        &self,
        mut take: impl FnMut(Node, &mut Budget) -> Result<(), LoadError>,
    ) -> Result<(), LoadError> {
        self.check_bulk()?;
        let mut budget = Budget::default();
        for (document, events) in (0..).zip(serde_yaml::Deserializer::from_str(&self.text)) {
            let next = Mark { document, rank: 0 };
            let mut builder = Builder { next, stop: None, budget: &mut budget };
            let mut node = builder.deserialize(events).map_err(|error| LoadError {
                place: self.line(error.location().map(|at| at.line())),
                cause: error.to_string(),
            })?;
            node.settle_keys().map_err(|invalid| self.error(invalid))?;
            if !matches!(node.value, Value::Blank) {
                take(node, &mut budget)?;
            }
        }
        Ok(())
    }

    /// The line of a node. serde_yaml tells places only in errors, so this reads the document
    /// again and fails there.
    pub(super) fn locate(&self, mark: Mark) -> Option<usize> {
        let events = serde_yaml::Deserializer::from_str(&self.text).nth(mark.document as usize)?;
        let next = Mark { rank: 0, ..mark };
        let mut builder = Builder { next, stop: Some(mark), budget: &mut Budget::default() };
        Some(builder.deserialize(events).err()?.location()?.line())
    }

    /// Refuses what the parser would take too much memory or time to refuse: it holds a whole
    /// document, and is quadratic in the depth of brackets.
    fn check_bulk(&self) -> Result<(), LoadError> {
        let mut start = 0;
        for document in self.text.split_inclusive("\n---") {
            if document.len() as u64 > limits::DOCUMENT.0 {
                let cause =
                    format!("the document is larger than the limit of {}", limits::DOCUMENT);
                return Err(self.error_at_offset(start, cause));
            }
            let mut depth = 0usize;
            for (offset, byte) in (start..).zip(document.bytes()) {
                match byte {
                    b'[' | b'{' => depth += 1,
                    b']' | b'}' => depth = depth.saturating_sub(1),
                    _ => continue,
                }
                if depth > limits::NESTING {
                    let cause =
                        format!("brackets nest deeper than the limit of {}", limits::NESTING);
                    return Err(self.error_at_offset(offset, cause));
                }
            }
            start += document.len();
        }
        Ok(())
    }
}

/// Builds a tree, marking each node with its rank.
struct Builder<'a> {
    next: Mark,
    stop: Option<Mark>,
    budget: &'a mut Budget,
}

impl Builder<'_> {
    fn mark<E: de::Error>(&mut self, text: &str) -> Result<Mark, E> {
        let mark = self.next;
        self.next.rank += 1;
        self.budget.spend(text).map_err(E::custom)?;
        if self.stop == Some(mark) { Err(E::custom("found")) } else { Ok(mark) }
    }

    fn scalar<E: de::Error>(&mut self, value: impl ToString) -> Result<Node, E> {
        let text = value.to_string();
        Ok(Node { mark: self.mark(&text)?, value: Value::Text(text) })
    }
}

impl<'de> DeserializeSeed<'de> for &mut Builder<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, events: D) -> Result<Node, D::Error> {
        events.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($visit:ident: $type:ty),*) => {$(
        fn $visit<E: de::Error>(self, value: $type) -> Result<Node, E> {
            self.scalar(value)
        }
    )*};
}

impl<'de> Visitor<'de> for &mut Builder<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value without a tag")
    }

    scalars!(visit_bool: bool, visit_str: &str, visit_f64: f64);
    scalars!(visit_i64: i64, visit_u64: u64, visit_i128: i128, visit_u128: u128);

    fn visit_unit<E: de::Error>(self) -> Result<Node, E> {
        Ok(Node { mark: self.mark("")?, value: Value::Blank })
    }

    fn visit_none<E: de::Error>(self) -> Result<Node, E> {
        self.visit_unit()
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let (mark, mut items) = (self.mark("")?, Vec::new());
        while let Some(item) = list.next_element_seed(&mut *self)? {
            items.push(item);
        }
        items.shrink_to_fit();
        Ok(Node { mark, value: Value::List(items) })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let (mark, mut entries) = (self.mark("")?, Vec::new());
        while let Some(key) = map.next_key_seed(&mut *self)? {
            entries.push((key, map.next_value_seed(&mut *self)?));
        }
        entries.shrink_to_fit();
        Ok(Node { mark, value: Value::Map(entries) })
    }
}
