//! `heapspec trace`.

use heapspec_adapter_reference::Reference;
use heapspec_harness::{Launcher, Suite, record::TraceReport};
use heapspec_spec::Profile;
use heapspec_tests::{Ended, Folder, root};
use insta::assert_snapshot;
use serde_json::{Value, json};

const HEAP: &str = "name: a\nflags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB\nresident: 1m\n";

const CASE: &str = "\
name: <b>&
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: 'byte[1k-16]', as: small}
  - {new: 'byte[6m-16]', as: big}
  - {new: 'byte[4m-16]', as: trigger}
  - {drop: big}
  - {gc: full}
";

fn trace(case: &str, options: &[&str]) -> Ended {
    Folder::default().with("case.yaml", case).heapspec([&["trace", "case.yaml"], options].concat())
}

fn figures(collection: &Value, rule: &str) -> Value {
    let mut reasons = collection["reasons"].as_array().unwrap().iter();
    reasons.find(|reason| reason["rule"] == rule).unwrap()["figures"].clone()
}

#[test]
fn each_collection_gets_a_line() {
    assert_snapshot!(trace(CASE, &["--profile", "jdk17"]).with_status(0).stdout);
}

#[test]
fn json_has_the_figures_in_bytes() {
    let json = trace(CASE, &["--format", "json"]).with_status(0).json();
    let first = &json["collections"][0];
    assert_eq!(json["profile"], "jdk25");
    assert_eq!((&first["step"], &first["kind"]), (&3.into(), &"young".into()));
    assert_eq!(first["after"]["old"]["used"], 7 << 20);
    assert_eq!(first["ages"][0], 1024);
    assert_eq!(json["collector"], "serial");
    assert_eq!(json["totals"]["promoted_by_young"], 6 << 20);
    assert_eq!(json["totals"]["promoted_by_full"], (4 << 20) + 1024);
    assert_eq!(figures(first, "guarantee.check"), json!({"room": 9 << 20, "forecast": 0}));
    assert_eq!(
        figures(first, "tenuring.dynamic-threshold"),
        json!({"survivors": 1024, "target": 512 << 10})
    );
}

/// The examples of `guarantee.check` and `guarantee.declined`.
#[test]
fn a_declined_collection_counts_as_the_release_counts_it() {
    let case = format!(
        "{HEAP}steps: [{{new: 'byte[5m-16]', as: kept}}, {{repeat: 2, steps: [{{new: 'byte[4m-8]'}}]}}]"
    );
    for (profile, young) in [("jdk8", 2), ("jdk21", 2), ("jdk25", 1)] {
        let text = trace(&case, &["--profile", profile]).with_status(0).stdout;
        assert!(text.contains(&format!("collections: {young} young, 1 full")), "{text}");
        let json = trace(&case, &["--profile", profile, "--format", "json"]).json();
        let expected = json!({"room": 4 << 20, "forecast": 5 << 20, "young": (4 << 20) + 8});
        assert_eq!(figures(&json["collections"][young], "guarantee.declined"), expected);
    }
}

#[test]
fn the_counts_are_those_that_real_jvms_gave() {
    let heap = Launcher::in_process(|| Box::new(Reference::default())).describe().unwrap();
    let suite = Suite::load(&[root().join("cases/recorded/history.yaml")]).unwrap();
    let mut declined = 0;
    for case in suite.cases().iter().filter(|case| case.profile() >= Some(Profile::Jdk21)) {
        let document = case.document();
        let steps = document["steps"].as_array().unwrap();
        let totals = TraceReport::of(case, &heap, &case.setup()).unwrap().totals;
        let counts = json!({"young": totals.young, "full": totals.full});
        assert_eq!(counts, steps.last().unwrap()["expect"]["collections"], "{case}");
        declined += totals.declined;
    }
    assert!(declined > 0, "no history has a declined collection");
}

#[test]
fn flags_follow_the_cases_own_and_versus_adds_more() {
    let options = ["--format", "json", "--versus", "-Xmn15m", "--", "java -Xms40m -Xmx40m Main"];
    let json = trace(CASE, &options).with_status(0).json();
    assert_eq!(json["start"]["old"]["max"], 30 << 20);
    assert_eq!(json["totals"]["young"], 1);
    let versus = &json["versus"][0];
    assert_eq!(
        (&versus["added"], &versus["start"]["old"]["max"]),
        (&json!(["-Xmn15m"]), &json!(25 << 20))
    );
    assert_eq!(versus["totals"]["young"], 0);
    assert_snapshot!(
        trace(CASE, &["--brief", "--versus", "-Xmn15m -Xmx40m", "--versus", "-Xms1g"])
            .with_status(1)
            .stdout
    );
}

#[test]
fn flags_make_a_portable_case_one_of_hotspots() {
    let case = "{name: plain, limit: 30m, steps: [{new: 'byte[1k]'}]}";
    assert_eq!(trace(case, &["--format", "json"]).json()["profile"], json!(null));
    let json = trace(case, &["--format", "json", "--profile", "8", "--", "-Xmn10m"]).json();
    assert_eq!(
        (&json["profile"], &json["start"]["old"]["max"]),
        (&json!("jdk8"), &json!(20 << 20))
    );
}

#[test]
fn the_machine_sizes_the_heap_and_its_default_is_no_secret() {
    let case = "{name: plain, steps: [{new: 'byte[1k]'}]}";
    let ended = trace(case, &["--memory", "1g", "--format", "json", "--", "-XX:NewRatio=1"]);
    assert_eq!(ended.json()["start"]["old"]["max"], 128 << 20);
    assert!(trace(case, &["--", "-Xmx1g"]).stderr.contains("one CPU chose serial"));
    assert_eq!(trace(case, &["--", "-XX:+UseSerialGC"]).stderr, "");
}

#[test]
fn text_fits_120_columns() {
    let (word, sum) = ("long".repeat(40), "+0".repeat(60));
    let case = format!(
        "name: {word}\nflags: -Xms180m -Xmx400m -Xmn90m -D{word} -XX:+ScavengeBeforeFullGC\n\
         steps: [{{new: 'byte[70m]', as: kept}}, {{new: 'byte[70m{sum}]'}}, {{gc: full}}]"
    );
    let text = trace(&case, &["--profile", "jdk17", "--versus", &format!("-D{word}")])
        .with_status(0)
        .stdout;
    assert!(text.lines().all(|line| line.chars().count() <= 120), "{text}");
    let cut: Vec<_> = text.lines().filter(|line| line.contains("2: new byte[70m")).collect();
    assert!(!cut.is_empty() && cut.iter().all(|line| line.matches('…').count() == 1), "{text}");
}

#[test]
fn it_is_said_where_a_jvms_own_objects_could_change_the_outcome() {
    let fill =
        |size| format!("name: a\nflags: -Xms20m -Xmx20m -Xmn10m\nsteps: [{{new: 'byte[{size}]'}}]");
    let close = trace(&fill("7500k"), &[]).with_status(0).stdout;
    assert!(close.contains("own objects could change the outcome"), "{close}");
    for case in [&fill("2m"), CASE] {
        let clear = trace(case, &[]).with_status(0).stdout;
        assert!(!clear.contains("own objects"), "{clear}");
    }
}

#[test]
fn a_name_stays_text_in_the_picture_and_the_page() {
    for format in ["svg", "html"] {
        let markup = trace(CASE, &["--format", format]).with_status(0).stdout;
        assert!(markup.contains("case/&lt;b&gt;&amp;") && !markup.contains("<b>"), "{markup}");
    }
}

#[test]
fn the_collections_before_exhaustion_are_shown() {
    let leak = "steps: [{new: 'ref[99]', as: all}, \
                {repeat: 99, index: i, steps: [{new: 'byte[1m]', as: x}, {set: 'all[$i]', to: x}]}]";
    for case in [format!("{CASE}  - {{new: 'byte[64m]'}}"), format!("{HEAP}{leak}")] {
        for flag in ["-XX:-ExitOnOutOfMemoryError", "-XX:+ExitOnOutOfMemoryError"] {
            let ended = trace(&case, &["--", flag]).with_status(1);
            assert!(ended.stdout.contains("allocation.last-resort"), "{ended:?}");
            assert!(ended.stdout.contains("stopped early"), "{ended:?}");
        }
    }
}

#[test]
fn one_of_several_cases_must_be_chosen() {
    let two = format!("{CASE}---\n{}", CASE.replace("<b>&", "second"));
    assert!(trace(&two, &[]).with_status(2).stderr.contains("case/second"));
    trace(&two, &["--case", "case/second"]).with_status(0);
}
