//! `heapspec layout` as its users meet it.

use heapspec_tests::{Folder, heapspec};
use serde_json::json;

use crate::class_files::layouts;

#[test]
fn profiles_that_agree_share_a_column_and_differences_are_marked() {
    let classes = ["Id {id: long, next: ref}", "Tagged extends Id {tag: byte}"];
    let ended = heapspec(["layout", classes[0], classes[1], "--", "-XX:-UseCompressedOops"]);
    insta::assert_snapshot!(ended.with_status(0).stdout);
}

#[test]
fn json_accounts_for_every_byte() {
    let ended = heapspec(["layout", "A {l: long}", "--profile", "jdk8", "--format", "json"]);
    let parts = json!([
        { "offset": 0, "size": 8, "part": "mark-word" },
        { "offset": 8, "size": 4, "part": "class-pointer" },
        { "offset": 12, "size": 4, "part": "gap" },
        { "offset": 16, "size": 8, "part": "field", "name": "l", "type": "long", "inherited_from": null },
    ]);
    let layout = json!({ "profile": "jdk8", "flags": [], "size": 24, "unused": 4, "parts": parts });
    let expected = json!({ "types": [{ "name": "A", "layouts": [layout] }] });
    assert_eq!(ended.with_status(0).json(), expected);
}

#[test]
fn a_file_and_both_inline_forms_mean_the_same() {
    let folder = Folder::default()
        .with("a.yaml", "classes: {A: {fields: {n: int, s: ref}}}")
        .with("b.yaml", "classes: {C: {extends: B, fields: {v: ref}}, B: {fields: {b: byte}}}");
    let layout = |types: &[&str]| folder.heapspec([&["layout"], types].concat()).with_status(0);
    let from_files = layout(&["a.yaml", "b.yaml"]).stdout;
    let inline = ["A {n: int, s: ref}", "B {b: byte}", "C extends B {v: ref}"];
    let java = ["class A { int n; String s; }", "B { byte b }", "class C extends B { int[] v; }"];
    assert_eq!(layout(&inline).stdout, from_files);
    assert_eq!(layout(&java).stdout, from_files);
}

#[test]
fn a_file_may_give_annotations_and_static_fields() {
    let yaml =
        "classes: {A: {loader: boot, fields: {l: long}, statics: {s: int}, contended_fields: [l]}}";
    let found =
        layouts(&Folder::default().with("a.yaml", yaml), &["a.yaml", "--profile=21", "--statics"]);
    assert_eq!(found, ["A 280 l@144", "A.class 120 s@112"]);
}

#[test]
fn a_class_that_no_jvm_could_load_is_refused_where_it_stands() {
    for (class, message) in [
        ("{fields: {hot: int}, contended_fields: [hit]}", "the nearest is `hot`"),
        (
            "{fields: {a: int}, contended_fields: [a], contended_groups: {g: [a]}}",
            "`a` is contended twice",
        ),
        ("{loader: boot, extends: Base}", "cannot see its superclass"),
        ("{jdk: true, extends: Base}", "so its superclass is one too"),
        ("{jdk: true, statics: {s: int}}", "only its instance fields"),
    ] {
        let folder =
            Folder::default().with("a.yaml", format!("classes:\n  Base: {{}}\n  A: {class}"));
        let ended = folder.heapspec(["layout", "a.yaml"]).with_status(2);
        assert!(ended.stderr.contains("a.yaml:3") && ended.stderr.contains(message), "{ended:?}");
    }
}

#[test]
fn flags_are_read_as_explain_reads_them() {
    let folder = Folder::default().with("jvm.options", "# heap\n-Xmx32g\n");
    assert_eq!(
        layouts(&folder, &["A {r: ref}", "--profile", "8", "--from", "jvm.options"]),
        ["A 24 r@16"]
    );
    let ended = heapspec(["layout", "A {}", "--", "java -jar app.jar -Xmx32g"]).with_status(0);
    assert_eq!(ended.stderr.matches("-Xmx32g").count(), 1, "{ended:?}");
}

#[test]
fn a_profile_that_refuses_the_flags_is_left_out_with_a_note() {
    let ended = heapspec(["layout", "A {}", "--", "-XX:+UseCompactObjectHeaders"]).with_status(0);
    assert!(ended.stdout.contains("jdk25") && !ended.stdout.contains("jdk21"), "{ended:?}");
    assert!(ended.stderr.contains("jdk21 is left out"), "{ended:?}");
}

#[test]
fn bad_input_is_named() {
    let folder = Folder::default().with("typo.yaml", "classes:\n  A: {fields: {a: itn}}\n");
    let mistakes: [(&[&str], &str); 8] = [
        (&["typo.yaml"], "typo.yaml:2"),
        (&["absent.yaml"], "absent.yaml"),
        (&["A {a: itn}"], "`itn` is not a type"),
        (&["A {a: int, a: long}"], "`a` is declared twice"),
        (&["A extends B {}"], "no class `B`"),
        (&["int[]"], "with its length"),
        (&["byte[2147483646]"], "no array has more than 2147483645 elements"),
        (&["A {}", "--", "-XX:ObjectAlignmentInBytes=12"], "no profile takes these flags"),
    ];
    for (arguments, message) in mistakes {
        let ended = folder.heapspec([&["layout"], arguments].concat()).with_status(2);
        assert!(ended.stderr.contains(message), "{ended:?}");
    }
}
