//! Files as people really save them read like clean ones.

use heapspec_tests::Folder;

use crate::{PAIR, SIZES, statuses};

/// The statuses under jdk8 of a folder with one file in it.
fn run(name: &str, text: impl AsRef<[u8]>) -> Vec<String> {
    let folder = Folder::default().with(&format!("my suite/{name}"), text);
    statuses(&folder.heapspec(["run", "my suite", "--profile", "jdk8", "--format", "json"]).json())
}

/// It passes as it is, and fails with another size: so the size was read.
#[track_caller]
fn reads_like_sizes(save: impl Fn(&str) -> Vec<u8>) {
    assert_eq!(run("a.yaml", save(SIZES)), ["a/sizes jdk8 passed"]);
    assert_eq!(run("a.yaml", save(&SIZES.replace("8m", "9m"))), ["a/sizes jdk8 failed"]);
}

#[test]
fn a_byte_order_mark() {
    reads_like_sizes(|text| format!("\u{feff}{text}").into());
}

#[test]
fn utf16() {
    reads_like_sizes(|text| {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    });
}

#[test]
fn crlf() {
    reads_like_sizes(|text| text.replace('\n', "\r\n").into());
}

#[test]
fn carriage_returns_alone_and_no_last_line_break() {
    reads_like_sizes(|text| text.replace('\n', "\r").into());
    reads_like_sizes(|text| text.trim_end().into());
}

#[test]
fn lines_with_only_a_tab_or_a_tab_and_a_comment() {
    reads_like_sizes(|text| text.replace('\n', "\n\t\n").into());
    reads_like_sizes(|text| text.replace('\n', "\r\n  \t# c\r\n").into());
}

#[test]
fn files_joined_with_their_byte_order_marks() {
    let other = PAIR.replace("pair", "other");
    for joint in ["\u{feff}---\n", "---\n\u{feff}"] {
        let text = format!("\u{feff}{PAIR}{joint}{other}");
        assert_eq!(
            run("a.yaml", format!("{text}---\n{SIZES}"))[..2],
            ["a/pair passed", "a/other passed"]
        );
    }
}

#[test]
fn brackets_in_comments_and_texts() {
    reads_like_sizes(|text| format!("{}{text}", "# bytes [0, 16)\n".repeat(200)).into());
    reads_like_sizes(|text| format!("about: '{}'\n{text}", "{[".repeat(200)).into());
}

#[test]
fn capital_units() {
    reads_like_sizes(|text| text.replace("0m", "0M").replace("8m", "8192K").into());
}

#[test]
fn comments_and_empty_documents() {
    reads_like_sizes(|text| {
        format!("# top\n---\n---\n{}---\n# end\n", text.replace('\n', " # c\n")).into()
    });
}

#[test]
fn folded_flags() {
    reads_like_sizes(|text| text.replace(" -X", "\n  -X").replace("flags:", "flags: >").into());
    reads_like_sizes(|text| text.replace(" -X", "\n  -X").replace("flags:", "flags: |").into());
    reads_like_sizes(|text| text.replace(" -X", "\n  - -X").into());
}

#[test]
fn anchors_aliases_and_merge_keys() {
    reads_like_sizes(|text| {
        let anchored = text.replace("old: {", "old: &old {").replace("eden: {", "eden: &eden {");
        format!("{anchored}  - expect: {{old: *old, eden: {{<<: *eden, max: 8m}}}}").into()
    });
}

#[test]
fn yml_and_names_in_any_script() {
    let text = PAIR.replace("pair", "пара").replace("Node", "节点").replace("next", "nächster");
    assert_eq!(run("é à.yml", text), ["é à/пара passed"]);
}

#[test]
fn names_that_yaml_takes_for_other_things() {
    let text = PAIR.replace("pair", "2024").replace("as: b", "as: true").replace(": b}", ": true}");
    assert_eq!(run("a.yaml", text), ["a/2024 passed"]);
}

#[test]
fn files_of_one_name_in_two_places_keep_apart() {
    let folder = Folder::default().with("x/a.yaml", PAIR).with("y/a.yaml", PAIR);
    let report = folder.heapspec(["run", "x", "y", "x/a.yaml", "--format", "json"]).json();
    assert_eq!(statuses(&report), ["x/a.yaml/pair passed", "y/a.yaml/pair passed"]);
}
