//! A trace as a table: a line for each collection.

use heapspec_harness::{
    printable,
    record::{Trace, TracedCollection},
};
use heapspec_spec::{Bytes, Collection, Gc, Spaces, Usage};
use tabled::{builder::Builder, settings::Style};

pub(super) const COLUMNS: [&str; 10] =
    ["#", "step", "gc", "cause", "eden", "from", "old", "ages", "threshold", "rules"];

pub(super) fn render(trace: &Trace) -> String {
    let mut text = title(trace) + "\n";
    text.extend(trace.start.map(|spaces| format!("start: {}\n", state(&spaces))));
    if !trace.collections.is_empty() {
        let mut table = Builder::new();
        table.push_record(COLUMNS);
        rows(trace).for_each(|row| table.push_record(row));
        let table = table.build().with(Style::empty()).to_string();
        text.extend(table.lines().map(|line| format!("\n{}", line.trim_end())));
        text += "\n\n";
    }
    text.extend(trace.end.map(|spaces| format!("end: {}\n", state(&spaces))));
    text + &summary(trace) + "\n"
}

pub(super) fn title(trace: &Trace) -> String {
    let profile = trace.profile.map(|profile| format!(" on {profile}")).unwrap_or_default();
    one_line(&format!("{}{profile}", trace.case))
}

pub(super) fn summary(trace: &Trace) -> String {
    let count = |kind| trace.collections.iter().filter(|it| it.collection.kind == kind).count();
    let stopped = trace.stopped.as_ref().map(|why| format!("; stopped early: {why}"));
    let (young, full) = (count(Gc::Young), count(Gc::Full));
    one_line(&format!("collections: {young} young, {full} full{}", stopped.unwrap_or_default()))
}

/// The cells of each collection, under [`COLUMNS`].
pub(super) fn rows(trace: &Trace) -> impl Iterator<Item = [String; 10]> {
    trace.collections.iter().zip(1..).map(
        |(TracedCollection { step, action, collection }, number)| {
            let Collection { before, after, .. } = collection;
            let mut from = change(before.from, after.from);
            if before.to.used > Some(Bytes::ZERO) || after.to.used > Some(Bytes::ZERO) {
                from += &format!(", to {}", change(before.to, after.to));
            }
            [
                format!("{number}"),
                format!("{step}: {action}"),
                collection.kind.to_string(),
                collection.cause.clone(),
                change(before.eden, after.eden),
                from,
                change(before.old, after.old),
                ages(collection),
                collection.tenuring_threshold.map(|age| age.to_string()).unwrap_or_default(),
                rules(collection),
            ]
            .map(|cell| one_line(&cell))
        },
    )
}

fn state(spaces: &Spaces) -> String {
    let named = [("eden", spaces.eden), ("from", spaces.from), ("old", spaces.old)];
    named.map(|(name, it)| format!("{name} {} of {}", size(it.used), size(it.capacity))).join(", ")
}

/// The use before and after, and the capacity too if it changed.
fn change(before: Usage, after: Usage) -> String {
    let used = format!("{} → {}", size(before.used), size(after.used));
    if before.capacity == after.capacity {
        return used;
    }
    format!("{used} (of {} → {})", size(before.capacity), size(after.capacity))
}

fn one_line(text: &str) -> String {
    printable(text).replace('\n', " ")
}

fn size(bytes: Option<Bytes>) -> String {
    bytes.map_or("?".into(), |bytes| bytes.to_string())
}

fn ages(collection: &Collection) -> String {
    let held = collection.ages.iter().zip(1..).filter(|&(&bytes, _)| bytes > Bytes::ZERO);
    held.map(|(bytes, age)| format!("{age}:{bytes}")).collect::<Vec<_>>().join(" ")
}

fn rules(collection: &Collection) -> String {
    let open = collection.open.iter().map(|rule| format!("left open by {rule}"));
    collection.rules.iter().cloned().chain(open).collect::<Vec<_>>().join(", ")
}
