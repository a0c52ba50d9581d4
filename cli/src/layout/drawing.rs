//! Each type's layouts in full: side by side with an offset a row, or as JSON.

use anyhow::{Result, ensure};
use heapspec_spec::{Bytes, Profile};
use rayon::prelude::*;
use serde::Serialize;

use super::{
    grid::{self, Align, Column},
    settings::{self, Setting},
    shape::{Part, Shape},
    survey::{Row, Survey},
};
use crate::output::{self, Format};

/// About how much text is made, on all processors, before it is printed.
const BATCH: Bytes = Bytes::mib(2);
/// The most text that one type may need.
const LARGEST: Bytes = Bytes::mib(128);

/// What stands around the types in the JSON document.
const JSON_START: &str = "{\n  \"types\": [\n";
const JSON_END: &str = "\n  ]\n}";

#[derive(Serialize)]
struct Document<'a> {
    types: [Drawing<'a>; 1],
}

#[derive(Serialize)]
struct Drawing<'a> {
    name: &'a str,
    layouts: Vec<Variant<'a>>,
}

#[derive(Serialize)]
struct Variant<'a> {
    profile: Profile,
    flags: &'a [String],
    size: Bytes,
    unused: Bytes,
    parts: Vec<Part<'a>>,
}

pub(super) fn print(survey: &Survey, format: Format) -> Result<()> {
    for row in &survey.rows {
        let name = grid::printable(&row.name);
        ensure!(
            survey.text_size(row) <= LARGEST,
            "{name} takes over {LARGEST} to draw: try --summary"
        );
    }
    let (start, separator, end) = match format {
        Format::Text => ("", "\n", String::new()),
        Format::Json => (JSON_START, ",\n", format!("{JSON_END}\n")),
    };
    let draw = |row: &Row| match format {
        Format::Text => Ok(table(&row.name, &survey.shapes(row)).into_bytes()),
        Format::Json => json(&row.name, survey.shapes(row)),
    };
    let (mut rows, mut before) = (&survey.rows[..], start);
    while !rows.is_empty() {
        let mut size = Bytes::ZERO;
        let fits = |row: &&Row| {
            size += survey.text_size(row);
            size <= BATCH
        };
        let batch;
        (batch, rows) = rows.split_at(rows.iter().take_while(fits).count().max(1));
        let mut text = Vec::new();
        for drawn in batch.par_iter().map(draw).collect::<Result<Vec<_>>>()? {
            text.extend_from_slice(std::mem::replace(&mut before, separator).as_bytes());
            text.extend_from_slice(&drawn);
        }
        if !output::print_plain(&text)? {
            return Ok(());
        }
    }
    output::print(end)
}

/// One element of the document's `types`, indented for its place there.
fn json(name: &str, shapes: Vec<(&Setting, Shape)>) -> Result<Vec<u8>> {
    let mut text =
        Vec::with_capacity(200 * shapes.iter().map(|(_, it)| it.parts.len()).sum::<usize>());
    let layouts = shapes.into_iter().map(|(Setting { profile, flags, .. }, shape)| {
        let Shape { size, unused, parts } = shape;
        Variant { profile: *profile, flags, size, unused, parts }
    });
    let document = Document { types: [Drawing { name, layouts: layouts.collect() }] };
    serde_json::to_writer_pretty(&mut text, &document)?;
    text.truncate(text.len() - JSON_END.len());
    text.drain(..JSON_START.len());
    Ok(text)
}

/// Successive profiles that agree share a column, and `*` marks the rows in which columns differ.
fn table(name: &str, shapes: &[(&Setting, Shape)]) -> String {
    let mut offsets: Vec<_> =
        shapes.iter().flat_map(|(_, it)| &it.parts).map(|it| it.offset).collect();
    offsets.sort_unstable();
    offsets.dedup();
    let column = |(heading, shape): (_, &Shape)| {
        let mut cells: Vec<_> = offsets.iter().map(|&offset| cell(shape, offset)).collect();
        cells.push(format!("{} bytes, {} unused", shape.size.0, shape.unused.0));
        Column { align: Align::Left, heading, cells }
    };
    let mut columns: Vec<_> = settings::merge(shapes).map(column).collect();

    let labels = offsets.iter().map(|offset| offset.0.to_string()).chain(["size".into()]);
    let marked = labels.enumerate().map(|(row, label)| {
        let differs = columns.iter().any(|column| column.cells[row] != columns[0].cells[row]);
        if differs { format!("* {label:>4}") } else { label }
    });
    let labels =
        Column { align: Align::Right, heading: vec!["offset".into()], cells: marked.collect() };
    columns.insert(0, labels);
    let mut text = format!("{}\n", grid::printable(name));
    grid::draw(&columns, &mut text);
    text
}

/// The parts that start at `offset`, each with its size. Only an empty array has two.
fn cell(shape: &Shape, offset: Bytes) -> String {
    let parts = shape.parts[shape.parts.partition_point(|part| part.offset < offset)..].iter();
    let texts = parts.take_while(|part| part.offset == offset);
    let texts = texts.map(|part| format!("{:>2} {}", part.size.0, part.content));
    texts.reduce(|first, second| format!("{first}, {second}")).unwrap_or_default()
}
