//! `heapspec trace`.

use heapspec_tests::{Ended, Folder};
use insta::assert_snapshot;

const CASE: &str = "\
name: <b>&
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: 'byte[1k-16]', as: small}
  - {new: 'byte[6m-16]', as: big}
  - {new: 'byte[4m-16]', as: trigger}
  - {drop: big}
  - {gc: full}
";

fn trace(case: &str, options: &[&str]) -> Ended {
    Folder::default().with("case.yaml", case).heapspec([&["trace", "case.yaml"], options].concat())
}

#[test]
fn each_collection_gets_a_line() {
    assert_snapshot!(trace(CASE, &["--profile", "jdk17"]).with_status(0).stdout);
}

#[test]
fn json_has_the_figures_in_bytes() {
    let json = trace(CASE, &["--format", "json"]).with_status(0).json();
    let first = &json["collections"][0];
    assert_eq!(json["profile"], "jdk25");
    assert_eq!((&first["step"], &first["kind"]), (&3.into(), &"young".into()));
    assert_eq!(first["after"]["old"]["used"], 7 << 20);
    assert_eq!(first["ages"][0], 1024);
}

#[test]
fn a_name_stays_text_in_the_picture_and_the_page() {
    for format in ["svg", "html"] {
        let markup = trace(CASE, &["--format", format]).with_status(0).stdout;
        assert!(markup.contains("case/&lt;b&gt;&amp;") && !markup.contains("<b>"), "{markup}");
    }
}

#[test]
fn the_collections_before_exhaustion_are_shown() {
    let ended = trace(&format!("{CASE}  - {{new: 'byte[64m]'}}"), &[]).with_status(1);
    assert!(ended.stdout.contains("allocation.last-resort"), "{ended:?}");
    assert!(ended.stdout.contains("stopped early"), "{ended:?}");
}

#[test]
fn one_of_several_cases_must_be_chosen() {
    let two = format!("{CASE}---\n{}", CASE.replace("<b>&", "second"));
    assert!(trace(&two, &[]).with_status(2).stderr.contains("case/second"));
    trace(&two, &["--case", "case/second"]).with_status(0);
}
