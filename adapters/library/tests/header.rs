//! The header and the loader agree, and a library that breaks the header gets a clear error.

use std::{path::PathBuf, process::Command, thread};

use heapspec_adapter_library::Library;
use heapspec_spec::*;

const SLOT: Slot = Slot { object: Handle(1), class: ClassId(2), index: 3 };
const A: Handle = Handle(1);
const B: Handle = Handle(2);
const C: Handle = Handle(3);

/// Compiles `echo.c` into a file of the test's own, so that no two tests share its variables.
fn build(options: &[&str]) -> PathBuf {
    let name = format!("{}.so", thread::current().name().unwrap());
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let mut cc = Command::new("cc");
    cc.args("-Wall -Wextra -Werror -shared -fPIC -fvisibility=hidden -Iinclude".split(' '));
    assert!(cc.args(options).args(["tests/echo.c", "-o"]).arg(&path).status().unwrap().success());
    path
}

fn echo() -> Library {
    Library::open(build(&[])).unwrap()
}

fn said<T>(text: &str) -> Result<T> {
    Err(Error::Failed(text.to_owned()))
}

#[track_caller]
fn assert_refused(path: impl Into<PathBuf>, cause: &str) {
    let path = path.into();
    let error = Library::open(&path).unwrap_err().to_string();
    assert!(error.contains(path.to_str().unwrap()) && error.contains(cause), "{error}");
}

#[test]
fn claims_are_read_from_lists_of_names() {
    let mut library = echo();
    let expected = Description::new("echo", [Level::Graph, Level::Serial])
        .with_traits([Trait::Hash, Trait::Limit])
        .with_profiles([Profile::Jdk8]);
    assert_eq!(library.describe(&["graph serial".into(), "jdk8".into()]), Ok(expected));
    let later = library.describe(&["graph teleporting".into()]).unwrap();
    assert_eq!(Vec::from_iter(later.unknown), ["level teleporting"]);
}

#[test]
fn the_whole_setup_arrives() {
    let mut setup = Setup::default();
    setup.limit = Some(Bytes(1));
    setup.profile = Some(Profile::Jdk17);
    setup.flags = vec!["-server".into(), "-Xmx1g".into()];
    setup.environment.insert("A".into(), "b".into());
    setup.host = Host::new(Bytes(2), 3);
    setup.host.large_page_size = Some(Bytes(4));
    setup.host.occupied = [5, 6].map(|n| Extent { start: Bytes(n), size: Bytes(10 * n) }).into();
    setup.host.failed_requests = vec![7, 8];
    let expected = "1 jdk17 -server -Xmx1g A=b, host 2 3 64 4096 4 5+50 6+60 #7 #8";
    assert_eq!(echo().start(&setup), Err(Error::Refused(expected.into())));
}

#[test]
fn classes_arrive_with_every_kind() {
    let mut library = echo();
    for &kind in Kind::ALL {
        let array = Class::array(ClassId(4), kind);
        assert_eq!(library.define(&array), said(&format!("4 {kind}[] of {kind}")));
    }
    let base = Class::instance(ClassId(5), "Base", None, [Field::new("a", Kind::Ref)]);
    let leaf = Class::instance(ClassId(6), "Leaf", Some(&base), [Field::new("b", Kind::Int)]);
    assert_eq!(library.define(&leaf), said("6 Leaf of none, 1 from 5: a=ref b=int"));
    let unnameable = Class::instance(ClassId(7), "a\0b", None, []);
    assert!(matches!(library.define(&unnameable), Err(Error::Unsupported(_))));
}

#[test]
fn arguments_and_results_keep_their_places() {
    let mut library = echo();
    assert_eq!(library.read(SLOT), Ok(0x0100_0000_0000_0203));
    assert_eq!(library.write(SLOT, u64::MAX), said("1 2 3 ffffffffffffffff"));
    assert_eq!([3, 4].map(|into| library.load(SLOT, Handle(into))), [Ok(true), Ok(false)]);
    assert_eq!(library.store(SLOT, Some(Handle(0))), said("1 2 3 0"));
    assert_eq!(library.store(SLOT, None), said("null"));
    assert_eq!(library.same(Handle(1), Handle(2)), Ok(true));
    assert_eq!(library.release(Handle(9)), said("9"));
    assert_eq!([Gc::Young, Gc::Full].map(|gc| library.collect(gc)), ["young", "full"].map(said));
    assert_eq!(library.settle(Bytes::gib(8)), said("8589934592"));
}

#[test]
fn a_cycle_and_the_moves_in_it_arrive() {
    let (mut library, from) = (echo(), Slot { object: Handle(4), class: ClassId(5), index: 6 });
    assert_eq!([library.begin(), library.finish()], ["begin", "finish"].map(said));
    for point in [Point::Step, Point::Marked, Point::Sweeping] {
        assert_eq!(library.advance(point), said(&point.to_string()));
    }
    assert_eq!(library.assign(SLOT, from), said("1 2 3 from 4 5 6"));
    assert_eq!(library.copy(SLOT, from, 7), said("1 2 3 from 4 5 6, 7"));
    assert_eq!([1, 2].map(|weak| library.cleared(Weak(weak))), [Ok(true), Ok(false)]);
}

#[test]
fn footprints_and_addresses_keep_all_their_bits() {
    let mut library = echo();
    assert_eq!(library.footprint(), Ok(u64::MAX));
    assert_eq!(library.address(Handle(3)), Ok(3 << 40));
    assert_eq!([library.pin(A), library.unpin(B)], ["pin 1", "unpin 2"].map(said));
}

#[test]
fn a_queue_gives_numbers_until_it_is_empty() {
    let mut library = echo();
    assert_eq!(library.finalize(A, Finalizer(2)), said("finalize 1 2"));
    assert_eq!([library.due(C), library.due(Handle(0))], [Ok(Some(Finalizer(2))), Ok(None)]);
    for kind in [ReferenceKind::Soft, ReferenceKind::Weak, ReferenceKind::Phantom] {
        assert_eq!(library.refer(A, kind, Weak(2)), said(&format!("1 {kind} 2")));
    }
    assert_eq!([library.enqueued(), library.enqueued()], [Ok(Some(Weak(0))), Ok(None)]);
}

#[test]
fn tables_and_weak_slots_keep_the_order_of_their_arguments() {
    let mut library = echo();
    assert_eq!(library.new_table(A), said("table 1"));
    assert_eq!(library.associate(A, B, Some(C)), said("associate 1 2 3"));
    assert_eq!(library.associate(A, B, None), said("associate 1 2 -1"));
    assert_eq!([library.lookup(A, B, C), library.lookup(C, B, A)], [Ok(true), Ok(false)]);
    assert_eq!(library.new_weak_array(A, 2), said("weak array 1 2"));
    assert_eq!(library.store_weak(A, 2, Some(C)), said("weak slot 1 2 3"));
    assert_eq!(library.store_weak(A, 2, None), said("weak slot 1 2 -1"));
    assert_eq!([library.load_weak(C, 2, A), library.load_weak(A, 2, C)], [Ok(true), Ok(false)]);
}

#[test]
fn loaders_classes_and_strings_arrive() {
    let (mut library, class) = (echo(), ClassId(2));
    assert_eq!(library.new_loader(A), said("loader 1"));
    assert_eq!(library.load_class(A, class, Bytes::gib(8), C), said("load 1 2 8589934592 3"));
    assert_eq!([C, A].map(|into| library.find_class(A, class, into)), [Ok(true), Ok(false)]);
    assert_eq!(library.instantiate(A, B), said("instance 1 2"));
    assert_eq!(library.class_of(A, B), said("class of 1 2"));
    assert_eq!(library.loader_of(A, B), said("loader of 1 2"));
    assert_eq!(library.set_static(A, Some(B)), said("static 1 2"));
    assert_eq!(library.set_static(A, None), said("static 1 -1"));
    assert_eq!([library.get_static(A, B), library.get_static(B, A)], [Ok(true), Ok(false)]);
    assert_eq!(library.intern("naïve", A), said("naïve 1"));
}

#[test]
fn each_status_has_its_error() {
    let mut library = echo();
    assert_eq!(
        [0, 1, 2, 3, 4, 5, 6].map(|status| library.allocate(Handle(8), ClassId(9), status)),
        [
            Ok(()),
            Err(Error::Exhausted),
            Err(Error::Refused("8 9".into())),
            Err(Error::Unsupported("8 9".into())),
            said("8 9"),
            Err(Error::MetaspaceExhausted),
            said("heapspec_allocate gave 6, not a status"),
        ]
    );
}

#[test]
fn observations_come_back_as_json() {
    let mut library = echo();
    assert_eq!(library.observe().unwrap().eden.used, Some(Bytes(24)));
    assert_eq!(library.measure(ClassId(1), 2).unwrap().offsets, [Bytes(1), Bytes(2)]);
    assert_eq!(library.history().unwrap()[0].kind, Gc::Young);
    assert_eq!(library.locate(Handle(1)).unwrap().age, Some(3));
    let error = library.locate(Handle(0)).unwrap_err().to_string();
    assert!(error.starts_with("the library gave `{\"age\":`: EOF"), "{error}");
}

#[test]
fn a_mutator_attaches_and_detaches_on_its_own_thread() {
    let mut library = echo();
    let attach = library.attach().unwrap();
    let seen = thread::spawn(|| attach().unwrap().poll()).join().unwrap();
    assert_eq!(seen, said("attached 1, detached 0, stopped 0"));
    assert_eq!(library.poll(), said("attached 0, detached 1, stopped 0"));
    let mut waits = 0;
    assert_eq!(library.park(&mut || waits += 1), Ok(()));
    assert_eq!(waits, 1);
}

#[test]
fn only_a_heap_that_started_is_stopped() {
    let path = build(&[]);
    drop(Library::open(&path));
    Library::open(&path).unwrap().start(&Setup::default()).unwrap();
    assert_eq!(Library::open(&path).unwrap().poll(), said("attached 0, detached 0, stopped 1"));
}

#[test]
fn optional_functions_can_be_left_out() {
    let mut library = Library::open(build(&["-DMINIMAL", "-Wno-unused-variable"])).unwrap();
    let undefined = Error::Unsupported("the library does not define heapspec_poll".into());
    assert_eq!(library.poll(), Err(undefined));
    assert_eq!(
        library.release(Handle(0)),
        said("heapspec_release returned HEAPSPEC_FAILED; define heapspec_reason to say why")
    );
}

#[test]
fn every_missing_required_function_is_named() {
    assert_refused(build(&["-DINCOMPLETE"]), "not define heapspec_release, heapspec_collect");
}

#[test]
fn a_later_version_is_refused() {
    assert_refused(build(&["-DVERSION=HEAPSPEC_VERSION+1"]), "built with version 2");
}

#[test]
fn a_library_without_a_version_is_refused() {
    assert_refused(build(&["-Dheapspec_version=other"]), "lacks `const uint32_t heapspec_version");
}

#[test]
fn a_path_names_a_file_and_never_a_system_library() {
    assert_refused("libc.so.6", "No such file");
    assert_refused("Cargo.toml", "invalid ELF header");
}
