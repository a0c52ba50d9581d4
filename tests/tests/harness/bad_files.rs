//! A bad file gets status 2, with its file, line and cause, before anything runs.

use heapspec_tests::Folder;

use crate::{PAIR, SIZES, assert_has};

/// Runs a good file and a bad one on a heap that leaves a trace if it is ever started.
#[track_caller]
fn refused(text: impl AsRef<[u8]>, message: &str) {
    let folder = Folder::default().with("good.yaml", PAIR).with("bad.yaml", text);
    let ended = folder.heapspec(["run", "good.yaml", "bad.yaml", "--command", "touch started"]);
    let ended = ended.with_status(2);
    assert_has(&ended.stderr, &format!("error: bad.yaml{message}"));
    assert!(ended.stdout.is_empty() && !folder.path().join("started").exists());
}

/// `PAIR` with one more step, on line 10.
fn with_step(step: &str) -> String {
    format!("{PAIR}  - {step}\n")
}

#[test]
fn an_unknown_key_with_the_nearest() {
    refused(PAIR.replace("steps", "step"), ":4: unknown key `step`; the nearest is `steps`");
    refused(SIZES.replace("old", "odl"), ":6: unknown key `odl`; the nearest is `old`");
    refused(
        SIZES.replace("{capacity: 8m", "{capasity: 8m"),
        ":5: unknown key `capasity`; the nearest is `capacity`",
    );
    refused(with_step("{new: Node, az: c}"), ":10: unknown key `az`; the nearest is `as`");
    refused(with_step("{dorp: a}"), ":10: unknown step `dorp`; the nearest is `drop`");
    refused(
        format!("{SIZES}host: {{memroy: 1g}}"),
        ":7: unknown key `memroy`; the nearest is `memory`",
    );
}

#[test]
fn a_later_document_has_its_own_line() {
    refused(format!("{PAIR}---\n{}", SIZES.replace("flags", "flag")), ":12: unknown key `flag`");
}

#[test]
fn a_row_has_its_own_line() {
    refused(
        format!("{SIZES}rows:\n  good: {{}}\n  bad: {{flgs: -server}}"),
        ":9: unknown key `flgs`",
    );
}

#[test]
fn a_repeated_key() {
    refused(format!("{PAIR}name: again"), ":10: the key `name` is repeated");
    refused(PAIR.replace("value", "next"), ":3: the key `next` is repeated");
    refused(SIZES.replace("old", "eden"), ":6: the key `eden` is repeated");
}

#[test]
fn a_repeated_id() {
    refused(format!("{PAIR}---\n{PAIR}"), ":11: an earlier case has the id `bad/pair`");
}

#[test]
fn a_missing_key() {
    refused(PAIR.replace("name: pair\n", ""), ":1: the key `name` is missing");
    refused(with_step("{set: a.next}"), ":10: the key `to` is missing");
}

#[test]
fn an_empty_file() {
    refused("", ": the file has no case in it");
    refused("# nothing\n---\n---\n", ": the file has no case in it");
}

#[test]
fn a_case_that_could_not_fail() {
    refused("name: idle\nflags: -Xmx1g", ":1: the case has no steps and expects nothing");
    refused(SIZES.replace("10m}", "}"), ":6: this expectation is blank");
}

#[test]
fn an_unknown_name_with_the_nearest() {
    refused(with_step("{drop: aa}"), ":10: unknown root `aa`; the nearest is `a`");
    refused(with_step("{drop: b}"), ":10: unknown root `b`");
    refused(with_step("{new: Nod}"), ":10: unknown class `Nod`; the nearest is `Node`");
    refused(
        with_step("{new: 'bite[1]'}"),
        ":10: unknown element type `bite`; the nearest is `byte`",
    );
    refused(
        with_step("{set: a.nxt, to: a}"),
        ":10: unknown field of `Node`: `nxt`; the nearest is `next`",
    );
    refused(with_step("{new: 'int[$i]'}"), ":10: unknown name `$i`");
    refused(with_step("{gc: ful}"), ":10: unknown gc `ful`; the nearest is `full`");
    refused(PAIR.replace("long", "lung"), ":3: unknown kind `lung`; the nearest is `long`");
    refused(
        format!("{SIZES}profiles: [jdk18]"),
        ":7: unknown profile `jdk18`; the nearest is `jdk",
    );
    refused(
        format!("{SIZES}      collector: seriel"),
        ":7: unknown value `seriel`; the nearest is `serial`",
    );
    refused(format!("{SIZES}      objects: {{x: {{age: 1}}}}"), ":7: unknown root `x`");
    refused(
        format!("{SIZES}rules: [tenuring.dynamic-treshold]"),
        ":7: unknown rule `tenuring.dynamic-treshold`; the nearest is `tenuring.dynamic-threshold`",
    );
}

#[test]
fn an_inheritance_cycle() {
    refused(
        "name: x\nclasses:\n  A: {extends: B}\n  B: {extends: A}",
        ":3: `A` inherits from itself",
    );
    refused("name: x\nclasses:\n  A: {extends: Base}", ":3: unknown class `Base`");
}

#[test]
fn an_index_out_of_range() {
    let array = with_step("{new: 'ref[3]', as: t}");
    refused(
        format!("{array}  - {{set: 't[3]', to: a}}"),
        ":11: index 3 is out of range for ref[3]",
    );
    let repeated = "  - repeat: 4\n    index: i\n    steps:\n      - {set: 't[$i]', to: a}";
    let cause = ":14: index 3 is out of range for ref[3], in turn 4 of 4 ($i = 3)";
    refused(format!("{array}{repeated}"), cause);
}

#[test]
fn a_number_that_does_not_fit() {
    refused(SIZES.replace("8m", "99999999999g"), ":5: the size `99999999999g` overflows 64 bits");
    refused(SIZES.replace("8m", "1m-2m"), ":5: `1m-2m` is negative or overflows");
    refused(SIZES.replace("8m", "8.5m"), ":5: `8.5m` is not a size");
    refused(SIZES.replace("8m", "9..8"), ":5: no number is in the range `9..8`");
    refused(with_step("{new: 'byte[2g]'}"), ":10: an array cannot have more than 2147483647");
    refused(
        with_step("{set: a.value, to: 18446744073709551616}"),
        ":10: `18446744073709551616` is not a long",
    );
    refused(with_step("{set: a.value, to: null}"), ":10: `null` is not a long");
}

#[test]
fn two_values_for_one_profile() {
    refused(SIZES.replace("8m", "{jdk8+: 8m, jdk11: 9m}"), ":5: jdk11 has two values here");
}

#[test]
fn threads_that_race() {
    refused(
        with_step("{threads: 2, steps: [{set: a.value, to: 1}]}"),
        ":10: two threads use this slot",
    );
    refused(
        with_step("{threads: 2, steps: [{drop: a}]}"),
        ":10: a thread cannot release the shared root `a`",
    );
}

#[test]
fn text_that_is_not_yaml_or_not_utf8() {
    refused(with_step("{new: Node"), ":11: did not find expected ',' or '}'");
    refused([PAIR.as_bytes(), b"about: caf\xe9"].concat(), ":10: this is not UTF-8");
    refused("- a list", ":1: a case is a map");
    refused(PAIR.replace("  - {drop", "\t- {drop"), ":8: YAML takes only spaces here");
    refused(format!("```yaml\n{PAIR}```"), ":1: a value cannot begin with '`'");
    let hint = "this line or the one above has a no-break space";
    let cause = format!(":2: mapping values are not allowed in this context; {hint}");
    refused(PAIR.replace("name: ", "name:\u{a0}"), &cause);
    refused(format!("{PAIR}about: a\0"), ":10: control characters are not allowed");
    refused(format!("{PAIR}about: !important"), ":10: YAML takes `!important` for a tag");
    refused(format!("{PAIR}about: &a [*a]"), ":10: no value before `*a` is called `&a`");
}

#[test]
fn a_path_that_has_no_cases() {
    let folder = Folder::default().with("empty/notes.txt", "");
    assert_has(
        &folder.heapspec(["run", "gone.yaml"]).with_status(2).stderr,
        "gone.yaml: No such file",
    );
    assert_has(
        &folder.heapspec(["run", "empty"]).with_status(2).stderr,
        "empty: the folder has no .yaml file",
    );
}
