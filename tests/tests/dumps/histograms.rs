//! Histograms in each tool's format.

use serde_json::json;

use crate::{class, layout, report, writer::gzip};

const JDK_17: &str = "4711:
 num     #instances         #bytes  class name (module)
-------------------------------------------------------
   1:          1000          48000  [B (java.base@17.0.18)
   2:          1000          32000  java.util.HashMap$Node (java.base@17.0.18)
   3:          1000          24000  java.lang.String (java.base@17.0.18)
   4:           100           4000  shop.Order
   5:            10           4160  [Ljava.util.HashMap$Node; (java.base@17.0.18)
   6:            10            480  java.util.HashMap (java.base@17.0.18)
   7:             1             16  jdk.proxy1.$Proxy1 (jdk.proxy1)
Total          3121         112656
";

#[test]
fn known_classes_are_exact_and_the_rest_say_why_they_are_not() {
    let report = report(JDK_17, "--profile jdk25 --versus -XX:+UseCompactObjectHeaders");
    let origin = json!({ "profile": "jdk17", "flags": [], "bytes": 112_656, "change": 0 });
    assert_eq!((&report["origin"], &report["totals"][2]), (&json!(2), &origin));
    let expected = [
        ("java.util.HashMap$Node", [32_000, 24_000, 32_000], None),
        ("java.lang.String", [24_000, 24_000, 24_000], None),
        ("[B", [48_000, 44_000, 48_000], Some("lengths")),
        ("shop.Order", [4000, 3600, 4000], Some("unknown-fields")),
    ];
    for (name, bytes, estimated) in expected {
        let class = class(&report, name);
        assert_eq!(
            (&class["bytes"], &class["estimated"]),
            (&json!(bytes), &json!(estimated)),
            "{name}"
        );
    }
}

#[test]
fn references_double_past_32g() {
    let report = report(JDK_17, "--profile jdk17 --versus -Xmx32g");
    assert_eq!(class(&report, "java.util.HashMap$Node")["bytes"], json!([32_000, 40_000]));
    assert_eq!(class(&report, "[B")["bytes"], json!([48_000, 48_000]));
    // Ten tables of 100 make 8,160. Their padding is not known to be none.
    assert_eq!(class(&report, "[Ljava.util.HashMap$Node;")["bytes"], json!([4160, 8120]));
}

#[test]
fn a_filler_is_no_array_of_references() {
    let text = JDK_17.replace("[Ljava.util.HashMap$Node;", "[Ljdk.internal.vm.FillerElement;");
    let report = report(text, "--profile jdk17 --versus -Xmx32g");
    assert_eq!(class(&report, "[Ljdk.internal.vm.FillerElement;")["bytes"], json!([4160, 4160]));
}

#[test]
fn it_reads_alike_however_it_was_saved() {
    let windows = format!("\u{feff}{}", JDK_17.trim_end().replace('\n', "\r\n"));
    let utf_16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [windows.into_bytes(), utf_16, gzip(JDK_17.as_bytes(), 100)] {
        assert_eq!(report(saved, ""), report(JDK_17, ""));
    }
}

#[test]
fn older_formats_tell_their_release() {
    let old = "1:\n\n num     #instances         #bytes  class name\n------\n   1:  2  48  java.lang.String\n";
    let jdk7 = format!("{old}   2:  7  904  <constMethodKlass>\nTotal  9  952\n");
    let serviceability_agent = "Iterating over heap. This may take a while...\nObject Histogram:\n\n\
        num \t  #instances\t#bytes\tClass description\n------\n1:\t\t2\t48\tjava.lang.String\n\
        2:\t\t1\t24\tchar[]\nTotal : \t3\t72\nHeap traversal took 1.2 seconds.\n";
    let release = |text: &str| {
        let report = report(text, "");
        report["totals"][report["origin"].as_u64().unwrap() as usize]["profile"].clone()
    };
    assert_eq!(release(&jdk7), "jdk7");
    assert_eq!(release(&format!("{old}Total  2  48\n")), "jdk8");
    assert_eq!(class(&report(serviceability_agent, ""), "[C")["instances"], 1);
}

#[test]
fn a_fault_is_named_with_its_line() {
    let faults = [
        (
            JDK_17.replace("Total          3121         112656\n", ""),
            "line 10: the histogram is cut short",
        ),
        (
            JDK_17.replace("48000", "48008"),
            "line 11: the total is 112656 bytes, but the rows have 112664",
        ),
        (JDK_17.replace("48000", "48,000"), "line 4: `48,000` is not a count"),
        (JDK_17.replace(" 100 ", " 0 "), "line 7: 0 objects cannot take 4000 bytes"),
        (JDK_17.replace("48000", &u64::MAX.to_string()), "line 4: 1000 objects cannot take"),
        (JDK_17.replace("  shop.Order", ""), "line 7: the row names no class"),
        (JDK_17.replace("   4:", "..."), "line 7: a row is written"),
        (JDK_17.repeat(2), "line 13: a second histogram"),
        (JDK_17.to_owned() + &" ".repeat(64 << 20), "64 MiB at most"),
    ];
    for (text, message) in faults {
        let ended = layout(text, "").with_status(2);
        assert!(
            ended.stderr.contains("cannot read heap: ") && ended.stderr.contains(message),
            "{ended:?}"
        );
    }
}
