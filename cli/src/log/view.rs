//! Some of a log's collections as a trace, for `trace`'s table and picture.

use heapspec_harness::record::{Trace, TracedCollection};
use heapspec_logs::{Decision, Dialect, Size, Source, Verdict};
use heapspec_spec::{Bytes, Collection, Gc, Reason, Spaces};

use super::{Report, selection::Row};
use crate::trace::{table::Table, text::one_line};

pub(super) struct View {
    pub(super) trace: Trace,
    pub(super) table: Table,
}

impl View {
    pub(super) fn new(report: &Report, rows: &[&Row]) -> Self {
        let is_divided = rows.iter().any(|row| row.collection.young.before.estimate().is_some());
        let traced = |row: &&Row| TracedCollection {
            step: 0,
            action: String::new(),
            collection: collection(row, is_divided),
        };
        let collections: Vec<_> = rows.iter().map(traced).collect();
        let start = collections.first().map(|first| first.collection.before);
        let trace = Trace {
            case: String::new(),
            profile: None,
            start,
            collections,
            end: None,
            stopped: None,
        };

        let mut table = Table::of(&trace);
        table.columns[1] = "line".into();
        table.columns.push("ms".into());
        for (shown, Row { number, collection, .. }) in
            table.rows.iter_mut().zip(rows.iter().copied())
        {
            let file = match &report.sources[collection.place.file] {
                Source::File(path) if report.sources.len() > 1 => path.file_name(),
                _ => None,
            };
            let file = file.map(|name| format!("{}:", name.display())).unwrap_or_default();
            shown.cells[0] = number.to_string();
            shown.cells[1] =
                one_line(&format!("{file}{} {}", collection.place.line, collection.stamp));
            if collection.kind.gc() != Gc::Young {
                shown.cells[7].clear();
            }
            shown.cells.push(format!("{:.1}", collection.seconds * 1e3));
        }
        if !is_divided {
            table.columns[6] = table.columns[6].replace("old", "heap");
            table.columns = without_generations(&table.columns);
            table.rows.iter_mut().for_each(|row| row.cells = without_generations(&row.cells));
        }
        Self { trace, table }
    }
}

/// Without the cells of eden, the survivor space and the promotions.
fn without_generations(cells: &[String]) -> Vec<String> {
    [&cells[..4], &cells[6..7], &cells[8..]].concat()
}

/// Without the generations' figures, the heap's stand in for old's.
fn collection(Row { collection: logged, findings, .. }: &Row, is_divided: bool) -> Collection {
    let mut shown = Collection::default();
    (shown.kind, shown.name) = (logged.kind.gc(), Some(logged.kind.name().into()));
    shown.cause = findings.cause.summary.into();
    shown.reasons = findings.decisions.iter().map(|it| reason(it, findings.dialect)).collect();
    shown.promoted = findings.promoted.estimate();
    shown.tenuring_threshold = logged.threshold.map(|it| it.age);
    shown.ages = logged.ages.map(|ages| ages[1..].to_vec()).unwrap_or_default();

    let (young, old) = (logged.young, if is_divided { logged.old } else { logged.heap });
    let survivors_after = if shown.kind == Gc::Young { young.after } else { Size::exact(0) };
    let spaces = |young: Size, survivors: Size, used: Size, capacity: Size| {
        let (mut spaces, young) = (Spaces::default(), young.estimate());
        spaces.from.used =
            young.map(|young| survivors.estimate().unwrap_or(Bytes::ZERO).min(young));
        spaces.eden.used = young.zip(spaces.from.used).map(|(young, from)| young - from);
        (spaces.old.used, spaces.old.capacity) = (used.estimate(), capacity.estimate());
        spaces
    };
    let capacity =
        |sizes: [Size; 2]| sizes.into_iter().find(|it| it.estimate().is_some()).unwrap_or_default();
    let capacities = [old.capacity_before, old.capacity];
    shown.before = spaces(young.before, findings.survivors, old.before, capacity(capacities));
    shown.after =
        spaces(young.after, survivors_after, old.after, capacity([capacities[1], capacities[0]]));
    shown
}

fn reason(decision: &Decision, dialect: Dialect) -> Reason {
    let mut reason = Reason::default();
    (reason.rule, reason.text) = (decision.rule.into(), decision.text());
    reason.text += &match decision.verdict {
        None => String::new(),
        Some(Verdict::Agrees) => " (agrees)".into(),
        Some(Verdict::Disagrees) => format!(" (DISAGREES, at line {})", decision.place.line),
        Some(Verdict::Unchecked(lack)) => match lack.option(dialect) {
            Some(option) => format!(" (cannot be checked without {option})"),
            None => format!(" (cannot be checked: {})", lack.why()),
        },
    };
    reason
}
