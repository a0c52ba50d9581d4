//! The sizes that a dump leads to. Those of the JDK's classes are from real JVMs' histograms.

use serde_json::json;

use crate::{class, layout, report, writer::*};

const COMPACT: &str = "--profile jdk25 --versus -XX:+UseCompactObjectHeaders";

/// Orders and their strings, as JDK 8 lays them out with or without compressed oops.
pub(crate) fn shop(id_size: usize, is_compressed: bool) -> Writer {
    let mut dump = Writer::new(id_size);
    let string = dump.class("java/lang/String", dump.object, &[("hash", INT), ("value", REF)]);
    let entity = dump.class("shop/Entity", dump.object, &[("id", LONG)]);
    let order = dump.class("shop/Order", entity, &[("name", REF), ("state", BYTE)]);
    let orders = dump.class("[Lshop/Order;", dump.object, &[]);
    dump.instances(order, 10, if is_compressed { 32 } else { 40 });
    dump.instances(string, 10, if is_compressed { 24 } else { 32 });
    (0..10).for_each(|length| dump.array(CHAR, length));
    dump.object_array(orders, 10);
    dump
}

#[test]
fn the_text_has_totals_the_classes_that_change_most_and_what_is_estimated() {
    let options = "--profile jdk8,jdk25 --versus -XX:+UseCompactObjectHeaders";
    insta::assert_snapshot!(layout(shop(8, true).finish(), options).with_status(0).stdout);
}

#[test]
fn each_class_has_its_bytes_in_each_setting() {
    let report = report(shop(8, true).finish(), "--profile jdk8 --versus -Xmx32g");
    let order =
        json!({ "name": "shop.Order", "instances": 10, "bytes": [320, 400], "estimated": null });
    assert_eq!(class(&report, "shop.Order"), &order);
    assert_eq!(class(&report, "[Lshop.Order;")["bytes"], json!([56, 104]));
    assert_eq!(class(&report, "[C")["bytes"], json!([280, 360]));
    let bytes =
        report["classes"].as_array().unwrap().iter().map(|it| it["bytes"][1].as_u64().unwrap());
    assert_eq!(report["totals"][1]["bytes"], bytes.sum::<u64>());
    assert_eq!(report["totals"][1]["flags"], json!(["-Xmx32g"]));
}

#[test]
fn neither_gzip_nor_the_width_of_ids_nor_the_order_of_records_matters() {
    let plain = shop(8, true).finish();
    let mut classes_last = shop(8, true);
    classes_last.heap.rotate_left(5);
    let expected = report(&plain, "");
    assert_eq!(report(gzip(&plain, 100), ""), expected);
    assert_eq!(report(shop(4, true).finish(), ""), expected);
    assert_eq!(report(classes_last.finish(), ""), expected);
}

#[test]
fn the_jvm_that_wrote_the_dump_is_the_baseline_even_if_it_is_not_asked_for() {
    let report = report(shop(8, false).finish(), "--profile jdk25");
    assert_eq!(report["origin"], 1);
    let origin = &report["totals"][1];
    assert_eq!((&origin["profile"], &origin["change"]), (&json!("jdk8"), &json!(0)));
    assert_eq!(origin["flags"], json!(["-XX:-UseCompressedOops"]));
}

#[test]
fn arrays_are_exact_under_every_alignment() {
    let mut random = fastrand::Rng::with_seed(1);
    let lengths: Vec<_> = (0..500).map(|_| random.u32(..2000)).collect();
    let mut dump = Writer::default();
    lengths.iter().for_each(|&length| dump.array(BYTE, length));
    for alignment in [8, 16, 256] {
        let report =
            report(dump.finish(), &format!("{COMPACT} -- -XX:ObjectAlignmentInBytes={alignment}"));
        let total = |base: u32| {
            lengths.iter().map(|it| (base + it).next_multiple_of(alignment)).sum::<u32>()
        };
        assert_eq!(class(&report, "[B")["bytes"], json!([total(16), total(12)]));
    }
}

#[test]
fn classes_of_one_name_keep_their_own_fields_and_share_a_row() {
    let mut dump = Writer::default();
    let old = dump.class("Plugin", dump.object, &[("a", INT)]);
    let new = dump.class("Plugin", dump.object, &[("a", INT), ("b", LONG)]);
    let lambda = dump.class("a/Main$$Lambda+0x00007f0b7c055d80", dump.object, &[("arg$1", REF)]);
    [old, new, lambda].into_iter().for_each(|class| dump.instances(class, 1, 24));
    let report = report(dump.finish(), "--profile jdk21");
    assert_eq!(class(&report, "Plugin")["bytes"], json!([16 + 24]));
    assert_eq!(class(&report, "a.Main$$Lambda/0x00007f0b7c055d80")["bytes"], json!([16]));
}

#[test]
fn the_jdks_classes_get_their_contended_padding_and_injected_fields() {
    let mut dump = Writer::default();
    let cell = "java/util/concurrent/ConcurrentHashMap$CounterCell";
    let cell = dump.class(cell, dump.object, &[("value", LONG)]);
    let method = dump.class("java/lang/invoke/ResolvedMethodName", dump.object, &[]);
    dump.instances(cell, 1, 280);
    dump.instances(method, 1, 24);
    let report = report(dump.finish(), "--profile jdk17");
    assert_eq!(
        class(&report, "java.util.concurrent.ConcurrentHashMap$CounterCell")["bytes"][0],
        280
    );
    assert_eq!(class(&report, "java.lang.invoke.ResolvedMethodName")["bytes"][0], 24);
}

#[test]
fn a_mirror_holds_its_static_fields_but_not_those_that_the_dump_makes_up() {
    let mut dump = Writer::default();
    let statics = [
        ("static a", LONG),
        ("static b", BOOLEAN),
        ("static <resolved_references>", REF),
        ("static init_lock", REF),
    ];
    dump.class("Constants", dump.object, &statics);
    let report = report(dump.finish(), "--profile jdk17");
    let mirrors = json!({ "name": "java.lang.Class", "instances": 2, "bytes": [112 + 128], "estimated": "mirrors" });
    assert_eq!(class(&report, "java.lang.Class"), &mirrors);
}

#[test]
fn a_stack_chunk_holds_its_stack_and_a_bitmap() {
    let mut dump = Writer::default();
    let fields = [("parent", REF), ("size", INT), ("sp", INT), ("bottom", INT)];
    let chunk = dump.class("jdk/internal/vm/StackChunk", dump.object, &fields);
    for (words, size) in [(191_u32, 1624), (1102, 9144)] {
        dump.instance(chunk, &[&[0; 8][..], &words.to_be_bytes(), &[0; 8]].concat(), size);
    }
    let report = report(dump.finish(), "--profile jdk21");
    assert_eq!(class(&report, "jdk.internal.vm.StackChunk")["bytes"][0], 1624 + 9144);
}

#[test]
fn the_rest_of_a_humongous_objects_region_is_a_filler() {
    let mut dump = Writer::default();
    dump.class("[Ljdk/internal/vm/FillerElement;", dump.object, &[]);
    dump.top = 0x8000_0000;
    dump.array(LONG, 100_000);
    dump.array(INT, ((1 << 20) - 800_016 - 16) / 4);
    dump.array(INT, 2);
    let report = report(dump.finish(), "--profile jdk21");
    assert_eq!(class(&report, "[Ljdk.internal.vm.FillerElement;")["bytes"][0], (1 << 20) - 800_016);
    assert_eq!(class(&report, "[I")["bytes"][0], 24);
    assert_eq!(class(&report, "[I")["estimated"], "fillers");
}

#[test]
fn a_class_whose_instances_lie_too_far_apart_is_named() {
    let mut dump = shop(8, true);
    for number in 0..20 {
        let plain = dump.class(&format!("Plain{number}"), dump.object, &[]);
        dump.instances(plain, 2, 16);
    }
    let padded = dump.class("Padded", dump.object, &[("value", LONG)]);
    dump.instances(padded, 2, 280);
    let report = report(dump.finish(), "--profile jdk8");
    assert_eq!(class(&report, "Padded")["estimated"], "spacing");
    assert_eq!(class(&report, "Plain0")["estimated"], json!(null));
}

#[test]
fn a_name_from_a_dump_stays_text() {
    let mut dump = Writer::default();
    let class = dump.class("A\x1b[2J\nB", dump.object, &[]);
    dump.instances(class, 1, 16);
    assert!(layout(dump.finish(), "").with_status(0).stdout.contains(r"A\u{1b}[2J\nB"));
}
