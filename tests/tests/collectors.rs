//! Each collector but Serial, through the commands that run one.

use heapspec_tests::{Folder, heapspec};

/// Each one's name, its flag, and a profile that has it.
const COLLECTORS: [[&str; 3]; 4] = [
    ["parallel", "-XX:+UseParallelGC", "jdk25"],
    ["parnew", "-XX:+UseParNewGC", "jdk8"],
    ["cms", "-XX:+UseConcMarkSweepGC", "jdk11"],
    ["g1", "-XX:+UseG1GC", "jdk25"],
];

const PORTABLE: &str = "graph,reclaim,weak,moving,generational,threads,incremental,finalize,ephemeron,pinning,unloading";

fn passes_the_portable_levels(collector: &str, workers: u32) {
    let options = format!(
        "run --strict --level {PORTABLE} --adapter-arg verify --adapter-arg {collector} \
         --adapter-arg=-XX:ParallelGCThreads={workers}"
    );
    heapspec(options.split(' ')).with_status(0);
}

#[test]
fn parallel_passes_the_portable_levels() {
    passes_the_portable_levels("parallel", 8);
}

#[test]
fn parnew_passes_the_portable_levels() {
    passes_the_portable_levels("parnew", 2);
}

#[test]
fn cms_passes_the_portable_levels_with_cycles_back_to_back() {
    let cycles = "--adapter-arg=-XX:CMSTriggerInterval=0 --adapter-arg=-XX:CMSWaitDuration=1";
    passes_the_portable_levels(&format!("cms {cycles}"), 2);
}

#[test]
fn g1_passes_the_portable_levels() {
    passes_the_portable_levels("g1", 2);
}

#[test]
fn weak_references_can_be_cleared_before_finalization() {
    let options =
        "run --strict cases/finalize/weak.yaml --adapter-arg verify --adapter-arg weak-first";
    let ended = heapspec(options.split(' ')).with_status(0);
    assert!(!ended.stdout.contains("weak-first"), "{}", ended.stdout);
}

#[test]
fn stepped_cycles_keep_any_programs_graph() {
    for name in ["cms", "g1"] {
        let fuzz = "fuzz --seed 1 --count 4 --adapter-arg verify --adapter-arg".split(' ');
        heapspec(fuzz.chain([name])).with_status(0);
    }
}

#[test]
fn a_trace_of_g1_names_its_pauses_and_draws_its_regions() {
    let trace = |format| {
        heapspec([
            "trace",
            "cases/g1/cycles.yaml",
            "--case",
            "g1/cycles/mixed/collected",
            "--format",
            format,
        ])
    };
    let text = trace("text").with_status(0).stdout;
    for name in ["(Concurrent Start)", "Remark", "Cleanup", "(Prepare Mixed)", "(Mixed)"] {
        assert!(text.contains(name), "{text}");
    }
    assert!(trace("svg").with_status(0).stdout.contains("humongous"));
}

#[test]
fn several_workers_keep_any_programs_graph() {
    for [name, ..] in COLLECTORS {
        let fuzz = "fuzz invariants --seed 1 --count 6 --adapter-arg verify --collector".split(' ');
        heapspec(fuzz.chain([name])).with_status(0);
    }
}

#[test]
fn one_worker_gives_the_same_figures_twice() {
    for [name, ..] in COLLECTORS {
        let fuzz = "fuzz --seed 1 --count 6 --against reference --adapter-arg verify --collector";
        heapspec(fuzz.split(' ').chain([name])).with_status(0);
    }
}

#[test]
fn a_case_is_traced_and_shown_as_a_snapshot() {
    for [name, flag, profile] in &COLLECTORS[..2] {
        let case = format!(
            "name: a\nprofiles: [{profile}]\nresident: 1m\n\
             flags: {flag} -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -Xms20m -Xmx20m -Xmn10m\n\
             steps: [{{new: 'byte[2m-16]', as: kept}}, {{gc: young}}, {{expect: {{old: {{used: 3m}}}}}}]"
        );
        let folder = Folder::default().with("case.yaml", case);
        let trace = folder.heapspec(["trace", "case.yaml", "--format=json"]).with_status(0).json();
        assert_eq!(trace["collector"], *name);
        assert_eq!(trace["totals"]["promoted_by_young"], 2 << 20);
        let snapshot = folder.heapspec(["snapshot", "case.yaml"]).with_status(0).stdout;
        assert!(snapshot.contains("old.used  3145728"), "{snapshot}");
    }
}
