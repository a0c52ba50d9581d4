//! `layout --check` and `--update`.

use heapspec_tests::{Ended, Folder};

use crate::class_files::{class, deflated, entry};

const BEFORE: [&str; 5] = [
    "Grows {a: int}",
    "Shrinks {a: long}",
    "Moves {a: short, b: short}",
    "Stays {a: int}",
    "Goes {}",
];
const AFTER: [&str; 5] = [
    "Grows {a: int, b: ref}",
    "Shrinks {a: int}",
    "Moves {b: short, a: short}",
    "Stays {a: int}",
    "Comes {}",
];

fn check(folder: &Folder, classes: &[&str], more: &[&str]) -> Ended {
    folder.heapspec([&["layout", "--check", "layouts.json"], classes, more].concat())
}

fn with_snapshot() -> Folder {
    let folder = Folder::default();
    check(&folder, &BEFORE, &["--update"]).with_status(0);
    folder
}

#[test]
fn each_changed_class_is_named_until_the_change_is_accepted() {
    let folder = with_snapshot();
    let stored = folder.read("layouts.json");
    check(&folder, &BEFORE, &[]).with_status(0);
    let expected = "\
Comes is new
Grows on jdk7-jdk25 grew from 16 to 24 bytes, gained `b: ref` at 16
Moves on jdk7-jdk25 moved `b: short` from 14 to 12, moved `a: short` from 12 to 14
Shrinks on jdk7-jdk25 shrank from 24 to 16 bytes, gained `a: int` at 12, lost `a: long` at 16
Goes is gone
layouts.json is out of date (classes changed: 5); to accept this, add --update
";
    assert_eq!(check(&folder, &AFTER, &[]).with_status(1).stdout, expected);
    assert_eq!(
        check(&folder, &AFTER, &["--format=json"]).with_status(1).json()["changes"][1]["name"],
        "Grows"
    );
    assert_eq!(folder.read("layouts.json"), stored);
    check(&folder, &AFTER, &["--update"]).with_status(0);
    check(&folder, &AFTER, &[]).with_status(0);
}

#[test]
fn a_change_names_only_the_profiles_that_have_it() {
    let ended = check(&with_snapshot(), &BEFORE, &["--", "-Xmx32g"]).with_status(1);
    assert!(ended.stdout.contains("Stays on jdk7-jdk11 grew from 16 to 24 bytes"), "{ended:?}");
    assert!(!ended.stdout.contains("jdk17"), "{ended:?}");
}

#[test]
fn other_columns_are_a_change() {
    let ended =
        check(&with_snapshot(), &BEFORE, &["--profile", "8+", "--versus", "-Xmx1g"]).with_status(1);
    assert!(ended.stdout.contains("only the snapshot has jdk7\n"), "{ended:?}");
    assert!(ended.stdout.contains("only this run has jdk8 -Xmx1g,"), "{ended:?}");
}

#[test]
fn a_snapshot_that_an_editor_has_saved_still_matches() {
    let text = with_snapshot().read("layouts.json");
    let folder = Folder::default()
        .with("layouts.json", format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n")));
    check(&folder, &BEFORE, &[]).with_status(0);
}

#[test]
fn a_snapshot_of_the_first_version_still_opens() {
    let text = r#"{"heapspec_layouts": 1, "columns": ["jdk8", "jdk11"],
        "types": {"A": {"jdk8-jdk11": {"size": 24, "fields": {"l: long": 16}}}}}"#;
    check(&Folder::default().with("layouts.json", text), &["A {l: long}"], &["--profile", "8-11"])
        .with_status(0);
}

#[test]
fn an_absent_or_spoilt_snapshot_is_an_error_that_an_update_mends() {
    let conflict = with_snapshot().read("layouts.json").replace("\"Moves\"", "<<<<<<< HEAD");
    for (folder, message) in [
        (Folder::default(), "add --update"),
        (Folder::default().with("layouts.json", conflict), "at line"),
    ] {
        let ended = check(&folder, &BEFORE, &[]).with_status(2);
        assert!(
            ended.stderr.contains("layouts.json") && ended.stderr.contains(message),
            "{ended:?}"
        );
        check(&folder, &BEFORE, &["--update"]).with_status(0);
        check(&folder, &BEFORE, &[]).with_status(0);
    }
}

#[test]
fn an_update_overwrites_nothing_but_a_snapshot() {
    let folder = Folder::default().with("layouts.json", "{\"name\": \"mine\"}");
    assert!(
        check(&folder, &BEFORE, &["--update"]).with_status(2).stderr.contains("not a snapshot")
    );
    assert_eq!(folder.read("layouts.json"), "{\"name\": \"mine\"}");
}

#[test]
fn an_update_keeps_the_snapshot_if_a_class_cannot_be_read() {
    let folder = with_snapshot()
        .with("app.jar", deflated([class("A", &[]).under(""), entry("B.class", "")]));
    let stored = folder.read("layouts.json");
    check(&folder, &["app.jar"], &["--update"]).with_status(2);
    assert_eq!(folder.read("layouts.json"), stored);
}
