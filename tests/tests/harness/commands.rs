//! The commands around `run`.

use std::process::{Command, Stdio};

use heapspec_tests::{Folder, heapspec, program, root};

use crate::{PAIR, assert_has, statuses};

#[test]
fn the_version_names_the_suite_the_case_format_and_the_protocol() {
    let release = env!("CARGO_PKG_VERSION");
    let expected = format!("heapspec {release} (suite {release}, case format 1, protocol 1)\n");
    assert_eq!(heapspec(["--version"]).with_status(0).stdout, expected);
}

#[test]
fn the_published_schemas_are_current() {
    for name in ["case", "request", "reply"] {
        let file = format!("spec/schemas/{name}.schema.json");
        let published = std::fs::read_to_string(root().join(&file)).unwrap();
        let is_current = published == heapspec(["schema", name]).stdout;
        assert!(is_current, "run `heapspec schema {name} > {file}`");
    }
}

#[test]
fn a_rule_is_shown_with_its_cases() {
    let shown = heapspec(["rule", "young.survivor-overflow"]).with_status(0).stdout;
    assert_has(&shown, "MUST · serial, parallel, parnew");
    assert_has(&shown, "/overflow-is-promoted");
    assert_has(
        &heapspec(["rule", "young.overflow"]).with_status(2).stderr,
        "the nearest is `young.",
    );
}

#[test]
fn exported_cases_keep_their_ids_and_overwrite_nothing() {
    let folder = Folder::default();
    folder.heapspec(["export", "copy"]).with_status(0);
    let listed = |arguments: &[&str]| folder.heapspec(arguments).with_status(0).stdout;
    assert_eq!(listed(&["list", "copy"]), listed(&["list"]));
    let folder = folder.with("copy/recorded/oops.yaml", "mine");
    assert_has(&folder.heapspec(["export", "copy"]).with_status(2).stderr, "is there already");
    assert_eq!(folder.read("copy/recorded/oops.yaml"), "mine");
}

#[test]
fn a_heap_runs_in_this_process_too() {
    let folder = Folder::default().with("a.yaml", PAIR);
    let report = folder.heapspec(["run", "a.yaml", "--in-process", "--format", "json"]).json();
    assert_eq!(statuses(&report), ["a/pair passed"]);
}

#[test]
fn a_heap_that_cannot_be_opened_is_bad_usage() {
    let folder = Folder::default().with("a.yaml", PAIR);
    for heap in [["--java-home", "nowhere"], ["--library", "nowhere"]] {
        let ended = folder.heapspec(["run", "a.yaml"].iter().chain(&heap)).with_status(2);
        assert_has(&ended.stderr, "nowhere");
    }
}

#[test]
fn a_snapshot_shows_layouts_and_states() {
    let blanks = "  - expect: {collections: , objects: {a: {space: }}}";
    let text = PAIR.replace("  - {gc: full}", &format!("{blanks}\n  - {{gc: full}}\n{blanks}"));
    let text = format!("{text}expect: {{layout: {{Node: , 'int[3]': }}}}\nflags: -Xmx20m");
    let ended = Folder::default().with("a.yaml", text).heapspec([
        "snapshot",
        "a.yaml",
        "--profile",
        "jdk17",
    ]);
    insta::assert_snapshot!(ended.with_status(0).stdout);
}

#[test]
fn a_closed_standard_error_changes_no_exit_status() {
    let status = |arguments: &[&str]| {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(program());
        command.args(arguments).stdout(Stdio::null()).stderr(writer).status().unwrap().code()
    };
    // Only jdk25 has this flag, so there is a warning about each other release.
    assert_eq!(status(&["layout", "A {x: int}", "--", "-XX:+UseCompactObjectHeaders"]), Some(0));
    assert_eq!(status(&["record", "nothing.yaml", "--java-home", "."]), Some(2));
}
