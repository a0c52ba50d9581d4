//! Finding compiled classes: in jars, folders and files, by name and by pattern.

use heapspec_tests::Folder;

use crate::class_files::{Class, class, deflated, entry, jar, layouts, lines, stored};

fn item() -> Class {
    class("com.shop.Item", &["id:J", "static count:I"])
}

fn book() -> Class {
    class("com.shop.books.Book extends com.shop.Item", &["title:Ljava/lang/String;"])
}

const SHOP: [&str; 2] = ["com.shop.Item 24 id@16", "com.shop.books.Book 24 title@12 id@16"];

fn on_21(folder: &Folder, arguments: &[&str]) -> Vec<String> {
    layouts(folder, &[&["--profile", "21"], arguments].concat())
}

#[test]
fn every_kind_of_container_gives_the_same_classes() {
    let library = || jar([book()]);
    let folder = Folder::default()
        .with("app.jar", jar([book(), item()]))
        .with("classes/com/shop/Item.class", item().bytes())
        .with("classes/com/shop/books/Book.class", book().bytes())
        .with("lib/item.jar", jar([item()]))
        .with("lib/book.JAR", library())
        .with(
            "boot.jar",
            stored([item().under("BOOT-INF/classes/"), entry("BOOT-INF/lib/a.jar", library())]),
        )
        .with(
            "app.war",
            deflated([item().under("WEB-INF/classes/"), entry("WEB-INF/lib/a.jar", library())]),
        )
        .with(
            "shop.jmod",
            [b"JM\x01\x00".into(), deflated([item(), book()].map(|it| it.under("classes/")))]
                .concat(),
        )
        .with("runnable.jar", [b"#!/bin/sh\nexit 0\n".into(), jar([book(), item()])].concat());
    for path in [
        "app.jar",
        "classes",
        "classes/com",
        "lib/*",
        "boot.jar",
        "app.war",
        "shop.jmod",
        "runnable.jar",
    ] {
        assert_eq!(on_21(&folder, &[path]), SHOP, "{path}");
        assert_eq!(on_21(&folder, &["--class-path", path, "com.shop.*"]), SHOP, "{path}");
        assert_eq!(on_21(&folder, &["--class-path", path]), SHOP, "{path}");
    }
    assert_eq!(on_21(&folder, &["--class-path", "lib/book.JAR:lib/item.jar"]), SHOP);
}

#[test]
fn a_lone_class_file_finds_its_superclass_in_its_own_tree() {
    let folder = Folder::default()
        .with("out/com/shop/Item.class", item().bytes())
        .with("out/com/shop/books/Book.class", book().bytes());
    assert_eq!(on_21(&folder, &["out/com/shop/books/Book.class"]), SHOP[1..]);
}

#[test]
fn a_manifest_leads_to_superclasses_but_adds_nothing_to_what_is_shown() {
    let manifest =
        entry("META-INF/MANIFEST.MF", "Class-Path: absent.jar book.jar lib/it\r\n em.jar\r\n");
    let folder = Folder::default()
        .with("book.jar", deflated([manifest, book().under("")]))
        .with("lib/item.jar", jar([item()]));
    assert_eq!(on_21(&folder, &["book.jar"]), SHOP[1..]);
}

#[test]
fn the_first_class_of_a_name_counts() {
    let folder = Folder::default()
        .with("a.jar", jar([item()]))
        .with("b.jar", jar([class("com.shop.Item", &[])]));
    assert_eq!(on_21(&folder, &["--class-path", "a.jar:b.jar"]), SHOP[..1]);
    assert_eq!(
        on_21(&folder, &["--class-path", "b.jar", "--class-path", "a.jar"]),
        ["com.shop.Item 16"]
    );
}

#[test]
fn each_profile_takes_its_own_version_from_a_multi_release_jar() {
    let versions = |manifest| {
        deflated([
            entry("META-INF/MANIFEST.MF", manifest),
            class("A", &["base:I"]).under(""),
            class("A", &["twenty:I"]).under("META-INF/versions/20/"),
            class("A", &["nine:I"]).under("META-INF/versions/9/"),
            class("Late", &[]).under("META-INF/versions/25/"),
        ])
    };
    let folder = Folder::default()
        .with("multi.jar", versions("Multi-Release: true\n"))
        .with("plain.jar", versions(""));
    let fields =
        ["base", "base", "nine", "nine", "twenty", "twenty"].map(|it| format!("A 16 {it}@12"));
    assert_eq!(layouts(&folder, &["multi.jar"]), [&fields[..], &["Late 16".into()]].concat());
    assert_eq!(layouts(&folder, &["plain.jar"]), ["A 16 base@12"; 6]);
}

#[test]
fn names_and_patterns_choose_classes() {
    let names = ["a.One", "a.One$Inner", "a.b.Two", "ab.Three"];
    let classes =
        names.map(|name| class(name, &[])).into_iter().chain([class("a.Shape", &[]).interface()]);
    let folder = Folder::default().with("app.jar", jar(classes));
    let chosen = |arguments: &[&str]| {
        on_21(&folder, &[&["--class-path", "app.jar"], arguments].concat()).join(",")
    };
    assert_eq!(chosen(&["a.*"]), "a.One 16,a.One$Inner 16,a.b.Two 16");
    assert_eq!(chosen(&["*.T??"]), "a.b.Two 16");
    assert_eq!(chosen(&["ab.Three", "*e"]), "ab.Three 16,a.One 16");
    for spelling in ["a.One$Inner", "a.One.Inner", "a/One$Inner"] {
        assert_eq!(chosen(&[spelling]), "a.One$Inner 16");
    }
    for (argument, message) in [
        ("b.*", "no class matches `b.*`"),
        ("Two", "did you mean a.b.Two?"),
        ("a.Shape", "a.Shape is an interface"),
        ("other.jar", "cannot read other.jar"),
    ] {
        let ended = folder.heapspec(["layout", "--class-path", "app.jar", argument]).with_status(2);
        assert!(ended.stderr.contains(message), "{ended:?}");
    }
}

#[test]
fn json_has_binary_names() {
    let folder = Folder::default().with("app.jar", jar([book(), item()]));
    let arguments =
        ["layout", "--class-path", "app.jar", "com.shop.books.Book", "--format", "json"];
    let output = folder.heapspec(arguments).with_status(0).json();
    let parts = &output["types"][0]["layouts"][5]["parts"];
    assert_eq!(output["types"][0]["name"], "com.shop.books.Book");
    assert!(parts[2]["name"] == "title" && parts[2]["inherited_from"].is_null());
    assert_eq!(parts[3]["inherited_from"], "com.shop.Item");
}

#[test]
fn a_missing_superclass_is_named_and_stops_no_other_class() {
    let classes = [book(), class("Panel extends javax.swing.JPanel", &[]), class("Whole", &[])];
    let folder = Folder::default().with("app.jar", jar(classes));
    let layout = |more: &[&str]| {
        folder.heapspec([&["layout", "--format=json", "--profile=8"], more].concat())
    };
    let ended = layout(&["app.jar"]).with_status(0);
    assert_eq!(lines(&ended.json()), ["Whole 16"]);
    for message in [
        "`com.shop.Item`: add its jar",
        "com.shop.books.Book",
        "`javax.swing.JPanel`: give --java-home",
    ] {
        assert!(ended.stderr.contains(message), "{ended:?}");
    }
    let by_name = layout(&["--class-path", "app.jar", "Panel", "Whole"]).with_status(2);
    assert_eq!(lines(&by_name.json()), ["Whole 16"]);
}

#[test]
fn a_record_has_no_layout_before_records() {
    let folder =
        Folder::default().with("app.jar", jar([class("P extends java.lang.Record", &["x:I"])]));
    let ended = folder.heapspec(["layout", "app.jar", "--format", "json"]).with_status(0);
    assert_eq!(lines(&ended.json()), ["P 16 x@12"; 3]);
    assert!(ended.stderr.contains("no class `java.lang.Record` in jdk7, jdk8, jdk11"), "{ended:?}");
}

#[test]
fn a_class_path_may_name_folders_that_a_build_has_not_made() {
    let folder = Folder::default().with("app.jar", jar([item()]));
    let ended = folder.heapspec(["layout", "--class-path", "resources:app.jar"]).with_status(0);
    assert!(
        ended.stdout.contains("com.shop.Item") && ended.stderr.contains("resources"),
        "{ended:?}"
    );
}

#[test]
fn each_release_heeds_only_its_own_contended() {
    let cell = |name, annotation| {
        class(name, &[]).annotated("a:J", annotation, &[]).annotated("b:J", annotation, &[])
    };
    let classes =
        [cell("New", "jdk.internal.vm.annotation.Contended"), cell("Old", "sun.misc.Contended")];
    let folder = Folder::default().with("app.jar", jar(classes));
    let (padded, plain) = ("416 a@144 b@280", "32 a@16 b@24");
    let found = layouts(&folder, &["app.jar", "--profile", "8,25", "--", "-XX:-RestrictContended"]);
    assert_eq!(
        found,
        [("New", plain), ("New", padded), ("Old", padded), ("Old", plain)]
            .map(|(a, b)| format!("{a} {b}"))
    );
    assert!(layouts(&folder, &["app.jar"]).iter().all(|line| line.ends_with(plain)));
}

#[test]
fn groups_follow_the_constant_pool_up_to_jdk11() {
    let (mut cell, contended) = (class("Cell", &[]), "jdk.internal.vm.annotation.Contended");
    let [early, late, empty] = ["z", "a", ""].map(|group| cell.string(group));
    let cell = cell.annotated("a:I", contended, &late).annotated("z:I", contended, &early);
    let cell = cell.annotated("b:I", contended, &late).annotated("alone:I", contended, &empty);
    let folder = Folder::default().with("app.jar", jar([cell]));
    let found =
        layouts(&folder, &["app.jar", "--profile", "11,17", "--", "-XX:-RestrictContended"]);
    assert_eq!(
        found,
        ["Cell 544 alone@140 z@272 a@404 b@408", "Cell 544 a@140 b@144 z@276 alone@408"]
    );
}

#[test]
fn static_fields_are_shown_in_the_mirror_when_asked_for() {
    let folder = Folder::default()
        .with("app.jar", jar([item(), class("Names", &["static all:[I"]).interface()]));
    let expected = ["Names.class 120 all@112", SHOP[0], "com.shop.Item.class 120 count@112"];
    assert_eq!(on_21(&folder, &["app.jar", "--statics"]), expected);
}

#[test]
fn names_in_class_files_cannot_drive_the_terminal() {
    let folder = Folder::default().with("app.jar", jar([class("A\x1b[2J", &["f\x1b[0m\n:I"])]));
    for more in [&[][..], &["--summary"]] {
        let ended = folder.heapspec([&["layout", "app.jar"], more].concat()).with_status(0);
        assert!(
            ended.stdout.contains("A\\u{1b}[2J") && !ended.stdout.contains('\x1b'),
            "{ended:?}"
        );
    }
}

#[test]
fn a_long_line_of_descent_takes_no_memory_for_each_ancestor() {
    let link = |n: usize| class(&format!("C{} extends C{n}", n + 1), &["f:I"]).under("");
    let chain = [class("C0", &[]).under("")].into_iter().chain((0..20_000).map(link));
    let folder = Folder::default().with("chain.jar", stored(chain));
    let ended =
        folder.heapspec(["layout", "chain.jar", "--summary", "--sort", "size"]).with_status(0);
    assert!(
        ended
            .stdout
            .lines()
            .nth(2)
            .is_some_and(|line| line.contains("C20000") && line.contains("80,016"))
    );
}
