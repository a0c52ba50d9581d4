//! Programs for the level `parallel`, under the flags that make it exact.

use fastrand::Rng;
use heapspec_spec::Profile::{self, Jdk7, Jdk11, Jdk21, Jdk25};
use serde_json::Value;

use super::{
    K,
    collectors::{Tuning, buffered, case, tlabs, tuned},
    geometry::Geometry,
    pick,
};

const EXACT: &str = "-XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy \
                     -XX:HeapMaximumCompactionInterval=0";

const TUNING: Tuning = &[
    (60, "MaxTenuringThreshold=", &["0", "1", "2", "3", "4", "6", "15"], Jdk7),
    (20, "TargetSurvivorRatio=", &["1", "90"], Jdk7),
    (15, "PretenureSizeThreshold=", &["100k", "1m"], Jdk7),
    (15, "MinHeapFreeRatio=", &["0", "65"], Jdk7),
    (10, "", &["+AlwaysTenure", "+NeverTenure"], Jdk7),
    (15, "", &["-UseCompressedOops", "ObjectAlignmentInBytes=16"], Jdk7),
    (15, "", &["+UseCompactObjectHeaders"], Jdk25),
    (10, "MinHeapDeltaBytes=", &["0", "1m", "1100k"], Jdk7),
    (10, "PromotedPadding=", &["0", "1", "10"], Jdk7),
    (10, "SurvivorPadding=", &["0", "10"], Jdk7),
    (10, "AdaptiveSizePolicyWeight=", &["0", "35", "100"], Jdk7),
    (5, "", &["+DisableExplicitGC"], Jdk7),
];

pub(super) fn program(rng: &mut Rng, profile: Profile) -> Value {
    let heap = Geometry::new(rng, 512 * K);
    let mut fixed = format!("{EXACT} {} {}", heap.flags, tlabs(rng));
    let mut has_small = rng.u8(..100) < 90;
    if profile <= Jdk11 && rng.u8(..4) == 0 {
        let dead_ratio = pick(rng, &[0, 0, 5, 30]);
        fixed += &format!(" -XX:-UseParallelOldGC -XX:MarkSweepDeadRatio={dead_ratio}");
        has_small &= dead_ratio == 0;
    } else if profile == Jdk7 {
        fixed += " -XX:ParallelOldDeadWoodLimiterMean=100 -XX:MarkSweepDeadRatio=0";
    }
    let mut flags = vec![fixed];
    flags.extend(tuned(TUNING, profile, rng));
    flags.extend((profile <= Jdk21 && rng.bool()).then(|| "-XX:-ScavengeBeforeFullGC".into()));
    let mut recipe = heap.recipe(has_small, rng);
    flags.extend(buffered(&mut recipe, rng));
    case(flags, &recipe, rng)
}
