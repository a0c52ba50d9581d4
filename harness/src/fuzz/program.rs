//! Random programs: objects that are made, linked and dropped, in phases of differing temper.

use std::{collections::BTreeSet, ops::Range};

use fastrand::Rng;
use serde_json::{Value, json};

use super::{Feature, cycles, pick};

/// The usual size of an array's header, which lengths leave room for.
const HEADER: u64 = 16;
/// The elements that every `ref` array has, and that steps may set.
const SLOTS: u64 = 4;
const PHASE: Range<usize> = 20..120;

/// What one step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Move {
    Garbage,
    Small,
    Large,
    Huge,
    List,
    Link,
    /// Makes many objects that refer to one another.
    Graph,
    Churn,
    /// Has several mutators make graphs and garbage at once.
    Threads,
    DropSmall,
    DropLarge,
    Hash,
    Weaken,
    YoungGc,
    FullGc,
    /// Roots what a slot holds, if anything.
    Load,
    /// A whole cycle, and the young collections that G1 needs to finish with it.
    WholeCycle,
    /// Something of [`cycles`].
    InCycle(cycles::Move),
    Use(Feature),
}

/// What the small objects are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shapes {
    /// Nodes in short lists, and arrays that may be smaller than [`Recipe::small`] says.
    Any,
    /// Nodes in long lists, and arrays that are not.
    NodesOrSized,
}

/// What a program is made of.
#[derive(Clone, Debug)]
pub(super) struct Recipe {
    pub(super) steps: usize,
    /// Each move with its weight, which a phase may then mute or double.
    pub(super) moves: Vec<(Move, u32)>,
    /// The sizes of the objects that are linked to one another.
    pub(super) small: Range<u64>,
    /// The sizes of the arrays that only a root holds.
    pub(super) large: Range<u64>,
    pub(super) huge: Range<u64>,
    pub(super) garbage: Range<u64>,
    /// What array sizes are multiples of, or a word away from. A coarse grain makes exact fits likely.
    pub(super) grain: u64,
    /// How many roots there are for each kind of small object.
    pub(super) small_roots: u64,
    pub(super) shapes: Shapes,
    pub(super) large_roots: u64,
}

/// The classes that programs use.
pub(super) fn classes() -> Value {
    json!({"Node": {"fields": {"left": "ref", "right": "ref", "value": "long"}}})
}

impl Recipe {
    /// A program. Some steps may name a root that holds nothing: [`prune`] removes those.
    pub(super) fn steps(&self, rng: &mut Rng) -> Vec<Value> {
        let mut steps = Vec::new();
        while steps.len() < self.steps {
            let deck = self.deck(rng);
            for _ in 0..rng.usize(PHASE) {
                steps.push(self.step(pick(rng, &deck), rng));
            }
        }
        steps
    }

    /// A program that uses some features as well.
    pub(super) fn steps_with(mut self, features: &[Feature], rng: &mut Rng) -> Vec<Value> {
        self.moves.extend(features.iter().map(|&it| (Move::Use(it), it.weight())));
        let mut steps = self.steps(rng);
        // These are slow, so a program has a few wherever they fall.
        for (feature, kind) in [
            (Feature::Threads, Move::Threads),
            (Feature::Exhaustion, Move::Use(Feature::Exhaustion)),
        ] {
            for _ in (0..3).filter(|_| features.contains(&feature)) {
                steps.insert(rng.usize(..steps.len()), self.step(kind, rng));
            }
        }
        features.iter().flat_map(|it| it.prologue()).chain(steps).collect()
    }

    /// The moves of one phase, each as often as it is likely.
    fn deck(&self, rng: &mut Rng) -> Vec<Move> {
        let copies = |&(kind, weight): &(Move, u32)| vec![kind; (weight * rng.u32(..3)) as usize];
        self.moves.iter().flat_map(copies).chain([Move::Garbage]).collect()
    }

    /// A root's letter tells what it holds: a node, a `ref` array, a small array or a large one.
    fn step(&self, kind: Move, rng: &mut Rng) -> Value {
        let (number, other) = (rng.u64(..self.small_roots), rng.u64(..self.small_roots));
        let small = format!("{}{other}", pick(rng, &['n', 'r', 's', 's']));
        let large = format!("b{}", rng.u64(..self.large_roots));
        match kind {
            Move::Garbage => json!({"new": self.bytes(&self.garbage, rng)}),
            Move::Small => json!({"new": self.small_type(&small, rng), "as": small}),
            Move::Large => json!({"new": self.bytes(&self.large, rng), "as": large}),
            Move::Huge => json!({"new": self.bytes(&self.huge, rng), "as": large}),
            Move::List => {
                let longest = if self.shapes == Shapes::Any { 64 } else { 400 };
                let length = rng.u64(1..=(self.small.end / 32).clamp(1, longest));
                json!({"list": "Node", "length": length, "as": format!("n{number}")})
            }
            Move::Link => {
                json!({"set": slot(number, rng), "to": (rng.u8(..4) > 0).then_some(small)})
            }
            Move::Load => {
                json!({"get": slot(number, rng), "as": format!("s{other}"), "if_set": true})
            }
            Move::WholeCycle => {
                json!({"repeat": 1, "steps": [{"gc": "cycle"}, {"gc": "young"}, {"gc": "young"}]})
            }
            Move::InCycle(kind) => kind.step(&slot(number, rng), &small, rng),
            Move::Use(feature) => {
                let second = format!("{}{number}", pick(rng, &['n', 'r', 's']));
                feature.step(&slot(number, rng), [&small, &second], rng)
            }
            Move::Graph => graph(&format!("g{}", number % 2), rng.u64(1..3000), rng),
            Move::Churn => {
                json!({"churn": format!("g{}", number % 2), "times": 300, "seed": rng.u32(..)})
            }
            Move::Threads => {
                let garbage = json!({"repeat": 12, "steps": [{"new": "byte[50k]"}]});
                let churn = json!({"churn": "own", "times": 100, "seed": rng.u32(..)});
                let steps =
                    [graph("own", 300, rng), garbage.clone(), churn.clone(), garbage, churn];
                json!({"threads": rng.u8(2..=4), "steps": steps})
            }
            Move::DropSmall => json!({"drop": small}),
            Move::DropLarge => json!({"drop": large}),
            Move::Hash => json!({"hash": small}),
            Move::Weaken => json!({"weak": small, "as": format!("w{}", rng.u32(..))}),
            Move::YoungGc => json!({"gc": "young"}),
            Move::FullGc => json!({"gc": "full"}),
        }
    }

    fn small_type(&self, root: &str, rng: &mut Rng) -> String {
        match root.as_bytes()[0] {
            b'n' => "Node".to_owned(),
            b'r' if self.shapes == Shapes::NodesOrSized => {
                format!("ref[{}]", (self.small.start / 4).max(rng.u64(self.small.clone()) / 8))
            }
            b'r' => format!("ref[{}]", SLOTS + rng.u64(self.small.clone()) / 32),
            _ => self.bytes(&self.small, rng),
        }
    }

    fn bytes(&self, sizes: &Range<u64>, rng: &mut Rng) -> String {
        let size = rng.u64(sizes.clone());
        let rounded = size / self.grain * self.grain + pick(rng, &[0, 0, 0, 8]);
        let size = if rounded > sizes.start { rounded } else { size };
        format!("byte[{}]", size.saturating_sub(HEADER))
    }
}

/// Several steps as one, which shrinking keeps or removes as a whole.
pub(super) fn together<const N: usize>(steps: [Value; N]) -> Value {
    json!({"repeat": 1, "steps": steps.to_vec()})
}

fn slot(root: u64, rng: &mut Rng) -> String {
    match rng.u8(..3) {
        0 => format!("n{root}.left"),
        1 => format!("n{root}.right"),
        _ => format!("r{root}[{}]", rng.u64(..SLOTS)),
    }
}

fn graph(root: &str, size: u64, rng: &mut Rng) -> Value {
    json!({"graph": ["Node", "ref[3]", "byte[100]"], "size": size, "seed": rng.u32(..), "as": root})
}

/// Makes a step expect exhaustion, and then drops the large objects, so that the program can go on.
pub(super) fn exhaust(steps: &mut Vec<Value>, position: usize) {
    let roots = steps[..position].iter().filter_map(|step| step["as"].as_str());
    let large: BTreeSet<_> = roots.filter(|root| root.starts_with('b')).collect();
    let mut recovery = vec![json!({"new": steps[position]["new"], "exhausted": true})];
    recovery.extend(large.into_iter().map(|root| json!({"drop": root})));
    steps.splice(position..=position, recovery);
    prune(steps);
}

/// Removes the steps that use a root while it holds nothing, or a cycle that is not under way.
pub(super) fn prune(steps: &mut Vec<Value>) {
    let (mut held, mut is_in_cycle) = (BTreeSet::new(), false);
    steps.retain(|step| {
        let root = |key| step[key].as_str()?.split(['.', '[']).next().map(str::to_owned);
        let keys = "set to drop hash weak churn get move upgrade into key refer";
        let mut used = keys.split(' ').filter_map(root).chain(root("get").and(root("as")));
        let stage = step["cycle"].as_str();
        let is_timely = stage.is_none_or(|stage| (stage == "begin") != is_in_cycle);
        let sound = is_timely && used.all(|root| held.contains(&root));
        if sound {
            is_in_cycle = stage.map_or(is_in_cycle, |stage| stage != "finish");
            held.extend(root("as").or(root("new_table")).or(root("new_loader")));
            root("drop").map(|root| held.remove(&root));
        }
        sound
    });
}
