//! Programs for the `serial` level: small heaps, random flags, and many collections.
//!
//! They aim to keep outcomes independent of the order of traversal. The small objects fit in a
//! survivor space together, and the large ones not even alone.

use fastrand::Rng;
use heapspec_spec::{
    Bytes,
    Profile::{self, Jdk7, Jdk11, Jdk25},
};
use serde_json::{Value, json};

use super::{
    pick,
    program::{Move, Recipe, classes},
};

const K: u64 = 1 << 10;
const M: u64 = 1 << 20;

/// Flags: the percentage of programs that have each, the values to choose from, and the first
/// release that knows it.
const TUNING: &[(u8, &str, &[&str], Profile)] = &[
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

pub(super) fn program(rng: &mut Rng, profile: Profile) -> Value {
    let heap = Geometry::new(rng);
    let mut flags = vec![format!("-XX:+UseSerialGC {} {}", heap.flags, tlabs(rng))];
    for &(percent, name, values, since) in TUNING {
        if rng.u8(..100) < percent && profile >= since {
            flags.push(format!("-XX:{name}{}", pick(rng, values)));
        }
    }
    let dead_ratio = pick(rng, &[0, 0, 0, 0, 0, 0, 5, 5, 30, 60]);
    flags.push(format!("-XX:MarkSweepDeadRatio={dead_ratio}"));
    // Small objects are promoted in crowds, which soon leaves the dead space open.
    let has_small = rng.u8(..100) < if dead_ratio == 0 { 90 } else { 25 };
    let steps = heap.recipe(has_small, rng).steps(rng);
    let resident = pick(rng, &["1m", "1m", "1000000", "1700k"]);
    json!({"flags": flags, "resident": resident, "classes": classes(), "steps": steps})
}

/// Adaptive TLABs are left open, so there are fixed ones or none.
fn tlabs(rng: &mut Rng) -> String {
    match rng.usize(..10) {
        size @ 0..3 => format!("-XX:-ResizeTLAB -XX:TLABSize={}", ["4k", "64k", "300k"][size]),
        3 => "-XX:-ResizeTLAB".to_owned(),
        _ => "-XX:-UseTLAB".to_owned(),
    }
}

/// A heap's flags, and roughly the sizes that they give.
struct Geometry {
    flags: String,
    eden: u64,
    survivor: u64,
    /// What a survivor space can grow to.
    largest_survivor: u64,
    largest_old: u64,
}

impl Geometry {
    /// The young generation starts large enough for a JVM to boot without a collection.
    fn new(rng: &mut Rng) -> Self {
        let young = rng.u64(64..=96) * 64 * K;
        let ratio = rng.u64(1..=3);
        let follows_ratio = rng.u8(..4) == 0;
        let old = if follows_ratio { young * ratio } else { rng.u64(2..=12) * M };
        let initial = (young + old).next_multiple_of(2 * M);
        let max = initial + 2 * M * rng.u64(..=12) * u64::from(rng.u8(..4) > 0);
        let (sizes, largest_young) = match young + (max - initial) / 4 {
            _ if follows_ratio => (format!("-XX:NewRatio={ratio}"), max / (ratio + 1)),
            most if rng.u8(..4) == 0 => {
                (format!("-XX:NewSize={young} -XX:MaxNewSize={most}"), most)
            }
            _ => (format!("-Xmn{}", Bytes(young)), young),
        };
        let shares = pick(rng, &[2, 4, 6, 8, 8, 14]) + 2;
        let (xms, xmx) = (Bytes(initial), Bytes(max));
        Self {
            flags: format!("-Xms{xms} -Xmx{xmx} {sizes} -XX:SurvivorRatio={}", shares - 2),
            eden: young - 2 * young / shares,
            survivor: young / shares,
            largest_survivor: largest_young / shares,
            largest_old: max - largest_young,
        }
    }

    fn recipe(&self, has_small: bool, rng: &mut Rng) -> Recipe {
        let mut in_some = |percent: u8, weight| if rng.u8(..100) < percent { weight } else { 0 };
        let moves = vec![
            (Move::Garbage, 16),
            (Move::Small, 16 * u32::from(has_small)),
            (Move::Large, in_some(90, 5)),
            (Move::Huge, in_some(40, 1)),
            (Move::List, u32::from(has_small)),
            (Move::Link, in_some(75, 8)),
            (Move::DropSmall, 4),
            (Move::DropLarge, 5),
            (Move::Hash, in_some(50, 1)),
            (Move::YoungGc, in_some(50, 1)),
            (Move::FullGc, in_some(60, 1)),
        ];
        let small_roots = rng.u64(1..=6);
        let spread = self.eden.min(self.largest_old) / rng.u64(1..4);
        let large = self.largest_survivor + 8..self.largest_survivor + spread;
        Recipe {
            steps: 600,
            moves,
            small: 0..self.survivor / small_roots / rng.u64(1..5),
            small_roots,
            // All of them together fill old, give or take a half.
            large_roots: (self.largest_old * rng.u64(1..=3) / (large.start + large.end)).max(1),
            large,
            huge: self.eden..self.eden + self.largest_old / rng.u64(1..4),
            garbage: 0..self.eden / rng.u64(1..3),
            grain: pick(rng, &[1, 1, 4 * K, 64 * K, 256 * K]),
        }
    }
}
