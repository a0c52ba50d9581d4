//! What recording does to a case.

use heapspec_adapter_reference::Reference;
use heapspec_harness::{
    Launcher, Suite,
    record::{Recording, record},
};
use insta::assert_snapshot;

fn recorded(yaml: &str) -> Recording {
    let heap = Launcher::in_process(|| Box::new(Reference::default())).describe().unwrap();
    record(Suite::parse("question.yaml", yaml).unwrap().cases(), &[heap], || {})
}

#[test]
fn blanks_are_filled_and_equal_profiles_merged() {
    let recording = recorded(
        "{name: ints, flags: -XX:-UseCompressedOops, expect: {layout: {'int[3]': {size: }}}}",
    );
    assert_snapshot!(recording.yaml, @r#"
    name: ints
    profiles: [jdk7, jdk8, jdk11]
    flags: -XX:-UseCompressedOops
    steps:
      - expect:
          layout:
            "int[3]": {size: 40}
    ---
    name: ints
    profiles: [jdk17, jdk21, jdk25]
    flags: -XX:-UseCompressedOops
    steps:
      - expect:
          layout:
            "int[3]": {size: 32}
    "#);
}

#[test]
fn a_case_without_expectations_gets_all_that_is_repeatable() {
    let recording = recorded(
        "name: one-node
profiles: [jdk17]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
classes: {Node: {fields: {next: ref}}}
steps: [{new: Node, as: node}, {gc: young}]",
    );
    assert_snapshot!(recording.yaml);
}

#[test]
fn use_is_not_recorded_without_resident_bytes() {
    let recording = recorded("{name: start, profiles: [jdk17], flags: -Xmx64m}");
    assert!(recording.yaml.contains("capacity") && !recording.yaml.contains("used"));
}

#[test]
fn a_written_value_stays_unless_the_heap_contradicts_it() {
    let recording = recorded(
        "{name: a, profiles: [jdk8], flags: -Xms8m -Xmx64m, expect: {heap: {initial: 1m.., max: 1g}}}",
    );
    assert!(recording.yaml.contains("heap: {initial: \"1m..\", max: 67108864}"), "{recording:?}");
    assert_eq!(
        recording.corrections,
        ["question/a on jdk8: at step 1, heap.max is 67108864, not 1073741824"]
    );
}

#[test]
fn a_refusal_is_recorded_and_rows_keep_their_ids() {
    let recording = recorded(
        "name: ages
profiles: [jdk8, jdk11]
expect: {collector: }
rows: {sixteen: {flags: -XX:MaxTenuringThreshold=16}}",
    );
    assert_snapshot!(recording.yaml);
}

#[test]
fn exhaustion_is_recorded() {
    let recording = recorded("{name: a, limit: 16m, steps: [{new: 'byte[64m]', as: big}]}");
    assert!(recording.yaml.contains(r#"{new: "byte[64m]", exhausted: true}"#), "{recording:?}");
}

#[test]
fn an_address_that_the_system_picks_is_recorded_as_a_range() {
    let recording =
        recorded("{name: a, profiles: [jdk8], flags: -Xmx31g, expect: {oops: {base: }}}");
    assert!(recording.yaml.contains("32t.."), "{recording:?}");
}

#[test]
fn a_blank_that_is_reached_several_times_is_a_problem() {
    let case = "{name: a, profiles: [jdk8], steps: [{repeat: 2, steps: [{expect: {heap: }}]}]}\n";
    let recording = recorded(case);
    assert_eq!((recording.yaml.as_str(), recording.problems.len()), (case, 1));
}
