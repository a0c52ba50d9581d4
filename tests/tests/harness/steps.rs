//! What the abbreviations and bulk steps of `docs/cases.md` stand for.

use heapspec_adapter_reference::Reference;
use heapspec_harness::{Launcher, Options, Suite, to_yaml};
use heapspec_tests::{Folder, program};
use serde_json::{Value, json};

use crate::assert_has;

fn documents(text: &str) -> Vec<(String, Value)> {
    let suite = Suite::parse("a.yaml", text).unwrap();
    suite.cases().iter().map(|case| (case.to_string(), case.document())).collect()
}

#[test]
fn a_row_adds_flags_merges_maps_and_replaces_the_rest() {
    let cases = documents(
        "{name: x, profiles: jdk7, flags: -a, host: {cpus: 2}, with: {n: 1, m: 2},
          expect: {heap: {max: '${n}m', initial: $m}},
          rows: {r: {profiles: jdk8, flags: -b$n, host: {memory: 1g}, with: {n: 3}}}}",
    );
    let expected = json!({
        "name": "x", "profiles": "jdk8", "flags": ["-a", "-b3"], "host": {"cpus": 2, "memory": "1g"},
        "steps": [{"expect": {"heap": {"max": "3m", "initial": 2}}}],
    });
    assert_eq!(cases, [("a/x/r [jdk8]".to_owned(), expected)]);
}

#[test]
fn a_profile_takes_its_own_value_or_else_or_does_without() {
    let cases = documents(
        "{name: x, profiles: [jdk7, jdk8, jdk25],
          expect: {heap: {max: {jdk8-jdk11: 1, else: 2}}, young: {max: {jdk21+: 3}}}}",
    );
    let expects: Vec<_> = cases.iter().map(|(_, it)| it["steps"][0]["expect"].clone()).collect();
    let heap = |max| json!({"heap": {"max": max}});
    assert_eq!(expects, [heap(2), heap(1), json!({"heap": {"max": 2}, "young": {"max": 3}})]);
}

#[test]
fn a_written_document_reads_back_the_same() {
    let text = "{name: 'a: b', about: 'It is #1, no?', flags: -Xmx8m -Dx='y z', profiles: jdk8,
        classes: {'no': {fields: {'a b': ref}}}, steps: [{new: 'byte[3]', as: 'null'}],
        expect: {oops: {mode: 'off'}, layout: {'int[1]': {size: 24}}}}";
    let first = documents(text);
    assert_eq!(documents(&to_yaml(&first[0].1)), first);
}

/// How many objects are left after some steps and a full collection.
fn census(steps: &str) -> u64 {
    let classes = "{Node: {fields: {left: ref, right: ref}}}";
    let text = format!(
        "{{name: x, classes: {classes}, steps: [{steps}, {{gc: full}}], expect: {{census: }}}}"
    );
    let heap = Launcher::in_process(|| Box::new(Reference::default())).describe().unwrap();
    let mut options = Options::default();
    options.record = true;
    let outcome = heap.run(&Suite::parse("a.yaml", &text).unwrap().cases()[0], options);
    assert!(outcome.failure().is_none(), "{:?}", outcome.verdict);
    outcome.sightings[0].seen["census"].as_u64().unwrap()
}

#[test]
fn shapes_have_their_sizes_and_keep_nothing_else_alive() {
    let second = "{get: l.left, as: l}";
    assert_eq!(census("{list: Node, length: 5, as: l}"), 5);
    assert_eq!(census(&format!("{{list: Node, length: 5, grow: tail, as: l}}, {second}")), 4);
    assert_eq!(census(&format!("{{list: Node, length: 5, ring: true, as: l}}, {second}")), 5);
    assert_eq!(census(&format!("{{list: Node, length: 5, back: right, as: l}}, {second}")), 5);
    assert_eq!(census("{tree: Node, depth: 4, as: t}"), 15);
    assert_eq!(census("{tree: 'ref[3]', depth: 3, as: t}, {get: 't[2]', as: t}"), 4);
    assert_eq!(census("{graph: Node, size: 50, seed: 1, as: g}"), 51);
    assert_eq!(census("{graph: Node, size: 50, seed: 1, keep: 0, as: g}"), 1);
    assert_eq!(
        census("{graph: 'int[1]', size: 9, seed: 1, as: g}, {churn: g, times: 99, seed: 2}"),
        10
    );
}

#[test]
fn an_index_starts_and_strides_as_it_is_told() {
    let body = "[{new: Node, as: n}, {set: 't[$i]', to: n}, {drop: n}]";
    let steps =
        format!("{{new: 'ref[8]', as: t}}, {{repeat: 3, index: i, from: 1, by: 3, steps: {body}}}");
    assert_eq!(
        census(&format!("{steps}, {{get: 't[7]', as: last}}, {{set: 't[4]', to: null}}")),
        3
    );
}

#[test]
fn a_threads_own_roots_end_with_it() {
    let body = "[{new: Node, as: mine}, {new: Node, as: kept}, {set: 't[$t]', to: kept}]";
    assert_eq!(
        census(&format!("{{new: 'ref[3]', as: t}}, {{threads: 3, index: t, steps: {body}}}")),
        4
    );
}

#[test]
fn a_failure_inside_a_loop_is_reported_with_its_turn() {
    let case = "name: x
steps:
  - {new: 'ref[9]', as: table}
  - repeat: 3
    index: i
    from: 2
    by: 2
    steps:
      - repeat: $i
        index: j
        steps:
          - {new: 'int[1]', as: last}
          - {set: 'table[$j]', to: last}
          - {gc: full}
          - expect: {census: ..3}
";
    let folder = Folder::default().with("a.yaml", case);
    let text = folder.heapspec(["run", "a.yaml"]).with_status(1).stdout;
    assert_has(&text, "at step 2, turn 2 of 3 ($i = 4), turn 3 of 4 ($j = 2), a.yaml:15");
}

#[test]
fn a_reply_that_is_judged_late_has_the_turn_of_its_request() {
    let steps = "[{repeat: 50, index: n, by: 8m, steps: [{new: 'byte[$n]'}]}]";
    let suite = Suite::parse("a.yaml", &format!("{{name: x, limit: 8m, steps: {steps}}}")).unwrap();
    let heap = Launcher::command(program(), ["serve"]).describe().unwrap();
    let outcome = heap.run(&suite.cases()[0], Options::default());
    let turns = Vec::from_iter(outcome.failure().unwrap().turns.iter().map(ToString::to_string));
    assert_eq!(turns, ["turn 2 of 50 ($n = 8388608)"]);
}

#[test]
fn expecting_after_each_allocation_takes_requests_in_step_with_the_steps() {
    let heap = Launcher::in_process(|| Box::new(Reference::default())).describe().unwrap();
    let mut options = Options::default();
    options.exchange = true;
    let lines = |times: u32| {
        let turn = "[{new: 'ref[0]', as: a}, {set: 't[$i]', to: a}, {expect: {}}]";
        let steps =
            format!("[{{new: 'ref[4k]', as: t}}, {{repeat: {times}, index: i, steps: {turn}}}]");
        let suite = Suite::parse("a.yaml", &format!("{{name: x, steps: {steps}}}")).unwrap();
        heap.run(&suite.cases()[0], options).exchange.lines().count()
    };
    assert!(lines(2000) < 2 * lines(1000));
}
