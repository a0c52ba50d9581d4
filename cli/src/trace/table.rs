//! What every format says of each collection: a row of figures, and the reasons behind it.

use heapspec_harness::record::{Trace, TracedCollection};
use heapspec_spec::{Bytes, Collection, Regions, Spaces, Usage};
use thousands::Separable;

use super::{text::one_line, unit::Unit};

pub(crate) struct Table {
    pub(crate) columns: Vec<String>,
    pub(crate) rows: Vec<Row>,
}

pub(crate) struct Row {
    pub(crate) cells: Vec<String>,
    /// Each with its rule, or another heading.
    pub(crate) reasons: Vec<(String, String)>,
    /// The reason why a real JVM may differ from here on, if there is one.
    pub(crate) unspecified: Option<(String, String)>,
}

impl Table {
    pub(crate) fn of(trace: &Trace) -> Self {
        let all = || trace.collections.iter().map(|it| &it.collection);
        let around = |it: &Collection| [used(&it.before), used(&it.after)];
        let units =
            [0, 1, 2].map(|space| Unit::of(all().flat_map(around).filter_map(|it| it[space])));
        let promoted = Unit::of(all().filter_map(|it| it.promoted));

        let mut columns = ["#", "step", "gc", "cause"].map(String::from).to_vec();
        let sized = ["eden", "from", "old"].into_iter().zip(units).chain([("promoted", promoted)]);
        columns.extend(sized.map(|(name, unit)| format!("{name} {}", unit.name)));
        columns.push("threshold".into());

        let row = |(traced, number): (&TracedCollection, usize)| {
            let TracedCollection { step, action, collection } = traced;
            let declined = if traced.is_declined() { "; declined" } else { "" };
            let mut cells = vec![
                number.to_string(),
                one_line(&format!("{step}: {action}")),
                collection.name.as_deref().map_or(collection.kind.to_string(), |name| {
                    one_line(name.trim_start_matches("Pause "))
                }),
                one_line(&collection.cause) + declined,
            ];
            let [before, after] = around(collection);
            cells.extend(units.iter().enumerate().map(|(space, unit)| {
                let (before, after) = (unit.count(before[space]), unit.count(after[space]));
                format!("{before:>digits$} → {after:>digits$}", digits = unit.digits)
            }));
            cells.push(promoted.count(collection.promoted));
            cells
                .push(collection.tenuring_threshold.map(|age| age.to_string()).unwrap_or_default());
            let unspecified = "leaves this outcome unspecified: from here on a real JVM may differ";
            let unspecified =
                collection.open.as_ref().map(|rule| (one_line(rule), unspecified.into()));
            Row { cells, reasons: reasons(collection), unspecified }
        };
        Self { columns, rows: trace.collections.iter().zip(1..).map(row).collect() }
    }
}

impl Row {
    pub(crate) fn why(&self) -> impl Iterator<Item = &(String, String)> {
        self.reasons.iter().chain(&self.unspecified)
    }
}

fn used(spaces: &Spaces) -> [Option<Bytes>; 3] {
    [spaces.eden.used, spaces.from.used, spaces.old.used]
}

fn regions(before: &Spaces, after: &Spaces) -> Option<String> {
    let counts = |Regions { eden, survivor, old, humongous, free, .. }| {
        [eden, survivor, old, humongous, free]
    };
    let pairs = counts(before.regions).into_iter().zip(counts(after.regions));
    let named = ["eden", "survivor", "old", "humongous", "free"].into_iter().zip(pairs);
    let each =
        named.map(|(name, (before, after))| Some(format!("{name} {} → {}", before?, after?)));
    Some(each.collect::<Option<Vec<_>>>()?.join(", "))
}

/// A heap that gives no reasons still has its rules named.
fn reasons(collection: &Collection) -> Vec<(String, String)> {
    let Collection { rules, reasons, before, after, ages, .. } = collection;
    let unexplained = rules.iter().filter(|&rule| reasons.iter().all(|it| it.rule != *rule));
    let mut lines: Vec<_> = (reasons.iter().map(|it| (one_line(&it.rule), one_line(&it.text))))
        .chain(unexplained.map(|rule| (one_line(rule), String::new())))
        .collect();

    let held = ages.iter().zip(1..).filter(|&(&bytes, _)| bytes > Bytes::ZERO);
    let held: Vec<_> =
        held.map(|(bytes, age)| format!("{age}: {}", bytes.0.separate_with_commas())).collect();
    if !held.is_empty() {
        lines.push(("survivors by age".into(), held.join("; ")));
    }
    lines.extend(regions(before, after).map(|counts| ("regions".into(), counts)));
    let [before, after] =
        [before.to, after.to].map(|Usage { used, .. }| used.unwrap_or_default().0);
    if before > 0 || after > 0 {
        let [before, after] = [before, after].map(|used| used.separate_with_commas());
        lines.push(("the other survivor space".into(), format!("{before} → {after}")));
    }
    lines
}
