//! Corrupt, truncated and oversized input is refused with its place and the cause.

use heapspec_tests::Folder;

use crate::class_files::{class, deflated, entry, image, jar, stored};

#[track_caller]
fn assert_refused(file: &str, contents: Vec<u8>, messages: &[&str]) {
    let ended = Folder::default().with(file, contents).heapspec(["layout", file]).with_status(2);
    assert!(messages.iter().all(|message| ended.stderr.contains(message)), "{ended:?}");
}

/// An archive whose directory gives its last entry this size.
fn claiming(mut archive: Vec<u8>, size: u32) -> Vec<u8> {
    let header = archive.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    archive[header + 24..][..4].copy_from_slice(&size.to_le_bytes());
    archive
}

#[test]
fn a_truncated_archive_is_refused() {
    let whole = jar([class("A", &["i:I"])]);
    for length in [0, 3, whole.len() / 2, whole.len() - 1] {
        assert_refused("app.jar", whole[..length].into(), &["cannot read app.jar"]);
    }
}

#[test]
fn a_truncated_archive_does_not_pass_for_one_that_is_nested_in_it() {
    let inner = jar([class("Inner", &[])]);
    let whole = stored([entry("lib/inner.jar", inner.clone()), entry("rest", vec![0; 500])]);
    let end = whole.windows(inner.len()).position(|bytes| bytes == inner).unwrap() + inner.len();
    for length in [end, end + 200] {
        assert_refused("app.jar", whole[..length].into(), &["app.jar", "truncated"]);
    }
}

#[test]
fn a_bad_class_is_named_and_the_others_are_still_shown() {
    let bytes = class("Cut", &["i:I"]).bytes();
    let entries = [
        entry("Cut.class", &bytes[..bytes.len() - 6]),
        entry("Text.class", "hello"),
        class("Good", &[]).under(""),
    ];
    let ended = Folder::default()
        .with("app.jar", deflated(entries))
        .heapspec(["layout", "app.jar"])
        .with_status(2);
    assert!(ended.stdout.starts_with("Good\n"), "{ended:?}");
    for message in
        ["app.jar!/Cut.class: it is truncated", "app.jar!/Text.class: it is not a class file"]
    {
        assert!(ended.stderr.contains(message), "{ended:?}");
    }
    assert_refused("A.class", class("A", &["f:Q"]).bytes(), &["A.class", "`f` has no valid type"]);
}

#[test]
fn a_damaged_entry_fails_its_checksum() {
    let mut archive = stored([class("A", &["field:I"]).under("")]);
    let name = archive.windows(5).position(|bytes| bytes == b"field").unwrap();
    archive[name] = b'y';
    assert_refused("app.jar", archive, &["app.jar!/A.class: it is corrupt"]);
}

#[test]
fn a_zip_bomb_is_not_inflated() {
    let zeros = |name| deflated([entry(name, vec![0; 1 << 20])]);
    assert_refused(
        "a.jar",
        claiming(zeros("A.class"), 3 << 30),
        &["a.jar!/A.class", "limit of 16"],
    );
    assert_refused("a.jar", claiming(zeros("A.class"), 100), &["a.jar!/A.class", "corrupt"]);
    assert_refused("a.war", claiming(zeros("b.jar"), 3 << 30), &["a.war!/b.jar", "limit of 256"]);
}

#[test]
fn archives_nest_four_deep_and_no_more() {
    let nest = |levels| {
        (1..levels).fold(jar([class("A", &[])]), |inner, _| deflated([entry("n.jar", inner)]))
    };
    Folder::default().with("a.jar", nest(4)).heapspec(["layout", "a.jar"]).with_status(0);
    assert_refused("a.jar", nest(5), &["a.jar!/n.jar!/n.jar!/n.jar!/n.jar", "more than 4 deep"]);
}

#[test]
fn a_cycle_of_superclasses_is_refused() {
    assert_refused("a.jar", jar([class("A extends A", &[])]), &["`A` inherits from itself"]);
    let cycle = ["A extends B", "B extends C", "C extends B"].map(|heading| class(heading, &[]));
    assert_refused("a.jar", jar(cycle), &["inherits from itself", "A, B, C"]);
}

#[test]
fn annotations_that_nest_without_end_are_refused() {
    let value = [b"[\0\x01".repeat(200_000), b"[\0\0".into()].concat();
    let class = class("A", &[]).annotated("i:I", "sun.misc.Contended", &value);
    assert_refused("A.class", class.bytes(), &["A.class", "an annotation nests"]);
}

#[test]
fn a_class_in_the_wrong_place_is_left_out_as_a_jvm_would() {
    let archive = deflated([class("A", &[]).under("shaded/"), class("B", &[]).under("")]);
    let ended =
        Folder::default().with("a.jar", archive).heapspec(["layout", "a.jar"]).with_status(0);
    assert!(ended.stderr.contains("a.jar!/shaded/A.class holds the class `A`"), "{ended:?}");
}

#[test]
fn no_damage_makes_the_command_crash() {
    let classes = || {
        [
            class("java.lang.Object", &[]).of_release(21),
            class("a.B", &["i:I"]).annotated("j:J", "sun.misc.Contended", &[]),
        ]
    };
    let nested =
        stored([entry("lib/a.jar", jar(classes())), class("C extends a.B", &[]).under("")]);
    let files = [
        ("a.jar", nested),
        ("B.class", classes().into_iter().last().unwrap().bytes()),
        ("lib/modules", image(classes())),
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    for (file, whole) in files.iter().cycle().take(90) {
        let mut bytes = whole.clone();
        for _ in 0..rng.usize(1..4) {
            bytes[rng.usize(..whole.len())] = rng.choice([0, 1, 0x7f, 0xff]).unwrap();
        }
        let arguments: &[&str] =
            if *file == "lib/modules" { &["--java-home=.", "*"] } else { &[file] };
        let ended = Folder::default()
            .with(file, bytes)
            .heapspec([&["layout", "--profile=21"], arguments].concat());
        assert!(matches!(ended.status, Some(0 | 2)), "{ended:?}");
    }
}
