//! The report of all problems, and the corrected command line.

use heapspec_reference::{flags::Arguments, plan::Plan, review::Review};
use heapspec_spec::{
    Profile::{self, Jdk8, Jdk11, Jdk17, Jdk25},
    Setup,
};
use heapspec_tests::Folder;
use serde_json::json;

fn review(profile: Profile, flags: &str, variable: &str) -> Review {
    let mut setup = Setup::default();
    setup.flags = flags.split_whitespace().map(String::from).collect();
    setup.environment.insert("JAVA_TOOL_OPTIONS".into(), variable.into());
    Arguments::new(profile, &setup, &|name| panic!("{name} is not to be read")).review()
}

/// Each problem as `effect flag`.
fn problems(profile: Profile, flags: &str) -> Vec<String> {
    let problems = review(profile, flags, "").problems;
    problems.iter().map(|it| format!("{} {}", it.effect, it.flag)).collect()
}

#[track_caller]
fn assert_corrected(profile: Profile, flags: &str, expected: &str) {
    let corrected = review(profile, flags, "").corrected.expect(flags);
    assert_eq!(corrected.flags.join(" "), expected, "from {flags}");
    Plan::from_setup(&corrected).expect(expected);
}

#[test]
fn an_old_options_file_is_moved_in_one_run() {
    let options = "-Xms4g\n-Xmx2g\n-Xmx4g\n-XX:MaxPermSize=256m\n-XX:+UseParNewGC\n-XX:+UseConcMarkSweepGC\n\
                   -XX:+PrintGCDetails\n-XX:+PrintGCDateStamps\n-Xloggc:logs/gc.log\n-javaagent:apm.jar\n";
    let folder = Folder::default().with("old", options);
    let explain =
        |profiles| folder.heapspec(["explain", "--cpus=4", "--from=old", "--profile", profiles]);
    insta::assert_snapshot!("one_release", explain("25").with_status(1).stdout);
    insta::assert_snapshot!("several_releases", explain("8,11").with_status(1).stdout);
}

#[test]
fn json_lists_each_problem_with_its_replacement() {
    let ended = Folder::default()
        .heapspec("explain --format json --profile 21 -- -XX:MaxPermSize=1g -d64".split(' '));
    let report = &ended.with_status(1).json()["profiles"][0];
    let keys = |index: usize| {
        json!(["flag", "effect", "why", "replacement"].map(|key| &report["problems"][index][key]))
    };
    assert_eq!(
        keys(0),
        json!(["-XX:MaxPermSize=1g", "refused", "removed in JDK 8", "-XX:MaxMetaspaceSize=1g"])
    );
    assert_eq!(keys(1), json!(["-d64", "refused", "removed between jdk8 and jdk11", null]));
    assert_eq!(report["corrected"]["command"], "java -XX:MaxMetaspaceSize=1g");
    assert_eq!(report["corrected"]["status"], "starts");
}

#[test]
fn every_effect_is_told_from_the_others() {
    let flags = "-XX:+Nothing -XX:+IgnoreUnrecognizedVMOptions -XX:PermSize=1m -XX:+UseConcMarkSweepGC \
                 -Xmx1g -Xmx2g -XX:MaxRAMPercentage=50 -XX:SurvivorRatio=0";
    let expected = [
        "ignored -XX:+Nothing",
        "ignored -XX:PermSize=1m",
        "deprecated -XX:+UseConcMarkSweepGC",
        "overridden -Xmx1g",
        "overridden -XX:MaxRAMPercentage=50",
        "refused -XX:SurvivorRatio=0",
    ];
    assert_eq!(problems(Jdk11, flags), expected);
    assert_eq!(problems(Jdk8, "-XX:+UseParNewGC"), ["deprecated -XX:+UseParNewGC"]);
    assert_eq!(problems(Jdk8, "-XX:+UseParNewGC -XX:+UseConcMarkSweepGC"), [""; 0]);
}

#[test]
fn a_flag_that_still_counts_is_not_overridden() {
    for flags in ["-Xmx1g -Xmx1024m", "-Xmn64m -XX:NewSize=32m", "-XX:OnError=a -XX:OnError=b"] {
        assert_eq!(problems(Jdk17, flags), [""; 0], "{flags}");
    }
}

#[test]
fn refusals_between_flags_are_all_found_and_each_has_one_culprit() {
    let flags =
        "-XX:+UseSerialGC -Xms2g -Xmx1g -XX:CICompilerCount=1 -XX:+UseG1GC -XX:MaxHeapFreeRatio=30";
    assert_eq!(problems(Jdk17, flags).len(), 4);
    assert_corrected(Jdk17, flags, "-Xmx1g -XX:CICompilerCount=2 -XX:+UseG1GC");
}

#[test]
fn slips_are_mended_as_they_were_meant() {
    let slips = [
        ("-Xmx1.5GB", "-Xmx1536m"),
        ("-xmx=2Gi", "-Xmx2g"),
        ("–Xmx2g Main", "-Xmx2g Main"),
        ("-Xmx 2g Main", "-Xmx2g Main"),
        ("-XX:MaxMetaspaceSize= 1g Main", "-XX:MaxMetaspaceSize=1g Main"),
        ("-XX:ParallelCMSThreads=2", "-XX:ConcGCThreads=2"),
        ("-Xms256m -Xmx512", "-Xms256m -Xmx512m"),
        ("-Xss128k", "-Xss136k"),
        ("-XX:UseG1GC", "-XX:+UseG1GC"),
        ("-XX:UseTLAB=false", "-XX:-UseTLAB"),
        ("-XX:+maxGCPauseMilis=50", "-XX:MaxGCPauseMillis=50"),
        ("-XX:MaxRAMPercentage=75%", "-XX:MaxRAMPercentage=75.0"),
        ("-XX:MaxPermSize256mb", "-XX:MaxMetaspaceSize=256m"),
        ("-XX:MaxTenuringThreshold=31", "-XX:MaxTenuringThreshold=16"),
        ("-XX:+DebugNonSafepoints", "-XX:+UnlockDiagnosticVMOptions -XX:+DebugNonSafepoints"),
        ("--add-modules java.sql,java.xml.bind", "--add-modules=java.sql"),
    ];
    for (slip, meant) in slips {
        assert_corrected(Jdk25, slip, meant);
    }
    assert_corrected(Jdk8, "-XX:MaxRAMPercentage=75", "-XX:MaxRAMPercentage=75.0");
    assert_corrected(Jdk8, "--add-opens java.base/java.lang=ALL-UNNAMED -Xmx1g", "-Xmx1g");
}

#[test]
fn a_replacement_gives_way_to_what_the_line_already_says() {
    assert_corrected(Jdk25, "-XX:+UseConcMarkSweepGC -XX:+UseParallelGC", "-XX:+UseParallelGC");
    assert_corrected(
        Jdk25,
        "-XX:MaxMetaspaceSize=1g -XX:MaxPermSize=256m",
        "-XX:MaxMetaspaceSize=1g",
    );
}

#[test]
fn a_deprecated_flag_is_replaced_only_if_the_heap_stays() {
    assert_corrected(
        Jdk11,
        "-XX:+UseConcMarkSweepGC -XX:MaxRAMFraction=2",
        "-XX:+UseConcMarkSweepGC -XX:MaxRAMPercentage=50.0",
    );
}

#[test]
fn a_variable_is_corrected_in_its_own_syntax() {
    let review = review(Jdk17, "", "-server --add-opens java.base/java.lang=ALL-UNNAMED '-Da=b c'");
    let variable =
        &review.corrected.expect("two options are the launcher's").environment["JAVA_TOOL_OPTIONS"];
    assert_eq!(variable, "--add-opens=java.base/java.lang=ALL-UNNAMED \"-Da=b c\"");
}

#[test]
fn what_cannot_be_seen_is_named() {
    let flags = "-javaagent:apm.jar -p lib --add-modules shop,java.sql -Xlog:gc -Xlog:gc:logs/gc.log \
                 -XX:+UnlockExperimentalVMOptions -XX:+UseJVMCICompiler";
    let texts: Vec<_> =
        review(Jdk17, flags, "").assumptions.into_iter().map(|it| it.text).collect();
    let expected = [
        "the agent is there, and starts",
        "the module path has shop",
        "logs/gc.log can be written",
        "the JDK has a JVMCI compiler, such as Graal",
    ];
    assert_eq!(texts, expected);
}

#[test]
fn two_flags_are_both_blamed_if_the_line_is_refused_without_either() {
    let flags = ["-XX:ReservedCodeCacheSize=1m", "-XX:InitialCodeCacheSize=64m"];
    assert_eq!(problems(Jdk11, &flags.join(" ")), flags.map(|flag| format!("refused {flag}")));
    Plan::from_setup(&review(Jdk11, &flags.join(" "), "").corrected.unwrap()).unwrap();
}
