//! `heapspec rule` with a flag or a line of a log.

use heapspec_tests::heapspec;

fn found(query: &[&str]) -> Vec<String> {
    let json = heapspec([&["rule"], query, &["--format", "json"]].concat()).with_status(0).json();
    json.as_array().unwrap().iter().map(|rule| rule["id"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_flag_finds_its_rules_however_it_is_written() {
    let rules = found(&["SurvivorRatio"]);
    assert!(rules.iter().any(|id| id.starts_with("sizing.")), "{rules:?}");
    assert!(!rules.contains(&"tenuring.dynamic-threshold".into()), "that has TargetSurvivorRatio");
    for form in ["-XX:SurvivorRatio=8", "SurvivorRatio=8", "survivorratio"] {
        assert_eq!(found(&[form]), rules, "{form}");
    }
    assert!(found(&["-XX:+DisableExplicitGC"]).contains(&"full.explicit".into()));
}

#[test]
fn an_option_finds_the_rules_of_the_flag_that_it_sets() {
    let rules = found(&["-Xmx4g"]);
    assert!(found(&["MaxHeapSize"]).iter().all(|id| rules.contains(id)), "{rules:?}");
}

/// The lines are from the logs of JDK 8, 17 and 25.
#[test]
fn a_line_of_a_log_finds_its_rule() {
    for (line, rule) in [
        ("Desired survivor size", "tenuring.dynamic-threshold"),
        (
            "Desired survivor size 524288 bytes, new threshold 1 (max 15)",
            "tenuring.dynamic-threshold",
        ),
        (
            "[GC (Allocation Failure) [DefNew: 671K->256K(9216K), 0.0005659 secs]",
            "allocation.eden-full",
        ),
        ("[Full GC (System.gc()) [Tenured: 0K->8443K(10240K), 0.0053908 secs]", "full.explicit"),
        (
            "GC(1) Tenured: promo attempt is safe: available(14006856) >= av_promo(673208)",
            "guarantee.check",
        ),
        ("java.lang.OutOfMemoryError: Java heap space", "allocation.last-resort"),
    ] {
        assert_eq!(found(&[line])[0], rule, "{line}");
    }
    let rules = found(&["desired", "survivor", "size"]);
    assert_eq!(
        rules,
        ["tenuring.dynamic-threshold", "parallel.adaptive-survivors", "g1.threshold"]
    );
}

#[test]
fn finding_nothing_is_an_error() {
    for query in ["NoSuchFlag", "", "-XX:", "İ ß"] {
        assert!(
            heapspec(["rule", query]).with_status(2).stderr.contains("no rule mentions"),
            "{query}"
        );
    }
}
