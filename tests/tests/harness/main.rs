//! The harness and the command line, as their users meet them.

mod bad_adapters;
mod bad_files;
mod cheats;
mod commands;
mod description;
mod faulty;
mod known_failures;
mod limits;
mod oversized;
mod processes;
mod properties;
mod reports;
mod saved_files;
mod scalars;
mod steps;
mod toy;
mod verdicts;
mod warnings;
mod written_files;

/// A portable case that passes.
const PAIR: &str = "\
name: pair
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: a}
  - {new: Node, as: b}
  - {set: a.next, to: b}
  - {drop: b}
  - {gc: full}
";

/// A HotSpot case that passes on every profile.
const SIZES: &str = "\
name: sizes
flags: -Xms20m -Xmx20m -Xmn10m
steps:
  - expect:
      eden: {capacity: 8m}
      old: {capacity: 10m}
";

/// Each result of a JSON report as `case profile status`.
fn statuses(report: &serde_json::Value) -> Vec<String> {
    let line = |result: &serde_json::Value| {
        let words = ["case", "profile", "status"].map(|key| result[key].as_str());
        words.into_iter().flatten().collect::<Vec<_>>().join(" ")
    };
    report["results"].as_array().unwrap().iter().map(line).collect()
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "`{part}` is not in:\n{text}");
}

/// The reference, but `action` is taken in place of the first request that matches `pattern`.
fn reference_but(pattern: &str, action: &str) -> String {
    let reference = heapspec_tests::program().display().to_string();
    format!(
        "mkfifo in$$ out$$; '{reference}' serve <in$$ >out$$ & exec 3>in$$ 4<out$$
         while read -r request; do
           case $request in {pattern}) {action};; esac
           printf '%s\\n{{\"flush\":{{}}}}\\n' \"$request\" >&3
           read -r reply <&4; read -r _ <&4; printf '%s\\n' \"$reply\"
         done"
    )
}
