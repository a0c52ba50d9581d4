//! Expectations: what an `expect` asks of each key that it names.

use std::{fmt, ops::RangeInclusive, sync::Arc};

use heapspec_spec::{Bytes, Level};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{
    Deserialize,
    de::{self, Deserializer, MapAccess, Visitor},
};
use serde_json::Value;

use super::{
    keys::{self, Key, Words},
    words::Size,
};
use crate::yaml::{Invalid, Mark, Placed, unknown};

/// What one `expect` asks, key by key. A key that is wrong is kept as its complaint, so that it
/// can be reported with its own line.
#[derive(Debug)]
pub(crate) struct Expect(Result<Box<Flattened>, Box<(Mark, String)>>);

#[derive(Debug, Default)]
struct Flattened {
    all: Vec<Expectation>,
    /// The classes and roots that are given `{}`, and so are asked nothing.
    idle: Vec<Expectation>,
}

#[derive(Debug)]
pub(crate) struct Expectation {
    pub(crate) mark: Mark,
    /// That of a blank may stop short.
    key: &'static Key,
    names: Names,
    pub(crate) want: Want,
}

/// What each `*` of a key stands for.
type Names = [Option<Arc<str>>; 2];

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Want {
    /// To be recorded.
    Blank,
    Word(&'static str),
    Range(RangeInclusive<u64>),
}

impl Expect {
    pub(crate) fn check(&self) -> Result<(), Invalid> {
        self.0.as_ref().map(drop).map_err(|complaint| complaint.0.invalid(&complaint.1))
    }

    pub(crate) fn all(&self) -> &[Expectation] {
        self.0.as_ref().map_or(&[], |it| &it.all)
    }

    /// The keys that name a class or a root, and ask nothing of it.
    pub(crate) fn idle(&self) -> &[Expectation] {
        self.0.as_ref().map_or(&[], |it| &it.idle)
    }
}

impl Expectation {
    /// The path from `expect` to the value.
    pub(crate) fn key(&self) -> Vec<String> {
        parts(self.key, &self.names).map(str::to_owned).collect()
    }

    /// The key's part at `depth`.
    pub(crate) fn part(&self, depth: usize) -> Option<&str> {
        parts(self.key, &self.names).nth(depth)
    }

    pub(crate) fn level(&self) -> Level {
        self.key.level
    }
}

fn parts<'a>(key: &'static Key, names: &'a Names) -> impl Iterator<Item = &'a str> {
    let mut names = names.iter().flatten();
    key.parts.iter().filter_map(
        move |&part| if part == "*" { names.next().map(|it| &**it) } else { Some(part) },
    )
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
enum Written<'a> {
    Blank,
    Text(&'a str),
    Keys(Vec<(Placed<&'a str>, Placed<Written<'a>>)>),
}

impl<'de> Deserialize<'de> for Expect {
    fn deserialize<D: Deserializer<'de>>(node: D) -> Result<Self, D::Error> {
        let (written, mut flat) = (Placed::<Written>::deserialize(node)?, Flattened::default());
        if let Err(invalid) = flat.add(&written, Key::top(), &Names::default()) {
            return Ok(Self(Err(Box::new((invalid.mark.unwrap_or(written.0), invalid.cause)))));
        }
        flat.all.shrink_to_fit();
        flat.idle.shrink_to_fit();
        Ok(Self(Ok(Box::new(flat))))
    }
}

impl Flattened {
    fn add(
        &mut self,
        &Placed(mark, ref written): &Placed<Written>,
        key: &'static Key,
        names: &Names,
    ) -> Result<(), Invalid> {
        let expectation = |want| Expectation { mark, key, names: names.clone(), want };
        match (written, key.below.is_empty()) {
            (Written::Blank, _) => self.all.push(expectation(Want::Blank)),
            (Written::Text(text), true) => {
                self.all.push(expectation(Want::parse(text, key.words).map_err(|e| e.at(mark))?));
            }
            (Written::Keys(entries), false) if entries.is_empty() => {
                self.idle.extend(names[0].is_some().then(|| expectation(Want::Blank)));
            }
            (Written::Keys(entries), false) => {
                for &(Placed(mark, name), ref value) in entries {
                    let known = || key.below.iter().map(Key::last_part);
                    let below = key.below.iter().find(|it| ["*", name].contains(&it.last_part()));
                    let below = below.ok_or_else(|| unknown("key", name, known()).at(mark))?;
                    let mut names = names.clone();
                    if below.last_part() == "*" {
                        names[usize::from(names[0].is_some())] = Some(name.into());
                    }
                    self.add(value, below, &names)?;
                }
            }
            (_, is_whole) => {
                let key = parts(key, names).collect::<Vec<_>>().join(".");
                let shape = if is_whole { "one value" } else { "a map of keys" };
                return Err(mark.invalid(format_args!("`expect.{key}` takes {shape}")));
            }
        }
        Ok(())
    }
}

impl<'de> Deserialize<'de> for Written<'de> {
    fn deserialize<D: Deserializer<'de>>(node: D) -> Result<Self, D::Error> {
        struct Any;

        impl<'de> Visitor<'de> for Any {
            type Value = Written<'de>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a value or a map of keys")
            }

            fn visit_unit<E: de::Error>(self) -> Result<Self::Value, E> {
                Ok(Written::Blank)
            }

            fn visit_borrowed_str<E: de::Error>(self, text: &'de str) -> Result<Self::Value, E> {
                Ok(Written::Text(text))
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
                let mut entries = Vec::with_capacity(map.size_hint().unwrap_or_default());
                while let Some(entry) = map.next_entry()? {
                    entries.push(entry);
                }
                Ok(Written::Keys(entries))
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
        keys::schema().try_into().expect("it is an object")
    }
}
