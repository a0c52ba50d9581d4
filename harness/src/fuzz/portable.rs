//! Programs for any heap, of those steps that it claims.

use fastrand::Rng;
use heapspec_spec::{Description, Level, Trait};
use serde_json::{Value, json};

use super::program::{Move, Recipe, Shapes, classes};
use super::{
    Feature, K,
    cycles::{self, Move::*},
};

/// Even if every small object stayed reachable, live data would be under a quarter of the limit.
pub(super) fn program(rng: &mut Rng, heap: &Description, features: &[Feature]) -> Value {
    let claims = |level| heap.levels.contains(&level);
    let has_cycles = features.contains(&Feature::Incremental);
    let scale = if features.contains(&Feature::LargeHeaps) { 6 } else { 1 };
    let moves = [
        (Move::Garbage, 4, claims(Level::Reclaim)),
        (Move::Small, 12, true),
        (Move::Large, 1, claims(Level::Reclaim)),
        (Move::List, 2, true),
        (Move::Link, 16, true),
        (Move::DropSmall, 3, true),
        (Move::DropLarge, 1, true),
        (Move::Hash, 1, heap.traits.contains(&Trait::Hash)),
        (Move::Weaken, 1, claims(Level::Weak)),
        (Move::YoungGc, 2, claims(Level::Generational)),
        (Move::FullGc, 1, true),
        (Move::Load, 3, true),
        (Move::InCycle(Stage), 12, has_cycles),
        (Move::InCycle(Stock), 1, has_cycles),
        (Move::InCycle(Hide), 16, has_cycles),
        (Move::InCycle(HideMany), 1, has_cycles && heap.traits.contains(&Trait::Copy)),
        (Move::InCycle(Exchange), 4, has_cycles),
        (Move::InCycle(Abandon), 2, has_cycles && claims(Level::Weak)),
        (Move::InCycle(Revive), 2, has_cycles && claims(Level::Weak)),
    ];
    let recipe = Recipe {
        steps: 1000,
        moves: moves.iter().filter(|it| it.2).map(|&(kind, weight, _)| (kind, weight)).collect(),
        small: 0..2 * K,
        large: 4 * K..512 * K * scale,
        huge: 0..1,
        garbage: 0..if claims(Level::Reclaim) { 1024 * K * scale } else { K },
        grain: 1,
        small_roots: rng.u64(2..=8),
        shapes: Shapes::Any,
        large_roots: 6,
    };
    let prologue = if has_cycles { cycles::prologue(claims(Level::Weak)) } else { Vec::new() };
    json!({"limit": format!("{}m", 32 * scale), "classes": classes(), "steps": ([prologue, recipe.steps_with(features, rng)].concat())})
}
