//! Snapshots of the reservation under each collector, on every profile.

use std::fmt::Write;

use heapspec_reference::plan::Plan;
use heapspec_spec::{Host, Profile};

/// A block for each run of profiles that give the same map.
fn maps(flags: &str) -> String {
    let words: Vec<_> = flags.split(' ').collect();
    let draw = |profile| match Plan::new(profile, &words, &Host::default()) {
        Ok(plan) => plan.map().iter().fold(String::new(), |mut text, area| {
            let offset = area.start - (plan.placement.start - plan.placement.prefix);
            let place = if plan.placement.is_fixed { area.start.0 } else { offset.0 };
            writeln!(text, "  {place:#012x}  {:<14}{:>10}", area.name, area.size).unwrap();
            text
        }),
        Err(error) => format!("  {error}\n"),
    };
    let runs = Profile::ALL.chunk_by(|&older, &newer| draw(older) == draw(newer));
    runs.fold(format!("{flags}\n"), |text, run| {
        let names: Vec<_> = run.iter().map(Profile::to_string).collect();
        format!("{text}\n{}\n{}", names.join(" "), draw(run[0]))
    })
}

#[test]
fn serial() {
    insta::assert_snapshot!(maps("-XX:+UseSerialGC -Xms300m -Xmx1g"));
}

#[test]
fn serial_crowded_by_young() {
    insta::assert_snapshot!(maps("-XX:+UseSerialGC -Xms20m -Xmx20m -Xmn20m"));
}

#[test]
fn serial_above_a_prefix() {
    insta::assert_snapshot!(maps("-XX:+UseSerialGC -Xms300m -Xmx31g"));
}

#[test]
fn parallel() {
    insta::assert_snapshot!(maps("-XX:+UseParallelGC -Xms300m -Xmx1g"));
}

#[test]
fn cms() {
    insta::assert_snapshot!(maps("-XX:+UseConcMarkSweepGC -Xms300m -Xmx1g"));
}

#[test]
fn g1() {
    insta::assert_snapshot!(maps("-XX:+UseG1GC -Xms301m -Xmx6g"));
}
