//! What the command says before it needs a JDK.

use heapspec_tests::Folder;

const QUESTION: &str = "{name: question, flags: -Xmx64m}";

#[test]
fn a_folder_that_is_no_jdk_is_named() {
    let folder = Folder::default().with("q.yaml", QUESTION).with("empty/release", "");
    let ended = folder.heapspec(["record", "q.yaml", "--java-home", "empty"]).with_status(2);
    assert!(ended.stderr.contains("empty is not a JDK"), "{ended:?}");
}

#[test]
fn a_library_that_is_no_jvm_is_named() {
    let folder =
        Folder::default().with("q.yaml", QUESTION).with("jdk/lib/server/libjvm.so", "text");
    let ended = folder.heapspec(["record", "q.yaml", "--java-home", "jdk"]).with_status(2);
    assert!(ended.stderr.contains("cannot load jdk/lib/server/libjvm.so"), "{ended:?}");
}

#[test]
fn the_input_is_not_overwritten_unasked() {
    let folder = Folder::default().with("q.yaml", QUESTION);
    let ended = folder.heapspec(["record", "q.yaml", "--java-home", ".", "-o", "q.yaml"]);
    assert!(ended.with_status(2).stderr.contains("--force"));
    assert_eq!(folder.read("q.yaml"), QUESTION);
}
