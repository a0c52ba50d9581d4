//! A trace as one HTML page: the picture, and the table below it.

use heapspec_harness::record::Trace;
use maud::{DOCTYPE, Markup, html};

use super::{picture, text};

const STYLE: &str = "\
    body{font:14px sans-serif;color:#1f2328;margin:1em}\
    svg{max-width:100%;height:auto}\
    table{border-collapse:collapse}\
    th,td{text-align:left;padding:.3em .7em;border-bottom:1px solid #d0d7de;white-space:nowrap}";

pub(super) fn render(trace: &Trace) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                title { (text::title(trace)) }
                style { (STYLE) }
            }
            body {
                (picture::render(trace))
                table {
                    tr { @for name in text::COLUMNS { th { (name) } } }
                    @for cells in text::rows(trace) {
                        tr { @for cell in cells { td { (cell) } } }
                    }
                }
            }
        }
    }
}
