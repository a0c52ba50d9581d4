//! Each difference between profiles, as a table of how the reference ends a written case.

use std::fmt::Write;

use heapspec_adapter_reference::Reference;
use heapspec_harness::{Case, Heap, Launcher, Options, Suite, to_yaml};
use heapspec_spec::{Bytes, Gc};
use heapspec_tests::root;
use serde_json::{Value, json};

const HEADINGS: [&str; 7] = ["young", "full", "threshold", "eden", "from", "old", "full because"];

#[test]
fn when_a_full_collection_follows() {
    let table = table(&[
        "guarantee/check/room-in-old/short-of-all-of-young",
        "guarantee/check/what-is-sampled/full",
        "guarantee/check/what-is-sampled/young",
        "full/compaction/old-is-nearly-full/under",
        "resizing/old/for-a-promotion/old-was-garbage",
        "allocation/placement/collect-before-growing/too-large-for-old",
        "young/explicit/declined",
        "young/explicit/failed",
    ]);
    insta::assert_snapshot!(table);
}

#[test]
fn when_the_heap_is_nearly_exhausted() {
    let table = table(&[
        "allocation/exhaustion/under-pressure/fits-the-survivor-space",
        "allocation/exhaustion/pressure-while-the-guarantee-holds",
        "allocation/exhaustion/out-of-memory",
        "allocation/exhaustion/last-resort-shrinks-old",
    ]);
    insta::assert_snapshot!(table);
}

#[test]
fn what_flags_mean() {
    let table = table(&[
        "tenuring/threshold/always-and-never/always",
        "tenuring/threshold/always-and-never/never",
        "resizing/young/no-thread-increase",
        "full/compaction/young-first/by-the-later-flag",
    ]);
    insta::assert_snapshot!(table);
}

#[test]
fn tlabs() {
    let table = table(&[
        "tlab/size/desired-size/at-the-minimum",
        "tlab/size/desired-size/aligned-to-16",
        "tlab/fixed/last/under-the-minimum",
    ]);
    insta::assert_snapshot!(table);
}

/// A line for each run of profiles that end a case alike.
fn table(ids: &[&str]) -> String {
    let heap = Launcher::in_process(|| Box::new(Reference::default())).options(["verify"]);
    let heap = heap.describe().unwrap();
    let mut text = format!("{:13}{}\n", "", row(HEADINGS.map(String::from)));
    for id in ids {
        let chapter = root().join("cases").join(id.split('/').next().unwrap());
        let suite = Suite::load(&[chapter]).unwrap();
        let cases = suite.cases().iter().filter(|case| case.id() == *id);
        let endings: Vec<_> = cases.map(|it| (it.profile().unwrap(), ending(&heap, it))).collect();
        assert!(endings.iter().any(|it| it.1 != endings[0].1), "all profiles agree on {id}");
        writeln!(text, "\n{id}").unwrap();
        for run in endings.chunk_by(|one, other| one.1 == other.1) {
            let span = match run {
                [first, .., last] => format!("{}-{}", first.0, last.0),
                _ => run[0].0.to_string(),
            };
            writeln!(text, "  {span:11}{}", run[0].1).unwrap();
        }
    }
    text
}

/// The state at the end of a case.
fn ending(heap: &Heap, case: &Case) -> String {
    let mut document = case.document();
    document["profiles"] = json!([case.profile()]);
    document["steps"].as_array_mut().unwrap().push(json!({"expect": null}));
    let suite = Suite::parse("case.yaml", &to_yaml(&document)).unwrap();
    let mut options = Options::default();
    (options.record, options.history) = (true, true);
    let outcome = heap.run(&suite.cases()[0], options);
    assert!(outcome.failure().is_none(), "{case}: {:?}", outcome.verdict);

    let collections = outcome.history.iter().map(|event| &event.collection);
    let causes: Vec<_> =
        collections.filter(|it| it.kind == Gc::Full).map(|it| &*it.cause).collect();
    let seen = &outcome.sightings.last().unwrap().seen;
    let size = |value: &Value| Bytes(value.as_u64().unwrap());
    let space =
        |name| format!("{} of {}", size(&seen[name]["used"]), size(&seen[name]["capacity"]));
    row([
        seen["collections"]["young"].to_string(),
        seen["collections"]["full"].to_string(),
        seen["tenuring_threshold"].to_string(),
        space("eden"),
        space("from"),
        space("old"),
        causes.join("; "),
    ])
}

fn row([young, full, threshold, eden, from, old, causes]: [String; 7]) -> String {
    let line = format!("{young:>6}{full:>6}{threshold:>11}{eden:>16}{from:>15}{old:>18}  {causes}");
    line.trim_end().to_owned()
}
