//! Small files that multiply into much work, in each way that a case file can. Each is refused, or
//! done, within 1 GiB and in time that is in step with its size.

use heapspec_harness::Suite;
use heapspec_tests::Folder;

use crate::{
    PAIR, assert_has,
    limits::{capped, capped_in, refused},
};

const VALUES: &str = "expands to more than the limit of 8000000 values";
const FILE_OPERATIONS: &str = "the cases of the file come to more than the limit of 50000000";

/// The text so many times over, with the count for each `#`.
fn times(count: usize, text: &str) -> String {
    (0..count).map(|n| text.replace('#', &n.to_string())).collect()
}

fn rows(count: usize) -> String {
    format!("\nrows: {{{}}}", times(count, "r#,"))
}

fn long_name() -> String {
    "x".repeat(1 << 20)
}

#[track_caller]
fn loads(text: &str) {
    assert_has(&capped(text, &["list", "big.yaml"]).with_status(0).stdout, "big/");
}

#[test]
fn inherited_fields_in_every_row() {
    let (fields, subclasses) = (times(990, "f#: int, "), times(1000, "C#: {extends: B}, "));
    let classes = format!("{{B: {{fields: {{{fields}}}}}, {subclasses}}}");
    refused(&format!("name: x\nclasses: {classes}{}", rows(40)), VALUES);
}

#[test]
fn a_long_field_name_in_every_subclass() {
    let (name, subclasses) = (long_name(), times(20_000, "C#: {extends: B}, "));
    refused(
        &format!("name: x\nclasses: {{B: {{fields: {{? {name}: int}}}}, {subclasses}}}"),
        VALUES,
    );
}

#[test]
fn large_rows_before_one_over_the_limit() {
    let rows = times(100, "  r#: {with: {n: 4000000}}\n") + "  last: {with: {n: 1g}}";
    refused(
        &format!("{PAIR}  - {{list: Node, length: $n, as: l}}\nrows:\n{rows}"),
        FILE_OPERATIONS,
    );
}

#[test]
fn idle_threads_beside_many_roots() {
    let roots = times(100, "  - {new: Node, as: r#}\n");
    let threads = "  - {repeat: 6000000, steps: [{threads: 256, steps: []}]}";
    refused(&format!("{PAIR}{roots}{threads}"), FILE_OPERATIONS);
}

#[test]
fn many_names_in_a_case_and_its_row() {
    let (uses, names) = (times(100_000, "$n# "), times(100_000, "n#: 1, "));
    loads(&format!("{PAIR}about: {uses}\nwith: {{{names}}}\nrows: {{r: {{with: {{{names}}}}}}}"));
}

/// A report asks each failing case for its place, and a recording asks for its document.
#[test]
fn the_places_and_documents_of_many_cases() {
    let text = times(10_000, "name: n#\n---\n") + "name: last" + &rows(10_000);
    let suite = Suite::parse("a.yaml", &text).unwrap();
    for (position, case) in suite.cases().iter().enumerate() {
        assert_eq!(case.place().line, Some(2 * position.min(10_000) + 1));
        assert_eq!(case.document()["name"].as_str(), case.id().split('/').nth(1));
    }
}

#[test]
fn many_tiny_documents_or_rows() {
    refused(&times(300_000, "name: n#\n---\n"), VALUES);
    refused(&format!("name: x{}", rows(300_000)), VALUES);
}

#[test]
fn many_files_that_are_each_within_the_limits() {
    let text = format!("name: x\nabout: {}{}", long_name(), rows(50));
    let folder = (0..20).fold(Folder::default(), |it, n| it.with(&format!("{n}.yaml"), &text));
    let ended = capped_in(&folder, &["list", "."]).with_status(2);
    assert_has(&ended.stderr, ":1: the file, with the files before it, expands to more than");
}

#[test]
fn a_long_name_in_every_id() {
    refused(&format!("name: {}{}", long_name(), rows(2000)), VALUES);
}

#[test]
fn a_long_value_many_times_in_one_word() {
    refused(
        &format!("{PAIR}about: {}\nwith: {{a: {}}}", "$a".repeat(1 << 20), long_name()),
        VALUES,
    );
}

#[test]
fn short_flags_through_aliases() {
    refused(
        &format!("name: x\nflags: [&a {}, {}]", "a ".repeat(1 << 20), "*a,".repeat(60)),
        VALUES,
    );
}

#[test]
fn an_environment_in_every_profile_of_every_row() {
    let variables = times(50_000, "V#: a, ");
    refused(&format!("name: x\nenvironment: {{{variables} W: {{jdk8: b}}}}{}", rows(100)), VALUES);
}

#[test]
fn expectations_through_aliases() {
    let (fields, layouts) = (times(2000, "f#: 1, "), times(1900, "A#: *f, "));
    let layout = format!("{{A: &f {{fields: {{{fields}}}}}, {layouts}}}");
    refused(&format!("name: x\nexpect: {{layout: {layout}}}"), "unknown class `A`");
}

#[test]
fn a_large_graph_beside_many_values() {
    let idle = format!("  - &r {{repeat: 0, steps: [{}]}}\n", "{set: a.b, to: c},".repeat(1000));
    let text =
        format!("{PAIR}{idle}{}  - {{list: Node, length: 4m, as: l}}", "  - *r\n".repeat(1500));
    refused(&text, "with the values loaded so far, come to more than the limit of 12000000");
}

#[test]
fn a_long_root_name_in_every_turn() {
    let steps = format!(
        "  - {{new: Node, as: &n {}}}\n  - {{repeat: 4m, steps: {{hash: *n}}}}",
        long_name()
    );
    refused(&format!("{PAIR}{steps}"), FILE_OPERATIONS);
}

#[test]
fn one_field_of_a_wide_class_in_every_turn() {
    let classes = format!("{{W: {{fields: {{{}}}}}}}", times(200_000, "f#: int, "));
    let steps = "[{new: W, as: w}, {repeat: 1m, steps: {set: w.f0, to: 1}}]";
    loads(&format!("name: x\nclasses: {classes}\nsteps: {steps}"));
}

#[test]
fn wide_objects_in_threads() {
    let classes = format!("{{W: {{fields: {{{}}}}}}}", times(1000, "f#: long, "));
    let steps = "{threads: 2, steps: {repeat: 100000, steps: {new: W}}}";
    refused(&format!("name: x\nclasses: {classes}\nsteps: {steps}"), "limit of 6000000 slots");
}

#[test]
fn an_upgrade_past_many_references_in_every_turn() {
    let steps = "  - {new: 'ref[1m]', as: t}
  - {repeat: 1m, index: i, steps: {set: 't[$i]', to: a}}
  - {weak: a, as: w}
  - {repeat: 1m, steps: {upgrade: w, as: b}}";
    refused(&format!("{PAIR}{steps}"), FILE_OPERATIONS);
}

#[test]
fn a_typo_among_many_long_names() {
    let roots = times(30_000, &format!("  - {{new: Node, as: {}#}}\n", "x".repeat(200)));
    refused(&format!("{PAIR}{roots}  - {{drop: {}}}", long_name()), "unknown root");
}

#[test]
fn tags_that_are_many_or_long() {
    refused(&format!("{}---\n{PAIR}", times(500_000, "%TAG !a#! x\n")), "limit of 100 %TAG lines");
    let uses = "!a!b c,".repeat(1 << 20);
    refused(&format!("%TAG !a! {}\n---\nname: [{uses}]", long_name()), VALUES);
}
