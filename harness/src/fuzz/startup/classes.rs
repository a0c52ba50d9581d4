//! Random class hierarchies and arrays, under random layout flags.

use std::iter;

use fastrand::Rng;
use heapspec_spec::{Kind, Loader, Profile};
use serde_json::{Map, Value, json};

use super::{holds_for, pick};

/// How many classes one start of a heap lays out.
const CLASSES: usize = 250;
const ARRAYS: usize = 12;
const MAX_DEPTH: usize = 8;
const LOADERS: [Loader; 3] = [Loader::Boot, Loader::Platform, Loader::Application];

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
const CONTENDED_FLAGS: &[(&str, &[&str])] = &[
    (
        "jdk8+",
        &["-RestrictContended", "-RestrictContended", "-RestrictContended", "-EnableContended"],
    ),
    ("jdk8+", &["ContendedPaddingWidth=0", "ContendedPaddingWidth=8", "ContendedPaddingWidth=72"]),
];

/// A case that expects the layout of every class, then of some arrays, with the values left blank.
/// With `java`, some classes have static fields and `@Contended`.
pub(in crate::fuzz) fn case(rng: &mut Rng, profile: Profile, java: bool) -> Value {
    let arrays = (0..ARRAYS).map(|_| {
        let array = format!("{}[{}]", pick(rng, Kind::ALL), rng.u32(..40));
        json!({ array: { "size": null, "base": null } })
    });
    let layouts = iter::once(Value::Null).chain(arrays);
    let steps: Vec<_> = layouts.map(|layout| json!({ "expect": { "layout": layout } })).collect();
    json!({ "flags": flags(rng, profile, java), "classes": hierarchy(rng, java), "steps": steps })
}

fn hierarchy(rng: &mut Rng, java: bool) -> Map<String, Value> {
    let (mut classes, mut depths, mut loaders) = (Map::new(), Vec::new(), Vec::new());
    for number in 0..CLASSES {
        let mut class = json!({ "fields": fields(rng, &format!("f{number}")) });
        let superclass = superclass(rng, &depths);
        if let Some(superclass) = superclass {
            class["extends"] = format!("C{superclass}").into();
        }
        depths.push(superclass.map_or(0, |superclass| depths[superclass] + 1));
        if java {
            // A loader sees the classes of those before it.
            let above = superclass.map_or(0, |superclass| loaders[superclass]);
            loaders.push(if rng.u8(..4) == 0 { rng.usize(above..LOADERS.len()) } else { above });
            class["loader"] = json!(LOADERS[loaders[number]]);
            if rng.u8(..4) == 0 {
                class["statics"] = fields(rng, "s").into();
            }
            if rng.u8(..6) == 0 {
                add_contended(rng, &mut class);
            }
        }
        classes.insert(format!("C{number}"), class);
    }
    classes
}

/// Annotates the class, some of its fields, or both.
fn add_contended(rng: &mut Rng, class: &mut Value) {
    let lists = ["fields", "statics"].into_iter().filter_map(|list| class[list].as_object());
    let mut groups = vec![Vec::new(); 4];
    let share = pick(rng, &[0, 2, 5, 10]);
    for field in lists.flat_map(Map::keys) {
        if rng.u8(..10) < share {
            groups[rng.usize(..4)].push(field.clone());
        }
    }
    class["contended"] = (rng.u8(..3) == 0).into();
    class["contended_fields"] = json!(groups[0]);
    class["contended_groups"] = json!({ "a": groups[1], "b": groups[2], "c": groups[3] });
}

fn flags(rng: &mut Rng, profile: Profile, java: bool) -> Vec<String> {
    let mut flags = vec!["-Xms64m -Xmx64m -XX:-UseTLAB".to_owned()];
    for (profiles, settings) in FLAGS.iter().chain(if java { CONTENDED_FLAGS } else { &[] }) {
        if holds_for(profiles, profile) && rng.u8(..3) == 0 {
            flags.push(format!("-XX:{}", pick(rng, settings)));
        }
    }
    flags
}

/// Fields of a few kinds only, since gaps stay open only where some widths are missing.
fn fields(rng: &mut Rng, prefix: &str) -> Map<String, Value> {
    let kinds: Vec<_> =
        (0..rng.usize(1..8)).map(|_| pick(rng, Kind::ALL)).chain([Kind::Ref]).collect();
    let most = pick(rng, &[2, 4, 8, 20]);
    let count = rng.usize(..=most);
    let field = |field| (format!("{prefix}_{field}"), json!(pick(rng, &kinds)));
    (0..count).map(field).collect()
}

/// Usually one of the last few classes, so that lines of descent grow long.
fn superclass(rng: &mut Rng, depths: &[usize]) -> Option<usize> {
    let candidate = depths.len().checked_sub(rng.usize(1..10))?;
    (depths[candidate] < MAX_DEPTH && rng.u8(..4) != 0).then_some(candidate)
}
