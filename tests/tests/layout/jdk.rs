//! The JDK's own classes: from the built-in table, or from `--java-home`. Figures are real JVMs'.

use heapspec_tests::{Folder, heapspec};

use crate::class_files::{class, image, jar, layouts};

fn built_in(arguments: &[&str]) -> Vec<String> {
    layouts(&Folder::default(), arguments)
}

fn sizes(arguments: &[&str]) -> Vec<u64> {
    built_in(arguments)
        .iter()
        .map(|line| line.split(' ').nth(1).unwrap().parse().unwrap())
        .collect()
}

#[test]
fn a_counter_cell_takes_280_bytes() {
    assert_eq!(sizes(&["java.util.concurrent.ConcurrentHashMap$CounterCell"]), [280; 5]);
}

#[test]
fn a_thread_shrinks_when_it_loses_its_padding() {
    assert_eq!(sizes(&["java.lang.Thread", "--profile", "8-21"]), [376, 368, 368, 120]);
}

#[test]
fn a_strings_value_comes_first_up_to_jdk11() {
    let expected = [
        "java.lang.String 24 value@12 hash@16",
        "java.lang.String 24 value@12 hash@16 coder@20",
        "java.lang.String 24 hash@12 coder@16 hashIsZero@17 value@20",
    ];
    assert_eq!(built_in(&["String", "--profile", "8-17"]), expected);
}

#[test]
fn a_class_like_string_has_the_usual_order() {
    let text = [
        "class Text { char value[]; int hash; }",
        "--profile",
        "jdk8",
        "--",
        "-XX:-UseCompressedOops",
    ];
    assert_eq!(built_in(&text), ["Text 32 hash@16 value@24"]);
}

#[test]
fn two_contended_longs_lie_at_144_and_280() {
    let class = "class Pair { @Contended volatile long a; @Contended volatile long b; }";
    let found = built_in(&[class, "--profile", "8+", "--", "-XX:-RestrictContended"]);
    assert_eq!(found, ["Pair 416 a@144 b@280"; 5]);
}

#[test]
fn an_injected_field_is_a_part_of_its_own_kind() {
    let ended = heapspec(["layout", "java.lang.String", "--profile", "17", "--format", "json"]);
    let part = &ended.with_status(0).json()["types"][0]["layouts"][0]["parts"][5];
    assert!(
        part["part"] == "injected" && part["name"] == "flags" && part["offset"] == 18,
        "{part}"
    );
}

#[test]
fn an_event_shows_the_fields_that_the_flight_recorder_adds() {
    let folder =
        Folder::default().with("app.jar", jar([class("Tick extends jdk.jfr.Event", &["count:I"])]));
    let found = layouts(&folder, &["app.jar", "--profile", "8+"]);
    assert_eq!(found, ["Tick 32 count@12 startTime@16 duration@24"; 5]);
}

#[test]
fn an_event_that_has_a_duration_of_its_own_is_left_as_it_is() {
    let folder = Folder::default()
        .with("app.jar", jar([class("Tick extends jdk.jfr.Event", &["duration:J"])]));
    assert_eq!(layouts(&folder, &["app.jar", "--profile", "11+"]), ["Tick 24 duration@16"; 4]);
}

#[test]
fn every_class_of_the_table_has_its_superclasses_there() {
    let ended = heapspec(["layout", "*", "--summary", "--statics"]).with_status(0);
    assert!(
        ended.stdout.contains("java.util.HashMap$Node") && !ended.stderr.contains("no class"),
        "{}",
        ended.stderr
    );
}

#[test]
fn a_java_home_gives_the_classes_and_the_profile() {
    let jdk = |release| {
        [
            class("java.lang.Object", &[]).of_release(release),
            class("java.lang.String", &["v:[B", "h:I"]),
        ]
    };
    let folder = Folder::default()
        .with("8/jre/lib/rt.jar", jar(jdk(8)))
        .with("21/lib/modules", image(jdk(21)))
        .with("24/lib/modules", image(jdk(24)))
        .with("app.jar", jar([class("java.lang.String", &[])]));
    let string =
        |more: &[&str]| layouts(&folder, &[&["String", "--class-path", "app.jar"], more].concat());
    assert_eq!(string(&["--java-home", "8"]), ["java.lang.String 24 v@12 h@16"]);
    assert_eq!(string(&["--java-home", "8/jre"]), ["java.lang.String 24 v@12 h@16"]);
    assert_eq!(string(&["--java-home", "21"]), ["java.lang.String 24 h@12 v@20"]);
    assert_eq!(
        string(&["--java-home", "24", "--profile", "25"]),
        ["java.lang.String 24 h@12 v@20"]
    );
    for (home, message) in [
        ("24", "JDK 24, which has no profile"),
        (".", "no Java home"),
        ("absent", "cannot read absent"),
    ] {
        let ended = folder.heapspec(["layout", "String", "--java-home", home]).with_status(2);
        assert!(ended.stderr.contains(message), "{ended:?}");
    }
}

#[test]
fn flags_that_archived_classes_escape_draw_a_warning() {
    let warnings = |flags: &str| {
        heapspec(["layout", "Thread", "--profile", "17", "--", flags]).with_status(0).stderr
    };
    assert!(warnings("-XX:ContendedPaddingWidth=64").contains("assume -Xshare:off"));
    assert_eq!(warnings("-XX:ContendedPaddingWidth=64 -Xshare:off"), "");
}
