//! Adapters that crash, hang, babble or do nothing. Each here is a few lines of shell.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use heapspec_tests::{Folder, heapspec, program};

use crate::{PAIR, SIZES, assert_has, statuses};

/// The reference, but `action` is taken in place of the first request that matches `pattern`.
fn reference_but(pattern: &str, action: &str) -> String {
    let reference = program().display().to_string();
    format!(
        "mkfifo in$$ out$$; '{reference}' serve <in$$ >out$$ & exec 3>in$$ 4<out$$
         while read -r request; do
           case $request in {pattern}) {action};; esac
           printf '%s\\n{{\"flush\":{{}}}}\\n' \"$request\" >&3
           read -r reply <&4; read -r _ <&4; printf '%s\\n' \"$reply\"
         done"
    )
}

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

fn eventually(what: &str, holds: impl Fn() -> bool) {
    let nap = || thread::sleep(Duration::from_millis(20));
    assert!((0..3000).any(|_| holds() || (nap(), false).1), "never so: {what}");
}

/// Waits until the process whose number is in the file `pid` runs no more.
fn assert_gone(folder: &Folder) {
    let status = Path::new("/proc").join(folder.read("pid").trim()).join("stat");
    eventually("the process ends", || {
        fs::read_to_string(&status).map_or(true, |it| it.contains(") Z"))
    });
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
    assert_eq!(loses_one_case(&folder, "sleep 600 & echo $! >pid; wait", "5")["fault"], "timeout");
    assert_gone(&folder);
}

#[test]
fn garbage_on_the_pipe_loses_its_case_alone() {
    let failure = loses_one_case(&three_cases(), "echo '[GC pause]'", "60");
    assert_has(failure["message"].as_str().unwrap(), "`[GC pause]` is not a reply");
}

#[test]
fn an_interrupt_leaves_no_process() {
    let (folder, command) =
        (three_cases(), reference_but("*collect*", "sleep 600 & echo $! >p; mv p pid; wait"));
    let mut run = Command::new(program());
    let mut run = run
        .args(["run", "a.yaml", "--command", &command])
        .current_dir(folder.path())
        .spawn()
        .unwrap();
    eventually("the heap hangs", || folder.path().join("pid").exists());
    Command::new("kill").args(["-INT", &run.id().to_string()]).status().unwrap();
    assert_eq!(run.wait().unwrap().code(), Some(130));
    assert_gone(&folder);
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
