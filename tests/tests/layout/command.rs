//! `heapspec layout` as its users meet it.

use heapspec_tests::{Folder, heapspec};
use serde_json::json;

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
