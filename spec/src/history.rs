//! A heap's own account of its collections.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Bytes, Gc, Usage};

/// One collection: what ran, why, and what it changed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Collection {
    /// Young or full.
    pub kind: Gc,
    /// Why it ran, in a few words.
    pub cause: String,
    /// The ids of the rules that decided it: first the one that made it run.
    pub rules: Vec<String>,
    /// The spaces when it began.
    pub before: Spaces,
    /// The spaces when it ended, after any resizing.
    pub after: Spaces,
    /// The bytes that it left in the survivor space at each age, from age 1.
    pub ages: Vec<Bytes>,
    /// The tenuring threshold that it left.
    pub tenuring_threshold: Option<u32>,
    /// The id of the rule that leaves its outcome open, if another order of traversal could have
    /// given different figures.
    pub open: Option<String>,
}

/// The four spaces at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Spaces {
    /// Eden.
    pub eden: Usage,
    /// The survivor space in use.
    pub from: Usage,
    /// The other survivor space.
    pub to: Usage,
    /// The old generation.
    pub old: Usage,
}
