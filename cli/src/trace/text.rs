//! A trace as text that fits a terminal: a line for each collection, and its reasons below.

use std::iter;

use heapspec_harness::{
    printable,
    record::{Totals, TraceReport},
};
use heapspec_spec::{Regions, Spaces};
use tabled::{
    builder::Builder,
    settings::{Alignment, Style, Width, object::Columns, peaker::PriorityMax},
};
use textwrap::Options;

use super::{Traces, table::Table, unit::Unit};

const WIDTH: usize = 120;

/// Where a reason's rule begins, and how much room it has.
const INDENT: usize = 6;
const RULE: usize = 26;

pub(super) fn render(traces: &Traces, brief: bool) -> String {
    let each = traces.titled().map(|(title, report)| trace(&title, report, brief));
    let comparison = (!traces.versus.is_empty()).then(|| comparison(traces));
    each.chain(comparison).collect::<Vec<_>>().join("\n")
}

fn trace(title: &str, report: &TraceReport, brief: bool) -> String {
    let mut text: String = iter::once(title.into()).chain(opening(report)).map(paragraph).collect();
    text += &table(&Table::of(&report.trace), brief);
    text.extend(closing(report).map(paragraph));
    text
}

/// The rows between empty lines, or nothing if there are none.
pub(crate) fn table(Table { columns, rows }: &Table, brief: bool) -> String {
    let mut text = String::new();
    if !rows.is_empty() {
        let mut table =
            Builder::from_iter(iter::once(columns).chain(rows.iter().map(|row| &row.cells)))
                .build();
        table
            .modify(Columns::first(), Alignment::right())
            .modify(Columns::new(4..), Alignment::right());
        let mut lines = lines(table).into_iter();
        text.extend(iter::once("\n".into()).chain(lines.next()));
        let first_unspecified = rows.iter().position(|row| row.unspecified.is_some());
        for (index, (line, row)) in lines.zip(rows).enumerate() {
            let unspecified =
                row.unspecified.iter().filter(|_| !brief || Some(index) == first_unspecified);
            let shown = row.reasons.iter().filter(|_| !brief).chain(unspecified);
            text.extend(iter::once(line).chain(shown.map(|(rule, text)| reason(rule, text))));
        }
        text += "\n";
    }
    text
}

/// What there is to say before the collections.
pub(super) fn opening(report: &TraceReport) -> impl Iterator<Item = String> {
    let flags =
        (!report.flags.is_empty()).then(|| one_line(&format!("flags: {}", report.flags.join(" "))));
    flags.into_iter().chain(report.trace.start.map(|spaces| format!("start: {}", state(&spaces))))
}

/// What there is to say after them.
pub(super) fn closing(report: &TraceReport) -> impl Iterator<Item = String> {
    let Totals { promoted_by_young, promoted_by_full, .. } = report.totals;
    let (unit, has_collections) =
        (Unit::of([promoted_by_young, promoted_by_full]), !report.trace.collections.is_empty());
    let [young, full] = [promoted_by_young, promoted_by_full]
        .map(|it| format!("{} {}", unit.count(Some(it)), unit.name));
    let own_objects = report.own_objects.as_ref().and_then(|own| match &own.change {
        Some(change) => Some(format!("could change the outcome: {}", one_line(change))),
        None => has_collections
            .then(|| "would add to these sizes; stand-ins for them changed no decision".into()),
    });
    [
        report.trace.end.map(|spaces| format!("end: {}", state(&spaces))),
        Some(summary(report)),
        has_collections
            .then(|| format!("promoted: {young} by young collections, {full} by full ones")),
        own_objects.map(|it| {
            format!(
                "note: a real JVM's own objects {it}. Give the case `resident` for exact figures."
            )
        }),
    ]
    .into_iter()
    .flatten()
}

pub(super) fn summary(report: &TraceReport) -> String {
    let Totals { young, declined, full, .. } = report.totals;
    let mut text = format!("collections: {young} young, {full} full");
    text.extend(
        (declined > 0).then(|| format!("; the guarantee declined {declined} of the young")),
    );
    text.extend(report.trace.stopped.as_ref().map(|why| format!("; stopped early: {why}")));
    one_line(&text)
}

/// The totals of each trace.
fn comparison(traces: &Traces) -> String {
    let promoted = |it: &TraceReport| it.totals.promoted_by_young + it.totals.promoted_by_full;
    let old = |it: &TraceReport| it.trace.end?.old.used;
    let promoted_unit = Unit::of(traces.all().map(|(_, it)| promoted(it)));
    let old_unit = Unit::of(traces.all().filter_map(|(_, it)| old(it)));
    let mut table = Builder::new();
    let sized =
        [format!("promoted {}", promoted_unit.name), format!("old at the end {}", old_unit.name)];
    table.push_record(["flags added", "young", "full", &sized[0], &sized[1]]);
    for (added, report) in traces.all() {
        table.push_record([
            added.unwrap_or("none".into()),
            report.totals.young.to_string(),
            report.totals.full.to_string(),
            promoted_unit.count(Some(promoted(report))),
            if report.trace.stopped.is_some() {
                "stopped early".into()
            } else {
                old_unit.count(old(report))
            },
        ]);
    }
    let mut table = table.build();
    table.modify(Columns::new(1..), Alignment::right());
    lines(table).concat()
}

/// A line for each row. The widest cells are cut short if need be, and figures are never those.
fn lines(mut table: tabled::Table) -> Vec<String> {
    table
        .with(Style::empty())
        .with(Width::truncate(WIDTH).suffix("…").priority(PriorityMax::left()));
    table.to_string().lines().map(|line| line.trim_end().to_owned() + "\n").collect()
}

fn reason(rule: &str, text: &str) -> String {
    wrap(&format!("{:INDENT$}{rule:RULE$}  {text}", ""), INDENT + RULE + 2)
}

pub(crate) fn paragraph(text: String) -> String {
    wrap(&text, 2)
}

pub(crate) fn wrap(text: &str, indent: usize) -> String {
    let indent = " ".repeat(indent);
    let options = Options::new(WIDTH)
        .subsequent_indent(&indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options) + "\n"
}

fn state(spaces: &Spaces) -> String {
    if let Regions {
        eden: Some(eden),
        survivor: Some(survivor),
        old: Some(old),
        humongous: Some(humongous),
        free: Some(free),
        ..
    } = spaces.regions
    {
        return format!(
            "{eden} eden, {survivor} survivor, {old} old, {humongous} humongous and {free} free regions"
        );
    }
    let named = [("eden", spaces.eden), ("from", spaces.from), ("old", spaces.old)];
    let each = named.map(|(name, it)| {
        let unit = Unit::of(it.capacity);
        format!("{name} {} of {} {}", unit.count(it.used), unit.count(it.capacity), unit.name)
    });
    each.join(", ")
}

pub(crate) fn one_line(text: &str) -> String {
    printable(text).replace(['\n', '\t'], " ")
}
