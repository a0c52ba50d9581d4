//! A small register machine on the reference heap: `cargo run --example interpreter`. A profile and
//! flags after `--` choose another collector, such as `jdk8 -XX:+UseParNewGC`.
//!
//! Its registers are untagged words in the mutator's frames. Each function has a reference map that
//! says which of them hold pairs, so a collection in the middle of a deep recursion finds them
//! exactly and updates them in place. It has interned names, a cache that keeps a value for as long as
//! its name is in use, and finalizers.

use std::{env, error::Error};

use heapspec_reference::{
    Class, Field, Global, Heap, Mutator, Ref, ReferenceMap, Result, plan::Plan,
};
use heapspec_spec::{Gc, Host, Kind, Profile};

type Register = usize;

#[derive(Clone, Copy)]
enum Instruction {
    /// Sets the first register to the second plus a constant.
    Offset(Register, Register, i64),
    /// Adds the second register to the first.
    Add(Register, Register),
    /// Sets the first register to a new pair of the other two.
    Pair(Register, Register, Register),
    /// Sets the first two registers to the halves of the pair in the third.
    Split(Register, Register, Register),
    /// Sets a register to the interned string with this text.
    Name(Register, &'static str),
    /// Caches the second register under the name in the first.
    Remember(Register, Register),
    /// Sets the first register to what is cached under the name in the second, or to null.
    Recall(Register, Register),
    /// Has the machine report, with this tag, when the pair in a register has died.
    Finalize(Register, u64),
    /// Goes to an instruction if the register is zero or null.
    JumpIfZero(Register, usize),
    /// Calls a function with the second register in its register 0, and sets the first to the result.
    Call(Register, usize, Register),
    Return(Register),
}

struct Function {
    map: ReferenceMap,
    code: Vec<Instruction>,
}

struct Machine {
    functions: Vec<Function>,
    pair: Class,
    halves: [Field<Ref>; 2],
    /// A table of ephemerons.
    cache: Global,
}

impl Machine {
    /// Runs a function from a number to a number.
    fn run(&self, mutator: &mut Mutator, mut function: usize, argument: u64) -> Result<u64> {
        let (mut next, mut callers) = (0, Vec::new());
        mutator.push_frame(&self.functions[function].map);
        mutator.frame(0)?.set(0, argument)?;
        loop {
            let (instruction, frame) = (self.functions[function].code[next], mutator.frame(0)?);
            next += 1;
            match instruction {
                Instruction::Offset(to, from, by) => {
                    frame.set(to, frame.get(from)?.wrapping_add_signed(by))?
                }
                Instruction::Add(to, from) => frame.set(to, frame.get(to)? + frame.get(from)?)?,
                Instruction::Pair(to, left, right) => {
                    // This may collect, so the frame is read only afterwards.
                    let pair = mutator.allocate(&self.pair)?;
                    let frame = pair.mutator().frame(0)?;
                    pair.store(&self.halves[0], frame.load(left)?)?;
                    pair.store(&self.halves[1], frame.load(right)?)?;
                    frame.store(to, pair)?;
                }
                Instruction::Split(left, right, from) => {
                    let pair = mutator.get(frame.load(from)?)?;
                    frame.store(left, pair.load(&self.halves[0])?)?;
                    frame.store(right, pair.load(&self.halves[1])?)?;
                }
                Instruction::Name(to, text) => {
                    let name = mutator.intern(text.as_bytes())?;
                    name.mutator().frame(0)?.store(to, name)?;
                }
                Instruction::Remember(name, value) => {
                    mutator
                        .get(&self.cache)?
                        .associate(mutator.get(frame.load(name)?)?, frame.load(value)?)?;
                }
                Instruction::Recall(to, name) => {
                    frame.store(
                        to,
                        mutator.get(&self.cache)?.lookup(mutator.get(frame.load(name)?)?),
                    )?;
                }
                Instruction::Finalize(pair, tag) => {
                    mutator.get(frame.load(pair)?)?.finalize(tag)?
                }
                Instruction::JumpIfZero(tested, target) => {
                    let is_null = || frame.load(tested).map(|pair| pair.is_none());
                    if frame.get(tested).map(|number| number == 0).or_else(|_| is_null())? {
                        next = target;
                    }
                }
                Instruction::Call(result, callee, argument) => {
                    callers.push((function, next, result));
                    (function, next) = (callee, 0);
                    mutator.push_frame(&self.functions[function].map);
                    copy(mutator, (0, 0), (1, argument))?;
                    // A call is where a loop that allocates nothing lets other threads collect.
                    mutator.poll();
                }
                Instruction::Return(from) => {
                    let Some((caller, resume, result)) = callers.pop() else {
                        let number = frame.get(from)?;
                        return mutator.pop_frame().map(|()| number);
                    };
                    copy(mutator, (1, result), (0, from))?;
                    mutator.pop_frame()?;
                    (function, next) = (caller, resume);
                }
            }
        }
    }
}

/// Copies a number or a pair between registers, each given with the depth of its frame.
fn copy(mutator: &Mutator, to: (usize, Register), from: (usize, Register)) -> Result<()> {
    let (target, source) = (mutator.frame(to.0)?, mutator.frame(from.0)?);
    match source.get(from.1) {
        Ok(number) => target.set(to.1, number),
        Err(_) => target.store(to.1, source.load(from.1)?),
    }
}

const MAIN: usize = 0;
const TREE: usize = 1;
const COUNT: usize = 2;
const PLANT: usize = 3;

/// The tag of the tree's finalizer.
const FELLED: u64 = 1;

fn program() -> Vec<Function> {
    use Instruction::*;
    let function = |registers: &str, code: &[Instruction]| Function {
        map: ReferenceMap::new(registers.chars().map(|kind| kind == 'p')),
        code: code.to_vec(),
    };
    vec![
        // main(depth) = { name = plant(depth); tree(depth - 3); count(cache["oak"]) }
        function(
            "nppp",
            &[
                Call(1, PLANT, 0),
                Offset(0, 0, -3),
                Call(2, TREE, 0),
                Name(3, "oak"),
                Recall(2, 3),
                Call(0, COUNT, 2),
                Return(0),
            ],
        ),
        // tree(depth) = if depth == 0 { null } else { pair(tree(depth - 1), tree(depth - 1)) }
        function(
            "npp",
            &[
                JumpIfZero(0, 5),
                Offset(0, 0, -1),
                Call(1, TREE, 0),
                Call(2, TREE, 0),
                Pair(1, 1, 2),
                Return(1),
            ],
        ),
        // count(tree) = if tree == null { 0 } else { count(tree.left) + count(tree.right) + 1 }
        function(
            "ppnn",
            &[
                JumpIfZero(0, 6),
                Split(0, 1, 0),
                Call(2, COUNT, 0),
                Call(3, COUNT, 1),
                Add(2, 3),
                Offset(2, 2, 1),
                Return(2),
            ],
        ),
        // plant(depth) = { cache["oak"] = finalize(tree(depth)); "oak" }
        function(
            "npp",
            &[Name(1, "oak"), Call(2, TREE, 0), Finalize(2, FELLED), Remember(1, 2), Return(1)],
        ),
    ]
}

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<_> = env::args().skip(1).collect();
    match words.split_first() {
        Some((profile, flags)) => count_a_tree(profile.parse()?, &flags.join(" ")),
        None => count_a_tree(Profile::Jdk25, "-XX:+UseSerialGC"),
    }
}

fn count_a_tree(profile: Profile, flags: &str) -> Result<(), Box<dyn Error>> {
    let flags: Vec<_> = ["-Xms4m", "-Xmx16m"].into_iter().chain(flags.split_whitespace()).collect();
    let heap = Heap::new(&Plan::new(profile, &flags, &Host::default())?)?;
    let pair = heap.define(None, [Kind::Ref, Kind::Ref])?;
    let mutator = &mut heap.attach()?;
    let (halves, cache) = ([pair.field(0)?, pair.field(1)?], mutator.allocate(&pair)?.to_global());
    let machine = Machine { functions: program(), halves, pair, cache };

    let pairs = machine.run(mutator, MAIN, 18)?;
    assert_eq!(pairs, (1 << 18) - 1);
    let collections = heap.observe().collections;
    let (young, full) = (collections.young.unwrap_or(0), collections.full.unwrap_or(0));
    println!(
        "A tree of {pairs} pairs came whole through {young} young and {full} full collections."
    );

    // The program has ended, so nothing uses the name, and the cache lets the tree go.
    assert!(mutator.next_finalizable().is_none());
    mutator.collect(Gc::Full);
    assert_eq!(mutator.next_finalizable().map(|(tag, _)| tag), Some(FELLED));
    println!("With its name gone, the cache gave it up, and its finalizer ran.");
    Ok(())
}

#[test]
fn the_tree_comes_through_whole_under_each_collector() -> Result<(), Box<dyn Error>> {
    count_a_tree(Profile::Jdk25, "-XX:+UseSerialGC")?;
    count_a_tree(Profile::Jdk25, "-XX:+UseParallelGC -XX:ParallelGCThreads=4")?;
    count_a_tree(Profile::Jdk25, "-XX:+UseG1GC -XX:ParallelGCThreads=4")?;
    count_a_tree(Profile::Jdk11, "-XX:+UseConcMarkSweepGC")?;
    count_a_tree(Profile::Jdk8, "-XX:+UseParNewGC -XX:ParallelGCThreads=4")
}
