//! The small notations inside a case: sizes, counts, types, slots, spans and rule ids.

use std::{fmt, str::FromStr};

use heapspec_spec::{Bytes, Kind, Profile, Rule};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, Deserialize, Deserializer, Visitor};

use crate::yaml::{Invalid, number, unknown};

/// `512`, `64k`, `20M`, or a sum such as `8m-16`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Size(pub(crate) Bytes);

impl FromStr for Size {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        if let Ok(size) = single(text) {
            return Ok(Self(size));
        }
        let signs = text.matches(['+', '-']).map(|sign| if sign == "+" { 1 } else { -1 });
        let mut sum = 0i128;
        for (term, sign) in text.split(['+', '-']).zip([1].into_iter().chain(signs)) {
            // A term that is missing is reported as the whole text.
            let term = Some(term.trim()).filter(|term| !term.is_empty()).unwrap_or(text);
            sum += sign * i128::from(single(term).map_err(Invalid::new)?.0);
        }
        let out_of_range = |_| Invalid::new(format_args!("`{text}` is negative or overflows"));
        u64::try_from(sum).map(|size| Self(Bytes(size))).map_err(out_of_range)
    }
}

/// A size that is no sum. Its number may be spelt in any of YAML's ways, such as `0x10` or `1e6`.
fn single(text: &str) -> Result<Bytes, <Bytes as FromStr>::Err> {
    let (digits, unit) = text.split_at(text.trim_end_matches(|c| "kmgtKMGT".contains(c)).len());
    let respelt = || format!("{}{unit}", number::whole(digits)?).parse().ok();
    text.parse().or_else(|error| respelt().ok_or(error))
}

/// A number, or `$i` for the index of a `repeat` or of `threads`.
#[derive(Clone, Debug)]
pub(crate) enum Count {
    Number(u64),
    Index(Box<str>),
}

impl FromStr for Count {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        match text.strip_prefix('$') {
            Some(name) => Ok(Self::Index(name.into())),
            None => text.parse().map(|Size(Bytes(number))| Self::Number(number)),
        }
    }
}

/// `Node`, or `byte[4k]`.
#[derive(Clone, Debug)]
pub(crate) enum Type {
    Instance(Box<str>),
    Array(Kind, Count),
}

impl FromStr for Type {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let Some((element, length)) = subscript(text) else {
            return Ok(Self::Instance(text.into()));
        };
        let kinds = Kind::ALL.iter().map(Kind::to_string);
        let kind = element.parse().map_err(|_| unknown("element type", element, kinds))?;
        Ok(Self::Array(kind, length.parse()?))
    }
}

/// `holder.next`, or `array[3]`.
#[derive(Clone, Debug)]
pub(crate) struct Path {
    pub(crate) root: Box<str>,
    pub(crate) member: Member,
}

#[derive(Clone, Debug)]
pub(crate) enum Member {
    Field(Box<str>),
    Element(Count),
}

impl FromStr for Path {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let (root, member) = match (subscript(text), text.split_once('.')) {
            (Some((root, index)), _) => (root, Member::Element(index.parse()?)),
            (None, Some((root, field))) => (root, Member::Field(field.into())),
            (None, None) => {
                let cause = format!("`{text}` is not a slot: write `root.field` or `root[index]`");
                return Err(Invalid::new(cause));
            }
        };
        Ok(Self { root: root.into(), member })
    }
}

fn subscript(text: &str) -> Option<(&str, &str)> {
    text.strip_suffix(']')?.rsplit_once('[')
}

/// `jdk8`, `jdk7-jdk11`, `jdk17+`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span(pub(crate) &'static [Profile]);

impl FromStr for Span {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let names = Profile::ALL.iter().map(Profile::to_string);
        Profile::span(text).map(Self).map_err(|_| unknown("profile", text, names))
    }
}

/// The id of a rule.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Citation(pub(crate) &'static Rule);

impl FromStr for Citation {
    type Err = Invalid;

    fn from_str(id: &str) -> Result<Self, Invalid> {
        let ids = Rule::all().iter().map(|rule| rule.id);
        Rule::find(id).map(Self).ok_or_else(|| unknown("rule", id, ids))
    }
}

/// Words as a shell splits them.
#[derive(Clone, Debug)]
pub(crate) struct CommandLine(pub(crate) Vec<String>);

impl FromStr for CommandLine {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        shlex::split(text).map(Self).ok_or_else(|| Invalid::new("a quote is never closed"))
    }
}

/// Parses inside the visitor, so that an error gets the place of the scalar itself.
struct Parse<T>(std::marker::PhantomData<T>);

impl<T: FromStr<Err = Invalid>> Visitor<'_> for Parse<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a word or a number")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

macro_rules! scalars {
    ($($name:ident),*) => {$(
        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(scalar: D) -> Result<Self, D::Error> {
                scalar.deserialize_str(Parse(std::marker::PhantomData))
            }
        }

        impl JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({"type": ["string", "integer"]})
            }
        }
    )*};
}

scalars!(Size, Count, Type, Path, Span, Citation, CommandLine);
