//! A type's layouts side by side, an offset a row.

use std::collections::BTreeSet;

use heapspec_spec::{Bytes, Profile};
use tabled::builder::Builder;
use tabled::settings::{Alignment, Style, object::Columns};

use super::shape::Shape;
use super::{Drawing, Variant};

/// Draws the table. Successive profiles that agree share a column, and `*` marks the rows in which
/// the columns differ.
pub(super) fn draw(drawing: &Drawing) -> String {
    let agree = |a: &Variant, b: &Variant| {
        a.flags == b.flags && a.shape == b.shape && follows(a.profile, b.profile)
    };
    let columns: Vec<_> = drawing.layouts.chunk_by(agree).collect();
    let shapes = || columns.iter().map(|column| &column[0].shape);
    let mut table = Builder::new();
    let mut row = |label: String, cells: Vec<String>, compared: bool| {
        let differs = compared && cells.iter().any(|cell| *cell != cells[0]);
        table.push_record(
            [if differs { format!("* {label:>4}") } else { label }].into_iter().chain(cells),
        );
    };

    row("offset".into(), columns.iter().map(|column| heading(column)).collect(), false);
    let offsets: BTreeSet<_> = shapes().flat_map(|it| &it.parts).map(|it| it.offset).collect();
    for offset in offsets {
        row(offset.0.to_string(), shapes().map(|shape| cell(shape, offset)).collect(), true);
    }
    let size = |shape: &Shape| format!("{} bytes, {} unused", shape.size.0, shape.unused.0);
    row("size".into(), shapes().map(size).collect(), true);

    let mut table = table.build();
    table.with(Style::psql()).modify(Columns::first(), Alignment::right());
    let lines: Vec<_> = table.to_string().lines().map(|line| line.trim_end().to_owned()).collect();
    format!("{}\n{}\n", drawing.name.escape_debug(), lines.join("\n"))
}

fn follows(earlier: Profile, later: Profile) -> bool {
    Profile::ALL.windows(2).any(|pair| pair == [earlier, later])
}

/// The span of profiles, over their flags.
fn heading(column: &[Variant]) -> String {
    let profiles = match column {
        [first, .., last] => format!("{}-{}", first.profile, last.profile),
        _ => column[0].profile.to_string(),
    };
    let flags = column[0].flags.iter().map(|flag| format!("\n{}", flag.escape_debug()));
    profiles + &flags.collect::<String>()
}

/// The parts that start at `offset`, each with its size. Only an empty array has two.
fn cell(shape: &Shape, offset: Bytes) -> String {
    let parts = shape.parts.iter().filter(|part| part.offset == offset);
    parts.map(|part| format!("{:>2} {}", part.size.0, part.content)).collect::<Vec<_>>().join(", ")
}
