//! Java as people paste it. `cargo xtask sources` compares the reader with `javac`.

use heapspec_classes::{ContendedPackage, Declaration, Library, source};
use heapspec_tests::{Folder, heapspec};
use serde_json::Value;

#[track_caller]
fn read(java: &str) -> Vec<Declaration> {
    source::read(java.as_bytes(), &Library::default()).unwrap_or_else(|error| panic!("{error}"))
}

/// Each class as `Name < Superclass: field, static field`.
#[track_caller]
fn outline(java: &str) -> Vec<String> {
    let line = |class: &Declaration| {
        let fields = class.fields.iter().map(|field| {
            format!(
                " {}{} {}",
                if field.is_static { "static " } else { "" },
                field.kind,
                field.name
            )
        });
        let superclass = class.superclass.as_ref().map(|it| format!(" < {it}")).unwrap_or_default();
        format!("{}{superclass}:{}", class.name, fields.collect::<Vec<_>>().join(","))
    };
    read(java).iter().map(line).collect()
}

#[track_caller]
fn layout(arguments: &[&str]) -> Value {
    heapspec([&["layout", "--format", "json"], arguments].concat()).with_status(0).json()
}

#[test]
fn only_fields_count() {
    let java = r#"
        @Deprecated public final class A<K extends Comparable<K>, v> implements Runnable, Cloneable {
            private static final long serialVersionUID = 1L; // int commented;
            /** {@code long documented;} */ @SuppressWarnings("a, b; }") transient volatile int x = f(1, 2), y;
            char value[], one = '}';
            java.util.Map<K, int[]> map = new java.util.HashMap<>() { long anonymous; };
            v variable;
            { int local; }
            public void run() { class Local { int z; } }
        }"#;
    let fields =
        "static long serialVersionUID, int x, int y, ref value, char one, ref map, ref variable";
    assert_eq!(outline(java), [format!("A: {fields}")]);
}

#[test]
fn javac_adds_fields_and_superclasses() {
    let java = "package p;
        record R(int x, long... rest) { static byte b; }
        enum E { A, B(1) { }; final short s; void f() { assert s > 0; } }
        interface I { int K = 1; class Implied {} }
        class O { static class S {} class In { int this$0; class Deep {} } }";
    let expected = [
        "p.R < java.lang.Record: int x, ref rest, static byte b",
        "p.E < java.lang.Enum: static ref A, static ref B, short s, static ref $VALUES, static boolean $assertionsDisabled",
        "p.I: static int K",
        "p.I$Implied:",
        "p.O:",
        "p.O$S:",
        "p.O$In: int this$0, ref this$0$",
        "p.O$In$Deep: ref this$1",
    ];
    assert_eq!(outline(java), expected);
}

#[test]
fn a_superclass_is_found_as_java_finds_it() {
    let cases = [
        ("class A extends Thread {}", Some("java.lang.Thread")),
        ("class A extends Object {}", None),
        ("class A<T> extends ArrayList<T> {}", Some("java.util.ArrayList")),
        ("package p; class A extends ArrayList {}", Some("p.ArrayList")),
        (
            "package p; import java.util.*; class A extends HashMap<A, A> {}",
            Some("java.util.HashMap"),
        ),
        ("import q.Odd.*; class A extends Thread {}", Some("java.lang.Thread")),
        ("import q.Thread; class A extends Thread {}", Some("q.Thread")),
        ("package p; class Thread {} class A extends Thread {}", Some("p.Thread")),
        ("import q.Outer; class A extends Outer.Inner {}", Some("q.Outer$Inner")),
        ("import static q.Outer.Inner; class A extends Inner {}", Some("q.Outer$Inner")),
        ("class A extends q.r.@Marked Outer<A>.Inner {}", Some("q.r.Outer$Inner")),
        ("class B { class N {} } class C extends B { class A extends N {} }", Some("B$N")),
    ];
    for (java, superclass) in cases {
        assert_eq!(read(java).pop().unwrap().superclass.as_deref(), superclass, "{java}");
    }
}

#[test]
fn contended_is_told_by_its_package_and_grouped_by_name() {
    let java = r#"class A { @Contended("b") int a, b; @Contended int c; @Contended(value = "a") int d;
        @Contended("b") int e; @Contended("") int f; int g; }"#;
    let groups: Vec<_> = read(java)[0].fields.iter().map(|it| Some(it.contended?.group)).collect();
    assert_eq!(groups, [Some(1), Some(1), Some(0), Some(2), Some(1), Some(0), None]);

    let packages = [
        ("@Contended", Some(ContendedPackage::Either)),
        ("@sun.misc.Contended", Some(ContendedPackage::SunMisc)),
        ("import sun.misc.Contended; @Contended", Some(ContendedPackage::SunMisc)),
        ("import jdk.internal.vm.annotation.*; @Contended", Some(ContendedPackage::JdkInternal)),
        ("import my.Contended; @Contended", None),
    ];
    for (start, package) in packages {
        let class = &read(&format!("{start} class A {{}}"))[0];
        assert_eq!(class.contended.map(|it| it.package), package, "{start}");
    }
}

#[test]
fn pasted_classes_have_the_sizes_that_jvms_give_them() {
    let size = |arguments: &[&str]| layout(arguments)["types"][0]["layouts"][0]["size"].clone();
    let text = "class Text { char value[]; int hash; }";
    assert_eq!(size(&[text, "--profile", "jdk8", "--", "-XX:-UseCompressedOops"]), 32);
    let pair = "class Pair { @Contended volatile long a; @Contended volatile long b; }";
    assert_eq!(size(&[pair, "--profile", "jdk17", "--", "-XX:-RestrictContended"]), 416);
}

#[test]
fn every_way_to_write_a_class_means_the_same() {
    let ways = [
        "A {n: int, s: String}",
        "A {n:int; s: Map<K, V>;}",
        "A {int n, ref s}",
        "class A {n: int, int[] s}",
        "A {n: int, char s[]}",
        "A { private int n; char s[] }",
        "class A { int n; ref s; }",
        "public class A {\r\n  int n = a ? 1 : 2;\r\n  Int s;\r\n} // the end",
    ];
    let expected = layout(&["A {n: int, s: ref}"]);
    for way in ways {
        assert_eq!(layout(&[way]), expected, "{way}");
    }
    let folder = Folder::default()
        .with("A.java", b"\xef\xbb\xbf/* Latin-1: \xe9 */ class A { int n; A s; }");
    assert_eq!(
        folder.heapspec(["layout", "A.java", "--format", "json"]).with_status(0).json(),
        expected
    );
}

#[test]
fn a_name_in_the_short_form_need_not_be_java() {
    let types = layout(&["my-base {long: byte}", "my-class extends my-base {my-field: my-base}"]);
    assert_eq!(types["types"][1]["layouts"][0]["parts"][2]["inherited_from"], "my-base");
}

#[test]
fn a_box_in_the_short_form_is_a_reference_with_a_warning() {
    let ended = heapspec(["layout", "A {x: Long}"]).with_status(0);
    assert!(
        ended.stdout.contains("x: ref") && ended.stderr.contains("the primitive is `long`"),
        "{ended:?}"
    );
}

#[test]
fn what_is_not_understood_is_an_error_with_its_place() {
    let deep = "class A {".repeat(600) + &"}".repeat(600);
    let mistakes = [
        ("A {n: int, x: Int}", "line 1, column 12: `Int` is not a type: write `int`"),
        ("A {x: Int?}", "`Int?` is not a type"),
        ("A {x: int[3]}", "`int[3]` is not a type"),
        ("class A {\n  final itn x;\n}", "line 2, column 9: `itn` is not a type"),
        ("class A { private void x; }", "`void` is not a type"),
        ("A { int x, x; }", "line 1, column 12: the field `x` is declared twice"),
        ("class A {} class A {}", "column 12: the class `A` is declared twice"),
        ("public class A { int x int y; }", "line 1, column 2"),
        ("public class A { int x; void f() { int y; }", "line 1, column"),
        ("int x; class A {}", "column 1: `int x;` is outside of any class"),
        ("record R(int x) { int y; }", "column 19: a record's fields go in its heading"),
        ("class A { @Contended(NAME) int x; }", "column 22: `NAME` is not worked out"),
        ("public class A extends int[] {}", "`int[]` cannot be extended"),
        ("data class P(val x: Int) {}", "line 1, column"),
        (&deep, "the limit is 1000 bytes in a name"),
    ];
    for (text, message) in mistakes {
        let ended = heapspec(["layout", text]).with_status(2);
        assert!(ended.stderr.contains(message), "{text}: {ended:?}");
    }
}

#[test]
fn a_source_past_a_limit_is_refused() {
    let many = |count, line: fn(usize) -> String| (0..count).map(line).collect::<String>();
    let sources = [
        (" ".repeat((2 << 20) + 1), "2 MiB at most"),
        (
            many(10_001, |it| format!("class C{it} {{}}\n")),
            "line 10001, column 1: the limit is 10000 classes",
        ),
        (
            many(251, |it| format!("import p{it}.*;\n")),
            "line 251, column 1: the limit is 250 imports",
        ),
        (
            format!("class A extends B{} {{}}", ".B".repeat(500)),
            "the limit is 1000 bytes in a name",
        ),
    ];
    for (java, message) in sources {
        let ended =
            Folder::default().with("A.java", java).heapspec(["layout", "A.java"]).with_status(2);
        assert!(
            ended.stderr.contains("cannot read A.java") && ended.stderr.contains(message),
            "{ended:?}"
        );
    }
}
