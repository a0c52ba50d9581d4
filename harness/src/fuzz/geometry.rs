//! Small heaps of two generations, and programs that collect often in them.
//!
//! The programs aim to keep outcomes independent of the order of traversal. The small objects fit in
//! a survivor space together, and the large ones not even alone.

use fastrand::Rng;
use heapspec_spec::Bytes;

use super::{
    K, M, pick,
    program::{Move, Recipe, Shapes},
};

/// A heap's flags, and roughly the sizes that they give.
pub(super) struct Geometry {
    pub(super) flags: String,
    eden: u64,
    pub(super) survivor: u64,
    /// What a survivor space can grow to.
    largest_survivor: u64,
    largest_old: u64,
}

impl Geometry {
    /// The young generation starts large enough for a JVM to boot without a collection.
    /// Its spaces are multiples of `grain`.
    pub(super) fn new(rng: &mut Rng, grain: u64) -> Self {
        let young = rng.u64(4 * M / grain..=6 * M / grain) * grain;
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
            survivor: (young / shares).max(grain),
            largest_survivor: (largest_young / shares).max(grain),
            largest_old: max - largest_young,
        }
    }

    /// The same with much more old than the programs count on.
    pub(super) fn roomy(rng: &mut Rng, grain: u64) -> Self {
        let (young, shares) =
            (rng.u64(4 * M / grain..=6 * M / grain) * grain, pick(rng, &[2, 4, 8]) + 2);
        let (initial, survivor) = (2 * M * rng.u64(10..=32), young / shares);
        let (xms, xmx) = (Bytes(initial), Bytes(initial + 2 * M * rng.u64(..=20)));
        let flags =
            format!("-Xms{xms} -Xmx{xmx} -Xmn{} -XX:SurvivorRatio={}", Bytes(young), shares - 2);
        Self {
            flags,
            eden: young - 2 * survivor,
            survivor,
            largest_survivor: survivor,
            largest_old: initial / 5,
        }
    }

    pub(super) fn recipe(&self, has_small: bool, rng: &mut Rng) -> Recipe {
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
            shapes: Shapes::Any,
            // All of them together fill old, give or take a half.
            large_roots: (self.largest_old * rng.u64(1..=3) / (large.start + large.end)).max(1),
            large,
            huge: self.eden..self.eden + self.largest_old / rng.u64(1..4),
            garbage: 0..self.eden / rng.u64(1..3),
            grain: pick(rng, &[1, 1, 4 * K, 64 * K, 256 * K]),
        }
    }
}
