//! What a case says to no effect gets a warning, and the file still opens.

use heapspec_harness::Suite;
use heapspec_tests::Folder;

use crate::{PAIR, SIZES, assert_has, statuses};

fn warnings(text: &str) -> Vec<String> {
    let suite = Suite::parse("a.yaml", text).unwrap();
    suite.warnings().iter().map(|it| format!("{}: {}", it.place, it.cause)).collect()
}

#[test]
fn the_suite_passes_its_rehearsal_and_has_none() {
    let suite = Suite::load(&[heapspec_tests::root().join("cases")]).unwrap();
    let all: Vec<_> = suite.warnings().iter().map(ToString::to_string).collect();
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn a_name_that_nothing_uses() {
    let case = SIZES.replace("8m", "$eden") + "with: {eden: 8m}\n";
    let rows = "rows:\n  good: {with: {eden: 9m}}\n  bad: {with: {edne: 9m}}\n";
    assert_eq!(warnings(&format!("{case}{rows}")), ["a.yaml:10: nothing uses `$edne`"]);
    assert_eq!(warnings(&format!("{SIZES}with: {{n: 1}}")), ["a.yaml:7: nothing uses `$n`"]);
}

#[test]
fn a_name_is_used_if_one_row_or_profile_uses_it() {
    for rest in [
        "with: {n: 1}\nrows: {a: {flags: -Dn=$n}, b: {}}",
        "with: {n: 1}\nrows: {a: {flags: -Dn=$n, with: {n: 2}}}",
        "rows: {a: {with: {n: 1}, flags: {jdk8: -Dn=$n}}}",
        "with: {anchored: &host {cpus: 2}}\nhost: *host",
    ] {
        assert_eq!(warnings(&format!("{SIZES}{rest}")), [""; 0], "{rest}");
    }
}

#[test]
fn a_value_for_a_profile_that_the_case_lacks() {
    let case = SIZES.replace("8m", "{jdk7-jdk11: 9m, jdk17+: 8m}");
    let expected = "a.yaml:5: this value is for jdk7-jdk11, which is no profile of the case";
    assert_eq!(warnings(&format!("{case}profiles: jdk17+\nrows: {{a: , b: }}")), [expected]);
    assert_eq!(warnings(&format!("{case}profiles: jdk11+")), [""; 0]);
    assert_eq!(
        warnings(&format!("{case}profiles: jdk17\nrows: {{a: , b: {{profiles: jdk8}}}}")),
        [""; 0]
    );
}

#[test]
fn an_unknown_class_or_root_of_which_nothing_is_asked() {
    let of = |keys: &str| warnings(&format!("{PAIR}expect: {{{keys}}}"));
    let class = "a.yaml:10: unknown class `Nod`: `{}` compares nothing";
    assert_eq!(of("layout: {Nod: {}}"), [class]);
    assert_eq!(of("layout: {Nod: {fields: {}}}"), [class]);
    assert_eq!(of("objects: {b: {}}"), ["a.yaml:10: unknown root `b`: `{}` compares nothing"]);
    assert_eq!(of("layout: {Node: {}, 'int[1]': {}}, objects: {a: {}}, eden: {}"), [""; 0]);
}

#[test]
fn a_file_gets_at_most_a_hundred() {
    let names: String = (0..500).map(|n| format!("  n{n}: 1\n")).collect();
    let all = warnings(&format!("{SIZES}with:\n{names}"));
    assert_eq!(
        all[99..],
        ["a.yaml:107: nothing uses `$n99`", "a.yaml: there are more warnings than these 100"]
    );
}

#[test]
fn a_warning_fails_only_a_strict_run() {
    let folder = Folder::default().with("a.yaml", format!("{PAIR}with: {{n: 1}}"));
    let ended = folder.heapspec(["run", "a.yaml"]).with_status(0);
    assert_has(&(ended.stdout + &ended.stderr), "a.yaml:10: nothing uses `$n`");
    folder.heapspec(["run", "a.yaml", "--strict"]).with_status(1);
}

#[test]
fn a_field_a_class_or_a_root_may_be_called_as_a_profile_is() {
    let status = |expect: &str| {
        let text = format!(
            "{{name: x, profiles: jdk17, flags: -Xmx64m, classes: {{jdk11: {{fields: {{jdk8: int}}}}}},
              steps: [{{new: jdk11, as: jdk7}}], expect: {{{expect}}}}}"
        );
        assert_eq!(warnings(&text), [""; 0]);
        let folder = Folder::default().with("a.yaml", text);
        statuses(&folder.heapspec(["run", "a.yaml", "--format", "json"]).json()).concat()
    };
    for (expect, right, wrong) in [
        ("layout: {jdk11: {fields: {jdk8: ?}}}", "12", "16"),
        ("layout: {jdk11: {fields: {jdk8: {jdk17+: ?}}}}", "12", "16"),
        ("layout: {jdk11: {fields: {jdk17+: {jdk8: ?}}}}", "12", "16"),
        ("objects: {jdk7: {space: ?}}", "eden", "old"),
    ] {
        assert_eq!(status(&expect.replace('?', right)), "a/x jdk17 passed", "{expect}");
        assert_eq!(status(&expect.replace('?', wrong)), "a/x jdk17 failed", "{expect}");
    }
}
