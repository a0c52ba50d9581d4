//! Real logs agree, and changed ones disagree where they were changed.

use std::collections::BTreeSet;

use heapspec_spec::Rule;
use serde_json::Value;

use super::*;

/// The young and the full collections, by a plain search.
fn searched(name: &str, text: &str) -> [u64; 2] {
    let count = |mark| text.matches(mark).count() as u64;
    let ends =
        |mark| text.lines().filter(|it| it.contains(mark) && it.ends_with("ms")).count() as u64;
    match name {
        "serial-8" | "parnew-7" => [count("[DefNew") + count("[ParNew"), count("[Tenured")],
        "cms-7" | "cms-8" => {
            [count("[ParNew"), count("[CMS") - count("[CMS-") - count("[CMS Perm")]
        }
        "parallel-8" => [count("[GC"), count("[Full GC")],
        "g1-8" => [count("[Eden") - count("[Full GC"), count("[Full GC")],
        _ => [ends("Pause Young"), ends("Pause Full")],
    }
}

/// The disagreements in a log of which `old` is changed to `new`, in the first line after `skipped`
/// that has it, and that line's number.
#[track_caller]
fn changed(name: &str, skipped: usize, old: &str, new: &str) -> (Vec<Value>, usize) {
    let mut lines: Vec<_> = recorded(name).lines().map(String::from).collect();
    let index = skipped + lines[skipped..].iter().position(|it| it.contains(old)).unwrap();
    lines[index] = lines[index].replacen(old, new, 1);
    let flags = LOGS.iter().find(|it| it.0 == name).unwrap().1;
    let report = log(lines.join("\n"), &format!("--format json {flags}")).with_status(1).json();
    (report["disagreements"].as_array().unwrap().clone(), index + 1)
}

#[test]
fn real_logs_are_counted_and_agree_by_rules_that_exist() {
    let mut rules = BTreeSet::new();
    for (name, flags) in LOGS {
        let text = recorded(name);
        let report = report(&text, flags);
        assert_eq!(counts(&report), searched(name, &text), "{name}");
        assert!(
            report["summary"]["checked"].as_u64() >= Some(counts(&report)[0] * 9 / 10),
            "{name}"
        );
        assert_eq!(report["runs"][0]["profile"], format!("jdk{}", name.split_once('-').unwrap().1));
        assert_eq!(report["runs"][0]["collector"], name.split_once('-').unwrap().0);
        rules.extend(decisions(&report).map(|it| it["rule"].as_str().unwrap().to_owned()));
    }
    rules.remove("metadata");
    let unknown: Vec<_> = rules.iter().filter(|id| Rule::find(id).is_none()).collect();
    assert!(unknown.is_empty() && rules.len() > 20, "{unknown:?} of {rules:?}");
}

#[test]
fn a_changed_threshold_disagrees_at_its_line() {
    for name in ["parnew-7", "serial-8", "g1-8", "cms-11", "serial-17", "g1-21"] {
        let (disagreements, line) = changed(name, 150, "new threshold 1 ", "new threshold 2 ");
        assert_eq!(disagreements.len(), 1, "{name}");
        assert_eq!(disagreements[0]["line"], line, "{name}");
    }
    let (disagreements, line) = changed("parallel-8", 8, "new threshold 7 ", "new threshold 3 ");
    assert_eq!(disagreements[0]["line"], line);
}

#[test]
fn a_changed_decision_disagrees_at_its_line() {
    for (name, old, new, rule) in [
        (
            "g1-21",
            "(Concurrent Start) (G1 Evacuation Pause) 1",
            "(Normal) (G1 Evacuation Pause) 1",
            "g1.marking-threshold",
        ),
        (
            "serial-25",
            "Pause Young (Allocation Failure) 1",
            "Pause Full (Allocation Failure) 1",
            "guarantee.declined",
        ),
        ("parallel-8", "Full GC (System.gc())", "Full GC (Ergonomics)", "parallel.declined"),
    ] {
        let (disagreements, line) = changed(name, 50, old, new);
        assert_eq!(disagreements[0]["rule"], rule, "{name}");
        assert_eq!(disagreements[0]["line"], line, "{name}");
    }
}

const HEADER: &str = "\
OpenJDK 64-Bit Server VM (25.472-b08) for linux-amd64 JRE (1.8.0_472-b08)
CommandLine flags: -XX:InitialHeapSize=20971520 -XX:MaxHeapSize=20971520 -XX:NewSize=10485760 -XX:MaxNewSize=10485760 -XX:+UseSerialGC
0.1: [GC (Allocation Failure) 0.1: [DefNew: 8192K->0K(9216K), 0.01 secs] 8192K->6144K(19456K), 0.01 secs]
";

#[test]
fn a_full_collection_is_explained_by_the_room_and_the_forecast() {
    let declined = "0.2: [GC (Allocation Failure) 0.2: [DefNew: 8192K->8192K(9216K), 0.00 secs]0.2: \
        [Tenured: 6144K->100K(10240K), 0.05 secs] 14336K->100K(19456K), 0.05 secs]";
    let report = report(format!("{HEADER}{declined}"), "");
    let (full, mebibytes) =
        (&report["collections"][2], |it: &Value| (it[1].as_u64().unwrap() + 1) >> 20);
    let why = &full["decisions"][0];
    assert_eq!(
        [&full["cause"], &why["rule"], &why["verdict"]],
        ["old looks too full", "guarantee.declined", "agrees"]
    );
    assert_eq!(["room", "forecast", "young"].map(|it| mebibytes(&why["figures"][it])), [4, 6, 8]);

    let ran = "0.2: [GC (Allocation Failure) 0.2: [DefNew: 8192K->0K(9216K), 0.01 secs] 14336K->6144K(19456K), 0.01 secs]";
    let ended = log(format!("{HEADER}{ran}"), "").with_status(1);
    assert!(ended.stdout.contains("gc.log:4: disagrees with guarantee.check"), "{}", ended.stdout);
}

#[test]
fn the_forecast_of_cms_has_a_weight_of_its_own() {
    let text = recorded("cms-8");
    let as_serial = text.replacen("flags: ", "flags: -XX:CMSExpAvgFactor=10 ", 1);
    log(text, "").with_status(0);
    log(as_serial, "").with_status(1);
}

#[test]
fn what_is_only_assumed_cannot_disagree() {
    let text = recorded("cms-8");
    let without_flags: Vec<_> = text.lines().filter(|it| !it.starts_with("CommandLine")).collect();
    let report = report(without_flags.join("\n"), "");
    assert_eq!(report["runs"][0]["flags_from"], "assumed");
    assert!(decisions(&report).any(|it| it["option"] == "heapspec log FILE -- FLAGS"));
}

#[test]
fn a_decision_that_cannot_be_checked_names_the_option_that_would_help() {
    for (name, option) in [
        ("cms-7", "-XX:+PrintTenuringDistribution"),
        ("serial-25", "-Xlog:gc+age=trace"),
        ("g1-21", "-Xlog:gc+ergo+ihop=debug"),
    ] {
        let report = report(recorded(name), FLAGS);
        assert!(
            decisions(&report).any(|it| it["verdict"] == "unchecked" && it["option"] == option),
            "{name}"
        );
    }
}
