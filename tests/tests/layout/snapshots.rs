//! The classes of `classes.yaml` under each profile and its layout flags, as tables to review.

use heapspec_tests::heapspec;

const TYPES: [&str; 4] = ["tests/tests/layout/classes.yaml", "byte[1]", "int[3]", "ref[1]"];

const WIDE_OOPS: &str = "-XX:-UseCompressedOops";
const WIDE_CLASSES: &str = "-XX:-UseCompressedClassPointers";
const COMPACT_HEADERS: &str = "-XX:+UseCompactObjectHeaders";

/// The default layouts, then a column for each flag.
fn layouts(profile: &str, flags: &[&str]) -> String {
    let versus = flags.iter().flat_map(|&flag| ["--versus", flag]);
    let arguments = ["layout", "--profile", profile].into_iter().chain(TYPES).chain(versus);
    heapspec(arguments).with_status(0).stdout
}

#[test]
fn jdk7() {
    insta::assert_snapshot!(layouts("jdk7", &[WIDE_OOPS, "-XX:FieldsAllocationStyle=0"]));
}

#[test]
fn jdk8() {
    insta::assert_snapshot!(layouts("jdk8", &[WIDE_OOPS, "-XX:-CompactFields"]));
}

#[test]
fn jdk11() {
    insta::assert_snapshot!(layouts("jdk11", &[WIDE_CLASSES, "-XX:FieldsAllocationStyle=2"]));
}

#[test]
fn jdk17() {
    insta::assert_snapshot!(layouts("jdk17", &[WIDE_OOPS, "-XX:-UseEmptySlotsInSupers"]));
}

#[test]
fn jdk21() {
    insta::assert_snapshot!(layouts("jdk21", &[WIDE_CLASSES, "-XX:ObjectAlignmentInBytes=16"]));
}

#[test]
fn jdk25() {
    insta::assert_snapshot!(layouts("jdk25", &[WIDE_CLASSES, COMPACT_HEADERS]));
}
