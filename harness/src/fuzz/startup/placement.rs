//! Random flags that put a heap at the edge of a narrow-oop mode.

use fastrand::Rng;
use heapspec_spec::{Bytes, Extent, Host, Profile};

use super::{holds_for, pick};

const COLLECTORS: &[(&str, &str)] = &[
    ("jdk7+", "Serial"),
    ("jdk7+", "Parallel"),
    ("jdk7+", "G1"),
    ("jdk7-jdk11", "ConcMarkSweep"),
    ("jdk7-jdk8", "ParNew"),
    ("jdk11+", "Z"),
    ("jdk17+", "Shenandoah"),
    ("jdk11+", "Epsilon"),
];

/// Class-data sharing moves a heap, unless something turns it off again.
const SHARING: &[&[&str]] = &[
    &["-Xshare:auto"],
    &["-Xshare:auto"],
    &["-Xshare:on"],
    &["-XX:+UseSharedSpaces"],
    &["-Xshare:auto", "-XX:-UseSharedSpaces"],
    &["-Xshare:auto", "--limit-modules=java.base"],
];

/// What a heap may have to leave free at an edge: a prefix, jdk7's classes, a class space, or both.
const MARGINS: &[u64] = &[0, 0, 0, 2, 32, 82, 84, 114, 512, 1024];

pub(super) fn generate(rng: &mut Rng, profile: Profile) -> (Vec<String>, Host) {
    let mut flags = vec!["-Xms32m".to_owned(), "-XX:+UnlockExperimentalVMOptions".to_owned()];
    let (profiles, collector) = pick(rng, COLLECTORS);
    let collector = if holds_for(profiles, profile) { collector } else { "Serial" };
    flags.push(format!("-XX:+Use{collector}GC"));

    let alignment = pick(rng, &[8, 8, 8, 16, 32]);
    let reach = Bytes::gib(4 * alignment);
    flags.extend((alignment > 8).then(|| format!("-XX:ObjectAlignmentInBytes={alignment}")));

    let floor = (rng.u8(..3) == 0).then(|| {
        let round = Bytes::gib(pick(rng, &[1, 2, 3, 4, 8, 30, 32, 40, 64, 96, 128, 400]));
        if rng.u8(..4) == 0 { near(rng, round) } else { round }
    });
    flags.extend(floor.map(|floor| format!("-XX:HeapBaseMinAddress={floor}")));

    let floor = floor.unwrap_or(Bytes::gib(2));
    let edges = [Bytes::gib(4).saturating_sub(floor), reach.saturating_sub(floor), reach];
    let edge = pick(rng, &edges).saturating_sub(Bytes::mib(pick(rng, MARGINS)));
    let anywhere = Bytes(rng.u64(..reach.0));
    let max = if edge > Bytes::ZERO && rng.u8(..5) != 0 { near(rng, edge) } else { anywhere };
    flags.push(format!("-Xmx{}", max.max(Bytes::mib(64))));

    let (size, steps) = (rng.u32(32..3000), rng.u32(1..7));
    let extras = [
        ("jdk7", format!("MaxPermSize={size}m")),
        ("jdk8+", format!("CompressedClassSpaceSize={size}m")),
        ("jdk8+", format!("MaxMetaspaceSize={size}m")),
        ("jdk8+", "-UseCompressedClassPointers".to_owned()),
        ("jdk7+", "+UseCompressedOops".to_owned()),
        ("jdk11+", format!("HeapSearchSteps={steps}")),
    ];
    let extras = extras.into_iter().filter(|(it, _)| holds_for(it, profile) && rng.u8(..8) == 0);
    flags.extend(extras.map(|(_, flag)| format!("-XX:{flag}")));
    flags.extend(rng.bool().then(|| pick(rng, SHARING)).into_iter().flatten().map(|&it| it.into()));
    (flags, host(rng, reach))
}

/// `size` itself, or a byte, a page or a few MiB to either side.
fn near(rng: &mut Rng, size: Bytes) -> Bytes {
    let distance = Bytes(pick(rng, &[0, 1, 4 << 10, 1 << 20, 2 << 20, 4 << 20]));
    if rng.bool() { size + distance } else { size.saturating_sub(distance) }
}

/// Now and then, a host with a few pages taken where heaps like to lie.
fn host(rng: &mut Rng, reach: Bytes) -> Host {
    let mut host = Host::default();
    let places = [Bytes::gib(4), reach - Bytes::gib(1), reach, Bytes::gib(65), Bytes::gib(97)];
    if rng.u8(..4) == 0 {
        let taken = places.into_iter().filter_map(|top| {
            let start = top - Bytes::mib(rng.u64(1..1000));
            rng.bool().then_some(Extent { start, size: Bytes::kib(4) })
        });
        host.occupied = taken.collect();
    }
    host
}
