//! Any program keeps its graph through any collections.

use std::collections::{HashMap, hash_map::Entry};

use heapspec_reference::{Class, Error, Field, Global, Mutator, Object, Ref, Result, Weak};
use heapspec_spec::{Gc, Kind, Point, Profile};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

use crate::{COLLECTORS, Lists, heap_of, heaps};

const ROOTS: usize = 12;

#[derive(Clone, Debug)]
enum Step {
    New { root: usize, shape: Shape },
    Link { from: usize, slot: u32, to: usize },
    Follow { from: usize, slot: u32, into: usize },
    Drop(usize),
    Hash(usize),
    Weaken(usize),
    Collect(Gc),
    Begin,
    Advance(Point),
}

#[derive(Clone, Copy, Debug)]
enum Shape {
    Empty,
    Node,
    References(u32),
    Numbers(u32),
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let root = || 0..ROOTS;
    let shape = prop_oneof![
        1 => Just(Shape::Empty),
        3 => Just(Shape::Node),
        2 => prop_oneof![0..8u32, 0..2000u32].prop_map(Shape::References),
        3 => prop_oneof![1..8u32, 1..8000u32, 1..90_000u32].prop_map(Shape::Numbers),
    ];
    let step = prop_oneof![
        12 => (root(), shape).prop_map(|(root, shape)| Step::New { root, shape }),
        12 => (root(), any::<u32>(), root()).prop_map(|(from, slot, to)| Step::Link { from, slot, to }),
        2 => (root(), any::<u32>(), root()).prop_map(|(from, slot, into)| Step::Follow { from, slot, into }),
        1 => root().prop_map(Step::Drop),
        1 => root().prop_map(Step::Hash),
        1 => root().prop_map(Step::Weaken),
        1 => select(&[Gc::Young, Gc::Young, Gc::Full, Gc::Cycle]).prop_map(Step::Collect),
        1 => prop_oneof![
            Just(Step::Begin),
            select(&[Point::Step, Point::Step, Point::Marked, Point::Sweeping]).prop_map(Step::Advance),
        ],
    ];
    vec(step, 0..600)
}

/// Heaps so small that survivors overflow, promotions fail, and live objects stay young.
fn flags() -> impl Strategy<Value = String> {
    let sizes = select(&["-Xms2m -Xmx2m -Xmn1536k", "-Xms2m -Xmx6m", "-Xms4m -Xmx4m -Xmn3m"]);
    let format = select(&[
        "",
        "-XX:-UseCompressedOops",
        "-XX:-UseCompressedClassPointers",
        "-XX:+UseCompactObjectHeaders",
        "-XX:ObjectAlignmentInBytes=32",
        "-XX:HeapBaseMinAddress=8g",
        "-XX:HeapBaseMinAddress=40g",
    ]);
    let policy = select(&[
        "",
        "-XX:-UseTLAB",
        "-XX:MaxTenuringThreshold=1",
        "-XX:MarkSweepDeadRatio=40",
        "-XX:-UseTLAB -XX:PretenureSizeThreshold=1k",
    ]);
    (sizes, format, policy).prop_map(|(sizes, format, policy)| {
        format!("-XX:+IgnoreUnrecognizedVMOptions {sizes} {format} {policy}")
    })
}

/// What the heap should hold of one object, whose number is its place in the model.
struct Expected {
    shape: Shape,
    targets: Vec<Option<usize>>,
    hash: Option<u32>,
}

struct Program {
    empty: Class,
    node: Class,
    links: [Field<Ref>; 2],
    stamp: Field<i64>,
    model: Vec<Expected>,
    roots: [Option<(usize, Global)>; ROOTS],
    weak: Vec<(usize, Weak)>,
}

impl Program {
    fn new(mutator: &Mutator) -> Result<Self> {
        let empty = mutator.heap().define(None, [])?;
        let node = mutator.heap().define(Some(&empty), [Kind::Ref, Kind::Long, Kind::Ref])?;
        let (links, stamp) = ([node.field(0)?, node.field(2)?], node.field(1)?);
        Ok(Self {
            empty,
            node,
            links,
            stamp,
            model: vec![],
            roots: Default::default(),
            weak: vec![],
        })
    }

    fn take(&mut self, mutator: &mut Mutator, step: &Step) -> Result<()> {
        let root = |index: usize| self.roots[index].clone();
        let slot_of = |from, slot: u32| {
            let (number, holder) = root(from)?;
            Some((number, holder, slot.checked_rem(self.model[number].targets.len() as u32)?))
        };
        match *step {
            Step::New { root, shape } => match self.allocate(mutator, shape) {
                Err(Error::Exhausted) => self.roots[root] = None,
                made => self.roots[root] = Some((self.model.len() - 1, made?.to_global())),
            },
            Step::Link { from, slot, to } => {
                let Some((number, holder, slot)) = slot_of(from, slot) else { return Ok(()) };
                let (target, handle) = root(to).unzip();
                let (holder, object) =
                    (mutator.get(&holder)?, handle.map(|it| mutator.get(&it)).transpose()?);
                match holder.class() {
                    Some(_) => holder.store(&self.links[slot as usize], object)?,
                    None => holder.store_element(slot, object)?,
                }
                self.model[number].targets[slot as usize] = target;
            }
            Step::Follow { from, slot, into } => {
                let Some((number, holder, slot)) = slot_of(from, slot) else { return Ok(()) };
                let handle = self.load(mutator.get(&holder)?, slot)?.map(Object::to_global);
                self.roots[into] = self.model[number].targets[slot as usize].zip(handle);
            }
            Step::Drop(root) => self.roots[root] = None,
            Step::Hash(index) => {
                let Some((number, handle)) = root(index) else { return Ok(()) };
                self.model[number].hash.get_or_insert(mutator.get(&handle)?.identity_hash());
            }
            Step::Weaken(index) => {
                let Some((number, handle)) = root(index) else { return Ok(()) };
                self.weak.push((number, mutator.get(&handle)?.to_weak()));
            }
            Step::Begin => mutator.begin_cycle(),
            Step::Advance(to) => mutator.advance_cycle(to),
            Step::Collect(kind) => {
                mutator.collect(kind);
                self.compare(mutator, kind)?;
            }
        }
        Ok(())
    }

    /// A new object, checked to be zero and then stamped with its number.
    fn allocate<'m>(&mut self, mutator: &'m mut Mutator, shape: Shape) -> Result<Object<'m>> {
        let (object, slots) = match shape {
            Shape::Empty => (mutator.allocate(&self.empty)?, 0),
            Shape::Node => (mutator.allocate(&self.node)?, 2),
            Shape::References(length) => (mutator.allocate_array(Kind::Ref, length)?, length),
            Shape::Numbers(length) => (mutator.allocate_array(Kind::Long, length)?, 0),
        };
        assert!(
            self.stamps(object, shape)?.iter().all(|&stamp| stamp == 0),
            "new memory is not zero"
        );
        let number = self.model.len() as i64;
        match shape {
            Shape::Node => object.set(&self.stamp, number)?,
            Shape::Numbers(length) => {
                stamped(length).try_for_each(|at| object.set_element(at, number))?
            }
            _ => {}
        }
        self.model.push(Expected { shape, targets: vec![None; slots as usize], hash: None });
        Ok(object)
    }

    fn stamps(&self, object: Object, shape: Shape) -> Result<Vec<i64>> {
        match shape {
            Shape::Node => Ok(vec![object.get(&self.stamp)?]),
            Shape::Numbers(length) => stamped(length).map(|at| object.get_element(at)).collect(),
            _ => Ok(Vec::new()),
        }
    }

    fn load<'m>(&self, holder: Object<'m>, slot: u32) -> Result<Option<Object<'m>>> {
        match holder.class() {
            Some(_) => holder.load(&self.links[slot as usize]),
            None => holder.load_element(slot),
        }
    }

    /// Walks the heap beside the model.
    fn compare(&self, mutator: &Mutator, after: Gc) -> Result<()> {
        let roots =
            self.roots.iter().flatten().map(|(number, root)| Ok((*number, mutator.get(root)?)));
        let (mut pending, mut found) = (roots.collect::<Result<Vec<_>>>()?, HashMap::new());
        while let Some((number, object)) = pending.pop() {
            match found.entry(number) {
                Entry::Occupied(seen) => {
                    assert_eq!(*seen.get(), object, "object {number} has split")
                }
                Entry::Vacant(unseen) => {
                    unseen.insert(object);
                    let Expected { shape, targets, hash } = &self.model[number];
                    assert!(
                        self.stamps(object, *shape)?.iter().all(|&stamp| stamp == number as i64)
                    );
                    assert!(
                        hash.is_none_or(|hash| hash == object.identity_hash()),
                        "a hash changed"
                    );
                    for (slot, &target) in (0..).zip(targets) {
                        let loaded = self.load(object, slot)?;
                        assert_eq!(
                            loaded.is_some(),
                            target.is_some(),
                            "slot {slot} of object {number}"
                        );
                        pending.extend(target.zip(loaded));
                    }
                }
            }
        }
        for (number, weak) in &self.weak {
            let reachable = found.get(number).copied();
            if reachable.is_some() || after == Gc::Full {
                assert_eq!(
                    mutator.get_or_null(weak)?,
                    reachable,
                    "the weak handle to object {number}"
                );
            }
        }
        Ok(())
    }
}

/// The elements of an array of numbers that are stamped: some of every page, and the last.
fn stamped(length: u32) -> impl Iterator<Item = u32> {
    (0..length - 1).step_by(251).chain([length - 1])
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_program_keeps_its_graph(
        profile in select(Profile::ALL),
        (newest, collector) in select(&COLLECTORS),
        flags in flags(),
        steps in steps(),
    ) {
        let mutator = &mut heap_of(profile.min(newest), &format!("{collector} {flags}")).attach()?;
        let mut program = Program::new(mutator)?;
        for step in steps.iter().chain([&Step::Collect(Gc::Full)]) {
            program.take(mutator, step)?;
        }
    }
}

#[test]
fn a_million_nodes_survive_on_a_default_stack() -> Result<()> {
    for heap in heaps("-Xms128m -Xmx128m -Xmn64m") {
        let (lists, mutator) = (Lists::new(&heap), &mut heap.attach()?);
        let list = lists.counting(mutator, 1_000_000)?;
        for kind in [Gc::Young, Gc::Full] {
            mutator.collect(kind);
            lists.assert_counts(mutator, &list, 1_000_000);
        }
    }
    Ok(())
}
