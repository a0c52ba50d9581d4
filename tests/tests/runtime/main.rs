//! The reference heap as a library.

mod adaptive;
mod allocator;
mod background;
mod constructors;
mod exhaustion;
mod graphs;
mod loaders;
mod misuse;
mod references;
mod roots;
mod soundness;
mod system_limits;
mod threads;

use heapspec_reference::{Class, Field, Global, Heap, Mutator, Ref, Result, plan::Plan};
use heapspec_spec::{Host, Kind, Profile};

fn plan(profile: Profile, flags: &str) -> Plan {
    let flags: Vec<_> = flags.split_whitespace().collect();
    Plan::new(profile, &flags, &Host::default()).unwrap()
}

/// Each collector that runs, with one worker and with several, and the newest profile that has it.
const COLLECTORS: [(Profile, &str); 9] = [
    (Profile::Jdk25, "-XX:+UseSerialGC"),
    (Profile::Jdk25, "-XX:+UseParallelGC -XX:-UseGCOverheadLimit -XX:ParallelGCThreads=1"),
    (Profile::Jdk25, "-XX:+UseParallelGC -XX:-UseGCOverheadLimit -XX:ParallelGCThreads=4"),
    (Profile::Jdk8, "-XX:+UseParNewGC -XX:ParallelGCThreads=1"),
    (Profile::Jdk8, "-XX:+UseParNewGC -XX:ParallelGCThreads=4"),
    (Profile::Jdk11, "-XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1"),
    (
        Profile::Jdk11,
        "-XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=4 -XX:CMSTriggerInterval=0 -XX:CMSWaitDuration=0",
    ),
    (Profile::Jdk25, "-XX:+UseG1GC -XX:ParallelGCThreads=1"),
    (
        Profile::Jdk25,
        "-XX:+UseG1GC -XX:ParallelGCThreads=4 -XX:ConcGCThreads=2 -XX:InitiatingHeapOccupancyPercent=0",
    ),
];

/// A heap with these flags under each of the [`COLLECTORS`], one after another.
fn heaps(flags: &str) -> impl Iterator<Item = Heap> {
    COLLECTORS.into_iter().map(move |(profile, collector)| {
        println!("under {collector}");
        heap_of(profile, &format!("-XX:+IgnoreUnrecognizedVMOptions {collector} {flags}"))
    })
}

/// A heap that is verified after each collection. It is Serial unless the flags say otherwise.
fn heap_of(profile: Profile, flags: &str) -> Heap {
    let heap = Heap::new(&plan(profile, flags)).unwrap();
    heap.verify_collections();
    heap
}

fn heap(flags: &str) -> Heap {
    heap_of(Profile::Jdk25, flags)
}

/// Linked lists of numbers.
#[derive(Clone)]
struct Lists {
    node: Class,
    next: Field<Ref>,
    value: Field<i64>,
}

impl Lists {
    fn new(heap: &Heap) -> Self {
        let node = heap.define(None, [Kind::Ref, Kind::Long]).unwrap();
        Self { next: node.field(0).unwrap(), value: node.field(1).unwrap(), node }
    }

    /// A list of the numbers below `length`, the highest first.
    fn counting(&self, mutator: &mut Mutator, length: i64) -> Result<Global> {
        mutator.scope(|mutator, [list]| {
            for number in 0..length {
                let head = mutator.allocate(&self.node)?;
                head.set(&self.value, number)?;
                head.store(&self.next, list)?;
                head.keep(list);
            }
            Ok(mutator.get(list)?.to_global())
        })
    }

    #[track_caller]
    fn assert_counts(&self, mutator: &Mutator, list: &Global, length: i64) {
        let head = mutator.get_or_null(list).unwrap();
        let nodes = std::iter::successors(head, |node| node.load(&self.next).unwrap());
        let numbers = nodes.map(|node| node.get(&self.value).unwrap());
        assert!(numbers.eq((0..length).rev()), "the list is not the numbers below {length}");
    }
}
