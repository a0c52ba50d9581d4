//! A scalar keeps its text, and is a number only where a case calls for one.

use std::fs;

use heapspec_adapter_reference::Reference;
use heapspec_harness::{Case, Filter, Launcher, Options, Suite, load_yaml, record::record};
use heapspec_tests::{Folder, root};
use serde_json::Value;
use walkdir::WalkDir;

use crate::{PAIR, SIZES, assert_has, statuses};

fn case(text: &str) -> Case {
    Suite::parse("a.yaml", text).unwrap().cases()[0].clone()
}

/// The bits that `to: value` writes into an element of this type.
fn bits(kind: &str, value: &str) -> u64 {
    let steps = format!("[{{new: '{kind}[1]', as: a}}, {{set: 'a[0]', to: {value}}}]");
    let heap = Launcher::in_process(|| Box::new(Reference::default())).describe().unwrap();
    let mut options = Options::default();
    options.exchange = true;
    let exchange = heap.run(&case(&format!("{{name: x, steps: {steps}}}")), options).exchange;
    let write = exchange.lines().rfind(|line| line.contains("\"write\"")).unwrap();
    let write: Value = serde_json::from_str(&write[write.find('{').unwrap()..]).unwrap();
    write["write"]["values"][0].as_u64().unwrap()
}

#[test]
fn a_value_keeps_its_text_in_a_flag() {
    for value in ["75.0", "1.10", "0x10", "1e3", "+5", "010", "True", "-0.0", ".inf"] {
        let text =
            format!("{{name: x, flags: -Dv=$v, environment: {{V: $v}}, with: {{v: {value}}}}}");
        let setup = case(&text).setup();
        assert_eq!(setup.flags, [format!("-Dv={value}")]);
        assert_eq!(setup.environment["V"], value);
    }
}

#[test]
fn a_real_is_the_real_that_it_spells() {
    for (text, real) in [("1.0", 1.0), ("-0.0", -0.0), ("3.0e10", 3e10), ("-.inf", -f64::INFINITY)]
    {
        assert_eq!(bits("double", text), real.to_bits(), "{text}");
        assert_eq!(bits("float", text), u64::from((real as f32).to_bits()), "{text}");
    }
    assert!(f64::from_bits(bits("double", ".NaN")).is_nan());
}

#[test]
fn an_integer_is_taken_bit_for_bit_however_it_is_spelt() {
    for text in ["16", "+16", "016", "0x10", "0o20", "0b10000", "!!int 16"] {
        assert_eq!((bits("int", text), bits("float", text)), (16, 16), "{text}");
    }
    assert_eq!(bits("short", "-0x10"), 0xfff0);
    assert_eq!((bits("long", "16.0"), bits("long", "1e19")), (16, 10u64.pow(19)));
    assert_eq!(bits("boolean", "True"), 1);
}

#[test]
fn sizes_counts_and_switches_take_every_spelling_of_yaml() {
    let setup = |host: &str| {
        let text = format!("{{name: x, refused: True, with: {{n: 4.0}}, host: {{{host}}}}}");
        case(&text).setup()
    };
    let decimal = setup("memory: 4m, cpus: 16, bits: 32, page_size: 1000");
    assert_eq!(setup("memory: 0x400000, cpus: 0x10, bits: 0o40, page_size: 1e+3"), decimal);
    assert_eq!(setup("memory: '${n}m', cpus: +16, bits: 32.0, page_size: 1000.0"), decimal);
}

#[test]
fn an_id_is_as_it_is_written_and_a_misread_one_still_names_its_case() {
    for (keys, id, misread) in [
        ("name: 1.10", "a/1.10", "a/1.1"),
        ("name: True, rows: {0x10: }", "a/True/0x10", "a/true/16"),
        ("name: v$n, with: {n: 2.0}", "a/v2.0", "a/v2"),
        ("name: $n, with: {n: 1e3}", "a/1e3", "a/1000"),
    ] {
        let case = case(&format!("{{{keys}}}"));
        assert_eq!(case.id(), id);
        assert!(case.has_id(id) && case.has_id(misread), "{keys}");
    }
    assert!(!case("name: '1.10'").has_id("a/1.1"));
}

#[test]
fn a_misread_id_yields_to_a_case_whose_own_it_is() {
    let suite = Suite::parse("a.yaml", "{name: x, rows: {1.1: , 1.10: , 1.20: }}").unwrap();
    let ids = |filter| Vec::from_iter(suite.filtered(&filter).unwrap().iter().map(Case::to_string));
    let (mut only, mut skip) = (Filter::default(), Filter::default());
    only.ids = vec!["a/x/1.1".into(), "a/x/1.2".into()];
    skip.skip.clone_from(&only.ids);
    assert_eq!(ids(only), ["a/x/1.1", "a/x/1.20"]);
    assert_eq!(ids(skip), ["a/x/1.10"]);
}

#[test]
fn a_known_failure_matches_by_either_spelling() {
    let failing = SIZES.replace("sizes", "1.10").replace("8m", "9m");
    for id in ["a/1.1", "a/1.10"] {
        let known = format!("known_failures: [{{case: {id}, cause: It is wrong.}}]");
        let folder = Folder::default().with("a.yaml", &failing).with("known.yaml", known);
        let run = "run a.yaml --profile jdk8 --known-failures known.yaml --format json";
        assert_eq!(statuses(&folder.heapspec(run.split(' ')).json()), ["a/1.10 jdk8 known"]);
    }
}

#[test]
fn a_recording_keeps_the_text_of_scalars() {
    let question =
        "{name: 1.10, profiles: jdk17, with: {p: 75.0}, flags: '-XX:MaxRAMPercentage=$p',
        steps: [{new: 'double[1]', as: a}, {set: 'a[0]', to: 1.0}], expect: {collector: }}";
    let heap = Launcher::in_process(|| Box::new(Reference::default())).describe().unwrap();
    let answer = case(&record(&[case(question)], &[heap], || {}).yaml);
    assert_eq!(answer.id(), "a/1.10");
    assert_eq!(answer.setup().flags, ["-XX:MaxRAMPercentage=75.0"]);
    assert_eq!(answer.document()["steps"][1]["to"], "1.0");
}

#[test]
fn a_known_failure_opens_with_the_unprintable_characters_that_were_once_written() {
    let known = "known_failures: [{case: a/pair, cause: \"a\u{7f}b\u{ffff}\", sometimes: true}]";
    let folder = Folder::default().with("a.yaml", PAIR).with("known.yaml", known);
    let ended = folder.heapspec(["run", "a.yaml", "--known-failures", "known.yaml"]);
    assert_has(&ended.with_status(0).stdout, "1 passed");
    let read: Vec<Value> = load_yaml(&folder.path().join("known.yaml")).unwrap();
    assert_eq!(read[0]["known_failures"][0]["cause"], "a\u{7f}b\u{ffff}");
}

/// Whether a tree of texts says what serde_yaml's says.
fn agrees(ours: &Value, theirs: &serde_yaml::Value) -> bool {
    use serde_yaml::Value as Yaml;
    match (ours, theirs) {
        (Value::Null, Yaml::Null) => true,
        (Value::String(text), Yaml::String(other)) => text == other,
        (Value::String(text), _) => {
            serde_yaml::from_str::<Yaml>(text).is_ok_and(|it| it == *theirs)
        }
        (Value::Array(ours), Yaml::Sequence(theirs)) => {
            ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| agrees(a, b))
        }
        (Value::Object(ours), Yaml::Mapping(theirs)) => {
            let has = |key: &String, value| {
                theirs.iter().any(|(k, v)| agrees(&key.as_str().into(), k) && agrees(value, v))
            };
            ours.len() == theirs.len() && ours.iter().all(|(key, value)| has(key, value))
        }
        _ => false,
    }
}

#[track_caller]
fn reads_as_serde_yaml_does(file: &std::path::Path) {
    let text = fs::read_to_string(file).unwrap();
    let read = |document| {
        let mut value: serde_yaml::Value = serde::Deserialize::deserialize(document).unwrap();
        value.apply_merge().unwrap();
        Some(value).filter(|value| !value.is_null())
    };
    let theirs: Vec<_> = serde_yaml::Deserializer::from_str(&text).filter_map(read).collect();
    let ours: Vec<Value> = load_yaml(file).unwrap();
    assert_eq!(ours.len(), theirs.len(), "{}", file.display());
    for (ours, theirs) in ours.iter().zip(&theirs) {
        assert!(agrees(ours, theirs), "{}:\n{ours}\n{theirs:?}", file.display());
    }
}

/// Release 0.1.0 read its files through serde_yaml.
#[test]
fn every_stored_file_reads_as_it_did() {
    let walk = |folder| WalkDir::new(root().join(folder)).into_iter();
    let entries = ["cases", "adapters"].into_iter().flat_map(|folder| {
        walk(folder).filter_entry(|entry| entry.file_name() != "target").map(Result::unwrap)
    });
    let files: Vec<_> =
        entries.filter(|it| it.path().extension() == Some("yaml".as_ref())).collect();
    assert!(files.len() > 10);
    files.iter().for_each(|file| reads_as_serde_yaml_does(file.path()));
}

#[test]
fn what_stricter_parsers_refuse_reads_as_it_did() {
    for text in [
        "flags: [\n  \"-Xmx8m\",\n]\n",
        "steps:\n  - {new: A,\n  as: a}\n",
        "about: \"one\ntwo\"\n",
        "a: {\n\t\"b\": 1\n}\n",
        "a: [b]# c\n",
        "a: &k b\n*k: c\n",
        "about: |\n  no last line break",
        "%YAML 1.1\n%TAG !y! tag:yaml.org,2002:\n---\na: !y!str null\nb: !!null ~\nc: !!map {}\n...\n",
        "a: &a {x: 1, y: 2}\nb: &b {y: 3, z: 4}\nc: {<<: [*a, *b], x: 5}\nd: {'<<': *b}\n",
        "a: [~, null, Null, NULL, 'null', '', ]\n? b\n",
    ] {
        reads_as_serde_yaml_does(&Folder::default().with("a.yaml", text).path().join("a.yaml"));
    }
}
