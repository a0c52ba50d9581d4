//! Heaps that hide a fault where a lazy check would not look. The suite catches each.

use std::sync::LazyLock;

use heapspec_harness::{Case, Options, Outcome, Suite};

use crate::{
    assert_has,
    toy::{Flaw, toy},
};

static SUITE: LazyLock<Suite> = LazyLock::new(|| Suite::embedded().unwrap());

/// The first case, of those whose ids begin with `part`, that a heap with the flaw fails. The same
/// heap without the flaw must pass it.
fn caught(flaw: Flaw, part: &str) -> Outcome {
    let cases = SUITE.cases().iter().filter(|case| case.id().starts_with(part));
    let run = |flaw, case: &Case| toy(flaw).run(case, Options::default());
    let failed = cases.map(|case| run(flaw, case)).find(|outcome| outcome.failure().is_some());
    let failed = failed.unwrap_or_else(|| panic!("{flaw:?} passes all of {part}"));
    assert!(run(Flaw::None, &failed.case).failure().is_none(), "{} is unfair", failed.case);
    failed
}

#[track_caller]
fn assert_caught(flaw: Flaw, part: &str, message: &str) {
    assert_has(&caught(flaw, part).failure().unwrap().message, message);
}

#[test]
fn references_are_checked_in_both_directions() {
    assert_caught(Flaw::ReadsReferencesAsNull, "graph/", "reads as null, but was set");
    assert_caught(Flaw::ReadsElementsAsNull, "graph/", "reads as null, but was set");
    assert_caught(Flaw::LoadAlwaysFinds, "graph/", "a load finds an object");
    assert_caught(Flaw::LoadsStaleReferences, "graph/", "a load finds an object");
}

#[test]
fn no_byte_of_a_new_array_escapes() {
    for (from, to) in [(8, 16), (77, 78), (4096, 4097), (32_771, 32_772)] {
        assert_caught(Flaw::DirtyBytes(from, to), "graph/new/", "but new memory is zero");
    }
}

#[test]
fn no_byte_of_a_survivor_escapes() {
    for (from, to) in [(4095, 4096), (65_536, 65_537)] {
        assert_caught(Flaw::LostBytes(from, to), "graph/survival/every", "but holds 0x0");
    }
}

#[test]
fn the_sample_varies_between_runs_and_is_the_same_for_the_same_run() {
    let suite = Suite::parse("a.yaml", "{name: a, steps: [{new: 'byte[100000]'}]}").unwrap();
    let failures = || {
        let mut options = Options::default();
        options.repeat = Some(100.try_into().unwrap());
        toy(Flaw::DirtyBytes(8, 16)).run_all(suite.cases(), options, |_| {})[0].failures
    };
    assert!((1..100).contains(&failures()));
    assert_eq!(failures(), failures());
}

#[test]
fn an_operation_that_finds_nothing_must_leave_its_handle_alone() {
    caught(Flaw::NullLoadTakesTheHandle, "graph/");
    caught(Flaw::ExhaustionTakesTheHandle, "reclaim/exhaustion/");
    caught(Flaw::ClearedWeakTakesTheHandle, "weak/cleared/");
}

#[test]
fn objects_with_nothing_in_them_are_told_apart() {
    assert_caught(Flaw::SharesEmptyArrays, "graph/identity/", "is the same as");
}

#[test]
fn every_bit_of_a_value_counts() {
    assert_caught(Flaw::RoundsLongs, "graph/new/", "should hold");
    assert_caught(Flaw::ExtendsSigns, "graph/", "should hold");
}

#[test]
fn the_easy_answer_to_a_level_is_not_enough() {
    assert_caught(Flaw::CountsOnlyRoots, "reclaim/", "not as expected");
    assert_caught(Flaw::IgnoresTheLimit, "reclaim/exhaustion/", "exhausted");
    assert_caught(Flaw::WeaksAreStrong, "weak/", "not as expected");
    caught(Flaw::ClearsEveryWeak, "weak/");
}
