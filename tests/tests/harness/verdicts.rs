//! The verdict on each level, `--strict`, and what is asked for by name.

use heapspec_tests::{Ended, Folder};
use serde_json::json;

use crate::{PAIR, SIZES, assert_has, reference_but, statuses};

/// `a/quiet` does not collect, `a/pair` does, and `a/sizes` is for HotSpot.
fn folder() -> Folder {
    let quiet = PAIR.replace("pair", "quiet").replace("  - {gc: full}\n", "");
    Folder::default().with("a.yaml", format!("{quiet}---\n{PAIR}---\n{SIZES}profiles: jdk8"))
}

fn run(command: &str, more: &[&str]) -> Ended {
    folder().heapspec(["run", "a.yaml", "--command", command].iter().chain(more))
}

/// The reference, claiming only these levels and no profile.
fn claiming(levels: &str) -> String {
    let description = format!(r#"{{"protocol": 1, "name": "small", "levels": [{levels}]}}"#);
    reference_but("*describe*", &format!(r#"echo '{{"description": {description}}}'; continue"#))
}

#[test]
fn a_level_that_is_claimed_and_then_declined_is_incomplete() {
    let declines = reference_but("*collect*", r#"echo '{"unsupported": "not today"}'; continue"#);
    let report = run(&declines, &["--format", "json"]).with_status(0).json();
    assert_eq!(report["verdicts"], json!({"graph": "incomplete", "sizing": "conforms"}));
    let text = run(&declines, &["--strict"]).with_status(1).stdout;
    assert_has(&text, "the level graph is incomplete: the heap claims it, but cannot show a/pair");
}

#[test]
fn levels_that_are_not_claimed_take_one_line_and_spoil_nothing() {
    let text = run(&claiming(r#""graph", "teleporting""#), &["--strict"]).with_status(0).stdout;
    insta::assert_snapshot!(text, @r"
    small
     level  verdict   passed  failed  unsupported
     graph  conforms       2       0            0
     not claimed: sizing
     this heapspec does not know the level teleporting, and ignores it

    small: 2 passed, 0 failed, 0 unsupported
    ");
}

#[test]
fn a_claimed_level_of_which_no_case_can_run_is_incomplete() {
    let ended = run(&claiming(r#""graph", "sizing""#), &["--strict"]).with_status(1);
    assert_has(&ended.stdout, "the level sizing is incomplete: none of its cases passed");
}

#[test]
fn a_level_with_a_known_failure_fails_though_the_run_does_not() {
    let folder = folder()
        .with("a.yaml", SIZES.replace("8m", "9m"))
        .with("known.yaml", "known_failures: [{case: a/sizes, cause: c}]");
    let run = ["run", "a.yaml", "--strict", "--known-failures", "known.yaml", "--format", "json"];
    assert_eq!(folder.heapspec(run).with_status(0).json()["verdicts"], json!({"sizing": "fails"}));
}

#[test]
fn what_is_asked_for_by_name_must_run() {
    let graph = claiming(r#""graph""#);
    for (names, missing) in [
        (&["--profile", "jdk8"][..], "--profile jdk8"),
        (&["--level", "sizing,graph"], "--level sizing"),
        (&["--level", "weak,graph"], "--level weak"),
        (&["--case", "a/pair", "--case", "a/sizes"], "--case a/sizes"),
    ] {
        let ended = run(&graph, names).with_status(2);
        assert_eq!(ended.stderr, format!("error: nothing ran to a result for {missing}\n"));
    }
}

#[test]
fn a_missed_recommendation_alone_does_not_show_a_level() {
    let hashed = PAIR.replace("{drop: b}", "{hash: a}");
    let case = format!("{hashed}expect: {{distinct_hashes: 2}}\nrules: graph.hashes-differ");
    let folder = Folder::default().with("a.yaml", case);
    assert_has(&folder.heapspec(["run", "a.yaml"]).with_status(0).stdout, "graph  incomplete");
    folder.heapspec(["run", "a.yaml", "--level", "graph"]).with_status(2);
}

#[test]
fn skipped_cases_do_not_run_and_the_report_says_what_it_covers() {
    let run = ["run", "a.yaml", "--skip", "a/pair", "--skip", "a/sizes", "--format", "json"];
    let report = folder().heapspec(run).with_status(0).json();
    assert_eq!(statuses(&report), ["a/quiet passed"]);
    assert_eq!(report["notes"], json!(["these verdicts cover only 1 of the 3 cases"]));
}

#[test]
fn under_strict_junit_fails_where_the_run_does() {
    let (folder, declines) =
        (folder(), reference_but("*collect*", r#"echo '{"unsupported": "no"}'; continue"#));
    let failures = |more: &[&str]| {
        let run = ["run", "a.yaml", "--junit", "r.xml", "--command", &declines];
        folder.heapspec(run.iter().chain(more));
        folder.read("r.xml").matches("<failure").count()
    };
    assert_eq!((failures(&[]), failures(&["--strict"])), (0, 1));
}

#[test]
fn a_flag_that_no_jvm_reads_is_a_warning() {
    let folder =
        Folder::default().with("a.yaml", format!("{SIZES}environment: {{JAVA_OPTS: -Xmx1g}}"));
    assert_has(&folder.heapspec(["run", "a.yaml"]).with_status(0).stdout, "JAVA_OPTS");
    folder.heapspec(["run", "a.yaml", "--strict"]).with_status(1);
}
