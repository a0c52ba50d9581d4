//! Programs for the `serial` level: small heaps, random flags, and many collections.
//!
//! They aim to keep outcomes independent of the order of traversal. The small objects fit in a
//! survivor space together, and the large ones not even alone.

use fastrand::Rng;
use heapspec_spec::Profile;
use serde_json::{Value, json};

use super::program::{Move, Recipe, classes};

const K: u64 = 1 << 10;
const M: u64 = 1 << 20;

/// Flags that a program may have, with the values to choose from and the first release to take them.
const TUNING: &[(&str, &[&str], Profile)] = &[
    ("MaxTenuringThreshold=", &["0", "1", "1", "2", "3", "6", "15"], Profile::Jdk7),
    ("TargetSurvivorRatio=", &["0", "1", "5", "10", "25", "90", "100"], Profile::Jdk7),
    ("MarkSweepDeadRatio=", &["0", "0", "0", "1", "20", "50"], Profile::Jdk7),
    ("MarkSweepAlwaysCompactCount=", &["1", "2", "3", "7"], Profile::Jdk7),
    ("MinHeapFreeRatio=", &["0", "10", "25", "45"], Profile::Jdk7),
    ("MaxHeapFreeRatio=", &["45", "50", "60", "100"], Profile::Jdk7),
    ("PretenureSizeThreshold=", &["100k", "500001", "1m", "2m"], Profile::Jdk7),
];

/// The same for flags that few people set, and few programs get.
const RARE: &[(&str, &[&str], Profile)] = &[
    ("", &["+AlwaysTenure", "+NeverTenure"], Profile::Jdk7),
    ("", &["-UseCompressedOops", "ObjectAlignmentInBytes=16"], Profile::Jdk7),
    ("", &["+UseCompactObjectHeaders"], Profile::Jdk25),
    ("", &["-ShrinkHeapInSteps"], Profile::Jdk11),
    ("MinHeapDeltaBytes=", &["0", "70000", "1m"], Profile::Jdk7),
    ("NewSizeThreadIncrease=", &["0", "300k"], Profile::Jdk7),
    ("PromotedPadding=", &["0", "1", "10"], Profile::Jdk7),
    ("AdaptiveSizePolicyWeight=", &["0", "35", "100"], Profile::Jdk7),
    ("TLABRefillWasteFraction=", &["1", "4", "1000"], Profile::Jdk7),
    ("TLABWasteIncrement=", &["0", "500"], Profile::Jdk7),
    ("MinTLABSize=", &["1k", "4k"], Profile::Jdk7),
];

pub(super) fn program(rng: &mut Rng, profile: Profile) -> Value {
    let heap = Geometry::new(rng);
    let mut flags = vec![format!("-XX:+UseSerialGC {} {}", heap.flags, tlabs(rng))];
    for (table, odds) in [(TUNING, 2), (RARE, 10)] {
        for (name, values, since) in table {
            if rng.u8(..odds) == 0 && profile >= *since {
                flags.push(format!("-XX:{name}{}", values[rng.usize(..values.len())]));
            }
        }
    }
    let steps = heap.recipe(rng).steps(rng);
    json!({"flags": flags, "resident": "1m", "classes": classes(), "steps": steps})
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
    fn new(rng: &mut Rng) -> Self {
        let survivor_ratio = [2, 4, 6, 8, 8, 14][rng.usize(..6)];
        let young = rng.u64(4..=6);
        let (initial, max, sizes, largest_young) = if rng.u8(..4) == 0 {
            let ratio = rng.u64(1..=3);
            let initial = (young * (ratio + 1)).next_multiple_of(2);
            let max = initial + 2 * rng.u64(1..=initial / 2);
            (initial, max, format!("-XX:NewRatio={ratio}"), max * M / (ratio + 1))
        } else {
            let initial = (young + rng.u64(2..=12)).next_multiple_of(2);
            let max = initial + 2 * rng.u64(..=12) * u64::from(rng.u8(..3) > 0);
            (initial, max, format!("-Xmn{young}m"), young * M)
        };
        let survivor = young * M / (survivor_ratio + 2);
        Self {
            flags: format!("-Xms{initial}m -Xmx{max}m {sizes} -XX:SurvivorRatio={survivor_ratio}"),
            eden: young * M - 2 * survivor,
            survivor,
            largest_survivor: largest_young / (survivor_ratio + 2),
            largest_old: max * M - largest_young,
        }
    }

    fn recipe(&self, rng: &mut Rng) -> Recipe {
        let roots = rng.u32(1..=6);
        let mut maybe = |weight| weight * u32::from(rng.u8(..4) > 0);
        let moves = vec![
            (Move::Garbage, 16),
            (Move::Small, maybe(16)),
            (Move::Large, maybe(3)),
            (Move::Huge, maybe(1)),
            (Move::List, maybe(1)),
            (Move::Link, maybe(8)),
            (Move::DropSmall, 4),
            (Move::DropLarge, 3),
            (Move::Hash, maybe(1)),
            (Move::YoungGc, maybe(1)),
            (Move::FullGc, maybe(1)),
        ];
        let large = self.largest_survivor + 8;
        Recipe {
            steps: 600,
            moves,
            small: 0..self.survivor / u64::from(roots) / rng.u64(2..8),
            large: large..large + self.eden / rng.u64(1..4),
            huge: self.eden..self.eden + self.largest_old / rng.u64(1..4),
            garbage: 0..self.eden / rng.u64(1..3),
            grain: [1, 1, 4 * K, 64 * K, 256 * K][rng.usize(..5)],
            roots,
        }
    }
}
