//! `layout --summary`.

use heapspec_tests::{Ended, heapspec};
use serde_json::json;

/// With compact headers these take 16, 16 and 32 bytes.
const CLASSES: [&str; 3] =
    ["Point {x: int, y: int}", "Flag {on: boolean}", "Box {a: long, b: long, c: int}"];

fn summary(more: &[&str]) -> Ended {
    let options =
        ["layout", "--summary", "--profile", "21-25", "--versus", "-XX:+UseCompactObjectHeaders"];
    heapspec([&options[..], &CLASSES, more].concat()).with_status(0)
}

#[test]
fn there_is_a_line_for_each_class_and_a_total() {
    let expected = "
 size (unused) | jdk21-jdk25 |                        jdk25
               |             | -XX:+UseCompactObjectHeaders
---------------+-------------+------------------------------
 Box           |      32 (0) |                      32  (4)
 Flag          |      16 (3) |                      16  (7)
 Point         |      24 (4) |                      16  (0)
 total of 3    |      72 (7) |                      64 (11)

jdk25 -XX:+UseCompactObjectHeaders shrinks 1 of 3
";
    assert_eq!(summary(&[]).stdout, expected[1..]);
}

#[test]
fn the_lines_can_be_sorted() {
    for (key, order) in
        [("size", "Box Point Flag"), ("unused", "Flag Box Point"), ("change", "Point Box Flag")]
    {
        let output = summary(&["--format", "json", "--sort", key]).json();
        let names: Vec<_> =
            (0..3).map(|it| output["types"][it]["name"].as_str().unwrap()).collect();
        assert_eq!(names.join(" "), order);
    }
}

#[test]
fn a_total_is_set_against_the_same_profile_without_the_added_flags() {
    let expected = json!({
        "profile": "jdk25", "flags": ["-XX:+UseCompactObjectHeaders"], "size": 64, "unused": 11, "types": 3,
        "comparison": { "against": "jdk25", "types": 3, "smaller": 1, "larger": 0 },
    });
    assert_eq!(summary(&["--format", "json"]).json()["totals"][2], expected);
}
