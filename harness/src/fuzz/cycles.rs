//! Steps that try to hide objects from a cycle.
//!
//! Two long arrays, the *tables*, hold objects that nothing else refers to. A collector takes many
//! steps to scan them, so that some of their elements are behind it and some ahead.

use fastrand::Rng;
use serde_json::{Value, json};

use super::{pick, program::together};

const LENGTH: u64 = 200;
const BATCH: u64 = 25;
const WEAKS: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Move {
    Stage,
    /// Puts new objects in a table.
    Stock,
    /// Moves an element, and clears its former place.
    Hide,
    /// The same by a bulk copy.
    HideMany,
    /// Moves a reference between a table and one of the program's other objects.
    Exchange,
    /// Makes a weak reference to an element, and cuts the element off.
    Abandon,
    Revive,
}

impl Move {
    pub(super) fn step(self, slot: &str, root: &str, rng: &mut Rng) -> Value {
        let [one, other] =
            [(); 2].map(|()| format!("t{}[{}]", rng.u8(..2), rng.u64(..=LENGTH - BATCH)));
        let (weak, clear) = (format!("v{}", rng.u64(..WEAKS)), json!({"set": one, "to": null}));
        match self {
            Self::Stage => match pick(
                rng,
                &["begin", "begin", "step", "step", "step", "marked", "sweeping", "finish"],
            ) {
                "step" => json!({"cycle": "step", "times": 1 << rng.u8(..6)}),
                stage => json!({"cycle": stage}),
            },
            Self::Stock => stock(rng.u8(..2), rng.u64(..=LENGTH - BATCH), BATCH),
            Self::Hide => together([json!({"move": one, "to": other}), clear]),
            Self::HideMany => {
                let copy = |from: &str, to| json!({"copy": from, "to": to, "count": BATCH});
                together([copy(&one, &other), copy("empty[0]", &one)])
            }
            Self::Exchange => match rng.u8(..3) {
                0 => json!({"move": one, "to": slot}),
                1 => json!({"move": slot, "to": one}),
                _ => json!({"set": one, "to": root}),
            },
            Self::Abandon => together([
                json!({"new": "Node", "as": "x"}),
                json!({"get": one, "as": "x", "if_set": true}),
                json!({"weak": "x", "as": weak}),
                json!({"drop": "x"}),
                clear,
            ]),
            Self::Revive => json!({"upgrade": weak, "into": one}),
        }
    }
}

/// Makes the tables, with old objects in them, and the weak references if the heap has any.
pub(super) fn prologue(has_weaks: bool) -> Vec<Value> {
    let arrays =
        ["t0", "t1", "empty"].map(|name| json!({"new": format!("ref[{LENGTH}]"), "as": name}));
    let weaks =
        (0..WEAKS).filter(|_| has_weaks).map(|it| json!({"weak": "empty", "as": format!("v{it}")}));
    let contents = [stock(0, 0, LENGTH), stock(1, 0, LENGTH), json!({"gc": "full"})];
    arrays.into_iter().chain(weaks).chain(contents).collect()
}

fn stock(table: u8, from: u64, count: u64) -> Value {
    let steps = json!([{"list": "Node", "length": 2, "as": "x"}, {"set": format!("t{table}[$i]"), "to": "x"}, {"drop": "x"}]);
    json!({"repeat": count, "index": "i", "from": from, "steps": steps})
}
