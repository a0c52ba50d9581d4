//! The report for a browser: one page, with no script and nothing to fetch.

use heapspec_spec::{Level, Rule};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Judged, Report, Status, Tally};

impl Report {
    /// A self-contained page: the failures, then each level with its rules and their cases.
    pub fn to_html(&self) -> String {
        let title = format!("heapspec: {}", self.heap.name);
        let failed = self.results.iter().filter(|result| result.status == Status::Failed);
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (title) }
                    style { (PreEscaped(include_str!("report.css"))) }
                }
                body {
                    h1 { (title) }
                    p.total { (self.total()) }
                    (self.level_table())
                    @if self.count(Status::Failed) > 0 {
                        h2 { "Failures" }
                        @for result in failed { (self.case(result, true)) }
                    }
                    @for &level in Level::ALL { (self.level(level)) }
                }
            }
        };
        page.into_string()
    }

    fn level_table(&self) -> Markup {
        let columns = self.columns();
        html! {
            table {
                tr { th { "level" } @for status in &columns { th { (status) } } }
                @for (name, tally) in self.by_level() {
                    tr {
                        td { a href={ "#" (name.trim_end_matches(", recorded")) } { (name) } }
                        @for &status in &columns {
                            td class=[(tally.of(status) > 0).then_some(status)] { (tally.of(status)) }
                        }
                    }
                }
            }
        }
    }

    fn level(&self, level: Level) -> Markup {
        let rules: Vec<_> =
            self.by_rule().into_iter().filter(|(it, _)| it.level == level).collect();
        let is_loose =
            |it: &&Judged| it.outcome.case.level() == level && it.cited().next().is_none();
        let loose: Vec<_> = self.results.iter().filter(is_loose).collect();
        html! {
            @if !rules.is_empty() || !loose.is_empty() { h2 #(level) { (level) } }
            @for (rule, _) in rules { (self.rule(rule)) }
            @if !loose.is_empty() { (self.group(html! { "Cases that cite no rule" }, None, &loose)) }
        }
    }

    fn rule(&self, rule: &Rule) -> Markup {
        let citing = self.results.iter().filter(|it| it.cited().any(|cited| cited.id == rule.id));
        let name = html! { code { (rule.id) } " " small { (rule.strength) } };
        self.group(name, Some(rule.statement()), &citing.collect::<Vec<_>>())
    }

    fn group(&self, name: Markup, statement: Option<&str>, results: &[&Judged]) -> Markup {
        let mut tally = Tally::default();
        results.iter().for_each(|result| tally.add(result.status));
        let worst_first = [Status::Failed, Status::Known, Status::Advisory, Status::Passed];
        let worst = worst_first.into_iter().find(|&status| tally.of(status) > 0);
        html! {
            details.group {
                summary { (name) span.tally.(worst.unwrap_or(Status::Unsupported)) { (tally) } }
                @if let Some(statement) = statement { p { (statement) } }
                @for result in results { (self.case(result, false)) }
            }
        }
    }

    fn case(&self, result: &Judged, in_full: bool) -> Markup {
        html! {
            div.case {
                b.(result.status) { (result.status) } " " code { (result.outcome.case) }
                @if in_full {
                    pre { (result.details(self.rerun(&result.outcome.case))) }
                } @else if let Some(reason) = result.reason() {
                    " " small { (reason) }
                }
            }
        }
    }
}
