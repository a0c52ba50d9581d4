//! G1's regions over time: a column for what each pause leaves, with the lowest region at the bottom.

use heapspec_harness::record::Trace;
use maud::{Markup, html};

use super::picture::{BOTTOM, LEFT, TOP, x};

/// Each kind's letter in a map of regions, its name and its colour.
const KINDS: [(u8, &str, &str); 6] = [
    (b'E', "eden", "#6cbf84"),
    (b'S', "survivor", "#f2cd73"),
    (b'O', "old", "#5b93d6"),
    (b'H', "humongous", "#b5548f"),
    (b'C', "its continuation", "#e5b3d2"),
    (b'F', "free", "#e8ebef"),
];

/// With more pauses than this, only some get a column.
const COLUMNS: usize = 400;

/// None if the heap has no regions.
pub(super) fn render(trace: &Trace) -> Option<Markup> {
    let maps = || trace.collections.iter().map(|it| it.collection.region_map.as_bytes());
    let count = maps().map(<[u8]>::len).max().filter(|&count| count > 0)?;
    let (every, height) = (maps().len().div_ceil(COLUMNS), (BOTTOM - TOP) / count as f64);
    let area = |letter| {
        let mut path = String::new();
        for (map, number) in maps().zip(1..).step_by(every) {
            let (left, right) =
                (x(trace, number), x(trace, (number + every).min(maps().len() + 1)));
            let mut bottom = BOTTOM;
            for run in map.chunk_by(|one, other| one == other) {
                let top = bottom - height * run.len() as f64;
                if run[0] == letter {
                    path += &format!("M{left:.1} {bottom:.1}H{right:.1}V{top:.1}H{left:.1}Z");
                }
                bottom = top;
            }
        }
        path
    };
    Some(html! {
        @for ((letter, name, colour), place) in KINDS.into_iter().zip(0..) {
            @let left = LEFT + 130.0 * f64::from(place);
            rect x=(left) y="44" width="12" height="12" fill=(colour) {}
            text x=(left + 18.0) y="54" { (name) }
            path fill=(colour) d=(area(letter)) {}
        }
        g text-anchor="end" {
            text x=(LEFT - 8.0) y=(TOP + 9.0) { (count) }
            text.strong x=(LEFT - 8.0) y=((TOP + BOTTOM) / 2.0) { "regions" }
            text x=(LEFT - 8.0) y=(BOTTOM) { "0" }
        }
    })
}
