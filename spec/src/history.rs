//! A heap's own record of its collections.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Bytes, Gc, Regions, Usage};

/// One collection: what ran, why, and what it changed. There is one for each that the heap counts,
/// even if it was declined and changed nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Collection {
    /// Young, full, or a pause of a cycle.
    pub kind: Gc,
    /// What a GC log calls it, if its kind does not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Why it ran, in a few words.
    pub cause: String,
    /// The ids of the rules that decided it: first the one that made it run.
    pub rules: Vec<String>,
    /// Its cause and each decision in it, even those that changed nothing.
    pub reasons: Vec<Reason>,
    /// The spaces when it began.
    pub before: Spaces,
    /// The spaces when it ended, after any resizing.
    pub after: Spaces,
    /// The bytes that it left in the survivor space at each age, from age 1.
    pub ages: Vec<Bytes>,
    /// The bytes that it moved from the young generation to old.
    pub promoted: Option<Bytes>,
    /// The tenuring threshold that it left.
    pub tenuring_threshold: Option<u32>,
    /// The id of the rule that leaves its outcome open, if another order of traversal could have
    /// given different figures.
    pub open: Option<String>,
    /// Whether order could have given G1 other counts of old and free regions, and nothing else.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub old_regions_open: bool,
    /// G1's regions when it ended, a letter each: `E`den, `S`urvivor, `O`ld, `H`umongous and its
    /// `C`ontinuation, `F`ree, or `-` if not committed.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub region_map: String,
}

/// One application of a rule.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Reason {
    /// The rule's id.
    pub rule: String,
    /// What was compared and what came of it, with sizes in bytes.
    pub text: String,
    /// Those sizes, by name.
    pub figures: BTreeMap<String, Bytes>,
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
    /// G1's regions.
    #[serde(skip_serializing_if = "Regions::is_blank")]
    pub regions: Regions,
}
