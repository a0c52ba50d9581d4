//! One release's report in full.

use heapspec_spec::{Bytes, Host};

use super::{
    facts::{self, section},
    problems,
    report::{Area, Heap, Outcome, Report},
};

const BAR_WIDTH: u128 = 32;

pub(super) fn draw(report: &Report, host: &Host) -> String {
    let steps = report.steps.iter();
    let steps =
        steps.map(|it| vec![it.subject.into(), it.value.clone(), it.why.clone(), it.rule.into()]);
    let warnings = report.other_warnings().map(|it| vec![it.text.clone(), it.rule.into()]);
    let assumptions = report.assumptions.iter().map(|it| vec![it.text.clone(), it.flag.clone()]);
    let mut text = format!("{} on {}\n", report.profile, facts::host(host));
    text += &(section("Derivation", steps) + &section("Warnings", warnings));
    if let Some(heap) = report.outcome.heap() {
        text += &section("Address space", map(heap));
    }
    text += &outcome("Result", &report.outcome);
    text += &problems::draw(report, "");
    if let Some(corrected) = &report.corrected {
        text += &match (report.outcome.heap(), corrected.outcome.heap()) {
            (Some(old), Some(new)) if old.seen == new.seen => "  It gives the same heap.\n".into(),
            _ => outcome("Result once corrected", &corrected.outcome),
        };
    }
    text + &section("It starts only if", assumptions)
}

fn outcome(heading: &str, outcome: &Outcome) -> String {
    match outcome {
        Outcome::Starts(heap) => {
            let figures =
                facts::of(heap).into_iter().filter_map(|(label, it)| Some(vec![label.into(), it?]));
            section(&format!("{heading} (initial → maximum)"), figures)
        }
        Outcome::Refused { rule, reason } => {
            section("The JVM refuses to start", [vec![reason.clone(), (*rule).into()]])
        }
        Outcome::Unsupported { reason } => section("No answer", [vec![reason.clone()]]),
    }
}

/// A row for each area, with a bar at its place in the reservation: solid if it is committed.
fn map(heap: &Heap) -> impl Iterator<Item = Vec<String>> {
    let total: Bytes = heap.map.iter().map(|area| area.size).sum();
    let column =
        move |offset: Bytes| (u128::from(offset.0) * BAR_WIDTH / u128::from(total.0)) as usize;
    heap.map.iter().map(move |&Area { name, offset, address, size }| {
        let place = address.map_or(format!("+{:#x}", offset.0), |address| format!("{address:#x}"));
        let is_committed =
            !name.starts_with("spare") && !["no access", "permanent"].contains(&name);
        let (start, end) = (column(offset).min(BAR_WIDTH as usize - 1), column(offset + size));
        let bar = if is_committed { "█" } else { "░" }.repeat(end.saturating_sub(start).max(1));
        let width = BAR_WIDTH as usize;
        vec![place, name.into(), size.to_string(), format!("|{:width$}|", " ".repeat(start) + &bar)]
    })
}
