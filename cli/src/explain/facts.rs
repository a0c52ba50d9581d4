//! A heap's figures as labelled texts, and the plain tables that hold them.

use anstyle::Style;
use heapspec_harness::printable;
use heapspec_spec::{Bytes, Collector, Host, Usage};
use tabled::{builder::Builder, settings};

use super::report::Heap;

pub(super) const BOLD: Style = Style::new().bold();

/// Each label with its figure, if this heap has one. The labels are the same for every heap.
pub(super) fn of(heap: &Heap) -> [(&'static str, Option<String>); 14] {
    let seen = &heap.seen;
    let space = |usage: Usage| growth(usage.capacity, usage.max);
    let young = seen.eden.capacity.zip(seen.from.capacity).map(|(eden, from)| eden + from * 2);
    let regions =
        seen.region_size.zip(seen.heap.max).filter(|_| seen.collector == Some(Collector::G1));
    let oops = seen.oops.mode.map(|mode| match seen.oops.shift {
        Some(shift) if shift > 0 => format!("{mode}, shift {shift}"),
        _ => mode.to_string(),
    });
    [
        ("collector", seen.collector.map(|collector| collector.to_string())),
        ("heap", growth(seen.heap.initial, seen.heap.max)),
        ("young", growth(young, seen.young.max)),
        ("  eden", space(seen.eden)),
        ("  each survivor", space(seen.from)),
        ("old", space(seen.old)),
        ("permanent", growth(None, heap.permanent)),
        ("region", seen.region_size.map(|size| size.to_string())),
        ("  how many", regions.map(|(size, max)| (max.0.div_ceil(size.0)).to_string())),
        ("  humongous above", regions.map(|(size, _)| (size / 2).to_string())),
        ("object header", Some(format!("{} bytes", heap.header))),
        ("oops", oops),
        ("  kept up to", heap.largest_in_mode.map(|size| format!("-Xmx{size}"))),
        ("heap starts at", seen.reservation.start.map(|start| format!("{:#x}", start.0))),
    ]
}

fn growth(initial: Option<Bytes>, max: Option<Bytes>) -> Option<String> {
    Some(match (initial, max?) {
        (Some(initial), max) if initial == max => max.to_string(),
        (Some(initial), max) => format!("{initial} → {max}"),
        (None, max) => format!("up to {max}"),
    })
}

pub(super) fn host(host: &Host) -> String {
    let plural = if host.cpus == 1 { "" } else { "s" };
    format!("a {}-bit host with {} and {} CPU{plural}", host.bits, host.memory, host.cpus)
}

/// A heading over indented columns. Nothing at all, if there are no rows.
pub(super) fn section(heading: &str, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rows = rows.into_iter().map(|row| row.into_iter().map(|cell| printable(&cell)));
    let mut table = Builder::from_iter(rows).build();
    if table.is_empty() {
        return String::new();
    }
    let table = table.with(settings::Style::empty()).to_string();
    let lines = table.lines().map(|line| format!(" {}\n", line.trim_end()));
    format!("\n{BOLD}{heading}{BOLD:#}\n{}", lines.collect::<String>())
}
