//! No output loses an input, an earlier file or another output.

use std::process::Command;

use heapspec_tests::{Ended, Folder, program};

use crate::{PAIR, SIZES, assert_has};

#[test]
fn a_report_overwrites_no_input_by_any_name() {
    let known = "known_failures: []";
    let folder = Folder::default().with("mine/a.yaml", PAIR).with("known.yaml", known);
    std::os::unix::fs::symlink("mine/a.yaml", folder.path().join("link")).unwrap();
    for output in ["mine/a.yaml", "./mine/../mine/a.yaml", "link", "known.yaml"] {
        let run = ["run", "mine", "--known-failures", "known.yaml", "--junit", output];
        assert_has(&folder.heapspec(run).with_status(2).stderr, "is already an input");
    }
    assert_eq!(
        (folder.read("mine/a.yaml"), folder.read("known.yaml")),
        (PAIR.into(), known.into())
    );
    folder.heapspec(["run", "mine", "--junit", "r", "--html", "./r"]).with_status(2);
    folder.heapspec(["run", "mine", "--junit", "/dev/null", "--html", "/dev/null"]).with_status(0);
}

#[test]
fn a_report_that_cannot_be_written_loses_no_other() {
    let folder = Folder::default().with("a.yaml", PAIR);
    let ended = folder.heapspec(["run", "a.yaml", "--junit", "no/r.xml", "--html", "r.html"]);
    let ended = ended.with_status(2);
    assert_has(&ended.stderr, "cannot write no/r.xml");
    assert_has(&ended.stdout, "1 passed");
    assert_has(&folder.read("r.html"), "1 passed");
}

#[test]
fn a_write_that_fails_leaves_the_old_file_and_nothing_else() {
    let known = "known_failures: [{case: a/sizes, profile: jdk8, cause: precious}]";
    let folder = Folder::default().with("a.yaml", SIZES.replace("8m", "9m")).with("k.yaml", known);
    let script = r#"trap '' XFSZ; ulimit -f 0; exec "$0" run a.yaml --known-failures k.yaml --update-known-failures"#;
    let mut run = Command::new("sh");
    let ended = Ended::of(run.args(["-c", script]).arg(program()).current_dir(folder.path()));
    assert_has(&ended.with_status(2).stderr, "cannot write k.yaml");
    assert_eq!(folder.read("k.yaml"), known);
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}
