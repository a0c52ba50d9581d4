//! Recording keeps what it does not rerun, and says which version gave what it did.

use heapspec_harness::{Heap, Launcher, Suite, record::record};
use heapspec_tests::{Folder, program};
use insta::assert_snapshot;

/// The reference, passing itself off as one update of one JDK.
fn jdk(profile: &str, version: &str, pinned: &str) -> Heap {
    let claims =
        format!(r#""version":"{version}","pinned_version":"{pinned}","profiles":["{profile}"]"#);
    let edit = format!(r#"1s/"profiles":[^]]*]/{claims}/"#);
    let command = format!("'{}' serve | sed -u '{edit}'", program().display());
    Launcher::command("sh", ["-c", &command]).describe().unwrap()
}

fn recorded(yaml: &str, heap: Heap) -> String {
    record(Suite::parse("q.yaml", yaml).unwrap().cases(), &[heap], || {}).yaml
}

#[test]
fn a_file_is_filled_in_by_one_jdk_after_another() {
    let question = "\
# Only for 8.
name: old
profiles: jdk8
expect: {collector: }  # Which?
---
# For two.
name: both
profiles: [jdk17, jdk21]
expect: {collector: }
";
    let first = recorded(question, jdk("jdk17", "17.0.3", "17.0.18"));
    assert_snapshot!(recorded(&first, jdk("jdk21", "21.0.10", "21.0.10")), @r"
    # Only for 8.
    name: old
    profiles: jdk8
    expect: {collector: }  # Which?
    ---
    # For two.
    # jdk17: recorded on 17.0.3, not the pinned 17.0.18
    name: both
    profiles: [jdk17]
    steps:
      - expect:
          collector: serial
    ---
    # jdk21: recorded on 21.0.10
    name: both
    profiles: [jdk21]
    steps:
      - expect:
          collector: serial
    ");
}

#[test]
fn a_question_for_no_release_in_particular_becomes_a_case_for_those_asked() {
    let answer = recorded("{name: a, expect: {collector: }}", jdk("jdk8", "8u472", "8u472"));
    let suite = Suite::parse("a.yaml", &answer).unwrap();
    assert_eq!(suite.cases().iter().map(ToString::to_string).collect::<Vec<_>>(), ["a/a [jdk8]"]);
}

#[test]
fn cases_of_one_name_from_two_files_stay_apart() {
    let case = "{name: same, profiles: jdk8, expect: {collector: }}";
    let folder = Folder::default().with("a.yaml", case).with("b.yaml", case);
    let suite = Suite::load(&[folder.path()]).unwrap();
    let answer = record(suite.cases(), &[jdk("jdk8", "8u472", "8u472")], || {}).yaml;
    let suite = Suite::parse("all.yaml", &answer).unwrap();
    let ids: Vec<_> = suite.cases().iter().map(|case| case.id()).collect();
    assert_eq!(ids, ["all/same", "all/b/same"]);
}
