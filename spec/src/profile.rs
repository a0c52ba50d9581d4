//! The JDK releases that the spec describes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// A release of the 64-bit server VM, with class-data sharing off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Profile {
    Jdk7,
    Jdk8,
    Jdk11,
    Jdk17,
    Jdk21,
    Jdk25,
}

/// A text that names no span of profiles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a profile (`jdk8`) or a span of them (`jdk7-jdk11`, `jdk17+`)")]
pub struct ParseProfilesError(String);

impl Profile {
    /// Every profile, oldest first.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The update that the spec describes, and on which its cases are confirmed.
    pub const fn pinned_version(self) -> &'static str {
        match self {
            Self::Jdk7 => "7u161",
            Self::Jdk8 => "8u472",
            Self::Jdk11 => "11.0.30",
            Self::Jdk17 => "17.0.18",
            Self::Jdk21 => "21.0.10",
            Self::Jdk25 => "25.0.2",
        }
    }

    /// The release's number: 8 for `jdk8`.
    pub fn number(self) -> u32 {
        <&str>::from(self).trim_start_matches("jdk").parse().expect("a name ends in a number")
    }

    /// The profiles that `jdk8`, `jdk7-jdk11` or `jdk17+` stands for.
    pub fn span(text: &str) -> Result<&'static [Self], ParseProfilesError> {
        let position = |name: &str| name.parse::<Self>().ok().map(|profile| profile as usize);
        let span = || match text.strip_suffix('+') {
            Some(first) => Self::ALL.get(position(first)?..),
            None => {
                let (first, last) = text.split_once('-').unwrap_or((text, text));
                Self::ALL.get(position(first)?..=position(last)?)
            }
        };
        span().filter(|span| !span.is_empty()).ok_or_else(|| ParseProfilesError(text.to_owned()))
    }
}
