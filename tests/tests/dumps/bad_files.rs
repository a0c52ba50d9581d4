//! Dumps that are corrupt, cut short or past a limit.

use heapspec_dumps::Heap;
use heapspec_tests::Folder;

use crate::{layout, sizes::shop, writer::*};

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, message: &str) {
    let ended = layout(file, "").with_status(2);
    assert!(
        ended.stderr.contains("cannot read heap: ") && ended.stderr.contains(message),
        "{ended:?}"
    );
}

#[test]
fn a_dump_that_is_cut_anywhere_is_refused() {
    let plain = shop(8, true).finish();
    for whole in [gzip(&plain, 500), plain] {
        assert!(Heap::read(&whole[..]).is_ok());
        for length in 0..whole.len() {
            assert!(Heap::read(&whole[..length]).is_err(), "{length} of {} bytes", whole.len());
        }
    }
}

#[test]
fn no_changed_byte_causes_a_panic() {
    let (whole, mut random) = (shop(8, true).finish(), fastrand::Rng::with_seed(1));
    let is_refused = |_: &usize| {
        let mut dump = whole.clone();
        (0..2).for_each(|_| dump[random.usize(..whole.len())] = random.u8(..));
        Heap::read(&dump[..]).is_err()
    };
    assert!((0..3000).filter(is_refused).count() > 1000);
}

#[test]
fn an_error_names_the_offset_and_the_cause() {
    let dump = shop(8, true);
    let (whole, heap) = (dump.finish(), dump.head.len());
    let with = |offset: usize, byte| [&whole[..offset], &[byte], &whole[offset + 1..]].concat();
    assert_refused(&whole[..heap + 20], &format!("at byte {}: the dump is cut short", heap + 9));
    assert_refused(&whole[..whole.len() - 9], "cut short before the end of its heap");
    assert_refused(with(heap, 0x77), &format!("at byte {heap}: 0x77 is not the tag of a record"));
    assert_refused(with(heap + 9, 0x77), "0x77 is not the tag of a record in a heap");
    assert_refused(with(heap + 8, whole[heap + 8] - 1), "the record should end at byte");
    assert_refused(with(17, b'3'), "at byte 0: the format is 1.0.3");
    assert_refused(with(22, 3), "ids have 3 bytes");
    assert_refused([&whole[..], &whole[heap..]].concat(), "a second heap starts here");
    assert_refused(
        gzip(&with(heap, 0x77), 100),
        &format!("in the decompressed data: at byte {heap}"),
    );
    assert_refused(gzip(b"classes: {}", 100), "neither a heap dump");
}

#[test]
fn records_that_contradict_each_other_are_refused() {
    let with = |change: fn(&mut Writer)| {
        let mut dump = Writer::default();
        change(&mut dump);
        dump.finish()
    };
    assert_refused(
        with(|it| it.instances(Class { id: 0x999, length: 0 }, 1, 16)),
        "there is no class 0x999",
    );
    assert_refused(
        with(|it| it.instance(it.object, &[0; 4], 16)),
        "4 bytes, and the fields of java.lang.Object 0",
    );
    assert_refused(with(|it| it.array(REF, 1)), "an array of primitives holds references");
    assert_refused(with(|it| it.head.truncate(31)), "class 0x80 has no name");
    assert_refused(
        with(|it| _ = it.class("A", Class { id: 0x100, length: 0 }, &[])),
        "extends itself",
    );
}

#[test]
fn a_dump_past_a_limit_is_refused() {
    let mut deep = Writer::default();
    (0..1001).fold(deep.object, |superclass, _| deep.class("A", superclass, &[]));
    assert_refused(deep.finish(), "1000 superclasses of one class at most");

    let head = Writer::default().head;
    assert_refused(
        [&head[..], &[1, 0, 0, 0, 0, 255, 255, 255, 255], &[0; 8]].concat(),
        "a symbol claims",
    );

    let megabyte = gzip(&record(0x01, &[1; 1 << 16]).repeat(16), usize::MAX);
    assert_refused(
        [gzip(&head, usize::MAX), megabyte.repeat(201)].concat(),
        "bytes of symbols at most",
    );
}

#[test]
fn a_file_that_is_named_as_a_dump_is_read_as_one() {
    let folder = Folder::default().with("empty.hprof", "").with("a.hprof", shop(8, true).finish());
    let mistakes: [(&[&str], &str); 4] = [
        (&["empty.hprof"], "cannot read empty.hprof: it is empty"),
        (&["absent.hprof.gz"], "cannot read absent.hprof.gz: No such file"),
        (&["a.hprof", "int[3]"], "must be the only argument"),
        (&["a.hprof", "--check", "snapshot"], "--check"),
    ];
    for (arguments, message) in mistakes {
        let ended = folder.heapspec([&["layout"], arguments].concat()).with_status(2);
        assert!(ended.stderr.contains(message), "{ended:?}");
    }
}
