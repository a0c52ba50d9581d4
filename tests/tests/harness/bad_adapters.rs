//! Adapters that crash, hang, babble or do nothing. Each here is a few lines of shell.

use std::process::{Command, Stdio};

use heapspec_tests::{Folder, heapspec, program};

use crate::{PAIR, SIZES, assert_has, processes::assert_gone, reference_but, statuses};

/// Three cases, of which only the second collects.
fn three_cases() -> Folder {
    let quiet = |name| PAIR.replace("pair", name).replace("  - {gc: full}\n", "");
    Folder::default().with("a.yaml", [quiet("before"), PAIR.into(), quiet("after")].join("---\n"))
}

/// Runs them, and gives the second one's failure.
fn loses_one_case(folder: &Folder, action: &str, timeout: &str) -> serde_json::Value {
    let command = reference_but("*collect*", action);
    let arguments =
        ["run", "a.yaml", "--format", "json", "--timeout", timeout, "--command", &command];
    let report = folder.heapspec(arguments).with_status(1).json();
    assert_eq!(statuses(&report), ["a/before passed", "a/pair failed", "a/after passed"]);
    let failure = &report["results"][1]["failure"];
    assert_eq!(failure["step"], 5);
    failure.clone()
}

#[test]
fn programs_that_are_no_adapter_pass_nothing() {
    for command in ["true", "cat", "yes {}", "yes '\"done\"'", "no-such-program"] {
        let ended = heapspec(["run", "cases/graph", "--command", command]).with_status(2);
        assert_has(&ended.stderr, "the adapter did not describe its heap");
    }
}

#[test]
fn a_crash_loses_its_case_alone_at_a_named_step_with_the_last_words() {
    let failure =
        loses_one_case(&three_cases(), "echo last words >&2; exec 3>&-; kill -SEGV $$", "60");
    assert_eq!((&failure["fault"], &failure["stderr"]), (&"crash".into(), &"last words".into()));
    assert_has(failure["message"].as_str().unwrap(), "SIGSEGV");
}

#[test]
fn a_hang_loses_its_case_alone_and_leaves_no_process() {
    let folder = three_cases();
    let failure = loses_one_case(&folder, "sleep 600 & echo $! >pid; wait", "5");
    assert_eq!(failure["fault"], "timeout");
    let message = failure["message"].as_str().unwrap();
    assert_has(message, "CPU time: 0.");
    assert_has(message, r#"pending request: {"collect":{"kind":"full"}}"#);
    assert_gone(&folder);
}

#[test]
fn garbage_on_the_pipe_loses_its_case_alone() {
    let failure = loses_one_case(&three_cases(), "echo '[GC pause]'", "60");
    assert_has(failure["message"].as_str().unwrap(), "`[GC pause]` is not a reply");
}

#[test]
fn a_long_message_is_cut_short() {
    let action = r#"printf '{"failed": "%01000000d"}\n' 0; continue"#;
    let failure = loses_one_case(&three_cases(), action, "60");
    assert!(failure["message"].as_str().unwrap().ends_with("0… (998000 more bytes)"));
}

#[test]
fn a_failure_that_repeats_is_shown_once() {
    let command = reference_but("*start*", "echo no memory for $$ >&2; exit 3");
    let text = three_cases().heapspec(["run", "a.yaml", "--command", &command]).stdout;
    assert_eq!(text.matches("| no memory").count(), 1);
    assert_has(&text, "the same in 2 more:\n    a/pair, at a.yaml:");
}

#[test]
fn a_repeated_case_counts_its_failures() {
    let command = reference_but("*collect*", "if [ -e odd ]; then rm odd; exit 1; fi; : >odd");
    let folder = Folder::default().with("a.yaml", PAIR);
    let ended = folder.heapspec(["run", "a.yaml", "--repeat", "7", "-j1", "--command", &command]);
    let text = ended.with_status(1).stdout;
    assert_has(&text, "failed in 3 of 7 runs");
    assert_has(&text, "0 passed, 1 failed");
}

#[test]
fn characters_that_xml_or_yaml_forbid_reach_neither() {
    let command =
        reference_but("*collect*", r#"printf '%s\n' '{"failed": "\u007f\uffff"}'; continue"#);
    let folder = Folder::default().with("a.yaml", PAIR);
    let run = |more: &[&str]| {
        folder.heapspec(["run", "a.yaml", "--command", &command].iter().chain(more))
    };
    run(&["--junit", "r.xml"]).with_status(1);
    assert_has(&folder.read("r.xml"), r"\u{7f}\u{ffff}");
    run(&["--known-failures", "k.yaml", "--update-known-failures"]).with_status(0);
    run(&["--known-failures", "k.yaml", "--strict"]).with_status(0);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut list = Command::new(program());
    let mut list = list.arg("rule").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(list.stdout.take());
    let ended = list.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

/// The status of a case that expects a refusal, when the adapter does `action` on `start`.
fn refusal(action: &str) -> Vec<String> {
    let folder =
        Folder::default().with("a.yaml", "name: no\nprofiles: jdk8\nflags: -Xmx1\nrefused: true");
    let command = reference_but("*start*", action);
    statuses(&folder.heapspec(["run", "a.yaml", "--format", "json", "--command", &command]).json())
}

#[test]
fn a_crash_or_an_error_is_not_a_refusal() {
    assert_eq!(refusal("exit 1"), ["a/no jdk8 failed"]);
    assert_eq!(refusal(r#"echo '{"failed": "refused"}'; continue"#), ["a/no jdk8 failed"]);
}

#[test]
fn the_words_of_a_refusal_are_not_compared() {
    assert_eq!(refusal(r#"echo '{"refused": "in any words"}'; continue"#), ["a/no jdk8 passed"]);
}

#[test]
fn a_key_that_the_heap_leaves_out_is_unsupported_and_never_passed() {
    let command = reference_but("*observe*", r#"echo '{"observation": {}}'; continue"#);
    let folder = Folder::default().with("a.yaml", SIZES);
    let ended = folder.heapspec(["run", "a.yaml", "--profile", "jdk8", "--command", &command]);
    assert_has(&ended.with_status(2).stdout, "the heap does not show `eden.capacity`");
}
