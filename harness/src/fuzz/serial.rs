//! Programs for the levels `serial`, `parnew` and `cms`.

use fastrand::Rng;
use heapspec_spec::Profile::{self, Jdk7, Jdk11, Jdk25};
use serde_json::Value;

use super::{
    K,
    collectors::{Tuning, buffered, case, tlabs, tuned},
    geometry::Geometry,
    pick,
    program::{Move, Recipe},
};

const TUNING: Tuning = &[
    (60, "MaxTenuringThreshold=", &["0", "1", "2", "3", "4", "6", "15"], Jdk7),
    (70, "TargetSurvivorRatio=", &["0", "1", "5", "10", "15", "25", "90", "100"], Jdk7),
    (25, "PretenureSizeThreshold=", &["100k", "500001", "1m", "2m"], Jdk7),
    (40, "MinHeapFreeRatio=", &["0", "10", "25", "45"], Jdk7),
    (40, "MaxHeapFreeRatio=", &["45", "50", "60", "100"], Jdk7),
    (30, "MarkSweepAlwaysCompactCount=", &["1", "2", "3", "7"], Jdk7),
    (10, "", &["+AlwaysTenure", "+NeverTenure"], Jdk7),
    (15, "", &["-UseCompressedOops", "ObjectAlignmentInBytes=16"], Jdk7),
    (15, "", &["+UseCompactObjectHeaders"], Jdk25),
    (10, "", &["-ShrinkHeapInSteps"], Jdk11),
    (10, "MinHeapDeltaBytes=", &["0", "70000", "1m"], Jdk7),
    (10, "NewSizeThreadIncrease=", &["0", "300k"], Jdk7),
    (10, "PromotedPadding=", &["0", "1", "10"], Jdk7),
    (10, "AdaptiveSizePolicyWeight=", &["0", "35", "100"], Jdk7),
    (20, "TLABRefillWasteFraction=", &["1", "4", "1000"], Jdk7),
    (20, "TLABWasteIncrement=", &["0", "500"], Jdk7),
    (10, "MinTLABSize=", &["1k", "4k"], Jdk7),
];

pub(super) fn serial(rng: &mut Rng, profile: Profile) -> Value {
    let heap = Geometry::new(rng, 64 * K);
    let (flags, has_small) = start(&heap, rng, profile, "-XX:+UseSerialGC");
    case(flags, &heap.recipe(has_small, rng), rng)
}

pub(super) fn parnew(rng: &mut Rng, profile: Profile) -> Value {
    let collector = "-XX:+UseParNewGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB";
    let heap = Geometry::new(rng, 64 * K);
    let (flags, has_small) = start(&heap, rng, profile, collector);
    let recipe = heap.recipe(has_small, rng);
    with_buffers(flags, recipe, rng)
}

/// Old stays so roomy that no cycle starts by itself.
pub(super) fn cms(rng: &mut Rng, profile: Profile) -> Value {
    let collector = "-XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseBiasedLocking \
                     -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=100";
    let heap = Geometry::roomy(rng, 64 * K);
    let (mut flags, _) = start(&heap, rng, profile, collector);
    let mut recipe = heap.recipe(true, rng);
    recipe.moves.push((Move::FullGc, 1));
    if rng.bool() {
        // Cycles leave holes in unspecified places, so nothing is allocated straight in old.
        flags.retain(|flag| !flag.contains("Pretenure"));
        recipe.moves.retain(|&(kind, _)| kind != Move::Huge);
        recipe.moves.push((Move::WholeCycle, 1));
        recipe.large = recipe.large.start..recipe.large.start + 512 * K;
    }
    with_buffers(flags, recipe, rng)
}

fn with_buffers(mut flags: Vec<String>, mut recipe: Recipe, rng: &mut Rng) -> Value {
    let percent = pick(rng, &[0, 10, 10, 10, 3, 40]);
    flags.push(format!("-XX:ParallelGCBufferWastePct={percent}"));
    if percent > 0 {
        flags.extend(buffered(&mut recipe, rng));
    }
    case(flags, &recipe, rng)
}

/// A heap's flags, and whether its program is to have small objects.
fn start(heap: &Geometry, rng: &mut Rng, profile: Profile, collector: &str) -> (Vec<String>, bool) {
    let mut flags = vec![format!("{collector} {} {}", heap.flags, tlabs(rng))];
    flags.extend(tuned(TUNING, profile, rng));
    let dead_ratio = pick(rng, &[0, 0, 0, 0, 0, 0, 5, 5, 30, 60]);
    flags.push(format!("-XX:MarkSweepDeadRatio={dead_ratio}"));
    // Small objects are promoted in crowds, which soon leaves the dead space unspecified.
    let has_small = rng.u8(..100) < if dead_ratio == 0 { 90 } else { 25 };
    (flags, has_small)
}
