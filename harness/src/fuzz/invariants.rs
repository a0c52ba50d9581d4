//! Programs for several workers and mutators. No figure of theirs is specified, so only the model
//! judges them.

use fastrand::Rng;
use heapspec_spec::Profile::{self, Jdk7, Jdk25};
use serde_json::{Value, json};

use super::{
    Feature, K,
    collectors::{Row, Tuning, tuned},
    pick,
    program::{Move, Recipe, Shapes, classes},
};

const TUNING: Tuning = &[
    (60, "MaxTenuringThreshold=", &["0", "1", "2", "15"], Jdk7),
    (50, "SurvivorRatio=", &["1", "30"], Jdk7),
    (50, "YoungPLABSize=", &["258", "1000", "20000"], Jdk7),
    (50, "OldPLABSize=", &["16", "300", "20000"], Jdk7),
    (30, "", &["-UseAdaptiveSizePolicy"], Jdk7),
    (20, "", &["-UseTLAB"], Jdk7),
    (20, "", &["-UseCompressedOops", "ObjectAlignmentInBytes=16"], Jdk7),
    (30, "", &["+UseCompactObjectHeaders"], Jdk25),
];

/// Live data stays well below the maximum heap, but may be several times the initial one.
pub(super) fn program(rng: &mut Rng, row: &Row, profile: Profile, features: &[Feature]) -> Value {
    let (young, workers) = (rng.u64(2..=6), pick(rng, &[2, 3, 4, 8]));
    let sizes = format!("-Xms{}m -Xmx64m -Xmn{young}m", young + rng.u64(2..=8));
    let mut flags = vec![format!("{} {sizes} -XX:-UseGCOverheadLimit", row.switch)];
    flags.push(format!("-XX:ParallelGCThreads={workers}"));
    flags.extend(tuned(TUNING, profile, rng));
    let recipe = Recipe {
        steps: 200,
        moves: vec![
            (Move::Garbage, 6),
            (Move::Small, 6),
            (Move::Large, 2),
            (Move::Link, 8),
            (Move::Graph, 2),
            (Move::Churn, 3),
            (Move::Threads, 1),
            (Move::DropSmall, 1),
            (Move::DropLarge, 1),
            (Move::Hash, 1),
            (Move::YoungGc, 1),
            (Move::FullGc, 1),
        ],
        small: 0..16 * K,
        large: 16 * K..2048 * K,
        huge: 0..1,
        garbage: 0..1024 * K,
        grain: 1,
        small_roots: 4,
        shapes: Shapes::Any,
        large_roots: 6,
    };
    json!({"flags": flags, "classes": classes(), "steps": recipe.steps_with(features, rng)})
}
