//! What a heap is started with.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Bytes, Profile};

/// How to start a heap. A portable case gives a `limit` alone; a HotSpot case gives the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Setup {
    /// The most memory that objects may take. A heap without [`Trait::Limit`](crate::Trait::Limit)
    /// ignores it.
    pub limit: Option<Bytes>,
    /// The release to behave as.
    pub profile: Option<Profile>,
    /// The words that one would type after `java`, launcher options included.
    pub flags: Vec<String>,
    /// The variables that a JVM takes more flags from, such as `JAVA_TOOL_OPTIONS`.
    pub environment: BTreeMap<String, String>,
    /// The machine.
    pub host: Host,
    /// Whether class-data sharing is at the release's default, as under plain `java`. In a case it
    /// is off unless the flags say otherwise.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub plain_java: bool,
}

/// What the process may use, any container limit included.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Host {
    /// Physical memory.
    pub memory: Bytes,
    /// Processors.
    pub cpus: u32,
    /// The width of an address: 64, or 32.
    pub bits: u32,
    /// The size of an ordinary page.
    pub page_size: Bytes,
    /// The size of a large page, if the host has any to give.
    pub large_page_size: Option<Bytes>,
    /// Address ranges that are taken before the heap is reserved.
    pub occupied: Vec<Extent>,
    /// The requests for address space that fail whatever they ask for, counted from 1.
    pub failed_requests: Vec<u32>,
}

impl Default for Host {
    fn default() -> Self {
        Self {
            memory: Bytes::gib(16),
            cpus: 1,
            bits: 64,
            page_size: Bytes::kib(4),
            large_page_size: None,
            occupied: Vec::new(),
            failed_requests: Vec::new(),
        }
    }
}

impl Host {
    /// An ordinary x86-64 machine.
    pub fn new(memory: Bytes, cpus: u32) -> Self {
        Self { memory, cpus, ..Self::default() }
    }

    /// Whether it differs from an ordinary machine in more than memory and processors, so that
    /// only a simulated address space can stand in for it.
    pub fn is_simulated(&self) -> bool {
        *self != Self::new(self.memory, self.cpus)
    }

    /// What it has that no process on an ordinary x86-64 machine can be shown, if anything. A
    /// process can be told of other memory and processors, and can take addresses beforehand.
    pub fn needs_simulation(&self) -> Option<&'static str> {
        let ordinary = Self::default();
        let features = [
            (self.bits != ordinary.bits, "another address width"),
            (self.page_size != ordinary.page_size, "another page size"),
            (self.large_page_size.is_some(), "a pool of large pages"),
            (!self.failed_requests.is_empty(), "a failed request for address space"),
        ];
        features.into_iter().find_map(|(has, feature)| has.then_some(feature))
    }
}

/// A range of addresses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Extent {
    /// The first address, as its distance from zero.
    pub start: Bytes,
    /// The length.
    pub size: Bytes,
}
