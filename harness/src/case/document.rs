//! The keys of a case, as they are written.

use std::collections::BTreeMap;

use heapspec_spec::{Bytes, Extent, Host, Setup, Trait};
use schemars::JsonSchema;
use serde::{Deserialize, de::IgnoredAny};

use super::{
    classes::Declarations,
    expect::Expect,
    step::Step,
    words::{Citation, CommandLine, Size, Span},
};
use crate::yaml::Placed;

/// A portable case's limit, unless it gives its own.
const DEFAULT_LIMIT: Bytes = Bytes::mib(256);

/// A heapspec case.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Case")]
pub(super) struct Document {
    /// The last part of the case's id.
    pub(super) name: String,
    /// What the case shows, in a sentence.
    pub(super) about: Option<String>,
    /// The rules that apply in it.
    #[serde(default)]
    pub(super) rules: Vec<Citation>,
    /// The rules whose boundary it stays just short of.
    #[serde(default)]
    pub(super) just_misses: Vec<Citation>,
    /// The traits that it needs, beyond those of its rules and steps.
    #[serde(default)]
    pub(super) needs: Vec<Trait>,
    /// A portable case's heap limit.
    pub(super) limit: Option<Placed<Size>>,
    /// The profiles that it holds for, or spans of them.
    pub(super) profiles: Option<Vec<Span>>,
    /// What one would type after `java`.
    flags: Option<Vec<CommandLine>>,
    /// Variables such as `JAVA_TOOL_OPTIONS`.
    environment: Option<BTreeMap<String, String>>,
    /// What the process may use.
    host: Option<Machine>,
    /// The live bytes at the bottom of the old generation when the steps begin.
    pub(super) resident: Option<Size>,
    /// Whether the heap must refuse to start.
    pub(super) refused: Option<bool>,
    /// Instance classes, by name.
    #[serde(default)]
    pub(super) classes: Declarations,
    /// What to do.
    #[serde(default)]
    pub(super) steps: Vec<Placed<Step>>,

    // These are gone once a document is expanded. They stand here for the schema, and so that a
    // mistyped one is recognised.
    /// Short for a last step that expects this.
    #[serde(rename = "expect")]
    _expect: Option<Expect>,
    /// What each `$name` stands for.
    #[serde(rename = "with")]
    #[schemars(with = "Option<BTreeMap<String, serde_json::Value>>")]
    _with: Option<IgnoredAny>,
    /// Variations on the case, by name.
    #[serde(rename = "rows")]
    #[schemars(with = "Option<BTreeMap<String, serde_json::Value>>")]
    _rows: Option<IgnoredAny>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Machine {
    memory: Option<Size>,
    cpus: Option<std::num::NonZeroU32>,
    bits: Option<Bits>,
    page_size: Option<Size>,
    large_page_size: Option<Size>,
    #[serde(default)]
    occupied: Vec<Range>,
    #[serde(default)]
    failed_requests: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename = "Width")]
#[schemars(with = "u32")]
enum Bits {
    #[serde(rename = "32")]
    Narrow = 32,
    #[serde(rename = "64")]
    Wide = 64,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Range {
    start: Size,
    size: Size,
}

impl Document {
    /// Whether it has a key that only a JVM could make sense of.
    pub(super) fn is_for_a_jvm(&self) -> bool {
        self.profiles.is_some()
            || self.flags.is_some()
            || self.environment.is_some()
            || self.host.is_some()
            || self.resident.is_some()
            || self.refused.is_some()
    }

    /// How to start the heap, but for the profile.
    pub(super) fn setup(&self, portable: bool) -> Setup {
        let mut setup = Setup::default();
        setup.limit = portable.then(|| self.limit.as_deref().map_or(DEFAULT_LIMIT, |size| size.0));
        setup.flags = self.flags.iter().flatten().flat_map(|words| words.0.clone()).collect();
        setup.environment = self.environment.clone().unwrap_or_default();
        setup.host = self.host.as_ref().map(Machine::host).unwrap_or_default();
        setup
    }
}

impl Machine {
    fn host(&self) -> Host {
        let extent = |range: &Range| Extent { start: range.start.0, size: range.size.0 };
        let mut host = Host::default();
        host.memory = self.memory.map_or(host.memory, |size| size.0);
        host.cpus = self.cpus.map_or(host.cpus, u32::from);
        host.bits = self.bits.map_or(host.bits, |bits| bits as u32);
        host.page_size = self.page_size.map_or(host.page_size, |size| size.0);
        host.large_page_size = self.large_page_size.map(|size| size.0);
        host.occupied = self.occupied.iter().map(extent).collect();
        host.failed_requests = self.failed_requests.clone();
        host
    }
}
