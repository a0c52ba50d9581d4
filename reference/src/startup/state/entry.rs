//! What a release knows of one `-XX` flag.

use strum::{Display, EnumString};

use super::value::{Flag, Value};
use crate::profile::flags::{Behaviour, Numbers};

/// The flags that only a 64-bit JVM has (`sizing.32-bit`).
const WIDE_ONLY: [&str; 4] = [
    "UseCompressedOops",
    "UseCompressedClassPointers",
    "UseCompactObjectHeaders",
    "ObjectAlignmentInBytes",
];

/// The defaults that differ in a 32-bit JVM (`sizing.32-bit`).
const NARROW_DEFAULTS: [(&str, &str); 8] = [
    ("MaxRAM", "4g"),
    ("MaxHeapSize", "96m"),
    ("NewSize", "1m"),
    ("OldSize", "4m"),
    ("PermSize", "16m"),
    ("MaxPermSize", "64m"),
    ("MinHeapDeltaBytes", "128k"),
    ("NewSizeThreadIncrease", "4k"),
];

/// A flag's row in the table of a release.
pub(crate) struct Entry {
    pub(crate) name: &'static str,
    pub(crate) status: Status,
    /// The JDK that deprecated it or made it obsolete, if the JVM says.
    pub(crate) since: Option<u32>,
    pub(crate) kind: Kind,
    /// The values that it may be given, as `low..high`; empty if any will do.
    pub(crate) range: &'static str,
    default: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Status {
    Product,
    Diagnostic,
    Experimental,
    Deprecated,
    Obsolete,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Switch,
    Integer {
        signed: bool,
        bits: u32,
    },
    Real,
    Text,
    /// A text to which each mention adds.
    List,
}

impl Entry {
    /// The entry for `name` in a JVM whose words have `bits` bits.
    pub(crate) fn find(release: &Behaviour, bits: u32, name: &str) -> Option<Self> {
        let narrow = bits == 32;
        let mut row = release.flag(name).filter(|_| !(narrow && WIDE_ONLY.contains(&name)))?;
        let mut status = row.fact().split('/');
        let (status, since) = (status.next()?.parse().expect("a flag has a status"), status.next());
        let since = since.map(|number| number.parse().expect("a JDK has a number"));
        let kind = match row.fact() {
            "switch" => Kind::Switch,
            "real" => Kind::Real,
            "" | "text" => Kind::Text,
            "list" => Kind::List,
            integer => Kind::Integer {
                signed: integer.starts_with('i'),
                bits: integer[1..].parse().unwrap_or(bits),
            },
        };
        let (default, range) = (row.fact(), row.fact());
        let narrow_default = NARROW_DEFAULTS.iter().find(|(flag, _)| narrow && *flag == name);
        let default = narrow_default.map_or(default, |(_, default)| default);
        Some(Self { name: row.key, status, since, kind, range, default })
    }

    pub(crate) fn default(&self) -> Option<Value> {
        match self.kind {
            Kind::Switch => self.default.parse().ok().map(Value::Switch),
            Kind::Integer { .. } => Numbers::Decimal.integer(self.default).map(Value::Integer),
            Kind::Real => self.default.parse().ok().map(Value::Real),
            Kind::Text | Kind::List => None,
        }
    }
}

impl Status {
    /// The flag that must come first (`flags.locked`).
    pub(crate) fn key(self) -> Option<Flag<bool>> {
        match self {
            Self::Diagnostic => Some(Flag::named("UnlockDiagnosticVMOptions")),
            Self::Experimental => Some(Flag::named("UnlockExperimentalVMOptions")),
            _ => None,
        }
    }
}

impl Kind {
    /// Whether a value is within the width of this kind.
    pub(crate) fn holds(self, value: Value) -> bool {
        let (Self::Integer { signed, bits }, Value::Integer(integer)) = (self, value) else {
            return true;
        };
        let lowest = if signed { -(1 << (bits - 1)) } else { 0 };
        (lowest..lowest + (1 << bits)).contains(&integer)
    }

    /// How a flag of this kind is set.
    pub(crate) fn usage(self, name: &str, numbers: Numbers) -> String {
        let value = match self {
            Self::Switch => return format!("-XX:+{name} or -XX:-{name}"),
            Self::Integer { signed: true, bits } => format!("a whole number of {bits} bits"),
            Self::Integer { bits, .. } => format!("an unsigned whole number of {bits} bits"),
            Self::Real if numbers == Numbers::Decimal => "a number with a point, as in 50.0".into(),
            Self::Real => "a number".into(),
            Self::Text | Self::List => "a text".into(),
        };
        format!("-XX:{name}= and {value}")
    }
}
