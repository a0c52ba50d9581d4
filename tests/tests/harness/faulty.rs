//! Heaps in this process that are wrong in one way, or claim little, and how the harness judges them.

use heapspec_harness::{
    Fault, Heap, KnownFailures, Launcher, Options, Report, Status, Suite, Verdict,
};
use heapspec_spec::{
    Adapter, Bytes, Class, ClassId, Description, Gc, Handle, Layout, Level, Location, Observation,
    Profile, Result, Rule, Setup, Slot, Strength, Trait, Weak,
};

use crate::{
    PAIR, SIZES, assert_has,
    toy::{Flaw, toy},
};

/// Claims everything, and answers "done" and zero, or "yes", to all that it is asked.
struct Idle {
    answer: bool,
}

macro_rules! answers {
    ($($method:ident($($parameter:ty),*) -> $result:ty;)*) => {$(
        fn $method(&mut self, $(_: $parameter),*) -> Result<$result> {
            Ok(Default::default())
        }
    )*};
}

impl Adapter for Idle {
    fn describe(&mut self, _: &[String]) -> Result<Description> {
        let claims = Description::new("idle", Level::ALL.to_vec()).with_traits(Trait::ALL.to_vec());
        Ok(claims.with_profiles(Profile::ALL.to_vec()))
    }

    answers! {
        start(&Setup) -> (); define(&Class) -> (); allocate(Handle, ClassId, u32) -> ();
        read(Slot) -> u64; write(Slot, u64) -> (); store(Slot, Option<Handle>) -> ();
        release(Handle) -> (); collect(Gc) -> (); hash(Handle) -> u64; census() -> u64;
        weaken(Handle, Weak) -> (); upgrade(Weak, Handle) -> bool; settle(Bytes) -> ();
        observe() -> Observation; measure(ClassId, u32) -> Layout; locate(Handle) -> Location;
    }

    fn load(&mut self, _: Slot, _: Handle) -> Result<bool> {
        Ok(self.answer)
    }

    fn same(&mut self, _: Handle, _: Handle) -> Result<bool> {
        Ok(self.answer)
    }
}

#[test]
fn a_heap_that_does_nothing_passes_nothing() {
    let suite = Suite::embedded().unwrap();
    let heap = Launcher::in_process(|| Box::new(Idle { answer: false })).describe().unwrap();
    let outcomes = heap.run_all(suite.cases(), Options::default(), |_| {});
    let passed = outcomes.iter().filter(|outcome| matches!(outcome.verdict, Verdict::Passed));
    assert_eq!(passed.map(|outcome| outcome.case.id()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn saying_yes_to_everything_does_not_help() {
    let heap = Launcher::in_process(|| Box::new(Idle { answer: true })).describe().unwrap();
    assert_has(
        &message(&heap, PAIR),
        "field `next` of object 1 (the Node from step 1) should be null",
    );
}

fn report(heap: &Heap, cases: &[heapspec_harness::Case]) -> Report {
    let outcomes = heap.run_all(&heap.select(cases, &[]), Options::default(), |_| {});
    Report::new(heap, outcomes, &KnownFailures::default())
}

fn message(heap: &Heap, text: &str) -> String {
    let outcome = heap.run(&Suite::parse("a.yaml", text).unwrap().cases()[0], Options::default());
    let failure = outcome.failure().expect("the case fails");
    assert!(matches!(failure.fault, Fault::Integrity | Fault::Crash));
    failure.message.clone()
}

#[test]
fn each_kind_of_corruption_is_named() {
    let large = "name: x\nsteps: [{new: 'int[100000]'}]";
    assert_has(&message(&toy(Flaw::DirtyLastSlot), large), "element 99999 of object 1");
    assert_has(&message(&toy(Flaw::ForgetsReferences), PAIR), "field `next` of object 1");
    let shared = PAIR.replace("  - {drop: b}\n", "");
    assert_has(&message(&toy(Flaw::CopiesOnLoad), &shared), "two references to object 2");
    let hashed = PAIR.replace("{drop: b}", "{hash: b}\n  - {drop: b}");
    assert_has(&message(&toy(Flaw::HashesByEpoch), &hashed), "was 0x7, and is now 0x8");
    assert_has(&message(&toy(Flaw::Panics), PAIR), "the heap panicked");
}

/// Legal behaviour is not rejected, and one level can be adopted without the others.
#[test]
fn a_heap_that_hashes_all_alike_keeps_every_must_of_graph() {
    let suite = Suite::embedded().unwrap();
    let cases = suite.cases().iter().filter(|case| case.id().starts_with("graph/"));
    let report = report(&toy(Flaw::HashesAllAlike), &cases.cloned().collect::<Vec<_>>());
    assert_eq!(report.count(Status::Failed), 0, "{}", report.to_text(false));
    assert!(report.count(Status::Passed) > 50);
}

#[test]
fn what_a_heap_does_not_claim_is_unsupported_once() {
    let text = [PAIR.into(), SIZES.into(), PAIR.replace("pair", "young").replace("full", "young")];
    let report =
        report(&toy(Flaw::None), Suite::parse("a.yaml", &text.join("---\n")).unwrap().cases());
    assert_eq!((report.count(Status::Passed), report.count(Status::Unsupported)), (1, 2));
    assert_has(&report.to_text(false), "not claimed: generational, sizing");
}

#[test]
fn a_missed_recommendation_is_no_failure_but_corruption_in_its_case_is() {
    let is_plain_should = |rule: &&Rule| {
        rule.strength == Strength::Should
            && rule.level == Level::Graph
            && rule.traits == [Trait::Hash]
    };
    let rule = Rule::all().iter().find(is_plain_should).unwrap().id;
    let hashed = PAIR.replace("{drop: b}", "{hash: a}\n  - {hash: b}");
    let text = format!("{hashed}expect: {{distinct_hashes: 2}}\nrules: {rule}");
    let suite = Suite::parse("a.yaml", &text).unwrap();
    assert_eq!(report(&toy(Flaw::HashesAllAlike), suite.cases()).count(Status::Advisory), 1);
    assert_eq!(report(&toy(Flaw::ForgetsReferences), suite.cases()).count(Status::Failed), 1);
}
