//! Several releases side by side: what an upgrade does to a heap.

use heapspec_spec::Host;
use indexmap::{IndexMap, IndexSet};

use super::{
    facts::{self, section},
    problems,
    report::{Outcome, Report},
};

pub(super) fn draw(reports: &[Report], host: &Host) -> String {
    let mut text = format!("On {}\n", facts::host(host));
    let given: Vec<_> = reports.iter().map(|report| &report.outcome).collect();
    text += &section(
        "Result (initial → maximum; * marks a change from the left)",
        table(reports, &given),
    );
    text += &section(
        "Warnings",
        shared(reports, |report| {
            report.other_warnings().map(|it| [it.text.clone(), it.rule.into()]).collect()
        }),
    );
    text += &section(
        "No heap",
        shared(reports, |report| match &report.outcome {
            Outcome::Starts(_) => Vec::new(),
            Outcome::Refused { rule, reason } => vec![[reason.clone(), (*rule).into()]],
            Outcome::Unsupported { reason } => vec![[reason.clone(), String::new()]],
        }),
    );
    text.extend(
        reports.iter().map(|report| problems::draw(report, &format!(" on {}", report.title()))),
    );
    if reports.iter().any(|report| report.corrected.is_some()) {
        let corrected = reports
            .iter()
            .map(|report| report.corrected.as_ref().map_or(&report.outcome, |it| &it.outcome));
        text += &section("Result once corrected", table(reports, &corrected.collect::<Vec<_>>()));
    }
    text + &section(
        "It starts only if",
        shared(reports, |report| {
            report.assumptions.iter().map(|it| [it.text.clone(), it.flag.clone()]).collect()
        }),
    )
}

/// A column for each report's outcome.
fn table(reports: &[Report], outcomes: &[&Outcome]) -> Vec<Vec<String>> {
    let titles = reports.iter().map(|report| format!("  {}", report.title()));
    let status = |outcome: &Outcome| match outcome {
        Outcome::Starts(_) => "yes",
        Outcome::Refused { .. } => "no",
        Outcome::Unsupported { .. } => "unknown",
    };
    let mut rows = vec![[String::new()].into_iter().chain(titles).collect()];
    rows.push(marked("starts", outcomes.iter().map(|it| Some(status(it).into()))));

    let figures: Vec<_> = outcomes.iter().map(|outcome| outcome.heap().map(facts::of)).collect();
    for (index, (label, _)) in figures.iter().flatten().take(1).flatten().enumerate() {
        if figures.iter().flatten().any(|heap| heap[index].1.is_some()) {
            let cell = |heap: &[(_, Option<String>)]| heap[index].1.clone().unwrap_or("-".into());
            rows.push(marked(label, figures.iter().map(|heap| Some(cell(heap.as_ref()?)))));
        }
    }
    rows
}

/// Each distinct row of the reports, after the titles of those that have it.
fn shared(reports: &[Report], rows_of: impl Fn(&Report) -> Vec<[String; 2]>) -> Vec<Vec<String>> {
    let mut rows = IndexMap::<_, IndexSet<_>>::new();
    for report in reports {
        for row in rows_of(report) {
            rows.entry(row).or_default().insert(report.title());
        }
    }
    let titled = |(row, titles): ([String; 2], IndexSet<String>)| {
        let titles = if titles.len() == reports.len() {
            "all".into()
        } else {
            Vec::from_iter(titles).join(", ")
        };
        [titles].into_iter().chain(row).collect()
    };
    rows.into_iter().map(titled).collect()
}

/// A row in which each figure is marked if it differs from the last one before it.
fn marked(label: &str, figures: impl Iterator<Item = Option<String>>) -> Vec<String> {
    let mut last: Option<String> = None;
    let cells = figures.map(|figure| {
        let Some(figure) = figure else { return String::new() };
        let is_changed = last.replace(figure.clone()).is_some_and(|last| last != figure);
        format!("{} {figure}", if is_changed { '*' } else { ' ' })
    });
    [label.to_owned()].into_iter().chain(cells).collect()
}
