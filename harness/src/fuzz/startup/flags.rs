//! Random flags that size a heap: odd sizes, conflicts, every collector, and production noise.

use fastrand::Rng;
use heapspec_spec::{Bytes, Host, Profile};

use super::{holds_for, pick};

const COLLECTORS: &[(&str, &str)] = &[
    ("jdk7+", ""),
    ("jdk7+", "-XX:+UseSerialGC"),
    ("jdk7+", "-XX:+UseSerialGC"),
    ("jdk7+", "-XX:+UseParallelGC"),
    ("jdk7+", "-XX:+UseG1GC"),
    ("jdk7-jdk11", "-XX:+UseConcMarkSweepGC"),
    ("jdk7-jdk11", "-XX:+UseParallelOldGC"),
    ("jdk7-jdk8", "-XX:+UseParNewGC"),
    ("jdk7-jdk8", "-XX:+UseParNewGC -XX:+UseConcMarkSweepGC"),
    ("jdk11+", "-XX:+UnlockExperimentalVMOptions -XX:+UseZGC"),
    ("jdk21", "-XX:+UseZGC -XX:+ZGenerational"),
    ("jdk17+", "-XX:+UseShenandoahGC"),
    ("jdk11+", "-XX:+UnlockExperimentalVMOptions -XX:+UseEpsilonGC"),
];

/// Words from real command lines. Now and then one goes to a release that would refuse it.
const NOISE: &[(&str, &str)] = &[
    ("jdk7+", "-server -Dfile.encoding=UTF-8 -cp app.jar -ea"),
    ("jdk7+", "-Xss256k -XX:+HeapDumpOnOutOfMemoryError -XX:-OmitStackTraceInFastThrow"),
    ("jdk7+", "-XX:MaxDirectMemorySize=1g -XX:ReservedCodeCacheSize=240m -noverify"),
    ("jdk7+", "-XX:+DisableExplicitGC -XX:+ParallelRefProcEnabled"),
    ("jdk7+", "-XX:+IgnoreUnrecognizedVMOptions -XX:+UseFastCars -Xgcpolicy:gencon"),
    ("jdk7+", "-XX:+UseTransparentHugePages"),
    ("jdk7+", "-XX:+UseLargePages -XX:LargePageSizeInBytes=128m"),
    ("jdk7+", "-XX:-UseAdaptiveSizePolicy"),
    ("jdk7+", "-XX:-UseCompressedOops"),
    ("jdk7+", "-XX:+UseCompressedOops"),
    ("jdk7+", "-XX:+AlwaysTenure"),
    ("jdk7+", "-XX:+NeverTenure"),
    ("jdk7+", "-XX:+NeverActAsServerClassMachine"),
    ("jdk7+", "-XX:+AlwaysActAsServerClassMachine"),
    ("jdk7+", "-XX:+UseNUMA"),
    ("jdk7-jdk8", "-XX:+UseAutoGCSelectPolicy -XX:MaxGCPauseMillis=200"),
    ("jdk7-jdk8", "-XX:+PrintGCDateStamps -XX:+UseFastAccessorMethods -d64"),
    ("jdk7-jdk8", "-XX:-UseParallelGC"),
    ("jdk7-jdk11", "-XX:CMSInitiatingOccupancyFraction=75 -XX:+UseCMSInitiatingOccupancyOnly"),
    ("jdk7-jdk11", "-XX:+AggressiveOpts"),
    ("jdk8+", "-XX:MetaspaceSize=128m -XX:MaxMetaspaceSize=512m -XX:+UseContainerSupport"),
    ("jdk11+", "-Xlog:gc*=off:stderr:time,tags --add-opens java.base/java.lang=ALL-UNNAMED"),
    ("jdk25", "-XX:+UseCompactObjectHeaders"),
    ("jdk7+", "-Xshare:auto"),
    ("jdk17+", "-Xshare:on"),
    ("jdk8+", "-XX:+ExitOnOutOfMemoryError -XX:-UseContainerSupport"),
    ("jdk25", "-XX:ShenandoahGCMode=generational"),
    ("jdk17+", "-XX:ShenandoahGCHeuristics=compact"),
    ("", "-XX:+UseZGC"),
    ("", "-XX:+AggressiveHeap"),
    ("", "-XX:+UseSerialGC"),
    ("", "-XX:-UseG1GC"),
    ("", "-XX:G1NewSizePercent=20"),
    ("", "-Xss128k"),
    ("", "-Xmx1.5g"),
];

pub(super) fn generate(rng: &mut Rng, profile: Profile) -> (Vec<String>, Host) {
    let usual = Bytes::mib(pick(rng, &[128, 250, 512, 1791, 1792, 4096, 16384, 16384, 1 << 17]));
    let memory = if rng.bool() { usual } else { Bytes(size(rng, 1 << 27, 1 << 38).0 & !0xfff) };
    let host = Host::new(memory, pick(rng, &[1, 1, 2, 2, 4, 8, 12, 32]));

    let collectors: Vec<_> = COLLECTORS.iter().filter(|it| holds_for(it.0, profile)).collect();
    let mut groups = vec![pick(rng, &collectors).1.to_owned()];
    groups.extend(heap(rng, profile));
    for (profiles, one_in, flags) in tuning(rng) {
        if rng.u32(..one_in) == 0 && (holds_for(profiles, profile) || rng.u8(..20) == 0) {
            groups.push(flags);
        }
    }
    for &(profiles, words) in NOISE {
        let belongs = !profiles.is_empty() && holds_for(profiles, profile);
        if rng.u32(..if belongs { 20 } else { 200 }) == 0 {
            groups.push(words.to_owned());
        }
    }
    rng.shuffle(&mut groups);
    (groups.iter().flat_map(|group| group.split_whitespace()).map(str::to_owned).collect(), host)
}

/// Some of the flags that size the heap and its generations, often in conflict.
fn heap(rng: &mut Rng, profile: Profile) -> Vec<String> {
    let max = size(rng, 1 << 24, 1 << 33);
    let initial = if rng.u8(..3) == 0 { max } else { part(rng, max) };
    let young = part(rng, initial);
    let choices = [
        ("jdk7+", 60, "-Xmx", max),
        ("jdk7+", 50, "-Xms", initial),
        ("jdk7+", 20, "-Xmn", young),
        ("jdk7+", 20, "-XX:NewSize=", if rng.bool() { young } else { part(rng, max) }),
        ("jdk7+", 20, "-XX:MaxNewSize=", part(rng, max)),
        ("jdk7-jdk21", 10, "-XX:OldSize=", part(rng, initial)),
        ("jdk7+", 5, "-XX:InitialHeapSize=", part(rng, max)),
        ("jdk7+", 3, "-XX:MaxHeapSize=", part(rng, max)),
        ("jdk17+", 5, "-XX:MinHeapSize=", part(rng, initial)),
        ("jdk7+", 3, "-XX:ErgoHeapSizeLimit=", max),
    ];
    let chosen = choices.into_iter().filter(|it| holds_for(it.0, profile) && rng.u8(..100) < it.1);
    chosen.map(|(_, _, flag, size)| format!("{flag}{size}")).collect()
}

/// Other flags that bear on sizes: the releases that take each, and how seldom it is drawn.
fn tuning(rng: &mut Rng) -> Vec<(&'static str, u32, String)> {
    let mut number =
        |name: &str, low: u32, high: u32| format!("-XX:{name}={}", rng.u32(low..=high));
    let unlocked = |flag| format!("-XX:+UnlockExperimentalVMOptions {flag}");
    let mut flags = vec![
        ("jdk7+", 5, number("NewRatio", 1, 9)),
        ("jdk7+", 4, number("SurvivorRatio", 1, 40)),
        ("jdk7+", 60, number("SurvivorRatio", 0, 1 << 16)),
        ("jdk7+", 20, number("InitialSurvivorRatio", 1, 20)),
        ("jdk7+", 20, number("MinSurvivorRatio", 2, 20)),
        ("jdk7+", 12, number("MaxTenuringThreshold", 0, 17)),
        ("jdk7+", 40, number("InitialTenuringThreshold", 0, 16)),
        ("jdk7+", 40, number("TargetSurvivorRatio", 1, 110)),
        ("jdk7+", 40, number("MinHeapFreeRatio", 0, 90)),
        ("jdk7+", 40, number("MaxHeapFreeRatio", 20, 105)),
        ("jdk7+", 12, number("ParallelGCThreads", 0, 20)),
        ("jdk7+", 30, number("ConcGCThreads", 0, 5)),
        ("jdk8+", 20, number("ActiveProcessorCount", 1, 16)),
        ("jdk7-jdk21", 15, number("MaxRAMFraction", 1, 12)),
        ("jdk7-jdk21", 40, number("DefaultMaxRAMFraction", 1, 12)),
        ("jdk7-jdk21", 30, number("MinRAMFraction", 1, 12)),
        ("jdk7-jdk21", 30, number("InitialRAMFraction", 16, 200)),
        ("jdk8+", 8, number("MaxRAMPercentage", 5, 99) + ".5"),
        ("jdk8+", 30, number("MinRAMPercentage", 5, 99) + ".0"),
        ("jdk8+", 15, number("InitialRAMPercentage", 0, 5) + ".3"),
        ("jdk7-jdk11", 12, number("MaxPermSize", 16, 600) + "m"),
        ("jdk7-jdk11", 20, number("PermSize", 16, 300) + "m"),
        ("jdk7-jdk11", 30, number("CMSYoungGenPerWorker", 4, 200) + "m"),
        ("jdk7+", 10, number("G1HeapRegionSize", 0, 36) + "m"),
        ("jdk7+", 20, unlocked(number("G1NewSizePercent", 0, 65))),
        ("jdk7+", 20, unlocked(number("G1MaxNewSizePercent", 3, 100))),
        ("jdk17+", 20, unlocked(number("ShenandoahRegionSize", 100, 40_000) + "k")),
        ("jdk17+", 30, unlocked(number("ShenandoahMinRegionSize", 100, 9_000) + "k")),
        ("jdk17+", 30, unlocked(number("ShenandoahTargetNumRegions", 1, 9_000))),
        ("jdk17+", 20, number("SoftMaxHeapSize", 1, 2_000) + "m"),
        ("jdk11+", 30, number("TLABSize", 64, 5_000) + "k"),
    ];
    flags.push(("jdk7+", 10, format!("-XX:MaxRAM={}", size(rng, 1 << 26, 1 << 38))));
    flags.push(("jdk21+", 8, format!("-XX:GCCardSizeInBytes={}", 128 << rng.u32(..4))));
    flags
}

/// A size that is usually less than `whole`, and now and then at its edge or over it.
fn part(rng: &mut Rng, whole: Bytes) -> Bytes {
    match rng.u8(..20) {
        0 => whole,
        1 => whole.saturating_sub(Bytes::kib(rng.u64(..6000))),
        2 => size(rng, whole.0, whole.0 * 2),
        _ => size(rng, (whole.0 / 16).max(3 << 20).min(whole.0), whole.0),
    }
}

/// A size of any order between two bounds, in whole MiB, KiB or bytes.
fn size(rng: &mut Rng, low: u64, high: u64) -> Bytes {
    let low = low.max(1);
    let size = (low as f64 * (high as f64 / low as f64).powf(rng.f64())) as u64;
    let unit = pick(rng, &[1 << 20, 1 << 20, 1 << 10, 1]);
    Bytes(size / unit * unit)
}
