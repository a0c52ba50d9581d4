//! The first screen, the table and the picture.

use super::*;

/// A log of so many young collections, and a longer full one after each thousandth.
fn long(count: u64) -> String {
    let pause = |id| {
        let (kind, millis) = if id % 1000 == 999 {
            ("Full (System.gc())", id)
        } else {
            ("Young (Allocation Failure)", 1)
        };
        format!("[{id}.000s][info][gc] GC({id}) Pause {kind} 30M->10M(64M) {millis}.000ms\n")
    };
    (0..count).map(pause).collect()
}

#[test]
fn the_first_screen_has_the_main_causes_and_the_check() {
    insta::assert_snapshot!(log(recorded("serial-8"), "--rows 3").with_status(0).stdout);
}

#[test]
fn a_long_log_has_a_short_report() {
    let text = long(100_000);
    let shown = log(&text, "").with_status(0).stdout;
    assert!(shown.starts_with("gc.log: 99,900 young and 100 full collections"), "{shown}");
    assert!(shown.lines().count() < 60 && shown.contains(" 100000 "), "{shown}");
    let picture = log(&text, "--format svg").with_status(0).stdout;
    assert!(picture.len() < 200_000 && picture.contains(">heap<"), "{} bytes", picture.len());
}

#[test]
fn rows_can_be_asked_for_in_order() {
    let report = report(long(2000), "--start 999 --rows 3");
    let rows = report["collections"].as_array().unwrap().iter();
    assert_eq!(Vec::from_iter(rows.map(|it| &it["kind"])), ["young", "full", "young"]);
}

#[test]
fn names_and_flags_stay_text() {
    let text = recorded("serial-8").replacen("flags: ", "flags: -XX:OnError=<script>\x1b[2J ", 1);
    let folder = Folder::default().with("<b>.log", text);
    for format in ["text", "svg", "html"] {
        let shown = folder.heapspec(["log", "<b>.log", "--format", format]).with_status(0).stdout;
        assert!(!shown.contains('\x1b'), "{format}");
        assert_eq!(shown.contains("<b>") || shown.contains("<script>"), format == "text");
    }
}
