//! What a heap says of itself.

use std::{collections::BTreeSet, str::FromStr};

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use crate::{Level, Profile, Trait, protocol};

/// A heap's name and claims. A case that needs more than it claims is unsupported.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Description {
    /// The version of the protocol that the adapter was written for.
    pub protocol: u32,
    /// The name that reports show.
    pub name: String,
    /// The heap's exact version, such as `8u472` or `17.0.18` for a JVM.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    /// For a JVM, the update of its release that the spec describes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pinned_version: Option<String>,
    /// The levels it claims.
    pub levels: BTreeSet<Level>,
    /// The traits it has.
    #[serde(default)]
    pub traits: BTreeSet<Trait>,
    /// The releases it behaves as: none, if it claims only portable levels.
    #[serde(default)]
    pub profiles: BTreeSet<Profile>,
    /// Whether it runs on this machine's own address space, as a real JVM does. A case is then
    /// unsupported if its host [needs a simulation](crate::Host::needs_simulation).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub real_machine: bool,
    /// Whether the program that serves it takes many requests on one line.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub batches: bool,
    /// The claims that this version of the spec has no name for, such as `level pinning`. They
    /// are otherwise ignored, so that a newer adapter runs under an older harness.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub unknown: BTreeSet<String>,
}

impl Description {
    /// A heap that claims `levels`, with no traits and no profiles.
    pub fn new(name: impl Into<String>, levels: impl IntoIterator<Item = Level>) -> Self {
        Self {
            protocol: protocol::VERSION,
            name: name.into(),
            version: None,
            pinned_version: None,
            levels: levels.into_iter().collect(),
            traits: BTreeSet::new(),
            profiles: BTreeSet::new(),
            real_machine: false,
            batches: false,
            unknown: BTreeSet::new(),
        }
    }

    /// Adds traits.
    #[must_use]
    pub fn with_traits(mut self, traits: impl IntoIterator<Item = Trait>) -> Self {
        self.traits.extend(traits);
        self
    }

    /// Adds profiles.
    #[must_use]
    pub fn with_profiles(mut self, profiles: impl IntoIterator<Item = Profile>) -> Self {
        self.profiles.extend(profiles);
        self
    }

    /// Adds levels, traits and profiles by name. Any other name goes to [`unknown`](Self::unknown).
    #[must_use]
    pub fn with_names<N: IntoIterator<Item: AsRef<str>>>(
        mut self,
        levels: N,
        traits: N,
        profiles: N,
    ) -> Self {
        claim("level", levels, &mut self.levels, &mut self.unknown);
        claim("trait", traits, &mut self.traits, &mut self.unknown);
        claim("profile", profiles, &mut self.profiles, &mut self.unknown);
        self
    }

    /// Sets the exact version.
    #[must_use]
    pub fn with_version(self, version: impl Into<String>) -> Self {
        Self { version: Some(version.into()), ..self }
    }

    /// The pinned version, if the heap is a JVM of another update.
    pub fn differs_from_pinned(&self) -> Option<&str> {
        self.pinned_version.as_deref().filter(|_| self.version != self.pinned_version)
    }
}

fn claim<T: FromStr + Ord>(
    kind: &str,
    names: impl IntoIterator<Item: AsRef<str>>,
    known: &mut BTreeSet<T>,
    unknown: &mut BTreeSet<String>,
) {
    for name in names {
        match name.as_ref().parse() {
            Ok(claim) => known.insert(claim),
            Err(_) => unknown.insert(format!("{kind} {}", name.as_ref())),
        };
    }
}

impl<'de> Deserialize<'de> for Description {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(expecting = "a description")]
        struct Message {
            protocol: u32,
            name: String,
            version: Option<String>,
            pinned_version: Option<String>,
            levels: Vec<String>,
            #[serde(default)]
            traits: Vec<String>,
            #[serde(default)]
            profiles: Vec<String>,
            #[serde(default)]
            real_machine: bool,
            #[serde(default)]
            batches: bool,
            #[serde(default)]
            unknown: BTreeSet<String>,
        }

        let message = Message::deserialize(deserializer)?;
        let Message { protocol, version, pinned_version, real_machine, batches, unknown, .. } =
            message;
        let blank = Self::new(message.name, []);
        let unclaimed =
            Self { protocol, version, pinned_version, real_machine, batches, unknown, ..blank };
        Ok(unclaimed.with_names(message.levels, message.traits, message.profiles))
    }
}
