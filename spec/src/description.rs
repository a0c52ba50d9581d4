//! What a heap says of itself.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Level, Profile, Trait, protocol};

/// A heap's name and claims. A case that needs more than it claims is unsupported.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Description {
    /// The version of the protocol that the adapter was written for.
    pub protocol: u32,
    /// The name that reports show.
    pub name: String,
    /// The levels it claims.
    pub levels: BTreeSet<Level>,
    /// The traits it has.
    #[serde(default)]
    pub traits: BTreeSet<Trait>,
    /// The releases it behaves as: none, if it claims only portable levels.
    #[serde(default)]
    pub profiles: BTreeSet<Profile>,
}

impl Description {
    /// A heap that claims `levels`, with no traits and no profiles.
    pub fn new(name: impl Into<String>, levels: impl IntoIterator<Item = Level>) -> Self {
        Self {
            protocol: protocol::VERSION,
            name: name.into(),
            levels: levels.into_iter().collect(),
            traits: BTreeSet::new(),
            profiles: BTreeSet::new(),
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
}
