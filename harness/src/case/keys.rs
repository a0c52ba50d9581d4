//! The keys that `expect` may name.

use std::sync::LazyLock;

use heapspec_spec::Level;
use indexmap::IndexSet;
use serde_json::{Value, json};

/// The words that a key may have, or none if it is a number.
pub(super) type Words = &'static [&'static str];

const NUMBER: Words = &[];

/// Stands for the level of the case's collector.
pub(super) const COLLECTOR: Level = Level::Serial;

/// Every key, with its level. `*` is a name of the case's own.
const KEYS: &[(&str, Level, Words)] = &[
    (
        "collector",
        Level::Sizing,
        &["serial", "parnew", "parallel", "cms", "g1", "z", "shenandoah", "epsilon"],
    ),
    ("heap.initial", Level::Sizing, NUMBER),
    ("heap.max", Level::Sizing, NUMBER),
    ("young.max", Level::Sizing, NUMBER),
    ("eden.used", COLLECTOR, NUMBER),
    ("eden.capacity", Level::Sizing, NUMBER),
    ("eden.max", Level::Sizing, NUMBER),
    ("from.used", COLLECTOR, NUMBER),
    ("from.capacity", Level::Sizing, NUMBER),
    ("from.max", Level::Sizing, NUMBER),
    ("to.used", COLLECTOR, NUMBER),
    ("to.capacity", Level::Sizing, NUMBER),
    ("to.max", Level::Sizing, NUMBER),
    ("old.used", COLLECTOR, NUMBER),
    ("old.capacity", Level::Sizing, NUMBER),
    ("old.max", Level::Sizing, NUMBER),
    ("region_size", Level::Sizing, NUMBER),
    ("reservation.start", Level::Reservation, NUMBER),
    ("reservation.size", Level::Reservation, NUMBER),
    ("reservation.prefix", Level::Reservation, NUMBER),
    ("oops.mode", Level::Oops, &["off", "unscaled", "zero-based", "disjoint", "heap-based"]),
    ("oops.shift", Level::Oops, NUMBER),
    ("oops.base", Level::Oops, NUMBER),
    ("layout.*.size", Level::Layout, NUMBER),
    ("layout.*.base", Level::Layout, NUMBER),
    ("layout.*.fields.*", Level::Layout, NUMBER),
    ("layout.*.statics.*", Level::Layout, NUMBER),
    ("layout.*.statics_size", Level::Layout, NUMBER),
    ("collections.young", COLLECTOR, NUMBER),
    ("collections.full", COLLECTOR, NUMBER),
    ("tenuring_threshold", COLLECTOR, NUMBER),
    ("regions.eden", COLLECTOR, NUMBER),
    ("regions.survivor", COLLECTOR, NUMBER),
    ("regions.old", COLLECTOR, NUMBER),
    ("regions.humongous", COLLECTOR, NUMBER),
    ("regions.free", COLLECTOR, NUMBER),
    ("objects.*.space", COLLECTOR, &["eden", "from", "to", "old", "humongous"]),
    ("objects.*.age", COLLECTOR, NUMBER),
    ("objects.*.offset", COLLECTOR, NUMBER),
    ("objects.*.oop", Level::Oops, NUMBER),
    ("weak.*", Level::Weak, &["cleared", "kept", "either"]),
    ("cleared_weaks", Level::Weak, NUMBER),
    ("lingering", Level::Weak, NUMBER),
    ("cleared_slots.*", Level::Weak, NUMBER),
    ("finalizers.*", Level::Finalize, &["run", "waiting", "either"]),
    ("finalized", Level::Finalize, NUMBER),
    ("queue.*", Level::References, &["enqueued", "absent", "either"]),
    ("enqueued", Level::References, NUMBER),
    ("metaspace.used", Level::Metaspace, NUMBER),
    ("metaspace.threshold", Level::Metaspace, NUMBER),
    ("metaspace.max", Level::Metaspace, NUMBER),
    ("metaspace.class_space", Level::Metaspace, NUMBER),
    ("moved", Level::Graph, NUMBER),
    ("footprint", Level::Reclaim, NUMBER),
    ("footprint_growth", Level::Reclaim, NUMBER),
    ("census", Level::Reclaim, NUMBER),
    ("distinct_hashes", Level::Graph, NUMBER),
];

/// A key, or the beginning of several. It has the level and the words of the first of them.
#[derive(Debug)]
pub(super) struct Key {
    pub(super) parts: Vec<&'static str>,
    pub(super) level: Level,
    pub(super) words: Words,
    pub(super) below: Vec<Key>,
}

impl Key {
    /// `expect` itself.
    pub(super) fn top() -> &'static Self {
        static TOP: LazyLock<Key> = LazyLock::new(|| Key::new(Vec::new()));
        &TOP
    }

    fn new(parts: Vec<&'static str>) -> Self {
        let all =
            KEYS.iter().map(|&(key, level, words)| (Vec::from_iter(key.split('.')), level, words));
        let all: Vec<_> = all.filter(|(key, ..)| key.starts_with(&parts)).collect();
        let next: IndexSet<_> =
            all.iter().filter_map(|(key, ..)| key.get(..=parts.len())).collect();
        let below = next.into_iter().map(|parts| Self::new(parts.to_vec())).collect();
        Self { parts, level: all[0].1, words: all[0].2, below }
    }

    pub(super) fn last_part(&self) -> &'static str {
        self.parts.last().copied().unwrap_or_default()
    }
}

/// The JSON Schema of an `expect`.
pub(super) fn schema() -> Value {
    let mut schema = json!({});
    for (pattern, _, words) in KEYS {
        let leaf = pattern.split('.').fold(&mut schema, |map, part| {
            map["type"] = json!(["object", "null"]);
            if part == "*" {
                return &mut map["additionalProperties"];
            }
            map["additionalProperties"] = false.into();
            &mut map["properties"][part]
        });
        *leaf = match words {
            [] => json!({"type": ["integer", "string", "null"]}),
            words => json!({"anyOf": [{"enum": words}, {"type": "null"}]}),
        };
    }
    schema
}
