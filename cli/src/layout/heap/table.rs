//! A heap's report as text: the totals, the classes that change most, and what is estimated.

use std::{cmp::Reverse, collections::BTreeMap};

use heapspec_dumps::names;
use indicatif::HumanBytes;

use super::report::{Report, Row, Total, change};
use crate::layout::grid::{self, Align, Column, count, printable};

/// How many classes the table shows.
const CLASSES: usize = 20;

/// How many a note names.
const NAMED: usize = 8;

pub(super) fn draw(report: &Report) -> String {
    let Report { file, kind, objects, classes, .. } = report;
    let (file, objects, classes) = (printable(file), count(*objects), count(classes.len() as u64));
    let mut text = format!("{file}: a {kind} of {objects} objects in {classes} classes\n\n");
    for table in [totals(report), changes(report)] {
        grid::draw(&table, &mut text);
        text.push('\n');
    }
    text + &notes(report)
}

/// A line for each JVM, the baseline first.
fn totals(report: &Report) -> Vec<Column> {
    let mut totals: Vec<_> = report.totals.iter().collect();
    totals[..=report.baseline].rotate_right(1);
    let percent = |it: &Total| 100.0 * it.change as f64 / totals[0].bytes.0.max(1) as f64;
    let baseline = if report.origin.is_some() { "as taken" } else { "baseline" };
    let changes =
        totals[1..].iter().map(|it| format!("{} ({:+.1}%)", signed(it.change), percent(it)));
    vec![
        column(Align::Left, ["JVM"], totals.iter().map(|it| label(it).join(" "))),
        column(Align::Right, ["size"], totals.iter().map(|it| HumanBytes(it.bytes.0).to_string())),
        column(Align::Right, ["bytes"], totals.iter().map(|it| count(it.bytes.0))),
        column(Align::Right, ["change"], [baseline.into()].into_iter().chain(changes)),
    ]
}

/// The baseline's bytes, and the change in each JVM that has one. Neighbours with the same flags
/// share a column if all the classes shown agree.
fn changes(report: &Report) -> Vec<Column> {
    let (totals, baseline) = (&report.totals, report.baseline);
    let rows = &report.classes[..report.classes.len().min(CLASSES)];
    let mark = |row: &Row| if row.estimated.is_some() { " ~" } else { "" };
    let mut columns = vec![
        column(Align::Left, ["class"], rows.iter().map(|row| name(row) + mark(row))),
        column(Align::Right, ["objects"], rows.iter().map(|row| count(row.instances))),
        column(
            Align::Right,
            label(&totals[baseline]),
            rows.iter().map(|it| count(it.bytes[baseline].0)),
        ),
    ];
    let agree = |a: usize, b: usize| rows.iter().all(|row| row.bytes[a] == row.bytes[b]);
    let changed: Vec<_> = (0..totals.len()).filter(|&it| !agree(it, baseline)).collect();
    for run in changed.chunk_by(|&a, &b| agree(a, b) && totals[a].flags == totals[b].flags) {
        let mut heading = label(&totals[run[0]]);
        heading[0].extend(run[1..].iter().map(|&it| format!(", {}", totals[it].profile)));
        let cells = rows.iter().map(|row| signed(change(row.bytes[baseline], row.bytes[run[0]])));
        columns.push(column(Align::Right, heading, cells));
    }
    columns
}

fn notes(report: &Report) -> String {
    let mut text = String::from("Every JVM is given the same objects, with the same fields.\n");
    if report.origin.is_none() {
        text += "The file does not tell which JVM it is from: give its flags after `--`.\n";
    }
    let mut doubted = BTreeMap::<_, Vec<&Row>>::new();
    for row in &report.classes {
        row.estimated.into_iter().for_each(|doubt| doubted.entry(doubt).or_default().push(row));
    }
    let baseline = report.baseline;
    for (doubt, mut rows) in doubted {
        rows.sort_by_key(|row| Reverse(row.bytes[baseline]));
        let bytes: u64 = rows.iter().map(|row| row.bytes[baseline].0).sum();
        let percent = 100.0 * bytes as f64 / report.totals[baseline].bytes.0 as f64;
        let mut names: Vec<_> = rows.iter().take(NAMED).map(|row| name(row)).collect();
        if rows.len() > NAMED {
            names.push(format!("and {} more, which --format json names", rows.len() - NAMED));
        }
        text +=
            &format!("~ Estimated, {percent:.1}% of the heap: {}.\n  {doubt}.\n", names.join(", "));
    }
    text
}

fn name(row: &Row) -> String {
    printable(&names::in_source(&row.name)).into()
}

/// The profile, then the flags.
fn label(total: &Total) -> Vec<String> {
    let flags = total.flags.iter().map(|flag| printable(flag).into());
    [total.profile.to_string()].into_iter().chain(flags).collect()
}

fn signed(change: i64) -> String {
    let sign = ["-", "", "+"][(change.signum() + 1) as usize];
    format!("{sign}{}", count(change.unsigned_abs()))
}

fn column(
    align: Align,
    heading: impl IntoIterator<Item: Into<String>>,
    cells: impl Iterator<Item = String>,
) -> Column {
    Column { align, heading: heading.into_iter().map(Into::into).collect(), cells: cells.collect() }
}
