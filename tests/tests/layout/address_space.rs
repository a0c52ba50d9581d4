//! Reservations in the real address space.

#![allow(unsafe_code)]

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Output};
use std::{env, fs, ops::Range, ptr, thread};

use heapspec_reference::{plan::Plan, reservation::Reservation, units::Address};
use heapspec_spec::{Bytes, Host, OopMode, Profile};

const SIGSEGV: i32 = 11;

/// A heap for each mode, and one that goes anywhere.
const SIZES: [&str; 4] = ["-Xmx1g", "-Xmx8g", "-Xmx31g", "-Xmx40g"];

#[test]
fn the_real_heap_lies_where_its_plan_says() {
    passes_alone(|| {
        for plan in plans() {
            let real = *Reservation::new(&plan.request).unwrap().placement();
            assert_eq!(real.mode(), plan.placement.mode());
            assert_eq!((real.size, real.prefix), (plan.placement.size, plan.placement.prefix));
            assert_eq!(plan.sizes.heap_alignment.floor(real.start), real.start);
            assert!(!real.is_fixed || real == plan.placement, "{real:x?}");
        }
    });
}

#[test]
fn a_heap_holds_its_range_and_prefix_alone_and_nothing_after_it_is_dropped() {
    passes_alone(|| {
        for plan in plans() {
            let before = mapped();
            let heap = Reservation::new(&plan.request).unwrap();
            let placement = *heap.placement();
            assert_eq!(mapped() - before, placement.prefix + placement.size);

            heap.commit(placement.start..placement.start + Bytes::mib(4)).unwrap();
            drop(heap);
            assert_eq!(mapped(), before);
        }
    });
}

#[test]
fn following_null_into_the_prefix_faults() {
    faults_alone(|| {
        let heap = reserve(Profile::Jdk17, "-Xmx31g");
        let start = heap.placement().start;
        heap.commit(start..start + Bytes::mib(1)).unwrap();
        assert_eq!(read(start), 0);
        let null = heap.placement().encoding.unwrap().base();
        assert!(mappings().iter().any(|mapping| mapping.contains(&null)));
        (heap, null)
    });
}

#[test]
fn uncommitted_memory_faults() {
    faults_alone(|| {
        let heap = reserve(Profile::Jdk17, "-Xmx1g");
        let start = heap.placement().start;
        heap.commit(start..start + Bytes::mib(2)).unwrap();
        heap.uncommit(start + Bytes::mib(1)..start + Bytes::mib(2)).unwrap();
        assert_eq!(read(start + Bytes(Bytes::mib(1).0 - 1)), 0);
        (heap, start + Bytes::mib(1))
    });
}

#[test]
fn memory_that_is_committed_again_is_zero() {
    let heap = reserve(Profile::Jdk17, "-Xmx64m");
    let (start, half) = (heap.placement().start, Bytes::mib(1));
    heap.commit(start..start + half * 2).unwrap();
    write(start, 1);
    write(start + half, 2);
    heap.uncommit(start + half..start + half * 2).unwrap();
    heap.commit(start..start + half * 2).unwrap();
    assert_eq!([read(start), read(start + half)], [1, 0]);
}

#[test]
fn later_heaps_take_the_next_best_places() {
    passes_alone(|| {
        let heaps = ["-Xmx2g", "-Xmx2g", "-Xmx30g"].map(|size| reserve(Profile::Jdk17, size));
        let modes = heaps.each_ref().map(|heap| heap.placement().mode());
        assert_eq!(modes, [OopMode::Unscaled, OopMode::ZeroBased, OopMode::Disjoint]);
    });
}

fn plans() -> impl Iterator<Item = Plan> {
    Profile::ALL.iter().flat_map(|&profile| SIZES.map(|size| plan(profile, size)))
}

fn plan(profile: Profile, size: &str) -> Plan {
    Plan::new(profile, &["-Xms32m", size], &Host::default()).unwrap()
}

fn reserve(profile: Profile, size: &str) -> Reservation {
    Reservation::new(&plan(profile, size).request).unwrap()
}

fn read(address: Address) -> u8 {
    // SAFETY: the address is in a reservation that the test owns. If it faults, that is the point.
    unsafe { ptr::with_exposed_provenance::<u8>(address.0 as usize).read_volatile() }
}

fn write(address: Address, byte: u8) {
    // SAFETY: the address is in committed memory that the test owns.
    unsafe { ptr::with_exposed_provenance_mut::<u8>(address.0 as usize).write_volatile(byte) }
}

/// The ranges that the process has mapped.
fn mappings() -> Vec<Range<Address>> {
    let address = |hex| Address(u64::from_str_radix(hex, 16).unwrap());
    let maps = fs::read_to_string("/proc/self/maps").unwrap();
    let lines = maps.lines().map(|line| {
        let (start, end) = line.split_once(' ').unwrap().0.split_once('-').unwrap();
        address(start)..address(end)
    });
    lines.collect()
}

/// The length of all mappings. The allocator's arena is mapped whole, so its growth adds nothing.
fn mapped() -> Bytes {
    mappings().into_iter().map(|mapping| mapping.end - mapping.start).sum()
}

/// Runs the calling test again in a process of its own, where no other test takes addresses. In
/// that process, calls `body` and gives `None`.
fn alone(body: impl FnOnce()) -> Option<Output> {
    const MARK: &str = "HEAPSPEC_TEST_ALONE";
    if env::var_os(MARK).is_some() {
        body();
        return None;
    }
    let mut test = Command::new(env::current_exe().unwrap());
    test.args(["--exact", "--nocapture", thread::current().name().unwrap()]).env(MARK, "1");
    Some(test.output().unwrap())
}

fn passes_alone(body: impl FnOnce()) {
    let Some(output) = alone(body) else { return };
    let passed = String::from_utf8_lossy(&output.stdout).contains(" 1 passed");
    assert!(passed, "{}", String::from_utf8_lossy(&output.stderr));
}

/// Checks that `prepare` runs to its end, and that reading the address it gives then faults.
fn faults_alone(prepare: impl FnOnce() -> (Reservation, Address)) {
    let body = || {
        let (_heap, address) = prepare();
        eprintln!("prepared");
        read(address);
    };
    let Some(output) = alone(body) else { return };
    let errors = String::from_utf8_lossy(&output.stderr);
    assert_eq!((errors.trim(), output.status.signal()), ("prepared", Some(SIGSEGV)));
}
