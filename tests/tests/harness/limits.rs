//! Input past a limit of `docs/limits.md` is refused, under a memory cap of 1 GiB.

use std::process::Command;

use heapspec_tests::{Ended, Folder, program};

use crate::{PAIR, assert_has};

/// Runs `heapspec` in 1 GiB. It is killed after a minute of processor time, which no test here comes
/// near, and which anything quadratic would pass many times over.
pub(crate) fn capped_in(folder: &Folder, arguments: &[&str]) -> Ended {
    let mut shell = Command::new("sh");
    shell.args(["-c", "ulimit -v 1048576 && ulimit -t 60 && exec \"$0\" \"$@\""]);
    Ended::of(shell.arg(program()).args(arguments).current_dir(folder.path()))
}

pub(crate) fn capped(text: &str, arguments: &[&str]) -> Ended {
    capped_in(&Folder::default().with("big.yaml", text), arguments)
}

#[track_caller]
pub(crate) fn refused(text: &str, cause: &str) {
    let ended = capped(text, &["list", "big.yaml"]).with_status(2);
    assert_has(&ended.stderr, "error: big.yaml");
    assert_has(&ended.stderr, cause);
    assert!(ended.stderr.len() < 2000);
}

#[test]
fn a_file_that_is_too_large() {
    refused(&"# padding\n".repeat(4 << 20), "larger than the limit of 32m");
    assert_has(&capped("", &["list", "/dev/zero"]).with_status(2).stderr, "limit of 32m");
}

#[test]
fn a_document_that_is_too_large() {
    refused(&format!("name: [{}]", "a,".repeat(5 << 20)), "larger than the limit of 8m");
    let parts = format!("{}\n---x", "a".repeat(1 << 20)).repeat(31);
    refused(&format!("name: [{parts}]"), "larger than the limit of 8m");
}

#[test]
fn the_densest_document_below_the_limit_is_read_within_the_cap() {
    refused(&format!("name: [{}]", "a,".repeat((4 << 20) - 8)), "found a list");
    refused(&format!("name: [{}]", "{a},".repeat((2 << 20) - 8)), "found a list");
}

#[test]
fn deep_nesting() {
    refused(&format!("name: {}", "[".repeat(1_000_000)), "deeper than the limit of 100");
    refused(&format!("name: {}", r#"["]","#.repeat(200_000)), "deeper than the limit of 100");
    refused(&"- ".repeat(3_000_000), "deeper than the limit of 128");
    let level = |n: usize| format!("a{}: &a{0} [*a{n}]\n", n + 1);
    let chain: String = (0..1000).map(level).collect();
    refused(&format!("a0: &a0 x\n{chain}"), "deeper than the limit of 128");
}

#[test]
fn aliases_that_expand_too_far() {
    let flat = format!("a: &a [{}]\nb: [{}]", "x,".repeat(5000), "*a,".repeat(5000));
    refused(&flat, "expands to more than the limit");
    let long = format!("a: &a {}\nb: [{}]", "x".repeat(1 << 20), "*a,".repeat(5000));
    refused(&long, "expands to more than the limit");
    let level = |n: usize| format!("a{}: &a{0} [{}]\n", n + 1, format!("*a{n},").repeat(9));
    refused(&format!("a0: &a0 x\n{}", (0..12).map(level).collect::<String>()), "limit");
}

#[test]
fn rows_that_expand_too_far() {
    let rows: String = (0..3000).map(|row| format!("  r{row}: {{}}\n")).collect();
    let steps = "  - {gc: full}\n".repeat(3000);
    refused(&format!("{PAIR}{steps}rows:\n{rows}"), "expands to more than the limit");
}

#[test]
fn too_many_steps_after_repeats() {
    let limit = "more than the limit of 10000000 operations";
    refused(&format!("{PAIR}  - {{repeat: 1t, steps: []}}"), limit);
    refused(
        &format!("{PAIR}  - {{repeat: 1m, steps: [{{repeat: 1m, steps: [{{new: Node}}]}}]}}"),
        limit,
    );
    refused(&format!("{PAIR}  - {{list: Node, length: 1t, as: l}}"), limit);
    refused(&format!("{PAIR}  - {{tree: 'ref[2]', depth: 99, as: t}}"), limit);
    refused(&format!("{PAIR}  - {{tree: Node, depth: 1t, as: t}}"), limit);
}

#[test]
fn too_many_threads_or_too_much_in_them() {
    refused(&format!("{PAIR}  - {{threads: 257, steps: []}}"), "1 to 256 threads");
    let long = "{threads: 2, steps: [{list: Node, length: 1m, as: l}]}";
    refused(&format!("{PAIR}  - {long}"), "the threads come to more than the limit");
}

#[test]
fn too_many_fields() {
    let class = |n: usize| format!("  C{}: {{extends: C{n}, fields: {{f: int}}}}\n", n + 1);
    let chain: String = (0..20_000).map(class).collect();
    refused(&format!("name: x\nclasses:\n  C0: {{}}\n{chain}"), "limit of 1000000 fields");
}

#[test]
fn an_adapter_whose_line_never_ends() {
    let ended = capped(PAIR, &["run", "big.yaml", "--command", "cat /dev/zero"]).with_status(2);
    assert_has(&ended.stderr, "longer than the limit of 32m");
}

#[test]
fn an_adapter_that_floods_standard_error() {
    let arguments = ["run", "big.yaml", "--timeout", "1", "--command", "yes flood >&2"];
    let ended = capped(PAIR, &arguments).with_status(2);
    assert_has(&ended.stderr, "flood\nflood");
    assert!(ended.stderr.len() < 9 << 10);
}
