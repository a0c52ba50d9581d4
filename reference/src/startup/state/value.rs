//! The values that flags hold, and typed names to read them by.

use std::{fmt, marker::PhantomData};

use heapspec_spec::Bytes;

/// The name of a flag that holds a `T`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flag<T> {
    pub(crate) name: &'static str,
    holds: PhantomData<T>,
}

impl<T> Flag<T> {
    /// The flag that `-XX:` sets by this name.
    pub(crate) const fn named(name: &'static str) -> Self {
        Self { name, holds: PhantomData }
    }
}

impl<T> fmt::Display for Flag<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

/// What any flag holds. A text is kept apart, so that this can be copied.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum Value {
    Switch(bool),
    Integer(i128),
    Real(f64),
    Text,
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch(on) => on.fmt(f),
            Self::Integer(integer) => integer.fmt(f),
            Self::Real(real) => real.fmt(f),
            Self::Text => f.pad("a text"),
        }
    }
}

/// A type that flags can be read and written as.
pub(crate) trait FlagType: Copy + Default {
    fn from_value(value: Value) -> Option<Self>;
    fn into_value(self) -> Value;
}

impl FlagType for bool {
    fn from_value(value: Value) -> Option<Self> {
        if let Value::Switch(on) = value { Some(on) } else { None }
    }

    fn into_value(self) -> Value {
        Value::Switch(self)
    }
}

impl FlagType for f64 {
    fn from_value(value: Value) -> Option<Self> {
        if let Value::Real(real) = value { Some(real) } else { None }
    }

    fn into_value(self) -> Value {
        Value::Real(self)
    }
}

/// A negative number reads as its two's complement, as it does where a JVM mixes signs.
impl FlagType for u64 {
    fn from_value(value: Value) -> Option<Self> {
        if let Value::Integer(integer) = value { Some(integer as Self) } else { None }
    }

    fn into_value(self) -> Value {
        Value::Integer(self.into())
    }
}

impl FlagType for i64 {
    fn from_value(value: Value) -> Option<Self> {
        u64::from_value(value).map(u64::cast_signed)
    }

    fn into_value(self) -> Value {
        Value::Integer(self.into())
    }
}

impl FlagType for Bytes {
    fn from_value(value: Value) -> Option<Self> {
        u64::from_value(value).map(Self)
    }

    fn into_value(self) -> Value {
        self.0.into_value()
    }
}
