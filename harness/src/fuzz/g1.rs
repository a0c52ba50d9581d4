//! Programs for the level `g1`. The small objects fit in one survivor region together, and the large
//! ones are humongous.

use fastrand::Rng;
use heapspec_spec::{
    Bytes,
    Profile::{self, Jdk7, Jdk11, Jdk25},
};
use serde_json::{Value, json};

use super::{
    K, M,
    collectors::{Tuning, tuned},
    pick,
    program::{Move, Recipe, Shapes, classes},
};

const EXACT: &str = "-XX:+UseG1GC -XX:ParallelGCThreads=1 -XX:-UseTLAB -XX:ParallelGCBufferWastePct=0 \
    -XX:MarkSweepDeadRatio=0 -XX:InitiatingHeapOccupancyPercent=100 -XX:G1MixedGCCountTarget=1 \
    -XX:G1HeapWastePercent=0 -XX:+UnlockExperimentalVMOptions -XX:G1OldCSetRegionThresholdPercent=100";

const TUNING: Tuning = &[
    (100, "", &["-G1UseAdaptiveIHOP"], Jdk11),
    (70, "MaxTenuringThreshold=", &["0", "1", "2", "3", "6", "15"], Jdk7),
    (70, "TargetSurvivorRatio=", &["0", "1", "5", "10", "25", "90"], Jdk7),
    (60, "SurvivorRatio=", &["1", "2", "3"], Jdk7),
    (15, "", &["-UseCompressedOops", "ObjectAlignmentInBytes=16"], Jdk7),
    (15, "", &["+UseCompactObjectHeaders"], Jdk25),
    (10, "MinTLABSize=", &["1k", "4k"], Jdk7),
];

pub(super) fn program(rng: &mut Rng, profile: Profile) -> Value {
    let region = pick(rng, &[M, M, M, 2 * M]);
    let (size, young) = (Bytes(region), Bytes(region * rng.u64(3..=8)));
    let heap = Bytes(region * 400);
    let mut flags =
        vec![format!("{EXACT} -Xms{heap} -Xmx{heap} -Xmn{young} -XX:G1HeapRegionSize={size}")];
    flags.extend(tuned(TUNING, profile, rng));
    let mut in_some = |percent: u8, weight| if rng.u8(..100) < percent { weight } else { 0 };
    let moves = vec![
        (Move::Garbage, 30),
        (Move::Small, 12),
        (Move::Large, in_some(80, 3)),
        (Move::List, 1),
        (Move::Link, in_some(75, 8)),
        (Move::DropSmall, 4),
        (Move::DropLarge, 3),
        (Move::Hash, in_some(50, 1)),
        (Move::YoungGc, in_some(70, 2)),
        (Move::FullGc, in_some(60, 1)),
        (Move::WholeCycle, in_some(if profile > Jdk7 { 60 } else { 0 }, 1)),
    ];
    let small_roots = rng.u64(1..=6);
    let recipe = Recipe {
        steps: 600,
        moves,
        small: 0..region / small_roots / rng.u64(3..8),
        small_roots,
        shapes: Shapes::Any,
        large: region / 2..3 * region,
        large_roots: 6,
        huge: 0..1,
        garbage: 0..region / 2 + 8,
        grain: pick(rng, &[1, 1, 2 * K, 64 * K, 256 * K]),
    };
    json!({"flags": flags, "resident": region, "classes": classes(), "steps": recipe.steps(rng)})
}
