//! No input makes a parser panic, and what is written reads back. The seed is fixed.

use heapspec_harness::{Suite, load_yaml, to_yaml};
use heapspec_spec::{
    Bytes,
    protocol::{Reply, Request},
};
use heapspec_tests::Folder;
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use serde_json::{Value, json};

/// Trees of the words that cases and messages are made of, so that parsing gets far.
fn tree(words: &'static str) -> impl Strategy<Value = Value> {
    let word = || select(words.split(' ').collect::<Vec<_>>());
    let number = prop_oneof![0..4u64, Just(u64::MAX)];
    let leaf = prop_oneof![
        8 => word().prop_map(Value::from),
        3 => number.prop_map(Value::from),
        1 => ".{0,6}".prop_map(Value::from),
        1 => Just(Value::Null),
    ];
    leaf.prop_recursive(4, 24, 4, move |inner| {
        prop_oneof![
            1 => vec(inner.clone(), 0..3).prop_map(Value::from),
            4 => vec((word(), inner), 0..4).prop_map(Value::from_iter),
        ]
    })
}

const CASE_WORDS: &str = "new as set to get drop gc full hash weak upgrade repeat steps index i $i \
    threads list length tree depth graph size seed churn times fill into at_least expect layout \
    objects eden used a t Node ref[2] t[1] t[$i] a.next 1..2 8m-1 jdk8 jdk11+ else rows with flags";

/// A step that is right, with one of its values replaced.
fn step() -> impl Strategy<Value = Value> {
    let steps = json!([
        {"new": "Node", "as": "a"}, {"set": "a.next", "to": "t"}, {"get": "t[1]", "as": "a"},
        {"repeat": 2, "index": "i", "from": 0, "by": 1, "steps": [{"set": "t[$i]", "to": "a"}]},
        {"threads": 2, "index": "i", "steps": [{"set": "t[$i]", "to": "a"}]},
        {"list": "Node", "length": 2, "via": "next", "as": "a"}, {"tree": "ref[2]", "depth": 2, "as": "t"},
        {"graph": ["Node"], "size": 2, "seed": 1, "keep": 1, "as": "t"}, {"churn": "t", "times": 2, "seed": 1},
        {"fill": "Node", "into": "t", "at_least": 1}, {"expect": {}}, {"drop": "a"},
    ]);
    let spoil = |(mut step, key, value): (Value, prop::sample::Index, Value)| {
        let map = step.as_object_mut().unwrap();
        let position = key.index(map.len() + 1);
        // Huge counts are the business of the limits, which take their time to reach.
        let value = if value == u64::MAX && !map.contains_key("repeat") { 5.into() } else { value };
        map.values_mut().skip(position).take(1).for_each(|old| *old = value.clone());
        step
    };
    (select(steps.as_array().unwrap().clone()), any::<prop::sample::Index>(), tree(CASE_WORDS))
        .prop_map(spoil)
}

/// Texts that YAML would refuse, fold, drop or take for something else.
fn awkward_text() -> impl Strategy<Value = String> {
    let words = "null ~ No 1.10 0x10 1e3 .inf 1k - -- --- ... ? << %TAG !a &a *a a: #a";
    let piece = prop_oneof![
        8 => "[\0-\u{a0}\u{2028}\u{2029}\u{feff}\u{fffd}-\u{10001}]",
        4 => "[a :\n'\"-]",
        4 => select(words.split(' ').collect::<Vec<_>>()).prop_map(String::from),
        2 => any::<char>().prop_map(String::from),
        1 => Just("x".repeat(1020)),
    ];
    vec(piece, 0..5).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(1000)
    })]

    #[test]
    fn a_size_reads_back_as_it_is_written(count: u32, shift in 0..32u32) {
        let size = Bytes(u64::from(count) << shift);
        prop_assert_eq!(size.to_string().parse(), Ok(size));
    }

    #[test]
    fn any_text_is_a_size_or_an_error_that_quotes_it(text in "[0-9]{0,22}[kKmgtx+ é-]{0,2}") {
        if let Err(error) = text.parse::<Bytes>() {
            prop_assert!(error.to_string().contains(&text));
        }
    }

    #[test]
    fn any_text_reads_back_wherever_it_is_written(text in awkward_text()) {
        // As a key, `<<` means a merge however it is quoted, and so no case can have it.
        let key = text.replace("<<", "<");
        let entry = json!({"cause": text, &key: text});
        let document = json!({&key: text, "flags": [text, {&key: [text]}], "steps": [text, entry]});
        let folder = Folder::default().with("a.yaml", to_yaml(&document));
        prop_assert_eq!(load_yaml::<Value>(&folder.path().join("a.yaml")).unwrap(), [document]);
    }

    #[test]
    fn any_steps_load_or_get_an_error_with_a_line(steps in vec(step(), 1..3), more in tree(CASE_WORDS)) {
        let prelude = [json!({"new": "Node", "as": "a"}), json!({"new": "ref[2]", "as": "t"})];
        let classes = json!({"Node": {"fields": {"next": "ref"}}});
        let case = json!({"name": "x", "classes": classes, "steps": ([&prelude[..], &steps].concat())});
        let mut spoilt = case.clone();
        spoilt.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap_or_default());
        for case in [case, spoilt] {
            if let Err(error) = Suite::parse("a.yaml", &to_yaml(&case)) {
                prop_assert!(error.place.line.is_some(), "{}", error);
            }
        }
    }

    #[test]
    fn any_text_loads_or_gets_an_error_that_names_the_file(text in "[-a-c:{}\\[\\],&*!|>'\"#$ \n\t\r<é]{0,40}") {
        if let Err(error) = Suite::parse("a.yaml", &text) {
            prop_assert!(error.to_string().starts_with("a.yaml"));
        }
    }

    #[test]
    fn any_message_that_is_read_is_written_back_the_same(
        message in tree("done answer number values threads history layout location observation \
            failed release handle same left right flush collect kind full start flags size eden used")
    ) {
        if let Ok(reply) = serde_json::from_value::<Reply>(message.clone()) {
            prop_assert_eq!(serde_json::from_value::<Reply>(json!(reply)).unwrap(), reply);
        }
        if let Ok(request) = serde_json::from_value::<Request>(message) {
            prop_assert_eq!(serde_json::from_value::<Request>(json!(request)).unwrap(), request);
        }
    }
}
