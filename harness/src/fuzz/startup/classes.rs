//! Random class hierarchies and arrays, under random layout flags.

use std::iter;

use fastrand::Rng;
use heapspec_spec::{Kind, Profile};
use serde_json::{Map, Value, json};

use super::{holds_for, pick};

/// How many classes one start of a heap lays out.
const CLASSES: usize = 250;
const ARRAYS: usize = 12;
const MAX_DEPTH: usize = 8;

/// Each flag's settings, with the profiles that have it.
const FLAGS: &[(&str, &[&str])] = &[
    ("jdk7+", &["-UseCompressedOops"]),
    ("jdk8+", &["-UseCompressedClassPointers"]),
    (
        "jdk7+",
        &["ObjectAlignmentInBytes=16", "ObjectAlignmentInBytes=64", "ObjectAlignmentInBytes=256"],
    ),
    ("jdk7-jdk11", &["FieldsAllocationStyle=0", "FieldsAllocationStyle=2"]),
    ("jdk7-jdk11", &["-CompactFields"]),
    ("jdk17-jdk21", &["-UseEmptySlotsInSupers"]),
    ("jdk25", &["+UseCompactObjectHeaders"]),
];

/// A case that expects the layout of every class, then of some arrays, with the values left blank.
pub(in crate::fuzz) fn case(rng: &mut Rng, profile: Profile) -> Value {
    let arrays = (0..ARRAYS).map(|_| {
        let array = format!("{}[{}]", pick(rng, Kind::ALL), rng.u32(..40));
        json!({ array: { "size": null, "base": null } })
    });
    let layouts = iter::once(Value::Null).chain(arrays);
    let steps: Vec<_> = layouts.map(|layout| json!({ "expect": { "layout": layout } })).collect();
    json!({ "flags": flags(rng, profile), "classes": hierarchy(rng), "steps": steps })
}

fn hierarchy(rng: &mut Rng) -> Map<String, Value> {
    let (mut classes, mut depths) = (Map::new(), Vec::new());
    for number in 0..CLASSES {
        let mut class = json!({ "fields": fields(rng, number) });
        let superclass = superclass(rng, &depths);
        if let Some(superclass) = superclass {
            class["extends"] = format!("C{superclass}").into();
        }
        depths.push(superclass.map_or(0, |superclass| depths[superclass] + 1));
        classes.insert(format!("C{number}"), class);
    }
    classes
}

fn flags(rng: &mut Rng, profile: Profile) -> Vec<String> {
    let mut flags = vec!["-Xms64m -Xmx64m -XX:-UseTLAB".to_owned()];
    for (profiles, settings) in FLAGS {
        if holds_for(profiles, profile) && rng.u8(..3) == 0 {
            flags.push(format!("-XX:{}", pick(rng, settings)));
        }
    }
    flags
}

/// Fields of a few kinds only, since gaps stay open only where some widths are missing.
fn fields(rng: &mut Rng, class: usize) -> Map<String, Value> {
    let kinds: Vec<_> =
        (0..rng.usize(1..8)).map(|_| pick(rng, Kind::ALL)).chain([Kind::Ref]).collect();
    let most = pick(rng, &[2, 4, 8, 20]);
    let count = rng.usize(..=most);
    let field = |field| (format!("f{class}_{field}"), json!(pick(rng, &kinds)));
    (0..count).map(field).collect()
}

/// Usually one of the last few classes, so that lines of descent grow long.
fn superclass(rng: &mut Rng, depths: &[usize]) -> Option<usize> {
    let candidate = depths.len().checked_sub(rng.usize(1..10))?;
    (depths[candidate] < MAX_DEPTH && rng.u8(..4) != 0).then_some(candidate)
}
