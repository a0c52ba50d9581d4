//! `heapspec fuzz`, on the reference and on heaps that differ from it in one way.

use heapspec_harness::{
    Launcher,
    fuzz::{Campaign, Count, Subject, Tally},
};
use heapspec_spec::{Collector, Profile};
use heapspec_tests::{Folder, heapspec, program};

/// The figure on the summary's line for `what`.
fn figure(summary: &str, what: &str) -> u64 {
    let line = summary.lines().find(|line| line.contains(&format!("  {what}")));
    line.and_then(|line| line.split_whitespace().next()?.parse().ok()).expect(summary)
}

/// Fuzzes a faulty heap, and gives the shrunk case: one that fails there, and passes on the reference.
fn shrunk_case(faulty: &[&str], options: &[&str]) -> String {
    let folder = Folder::default();
    let fuzz = ["fuzz", "--seed", "1", "--count", "12", "--save", "found.yaml"];
    let report = folder.heapspec([&fuzz, faulty, options].concat()).with_status(1).stdout;
    folder.heapspec([&["run", "found.yaml"], faulty].concat()).with_status(1);
    folder.heapspec(["run", "found.yaml"]).with_status(0);
    let case = folder.read("found.yaml");
    assert!(report.ends_with(&case), "{report}");
    case
}

fn steps(case: &str) -> usize {
    case.lines().filter(|line| line.starts_with("  - ")).count()
}

#[test]
fn the_reference_keeps_any_programs_graph() {
    let ended = heapspec(["fuzz", "--seed", "1", "--count", "8", "--adapter-arg", "verify"]);
    assert!(figure(&ended.with_status(0).stdout, "steps") > 4000);
}

#[test]
fn the_reference_verifies_through_failed_promotions_and_exhaustion() {
    let fuzz = "fuzz --seed 1 --count 12 --against reference --adapter-arg verify";
    let summary = heapspec(fuzz.split(' ')).with_status(0).stdout;
    for what in ["exhausting the heap", "with a failed promotion", "with growth", "with shrinking"]
    {
        assert!(figure(&summary, what) > 0, "{summary}");
    }
}

#[test]
fn a_seed_gives_the_same_campaign_however_many_inputs_run_at_once() {
    let with_jobs = |jobs| {
        let fuzz = "fuzz --seed 7 --count 3 --against reference --jobs".split(' ');
        heapspec(fuzz.chain([jobs])).with_status(0).stdout
    };
    assert_eq!(with_jobs("1"), with_jobs("3"));
}

#[test]
fn a_random_seed_is_printed_so_that_it_can_be_given() {
    let first = heapspec(["fuzz", "--count", "1"]).with_status(0).stdout;
    let (_, seed) = first.lines().next().unwrap().rsplit_once("seed ").unwrap();
    assert_eq!(heapspec(["fuzz", "--count", "1", "--seed", seed]).stdout, first);
}

#[test]
fn a_heap_that_tenures_differently_is_found_and_the_case_shrunk() {
    let faulty = ["--adapter-arg", "-XX:TargetSurvivorRatio=0"];
    let case = shrunk_case(&faulty, &["--against", "reference"]);
    assert!(steps(&case) < 10 && case.contains("tenuring_threshold"), "{case}");
}

#[test]
fn a_heap_that_loses_references_is_found_without_a_second_one() {
    let serve = shlex::try_quote(program().to_str().unwrap()).unwrap().into_owned();
    let command = format!(r#"sed -u 's/"target":[0-9][0-9]*/"target":null/' | {serve} serve"#);
    let case = shrunk_case(&["--command", &command], &[]);
    assert!(steps(&case) < 5, "{case}");
}

#[test]
fn a_campaign_that_could_find_nothing_is_an_error() {
    let ended = heapspec(["fuzz", "flags"]).with_status(2);
    assert!(ended.stderr.contains("give --against"), "{ended:?}");
    let ended = heapspec(["fuzz", "--count", "0"]).with_status(2);
    assert!(ended.stderr.contains("no input ran"), "{ended:?}");
}

#[test]
fn a_judge_may_crash_only_where_the_spec_gives_no_heap() {
    let serve = shlex::try_quote(program().to_str().unwrap()).unwrap().into_owned();
    let [sound, crashing, silent] =
        ["", r#"/"start"/Q"#, r#"s/"start"/"unheard-of"/"#].map(|edit| {
            let command = format!("sed -u '{edit}' | {serve} serve");
            Launcher::command("sh", ["-c", &command]).describe().unwrap()
        });
    let unsupported_with = |guide| {
        let (heaps, mut tally) = ([&sound, &crashing, guide], Tally::default());
        let campaign =
            Campaign::compared(heaps, (Subject::Classes, Collector::Serial), &[Profile::Jdk7], 1)
                .unwrap();
        campaign.run(0..1, None, &mut tally).ok().map(|()| tally.get(Count::Unsupported))
    };
    assert_eq!(unsupported_with(&silent), Some(1));
    assert_eq!(unsupported_with(&sound), None);
}
