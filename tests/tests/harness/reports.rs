//! What a run prints and writes.

use std::fs;

use heapspec_tests::{Folder, root};

use crate::{PAIR, SIZES, assert_has, reference_but, statuses};

#[test]
fn a_failure_shows_the_step_the_values_the_rule_and_how_to_run_it_again() {
    let cited = "about: Eden is too large.\nprofiles: jdk8\nrules: tenuring.dynamic-threshold";
    let folder =
        Folder::default().with("my cases.yaml", format!("{}{cited}", SIZES.replace("8m", "9m")));
    insta::assert_snapshot!(folder.heapspec(["run", "my cases.yaml"]).with_status(1).stdout);
}

#[test]
fn a_recorded_history_with_one_number_changed_fails_at_that_step_and_key() {
    let history = fs::read_to_string(root().join("cases/recorded/history.yaml")).unwrap();
    let first =
        history.split("\n---").next().unwrap().replacen("old: {used: 1", "old: {used: 2", 1);
    let step = first.split_once("old: {used: 2").unwrap().0.matches("\n  - ").count();
    let ended =
        Folder::default().with("h.yaml", first).heapspec(["run", "h.yaml", "--profile", "jdk8"]);
    let ended = ended.with_status(1);
    assert_has(&ended.stdout, &format!("at step {step}, h.yaml:"));
    assert_has(&ended.stdout, "old.used");
}

#[test]
fn the_summary_counts_pairs_and_leaves_out_other_profiles() {
    let folder =
        Folder::default().with("a.yaml", format!("{PAIR}---\n{SIZES}profiles: [jdk7-jdk11]"));
    let run =
        |more: &[&str]| folder.heapspec(["run", "a.yaml", "--format", "json"].iter().chain(more));
    let report = run(&[]).with_status(0).json();
    assert_eq!(["passed", "failed", "unsupported"].map(|key| &report["summary"][key]), [4, 0, 0]);
    assert_eq!(
        statuses(&run(&["--profile", "jdk8"]).json()),
        ["a/pair passed", "a/sizes jdk8 passed"]
    );
    assert_eq!(statuses(&run(&["--profile", "jdk25"]).json()), ["a/pair passed"]);
}

#[test]
fn an_empty_selection_is_no_success() {
    let folder = Folder::default().with("a.yaml", format!("{SIZES}profiles: jdk8"));
    for filter in
        [["--profile", "jdk7"], ["--level", "weak"], ["--rule", "tenuring.dynamic-threshold"]]
    {
        let ended = folder.heapspec(["run", "a.yaml"].iter().chain(&filter)).with_status(2);
        assert_has(&ended.stderr, "nothing ran");
    }
    let ended = folder.heapspec(["run", "a.yaml", "--case", "a/size"]).with_status(2);
    assert_has(&ended.stderr, "unknown case `a/size`; the nearest is `a/sizes`");
}

#[test]
fn fail_fast_stops_at_the_first_failure() {
    let folder = Folder::default().with("a.yaml", SIZES.replace("8m", "9m"));
    let ended = folder.heapspec(["run", "a.yaml", "--fail-fast", "-j1", "--format", "json"]);
    assert_eq!(statuses(&ended.with_status(1).json()), ["a/sizes jdk7 failed"]);
}

#[test]
fn the_exchange_is_shown_on_request_and_stress_collects_before_each_allocation() {
    let folder = Folder::default().with("a.yaml", PAIR);
    let ended = folder.heapspec(["run", "a.yaml", "--exchange", "--stress"]).with_status(0);
    let requests: Vec<_> = ended.stdout.lines().filter_map(|it| it.strip_prefix("> {\"")).collect();
    let before = requests.windows(2).filter(|pair| pair[1].starts_with("allocate"));
    assert_eq!(before.map(|pair| &pair[0][..7]).collect::<Vec<_>>(), ["collect"; 2]);
    assert_has(&ended.stdout, "< \"done\"");
}

#[test]
fn text_from_a_case_stays_text_in_every_report() {
    let hostile = r#"name: "<script>&\e[31m]]>'$(x)"
profiles: jdk8"#;
    let folder =
        Folder::default().with("a.yaml", SIZES.replace("8m", "9m").replace("name: sizes", hostile));
    let ended =
        folder.heapspec(["run", "a.yaml", "--html", "r.html", "--junit", "r.xml"]).with_status(1);
    assert_has(&ended.stdout, r"failed a/<script>&\u{1b}[31m]]>'$(x) [jdk8]");
    for page in [folder.read("r.html"), folder.read("r.xml")] {
        assert_has(&page, "a/&lt;script&gt;&amp;");
        assert!(!page.contains("<script") && !page.contains("]]>"));
    }
    assert!(!folder.read("r.xml").contains('\x1b'));
    assert_has(&folder.read("r.xml"), r#"tests="1" failures="1""#);
}

#[test]
fn the_rerun_command_runs_that_case_alone() {
    let text = SIZES.replace("8m", "9m").replace("name: sizes", "name: it's $(odd)");
    let folder = Folder::default().with("a b.yaml", format!("{PAIR}---\n{text}"));
    let report = folder.heapspec(["run", "a b.yaml", "--format", "json"]).json();
    let words = shlex::split(report["results"][2]["rerun"].as_str().unwrap()).unwrap();
    let again = folder.heapspec(words[1..].iter().map(String::as_str).chain(["--format", "json"]));
    assert_eq!(statuses(&again.json()), ["a b/it's $(odd) jdk8 failed"]);
}

#[test]
fn a_report_names_the_version_and_says_if_it_is_not_the_pinned_one() {
    let description = r#"{"protocol": 1, "name": "jvm", "levels": ["graph"], "version": "17.0.3", "pinned_version": "17.0.18"}"#;
    let command = reference_but(
        "*describe*",
        &format!(r#"echo '{{"description": {description}}}'; continue"#),
    );
    let folder = Folder::default().with("a.yaml", PAIR);
    let ended = folder.heapspec(["run", "a.yaml", "--html", "r.html", "--command", &command]);
    for report in [ended.with_status(0).stdout, folder.read("r.html")] {
        assert_has(&report, "jvm (17.0.3)");
        assert_has(&report, "not the pinned one: the spec describes 17.0.18");
    }
}
