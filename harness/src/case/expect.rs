//! Expectations: the keys that `expect` may name, and what it may ask of each.

use std::{fmt, ops::RangeInclusive};

use heapspec_spec::{Bytes, Level};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{
    Deserialize,
    de::{self, Deserializer, MapAccess, Visitor},
};
use serde_json::{Value, json};

use super::words::Size;
use crate::yaml::{Invalid, Mark, Placed, unknown};

/// The words that a key may have, or none if it is a number.
type Words = &'static [&'static str];

const NUMBER: Words = &[];

/// Every key, with its level. `*` is a name of the case's own.
const KEYS: &[(&str, Level, Words)] = &[
    ("collector", Level::Sizing, &["serial", "parnew", "parallel", "cms", "g1"]),
    ("heap.initial", Level::Sizing, NUMBER),
    ("heap.max", Level::Sizing, NUMBER),
    ("young.max", Level::Sizing, NUMBER),
    ("eden.used", Level::Serial, NUMBER),
    ("eden.capacity", Level::Sizing, NUMBER),
    ("eden.max", Level::Sizing, NUMBER),
    ("from.used", Level::Serial, NUMBER),
    ("from.capacity", Level::Sizing, NUMBER),
    ("from.max", Level::Sizing, NUMBER),
    ("to.used", Level::Serial, NUMBER),
    ("to.capacity", Level::Sizing, NUMBER),
    ("to.max", Level::Sizing, NUMBER),
    ("old.used", Level::Serial, NUMBER),
    ("old.capacity", Level::Sizing, NUMBER),
    ("old.max", Level::Sizing, NUMBER),
    ("region_size", Level::Sizing, NUMBER),
    ("reservation.start", Level::Reservation, NUMBER),
    ("reservation.size", Level::Reservation, NUMBER),
    ("reservation.prefix", Level::Reservation, NUMBER),
    ("oops.mode", Level::Oops, &["off", "unscaled", "zero-based", "disjoint", "heap-based"]),
    ("oops.shift", Level::Oops, NUMBER),
    ("oops.base", Level::Oops, NUMBER),
    ("layout.*.size", Level::Layout, NUMBER),
    ("layout.*.base", Level::Layout, NUMBER),
    ("layout.*.fields.*", Level::Layout, NUMBER),
    ("collections.young", Level::Serial, NUMBER),
    ("collections.full", Level::Serial, NUMBER),
    ("tenuring_threshold", Level::Serial, NUMBER),
    ("objects.*.space", Level::Serial, &["eden", "from", "to", "old"]),
    ("objects.*.age", Level::Serial, NUMBER),
    ("objects.*.offset", Level::Serial, NUMBER),
    ("objects.*.oop", Level::Oops, NUMBER),
    ("weak.*", Level::Weak, &["cleared", "kept", "either"]),
    ("cleared_weaks", Level::Weak, NUMBER),
    ("census", Level::Reclaim, NUMBER),
    ("distinct_hashes", Level::Graph, NUMBER),
];

/// What one `expect` asks, key by key. A key that is wrong is kept as its complaint, so that it
/// can be reported with its own line.
#[derive(Debug, Deserialize)]
#[serde(from = "Placed<Written>")]
pub(crate) struct Expect(Result<Vec<Expectation>, (Mark, String)>);

#[derive(Debug)]
pub(crate) struct Expectation {
    pub(crate) mark: Mark,
    /// The path from `expect` to the value. That of a blank may stop short.
    pub(crate) key: Vec<String>,
    pub(crate) level: Level,
    pub(crate) want: Want,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Want {
    /// To be recorded.
    Blank,
    Word(&'static str),
    Range(RangeInclusive<u64>),
}

impl Expect {
    pub(crate) fn check(&self) -> Result<(), Invalid> {
        self.0.as_ref().map(drop).map_err(|(mark, cause)| mark.invalid(cause))
    }

    pub(crate) fn all(&self) -> &[Expectation] {
        self.0.as_deref().unwrap_or_default()
    }
}

impl Expectation {
    /// The key's part at `depth`.
    pub(crate) fn part(&self, depth: usize) -> Option<&str> {
        self.key.get(depth).map(String::as_str)
    }
}

impl Want {
    fn parse(text: &str, words: Words) -> Result<Self, Invalid> {
        if !words.is_empty() {
            let word = words.iter().find(|word| **word == text);
            return word.map(|word| Self::Word(word)).ok_or_else(|| unknown("value", text, words));
        }
        let number = |text: &str| text.parse().map(|Size(Bytes(number))| number);
        let end = |text: &str, open| if text.is_empty() { Ok(open) } else { number(text) };
        let range = match text.split_once("..").filter(|_| text != "..") {
            Some((low, high)) => end(low, 0)?..=end(high, u64::MAX)?,
            None => number(text).map(|number| number..=number)?,
        };
        if range.is_empty() {
            return Err(Invalid::new(format_args!("no number is in the range `{text}`")));
        }
        Ok(Self::Range(range))
    }

    pub(crate) fn is_met_by(&self, actual: &Value) -> bool {
        match self {
            Self::Blank | Self::Word("either") => true,
            Self::Word(word) => actual == word,
            Self::Range(range) => actual.as_u64().is_some_and(|number| range.contains(&number)),
        }
    }
}

impl fmt::Display for Want {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank => f.write_str("anything"),
            Self::Word(word) => f.write_str(word),
            Self::Range(range) => match (*range.start(), *range.end()) {
                (low, high) if low == high => write!(f, "{low}"),
                (low, u64::MAX) => write!(f, "{low}.."),
                (low, high) => write!(f, "{low}..{high}"),
            },
        }
    }
}

/// An `expect` before its keys are checked.
enum Written {
    Blank,
    Text(String),
    Keys(Vec<(Placed<String>, Placed<Written>)>),
}

impl From<Placed<Written>> for Expect {
    fn from(written: Placed<Written>) -> Self {
        let mut all = Vec::new();
        let flattened = flatten(&written, &mut Vec::new(), &mut all);
        let complaint = |invalid: Invalid| (invalid.mark.unwrap_or(written.0), invalid.cause);
        Self(flattened.map(|()| all).map_err(complaint))
    }
}

/// The entries of `KEYS` that begin with `key`, each with the part that comes next.
fn below(key: &[String]) -> impl Iterator<Item = (Option<&'static str>, Level, Words)> {
    KEYS.iter().filter_map(move |&(pattern, level, words)| {
        let mut parts = pattern.split('.');
        let matches = |name: &String| parts.next().is_some_and(|part| part == "*" || part == name);
        key.iter().all(matches).then(|| (parts.next(), level, words))
    })
}

fn flatten(
    Placed(mark, written): &Placed<Written>,
    key: &mut Vec<String>,
    all: &mut Vec<Expectation>,
) -> Result<(), Invalid> {
    let (next, level, words) = below(key).next().expect("the caller has checked the key");
    let want = match (written, next) {
        (Written::Blank, _) => Want::Blank,
        (Written::Text(text), None) => Want::parse(text, words).map_err(|e| e.at(*mark))?,
        (Written::Keys(entries), Some(_)) => {
            for (Placed(mark, name), value) in entries {
                let known = || below(key).filter_map(|(next, ..)| next);
                if !known().any(|part| part == "*" || part == name) {
                    return Err(unknown("key", name, known()).at(*mark));
                }
                key.push(name.clone());
                flatten(value, key, all)?;
                key.pop();
            }
            return Ok(());
        }
        (_, next) => {
            let (key, shape) = (key.join("."), next.map_or("one value", |_| "a map of keys"));
            return Err(mark.invalid(format_args!("`expect.{key}` takes {shape}")));
        }
    };
    all.push(Expectation { mark: *mark, key: key.clone(), level, want });
    Ok(())
}

impl<'de> Deserialize<'de> for Written {
    fn deserialize<D: Deserializer<'de>>(node: D) -> Result<Self, D::Error> {
        struct Any;

        impl<'de> Visitor<'de> for Any {
            type Value = Written;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a value or a map of keys")
            }

            fn visit_unit<E: de::Error>(self) -> Result<Written, E> {
                Ok(Written::Blank)
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Written, E> {
                Ok(Written::Text(text.to_owned()))
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Written, A::Error> {
                let entries = std::iter::from_fn(|| map.next_entry().transpose());
                entries.collect::<Result<_, _>>().map(Written::Keys)
            }
        }

        node.deserialize_any(Any)
    }
}

impl JsonSchema for Expect {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Expect".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let mut schema = json!({});
        for (pattern, _, words) in KEYS {
            let leaf = pattern.split('.').fold(&mut schema, |map, part| {
                map["type"] = json!(["object", "null"]);
                if part == "*" {
                    return &mut map["additionalProperties"];
                }
                map["additionalProperties"] = false.into();
                &mut map["properties"][part]
            });
            *leaf = match words {
                [] => json!({"type": ["integer", "string", "null"]}),
                words => json!({"anyOf": [{"enum": words}, {"type": "null"}]}),
            };
        }
        schema.try_into().expect("it is an object")
    }
}
