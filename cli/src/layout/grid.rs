//! Text in columns. A jar gives tens of thousands of tables, so this does no more than pad and join.

use std::{borrow::Cow, iter};

use unicode_width::UnicodeWidthStr;

/// The widest that padding makes a column: a longer cell pushes aside only its own line.
const WIDEST: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Align {
    Left,
    Right,
}

pub(super) struct Column {
    pub(super) align: Align,
    pub(super) heading: Vec<String>,
    /// As many as in every other column.
    pub(super) cells: Vec<String>,
}

/// Appends the headings, a rule, and the cells.
pub(super) fn draw(columns: &[Column], text: &mut String) {
    let width =
        |column: &Column| column.heading.iter().chain(&column.cells).map(|it| width(it)).max();
    let widths: Vec<_> = columns.iter().map(|it| width(it).unwrap_or(0).min(WIDEST)).collect();
    let line = |text: &mut String, part: fn(&Column) -> &Vec<String>, row: usize| {
        for (position, (column, &room)) in columns.iter().zip(&widths).enumerate() {
            let cell = part(column).get(row).map_or("", String::as_str);
            let spare = room.saturating_sub(self::width(cell));
            let before = if column.align == Align::Right { spare } else { 0 };
            text.push_str(if position == 0 { " " } else { " | " });
            text.extend(iter::repeat_n(' ', before));
            text.push_str(cell);
            if position + 1 < columns.len() {
                text.extend(iter::repeat_n(' ', spare - before));
            }
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
    };
    for row in 0..columns.iter().map(|column| column.heading.len()).max().unwrap_or(0) {
        line(text, |column| &column.heading, row);
    }
    text.push_str(&widths.iter().map(|width| "-".repeat(width + 2)).collect::<Vec<_>>().join("+"));
    text.push('\n');
    for row in 0..columns[0].cells.len() {
        line(text, |column| &column.cells, row);
    }
}

fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
}

/// A name from the user's files, with its control characters escaped.
pub(super) fn printable(name: &str) -> Cow<'_, str> {
    if name.bytes().all(|byte| byte.is_ascii_graphic()) {
        name.into()
    } else {
        name.escape_debug().to_string().into()
    }
}

/// A number with commas between its thousands.
pub(super) fn count(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", count(number / 1000), number % 1000)
    }
}
