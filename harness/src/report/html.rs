//! The report for a browser: one page, with no script and nothing to fetch.

use heapspec_spec::{Level, Rule};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Judged, LevelRow, Report, Status, Tally, printable};

impl Report {
    /// A self-contained page: the verdicts, the failures, then each level with its rules and their cases.
    pub fn to_html(&self) -> String {
        let title = format!("heapspec: {}", self.title);
        let warnings = self.warnings();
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
                    (self.level_table())
                    @for note in self.notes() { p { (note) } }
                    p.total { (Tally::from_iter(self.claimed())) }
                    @if !warnings.is_empty() {
                        h2 { "Warnings" }
                        @for warning in &warnings { pre { (warning) } }
                    }
                    @if self.count(Status::Failed) > 0 {
                        h2 { "Failures" }
                        @for group in self.alike(Status::Failed) { (self.failure(&group)) }
                    }
                    @for &level in &self.heap.levels { (self.level(level)) }
                }
            }
        };
        printable(&page.into_string())
    }

    fn level_table(&self) -> Markup {
        let columns = self.columns();
        html! {
            table {
                tr { th { "level" } th { "verdict" } @for status in &columns { th { (status) } } }
                @for LevelRow { level, name, verdict, tally } in self.by_level(self.claimed()) {
                    tr {
                        td { a href={ "#" (level) } { (name) } }
                        td.(verdict.colour()) { (verdict) }
                        @for &status in &columns {
                            td class=[(tally.of(status) > 0).then_some(status)] { (tally.of(status)) }
                        }
                    }
                }
            }
        }
    }

    fn level(&self, level: Level) -> Markup {
        // A rule that several collectors share is shown once, under the first that is claimed.
        let home =
            |rule: &Rule| rule.levels.iter().copied().find(|it| self.heap.levels.contains(it));
        let rules = self.by_rule(self.claimed()).into_iter();
        let rules: Vec<_> = rules.filter(|(it, _)| home(it) == Some(level)).collect();
        let is_loose =
            |it: &&Judged| it.outcome.case.level() == level && it.cited().next().is_none();
        let loose: Vec<_> = self.claimed().filter(is_loose).collect();
        html! {
            @if !rules.is_empty() || !loose.is_empty() { h2 #(level) { (level) } }
            @for (rule, _) in rules { (self.rule(rule)) }
            @if !loose.is_empty() { (self.group(html! { "Cases that cite no rule" }, None, &loose)) }
        }
    }

    fn rule(&self, rule: &Rule) -> Markup {
        let citing = self.claimed().filter(|it| it.cited().any(|cited| cited.id == rule.id));
        let name = html! { code { (rule.id) } " " small { (rule.strength) } };
        self.group(name, Some(rule.statement()), &citing.collect::<Vec<_>>())
    }

    fn group(&self, name: Markup, statement: Option<&str>, results: &[&Judged]) -> Markup {
        let tally = Tally::from_iter(results.iter().copied());
        let worst_first = [Status::Failed, Status::Known, Status::Advisory, Status::Passed];
        let worst = worst_first.into_iter().find(|&status| tally.of(status) > 0);
        html! {
            details.group {
                summary { (name) span.tally.(worst.unwrap_or(Status::Unsupported)) { (tally) } }
                @if let Some(statement) = statement { p { (statement) } }
                @for result in results { (result.line()) }
            }
        }
    }

    fn failure(&self, group: &[&Judged]) -> Markup {
        html! { div.case { (group[0].label()) pre { (self.group_details(group)) } } }
    }
}

impl Judged {
    fn label(&self) -> Markup {
        html! { b.(self.status) { (self.status) } " " code { (self.outcome.case) } }
    }

    fn line(&self) -> Markup {
        html! {
            div.case { (self.label()) @if let Some(reason) = self.reason() { " " small { (reason) } } }
        }
    }
}
