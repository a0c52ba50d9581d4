//! A trace as an SVG picture: a panel for each space, with the collections from left to right.

use std::iter;

use heapspec_harness::record::{Trace, TraceReport};
use heapspec_spec::{Bytes, Gc, Spaces, Usage};
use maud::{Markup, html};

use super::{Traces, regions, table::Table, text};

const WIDTH: f64 = 920.0;
/// Where the panels begin and end, from left to right.
pub(super) const LEFT: f64 = 96.0;
const RIGHT: f64 = WIDTH - 20.0;
/// Where they begin and end, from top to bottom.
pub(super) const TOP: f64 = 76.0;
pub(super) const BOTTOM: f64 = 416.0;
const HEIGHT: f64 = BOTTOM + 44.0;
/// About how many collections get their number on the axis.
const LABELS: usize = 24;
/// Up to how many collections every young one gets a line.
const LINES: usize = 80;
const OLDEST_AGE: usize = 15;

const STYLE: &str = "\
    text{font:12px sans-serif;fill:#57606a}\
    .strong{font-weight:bold;font-size:14px;fill:#1f2328}\
    .capacity{fill:#e8ebef}\
    .young{stroke:#8c959f;stroke-dasharray:2 3}\
    .cycle{stroke:#8250df;stroke-dasharray:6 3}\
    .full{stroke:#cf222e;stroke-width:1.5}\
    .target{stroke:transparent;stroke-width:10}";

struct Panel {
    name: &'static str,
    space: fn(&Spaces) -> Usage,
    colour: &'static str,
    top: f64,
    bottom: f64,
}

const EDEN: Panel =
    Panel { name: "eden", space: |it| it.eden, colour: "#6cbf84", top: TOP, bottom: 156.0 };
const FROM: Panel =
    Panel { name: "survivor", space: |it| it.from, colour: "#f2cd73", top: 172.0, bottom: 252.0 };
const OLD: Panel =
    Panel { name: "old", space: |it| it.old, colour: "#5b93d6", top: 268.0, bottom: BOTTOM };

/// The pictures of all the traces, one below another.
pub(super) fn render(traces: &Traces) -> Markup {
    if traces.versus.is_empty() {
        return one(&traces.title(), &traces.given);
    }
    let height = HEIGHT * traces.all().count() as f64;
    html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(WIDTH) height=(height) viewBox={"0 0 " (WIDTH) " " (height)} {
            @for ((title, report), above) in traces.titled().zip(0..) {
                g transform={"translate(0 " (HEIGHT * f64::from(above)) ")"} { (one(&title, report)) }
            }
        }
    }
}

pub(super) fn one(title: &str, report: &TraceReport) -> Markup {
    draw(title, &report.trace, &Table::of(&report.trace), &text::summary(report))
}

/// `table` has a row for each collection, which begins with its number. A trace that does not show
/// eden has the whole heap's figures as old's.
pub(crate) fn draw(title: &str, trace: &Trace, table: &Table, caption: &str) -> Markup {
    let is_undivided = moments(trace).all(|(_, it)| it.eden.used.is_none())
        && moments(trace).any(|(_, it)| it.old.used.is_some());
    html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(WIDTH) height=(HEIGHT)
            viewBox={"0 0 " (WIDTH) " " (HEIGHT)} role="img"
        {
            title { "The spaces over time in " (title) }
            style { (STYLE) }
            rect width="100%" height="100%" fill="#fff" {}
            text.strong x="20" y="28" { (title) }
            @if let Some(regions) = regions::render(trace) {
                (regions)
            } @else if is_undivided {
                (legend())
                (Panel { name: "heap", top: TOP, ..OLD }.render(trace))
            } @else {
                (legend())
                @for panel in [EDEN, FROM, OLD] { (panel.render(trace)) }
                (ages(trace))
            }
            (collections(trace, table))
            text x=((LEFT + RIGHT) / 2.0) y=(BOTTOM + 34.0) text-anchor="middle" {
                (caption)
            }
        }
    }
}

impl Panel {
    fn render(&self, trace: &Trace) -> Markup {
        let area = |figure: fn(Usage) -> Option<Bytes>, steps: bool| {
            let largest = self.largest(trace);
            let mut path = format!("M{LEFT} {}", self.bottom);
            for (x, spaces) in moments(trace) {
                let y = self.y(figure((self.space)(spaces)).unwrap_or_default(), largest);
                path += &if steps { format!("H{x:.1}V{y:.1}") } else { format!("L{x:.1} {y:.1}") };
            }
            path + &format!("V{}Z", self.bottom)
        };
        let mebibytes = self.largest(trace).0 as f64 / Bytes::mib(1).0 as f64;
        html! {
            path.capacity d=(area(|usage| usage.capacity, true)) {}
            path fill=(self.colour) d=(area(|usage| usage.used, false)) {}
            g text-anchor="end" {
                text x=(LEFT - 8.0) y=(self.top + 9.0) { (format!("{mebibytes:.1} MiB")) }
                text.strong x=(LEFT - 8.0) y=((self.top + self.bottom) / 2.0 + 5.0) { (self.name) }
                text x=(LEFT - 8.0) y=(self.bottom) { "0" }
            }
        }
    }

    /// The capacity, or else the use, that fills the panel's height.
    fn largest(&self, trace: &Trace) -> Bytes {
        let usages = moments(trace).map(|(_, spaces)| (self.space)(spaces));
        usages.filter_map(|usage| usage.capacity.or(usage.used)).max().unwrap_or_default()
    }

    fn y(&self, bytes: Bytes, largest: Bytes) -> f64 {
        self.bottom - (self.bottom - self.top) * bytes.0 as f64 / largest.0.max(1) as f64
    }
}

/// Each known state of the spaces, with its place on the axis.
fn moments(trace: &Trace) -> impl Iterator<Item = (f64, &Spaces)> {
    let around = trace.collections.iter().zip(1..).flat_map(|(event, number)| {
        [&event.collection.before, &event.collection.after].map(|spaces| (x(trace, number), spaces))
    });
    let start = trace.start.iter().map(|spaces| (LEFT, spaces));
    let last = trace.collections.last().map(|event| &event.collection.after);
    start.chain(around).chain(trace.end.as_ref().or(last).map(|spaces| (RIGHT, spaces)))
}

/// The place of the collection with this number, counted from 1.
pub(super) fn x(trace: &Trace, number: usize) -> f64 {
    LEFT + (RIGHT - LEFT) * number as f64 / (trace.collections.len() + 1) as f64
}

/// The survivors' ages, as a layer for each age that holds that age and all older ones.
fn ages(trace: &Trace) -> Markup {
    let largest = FROM.largest(trace);
    let layer = |age: usize| {
        let steps = trace.collections.iter().zip(1..).map(|(event, number)| {
            let bytes = event.collection.ages.iter().skip(age - 1).copied().sum();
            format!("H{:.1}V{:.1}", x(trace, number), FROM.y(bytes, largest))
        });
        format!("M{LEFT} {0}{1}H{RIGHT}V{0}Z", FROM.bottom, steps.collect::<String>())
    };
    let is_reached = |age: &usize| {
        let mut tables = trace.collections.iter().map(|event| &event.collection.ages);
        tables.any(|ages| ages.iter().skip(age - 1).any(|&bytes| bytes > Bytes::ZERO))
    };
    html! {
        @for age in (1..=OLDEST_AGE).take_while(is_reached) {
            path fill=(age_colour(age)) d=(layer(age)) {}
        }
    }
}

/// From amber to brown, in steps that shrink so that the common low ages differ most.
fn age_colour(age: usize) -> String {
    let oldness = (age as f64).ln() / (OLDEST_AGE as f64).ln();
    format!("hsl({:.0},80%,{:.0}%)", 42.0 - 30.0 * oldness, 70.0 - 50.0 * oldness)
}

/// A line for each collection, which tells its story when it is pointed at.
fn collections(trace: &Trace, Table { columns, rows }: &Table) -> Markup {
    let digits = rows.last().map_or(0, |row| row.cells[0].len());
    let every = rows.len().div_ceil(if digits > 4 { LABELS / 2 } else { LABELS });
    let is_sparse = trace.collections.len() <= LINES;
    html! {
        @for ((event, row), number) in trace.collections.iter().zip(rows).zip(1..) {
            @let path = format!("M{:.1} {}V{}", x(trace, number), TOP - 6.0, BOTTOM + 4.0);
            @let is_numbered = number % every == 0;
            @if is_sparse || is_numbered || event.collection.kind == Gc::Full {
                path class=(event.collection.kind) d=(path) {}
            }
            path.target d=(path) {
                title {
                    @for (name, cell) in iter::zip(columns, &row.cells) { (name) ": " (cell) "\n" }
                    @for (rule, text) in row.why() { (rule) ": " (text) "\n" }
                }
            }
            @if is_numbered {
                text x=(x(trace, number).round()) y=(BOTTOM + 17.0) text-anchor="middle" { (row.cells[0]) }
            }
        }
    }
}

fn legend() -> Markup {
    html! {
        g transform={"translate(" (LEFT) " 44)"} {
            path.young d="M4 0v12" {}
            text x="14" y="10" { "young collection" }
            path.full d="M134 0v12" {}
            text x="144" y="10" { "full collection" }
            rect.capacity x="246" width="12" height="12" {}
            text x="264" y="10" { "committed" }
            @for age in 1..=OLDEST_AGE {
                rect x=(346 + 4 * age) width="4" height="12" fill=(age_colour(age)) {}
            }
            text x="416" y="10" { "survivors of age 1 to " (OLDEST_AGE) }
        }
    }
}
