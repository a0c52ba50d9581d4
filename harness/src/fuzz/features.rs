//! Steps that use what a VM needs of its heap, and that go where collectors break.
//!
//! Each input has a random half of the features that its heap claims, so that none drowns the others.

use fastrand::Rng;
use heapspec_spec::{Description, Level, Trait};
use serde_json::{Value, json};
use strum::VariantArray;

use super::{K, pick, program::together};

/// The elements of the wide array, and the slots of the weak one.
const WIDE: u64 = 200 * K;
const WEAK_SLOTS: u64 = 8;

/// More finalizers than a program has steps.
const FINALIZERS: u64 = 2000;

/// Something that an input uses or leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is named as its level or trait is")]
pub enum Feature {
    Incremental,
    Threads,
    Exhaustion,
    WideArrays,
    LargeHeaps,
    WeakSlots,
    Finalize,
    Resurrection,
    Ephemeron,
    Pinning,
    Unloading,
    References,
    Strings,
}

impl Feature {
    /// A random half of those that a heap claims, of which only the portable unless `is_for_a_jvm`.
    pub(super) fn choose(rng: &mut Rng, heap: &Description, is_for_a_jvm: bool) -> Vec<Self> {
        let (level, has) = (|it| heap.levels.contains(&it), |it| heap.traits.contains(&it));
        let is_claimed = |feature: &Self| match feature {
            Self::Incremental => level(Level::Incremental) && !is_for_a_jvm,
            Self::Threads => level(Level::Threads),
            Self::Exhaustion => level(Level::Reclaim) && has(Trait::Limit),
            Self::WideArrays => true,
            Self::LargeHeaps => level(Level::Reclaim) && !is_for_a_jvm,
            Self::WeakSlots => level(Level::Weak) && has(Trait::WeakSlots),
            Self::Finalize => level(Level::Finalize),
            Self::Resurrection => level(Level::Finalize) && has(Trait::Resurrection),
            Self::Ephemeron => level(Level::Ephemeron),
            Self::Pinning => level(Level::Pinning),
            Self::Unloading => level(Level::Unloading),
            Self::References => level(Level::References) && is_for_a_jvm,
            Self::Strings => level(Level::Metaspace) && level(Level::Weak) && is_for_a_jvm,
        };
        Self::VARIANTS.iter().copied().filter(|it| rng.bool() && is_claimed(it)).collect()
    }

    /// How likely its steps are.
    pub(super) fn weight(self) -> u32 {
        match self {
            Self::Incremental | Self::Threads | Self::Exhaustion | Self::LargeHeaps => 0,
            Self::Pinning | Self::Strings => 1,
            _ => 6,
        }
    }

    /// Makes the roots that its steps use.
    pub(super) fn prologue(self) -> Vec<Value> {
        let array = |length, name| json!({"new": format!("ref[{length}]"), "as": name});
        match self {
            Self::WideArrays => vec![array(WIDE, "wide"), json!({"gc": "full"})],
            Self::WeakSlots => vec![json!({"new_weak_array": WEAK_SLOTS, "as": "slots"})],
            Self::Resurrection => vec![array(FINALIZERS, "saved")],
            Self::Ephemeron => vec![json!({"new_table": "e0"}), json!({"new_table": "e1"})],
            Self::Unloading => ["c0", "c1"].into_iter().flat_map(load).collect(),
            _ => Vec::new(),
        }
    }

    /// A step, given one of the program's slots and two of its roots.
    pub(super) fn step(self, slot: &str, [one, other]: [&str; 2], rng: &mut Rng) -> Value {
        let (number, choice) = (rng.u8(..2), rng.u8(..8));
        let (table, class, loaded) =
            (format!("e{number}"), format!("c{number}"), format!("s{number}"));
        let get = |slot: String| json!({"get": slot, "as": loaded, "if_set": true});
        match (self, choice) {
            (Self::WideArrays, ..3) => {
                json!({"set": format!("wide[{}]", rng.u64(..WIDE)), "to": one})
            }
            (Self::WideArrays, _) => scatter(rng),
            (Self::WeakSlots, ..5) => {
                json!({"set": format!("slots[{}]", rng.u64(..WEAK_SLOTS)), "to": one})
            }
            (Self::WeakSlots, 5..7) => get(format!("slots[{}]", rng.u64(..WEAK_SLOTS))),
            (Self::WeakSlots, _) => json!({"expect": {"cleared_slots": {"slots": "0.."}}}),
            (Self::Finalize | Self::Resurrection, ..5) => together([
                json!({"list": "Node", "length": rng.u8(1..9), "as": "x"}),
                json!({"finalize": "x"}),
                json!({"rename": "x", "as": format!("n{number}")}),
            ]),
            (Self::Finalize, _) => json!({"run": "finalizers"}),
            (Self::Resurrection, 5..7) => json!({"run": "finalizers", "into": "saved"}),
            (Self::Resurrection, _) => get(format!("saved[{}]", rng.u8(..20))),
            (Self::Ephemeron, ..5) => {
                json!({"associate": table, "key": one, "to": (choice > 0).then_some(other)})
            }
            (Self::Ephemeron, 5) => json!({"lookup": table, "key": one}),
            (Self::Ephemeron, 6) => json!({"set": slot, "to": table}),
            (Self::Ephemeron, _) if rng.u8(..4) == 0 => json!({"new_table": table}),
            (Self::Ephemeron, _) => chain(&table, rng),
            (Self::Pinning, _) => together([
                json!({"new": format!("int[{}]", 1 << rng.u8(..16)), "as": "x"}),
                json!({"pin": "x"}),
                json!({"gc": "full"}),
                json!({"unpin": "x"}),
                json!({"rename": "x", "as": format!("b{number}")}),
            ]),
            (Self::Unloading, ..3) => json!({"instantiate": class, "as": format!("n{number}")}),
            (Self::Unloading, 3..6) => json!({"set": format!("{class}.static"), "to": one}),
            (Self::Unloading, 6) => get(format!("{class}.static")),
            (Self::Unloading, _) => together(load(&class)),
            (Self::References, ..5) => {
                let kind = pick(rng, &["soft", "weak", "phantom"]);
                json!({"refer": one, "kind": kind, "as": format!("{kind}{number}")})
            }
            (Self::References, 5..7) => {
                json!({"upgrade": format!("{}{number}", pick(rng, &["soft", "weak"])), "into": slot})
            }
            (Self::References, _) => json!({"expect": {"enqueued": "0.."}}),
            (Self::Strings, _) => json!({"intern": format!("text {choice}"), "as": loaded}),
            (Self::Exhaustion, _) => together([
                json!({"new": "ref[4k]", "as": "x"}),
                json!({"fill": format!("byte[{}]", rng.u64(64 * K..1024 * K)), "into": "x", "at_least": 1}),
                json!({"drop": "x"}),
            ]),
            (Self::Incremental | Self::Threads | Self::LargeHeaps, _) => {
                unreachable!("the program has those moves")
            }
        }
    }
}

fn load(mirror: &str) -> [Value; 3] {
    [
        json!({"new_loader": "x"}),
        json!({"load": "Node", "by": "x", "as": mirror}),
        json!({"drop": "x"}),
    ]
}

/// Stores new objects all along a part of the wide array.
fn scatter(rng: &mut Rng) -> Value {
    let steps = json!([{"new": "Node", "as": "x"}, {"set": "wide[$i]", "to": "x"}, {"drop": "x"}]);
    json!({"repeat": 8, "index": "i", "from": rng.u64(..WIDE / 2), "by": 1 << rng.u8(..13), "steps": steps})
}

/// Ephemerons of which each has the one before for its value.
fn chain(table: &str, rng: &mut Rng) -> Value {
    let link = json!([{"new": "Node", "as": "y"}, {"associate": table, "key": "y", "to": "x"}, {"rename": "y", "as": "x"}]);
    together([
        json!({"list": "Node", "length": 2, "as": "x"}),
        json!({"repeat": rng.u8(1..12), "steps": link}),
        json!({"rename": "x", "as": "n0"}),
    ])
}
