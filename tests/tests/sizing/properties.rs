//! What holds for any flags.

use heapspec_reference::{
    flags::Arguments,
    plan::{Error, Plan},
};
use heapspec_spec::{Bytes, Host, Profile, Rule, Setup};
use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

/// The flags that sizing computes with.
const NUMERIC: &str = "-Xms -Xmx -Xmn -Xss -Xminf -XX:NewSize= -XX:MaxNewSize= -XX:OldSize= \
    -XX:InitialHeapSize= -XX:MinHeapSize= -XX:NewRatio= -XX:SurvivorRatio= -XX:MinSurvivorRatio= \
    -XX:InitialSurvivorRatio= -XX:MaxRAM= -XX:MaxRAMFraction= -XX:MinRAMFraction= \
    -XX:InitialRAMFraction= -XX:MaxRAMPercentage= -XX:InitialRAMPercentage= -XX:PermSize= \
    -XX:MaxPermSize= -XX:ErgoHeapSizeLimit= -XX:HeapBaseMinAddress= -XX:G1HeapRegionSize= \
    -XX:G1NewSizePercent= -XX:G1MaxNewSizePercent= -XX:ParallelGCThreads= -XX:MinHeapDeltaBytes= \
    -XX:CMSYoungGenPerWorker= -XX:ActiveProcessorCount= -XX:ObjectAlignmentInBytes= \
    -XX:GCCardSizeInBytes= -XX:MaxTenuringThreshold= -XX:ShenandoahRegionSize= \
    -XX:ShenandoahMinRegionSize= -XX:ShenandoahMaxRegionSize= -XX:ShenandoahTargetNumRegions=";

const EXTREMES: &str = "0 1 2 64k 1m 2m 5m 64m 1g 4g 33g 1t 16777215t 4294967295 -1 0.0 -5.0 1000.0 \
    9223372036854775807 9223372036854775808 18446744073709551615";

const COLLECTORS: [&str; 8] = [
    "-XX:+UseSerialGC",
    "-XX:+UseParNewGC",
    "-XX:+UseConcMarkSweepGC",
    "-XX:+UseParallelGC",
    "-XX:+UseG1GC",
    "-XX:+UseZGC",
    "-XX:+UseShenandoahGC",
    "-XX:+UseEpsilonGC",
];

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn one_of(words: &'static str) -> impl Strategy<Value = &'static str> {
    select(words.split_whitespace().collect::<Vec<_>>())
}

fn extreme_flag() -> impl Strategy<Value = String> {
    let switch = one_of("-XX:+AggressiveHeap -XX:+UseTransparentHugePages -XX:-UseCompressedOops");
    let number =
        (one_of(NUMERIC), one_of(EXTREMES)).prop_map(|(flag, value)| [flag, value].concat());
    prop_oneof![9 => number, 1 => switch.prop_map(String::from)]
}

fn host() -> impl Strategy<Value = Host> {
    let memory = select(vec![0, 1 << 26, 1 << 34, 1 << 34, 1 << 40, u64::MAX]);
    (memory, select(vec![0, 1, 2, u32::MAX]), select(vec![64, 64, 64, 32])).prop_map(
        |(memory, cpus, bits)| {
            let mut host = Host::new(Bytes(memory), cpus);
            host.bits = bits;
            host
        },
    )
}

/// Starts up, and checks that each step, warning and refusal cites a rule of the spec.
fn explain(profile: Profile, flags: Vec<String>, variable: String, host: Host) -> Option<Plan> {
    let mut setup = Setup::default();
    (setup.profile, setup.flags, setup.host) = (Some(profile), flags, host);
    setup.environment.insert("_JAVA_OPTIONS".into(), variable);
    let (plan, derivation) = Plan::explain(&setup);
    let mut cited: Vec<_> = derivation.steps.iter().map(|step| step.rule).collect();
    cited.extend(derivation.warnings.iter().map(|warning| warning.rule));
    if let Err(Error::Refused { rule, .. }) = plan {
        cited.push(rule);
    }
    for rule in cited {
        assert!(Rule::find(rule).is_some(), "the spec has no rule {rule}");
    }
    plan.ok()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_text_makes_start_up_panic(
        profile in select(Profile::ALL),
        words in vec("(-XX:[+-]?(NewSize|UseTLAB|PermSize)?|-Xmx(0x)?|-Xlog:|-Xloggc:|-)?.{0,8}", 0..3),
        variable in "[-XDmx0-9 '\"é]{0,8}",
    ) {
        explain(profile, words, variable, Host::default());
    }

    #[test]
    fn no_number_makes_start_up_panic(
        profile in select(Profile::ALL),
        collector in select(&COLLECTORS[..]),
        flags in vec(extreme_flag(), 0..4),
        variable in option::of(extreme_flag()),
        host in host(),
    ) {
        let first = ["-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UnlockExperimentalVMOptions", collector];
        let flags = first.map(String::from).into_iter().chain(flags).collect();
        if let Some(plan) = explain(profile, flags, variable.unwrap_or_default(), host) {
            plan.observation();
            plan.map();
        }
    }

    #[test]
    fn sizes_are_aligned_and_add_up(
        profile in select(Profile::ALL),
        collector in select(&COLLECTORS[..]),
        sizes in vec((one_of("-Xms -Xmx -Xmn -XX:NewSize= -XX:MaxNewSize= -XX:OldSize="), 1_u64..1024, 12..24), 0..4),
        ratios in vec((one_of("-XX:NewRatio= -XX:SurvivorRatio="), 1..20), 0..3),
    ) {
        let sizes = sizes.iter().map(|(flag, size, shift)| format!("{flag}{}", size << shift));
        let ratios = ratios.iter().map(|(flag, ratio)| format!("{flag}{ratio}"));
        let collector = ["-XX:+UnlockExperimentalVMOptions", collector].map(String::from);
        let flags = sizes.chain(ratios).chain(collector).collect();
        let Some(plan) = explain(profile, flags, String::new(), Host::default()) else { return Ok(()) };
        let sizes = plan.sizes;

        let mapped: Bytes = plan.map().iter().map(|area| area.size).sum();
        prop_assert_eq!(mapped, plan.placement.prefix + sizes.reserved(), "{:?}", plan.map());
        for size in [sizes.young.initial, sizes.young.max, sizes.old.initial, sizes.old.max] {
            prop_assert_eq!(sizes.generation_alignment.down(size), size);
        }
        if sizes.region.is_none() {
            prop_assert!(sizes.young.initial <= sizes.young.max && sizes.old.initial <= sizes.old.max);
            prop_assert!(sizes.old.initial > Bytes::ZERO);
        }
        if sizes.region.is_none() && profile >= Profile::Jdk11 {
            prop_assert_eq!(sizes.young.initial + sizes.old.initial, sizes.heap.initial);
            prop_assert_eq!(sizes.young.max + sizes.old.max, sizes.heap.max);
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_text_makes_a_review_panic_or_keep_a_refusal(
        profile in select(Profile::ALL),
        words in vec("(-XX:[+-]?(NewSize|UseTLAB|MaxPermSize|MaxRAMFraction|Flags)?=?|-Xm[xs]|-Xss|-Xloggc:|--add-(opens|modules)=?|@|-)[0-9gkmB.,=é' #\"]{0,5}", 0..3),
    ) {
        let mut setup = Setup::default();
        setup.flags = words;
        let files = |name: &str| Ok(name.replace('m', "\n-X"));
        let review = Arguments::new(profile, &setup, &files).review();
        for problem in &review.problems {
            prop_assert!(Rule::find(problem.rule).is_some(), "{:?}", problem);
        }
        let plan = review.corrected.map_or(review.plan, |setup| Plan::from_setup(&setup));
        prop_assert!(!matches!(plan, Err(Error::Refused { .. })), "{:?} after {:?}", plan.err(), review.problems);
    }
}
