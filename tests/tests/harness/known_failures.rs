//! Known failures are still run, and the list cannot go stale.

use heapspec_tests::{Ended, Folder};

use crate::{PAIR, SIZES, assert_has, reference_but, statuses};

/// `a/pair` passes, and `a/sizes` fails.
fn folder(known: &str) -> Folder {
    let cases = format!("{PAIR}---\n{}profiles: [jdk8, jdk11]", SIZES.replace("8m", "9m"));
    Folder::default().with("a.yaml", cases).with("known.yaml", format!("known_failures: {known}"))
}

fn run(folder: &Folder, more: &[&str]) -> Ended {
    let arguments = ["run", "a.yaml", "--format", "json", "--known-failures", "known.yaml"];
    folder.heapspec(arguments.iter().chain(more))
}

#[test]
fn a_listed_failure_fails_nothing() {
    let report = run(&folder("[{case: a/sizes, cause: too small}]"), &[]).with_status(0).json();
    assert_eq!(statuses(&report), ["a/pair passed", "a/sizes jdk8 known", "a/sizes jdk11 known"]);
    assert_eq!(report["results"][1]["reason"], "too small");
}

#[test]
fn an_entry_for_one_profile_covers_no_other() {
    let report =
        run(&folder("[{case: a/sizes, profile: jdk8, cause: c}]"), &[]).with_status(1).json();
    assert_eq!(statuses(&report)[1..], ["a/sizes jdk8 known", "a/sizes jdk11 failed"]);
}

#[test]
fn an_unexpected_pass_is_a_failure_unless_it_fails_only_sometimes() {
    let pair = ["--case", "a/pair"];
    let report = run(&folder("[{case: a/pair, cause: c}]"), &pair).with_status(1).json();
    assert_eq!(report["results"][0]["reason"], "it passes, but is listed as a known failure");
    run(&folder("[{case: a/pair, cause: c, sometimes: true}]"), &pair).with_status(0);
}

#[test]
fn an_unknown_id_is_an_error() {
    let ended = run(&folder("\n  - {case: a/size, cause: c}"), &[]).with_status(2);
    assert_has(&ended.stderr, "known.yaml:2: unknown case `a/size`; the nearest is `a/sizes`");
}

#[test]
fn the_tool_writes_the_list_and_keeps_its_causes() {
    let folder =
        folder("[{case: a/pair, cause: mended}, {case: a/sizes, profile: jdk8, cause: 'why: #1'}]");
    run(&folder, &["--update-known-failures"]).with_status(0);
    let expected = "\
known_failures:
  - case: a/sizes
    profile: jdk8
    cause: \"why: #1\"
    fault: expectation
  - case: a/sizes
    profile: jdk11
    cause: the heap is not as expected
    fault: expectation
";
    assert_eq!(folder.read("known.yaml"), expected);
    run(&folder, &[]).with_status(0);
}

#[test]
fn updating_from_part_of_the_suite_keeps_the_rest() {
    let folder = folder("[{case: a/sizes, cause: kept}]");
    run(&folder, &["--update-known-failures", "--case", "a/pair"]).with_status(0);
    assert_eq!(folder.read("known.yaml"), "known_failures: [{case: a/sizes, cause: kept}]");
}

#[test]
fn updating_one_profile_keeps_an_entry_for_the_others() {
    let folder = folder("[{case: a/sizes, cause: kept}]")
        .with("a.yaml", format!("{SIZES}profiles: jdk8-jdk17"));
    run(&folder, &["--update-known-failures", "--profile", "jdk11"]).with_status(0);
    let expected = "\
known_failures:
  - case: a/sizes
    profile: jdk8
    cause: kept
  - case: a/sizes
    profile: jdk17
    cause: kept
";
    assert_eq!(folder.read("known.yaml"), expected);
}

#[test]
fn a_failure_of_another_kind_than_the_listed_one_is_a_warning() {
    let crashes = reference_but("*observe*", "kill -SEGV $$");
    for entry in ["cause: too small", "cause: too small, fault: expectation"] {
        let folder = folder(&format!("[{{case: a/sizes, {entry}}}]"));
        run(&folder, &["--strict"]).with_status(0);
        let report = run(&folder, &["--command", &crashes]).with_status(0).json();
        for part in ["fails differently", "too small", "SIGSEGV"] {
            assert_has(report["warnings"][0].as_str().unwrap(), part);
        }
        run(&folder, &["--command", &crashes, "--strict"]).with_status(1);
        run(&folder, &["--command", &crashes, "--update-known-failures"]).with_status(0);
        assert_has(&folder.read("known.yaml"), "too small");
        run(&folder, &["--command", &crashes, "--strict"]).with_status(0);
    }
}

#[test]
fn fail_fast_goes_past_a_known_failure() {
    let folder = folder("[{case: a/sizes, profile: jdk8, cause: c}]")
        .with("a.yaml", SIZES.replace("8m", "9m"));
    let report = run(&folder, &["--fail-fast", "-j1", "--profile", "8-25"]).with_status(1).json();
    assert_eq!(statuses(&report), ["a/sizes jdk8 known", "a/sizes jdk11 failed"]);
}
