//! From trees to types, so that each complaint carries the place of the node that caused it.

use std::{fmt, iter};

use serde::{
    Deserialize,
    de::{
        self, Deserializer, IntoDeserializer, Visitor,
        value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer},
    },
};

use super::{Invalid, Node, Value, number, unknown};

impl Node {
    pub(crate) fn read<'a, T: Deserialize<'a>>(&'a self) -> Result<T, Invalid> {
        self.here(T::deserialize(self))
    }

    fn here<T>(&self, result: Result<T, Invalid>) -> Result<T, Invalid> {
        result.map_err(|invalid| invalid.at(self.mark))
    }

    fn expected<T>(&self, what: &str) -> Result<T, Invalid> {
        let found = match &self.value {
            Value::Blank => "nothing".to_owned(),
            Value::Text { text, .. } => format!("`{text}`"),
            Value::List(_) => "a list".to_owned(),
            Value::Map(_) => "a map".to_owned(),
        };
        Err(self.mark.invalid(format_args!("expected {what}, found {found}")))
    }
}

impl de::Error for Invalid {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self::new(cause)
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        unknown("key", key, known)
    }

    fn unknown_variant(word: &str, known: &'static [&'static str]) -> Self {
        unknown("word", word, known)
    }

    fn missing_field(key: &'static str) -> Self {
        Self::new(format_args!("the key `{key}` is missing"))
    }
}

impl<'de> IntoDeserializer<'de, Invalid> for &'de Node {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for &'de Node {
    type Error = Invalid;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Invalid> {
        match &self.value {
            Value::Blank => self.here(visitor.visit_unit()),
            Value::Text { .. } => self.deserialize_str(visitor),
            Value::List(_) => self.deserialize_seq(visitor),
            Value::Map(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Invalid> {
        let boolean = number::boolean(self.text());
        boolean.map_or_else(|| self.expected("true or false"), |it| visitor.visit_bool(it))
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Invalid> {
        let count = number::whole(self.text()).and_then(|count| count.try_into().ok());
        count.map_or_else(|| self.expected("a 32-bit count"), |it| self.here(visitor.visit_u32(it)))
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Invalid> {
        let Value::Text { text, .. } = &self.value else {
            return self.expected("a word or a number");
        };
        self.here(visitor.visit_borrowed_str(text))
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Invalid> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Invalid> {
        match self.value {
            Value::Blank => visitor.visit_none(),
            _ => self.here(visitor.visit_some(self)),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Invalid> {
        self.here(visitor.visit_seq(SeqDeserializer::new(self.items().iter())))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Invalid> {
        let (Value::Map(_) | Value::Blank) = self.value else { return self.expected("a map") };
        let entries = self.entries().iter().map(|(key, value)| (key, value));
        self.here(visitor.visit_map(MapDeserializer::new(entries)))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        _keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Invalid> {
        self.deserialize_map(visitor)
    }

    /// The one tuple struct is `Placed`: the node's mark, then the node itself.
    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        _length: usize,
        visitor: V,
    ) -> Result<V::Value, Invalid> {
        self.here(visitor.visit_seq(MarkThenNode { node: self, marked: false }))
    }

    /// A word names a plain variant. In a map one of the keys, the verb, names the variant.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Invalid> {
        let keys = || self.entries().iter().map(|(key, _)| key);
        let verb = keys().find(|key| variants.contains(&key.text()));
        let what = name.to_lowercase();
        self.here(match (verb, keys().next().unwrap_or(self)) {
            (Some(verb), _) => {
                let entry = MapDeserializer::new(iter::once((verb, self)));
                visitor.visit_enum(MapAccessDeserializer::new(entry))
            }
            (None, word) if word.text().is_empty() => self.expected(&format!("a {what}")),
            (None, word) => {
                let text = word.text();
                let text = number::whole(text).map_or(text.to_owned(), |it| it.to_string());
                if !variants.contains(&&*text) {
                    return Err(unknown(&what, word.text(), variants).at(word.mark));
                }
                visitor.visit_enum(text.into_deserializer())
            }
        })
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u64 f32 f64 char bytes byte_buf unit unit_struct newtype_struct
        tuple identifier ignored_any
    }
}

struct MarkThenNode<'de> {
    node: &'de Node,
    marked: bool,
}

impl<'de> de::SeqAccess<'de> for MarkThenNode<'de> {
    type Error = Invalid;

    fn next_element_seed<T: de::DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Invalid> {
        if std::mem::replace(&mut self.marked, true) {
            seed.deserialize(self.node).map(Some)
        } else {
            seed.deserialize(u64::from(self.node.mark).into_deserializer()).map(Some)
        }
    }
}
