//! A trace as one HTML page: the picture, and the table below it.

use maud::{DOCTYPE, Markup, html};

use super::{Traces, picture, table::Table, text};

const STYLE: &str = "\
    body{font:14px sans-serif;color:#1f2328;margin:1em}\
    svg{max-width:100%;height:auto}\
    table{border-collapse:collapse}\
    th,td{text-align:left;vertical-align:top;padding:.3em .7em;border-bottom:1px solid #d0d7de;white-space:nowrap}";

pub(super) fn render(traces: &Traces) -> Markup {
    let body = html! {
        @for (title, report) in traces.titled() {
            (picture::one(&title, report))
            @for line in text::opening(report).chain(text::closing(report)) { p { (line) } }
            (table(&Table::of(&report.trace)))
        }
    };
    page(&traces.title(), &body)
}

pub(crate) fn page(title: &str, body: &Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                title { (title) }
                style { (STYLE) }
            }
            body { (body) }
        }
    }
}

pub(crate) fn table(Table { columns, rows }: &Table) -> Markup {
    html! {
        table {
            tr { @for name in columns { th { (name) } } th { "why" } }
            @for row in rows {
                tr {
                    @for cell in &row.cells { td { (cell) } }
                    td { @for (rule, text) in row.why() { div { code { (rule) } " " (text) } } }
                }
            }
        }
    }
}
