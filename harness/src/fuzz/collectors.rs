//! The collectors that can be fuzzed, and what their programs share.

use fastrand::Rng;
use heapspec_spec::{
    Collector, Level,
    Profile::{self, Jdk8, Jdk11, Jdk25},
};
use serde_json::{Value, json};

use super::{
    g1, parallel, pick,
    program::{Move, Recipe, Shapes, classes},
    serial,
};

#[derive(Clone, Copy)]
pub(super) struct Row {
    pub(super) collector: Collector,
    pub(super) level: Level,
    /// The last release that has it.
    pub(super) until: Profile,
    pub(super) switch: &'static str,
    /// Makes a program that one worker gives the same figures in any order, for as long as it can.
    pub(super) exact: fn(&mut Rng, Profile) -> Value,
}

pub(super) const COLLECTORS: [Row; 5] = [
    Row {
        collector: Collector::Serial,
        level: Level::Serial,
        until: Jdk25,
        switch: "-XX:+UseSerialGC",
        exact: serial::serial,
    },
    Row {
        collector: Collector::Parallel,
        level: Level::Parallel,
        until: Jdk25,
        switch: "-XX:+UseParallelGC",
        exact: parallel::program,
    },
    Row {
        collector: Collector::ParNew,
        level: Level::ParNew,
        until: Jdk8,
        switch: "-XX:+UseParNewGC",
        exact: serial::parnew,
    },
    Row {
        collector: Collector::Cms,
        level: Level::Cms,
        until: Jdk11,
        switch: "-XX:+UseConcMarkSweepGC",
        exact: serial::cms,
    },
    Row {
        collector: Collector::G1,
        level: Level::G1,
        until: Jdk25,
        switch: "-XX:+UseG1GC",
        exact: g1::program,
    },
];

/// Flags: the percentage of programs that have each, the values to choose from, and the first
/// release that knows it.
pub(super) type Tuning = &'static [(u8, &'static str, &'static [&'static str], Profile)];

pub(super) fn tuned(tuning: Tuning, profile: Profile, rng: &mut Rng) -> Vec<String> {
    let flag = |&(percent, name, values, since): &(u8, &str, &[&str], Profile)| {
        (rng.u8(..100) < percent && profile >= since)
            .then(|| format!("-XX:{name}{}", pick(rng, values)))
    };
    tuning.iter().filter_map(flag).collect()
}

/// Adaptive TLABs are unspecified, so there are fixed ones or none.
pub(super) fn tlabs(rng: &mut Rng) -> String {
    match rng.usize(..10) {
        size @ 0..3 => format!("-XX:-ResizeTLAB -XX:TLABSize={}", ["4k", "64k", "300k"][size]),
        3 => "-XX:-ResizeTLAB".to_owned(),
        _ => "-XX:-UseTLAB".to_owned(),
    }
}

/// Gives flags for the sizes of promotion buffers, and makes a recipe fill them alike in any order:
/// its instances have one size, and its arrays fit in no buffer.
pub(super) fn buffered(recipe: &mut Recipe, rng: &mut Rng) -> [String; 2] {
    let [young, old] = [(); 2].map(|()| pick(rng, &[258, 512, 1000, 1024, 4096]));
    let larger = young.max(old) * 8;
    recipe.small = larger..recipe.small.end.max(larger + 64);
    recipe.shapes = Shapes::NodesOrSized;
    recipe
        .moves
        .iter_mut()
        .filter(|(kind, _)| *kind == Move::List)
        .for_each(|(_, weight)| *weight *= 3);
    [format!("-XX:YoungPLABSize={young}"), format!("-XX:OldPLABSize={old}")]
}

pub(super) fn case(flags: Vec<String>, recipe: &Recipe, rng: &mut Rng) -> Value {
    let steps = recipe.steps(rng);
    let resident = pick(rng, &["1m", "1m", "1000000", "1700k"]);
    json!({"flags": flags, "resident": resident, "classes": classes(), "steps": steps})
}
