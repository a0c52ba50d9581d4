//! How a heap's process ends, and that none outlives the harness.

use std::{
    fs,
    os::unix::process::CommandExt,
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use heapspec_harness::Launcher;
use heapspec_tests::{Ended, Folder, program};

use crate::{PAIR, assert_has, reference_but};

fn eventually(what: &str, holds: impl Fn() -> bool) {
    let nap = || thread::sleep(Duration::from_millis(20));
    assert!((0..3000).any(|_| holds() || (nap(), false).1), "never so: {what}");
}

/// Waits until the process whose number is in the file `pid` runs no more.
pub(crate) fn assert_gone(folder: &Folder) {
    let status = Path::new("/proc").join(folder.read("pid").trim()).join("stat");
    eventually("the process ends", || {
        fs::read_to_string(&status).map_or(true, |it| it.contains(") Z"))
    });
}

/// Runs a case on the reference, after which the adapter does `action`.
fn ending_with(action: &str, more: &[&str]) -> Ended {
    let command = format!("'{}' serve; echo last words >&2; {action}", program().display());
    let folder = Folder::default().with("a.yaml", PAIR);
    folder.heapspec(["run", "a.yaml", "--command", &command].iter().chain(more))
}

#[test]
fn a_signal_on_the_way_out_fails_the_case() {
    for action in ["kill -ABRT $$", "sleep 1; kill -ABRT $$", "sh -c 'kill -ABRT $$'; exit $?"] {
        let text = ending_with(action, &[]).with_status(1).stdout;
        for part in ["at exit", "SIGABRT", "| last words"] {
            assert_has(&text, part);
        }
    }
}

#[test]
fn another_status_is_a_warning_with_the_last_words() {
    let text = ending_with("exit 23", &[]).with_status(0).stdout;
    assert_has(&text, "ended (exit status: 23)\n  last words");
    ending_with("exit 23", &["--strict"]).with_status(1);
    ending_with("exit 0", &["--strict"]).with_status(0);
}

#[test]
fn a_process_that_could_take_more_cases_is_judged_when_it_ends() {
    let heap = r#"while read -r line; do case $line in
        *describe*) echo '{"description": {"name": "a", "protocol": 1, "levels": ["graph"], "batches": true}}';;
        *) echo '"done"';;
    esac; done; echo last words >&2; exit 23"#;
    let folder = Folder::default().with("a.yaml", "{name: a, rules: graph.roots-hold, expect: {}}");
    let text = folder.heapspec(["run", "a.yaml", "--command", heap]).with_status(0).stdout;
    assert_has(&text, "ended (exit status: 23)\n  last words");
}

#[test]
fn a_process_that_stays_on_is_a_warning() {
    let text = ending_with("sleep 600", &["--strict"]).with_status(1).stdout;
    assert_has(&text, "did not end, and was killed");
}

/// Starts a run, by way of a shell's `prelude`, and waits until its heap hangs.
fn hung(folder: &Folder, prelude: &str) -> Child {
    let adapter = reference_but("*collect*", "sleep 600 & echo $! >p; mv p pid; wait $!");
    let script = format!(r#"{prelude}; exec "$0" run a.yaml --command "$1""#);
    let mut run = Command::new("sh");
    run.args(["-c", &script]).arg(program()).arg(adapter).current_dir(folder.path());
    let run = run.stdout(Stdio::null()).process_group(0).spawn().unwrap();
    eventually("the heap hangs", || folder.path().join("pid").exists());
    run
}

fn kill(signal: &str, target: &str) {
    let script = format!("kill -s {signal} -- {target}");
    assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

#[test]
fn no_signal_leaves_a_process_behind() {
    for signal in ["HUP", "TERM", "USR1", "KILL"] {
        let folder = Folder::default().with("a.yaml", PAIR);
        let mut run = hung(&folder, "ulimit -c 0");
        kill(signal, &format!("-{}", run.id()));
        // A signal that the tests' own caller ignores does nothing, so one that cannot be follows.
        kill("KILL", &run.id().to_string());
        assert!(!run.wait().unwrap().success());
        assert_gone(&folder);
    }
}

#[test]
fn an_ignored_signal_stays_ignored() {
    let folder = Folder::default().with("a.yaml", PAIR);
    let mut run = hung(&folder, "trap '' HUP INT");
    kill("HUP", &run.id().to_string());
    kill("INT", &run.id().to_string());
    kill("KILL", folder.read("pid").trim());
    assert!(run.wait().unwrap().success());
}

#[test]
fn the_library_installs_no_signal_handler() {
    // SIGHUP, SIGINT, SIGQUIT and SIGTERM, as bits of the mask in proc_pid_status(5).
    const ENDING: u64 = 0x4007;
    let _heap = Launcher::command(program(), ["serve"]).describe().unwrap();
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
    assert_eq!(u64::from_str_radix(caught.trim(), 16).unwrap() & ENDING, 0);
}

#[test]
fn a_thread_that_cannot_start_is_reported_at_once() {
    let case = "{name: many, limit: 16m, steps: [{threads: 256, steps: [{new: 'int[1]'}]}]}";
    let stack = 1_u64 << 40;
    let command = format!("RUST_MIN_STACK={stack} exec '{}' serve", program().display());
    let folder = Folder::default().with("a.yaml", case);
    let ended = folder.heapspec(["run", "a.yaml", "--command", &command]).with_status(2);
    assert_has(&ended.stdout, "cannot start a thread");
}
